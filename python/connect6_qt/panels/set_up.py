"""The stage on which a position is set up stone by stone."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color, Game, Point
from connect6_qt import words
from connect6_qt.board import BoardView
from connect6_qt.board.diagram import stone_icon
from connect6_qt.board.position import Position
from connect6_qt.widgets import beside_board, heading, plain_label

_COMPUTER = (Color.WHITE, Color.BLACK, None)


class SetUpStage(QWidget):
    """A board on which any stones can be put and lifted, with a word on whether they can stand."""

    finished = Signal(object, object)
    """The Game set up, and the computer's Color or None."""
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stones: dict[Point, Color] = {}
        self._game: Game | None = None
        self.board = BoardView()
        self.board.point_clicked.connect(lambda point: self._toggle(point, self._color()))
        self.board.point_right_clicked.connect(lambda p: self._toggle(p, self._color().opponent))
        self._fill(beside_board(self, self.board, 300))

    def _fill(self, column: QVBoxLayout) -> None:
        advice = self.tr(
            "Choose a colour and click points; a right-click places the other colour. "
            "Click a stone to lift it."
        )
        self._colors = QButtonGroup(self)
        colors = QHBoxLayout()
        for number, color in enumerate(Color):
            button = QPushButton(stone_icon(color), words.color(color))
            button.setCheckable(True)
            button.setChecked(color is Color.BLACK)
            self._colors.addButton(button, number)
            colors.addWidget(button)
        self._colors.idToggled.connect(self._refresh)
        clear = QPushButton(self.tr("Clear the board"))
        clear.clicked.connect(lambda: self.begin(Game()))
        self._counts = plain_label()
        self.verdict = plain_label(wrap=True, muted=True)
        self.sides = QComboBox()
        self.sides.setAccessibleName(self.tr("Who plays"))
        self.sides.addItems(
            [self.tr("You play Black"), self.tr("You play White"), self.tr("Two players")]
        )
        cancel = QPushButton(self.tr("Cancel"))
        cancel.setShortcut("Esc")
        cancel.clicked.connect(self.cancelled)
        self._start = QPushButton(self.tr("Play from here"), default=True)
        self._start.clicked.connect(
            lambda: self.finished.emit(self._game, _COMPUTER[self.sides.currentIndex()])
        )
        buttons = QHBoxLayout()
        buttons.addWidget(cancel)
        buttons.addWidget(self._start, 1)

        column.setContentsMargins(16, 16, 16, 16)
        column.setSpacing(10)
        column.addWidget(heading(self.tr("Set up a position")))
        column.addWidget(plain_label(advice, wrap=True, muted=True))
        column.addLayout(colors)
        column.addWidget(clear)
        column.addSpacing(12)
        column.addWidget(self._counts)
        column.addWidget(self.verdict)
        column.addStretch()
        column.addWidget(self.sides)
        column.addLayout(buttons)

    def begin(self, game: Game) -> None:
        """Starts from the stones of `game`."""
        self._stones = dict(Position.of(game).stones)
        self._refresh()

    def _color(self) -> Color:
        return list(Color)[self._colors.checkedId()]

    def _toggle(self, point: Point, color: Color) -> None:
        if self._stones.pop(point, None) is None:
            self._stones[point] = color
        self._refresh()

    def _refresh(self) -> None:
        self.board.set_position(Position(dict(self._stones)))
        self.board.set_ghost(self._color())
        black, white = ([p for p, c in self._stones.items() if c is side] for side in Color)
        counts = self.tr("{black} black, {white} white")
        self._counts.setText(counts.format(black=len(black), white=len(white)))
        self._game, verdict = self._judge(black, white)
        self.verdict.setText(verdict)
        self._start.setEnabled(self._game is not None)

    def _judge(self, black: list[Point], white: list[Point]) -> tuple[Game | None, str]:
        try:
            game = Game.from_position(black, white)
        except ValueError:
            return None, self.tr(
                "No game reaches this position. The two numbers must be equal, or one apart with "
                "Black's odd, and nobody may have won earlier."
            )
        if game.outcome is not None:
            return None, self.tr("This game is already over. Lift a stone.")
        text = self.tr("{color} to play. Stones to place: {count}.")
        return game, text.format(color=words.color(game.to_move), count=game.stones_left)
