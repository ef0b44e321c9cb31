"""The graph of the player's rating, against the ratings of the levels."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from connect6_core.rating import LEVEL_RATINGS

_MOST_GAMES = 200
_ROOM = 220
"""Rating points above and below the curve: enough for a level to show on the graph."""
_INSET = 8


class RatingGraph(QWidget):
    """One step to the right for each of the latest games."""

    def __init__(self, ratings: Sequence[int]) -> None:
        super().__init__()
        self._ratings = ratings[-_MOST_GAMES - 1 :]
        self.setMinimumHeight(150)
        self.setAccessibleName(self.tr("Graph of your rating"))
        self.setAccessibleDescription(", ".join(map(str, ratings[-10:])))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratings, palette = self._ratings, self.palette()
        low, high = min(ratings) - _ROOM, max(ratings) + _ROOM
        name = self.tr("Level {number}")
        margin = self.fontMetrics().horizontalAdvance(name.format(number=10)) + 2 * _INSET
        area = QRectF(self.rect()).adjusted(margin, _INSET, -_INSET, -_INSET)

        def height(rating: int) -> float:
            return area.bottom() - area.height() * (rating - low) / (high - low)

        step = area.width() / max(len(ratings) - 1, 1)
        curve = [QPointF(area.left() + n * step, height(r)) for n, r in enumerate(ratings)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.midlight().color())
            painter.setBrush(palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            for level, rating in LEVEL_RATINGS.items():
                if low <= rating <= high:
                    y = height(rating)
                    painter.setPen(QPen(palette.mid().color(), 1, Qt.PenStyle.DashLine))
                    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                    painter.setPen(palette.placeholderText().color())
                    label = QRectF(_INSET, y - 20, margin, 40)
                    painter.drawText(
                        label, Qt.AlignmentFlag.AlignVCenter, name.format(number=level)
                    )
            painter.setPen(QPen(palette.accent().color(), 2))
            painter.drawPolyline(QPolygonF(curve))
            painter.setBrush(palette.accent())
            painter.drawEllipse(curve[-1], 3, 3)
