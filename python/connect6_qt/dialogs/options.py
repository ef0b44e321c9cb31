"""The dialog for clocks, thinking time and an outside engine."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from connect6_core.arena import command
from connect6_core.arena.protocols import PROTOCOLS
from connect6_qt.model.game_options import (
    CLOCKS,
    SECONDS_A_TURN,
    GameOptions,
    TimeControl,
)
from connect6_qt.model.players import program_name
from connect6_qt.widgets import plain_label

_USUAL_CLOCK = CLOCKS[2]


class OptionsDialog(QDialog):
    """Edits the options that have no place on the toolbar."""

    def __init__(self, options: GameOptions, last_engine: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Options"))
        self.setMinimumWidth(500)
        self._options = options
        form = QFormLayout(self)
        form.setContentsMargins(18, 18, 18, 14)
        form.setVerticalSpacing(9)
        form.setHorizontalSpacing(14)
        self._add_clock(form)
        self._add_thinking_time(form)
        self._add_outside_engine(form, options.engine or last_engine)
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        form.addRow(self.buttons)
        self.clocks.toggled.connect(self._refresh)
        self.outside.toggled.connect(self._refresh)
        self.command.textChanged.connect(self._refresh)
        self._refresh()

    def _add_clock(self, form: QFormLayout) -> None:
        clock = self._options.clock or _USUAL_CLOCK
        self.clocks = QCheckBox(self.tr("Play with &clocks"))
        self.clocks.setChecked(self._options.clock is not None)
        self.minutes = QSpinBox(minimum=1, maximum=180, suffix=self.tr(" min"))
        self.minutes.setValue(round(clock.seconds / 60))
        self.increment = QSpinBox(minimum=0, maximum=180, suffix=self.tr(" s"))
        self.increment.setValue(round(clock.increment))
        form.addRow(self.clocks)
        form.addRow(self.tr("&Time for each side"), self.minutes)
        form.addRow(self.tr("&Added after each turn"), self.increment)
        _add_note(form, self.tr("The clocks start with the next stone. Whoever runs out loses."))

    def _add_thinking_time(self, form: QFormLayout) -> None:
        self.seconds = QDoubleSpinBox(decimals=1, suffix=self.tr(" s a turn"))
        self.seconds.setRange(*SECONDS_A_TURN)
        self.seconds.setValue(self._options.seconds)
        self.ponder = QCheckBox(self.tr("Level 10 also thinks on &your time"))
        self.ponder.setChecked(self._options.ponder)
        form.addRow(self.tr("Level 10 t&hinks for"), self.seconds)
        form.addRow(self.ponder)
        _add_note(form, self.tr("With clocks, it plans its own time."))

    def _add_outside_engine(self, form: QFormLayout, line: str) -> None:
        self.outside = QCheckBox(self.tr("Play against an &outside engine"))
        self.outside.setChecked(bool(self._options.engine))
        self.command = QLineEdit(line, placeholderText=self.tr("Program and its arguments"))
        self.command.setAccessibleName(self.command.placeholderText())
        self._browse = QPushButton(self.tr("&Browse…"), autoDefault=False)
        self._browse.clicked.connect(self._choose_program)
        row = QHBoxLayout()
        row.setSpacing(8)
        row.addWidget(self.command, 1)
        row.addWidget(self._browse)
        form.addRow(self.outside)
        self.protocol = QComboBox()
        self.protocol.addItems([protocol.title for protocol in PROTOCOLS.values()])
        self.protocol.setCurrentIndex(list(PROTOCOLS).index(self._options.protocol))
        form.addRow(row)
        form.addRow(self.tr("Its &protocol"), self.protocol)
        _add_note(form, self.tr("Without clocks, it must answer within a minute."))

    def options(self) -> GameOptions:
        """The options as edited."""
        clock = TimeControl(60.0 * self.minutes.value(), float(self.increment.value()))
        return replace(
            self._options,
            clock=clock if self.clocks.isChecked() else None,
            seconds=self.seconds.value(),
            engine=self.command.text().strip() if self.outside.isChecked() else "",
            protocol=list(PROTOCOLS)[self.protocol.currentIndex()],
            ponder=self.ponder.isChecked(),
        )

    def _choose_program(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, self.tr("Choose the engine's program"))
        if path:
            self.command.setText(command.join([path]))

    def _refresh(self) -> None:
        clocks, outside = self.clocks.isChecked(), self.outside.isChecked()
        self.minutes.setEnabled(clocks)
        self.increment.setEnabled(clocks)
        self.command.setEnabled(outside)
        self._browse.setEnabled(outside)
        self.protocol.setEnabled(outside)
        complete = not outside or bool(program_name(self.command.text()))
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(complete)


def _add_note(form: QFormLayout, text: str) -> None:
    note = plain_label(text, muted=True)
    note.setContentsMargins(0, 0, 0, 14)
    form.addRow(note)
