"""The turns of the game as a tree: the main line, with its variations indented under it."""

from __future__ import annotations

from collections.abc import Container
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QMenu, QStyledItemDelegate, QStyleOptionViewItem

from connect6_core.analysis.notes import comment_without_review
from connect6_core.records import Node
from connect6_qt import words
from connect6_qt.board.diagram import stone_icon
from connect6_qt.board.marks import paint_fault
from connect6_qt.model import Session, navigation
from connect6_qt.study import phrases
from connect6_qt.study.review import Review
from connect6_qt.widgets import add_action

Index = QModelIndex | QPersistentModelIndex

_MOST_VARIATIONS = 4
"""At one fork. The others are in a menu, so that a tree of many games stays readable."""
_MOST_IN_MENU = 200
_INDENT, _DEEPEST = 13, 5
_GAP = 6
"""Pixels between the bars of two variations."""
_PREVIEW_TURNS, _PREVIEW_LETTERS = 3, 80
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TreeRow(NamedTuple):
    """One line of the list."""

    node: Node
    number: int
    depth: int
    folded: bool = False
    """Whether it stands for a whole variation."""
    more: int = 0
    """If it stands for the variations after `node` that are not listed, how many they are."""
    begins: bool = False
    """Whether a variation begins with it."""


def rows_from(node: Node, shown: Container[Node], number: int = 0, depth: int = 0) -> list[TreeRow]:
    """The line from `node` on. Of its variations, the one that leads to `shown` is unfolded."""
    rows = [TreeRow(node, number, depth, begins=True)]
    fork: Node | None = node
    while fork is not None:
        number += 1
        following = fork.main_child
        if following is not None:
            rows.append(TreeRow(following, number, depth))
        others = [child for child in fork.children if child is not following]
        listed = [n for i, n in enumerate(others) if i < _MOST_VARIATIONS or n in shown]
        for other in listed:
            if other in shown:
                rows += rows_from(other, shown, number, depth + 1)
            else:
                rows.append(TreeRow(other, number, depth + 1, folded=True, begins=True))
        if len(others) > len(listed):
            rows.append(TreeRow(fork, number, depth + 1, more=len(others) - len(listed)))
        fork = following
    return rows


