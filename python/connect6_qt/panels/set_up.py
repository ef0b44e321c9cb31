"""The stage on which a position is set up stone by stone."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QComboBox, QPushButton

from connect6_core import Color, Game
from connect6_core.game import stones_to_add
from connect6_qt import words
from connect6_qt.board import BoardStage
from connect6_qt.board.diagram import stone_icon
from connect6_qt.board.position import Position
from connect6_qt.model import Display
from connect6_qt.model.set_up import SetUp
from connect6_qt.widgets import button, heading, panel_column, plain_label, row_of

_COMPUTER = (Color.WHITE, Color.BLACK, None)


class SetUpView(BoardStage):
    """A board on which any stones can be put and lifted, with a word on whether they can stand."""

    play_chosen = Signal(object, object)
    """The Game set up, and the computer's Color or None."""
    solve_chosen = Signal(object)

    def __init__(self, set_up: SetUp, display: Display) -> None:
        super().__init__(display)
        self._set_up = set_up
        self.board.point_clicked.connect(lambda point: set_up.toggle(point, self._color()))
        self.board.point_right_clicked.connect(lambda p: set_up.toggle(p, self._color().opponent))
        self._colors = QButtonGroup(self)
        for number, color in enumerate(Color):
            choice = QPushButton(stone_icon(color), words.color(color))
            choice.setCheckable(True)
            choice.setChecked(color is Color.BLACK)
            self._colors.addButton(choice, number)
        self._colors.idToggled.connect(self._refresh)
        self._counts = plain_label(muted=True)
        self.advice = heading()
        self.sides = QComboBox()
        self.sides.setAccessibleName(self.tr("Who plays"))
        self.sides.addItems(
            [self.tr("You play Black"), self.tr("You play White"), self.tr("Two players")]
        )
        cancel = button(self.tr("Cancel"), display.show_game)
        cancel.setShortcut("Esc")
        self._solve = button(
            self.tr("Find a forced win"), lambda: self.solve_chosen.emit(set_up.game())
        )
        self._play = button(
            self.tr("Play from here"),
            lambda: self.play_chosen.emit(set_up.game(), _COMPUTER[self.sides.currentIndex()]),
        )
        self._play.setDefault(True)
        how = self.tr(
            "Choose a colour and click points; a right-click places the other colour. "
            "Click a stone to lift it."
        )
        column = panel_column(self.panel)
        column.addWidget(heading(self.tr("Set up a position")))
        column.addWidget(plain_label(how, wrap=True, muted=True))
        column.addLayout(row_of(*self._colors.buttons()))
        column.addWidget(button(self.tr("Clear the board"), set_up.clear))
        column.addSpacing(12)
        column.addWidget(self._counts)
        column.addWidget(self.advice)
        column.addStretch()
        column.addWidget(self._solve)
        column.addWidget(self.sides)
        column.addLayout(row_of(cancel, self._play))
        set_up.changed.connect(self._refresh)

    def _color(self) -> Color:
        return list(Color)[self._colors.checkedId()]

    def _refresh(self) -> None:
        set_up, game = self._set_up, self._set_up.game()
        self.board.set_position(Position(set_up.stones, size=set_up.size))
        self.board.set_ghost(self._color())
        black, white = (len(set_up.side(color)) for color in Color)
        counts = self.tr("{black} black, {white} white")
        self._counts.setText(counts.format(black=black, white=white))
        self.advice.setText(self._advice(game, stones_to_add(black, white)))
        for choice in (self._solve, self._play):
            choice.setEnabled(game is not None and game.outcome is None)

    def _advice(self, game: Game | None, missing: tuple[Color, int] | None) -> str:
        if missing is not None:
            color, count = missing
            one, many = (
                (self.tr("Add one black stone."), self.tr("Add {count} black stones."))
                if color is Color.BLACK
                else (self.tr("Add one white stone."), self.tr("Add {count} white stones."))
            )
            return one if count == 1 else many.format(count=count)
        if game is None or game.outcome is not None:
            return self.tr("This game is already over. Lift a stone.")
        if game.stones_left == 1:
            return self.tr("{color} to play one stone.").format(color=words.color(game.to_move))
        return self.tr("{color} to play two stones.").format(color=words.color(game.to_move))
