"""The side panel's page for a collection: its games, and what they played from this position."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QTableView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_core.records.explorer import Exploration
from connect6_qt import words
from connect6_qt.board import BoardView
from connect6_qt.board.items import PointerItem
from connect6_qt.model import Session
from connect6_qt.panels.games_model import GamesModel
from connect6_qt.storage.collection import Collection
from connect6_qt.widgets import ShortLabel

_OVERLAY = "explorer"
_MOST_TURNS = 60
_OWN_KEYS = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_WIDEST_COLUMN = 16
"""In average characters."""
_ROWS_MEASURED = 50


class _GamesTable(QTableView):
    """Keeps Home, End and the page keys, which elsewhere walk through the game."""

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in _OWN_KEYS:
            event.accept()
            return True
        return super().event(event)


class CollectionPage(QWidget):
    """A table to sort and filter, above an explorer that follows the board."""

    game_chosen = Signal(int)
    """The index in the collection of the game to open."""

    def __init__(self, session: Session, board: BoardView) -> None:
        super().__init__()
        self._session = session
        self._board = board
        self.collection = Collection("", [])
        self._found = Exploration((), ())
        self.title = ShortLabel(muted=True)
        self.filter = QLineEdit(clearButtonEnabled=True)
        self.filter.setPlaceholderText(self.tr("Filter by player, date or event"))
        self.filter.setAccessibleName(self.filter.placeholderText())
        self.filter.setAcceptDrops(False)
        self.filter.textChanged.connect(self._select)
        self.only_reached = QCheckBox()
        self.only_reached.toggled.connect(self._select)
        self.hint = ShortLabel(muted=True)
        self._build_games()
        self._build_next_turns()

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.title)
        layout.addWidget(self.filter)
        layout.addWidget(self.games, 3)
        layout.addWidget(self.only_reached)
        layout.addWidget(self.next_turns, 2)
        layout.addWidget(self.hint)
        self.setFocusProxy(self.games)
        session.position_changed.connect(self._explore)

    def _build_games(self) -> None:
        self.model = GamesModel(self)
        self.games = games = _GamesTable()
        games.setAccessibleName(self.tr("Games"))
        games.setModel(self.model)
        games.setShowGrid(False)
        games.setWordWrap(False)
        games.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        games.setTabKeyNavigation(False)
        games.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        games.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        games.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        games.verticalHeader().hide()
        games.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = games.horizontalHeader()
        header.setHighlightSections(False)
        header.setStretchLastSection(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        games.setSortingEnabled(True)
        games.activated.connect(self._choose_game)

    def _build_next_turns(self) -> None:
        self.next_turns = turns = QTreeWidget()
        turns.setAccessibleName(self.tr("Turns played next"))
        turns.setHeaderLabels(
            [self.tr("Played next"), self.tr("Games"), self.tr("Black won"), self.tr("White won")]
        )
        turns.setRootIsDecorated(False)
        turns.setUniformRowHeights(True)
        turns.setAllColumnsShowFocus(True)
        turns.header().setStretchLastSection(False)
        turns.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        turns.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        turns.setMouseTracking(True)
        turns.itemEntered.connect(self._preview)
        turns.currentItemChanged.connect(self._preview)
        turns.activated.connect(self._play_turn)

    def set_collection(self, collection: Collection) -> None:
        """Shows another collection, unfiltered."""
        self.collection, self._found = collection, Exploration((), ())
        self.filter.clear()
        self.only_reached.setChecked(False)
        self._select()
        self._fit_columns()
        self._explore()

    def _fit_columns(self) -> None:
        """Hides the columns that are blank, and makes the others as wide as their texts."""
        rows, model, metrics = self.collection.rows, self.model, self.fontMetrics()
        # The last row has the longest number.
        samples = [*range(min(len(rows), _ROWS_MEASURED)), len(rows) - 1]
        for column in range(model.columnCount()):
            self.games.setColumnHidden(column, bool(rows) and all(r[column] == "" for r in rows))
            texts = [model.index(row, column).data() or "" for row in samples]
            texts.append(model.headerData(column, Qt.Orientation.Horizontal) + "  ")
            width = max(map(metrics.horizontalAdvance, texts))
            self.games.setColumnWidth(
                column, min(width, _WIDEST_COLUMN * metrics.averageCharWidth()) + 14
            )

    def showEvent(self, event: QShowEvent) -> None:
        self._explore()

    def hideEvent(self, event: QHideEvent) -> None:
        self._board.set_overlay(_OVERLAY)

    def _select(self) -> None:
        collection = self.collection
        among = self._found.games if self.only_reached.isChecked() else None
        self.model.set_rows(collection.select(self.filter.text(), among))
        title = self.tr("{shown:,} of {count:,} games · {name}")
        shown, count = len(self.model.rows), len(collection.rows)
        self.title.set_text(title.format(shown=shown, count=count, name=collection.name))
        self.hint.set_text(
            self.tr("Double-click a game to open it, or a turn to play it.")
            if count
            else self.tr("Games that you finish will be listed here.")
        )

    def _explore(self) -> None:
        if not self.isVisible():
            return
        before, self._found = self._found, self.collection.index.explore(self._session.game)
        text = self.tr("Only games that reached this position ({count:,})")
        self.only_reached.setText(text.format(count=len(self._found.games)))
        if self.only_reached.isChecked() and before.games != self._found.games:
            self._select()

        self.next_turns.clear()
        self._board.set_overlay(_OVERLAY)
        for turn in self._found.turns[:_MOST_TURNS]:
            shares = (f"{wins / turn.games:.0%}" for wins in (turn.black_wins, turn.white_wins))
            item = QTreeWidgetItem(
                self.next_turns, [words.turn(turn.turn), f"{turn.games:,}", *shares]
            )
            for column in (1, 2, 3):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)

    def _preview(self, item: QTreeWidgetItem | None) -> None:
        """Shows a turn of the list as ghost stones."""
        row = self.next_turns.indexOfTopLevelItem(item) if item else -1
        points = self._found.turns[row].turn if 0 <= row < len(self._found.turns) else ()
        color = self._session.history.game.to_move
        self._board.set_overlay(_OVERLAY, [PointerItem(color, point) for point in points])

    def leaveEvent(self, event: QEvent) -> None:
        self._preview(None)

    def _choose_game(self, index: QModelIndex) -> None:
        self.game_chosen.emit(self.model.rows[index.row()].number - 1)

    def _play_turn(self, index: QModelIndex) -> None:
        for point in self._found.turns[index.row()].turn:
            if not self._session.place(point):
                return
