"""Board coordinates: where points lie in the scene, whatever the size of the window."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from connect6_core import Point
from connect6_core.point import SIZE

CELL = 100.0
"""Scene units from one line to the next. A19 is at (0, 0), and y grows downwards.
A smaller board covers the bottom left of the scene."""

MARGIN = 1.2
"""Cells of wood outside the outer lines."""

STONE = 0.96
"""A stone's diameter, in cells."""

UNDER_STONES = 10.0
STONES = 20.0
OVER_STONES = 30.0
POINTER = 100.0


def centre(point: Point) -> QPointF:
    """Where `point` lies in the scene."""
    return QPointF(point.column * CELL, (SIZE - 1 - point.row) * CELL)


def point_at(position: QPointF, size: int) -> Point | None:
    """The point nearest to a scene position, or None off the grid."""
    column = round(position.x() / CELL)
    row = SIZE - 1 - round(position.y() / CELL)
    return Point(column, row) if 0 <= column < size and 0 <= row < size else None


def turning(symmetry: int, size: int) -> QTransform:
    """Takes each place in the scene to where it is drawn under a symmetry of the board."""
    corners = (Point(0, 1), Point(1, 1), Point(0, 0))
    image, right, down = (centre(point.transformed(symmetry, size)) for point in corners)
    right, down, start = (right - image) / CELL, (down - image) / CELL, centre(corners[0])
    turned = QTransform(right.x(), right.y(), down.x(), down.y(), image.x(), image.y())
    return turned.translate(-start.x(), -start.y())


def square(middle: QPointF, cells: float) -> QRectF:
    """A square around `middle`, with sides of `cells` cells."""
    half = cells * CELL / 2
    return QRectF(middle.x() - half, middle.y() - half, 2 * half, 2 * half)


def grid_rect(size: int) -> QRectF:
    """The outer lines of a board, in the scene."""
    return QRectF(centre(Point(0, size - 1)), centre(Point(size - 1, 0)))


def board_rect() -> QRectF:
    """The wood of the largest board, in the scene."""
    return square(grid_rect(SIZE).center(), SIZE - 1 + 2 * MARGIN)
