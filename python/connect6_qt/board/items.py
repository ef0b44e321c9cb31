"""The scene's own items: the stones with their marks, the ghost stone and the keyboard cursor."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from connect6_core import Color, Point
from connect6_core.analysis.threats import rows_of_six
from connect6_qt.board import materials
from connect6_qt.board.geometry import CELL, POINTER, STONES, board_rect, centre, square
from connect6_qt.board.painting import pixels_per_unit, stamp, stone_diameter, stone_image
from connect6_qt.board.position import Position
from connect6_qt.model.display import Look

BLUE = {Color.BLACK: QColor(74, 163, 255), Color.WHITE: QColor(20, 108, 232)}
"""The blue of the latest turn, on each colour of stone."""

_WON, _LOST = (24, 160, 88), (224, 66, 40)


def round_pen(color: QColor, cells: float) -> QPen:
    """A pen with round ends, `cells` cells thick."""
    return QPen(
        color,
        cells * CELL,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def _cell(painter: QPainter) -> int:
    return round(pixels_per_unit(painter) * CELL)


def paint_position(
    painter: QPainter,
    position: Position,
    numbered: bool = False,
    look: Look = Look.WOOD,
    area: QRectF | None = None,
    drawn: float = 1.0,
) -> None:
    """Paints stones and marks in board coordinates, leaving out stones far from `area`.

    `drawn` is the share of a winning line that is there so far.
    """
    cell = _cell(painter)
    near = (area or board_rect()).adjusted(-CELL, -CELL, CELL, CELL)
    stones = [
        (point, color, middle)
        for point, color in position.stones.items()
        if near.contains(middle := centre(point))
    ]
    winning = _winning_lines(position.winning, drawn)
    ink = _LOST if position.lost else _WON
    for cells, alpha in ((1.5, 40), (1.36, 70), (1.18, 255)):
        painter.strokePath(winning, round_pen(QColor(*ink, alpha), cells))
    shadow = materials.shadow(stone_diameter(cell))
    for _, _, middle in stones if look is Look.WOOD else ():
        stamp(painter, middle, shadow)
    for point, color, middle in stones:
        stamp(painter, middle, stone_image(color, point, cell, look))

    if not numbered:
        painter.strokePath(winning, round_pen(QColor(*ink), 0.12))
    for point, color, middle in stones:
        number = position.numbers.get(point) if numbered else None
        if point in position.latest:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(BLUE[color if number is None else Color.WHITE])
            painter.drawEllipse(square(middle, 0.34 if number is None else 0.70))
        elif point in position.previous:
            faint = QColor(BLUE[color])
            faint.setAlpha(175)
            painter.setPen(round_pen(faint, 0.05))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(square(middle, 0.30 if number is None else 0.72))
        if number is not None:
            on_dark = color is Color.BLACK or point in position.latest
            paint_label(painter, middle, str(number), QColor("#f6f6f6" if on_dark else "#222222"))


def paint_label(painter: QPainter, middle: QPointF, text: str, color: QColor) -> None:
    """Writes a few characters on a point."""
    font = QFont(painter.font())
    font.setPixelSize(round(CELL * (0.42 if len(text) < 3 else 0.33)))
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(square(middle, 1), Qt.AlignmentFlag.AlignCenter, text)


def paint_ghost(painter: QPainter, side: Color) -> None:
    """Paints a faint stone at the origin."""
    painter.setOpacity(0.45 if side is Color.BLACK else 0.68)
    stamp(painter, QPointF(), materials.stone(side, stone_diameter(_cell(painter))))
    painter.setOpacity(1)


def _winning_lines(points: tuple[Point, ...], drawn: float) -> QPainterPath:
    path = QPainterPath()
    for row in rows_of_six(points):
        start, end = centre(row[0]), centre(row[-1])
        path.moveTo(start)
        path.lineTo(start + (end - start) * drawn)
    return path


class StonesItem(QGraphicsItem):
    """Every stone on the board."""

    def __init__(self) -> None:
        super().__init__()
        self.position = Position()
        self.numbered = False
        self.look = Look.WOOD
        self.drawn = 1.0
        self.setZValue(STONES)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)

    def boundingRect(self) -> QRectF:
        return board_rect()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        paint_position(
            painter, self.position, self.numbered, self.look, option.exposedRect, self.drawn
        )


class PointerItem(QGraphicsItem):
    """A ghost stone, and the corner brackets of the keyboard's cursor."""

    def __init__(self) -> None:
        super().__init__()
        self.ghost: Color | None = None
        self.brackets = False
        self.setZValue(POINTER)

    def boundingRect(self) -> QRectF:
        return square(QPointF(), 1.6)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self.ghost is not None:
            paint_ghost(painter, self.ghost)
        if self.brackets:
            far, near = 0.54 * CELL, 0.26 * CELL
            for pen in (round_pen(QColor("white"), 0.14), round_pen(QColor(12, 70, 170), 0.08)):
                painter.setPen(pen)
                for x in (-1, 1):
                    for y in (-1, 1):
                        corner = ((near, far), (far, far), (far, near))
                        painter.drawPolyline([QPointF(x * a, y * b) for a, b in corner])


class PointItem(QGraphicsItem):
    """A mark on one point. It stays upright when the board is turned."""

    def __init__(self, point: Point, z: float) -> None:
        super().__init__()
        self.point = point
        self.setZValue(z)

    def draw(self, painter: QPainter) -> None:
        """Paints the mark around the origin."""
        raise NotImplementedError

    def boundingRect(self) -> QRectF:
        return square(QPointF(), 1.6)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)
