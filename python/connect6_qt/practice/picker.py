"""The numbered exercises of a chapter, each marked by how it was done."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from connect6_qt.practice.progress import HELPED, SOLVED

_RESULT = Qt.ItemDataRole.UserRole
_MOST_ROWS = 5
_Index = QModelIndex | QPersistentModelIndex


class _Delegate(QStyledItemDelegate):
    """A disc for solved, a ring for solved with help, and a square frame for the open one."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        side = option.fontMetrics.height() + 14
        return QSize(side, side)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        palette, result = option.palette, index.data(_RESULT)
        cell = QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(palette.text(), 1.5))
            painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), 5, 5)
        if result is not None:
            painter.setPen(QPen(palette.accent(), 1.5))
            painter.setBrush(palette.accent() if result == SOLVED else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(cell.adjusted(4, 4, -4, -4))
        painter.setPen((palette.highlightedText() if result == SOLVED else palette.text()).color())
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, index.data())
        painter.restore()


class Picker(QListWidget):
    """A grid of numbers, as tall as they need."""

    def __init__(self) -> None:
        super().__init__()
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_results(self, results: Sequence[str | None], current: int) -> None:
        """Shows one number for each result. It does not signal the change of row."""
        states = {
            SOLVED: self.tr("{number}: solved"),
            HELPED: self.tr("{number}: solved after a hint or a miss"),
            None: self.tr("{number}: not solved yet"),
        }
        self.blockSignals(True)
        if self.count() != len(results):
            self.clear()
            for number in range(len(results)):
                self.addItem(QListWidgetItem(str(number + 1)))
        for row, result in enumerate(results):
            item, state = self.item(row), states[result].format(number=row + 1)
            item.setData(_RESULT, result)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, state)
            item.setToolTip(state)
        self.setCurrentRow(current)
        self.blockSignals(False)
        self.setVisible(bool(results))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        if self.count():
            side = self.sizeHintForRow(0)
            # The view keeps room for a scroll bar when it wraps.
            room = self.contentsRect().width() - self.verticalScrollBar().sizeHint().width()
            rows = -(-self.count() // max(1, (room - 1) // side))
            self.setFixedHeight(min(rows, _MOST_ROWS) * side + 2 * self.frameWidth() + 2)
