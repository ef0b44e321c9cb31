"""The one list of the turns known here: a diagram, the book's verdict, and the games played."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from connect6_core import Game
from connect6_core.analysis.openings import OpeningTurn
from connect6_core.game import after
from connect6_core.records.explorer import NextTurn
from connect6_qt import words
from connect6_qt.board.excerpt import paint_excerpt
from connect6_qt.board.position import Position
from connect6_qt.model import Display
from connect6_qt.study import phrases
from connect6_qt.study.chances_bar import BLACK, WHITE
from connect6_qt.study.explorer import Explorer

_Index = QModelIndex | QPersistentModelIndex
_UNDECIDED = QColor("#a8a49b")
_NEARBY = 6
"""A diagram shows the latest stones, up to so many."""


class OpeningList(QListWidget):
    """Pointing at a turn shows it on the board, and a click plays it."""

    def __init__(self, explorer: Explorer, display: Display) -> None:
        super().__init__()
        self._explorer, self._display = explorer, display
        self.turns: Sequence[OpeningTurn] = ()
        self._game = Game()
        self.setAccessibleName(self.tr("Openings"))
        self.setItemDelegate(_Row(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.entered.connect(lambda index: self._point_at(index.row()))
        self.currentRowChanged.connect(self._point_at)
        self.clicked.connect(self._play)
        self.activated.connect(self._play_by_key)
        explorer.changed.connect(self._refresh)
        display.changed.connect(self.viewport().update)

    @property
    def row_height(self) -> int:
        """Two lines of text, and the side of a diagram."""
        return 2 * self.fontMetrics().height() + 10

    def texts(self, turn: OpeningTurn) -> tuple[str, str, str]:
        """A turn's points, what the book says of it, and how often it was played."""
        book, played, verdict = turn.book, turn.played, ""
        if book is not None:
            standing = phrases.standing(book.score, book.win_in)
            verdict = self.tr("Book: {standing}").format(standing=standing)
        games = self.tr("Games: {count:,}").format(count=played.games) if played else ""
        return words.turn(turn.turn), verdict, games

    def paint_diagram(self, painter: QPainter, box: QRectF, turn: OpeningTurn) -> None:
        """The position after a turn, the same way round as the board."""
        game, symmetry = self._game, self._display.symmetry
        position = Position.of(after(game, turn.turn)).transformed(symmetry)
        focus = (stone.transformed(symmetry, game.size) for stone in game.stones[-_NEARBY:])
        # With room for the usual turns, their diagrams show the same part of the board.
        paint_excerpt(painter, box, position, focus, margin=2 if len(game.stones) == 1 else 1)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def _refresh(self) -> None:
        self._game = self._explorer.position
        if self._explorer.turns != self.turns:
            self.turns = self._explorer.turns
            self.clear()
            for turn in self.turns:
                item = QListWidgetItem(", ".join(filter(None, self.texts(turn))), self)
                item.setToolTip(self._explain(turn))
        self.viewport().update()

    def _explain(self, turn: OpeningTurn) -> str:
        lines = []
        if turn.book and turn.book.win_in is None:
            lines.append(self.tr("The book gives the winning chances of the side that plays it."))
        if played := turn.played:
            text = self.tr("Black won {black:,} and White {white:,} of {games:,}")
            lines.append(
                text.format(black=played.black_wins, white=played.white_wins, games=played.games)
            )
        return "\n".join(lines)

    def _point_at(self, row: int) -> None:
        self._explorer.point_at(self.turns[row].turn if 0 <= row < len(self.turns) else ())

    def _play_by_key(self, index: QModelIndex) -> None:
        # A double click, which also comes here, has played the turn with its first click.
        if self.hasFocus():
            self._play(index)

    def _play(self, index: QModelIndex) -> None:
        self._explorer.play(self.turns[index.row()])


class _Row(QStyledItemDelegate):
    def __init__(self, rows: OpeningList) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(100, self._rows.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        turn, palette = self._rows.turns[index.row()], option.palette
        name, verdict, games = self._rows.texts(turn)
        box = QRectF(option.rect).adjusted(3, 1, -6, -1)
        painter.save()
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_Selected):
            painter.fillRect(option.rect, palette.midlight())
        side = box.height()
        self._rows.paint_diagram(painter, QRectF(box.left(), box.top(), side, side), turn)
        upper = QRectF(box.left() + side + 8, box.top() + 2, box.width() - side - 8, side / 2 - 2)
        lower = upper.translated(0, upper.height())
        left = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
        painter.setPen((palette.text() if turn.sound else palette.placeholderText()).color())
        painter.drawText(lower, left, verdict)
        painter.setPen(palette.text().color())
        half = upper.width() / 2
        painter.drawText(upper.adjusted(half, 0, 0, 0), left, games)
        bold = QFont(option.font)
        bold.setBold(turn.sound)
        painter.setFont(bold)
        painter.drawText(upper, left, name)
        if turn.played:
            _paint_results(painter, lower.adjusted(half, 1.5, 0, -1.5), turn.played, option)
        painter.restore()


def _paint_results(
    painter: QPainter, bar: QRectF, played: NextTurn, option: QStyleOptionViewItem
) -> None:
    """Black's wins, the games that nobody won, and White's wins, side by side."""
    black, white, games = played.black_wins, played.white_wins, played.games
    painter.setFont(option.font)
    font = painter.font()
    font.setPointSizeF(painter.fontInfo().pointSizeF() * 0.85)
    painter.setFont(font)
    left = bar.left()
    for count, fill in ((black, BLACK), (games - black - white, _UNDECIDED), (white, WHITE)):
        part = QRectF(left, bar.top(), bar.width() * count / games, bar.height())
        painter.fillRect(part, fill)
        text = phrases.percent(100 * count / games)
        if painter.fontMetrics().horizontalAdvance(text) + 4 < part.width():
            painter.setPen(WHITE if fill is BLACK else BLACK)
            painter.drawText(part, Qt.AlignmentFlag.AlignCenter, text)
        left = part.right()
    painter.setPen(option.palette.mid().color())
    painter.drawRect(bar)
