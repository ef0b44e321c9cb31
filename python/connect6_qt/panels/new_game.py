"""The stage on which a game is started: opponent, colour, board, clock, and rated or coached."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color, Point
from connect6_core.arena import command
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.engine import FULL_STRENGTH
from connect6_core.point import SIZE
from connect6_qt import words
from connect6_qt.board import BoardStage
from connect6_qt.board.position import Position
from connect6_qt.model import Display, Session, Settings, Stage
from connect6_qt.model.game_options import (
    BOARD_SIZES,
    CLOCKS,
    LEVELS,
    SECONDS_A_TURN,
    GameOptions,
    TimeControl,
)
from connect6_qt.model.players import program_name
from connect6_qt.model.status import clock_name
from connect6_qt.widgets import button, heading, panel_column, plain_label, row_of, scrolling

_LEVEL, _TWO_PLAYERS, _FRIEND, _PROGRAM = range(4)
_CLOCKS = (None, *CLOCKS)
_USUAL_CLOCK = CLOCKS[2]


class Choice(QWidget):
    """Buttons of which one is down, in rows of up to three."""

    changed = Signal()

    def __init__(self, texts: Mapping[int, str]) -> None:
        super().__init__()
        self.group = QButtonGroup(self)
        for value, text in texts.items():
            choice = QPushButton(text)
            choice.setCheckable(True)
            self.group.addButton(choice, value)
        self.group.idToggled.connect(self.changed)
        buttons, rows = self.group.buttons(), QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(4)
        buttons[0].setChecked(True)
        across = 2 if len(buttons) > 3 else 3
        for first in range(0, len(buttons), across):
            rows.addLayout(row_of(*buttons[first : first + across], spacing=4))

    @property
    def value(self) -> int:
        """That of the button that is down."""
        return self.group.checkedId()

    def choose(self, value: int) -> None:
        """Presses a button."""
        self.group.button(value).setChecked(True)


class NewGameView(BoardStage):
    """Opens with the last choices, and shows only the rows that the opponent needs."""

    chosen = Signal(object)
    """The GameOptions of a game at this board."""
    friend_chosen = Signal(object)
    """The GameOptions to propose to a friend, who has the computer's side in them."""

    def __init__(self, session: Session, display: Display, settings: Settings) -> None:
        super().__init__(display)
        self._session, self._settings = session, settings
        body = QWidget()
        column = panel_column(body)
        column.addWidget(heading(self.tr("New game"), larger=4))
        self._form = QFormLayout()
        self._form.setSpacing(10)
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._add_opponent()
        self._add_terms()
        column.addLayout(self._form)
        self.note = plain_label(wrap=True, muted=True)
        column.addWidget(self.note)
        self._start = button("", self._begin)
        self._start.setDefault(True)
        cancel = button(self.tr("Cancel"), display.show_game)
        cancel.setShortcut(QKeySequence("Esc"))
        column.addLayout(row_of(self._start, cancel, None))
        column.addStretch(1)
        self.fill_panel(scrolling(body))
        self.setFocusProxy(self._start)
        self.board.point_clicked.connect(self._begin_at)
        display.stage_changed.connect(self._enter)
        session.changed.connect(self._follow_aids)

    def _add_opponent(self) -> None:
        self.opponent = Choice(
            {
                _LEVEL: self.tr("The computer"),
                _TWO_PLAYERS: self.tr("Two players"),
                _FRIEND: self.tr("A friend online"),
                _PROGRAM: self.tr("A program"),
            }
        )
        self.level = _list_of([words.level(level) for level in LEVELS])
        self.seconds = QDoubleSpinBox(decimals=1, suffix=self.tr(" s a turn"))
        self.seconds.setRange(*SECONDS_A_TURN)
        self.ponder = QCheckBox(self.tr("It also thinks on your time"))
        self.command = QLineEdit(placeholderText=self.tr("Program and its arguments"))
        self.command.setAccessibleName(self.command.placeholderText())
        self._program = _together(self.command, button(self.tr("Browse…"), self._browse))
        self.protocol = _list_of([protocol.title for protocol in PROTOCOLS.values()])
        self._add_row(self.tr("Opponent"), self.opponent)
        self._add_row(self.tr("Level"), self.level)
        self._add_row(self.tr("Thinks for"), self.seconds)
        self._add_row("", self.ponder)
        self._add_row(self.tr("Program"), self._program)
        self._add_row(self.tr("Protocol"), self.protocol)
        self.command.textChanged.connect(self._refresh)

    def _add_terms(self) -> None:
        self.white = Choice({False: words.color(Color.BLACK), True: words.color(Color.WHITE)})
        self.board_size = Choice({size: f"{size}×{size}" for size in BOARD_SIZES})
        self.clock = _list_of([*map(clock_name, _CLOCKS), self.tr("Another time…")])
        self.minutes = QSpinBox(minimum=1, maximum=180, suffix=self.tr(" min"))
        self.minutes.setAccessibleName(self.tr("Time for each side"))
        self.increment = QSpinBox(minimum=0, maximum=180, suffix=self.tr(" s a turn"))
        self.increment.setAccessibleName(self.tr("Added after each turn"))
        self._own_clock = _together(self.minutes, self.increment)
        self.coached = Choice({False: "", True: self.tr("With the coach")})
        self._add_row(self.tr("You play"), self.white)
        self._add_row(self.tr("Board"), self.board_size)
        self._add_row(self.tr("Clocks"), self.clock)
        self._add_row("", self._own_clock)
        self._add_row(self.tr("Game"), self.coached)

    def _add_row(self, name: str, field: QWidget) -> None:
        field.setAccessibleName(name)
        self._form.addRow(plain_label(name), field)
        if isinstance(field, Choice):
            field.changed.connect(self._refresh)
        elif isinstance(field, QComboBox):
            field.currentIndexChanged.connect(self._refresh)

    def options(self) -> GameOptions:
        """The options as chosen."""
        opponent = self.opponent.value
        own_clock = TimeControl(60.0 * self.minutes.value(), float(self.increment.value()))
        computer = Color.BLACK if self.white.value else Color.WHITE
        return GameOptions(
            computer=None if opponent == _TWO_PLAYERS else computer,
            level=LEVELS[self.level.currentIndex()],
            seconds=self.seconds.value(),
            engine=self.command.text().strip() if opponent == _PROGRAM else "",
            clock=(*_CLOCKS, own_clock)[self.clock.currentIndex()],
            protocol=list(PROTOCOLS)[self.protocol.currentIndex()],
            ponder=self.ponder.isChecked(),
            size=self.board_size.value,
            coached=bool(self.coached.value),
        )

    def _enter(self) -> None:
        if self._display.stage is not Stage.NEW_GAME:
            return
        options = self._settings.options()
        clock = options.clock or _USUAL_CLOCK
        self.board_size.choose(options.size)
        self.white.choose(options.computer is Color.BLACK)
        self.coached.choose(options.coached)
        self.level.setCurrentIndex(LEVELS.index(options.level))
        self.seconds.setValue(options.seconds)
        self.ponder.setChecked(options.ponder)
        self.command.setText(self._settings.last_program())
        self.protocol.setCurrentIndex(list(PROTOCOLS).index(options.protocol))
        self.minutes.setValue(round(clock.seconds / 60))
        self.increment.setValue(round(clock.increment))
        self.clock.setCurrentIndex((*_CLOCKS, options.clock).index(options.clock))
        alone = _PROGRAM if options.engine else _LEVEL
        self.opponent.choose(_TWO_PLAYERS if options.computer is None else alone)
        self._refresh()

    def _follow_aids(self) -> None:
        if self._display.stage is Stage.NEW_GAME:
            self._refresh()

    def _refresh(self) -> None:
        opponent, options = self.opponent.value, self.options()
        full_strength = opponent == _LEVEL and options.level == FULL_STRENGTH
        for field, shown in (
            (self.level, opponent == _LEVEL),
            (self.seconds, full_strength and options.clock is None),
            (self.ponder, full_strength),
            (self._program, opponent == _PROGRAM),
            (self.protocol, opponent == _PROGRAM),
            (self.white, opponent != _TWO_PLAYERS),
            (self._own_clock, self.clock.currentIndex() == len(_CLOCKS)),
            (self.coached, opponent in (_LEVEL, _PROGRAM)),
        ):
            self._form.setRowVisible(field, shown)
        rated = opponent == _LEVEL and options.size == SIZE and not self._session.stakes.aided
        self.coached.group.button(0).setText(self.tr("Rated") if rated else self.tr("On your own"))
        problem = self._problem(options) if opponent == _PROGRAM else ""
        self.note.setText(problem or self._describe(options))
        self._start.setText(self.tr("Invite or join") if opponent == _FRIEND else self.tr("Start"))
        self._start.setShortcut(QKeySequence("Return"))
        self._start.setEnabled(not problem)
        self.board.set_position(Position(size=options.size))

    def _problem(self, options: GameOptions) -> str:
        protocol = PROTOCOLS[options.protocol]
        if not program_name(options.engine):
            return self.tr("Choose the program, and the protocol that it speaks.")
        if options.size not in protocol.sizes:
            text = self.tr("The {protocol} protocol has no {size}×{size} board.")
            return text.format(protocol=protocol.title, size=options.size)
        return ""

    def _describe(self, options: GameOptions) -> str:
        if self.opponent.value == _TWO_PLAYERS:
            return self.tr("Two people share this board.")
        if self.opponent.value == _FRIEND:
            return self.tr("One of you gets a code, and the other types it in.")
        if options.coached:
            return self.tr(
                "The coach marks every four, asks before you miss a block, and lets you take back "
                "a blunder. The game is not rated."
            )
        if options.engine or options.size != SIZE:
            return self.tr("Only games against a level on 19×19 are rated.")
        if self._session.stakes.aided:
            return self.tr("For a rated game, switch off the marks and warnings in the Learn menu.")
        return self.tr("The result moves your rating, unless you take help.")

    def _browse(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, self.tr("Choose the program"))
        if path:
            self.command.setText(command.join([path]))

    def _begin(self) -> None:
        (self.friend_chosen if self.opponent.value == _FRIEND else self.chosen).emit(self.options())

    def _begin_at(self, point: Point) -> None:
        """A click on the board starts the game, and is its first stone if the player opens."""
        if self._start.isEnabled() and self.opponent.value != _FRIEND:
            self._begin()
            if not self._session.history.game.stones:
                self._session.place(point)


def _list_of(texts: list[str]) -> QComboBox:
    box = QComboBox(maxVisibleItems=len(texts))
    # The default delegate ignores the style sheet's padding.
    box.setItemDelegate(QStyledItemDelegate(box))
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(texts)
    return box


def _together(*widgets: QWidget) -> QWidget:
    field, row = QWidget(), row_of(*widgets)
    row.setContentsMargins(0, 0, 0, 0)
    field.setLayout(row)
    return field