class _Rows(QAbstractListModel):
    """The rows with their words."""

    def __init__(self, review: Review, parent: QListView) -> None:
        super().__init__(parent)
        self._review = review
        self.rows: list[TreeRow] = []

    def set_rows(self, rows: list[TreeRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        row = self.rows[index.row()]
        side = words.color(row.node.color) if row.node.color and not row.more else ""
        return " ".join(filter(None, (side, *self.texts(row))))

    def texts(self, row: TreeRow) -> tuple[str, str, str]:
        """A row's points, its judgement, and what else there is room for."""
        node = row.node
        if row.more:
            return "", "", self.tr("{count:,} more…").format(count=row.more)
        stones = words.turn(node.stones) + (" …" if node.half_played else "") or self.tr("Start")
        entry = self._review.entry(node)
        # A review that was added to the record would say the same again.
        comment = node.comment if entry is None else comment_without_review(node)
        aside = " ".join(comment[:_PREVIEW_LETTERS].splitlines())
        if row.folded and not aside:
            aside = " · ".join(words.turn(n.stones) for n in node.continuation()[:_PREVIEW_TURNS])
        if entry is None:
            return stones, "", aside
        if entry.last_chance and entry.reason:
            aside = " · ".join(filter(None, (self.tr("last chance"), aside)))
        hinted = self._review.followed_hint(node)
        return stones, self.tr("As hinted") if hinted else phrases.label(entry), aside


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: _Rows, session: Session, review: Review) -> None:
        super().__init__(rows)
        self._rows, self._session, self._review = rows, session, review

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, option.fontMetrics.height() + 5)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box, metrics = self._rows.rows[index.row()], QRect(option.rect), option.fontMetrics
        palette, node = option.palette, row.node
        ink, muted = palette.text().color(), palette.placeholderText().color()
        stones, judgement, aside = self._rows.texts(row)

        def write(text: str, color: QColor, width: int, right: bool = False) -> None:
            side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
            room = QRect(box.x(), box.y(), min(width, box.width()), box.height())
            painter.setPen(color)
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, side | Qt.AlignmentFlag.AlignVCenter, text)
            box.setLeft(box.x() + width + 5)

        painter.save()
        if node is self._session.node and not row.more:
            tint = palette.accent().color()
            tint.setAlpha(56)
            painter.fillRect(box, tint)
        for bars_left in range(min(row.depth, _DEEPEST), 0, -1):
            gap = _GAP if row.begins and bars_left == 1 else 0
            bar = QRect(box.x() + _INDENT - 2, box.y() + gap, 2, box.height() - gap)
            painter.fillRect(bar, palette.mid())
            box.setLeft(box.x() + _INDENT)
        number = "" if row.more else str(row.number or "")
        write(number, muted, metrics.horizontalAdvance("000"), right=True)
        if not row.more:
            if node.color is not None:
                stone_icon(node.color).paint(painter, box.x(), box.center().y() - 7, 15, 15)
            box.setLeft(box.x() + 20)
            write(stones, ink, metrics.horizontalAdvance("M19 M19") + 4)
        if fault := self._review.blame(node) if judgement else None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_fault(painter, QRectF(box.x(), box.center().y() - 4, 10, 10), fault)
            box.setLeft(box.x() + 15)
        if judgement:
            write(judgement, ink if fault else muted, metrics.horizontalAdvance(judgement) + 4)
        write(aside, palette.link().color() if row.more else muted, box.width() - 4)
        painter.restore()


class TurnTree(QListView):
    """A click shows a turn and unfolds its variation. The right button asks for a turn's menu."""

    menu_wanted = Signal(object, QPoint)
    """A Node, and where on the screen its menu goes."""

    def __init__(self, session: Session, review: Review) -> None:
        super().__init__()
        self._session = session
        self._rows = _Rows(review, self)
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self._rows, session, review))
        self.setAccessibleName(self.tr("Turns"))
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(2 * (self.fontMetrics().height() + 5) + 4)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._ask_for_menu)
        self.clicked.connect(self._choose)
        session.position_changed.connect(self._refresh)
        session.comment_changed.connect(lambda: self.update(self.currentIndex()))
        review.changed.connect(self.viewport().update)
        self._refresh()

    @property
    def rows(self) -> list[TreeRow]:
        """What is listed."""
        return self._rows.rows

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            navigation.step(self._session, _STEPS[event.key()])
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def _refresh(self) -> None:
        node = self._session.node
        rows = rows_from(self._session.record.tree.root, set(node.path()))
        if rows != self.rows:
            scrolled = self.verticalScrollBar().value()
            self._rows.set_rows(rows)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        here = next(i for i, row in enumerate(rows) if row.node is node and not row.more)
        # The turn that comes next is brought into view too.
        self.scrollTo(self._rows.index(min(here + 1, len(rows) - 1)))
        self.setCurrentIndex(self._rows.index(here))
        self.scrollTo(self.currentIndex())
        self.viewport().update()

    def _choose(self, index: QModelIndex) -> None:
        row = self.rows[index.row()]
        if not row.more:
            self._session.go_to(row.node)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for node in row.node.children[1 + _MOST_VARIATIONS :][:_MOST_IN_MENU]:
            add_action(menu, words.turn(node.stones), partial(self._session.go_to, node))
        self._session.game_replaced.connect(menu.close)
        menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def _ask_for_menu(self, spot: QPoint) -> None:
        index = self.indexAt(spot)
        if index.isValid() and not (row := self.rows[index.row()]).more:
            self.menu_wanted.emit(row.node, self.viewport().mapToGlobal(spot))
