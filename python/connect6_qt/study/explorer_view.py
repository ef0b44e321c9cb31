"""The open collection in the study view: its filter, the turns played next, and its games."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTabBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color
from connect6_core.records.explorer import NextTurn
from connect6_qt import words
from connect6_qt.storage.collection import Filter
from connect6_qt.study import phrases
from connect6_qt.study.chances_bar import BLACK, WHITE
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.games_table import GamesTable
from connect6_qt.widgets import ShortLabel, icon_button, plain_label, plain_list, row_of

NEXT_TURNS, GAMES = 0, 1
_COLORS = (None, *Color)
_MOST_PLAYERS = 1000
_FEW_TURNS = 2
_RESULTS = Qt.ItemDataRole.UserRole
_UNDECIDED = QColor("#a8a49b")


class _ResultBar(QStyledItemDelegate):
    """Black's wins, the games that nobody won, and White's wins, side by side."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        counts = index.data(_RESULTS)
        bar = QRectF(option.rect).adjusted(2, 2.5, -4, -2.5)
        painter.save()
        font = painter.font()
        font.setPointSizeF(painter.fontInfo().pointSizeF() * 0.85)
        painter.setFont(font)
        left = bar.left()
        for count, fill in zip(counts, (BLACK, _UNDECIDED, WHITE), strict=True):
            part = QRectF(left, bar.top(), bar.width() * count / sum(counts), bar.height())
            painter.fillRect(part, fill)
            text = phrases.percent(100 * count / sum(counts))
            if painter.fontMetrics().horizontalAdvance(text) + 4 < part.width():
                painter.setPen(WHITE if fill is BLACK else BLACK)
                painter.drawText(part, Qt.AlignmentFlag.AlignCenter, text)
            left = part.right()
        painter.setPen(option.palette.mid().color())
        painter.drawRect(bar)
        painter.restore()


class ExplorerView(QWidget):
    """Shows the turns and the games together where there is room, and else one at a time."""

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self._explorer = explorer
        self._turns: Sequence[NextTurn] = ()
        self._room: int | None = None
        self._build_filter()
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setAccessibleName(self.tr("Collection"))
        self.tabs.addTab(self.tr("Played next"))
        self.tabs.addTab("")
        self.tabs.currentChanged.connect(self._arrange)
        self.title = ShortLabel(muted=True)
        close = icon_button("close", self.tr("Close the collection"), lambda: explorer.open(None))
        self.next_turns = self._build_next_turns()
        self.games = GamesTable(explorer)
        self.nothing = plain_label(wrap=True, muted=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for widget in (self.next_turns, self.games, self.nothing):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            widget.setMinimumHeight(2 * self.fontMetrics().height() + 14)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        header = row_of(self.tabs, self.title, close)
        header.setStretch(1, 1)
        layout.addLayout(header)
        layout.addLayout(row_of(self.player, self.color, self.only_reached))
        layout.addWidget(self.next_turns, 2)
        layout.addWidget(self.nothing, 2)
        layout.addWidget(self.games, 3)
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

    def _build_next_turns(self) -> QTreeWidget:
        turns = plain_list(self.tr("Played next"), 3)
        turns.setItemDelegateForColumn(2, _ResultBar(turns))
        turns.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        turns.setMouseTracking(True)
        turns.entered.connect(lambda index: self._point_at(index.row()))
        turns.currentItemChanged.connect(lambda: self._point_at(turns.currentIndex().row()))
        turns.clicked.connect(self._play)
        turns.activated.connect(self._play_by_key)
        return turns

    def set_room(self, height: int | None) -> None:
        """Says how tall it may be; None if it has a column of its own."""
        self._room = height
        self._arrange()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)
        self._fit()

    def _begin(self) -> None:
        collection, wanted = self._explorer.collection, self._explorer.filter
        self.setVisible(collection is not None)
        if collection is None:
            return
        for box in (self.player, self.color):
            box.blockSignals(True)
        self.player.clear()
        self.player.addItems(["", *collection.players[:_MOST_PLAYERS]])
        self.player.setEditText(wanted.text)
        self.color.setCurrentIndex(_COLORS.index(wanted.color))
        for box in (self.player, self.color):
            box.blockSignals(False)
        self.title.set_text(collection.source.name)
        self.tabs.setCurrentIndex(GAMES if collection.source.own_games else NEXT_TURNS)
        self._refresh()

    def _refresh(self) -> None:
        explorer = self._explorer
        self.tabs.setTabText(GAMES, self.tr("Games ({count:,})").format(count=len(explorer.rows)))
        self.only_reached.setChecked(explorer.only_reached)
        if explorer.turns != self._turns:
            self._turns = explorer.turns
            self.next_turns.clear()
            for turn in self._turns:
                self._add_row(turn)
        if explorer.collection is not None and not explorer.collection.rows:
            self.nothing.setText(self.tr("Games that you finish will be listed here."))
        else:
            none = self.tr("No game went on from here.")
            self.nothing.setText("" if explorer.busy else none)
        self._arrange()

    def _add_row(self, turn: NextTurn) -> None:
        row = QTreeWidgetItem(self.next_turns, [f"{words.turn(turn.turn)} ", f"{turn.games:,} "])
        row.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        black, white = turn.black_wins, turn.white_wins
        row.setData(2, _RESULTS, (black, turn.games - black - white, white))
        text = self.tr("Black won {black:,} and White {white:,} of {games:,}")
        text = text.format(black=black, white=white, games=turn.games)
        row.setData(2, Qt.ItemDataRole.AccessibleTextRole, text)
        row.setToolTip(2, text)

    def _arrange(self) -> None:
        collection = self._explorer.collection
        empty = collection is None or not collection.rows
        roomy = self._room is None
        turns = roomy or self.tabs.currentIndex() == NEXT_TURNS
        games = (roomy or not turns) and not empty
        self.tabs.setVisible(not roomy)
        self.next_turns.setVisible(turns and bool(self._turns))
        self.nothing.setVisible(empty or (turns and not self._turns))
        self.games.setVisible(games)
        self.only_reached.setVisible(games)
        self._fit()

    def _fit(self) -> None:
        """Leaves the room that a short list does not need, but never shrinks under the pointer."""
        short = self.tabs.currentIndex() == NEXT_TURNS and len(self._turns) <= _FEW_TURNS
        if self._room is None or not short:
            self.setMaximumHeight(self._room or self.window().maximumHeight())
        elif not self.underMouse():
            self.setMaximumHeight(self.minimumSizeHint().height())

    def _filter(self) -> None:
        color = _COLORS[self.color.currentIndex()]
        self._explorer.set_filter(Filter(self.player.currentText(), color))

    def _point_at(self, row: int) -> None:
        self._explorer.point_at(self._turns[row].turn if 0 <= row < len(self._turns) else ())

    def _play_by_key(self, index: QModelIndex) -> None:
        # A double click, which also comes here, has played the turn with its first click.
        if self.next_turns.hasFocus():
            self._play(index)

    def _play(self, index: QModelIndex) -> None:
        self._explorer.play(self._turns[index.row()])
