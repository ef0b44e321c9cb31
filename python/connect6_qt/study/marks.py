"""Marks on the board. Each kind has a shape of its own, so that none depends on colour."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from connect6_core import Color, Game, Line, Point
from connect6_core.analysis import Certainty, Judgement
from connect6_core.game import Turn
from connect6_qt.board.geometry import CELL, OVER_STONES, UNDER_STONES, centre, square
from connect6_qt.board.items import PointerItem, paint_label, round_pen
from connect6_qt.study.threats import blocking_points, runs, stones_in

WHITE = QColor("#ffffff")
THREAT = {Color.BLACK: QColor("#b3160c"), Color.WHITE: QColor("#5b2bb5")}
ADVICE = {
    Certainty.PROVED: QColor("#0b7a43"),
    Certainty.ESTIMATED: QColor("#0a6c86"),
    Certainty.NOT_SURE: QColor("#5c5f66"),
}
FAULT = {
    Judgement.MISSED_WIN: QColor("#9b45d6"),
    Judgement.LOSING: QColor("#d92f20"),
    Judgement.MISTAKE: QColor("#d97a00"),
}
_LINE_TURNS = 8


def _polygon(box: QRectF, *corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    places = [QPointF(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in corners]
    path.addPolygon(QPolygonF(places))
    path.closeSubpath()
    return path


def _diamond(box: QRectF) -> QPainterPath:
    return _polygon(box, (0.5, -0.12), (1.12, 0.5), (0.5, 1.12), (-0.12, 0.5))


def _pen(color: QColor, width: float, dashed: bool = False) -> QPen:
    pen = round_pen(color, width / CELL)
    if dashed:
        pen.setDashPattern([1.6, 2.2])
    return pen


def paint_advice(painter: QPainter, box: QRectF, kind: Certainty) -> None:
    """A diamond for what is proved, a disc for an estimate, a dashed square for "not sure"."""
    path = _diamond(box) if kind is Certainty.PROVED else QPainterPath()
    unsure = kind is Certainty.NOT_SURE
    if unsure:
        path.addRoundedRect(box, box.width() / 8, box.width() / 8)
    elif kind is Certainty.ESTIMATED:
        path.addEllipse(box)
    painter.fillPath(path, WHITE if unsure else ADVICE[kind])
    painter.strokePath(path, _pen(ADVICE[kind] if unsure else WHITE, box.width() / 13, unsure))


def paint_fault(painter: QPainter, box: QRectF, kind: Judgement) -> None:
    """A star for a missed win, a square for a losing turn, a triangle for a mistake."""
    if kind is Judgement.MISSED_WIN:
        rays = (QLineF.fromPolar(0.3 if i % 2 else 0.66, 90 + 36 * i) for i in range(10))
        path = _polygon(box, *((0.5 + ray.dx(), 0.54 + ray.dy()) for ray in rays))
    elif kind is Judgement.LOSING:
        path = _polygon(box, (0.06, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94))
    else:
        path = _polygon(box, (0.5, -0.05), (1.06, 0.92), (-0.06, 0.92))
    painter.strokePath(path, _pen(WHITE, box.width() / 6))
    painter.fillPath(path, FAULT[kind])


def paint_block(painter: QPainter, box: QRectF, attacker: Color) -> None:
    """A slanted cross where Black's fours are blocked, an upright one for White's."""
    path, middle = QPainterPath(), box.center()
    for angle in (45, 135) if attacker is Color.BLACK else (0, 90):
        arm = QLineF.fromPolar(box.width() / 2, angle).p2()
        path.moveTo(middle - arm)
        path.lineTo(middle + arm)
    painter.strokePath(path, _pen(WHITE, box.width() * 0.42))
    painter.strokePath(path, _pen(THREAT[attacker], box.width() * 0.24))


class Mark(QGraphicsItem):
    """A sign on one point: of a hint, a fault or a block, or just a label."""

    def __init__(
        self,
        point: Point,
        sign: Certainty | Judgement | Color | None,
        label: str = "",
        ink: QColor = WHITE,
    ) -> None:
        super().__init__()
        self.point, self.sign, self.label, self._ink = point, sign, label, ink
        self.setPos(centre(point))
        self.setZValue(OVER_STONES + (2 if isinstance(sign, Color) else 3))

    def boundingRect(self) -> QRectF:
        return square(QPointF(), 1.3)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        ink = self._ink
        if isinstance(self.sign, Certainty):
            paint_advice(painter, square(QPointF(), 0.8), self.sign)
            ink = ADVICE[self.sign] if self.sign is Certainty.NOT_SURE else ink
        elif isinstance(self.sign, Judgement):
            paint_fault(painter, square(QPointF(), 0.52), self.sign)
        elif self.sign is not None:
            paint_block(painter, square(QPointF(), 0.5), self.sign)
        if self.label:
            font = painter.font()
            font.setBold(True)
            painter.setFont(font)
            paint_label(painter, QPointF(), self.label, ink)


def _stroke(path: QPainterPath, pen: QPen, z: float) -> QGraphicsPathItem:
    item = QGraphicsPathItem(path)
    item.setPen(pen)
    item.setZValue(z)
    return item


def _segment(start: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.lineTo(end)
    return path


def _band(start: Point, end: Point, pen: QPen, tint: QColor) -> QGraphicsItem:
    """A rounded outline around the points from `start` to `end`."""
    stroker = QPainterPathStroker(round_pen(WHITE, 1.1))
    outline = stroker.createStroke(_segment(centre(start), centre(end))).simplified()
    band = _stroke(outline, pen, UNDER_STONES)
    band.setBrush(tint)
    return band


def window_outline(window: Sequence[Point]) -> QGraphicsItem:
    """The outline of a window that matters in an exercise."""
    return _band(
        window[0], window[-1], _pen(ADVICE[Certainty.PROVED], 6), QColor(255, 255, 255, 56)
    )


def threat_marks(game: Game, colors: Sequence[Color] = tuple(Color)) -> list[QGraphicsItem]:
    """Outlines around the fours, solid for Black's and dashed for White's, and their blocks."""
    items: list[QGraphicsItem] = []
    for color in colors if game.outcome is None else ():
        pen, tint = _pen(THREAT[color], 7, color is Color.WHITE), QColor(THREAT[color])
        tint.setAlpha(52)
        items += (_band(*ends, pen, tint) for ends in runs(game.threats(color).windows))
        items += (Mark(point, color) for point in blocking_points(game, color))
    return items


def window_marks(game: Game, point: Point) -> list[QGraphicsItem]:
    """How far the live windows through `point` reach: a black line, and a dashed white one.

    A line is the thicker, the more stones its fullest window holds.
    """
    items: list[QGraphicsItem] = []
    for color, side in zip(Color, (-1, 1), strict=True):
        windows = game.live_windows(color, point)
        for start, end in runs(windows):
            own = [window for window in windows if _along(window, start, end)]
            width = 5 + 3.5 * max(stones_in(game, window) for window in own)
            line = QLineF(centre(start), centre(end))
            normal = line.normalVector().unitVector()
            line.translate(QPointF(normal.dx(), normal.dy()) * side * (width / 2 + 4))
            ink = QColor(20, 20, 20, 200) if color is Color.BLACK else WHITE
            pen = _pen(ink, width, color is Color.WHITE)
            items.append(_stroke(_segment(line.p1(), line.p2()), pen, UNDER_STONES + 1))
    return items


def _along(window: Sequence[Point], start: Point, end: Point) -> bool:
    across, up = end.column - start.column, end.row - start.row
    return all((p.column - start.column) * up == (p.row - start.row) * across for p in window)


def pair_marks(turns: Sequence[tuple[Turn, Certainty]], label: str = "") -> list[QGraphicsItem]:
    """Suggested turns, each with an arc between its points, and with its rank or `label`."""
    items: list[QGraphicsItem] = []
    ranks: dict[Point, list[int]] = {}
    for rank, (turn, kind) in enumerate(turns):
        for point in turn:
            ranks.setdefault(point, []).append(rank)
        if len(turn) == 2:
            # An arc, because a straight link would look like a line of stones.
            start, end = map(centre, sorted(turn))
            chord = QLineF(start, end)
            normal = chord.normalVector().unitVector()
            bend = (0.45 * CELL + 0.14 * chord.length()) * (-1) ** rank
            path = QPainterPath(start)
            path.quadTo(chord.center() + QPointF(normal.dx(), normal.dy()) * bend, end)
            width, z = (6, OVER_STONES + 0.5) if rank else (11, OVER_STONES + 1)
            items.append(_stroke(path, _pen(QColor(255, 255, 255, 215), width + 6), z))
            items.append(_stroke(path, _pen(ADVICE[kind], width, kind is Certainty.NOT_SURE), z))
    for point, shared in ranks.items():
        numbers = [str(rank + 1) for rank in shared]
        text = ",".join(numbers) if len(numbers) < 3 else f"{numbers[0]}–{numbers[-1]}"
        items.append(Mark(point, turns[shared[0]][1], label or text))
    return items


def line_marks(game: Game, line: Line) -> list[QGraphicsItem]:
    """What follows the line's turn, as faint stones numbered by turn from 2."""
    items: list[QGraphicsItem] = []
    color = game.to_move.opponent
    for number, turn in enumerate(line.pv[1:_LINE_TURNS], 2):
        for point in turn:
            for _ in range(2 if color is Color.BLACK else 1):
                ghost = PointerItem(color, point)
                ghost.setZValue(OVER_STONES)
                items.append(ghost)
            ink = WHITE if color is Color.BLACK else QColor("#222222")
            items.append(Mark(point, None, str(number), ink))
        color = color.opponent
    return items
