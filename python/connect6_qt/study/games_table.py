"""The table of a collection's games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QTableView, QWidget

from connect6_core import Color, Outcome
from connect6_qt import words
from connect6_qt.storage.collection import Row
from connect6_qt.study.explorer import Explorer
from connect6_qt.widgets import plain_tip

Index = QModelIndex | QPersistentModelIndex

_RESULT = Row._fields.index("result")
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
_WIDEST_COLUMN = 16
"""In average characters."""
_ROWS_MEASURED = 50


class GamesModel(QAbstractTableModel):
    """Rows that the explorer has filtered and sorted."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: Sequence[Row] = ()
        self.titles = (
            "#",
            words.color(Color.BLACK),
            words.color(Color.WHITE),
            self.tr("Winner"),
            self.tr("Stones"),
            self.tr("Date"),
            self.tr("Event"),
            self.tr("File"),
        )
        self.winners: dict[Outcome | None, str] = {
            Outcome.BLACK: words.color(Color.BLACK),
            Outcome.WHITE: words.color(Color.WHITE),
            Outcome.DRAW: words.result(Outcome.DRAW),
            None: "–",
        }

    def set_rows(self, rows: Sequence[Row]) -> None:
        """Shows these rows."""
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def text(self, row: Row, column: int) -> str:
        """What a cell says."""
        return self.winners[row.result] if column == _RESULT else str(row[column])

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        titled = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.titles)
        return self.titles[section] if titled and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in _TEXT_ROLES or not index.isValid():
            return None
        text = self.text(self.rows[index.row()], index.column())
        return text if role == Qt.ItemDataRole.DisplayRole else plain_tip(text)


class GamesTable(QTableView):
    """A click on a heading sorts, and a double click or Enter opens a game."""

    game_chosen = Signal(int)
    """The game's index in the collection."""

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer = explorer
        self.games = GamesModel(self)
        self.setModel(self.games)
        self.setAccessibleName(self.tr("Games"))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(
            lambda column, order: explorer.sort(column, order == Qt.SortOrder.DescendingOrder)
        )
        self.activated.connect(
            lambda index: self.game_chosen.emit(self.games.rows[index.row()].number - 1)
        )
        explorer.opened.connect(self._begin)
        explorer.changed.connect(self._refresh)

    def _begin(self) -> None:
        """Hides the columns that are blank, and makes the others as wide as their texts."""
        self.games.set_rows(())
        if (collection := self._explorer.collection) is None:
            return
        own = collection.source.own_games
        self.games.winners[None] = self.tr("Unfinished") if own else "–"
        metrics = self.fontMetrics()
        # The last row has the longest number.
        samples = collection.rows[:_ROWS_MEASURED] + collection.rows[-1:]
        for column, title in enumerate(self.games.titles):
            self.setColumnHidden(column, column in collection.blank_columns)
            texts = [f"{title}  ", *(self.games.text(row, column) for row in samples)]
            width = max(map(metrics.horizontalAdvance, texts))
            self.setColumnWidth(
                column, min(width, _WIDEST_COLUMN * metrics.averageCharWidth()) + 14
            )

    def _refresh(self) -> None:
        rows = self._explorer.rows
        if rows != self.games.rows:
            chosen = [self.games.rows[i.row()] for i in self.selectionModel().selectedRows()]
            self.games.set_rows(rows)
            if chosen and chosen[0] in rows:
                self.selectRow(rows.index(chosen[0]))
