"""The graph of a figure over the player's games: their rating, or their accuracy."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

_MOST_GAMES = 200
_MOST_DOTS = 40
_INSET = 10


class Trend(QWidget):
    """One step to the right for each of the latest games, against some named heights."""

    def __init__(self, name: str, empty: str, guides: Mapping[int, str], room: int) -> None:
        """It says `empty` until it has values, and leaves `room` above and below them."""
        super().__init__()
        self._empty, self._guides, self._room = empty, guides, room
        self.values: Sequence[int] = ()
        self.setMinimumHeight(110)
        self.setAccessibleName(name)

    def show_values(self, values: Sequence[int]) -> None:
        """Draws these, the oldest first."""
        self.values = values[-_MOST_GAMES - 1 :]
        self.setAccessibleDescription(", ".join(map(str, values[-10:])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(palette.midlight().color())
            painter.setBrush(palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            if self.values:
                self._paint_curve(painter)
            else:
                painter.setPen(palette.placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(20, 0, -20, 0), flags, self._empty)

    def _paint_curve(self, painter: QPainter) -> None:
        values, palette = self.values, self.palette()
        low, high = min(values) - self._room, max(values) + self._room
        margin = max(map(self.fontMetrics().horizontalAdvance, self._guides.values())) + 2 * _INSET
        area = QRectF(self.rect()).adjusted(margin, _INSET, -_INSET, -_INSET)

        def height(value: int) -> float:
            return area.bottom() - area.height() * (value - low) / (high - low)

        for value, name in self._guides.items():
            if low <= value <= high:
                y = height(value)
                painter.setPen(QPen(palette.mid().color(), 1, Qt.PenStyle.DashLine))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(palette.placeholderText().color())
                label = QRectF(_INSET, y - 20, margin, 40)
                painter.drawText(label, Qt.AlignmentFlag.AlignVCenter, name)
        step = area.width() / max(len(values) - 1, 1)
        curve = [QPointF(area.left() + n * step, height(v)) for n, v in enumerate(values)]
        painter.setPen(QPen(palette.accent().color(), 2))
        painter.drawPolyline(QPolygonF(curve))
        painter.setBrush(palette.accent())
        for point in curve if len(curve) <= _MOST_DOTS else curve[-1:]:
            painter.drawEllipse(point, 2, 2)
