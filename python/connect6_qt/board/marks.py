"""Marks on the board. Each kind has a shape of its own, so that none depends on colour.

A mark's tool tip says what it means, and the board shows that when it is pointed at.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QIcon,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from connect6_core import Color, Game, Line, Point
from connect6_core.analysis import Judgement
from connect6_core.analysis.threats import Window, blocks, runs, stones_in
from connect6_core.marks import SHAPES
from connect6_qt import words
from connect6_qt.board.geometry import CELL, OVER_STONES, UNDER_STONES, centre, square
from connect6_qt.board.items import PointItem, paint_ghost, paint_label, round_pen
from connect6_qt.board.painting import blank

translate = QCoreApplication.translate

WHITE = QColor("#ffffff")
WINNING, PLAYABLE, LOSING = QColor("#0b8a4b"), QColor("#0a6c86"), QColor("#6b6e75")
DANGER = QColor("#c8281a")
THREAT = {Color.BLACK: QColor("#b3160c"), Color.WHITE: QColor("#5b2bb5")}
FAULT = {
    Judgement.MISSED_WIN: QColor("#9b45d6"),
    Judgement.LOSING: QColor("#d92f20"),
    Judgement.MISTAKE: QColor("#d97a00"),
}
_LINE_TURNS = 8
_LOST_SCORE = -0.9


def tone(score: float, win_in: int | None) -> QColor:
    """The colour of a suggested turn: green only for a proved win, and grey for a loss."""
    if win_in is not None:
        return WINNING if win_in > 0 else LOSING
    return LOSING if score <= _LOST_SCORE else PLAYABLE


def _polygon(box: QRectF, *corners: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    places = [QPointF(box.x() + x * box.width(), box.y() + y * box.height()) for x, y in corners]
    path.addPolygon(QPolygonF(places))
    path.closeSubpath()
    return path


def _pen(color: QColor, width: float, dashed: bool = False) -> QPen:
    pen = round_pen(color, width / CELL)
    if dashed:
        pen.setDashPattern([1.6, 2.2])
    return pen


def paint_fault(painter: QPainter, box: QRectF, kind: Judgement) -> None:
    """A diamond for a missed win, a square for a losing turn, a triangle for a mistake."""
    if kind is Judgement.MISSED_WIN:
        path = _polygon(box, (0.5, -0.1), (1.1, 0.5), (0.5, 1.1), (-0.1, 0.5))
    elif kind is Judgement.LOSING:
        path = _polygon(box, (0.06, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94))
    else:
        path = _polygon(box, (0.5, -0.05), (1.06, 0.92), (-0.06, 0.92))
    painter.strokePath(path, _pen(WHITE, box.width() / 5))
    painter.fillPath(path, FAULT[kind])


def fault_icon(kind: Judgement) -> QIcon:
    """The sign of a fault as an icon."""
    icon = QIcon()
    for side in (16, 24, 32, 48):
        image = blank(side, side)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_fault(painter, QRectF(side * 0.17, side * 0.17, side * 0.66, side * 0.66), kind)
        icon.addPixmap(QPixmap.fromImage(image))
    return icon


class FaultSign(PointItem):
    """The sign of a fault, at a stone's shoulder so that its blue dot stays in sight."""

    def __init__(self, point: Point, kind: Judgement) -> None:
        super().__init__(point, OVER_STONES + 4)
        self.kind = kind
        tips = {
            Judgement.MISSED_WIN: translate("Marks", "This turn missed a win."),
            Judgement.LOSING: translate("Marks", "This turn lets the other side win."),
            Judgement.MISTAKE: translate("Marks", "This turn was a mistake."),
        }
        self.setToolTip(tips[kind])

    def draw(self, painter: QPainter) -> None:
        paint_fault(painter, square(QPointF(0.32 * CELL, -0.32 * CELL), 0.4), self.kind)


