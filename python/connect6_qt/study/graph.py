"""The graph of winning chances through a reviewed game."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from connect6_core import Color
from connect6_core.analysis import Entry
from connect6_qt.study.marks import paint_fault

_BLACK, _WHITE = QColor("#45433f"), QColor("#fbfaf6")
_INSET = 8
_SIGN = 11


class Graph(QWidget):
    """Black's share rises from the bottom and White's hangs from the top; faults carry signs."""

    turn_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._entries: Sequence[Entry] = ()
        self._faults: Sequence[Entry] = ()
        self._current = 0
        self.setFixedHeight(116)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Graph of winning chances"))
        self.setToolTip(self.tr("Click to go to a turn"))
        self.setAccessibleDescription(self.tr("The left and right arrow keys choose a turn."))

    def set_entries(self, entries: Sequence[Entry], faults: Sequence[Entry]) -> None:
        """Shows a review, with signs on `faults`."""
        self._entries, self._faults = entries, faults
        self.update()

    def set_current(self, number: int) -> None:
        """Puts the cursor on a turn; 0 hides it."""
        self._current = number
        self.update()

    def place_of(self, entry: Entry) -> QPointF:
        """Where the curve is after a turn."""
        area = self._area()
        black = entry.score if entry.color is Color.BLACK else -entry.score
        x = area.left() + area.width() * entry.number / len(self._entries)
        return QPointF(x, area.center().y() - black * area.height() / 2)

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(1, _INSET, -_INSET, -_INSET)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, palette = self._area(), self.palette()
        middle = QPointF(area.left(), area.center().y())
        curve = [middle, *map(self.place_of, self._entries)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(area, _WHITE)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_BLACK)
            painter.drawPolygon(QPolygonF([*curve, area.bottomRight(), area.bottomLeft()]))
            painter.setPen(QPen(QColor("#98948b"), 1, Qt.PenStyle.DashLine))
            painter.drawLine(middle, QPointF(area.right(), middle.y()))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen((palette.accent() if self.hasFocus() else palette.mid()).color())
            painter.drawRect(area)
            if 0 < self._current < len(curve):
                x = curve[self._current].x()
                painter.setPen(QPen(palette.accent().color(), 2))
                painter.drawLine(QPointF(x, area.top() - 4), QPointF(x, area.bottom() + 4))
            for entry in self._faults:
                box = QRectF(0, 0, _SIGN, _SIGN)
                box.moveCenter(curve[entry.number])
                paint_fault(painter, box, entry.judgement)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        self._choose(
            round((event.position().x() - area.left()) / area.width() * len(self._entries))
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._choose(self._current + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            event.ignore()

    def _choose(self, number: int) -> None:
        self.turn_chosen.emit(min(max(number, 1), len(self._entries)))
