"""The table model of a collection's games."""

from __future__ import annotations

from operator import itemgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from connect6_core import Color, Outcome
from connect6_qt import words
from connect6_qt.storage.collection import Row
from connect6_qt.widgets import plain_tip

Index = QModelIndex | QPersistentModelIndex

_RESULT = Row._fields.index("result")
_NUMBERS = (Row._fields.index("number"), Row._fields.index("stones"))
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


class GamesModel(QAbstractTableModel):
    """Sorts its rows itself: a proxy model would call into Python for every comparison."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self._column, self._descending = 0, False
        self._titles = (
            "#",
            words.color(Color.BLACK),
            words.color(Color.WHITE),
            self.tr("Winner"),
            self.tr("Stones"),
            self.tr("Date"),
            self.tr("Event"),
            self.tr("File"),
        )
        self._winners = {
            Outcome.BLACK: words.color(Color.BLACK),
            Outcome.WHITE: words.color(Color.WHITE),
            Outcome.DRAW: words.result(Outcome.DRAW),
            None: "–",
        }

    def set_rows(self, rows: list[Row]) -> None:
        """Shows these rows, in the order last chosen."""
        self.beginResetModel()
        self.rows = self._ordered(rows)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._descending = max(column, 0), order == Qt.SortOrder.DescendingOrder
        # A change of layout, unlike a reset, lets the view keep its selection.
        self.layoutAboutToBeChanged.emit()
        before, self.rows = self.rows, self._ordered(self.rows)
        places = {row.number: place for place, row in enumerate(self.rows)}
        for held in self.persistentIndexList():
            place = places[before[held.row()].number]
            self.changePersistentIndex(held, self.index(place, held.column()))
        self.layoutChanged.emit()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        titled = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self._titles)
        return self._titles[section] if titled and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in _TEXT_ROLES or not index.isValid():
            return None
        text = self._text(self.rows[index.row()], index.column())
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tip(text)

    def _ordered(self, rows: list[Row]) -> list[Row]:
        column, reverse = self._column, self._descending
        if column in _NUMBERS:
            return sorted(rows, key=itemgetter(column), reverse=reverse)
        return sorted(rows, key=lambda row: self._text(row, column).casefold(), reverse=reverse)

    def _text(self, row: Row, column: int) -> str:
        return self._winners[row.result] if column == _RESULT else str(row[column])
