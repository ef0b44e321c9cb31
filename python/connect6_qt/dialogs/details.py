"""The dialog for a record's players, date, event and result."""

from __future__ import annotations

from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from connect6_core import Outcome
from connect6_core.records import Record
from connect6_qt import words

_RESULTS = (None, *Outcome)


class DetailsDialog(QDialog):
    """Edits a record's details. `changes` has only what the user changed."""

    def __init__(self, record: Record, closed: bool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Game details"))
        self.setMinimumWidth(420)
        form = QFormLayout(self)
        form.setContentsMargins(18, 18, 18, 14)
        form.setVerticalSpacing(9)
        form.setHorizontalSpacing(14)
        self.fields: dict[str, QLineEdit] = {}
        for name, label in (
            ("black", self.tr("&Black")),
            ("white", self.tr("&White")),
            ("date", self.tr("&Date")),
            ("event", self.tr("&Event")),
            ("place", self.tr("&Place")),
        ):
            self.fields[name] = QLineEdit(getattr(record, name))
            self.fields[name].setCursorPosition(0)
            form.addRow(label, self.fields[name])
        self._shown = {name: field.text() for name, field in self.fields.items()}
        self.winner = QComboBox()
        self.winner.addItems([words.result(result) for result in _RESULTS])
        self._shown_result = record.result
        self.winner.setCurrentIndex(_RESULTS.index(record.result))
        # The result cannot be edited after a six, nor while the game is being played.
        self.winner.setEnabled(record.tree.outcome is None and closed)
        form.addRow(self.tr("&Result"), self.winner)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)

    def changes(self) -> dict[str, object]:
        """The new value of each of the record's fields that was edited."""
        changes: dict[str, object] = {
            name: field.text().strip()
            for name, field in self.fields.items()
            if field.text() != self._shown[name]
        }
        if (result := _RESULTS[self.winner.currentIndex()]) != self._shown_result:
            changes |= {"result": result, "ending": ""}
        return changes
