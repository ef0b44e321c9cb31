"""The table model of a collection's games."""

from __future__ import annotations

from operator import itemgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from connect6_core import Color, Outcome
from connect6_qt import words
from connect6_qt.session.collection import Row

Index = QModelIndex | QPersistentModelIndex

_RESULT = Row._fields.index("result")
_NUMBERS = (Row._fields.index("number"), Row._fields.index("stones"))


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
        )
        self._winners = {
            Outcome.BLACK: words.color(Color.BLACK),
            Outcome.WHITE: words.color(Color.WHITE),
            Outcome.DRAW: words.result(Outcome.DRAW),
            None: "–",
        }

    def set_rows(self, rows: list[Row]) -> None:
        """Shows these rows, in the order last chosen."""
        column = self._column
        self.beginResetModel()
        self.rows = rows
        if column in _NUMBERS:
            rows.sort(key=itemgetter(column), reverse=self._descending)
        else:
            rows.sort(key=lambda row: self._text(row, column).casefold(), reverse=self._descending)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._descending = max(column, 0), order == Qt.SortOrder.DescendingOrder
        self.set_rows(self.rows)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        return self._titles[section] if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(self.rows[index.row()], index.column())
        return None

    def _text(self, row: Row, column: int) -> str:
        return self._winners[row.result] if column == _RESULT else str(row[column])
