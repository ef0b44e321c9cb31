"""The best turns in the position shown."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidgetItem, QVBoxLayout, QWidget

from connect6_core import Line
from connect6_core.analysis import Advice
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.model import Session
from connect6_qt.study import phrases
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.hints import Hints
from connect6_qt.study.review import Review
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.widgets import ShortLabel, button, plain_label, plain_list, row_of

_TURNS_TOLD = 5


class BestTurns(QWidget):
    """Pointing at a turn shows on the board how play might go on, and a click plays it."""

    def __init__(
        self,
        session: Session,
        hints: Hints,
        review: Review,
        walkthrough: Walkthrough,
        explorer: Explorer,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._session, self._hints, self._walkthrough = session, hints, walkthrough
        self._explorer, self._review = explorer, review
        self._listed: tuple[Line, ...] = ()
        self._told: Advice | None = None
        self.headline = ShortLabel()
        self.headline.setProperty("heading", True)
        self.thought = plain_label(muted=True)
        self.thought.setToolTip(self.tr("How many turns ahead the search has looked"))
        self.live = QCheckBox(self.tr("Live"))
        self.live.setToolTip(self.tr("Analyse every position, for up to a minute each"))
        self.live.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.live.clicked.connect(hints.set_live)
        self.rows = plain_list(self.tr("Best turns"), 3)
        self.rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows.header().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.rows.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows.setMouseTracking(True)
        self.rows.entered.connect(lambda index: hints.point_at(index.row()))
        self.rows.currentItemChanged.connect(self._point_at_current)
        self.rows.clicked.connect(lambda index: self._play(index.row()))
        self.rows.activated.connect(self._play_current)
        self.rows.installEventFilter(self)
        self.ask = button(self.tr("Show the best turns"), hints.ask)
        self.show_win = button(self.tr("Show the win"), self._show_win)
        self.go_back = button(self.tr("Go back to where it went wrong"), review.go_to_last_chance)
        self._lower = lower = QWidget()
        self._row_height = self.fontMetrics().height() + 4
        column = QVBoxLayout(lower)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.rows)
        column.addLayout(row_of(self.ask, self.show_win, self.go_back, None))
        column.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        heading = row_of(self.headline, self.thought, self.live)
        heading.setStretch(0, 1)
        layout.addLayout(heading)
        layout.addWidget(lower)
        hints.changed.connect(self._refresh)
        explorer.changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide):
            self._hints.point_at(None)
        return False

    def _refresh(self) -> None:
        session, hints, advice = self._session, self._hints, self._hints.advice
        game = session.history.game
        self.setVisible(game.outcome is None)
        self.headline.set_text(self._headline(advice))
        self.live.setChecked(hints.live)
        self.rows.setToolTip(self.tr("Click a turn to play it") if session.can_place else "")
        lines = advice.lines if advice else ()
        win_in = (advice.win_in or lines[0].win_in or 0) if advice else 0
        self._list(hints.candidates)
        # The book's turns are in the list of openings.
        from_book = advice.from_book if advice else any(turn.book for turn in self._explorer.turns)
        self.rows.setVisible(bool(lines) and not from_book)
        self.thought.setText(self._depth(advice))
        self.ask.setVisible(advice is None and not hints.searching)
        self.ask.setEnabled(hints.possible)
        self.show_win.setVisible(bool(advice and advice.win_in) and win_in != 1)
        self.go_back.setVisible(win_in < 0 and len(game.turns) > 2)
        parts = self.rows, self.ask, self.show_win, self.go_back
        # While the first turns are looked for their room is kept, so that nothing below jumps.
        awaited = hints.searching and advice is None and not from_book
        self._lower.setMinimumHeight(
            self._lower.height() if awaited and self._lower.isVisible() else 0
        )
        self._lower.setVisible(
            self._lower.minimumHeight() > 0 or not all(p.isHidden() for p in parts)
        )
        if advice is not None and hints.marked and advice != self._told and not hints.searching:
            self._told = advice
            announce(self.rows, f"{self.headline.accessibleName()} {words.turn(lines[0].turn)}")

    def _headline(self, advice: Advice | None) -> str:
        session = self._session
        game = session.history.game
        if advice is not None:
            return phrases.outlook(advice, game.to_move, session.kind.person)
        return self.tr("Best turns")

    def _depth(self, advice: Advice | None) -> str:
        # The book, a proof and a stored review have no depth, and give 1 for it.
        depth = advice.depth if advice and advice.depth > 1 and advice.win_in is None else 0
        if self._hints.searching or self._review.busy:
            text = self.tr("Thinking… depth {depth}") if depth else self.tr("Thinking…")
        else:
            text = self.tr("Depth {depth}") if depth else ""
        return text.format(depth=depth)

    def _list(self, lines: tuple[Line, ...]) -> None:
        if lines == self._listed:
            return
        self._listed = lines
        self.rows.blockSignals(True)
        while self.rows.topLevelItemCount() > len(lines):
            self.rows.takeTopLevelItem(len(lines))
        for rank, line in enumerate(lines):
            row = self.rows.topLevelItem(rank) or QTreeWidgetItem(self.rows)
            row.setText(0, f"{rank + 1}.  {words.turn(line.turn)}  ")
            row.setText(1, f"{phrases.standing(line.score, line.win_in)}  ")
            onwards = " · ".join(map(words.turn, line.pv[1:_TURNS_TOLD]))
            row.setText(2, onwards)
            row.setForeground(2, self.palette().placeholderText())
        self.rows.blockSignals(False)
        self.rows.setFixedHeight(len(lines) * self._row_height + 4)

    def _point_at_current(self) -> None:
        if self.rows.hasFocus() and (row := self.rows.currentIndex().row()) >= 0:
            self._hints.point_at(row)

    def _play_current(self) -> None:
        # Enter. A double click, which also comes here, has played the turn with its first click.
        if self.rows.hasFocus():
            self._play(self.rows.currentIndex().row())

    def _play(self, rank: int) -> None:
        self.rows.clearSelection()
        if 0 <= rank < len(self._listed):
            self._session.play(self._listed[rank].turn)

    def _show_win(self) -> None:
        proved = (line for line in self._listed if line.win_in is not None)
        self._walkthrough.begin(self._session.node, next(proved, None))
