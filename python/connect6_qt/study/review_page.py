"""The side panel's page of the review, and its marks on the board."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QGraphicsItem,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color, Line
from connect6_core.analysis import Certainty, Entry, Judgement
from connect6_core.analysis.memory import loses
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardView
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Session
from connect6_qt.study import marks, phrases
from connect6_qt.study.graph import Graph
from connect6_qt.study.parts import Page, sign_icon, table
from connect6_qt.study.reviewer import Reviewer
from connect6_qt.widgets import heading, plain_label

_NUMBER = Qt.ItemDataRole.UserRole


class ReviewPage(Page):
    """Shows a Reviewer: its progress, then the graph, the turning points and the turn shown."""

    explain = Signal(object, object)
    """A Game, and a proved Line of it or None."""

    def __init__(self, session: Session, reviewer: Reviewer, board: BoardView) -> None:
        super().__init__()
        self._session, self._reviewer, self._board = session, reviewer, board
        self._listed: tuple[Entry, ...] = ()
        self._waiting, self._done = QWidget(), QWidget()
        self._build_waiting(QVBoxLayout(self._waiting))
        self._build_done(QVBoxLayout(self._done))
        self.column.addWidget(self._waiting)
        self.column.addWidget(self._done)
        reviewer.changed.connect(self._refresh)
        session.changed.connect(self._refresh)
        self.watched.connect(self._refresh)

    def _build_waiting(self, column: QVBoxLayout) -> None:
        self.note = plain_label(wrap=True)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(10)
        self.bar.setAccessibleName(self.tr("Progress of the review"))
        self.cancel = QPushButton(self.tr("Cancel"))
        self.cancel.clicked.connect(lambda: self._act(self._reviewer.clear))
        self.begin = QPushButton(self.tr("Review this game"))
        self.begin.clicked.connect(lambda: self._act(self._reviewer.start))
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addWidget(self.note)
        column.addWidget(self.bar)
        for button in (self.cancel, self.begin):
            column.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch()

    def _build_done(self, column: QVBoxLayout) -> None:
        self.graph = Graph()
        self.graph.turn_chosen.connect(self._reviewer.show)
        self.summary = plain_label(muted=True)
        self.every = QCheckBox(self.tr("Every turn"))
        self.every.toggled.connect(self._list)
        self.rows = table(self.tr("Judged turns"), 4)
        self.rows.currentItemChanged.connect(self._choose)
        self.title = heading()
        self.detail = plain_label(wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.detail.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        self.ticks = plain_label(muted=True)
        self.again = QPushButton(self.tr("Try again from here"))
        self.again.setToolTip(
            self.tr("Play this turn anew against the computer. The game is kept.")
        )
        self.again.clicked.connect(lambda: self._act(self._try_again))
        self.why = QPushButton(self.tr("Explain the win"))
        self.why.clicked.connect(self._explain)
        self.renew = QPushButton(self.tr("Review this line instead"))
        self.renew.clicked.connect(lambda: self._act(self._reviewer.start))

        above, buttons = QHBoxLayout(), QHBoxLayout()
        above.addWidget(self.summary, 1)
        above.addWidget(self.every)
        for button in (self.again, self.why, self.renew):
            buttons.addWidget(button)
        column.setContentsMargins(0, 0, 0, 0)
        legend = self.tr("Winning chances: dark for Black, light for White")
        column.addWidget(plain_label(legend, wrap=True, muted=True))
        column.addWidget(self.graph)
        column.addLayout(above)
        column.addWidget(self.rows, 1)
        column.addWidget(self.title)
        column.addWidget(self.detail)
        column.addWidget(self.ticks)
        column.addLayout(buttons)

    def _refresh(self) -> None:
        reviewer = self._reviewer
        if reviewer.entries is not self._listed:
            self._listed = reviewer.entries
            self._begin_showing()
        if not self.in_view or not reviewer.entries:
            self._board.set_overlay("review")
        if not self.in_view:
            return
        self._waiting.setVisible(not reviewer.entries)
        self._done.setVisible(bool(reviewer.entries))
        if reviewer.entries:
            self._show_entry(reviewer.current)
            return
        idle = self.tr("A review finds the missed wins and the mistakes of both sides.")
        self.note.setText(self.tr("Reviewing the game…") if reviewer.running else idle)
        self.bar.setValue(round(100 * reviewer.progress))
        self.bar.setVisible(reviewer.running)
        self.cancel.setVisible(reviewer.running)
        self.begin.setVisible(not reviewer.running)
        self.begin.setEnabled(reviewer.possible)

    def _begin_showing(self) -> None:
        """Lists a new review and, if no game is waiting for a turn, goes to its turning point."""
        faults = list(filter(self._reviewer.is_blamed, self._listed))
        self.graph.set_entries(self._listed, faults)
        count = self.tr("Turning points: {count}").format(count=len(faults))
        self.summary.setText(count if faults else self.tr("No mistakes found"))
        self.every.setChecked(not faults)
        self._list()
        if self._listed:
            announce(self.summary, self.tr("The review is ready.") + " " + self.summary.text())
        if faults and self.in_view and not self._session.in_progress:
            self._reviewer.show(next((e for e in faults if e.last_chance), faults[0]).number)

    def _list(self) -> None:
        stones = {color: stone_icon(color) for color in Color}
        signs = {kind: sign_icon(kind) for kind in marks.FAULT}
        self.rows.blockSignals(True)
        self.rows.clear()
        for entry in self._listed:
            blamed = self._reviewer.is_blamed(entry)
            if blamed or self.every.isChecked():
                texts = [str(entry.number), words.turn(entry.turn) + " ", self._name(entry)]
                row = QTreeWidgetItem(self.rows, texts)
                row.setData(0, _NUMBER, entry.number)
                row.setData(0, Qt.ItemDataRole.AccessibleTextRole, self._title(entry))
                row.setTextAlignment(0, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
                row.setIcon(1, stones[entry.color])
                if blamed:
                    row.setIcon(2, signs[entry.judgement])
                if blamed and entry.last_chance:
                    row.setText(3, self.tr("last chance"))
        self.rows.blockSignals(False)
        self._select(self._reviewer.current)

    def _name(self, entry: Entry) -> str:
        hinted = self._reviewer.followed_hint(entry)
        return self.tr("As hinted") if hinted else phrases.judgement(entry.judgement)

    def _title(self, entry: Entry) -> str:
        return self.tr("Turn {number}, {color} {points}: {judgement}").format(
            number=entry.number,
            color=words.color(entry.color),
            points=words.turn(entry.turn),
            judgement=self._name(entry),
        )

    def _select(self, entry: Entry | None) -> None:
        rows = (self.rows.topLevelItem(i) for i in range(self.rows.topLevelItemCount()))
        found = (row for row in rows if row and entry and row.data(0, _NUMBER) == entry.number)
        self.rows.blockSignals(True)
        if row := next(found, None):
            self.rows.setCurrentItem(row)
        else:
            self.rows.selectionModel().clear()
        self.rows.blockSignals(False)

    def _choose(self, row: QTreeWidgetItem | None) -> None:
        if row is not None:
            self._reviewer.show(row.data(0, _NUMBER))

    def _show_entry(self, entry: Entry | None) -> None:
        trying = self._reviewer.trying
        self.graph.set_current(entry.number if entry else 0)
        self._select(entry)
        self._board.set_overlay("review", self._marks(entry) if entry else [])
        self.renew.setVisible(entry is None and not self._reviewer.up_to_date)
        faulty = entry is not None and entry.judgement.is_fault
        self.ticks.setText(self.tr("Ticks on the board mark the better turn.") if faulty else "")
        self.again.setVisible(entry is not None)
        self.why.setVisible(entry is not None)
        self.why.setEnabled(entry is not None and self._proved_line(entry) is not None)
        if entry is None:
            self.title.setText(self.tr("Your turn: look for something better") if trying else "")
            self.detail.setText(
                self.tr("Choose a turn in the graph or the list to see its review.")
            )
        elif self._title(entry) != self.title.text():
            self.title.setText(self._title(entry))
            self.detail.setText(phrases.explanation(entry, self._reviewer.followed_hint(entry)))
            announce(self.detail, f"{self.title.text()}. {self.detail.text()}")

    def _marks(self, entry: Entry) -> list[QGraphicsItem]:
        if not entry.judgement.is_fault:
            return []
        kind = Certainty.ESTIMATED if entry.best_win_in is None else Certainty.PROVED
        items = marks.pair_marks([(entry.best, kind)], label="✓")
        if self._reviewer.is_blamed(entry):
            items += (marks.Mark(p, entry.judgement) for p in entry.turn if p not in entry.best)
        return items

    def _proved_line(self, entry: Entry) -> Line | None:
        if entry.judgement is Judgement.MISSED_WIN:
            return Line(entry.best, entry.best_score, entry.best_win_in, entry.best_pv)
        if entry.win_in in (None, 1):
            return None
        return Line(entry.turn, entry.score, entry.win_in, entry.pv)

    def _explain(self) -> None:
        if entry := self._reviewer.current:
            game, line = self._reviewer.before(entry), self._proved_line(entry)
            if line is not None and loses(line):
                # Only this turn is proved to lose, so the walk starts after it.
                game.play(*line.turn)
                rest = line.pv[1:]
                line = Line(rest[0], 1.0, abs(line.win_in or 0), rest) if rest else None
            self.explain.emit(game, line)

    def _try_again(self) -> None:
        if entry := self._reviewer.current:
            self._reviewer.try_again(entry)

    def _act(self, action: Callable[[], None]) -> None:
        """Runs the action of a button that it will hide, having taken the focus from there."""
        self._board.setFocus()
        action()
