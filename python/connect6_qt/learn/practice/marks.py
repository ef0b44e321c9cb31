"""What an exercise draws on the board: outlined windows, and diamonds for hints."""

from __future__ import annotations

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPolygonItem

from connect6_core import Point
from connect6_qt.board import CELL, UNDER_STONES, centre
from connect6_qt.board.items import round_pen
from connect6_qt.learn.practice.puzzle import Turn

_GREEN = QColor(12, 104, 68)


def outline(window: Turn) -> QGraphicsItem:
    """A rounded band around the six points of a window."""
    line = QPainterPath(centre(window[0]))
    line.lineTo(centre(window[-1]))
    stroker = QPainterPathStroker()
    stroker.setWidth(1.14 * CELL)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    item = QGraphicsPathItem(stroker.createStroke(line).simplified())
    item.setPen(round_pen(_GREEN, 0.06))
    item.setBrush(QColor(255, 255, 255, 56))
    item.setZValue(UNDER_STONES)
    return item


def diamond(point: Point) -> QGraphicsItem:
    """The mark of a hint."""
    corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
    item = QGraphicsPolygonItem(QPolygonF([QPointF(x, y) * (0.36 * CELL) for x, y in corners]))
    item.setPen(round_pen(QColor("white"), 0.07))
    item.setBrush(_GREEN)
    item.setPos(centre(point))
    return item
