"""A small, plain picture of the part of a board where something happens."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from connect6_core import Color, Point
from connect6_qt.board.marks import WINNING
from connect6_qt.board.position import Position

_WOOD, _LINE, _DOT = QColor("#e6c182"), QColor(110, 72, 26, 130), QColor("#2f86ff")
_STONES = {Color.BLACK: QColor("#1c1c1e"), Color.WHITE: QColor("#ffffff")}
_FEWEST_LINES = 5


def paint_excerpt(
    painter: QPainter,
    box: QRectF,
    position: Position,
    focus: Iterable[Point],
    ringed: Collection[Point] = (),
    margin: int = 0,
) -> None:
    """Fills a square `box` with `focus` and `margin` lines around it, and the latest stones."""
    shown = [(p.column + side, p.row + side) for p in focus for side in (-margin, margin)]
    shown += [(point.column, point.row) for point in (*position.latest, *ringed)]
    spans = [(min(axis), max(axis)) for axis in zip(*shown, strict=True)]
    lines = min(max(_FEWEST_LINES, *(high - low + 1 for low, high in spans)), position.size)
    left, bottom = (
        min(max((low + high + 1 - lines) // 2, 0), position.size - lines) for low, high in spans
    )
    cell = box.width() / lines

    def place(point: Point) -> QPointF:
        across, up = point.column - left + 0.5, point.row - bottom + 0.5
        return QPointF(box.left() + across * cell, box.bottom() - up * cell)

    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.fillRect(box, _WOOD)
    painter.setPen(QPen(_LINE, 0.6))
    low, high = place(Point(0, 0)), place(Point(position.size - 1, position.size - 1))
    for line in range(position.size):
        crossing = place(Point(line, line))
        painter.drawLine(QLineF(crossing.x(), low.y(), crossing.x(), high.y()))
        painter.drawLine(QLineF(low.x(), crossing.y(), high.x(), crossing.y()))
    for point, color in position.stones.items():
        painter.setBrush(_STONES[color])
        painter.drawEllipse(place(point), cell * 0.47, cell * 0.47)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_DOT)
    for point in position.latest:
        painter.drawEllipse(place(point), cell * 0.2, cell * 0.2)
    painter.setPen(QPen(WINNING, cell / 5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for point in ringed:
        painter.drawEllipse(place(point), cell * 0.37, cell * 0.37)
    painter.restore()
