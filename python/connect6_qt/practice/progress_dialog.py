"""Your progress: rating and accuracy over time, the commonest faults, and the results."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QStackedWidget,
    QTabBar,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_core.rating import LEVEL_RATINGS
from connect6_qt import words
from connect6_qt.practice.habit_card import HabitCard
from connect6_qt.practice.reviewed_games import Habit, ReviewedGames
from connect6_qt.practice.trend import Trend
from connect6_qt.storage.results import DRAWN, LOST, WON, WON_WITH_HELP, Results
from connect6_qt.widgets import heading, plain_label

_HABITS = 3
_RATING_ROOM = 220
"""Rating points above and below the curve: enough for a level to show on the graph."""
_ACCURACY_ROOM = 13


class ProgressDialog(QDialog):
    """Fills in as games are reviewed. It has closed by the time that it signals a choice."""

    level_chosen = Signal(int)
    example_chosen = Signal(str, int)
    """A game's id, and the number of a turn in it."""
    drill_chosen = Signal(object)
    """A list of Faults of one kind, the latest first."""

    def __init__(self, results: Results, games: ReviewedGames, level: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Your progress"))
        self._games = games
        self._habits: list[Habit] = []
        self.cards: list[HabitCard] = []
        self.tabs, pages = QTabBar(expanding=False, drawBase=False), QStackedWidget()
        self.tabs.setAccessibleName(self.windowTitle())
        for title, page in (
            (self.tr("Commonest faults"), self._build_habits()),
            (self.tr("Results by level"), self._build_results(results, level)),
        ):
            self.tabs.addTab(title)
            pages.addWidget(page)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        buttons, suggestion = (
            QDialogButtonBox(QDialogButtonBox.StandardButton.Close),
            results.suggestion(),
        )
        text = self.tr("Play level {number}, your best match").format(number=suggestion)
        buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._closing(lambda: self.level_chosen.emit(suggestion)))
        buttons.rejected.connect(self.reject)
        self.state = plain_label(wrap=True, muted=True)
        foot = QHBoxLayout()
        foot.addWidget(self.state, 1)
        foot.addWidget(buttons)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 14, 18, 14)
        layout.setSpacing(8)
        layout.addLayout(self._build_trends(results), 1)
        layout.addWidget(self.tabs)
        layout.addWidget(pages)
        layout.addLayout(foot)
        self.resize(900, 600)
        games.changed.connect(self._refresh)
        games.refresh()
        self._refresh()

    def _build_trends(self, results: Results) -> QGridLayout:
        ratings = results.ratings()
        text = self.tr("Your rating: {rating}") if ratings[1:] else self.tr("No rating yet")
        self.rating = heading(text.format(rating=ratings[-1]), larger=3)
        name = self.tr("Level {number}")
        self.rating_trend = Trend(
            self.tr("Graph of your rating"),
            self.tr("Finish a game against a level without help to get one."),
            {rating: name.format(number=level) for level, rating in LEVEL_RATINGS.items()},
            _RATING_ROOM,
        )
        self.rating_trend.show_values(ratings if ratings[1:] else ())
        self.accuracy = heading(larger=3)
        self.accuracy_trend = Trend(
            self.tr("Graph of your accuracy"),
            self.tr("Accuracy says how close your turns come to the best ones."),
            {share: f"{share}%" for share in range(0, 101, 25)},
            _ACCURACY_ROOM,
        )
        grid = QGridLayout()
        grid.setRowStretch(1, 1)
        for column, (title, trend) in enumerate(
            ((self.rating, self.rating_trend), (self.accuracy, self.accuracy_trend))
        ):
            grid.addWidget(title, 0, column)
            grid.addWidget(trend, 1, column)
            grid.setColumnStretch(column, 1)
        return grid

    def _build_habits(self) -> QWidget:
        page = QWidget()
        self._no_habits = plain_label(wrap=True, muted=True)
        self._no_habits.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._row = QHBoxLayout(page)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self._no_habits)
        return page

    def _build_results(self, results: Results, level: int) -> QWidget:
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAccessibleName(self.tr("Results by level"))
        columns = {
            WON: self.tr("Won"),
            WON_WITH_HELP: self.tr("Won with help"),
            DRAWN: self.tr("Drawn"),
            LOST: self.tr("Lost"),
        }
        table.setHeaderLabels([self.tr("Opponent"), self.tr("Rating"), *columns.values()])
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for column in range(1, table.columnCount()):
            table.headerItem().setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
        for number, tally in results.tally().items():
            counts = (str(tally[result] or "·") for result in columns)
            item = QTreeWidgetItem(
                table, [words.level(number), str(LEVEL_RATINGS[number]), *counts]
            )
            for column in range(1, table.columnCount()):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
            if number == level:
                table.setCurrentItem(item)
        table.setMinimumSize(480, table.sizeHintForRow(0) * (table.topLevelItemCount() + 2))
        note = self.tr(
            "Only games without help count for your rating. Help means Undo, a hint, hurrying the "
            "computer, or a change of options in mid-game. A game that is already lost when you "
            "take help still counts as lost."
        )
        page = QWidget()
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(table, 2)
        row.addWidget(plain_label(note, wrap=True, muted=True), 1, Qt.AlignmentFlag.AlignTop)
        return page

    def _closing(self, then: Callable[[], object]) -> Callable[[], None]:
        def close() -> None:
            self.accept()
            then()

        return close

    def _refresh(self) -> None:
        games, totals = self._games, self._games.totals()
        known = totals.accuracy is not None
        text = self.tr("Your accuracy: {share}%") if known else self.tr("No accuracy yet")
        self.accuracy.setText(text.format(share=totals.accuracy))
        shares = (game.accuracy for game in games.games)
        self.accuracy_trend.show_values([share for share in shares if share is not None])
        if not games.waiting:
            text = self.tr("Games reviewed: {done}.")
        elif games.playing:
            text = self.tr("Games reviewed: {done}. Waiting until your game is over: {left}.")
        else:
            text = self.tr("Games reviewed: {done}. Reviewing {left} more…")
        self.state.setText(text.format(done=totals.games, left=len(games.waiting)))
        none = self.tr("Finish a few games, and this shows what goes wrong most often.")
        self._no_habits.setText(self.tr("No faults found so far.") if totals.games else none)
        if (habits := games.habits(_HABITS)) != self._habits:
            self._list(habits)

    def _list(self, habits: list[Habit]) -> None:
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self._habits, self.cards = habits, []
        self._no_habits.setVisible(not habits)
        for habit in habits:
            (game, example), faults = habit.cases[0], [fault for _, fault in habit.cases]
            show = partial(self.example_chosen.emit, game.id, example.entry.number)
            drill = partial(self.drill_chosen.emit, faults)
            self.cards.append(HabitCard(habit, self._closing(show), self._closing(drill)))
            self._row.addWidget(self.cards[-1], 1)
