"""The graph of winning chances through a reviewed game, or the button that makes one."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QProgressBar, QWidget

from connect6_core import Color
from connect6_core.analysis import Entry
from connect6_qt.board.marks import paint_fault
from connect6_qt.model import Session
from connect6_qt.study.chances_bar import BLACK, WHITE
from connect6_qt.study.review import Review
from connect6_qt.widgets import button, plain_label, row_of

_INSET = 5
_SIGN = 9


class Graph(QWidget):
    """Black's share rises from the bottom and White's hangs from the top; faults carry signs."""

    def __init__(self, review: Review) -> None:
        super().__init__()
        self._review = review
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Graph of winning chances"))
        self.setToolTip(self.tr("Dark is Black's share of the chances. Click to go to a turn."))
        review.changed.connect(self._refresh)
        self._refresh()

    def place_of(self, entry: Entry) -> QPointF:
        """Where the curve is after a turn."""
        area = self._area()
        black = entry.score if entry.color is Color.BLACK else -entry.score
        x = area.left() + area.width() * entry.number / len(self._review.entries)
        return QPointF(x, area.center().y() - black * area.height() / 2)

    def _refresh(self) -> None:
        self.setVisible(bool(self._review.entries))
        self.update()

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(1, _INSET, -_INSET, -_INSET)

    def paintEvent(self, event: QPaintEvent) -> None:
        review, area, palette = self._review, self._area(), self.palette()
        middle = QPointF(area.left(), area.center().y())
        curve = [middle, *map(self.place_of, review.entries)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(area, WHITE)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(BLACK)
            painter.drawPolygon(QPolygonF([*curve, area.bottomRight(), area.bottomLeft()]))
            painter.setPen(QPen(QColor("#98948b"), 1, Qt.PenStyle.DashLine))
            painter.drawLine(middle, QPointF(area.right(), middle.y()))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(palette.mid().color())
            painter.drawRect(area)
            if (number := review.number_shown) is not None and number < len(curve):
                x = curve[number].x()
                painter.setPen(QPen(palette.accent().color(), 2))
                painter.drawLine(QPointF(x, area.top() - 4), QPointF(x, area.bottom() + 4))
            for entry in review.entries:
                if fault := review.blame(review.node_of(entry)):
                    box = QRectF(0, 0, _SIGN, _SIGN)
                    box.moveCenter(curve[entry.number])
                    paint_fault(painter, box, fault)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        area, count = self._area(), len(self._review.entries)
        number = round((event.position().x() - area.left()) / area.width() * count)
        self._review.show(min(max(number, 0), count))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


class ReviewStarter(QWidget):
    """Stands in the graph's place until there is a review, and says while that is refined."""

    def __init__(self, session: Session, review: Review) -> None:
        super().__init__()
        self._session, self._review = session, review
        self._start = button(
            self.tr("Review the game"), review.start, self.tr("See where it was won and lost")
        )
        self._working = plain_label("")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedHeight(6)
        self._bar.setAccessibleName(self.tr("Progress of the review"))
        self._cancel = button(self.tr("Cancel"), review.cancel)
        row = row_of(self._start, self._working, self._bar, self._cancel)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)
        review.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        review = self._review
        # In play it would be one more thing to look at, and at the end the ending's card has it.
        offered = review.possible and not (
            self._session.kind.under_way or self._session.kind.just_ended
        )
        self.setVisible(review.running or (offered and not review.entries))
        self._working.setText(self.tr("Refining…") if review.entries else self.tr("Reviewing…"))
        self._start.setVisible(not review.running)
        for widget in (self._working, self._bar, self._cancel):
            widget.setVisible(review.running)
        self._bar.setValue(round(100 * review.progress))
