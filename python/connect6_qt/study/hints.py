"""When to look for the best turns in the position shown, and what has come of it."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from connect6_core import Line
from connect6_core.analysis import Advice
from connect6_core.analysis.advice import LINES
from connect6_core.analysis.pitch import pitched_advice
from connect6_core.records import Node
from connect6_qt.model import Display, Session
from connect6_qt.model.worker import Job
from connect6_qt.study.analysis import Analysis
from connect6_qt.study.review import Review

HINT_SECONDS = 1.5
LIVE_SECONDS = 60.0
"""Live analysis rests after this long in one position, to spare the battery."""


class Hints(QObject):
    """The best turns of the study view. The Hint button has its own model, `HintSteps`.

    A list that was asked for lasts one turn, and is ranked again after its first stone. Live
    analysis follows every position. With no game under way, each position gets a short search.

    All of them wait while the computer thinks, while a review runs, and while nobody is watching.
    """

    changed = Signal()

    def __init__(
        self, session: Session, display: Display, analysis: Analysis, review: Review
    ) -> None:
        super().__init__()
        self._session, self._display = session, display
        self._analysis, self._review = analysis, review
        self._live = False
        self._advice: Advice | None = None
        self._asked_at: Node | None = None
        self._question: tuple[int, bool, bool] | None = None
        self._pointed: int | None = None
        self._job: Job | None = None
        # The review hears of every change in the session and the display, and passes it on.
        review.changed.connect(self._follow)

    @property
    def live(self) -> bool:
        """Whether every position is analysed at length."""
        return self._live

    @property
    def advice(self) -> Advice | None:
        """What is known of the position shown, as far as the player may see it."""
        if not self._may_advise():
            return None
        game, review = self._session.history.game, self._review
        advice = self._analysis.analyst.known(game) or self._advice
        # Live analysis is asked for by those who want all that is known.
        return advice and pitched_advice(advice, None if self._live else review.horizon)

    @property
    def searching(self) -> bool:
        """Whether the advice may still change."""
        return self._job is not None

    @property
    def possible(self) -> bool:
        """Whether the position shown can be analysed now."""
        session = self._session
        busy = session.thinking or session.paused or session.held
        return session.kind.allows_help and not (session.history.game.outcome or busy)

    @property
    def pointed(self) -> Line | None:
        """The line that the player points at in the list."""
        advice, rank = self.advice, self._pointed
        return (
            advice.lines[rank] if advice and rank is not None and rank < len(advice.lines) else None
        )

    @property
    def marked(self) -> Line | None:
        """The one line whose turn is on the board: that pointed at, or the best if asked for."""
        advice = self.advice
        return self.pointed or (advice.lines[0] if advice and self._asked() else None)

    @property
    def candidates(self) -> tuple[Line, ...]:
        """The best turns, up to three. One says all about a position that is decided."""
        lines = advice.lines[:LINES] if (advice := self.advice) else ()
        return lines[:1] if lines and lines[0].win_in else lines

    def ask(self) -> None:
        """Asks for the best turns in this position, and opens the study view."""
        if self.possible and self._session.stakes.allow_help():
            self._asked_at = self._session.history.turn_start
            self._display.set_studying(True)

    def set_live(self, live: bool) -> None:
        """Starts or ends live analysis."""
        self._live, self._asked_at = live and self._session.stakes.allow_help(), None
        if self._live:
            self._display.set_studying(True)
        self._follow()

    def point_at(self, rank: int | None) -> None:
        """Previews one of the lines, counted from 0, or none."""
        if rank != self._pointed:
            self._pointed = rank
            self.changed.emit()

    def _asked(self) -> bool:
        return self._live or self._asked_at is not None

    def _wanted(self) -> bool:
        allowed = self._asked() or not self._session.kind.under_way
        return allowed and self._display.studying and self.possible

    def _may_advise(self) -> bool:
        """Whether advice may be shown. It must not ask the analyst, which a thread may change."""
        reviewed = self._review.entries and self._review.number_shown is not None
        shown = self._advice or self._wanted() or reviewed
        return bool(shown) and self._session.history.game.outcome is None

    def _follow(self) -> None:
        session = self._session
        if self._asked_at is not self._session.history.turn_start or not self._display.studying:
            self._asked_at = None
        self._live = self._live and self._display.studying and not session.stakes.at_risk
        wanted = self._wanted() and not self._review.busy
        question = (session.history.game.key, self._live, self._asked()) if wanted else None
        if question != self._question:
            if self._job is not None:
                self._job.cancel()
            self._question, self._job, self._advice = question, None, None
            if wanted:
                self._start()
        if self._may_advise():
            session.stakes.note_help()
        self.changed.emit()

    def _start(self) -> None:
        session, analyst = self._session, self._analysis.analyst
        game, seconds = session.game, LIVE_SECONDS if self._live else HINT_SECONDS
        # Advice about a turn that has been played already must not excuse it in the review.
        hint = self._asked() and session.kind.under_way and session.history.at_tip
        reuse = not self._live
        self._job = self._analysis.start(
            lambda stop, report: analyst.advise(
                game, seconds, stop, report, hint=hint, reuse=reuse
            ),
            self._finish,
            self._receive,
        )

    def _receive(self, advice: Advice | None) -> None:
        self._advice = advice
        self.changed.emit()

    def _finish(self, advice: Advice | None) -> None:
        self._job = None
        self._receive(advice)
        self._review.catch_up()
