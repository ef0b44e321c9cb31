"""The dialog with the player's results."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_qt import words
from connect6_qt.storage.results import DRAWN, LOST, WON, WON_WITH_HELP, Results
from connect6_qt.widgets import plain_label


class ResultsDialog(QDialog):
    """Wins and losses level by level. It is accepted if the player takes the suggested level."""

    def __init__(self, results: Results, level: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Your results"))
        self.suggestion = results.suggestion(level)
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAccessibleName(self.windowTitle())
        columns = {
            WON: self.tr("Won"),
            WON_WITH_HELP: self.tr("Won with help"),
            DRAWN: self.tr("Drawn"),
            LOST: self.tr("Lost"),
        }
        table.setHeaderLabels([self.tr("Opponent"), *columns.values()])
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in range(1, table.columnCount()):
            table.headerItem().setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
        for number, tally in results.tally().items():
            counts = (str(tally[result] or "·") for result in columns)
            item = QTreeWidgetItem(table, [words.level(number), *counts])
            for column in range(1, table.columnCount()):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
            if number == level:
                table.setCurrentItem(item)
        table.setMinimumSize(480, table.sizeHintForRow(0) * (table.topLevelItemCount() + 2))
        note = self.tr(
            "Help means Undo, a hint, or a change of level in mid-game. Win two of three games "
            "without it, and the next level is suggested."
        )
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        if self.suggestion is not None:
            text = self.tr("Try level {number}").format(number=self.suggestion)
            buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 18, 18, 14)
        layout.setSpacing(10)
        layout.addWidget(table)
        layout.addWidget(plain_label(note, wrap=True, muted=True))
        layout.addWidget(buttons)
