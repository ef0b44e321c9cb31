"""The openings in the study view, and the open collection's filter and games."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color
from connect6_qt.model import Display
from connect6_qt.storage.collection import Filter
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.games_table import GamesTable
from connect6_qt.study.opening_list import OpeningList
from connect6_qt.widgets import ShortLabel, button, icon_button, plain_label, row_of, show_tab

NEXT_TURNS, GAMES = 0, 1
_COLORS = (None, *Color)
_MOST_PLAYERS = 1000
_NO_LIMIT = 2**24 - 1


class ExplorerView(QWidget):
    """Shows the turns and the games together where there is room, and else one at a time.

    It is no taller than what it lists, and with nothing to list and no collection it is hidden.
    """

    def __init__(self, explorer: Explorer, display: Display) -> None:
        super().__init__()
        self._explorer = explorer
        self._roomy = False
        self._build_filter()
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setAccessibleName(self.tr("Collection"))
        self.tabs.addTab(self.tr("Openings"))
        self.tabs.addTab("")
        self.tabs.currentChanged.connect(lambda tab: explorer.set_lists_games(tab == GAMES))
        self.title = ShortLabel(muted=True)
        # Upright and next to the tabs, it would pass for another.
        self.title.setStyleSheet("font-style: italic")
        self.title.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        tip = self.tr("Play this position again and again, against the replies listed")
        self.practise = button(self.tr("Practise from here"), explorer.practise, tip)
        self._close = icon_button(
            "close", self.tr("Close the collection"), lambda: explorer.open(None)
        )
        self.next_turns = OpeningList(explorer, display)
        self.games = GamesTable(explorer)
        self.nothing = plain_label(wrap=True, muted=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for widget in (self.next_turns, self.games):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            widget.setMinimumHeight(self.next_turns.row_height + 4)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        header = row_of(self.tabs, self.title, None, self.practise, self._close, spacing=3)
        header.setStretch(1, 9)
        layout.addLayout(header)
        layout.addLayout(row_of(self.player, self.color, self.only_reached))
        layout.addWidget(self.next_turns, 2)
        layout.addWidget(self.nothing)
        layout.addWidget(self.games, 3)
        layout.addStretch()
        explorer.opened.connect(self._begin)
        explorer.changed.connect(self._refresh)
        self._begin()

    def _build_filter(self) -> None:
        self.player = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.player.setAccessibleName(self.tr("Player, date or event"))
        self.player.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        if (field := self.player.lineEdit()) and (completer := self.player.completer()):
            field.setPlaceholderText(self.player.accessibleName())
            field.setAcceptDrops(False)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.player.editTextChanged.connect(self._filter)
        self.color = QComboBox()
        self.color.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.color.setAccessibleName(self.tr("That player's colour"))
        self.color.addItems([self.tr("either side"), self.tr("as Black"), self.tr("as White")])
        self.color.currentIndexChanged.connect(self._filter)
        self.only_reached = QCheckBox(self.tr("From here"))
        self.only_reached.setToolTip(self.tr("List only the games that reached this position"))
        self.only_reached.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.only_reached.clicked.connect(self._explorer.set_only_reached)

    def set_roomy(self, roomy: bool) -> None:
        """Says whether it has a column of its own."""
        self._roomy = roomy
        self._arrange()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def leaveEvent(self, event: QEvent) -> None:
        self._arrange()

    def _begin(self) -> None:
        collection, wanted = self._explorer.collection, self._explorer.filter
        self.title.set_text(collection.source.name if collection else "")
        if collection is None:
            self._arrange()
            return
        for box in (self.player, self.color):
            box.blockSignals(True)
        self.player.clear()
        self.player.addItems(["", *collection.players[:_MOST_PLAYERS]])
        self.player.setEditText(wanted.text)
        self.color.setCurrentIndex(_COLORS.index(wanted.color))
        for box in (self.player, self.color):
            box.blockSignals(False)
        self._refresh()

    def _refresh(self) -> None:
        explorer = self._explorer
        self.tabs.setTabText(GAMES, self.tr("Games ({count:,})").format(count=len(explorer.rows)))
        self.only_reached.setChecked(explorer.only_reached)
        self._arrange()

    def _arrange(self) -> None:
        explorer, collection = self._explorer, self._explorer.collection
        has_games = collection is not None and bool(collection.rows)
        turns = self._roomy or not explorer.lists_games
        games = (self._roomy or not turns) and has_games
        with QSignalBlocker(self.tabs):
            show_tab(self.tabs, GAMES, collection is not None and not self._roomy)
            self.tabs.setCurrentIndex(NEXT_TURNS if turns else GAMES)
        self._close.setVisible(collection is not None)
        self.practise.setVisible(turns and explorer.can_practise)
        self.next_turns.setVisible(turns and bool(explorer.turns))
        self.games.setVisible(games)
        self.only_reached.setVisible(games)
        narrowed = explorer.filter != Filter() or self.player.hasFocus()
        for widget in (self.player, self.color):
            widget.setVisible(has_games and (games or narrowed or explorer.reached > 1))
        self.nothing.setText(self.tr("The games that you play will be listed here."))
        self.nothing.setVisible(collection is not None and not has_games)
        self.setVisible(collection is not None or bool(explorer.turns))
        self._fit(len(explorer.turns) if turns else 0, games or self._roomy)

    def _fit(self, rows: int, unlimited: bool) -> None:
        """Leaves the room that a short list does not need, but never shrinks under the pointer."""
        if layout := self.layout():
            layout.activate()
        more = max(rows - 1, 0) * self.next_turns.row_height
        height = _NO_LIMIT if unlimited else self.minimumSizeHint().height() + more
        if height > self.maximumHeight() or not self.underMouse():
            self.setMaximumHeight(height)

    def _filter(self) -> None:
        color = _COLORS[self.color.currentIndex()]
        self._explorer.set_filter(Filter(self.player.currentText(), color))
