"""Small pictures of a part of the board, and of single stones, for help and panels."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap

from connect6_core import Color, Point
from connect6_core.point import SIZE
from connect6_qt.board import materials, painting
from connect6_qt.board.geometry import CELL, centre, square
from connect6_qt.board.items import paint_position, round_pen
from connect6_qt.board.position import Position

_MARK = QColor(176, 24, 16)


def diagram(picture: str, cell: int, ratio: float = 1.0) -> QImage:
    """Draws rows of characters as a piece of board, with lines `cell` logical pixels apart.

    `x` and `o` are black and white stones; `X` and `O` carry the blue dot; `#` is a black stone
    in a winning line; a digit is a stone of that turn; `+` is a cross; `-` is a small square.
    """
    rows = picture.split()
    marks = {
        Point(column, SIZE - 1 - row): mark
        for row, text in enumerate(rows)
        for column, mark in enumerate(text)
    }
    position = Position(
        {
            point: Color.BLACK if mark in "xX#13579" else Color.WHITE
            for point, mark in marks.items()
            if mark not in ".+-"
        },
        latest=tuple(point for point, mark in marks.items() if mark in "XO"),
        winning=tuple(point for point, mark in marks.items() if mark == "#"),
        numbers={point: int(mark) for point, mark in marks.items() if mark.isdigit()},
    )

    cell = round(cell * ratio)
    edge, line = round(cell * 0.75), painting.line_width(cell)
    width, height = ((count - 1) * cell + 2 * edge for count in (len(rows[0]), len(rows)))
    image = painting.blank(width, height)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painting.paint_wood(painter, QRectF(image.rect()), cell * 0.2, len(rows[0]) / SIZE)
        for column in range(len(rows[0])):
            painter.fillRect(edge + column * cell, 0, line, height, painting.INK)
        for row in range(len(rows)):
            painter.fillRect(0, edge + row * cell, width, line, painting.INK)
        painter.translate(edge + line / 2, edge + line / 2)
        painter.scale(cell / CELL, cell / CELL)
        paint_position(painter, position, numbered=bool(position.numbers))
        for point, mark in marks.items():
            _paint_mark(painter, centre(point), mark)
    image.setDevicePixelRatio(ratio)
    return image


def _paint_mark(painter: QPainter, middle: QPointF, mark: str) -> None:
    if mark == "+":
        box = square(middle, 0.42)
        painter.setPen(round_pen(_MARK, 0.12))
        painter.drawLine(box.topLeft(), box.bottomRight())
        painter.drawLine(box.topRight(), box.bottomLeft())
    elif mark == "-":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(16, 104, 72))
        painter.drawRect(square(middle, 0.36))


@cache
def stone_icon(color: Color) -> QIcon:
    """A stone as an icon, with a rim that keeps it visible on light and dark."""
    icon = QIcon()
    for diameter in (14, 21, 28, 42, 56):
        stone = materials.stone(color, diameter)
        side = diameter * 8 // 7
        side += (side - diameter) % 2
        inset = (stone.width() - side) // 2
        image = stone.copy(inset, inset, side, side)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(round_pen(QColor(135, 130, 122), diameter / 16 / CELL))
            painter.drawEllipse(QRectF(image.rect()).center(), diameter / 2, diameter / 2)
        pixmap = QPixmap.fromImage(image)
        icon.addPixmap(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
