"""The list of turns in the line shown."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from connect6_core import Color
from connect6_core.records import Node
from connect6_qt import words
from connect6_qt.board.controls import WheelSteps
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Session

_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
}
_PREVIEW = 60


class TurnList(QTreeWidget):
    """One row a turn. Clicks, arrows and the wheel walk through the game."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._wheel = WheelSteps()
        self._icons = {color: stone_icon(color) for color in Color}
        self.setAccessibleName(self.tr("Turns"))
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(0, self.fontMetrics().horizontalAdvance("000") + 14)
        self.setColumnWidth(1, self.fontMetrics().horizontalAdvance("M19 M19") + 42)
        self.currentItemChanged.connect(self._go_to)

    def refresh(self) -> None:
        """Shows the session's line and marks the turn shown."""
        line = self._session.line()
        self.blockSignals(True)
        while self.topLevelItemCount() > len(line):
            self.takeTopLevelItem(len(line))
        for number, node in enumerate(line):
            item = self.topLevelItem(number) or QTreeWidgetItem(self)
            self._describe(item, number, node)
            if node is self._session.node:
                self.setCurrentItem(item)
        self.blockSignals(False)

    def _describe(self, item: QTreeWidgetItem, number: int, node: Node) -> None:
        notes = [" ".join(node.comment[:_PREVIEW].split())]
        if node.parent is not None and len(others := node.parent.children) > 1:
            branch = self.tr("variation {number} of {count}")
            notes.insert(0, branch.format(number=others.index(node) + 1, count=len(others)))
        stones = words.turn(node.stones) + (" …" if node.half_played else "")
        texts = [str(number or ""), stones or self.tr("Start"), " · ".join(filter(None, notes))]
        content = repr((texts, node.color))
        if item.data(0, Qt.ItemDataRole.UserRole) == content:
            return
        for column, text in enumerate(texts):
            item.setText(column, text)
        item.setTextAlignment(0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setData(0, Qt.ItemDataRole.UserRole, content)
        if node.color is not None:
            item.setIcon(1, self._icons[node.color])
            spoken = f"{words.color(node.color)} {stones}"
            item.setData(1, Qt.ItemDataRole.AccessibleTextRole, spoken)

    def _go_to(self, item: QTreeWidgetItem | None) -> None:
        line = self._session.line()
        if item is not None and (row := self.indexOfTopLevelItem(item)) < len(line):
            self._session.go_to(line[row])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step, node = _STEPS.get(event.key()), self._session.node
        if step is None:
            super().keyPressEvent(event)
        elif not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._session.step(step)
        elif node.parent is not None:
            others = node.parent.children
            self._session.go_to(others[(others.index(node) + step) % len(others)])

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._session.step(self._wheel.steps(event))