class Suggestion(PointItem):
    """A stone that could be played: a ghost in a ring, or a tick where it was the better choice."""

    def __init__(self, point: Point, side: Color, ring: QColor, tick: bool = False) -> None:
        super().__init__(point, OVER_STONES + 3)
        self.side, self.ring, self.tick = side, ring, tick
        if tick:
            tip = translate("Marks", "A stone of the better turn for {color}.")
        elif ring == WINNING:
            tip = translate("Marks", "A stone of a turn that wins for {color}.")
        else:
            tip = translate("Marks", "A stone of the turn suggested for {color}.")
        self.setToolTip(tip.format(color=words.color(side)))

    def draw(self, painter: QPainter) -> None:
        if not self.tick:
            paint_ghost(painter, self.side)
        painter.setBrush(self.ring if self.tick else Qt.BrushStyle.NoBrush)
        for pen in (_pen(WHITE, 17), _pen(self.ring, 11)):
            painter.setPen(pen)
            painter.drawEllipse(square(QPointF(), 0.66 if self.tick else 0.86))
        if self.tick:
            painter.setPen(_pen(WHITE, 10))
            painter.drawPolyline([QPointF(-18, 1), QPointF(-5, 15), QPointF(18, -14)])


class Danger(PointItem):
    """A point where the opponent strikes: a small stone in a broken red ring."""

    def __init__(self, point: Point, side: Color) -> None:
        super().__init__(point, OVER_STONES + 2)
        self.side = side
        tip = translate("Marks", "This is where {color} strikes next.")
        self.setToolTip(tip.format(color=words.color(side)))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(_pen(QColor(60, 40, 20), 2))
        painter.setBrush(QColor("#1c1c1e") if self.side is Color.BLACK else WHITE)
        painter.drawEllipse(square(QPointF(), 0.4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(_pen(DANGER, 9, dashed=True))
        painter.drawEllipse(square(QPointF(), 0.76))


class Ring(PointItem):
    """A ring around a stone that a hint speaks of, or a small one on a point to look at."""

    def __init__(self, point: Point, stone: bool) -> None:
        super().__init__(point, OVER_STONES + 2)
        self.stone = stone
        if stone:
            self.setToolTip(translate("Marks", "The hint is about this stone."))
        else:
            self.setToolTip(translate("Marks", "A good turn has a stone on one of these points."))

    def draw(self, painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (_pen(WHITE, 15), _pen(PLAYABLE, 9)):
            painter.setPen(pen)
            painter.drawEllipse(square(QPointF(), 0.94 if self.stone else 0.56))


class Block(PointItem):
    """A cross on a point that blocks; a dot if it does so only with the right partner."""

    def __init__(
        self, point: Point, attacker: Color, firm: bool, partners: Sequence[Point] = ()
    ) -> None:
        super().__init__(point, OVER_STONES + 1)
        self.attacker, self.firm = attacker, firm
        if partners:
            tip = translate("Marks", "A stone here blocks, together with one on {points}.")
        else:
            tip = translate("Marks", "A stone here blocks.")
        others = translate("Marks", " or ").join(map(str, partners))
        self.setToolTip(tip.format(points=others))

    def draw(self, painter: QPainter) -> None:
        ink = THREAT[self.attacker]
        if not self.firm:
            painter.setPen(_pen(WHITE, 4))
            painter.setBrush(ink)
            painter.drawEllipse(square(QPointF(), 0.22))
            return
        box = square(QPointF(), 0.36)
        for pen in (_pen(WHITE, 21), _pen(ink, 12)):
            painter.setPen(pen)
            painter.drawLine(box.topLeft(), box.bottomRight())
            painter.drawLine(box.topRight(), box.bottomLeft())


class Dot(PointItem):
    """A disc that covers a `share` of the largest one's area."""

    def __init__(self, point: Point, share: float) -> None:
        super().__init__(point, UNDER_STONES)
        self.share = share
        self.setToolTip(translate("Marks", "The larger the disc, the more sound turns use it."))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(_pen(WHITE, 3))
        painter.setBrush(PLAYABLE)
        painter.drawEllipse(square(QPointF(), 0.06 + 0.72 * self.share**0.5))


class Ghost(PointItem):
    """A faint stone, perhaps with the number of its turn."""

    def __init__(self, point: Point, side: Color, label: str = "") -> None:
        super().__init__(point, OVER_STONES)
        self.side, self.label = side, label
        if label:
            tip = translate("Marks", "How play might go on: {color}, in turn {number} from now.")
        else:
            tip = translate("Marks", "A stone that {color} could play.")
        self.setToolTip(tip.format(color=words.color(side), number=label))

    def draw(self, painter: QPainter) -> None:
        paint_ghost(painter, self.side)
        if self.label:
            # Twice as dense, so that the number can be read.
            paint_ghost(painter, self.side)
            ink = WHITE if self.side is Color.BLACK else QColor("#222222")
            paint_label(painter, QPointF(), self.label, ink)


class Played(PointItem):
    """A faint stone, struck through: it was played in the game, and there was better."""

    def __init__(self, point: Point, side: Color) -> None:
        super().__init__(point, OVER_STONES)
        self.side = side
        self.setToolTip(translate("Marks", "This was played in the game."))

    def draw(self, painter: QPainter) -> None:
        paint_ghost(painter, self.side)
        box = square(QPointF(), 0.56)
        painter.setPen(_pen(DANGER, 9))
        painter.drawLine(box.bottomLeft(), box.topRight())


class Letter(PointItem):
    """A letter on an empty point, on a small plate that hides the lines behind it."""

    def __init__(self, point: Point, letter: str) -> None:
        super().__init__(point, OVER_STONES - 1)
        self.letter = letter
        self.setToolTip(translate("Marks", "A turn with this letter was played or tried here."))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(_pen(QColor(110, 72, 26), 3))
        painter.setBrush(QColor(252, 238, 205))
        painter.drawRoundedRect(square(QPointF(), 0.62), 0.12 * CELL, 0.12 * CELL)
        paint_label(painter, QPointF(), self.letter, QColor(58, 36, 12))


class Rank(PointItem):
    """The places, among the best turns, of those that have a stone on this point."""

    def __init__(self, point: Point, ranks: Sequence[int]) -> None:
        super().__init__(point, OVER_STONES + 4)
        self.ranks = tuple(ranks)
        tip = translate("Marks", "A stone of these best turns: {ranks}.")
        self.setToolTip(tip.format(ranks=", ".join(map(str, ranks))))

    def draw(self, painter: QPainter) -> None:
        painter.setPen(_pen(WHITE, 4))
        painter.setBrush(PLAYABLE if 1 in self.ranks else LOSING)
        painter.drawEllipse(square(QPointF(), 0.7))
        paint_label(painter, QPointF(), "".join(map(str, self.ranks)), WHITE)


class OwnMark(PointItem):
    """One of SGF's shapes, or a label, on a `stone` of that colour or on an empty point."""

    def __init__(self, point: Point, mark: str, stone: Color | None) -> None:
        super().__init__(point, OVER_STONES + 5)
        self.mark, self.stone = mark, stone
        self.setToolTip(translate("Marks", "A mark that is saved with the game."))

    def draw(self, painter: QPainter) -> None:
        ink = WHITE if self.stone is Color.BLACK else QColor("#1c1c1e")
        box, path = square(QPointF(), 0.52), QPainterPath()
        if self.mark == SHAPES["TR"]:
            path = _polygon(box, (0.5, -0.12), (1.06, 0.84), (-0.06, 0.84))
        elif self.mark == SHAPES["SQ"]:
            path.addRect(box)
        elif self.mark == SHAPES["CR"]:
            path.addEllipse(box)
        elif self.mark == SHAPES["MA"]:
            path = _segment(box.topLeft(), box.bottomRight())
            path.addPath(_segment(box.topRight(), box.bottomLeft()))
        else:
            painter.setPen(_pen(ink, 3))
            painter.setBrush(QColor(252, 238, 205))
            painter.drawEllipse(square(QPointF(), 0.74))
            paint_label(painter, QPointF(), self.mark[:3], QColor("#1c1c1e"))
        if self.stone is None:
            painter.strokePath(path, _pen(WHITE, 16))
        painter.strokePath(path, _pen(ink, 8))


def ranks(turns: Sequence[Sequence[Point]]) -> list[QGraphicsItem]:
    """Numbers the stones of several turns, from 1. One turn alone needs no number."""
    points = dict.fromkeys(point for turn in turns for point in turn) if len(turns) > 1 else {}
    return [Rank(p, [n for n, turn in enumerate(turns, 1) if p in turn]) for p in points]


def _stroke(path: QPainterPath, pen: QPen, z: float) -> QGraphicsPathItem:
    item = QGraphicsPathItem(path)
    item.setPen(pen)
    item.setZValue(z)
    return item


def _segment(start: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.lineTo(end)
    return path


def _band(start: Point, end: Point, pen: QPen, tint: QColor, tip: str) -> QGraphicsItem:
    """A rounded outline around the points from `start` to `end`."""
    stroker = QPainterPathStroker(round_pen(WHITE, 1.1))
    outline = stroker.createStroke(_segment(centre(start), centre(end))).simplified()
    band = _stroke(outline, pen, UNDER_STONES)
    band.setBrush(tint)
    band.setToolTip(tip)
    return band


def window_outline(window: Sequence[Point]) -> QGraphicsItem:
    """The outline of a window that matters in an exercise."""
    tip = translate("Marks", "Six points in a line.")
    return _band(window[0], window[-1], _pen(PLAYABLE, 6), QColor(255, 255, 255, 56), tip)


def outlines(windows: Iterable[Window], side: Color) -> list[QGraphicsItem]:
    """Outlines around a side's lines: solid for Black's, and dashed for White's."""
    pen, tint = _pen(THREAT[side], 6, side is Color.WHITE), QColor(THREAT[side])
    tint.setAlpha(44)
    tip = translate("Marks", "{color} has room for six on this line.").format(
        color=words.color(side)
    )
    return [_band(*ends, pen, tint, tip) for ends in runs(windows)]


def threat_marks(game: Game, pointed: Point | None = None) -> list[QGraphicsItem]:
    """Both sides' fours, and where the side to move can block with the stones that it has left.

    If `pointed` is part of a block, only the points that go with it are marked.
    """
    if game.outcome is not None:
        return []
    items = [item for side in Color for item in outlines(game.threats(side).windows, side)]
    ways, attacker = blocks(game), game.to_move.opponent
    partners = ways.partners
    if pointed is not None and partners.get(pointed):
        return [
            *items,
            *(Block(p, attacker, True, partners[p]) for p in (pointed, *partners[pointed])),
        ]
    # Crosses alone must never mislead: any two of them go together.
    firm = ways.firm
    if len(firm) > 2 and any(partners.values()):
        firm = max(ways.turns, key=lambda turn: sum(len(partners[p]) for p in turn))
    elif len(firm) == 1 and partners[firm[0]]:
        firm += partners[firm[0]][:1]
    return [*items, *(Block(point, attacker, point in firm, partners[point]) for point in partners)]


def lines_through(game: Game, point: Point) -> list[QGraphicsItem]:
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


def suggestion_marks(game: Game, line: Line, onwards: bool = False) -> list[QGraphicsItem]:
    """The line's turn and, with `onwards`, what follows it as faint stones numbered from 2."""
    side, ring = game.to_move, tone(line.score, line.win_in)
    items: list[QGraphicsItem] = [Suggestion(point, side, ring) for point in line.turn]
    for number, turn in enumerate(line.pv[1:_LINE_TURNS] if onwards else (), 2):
        side = side.opponent
        items += (Ghost(point, side, str(number)) for point in turn)
    return items
