"""Learn from your mistakes: the player's own faults, one at a time, with the answer hidden."""

from __future__ import annotations

import enum
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Point
from connect6_core.analysis import Entry
from connect6_core.analysis.analyst import Attempt
from connect6_core.analysis.reasons import SHORT_WIN
from connect6_core.game import Turn, after
from connect6_qt.model import Display, Session, Stage
from connect6_qt.model.pacer import Pacer
from connect6_qt.model.worker import Job
from connect6_qt.study.analysis import Analysis
from connect6_qt.study.review import Review

PACE = 0.45
"""Seconds between the stones of a refutation."""


class Phase(enum.Enum):
    """Where the player is with the fault in hand."""

    REVIEWING = enum.auto()
    ASKING = enum.auto()
    JUDGING = enum.auto()
    REFUTED = enum.auto()
    FOUND = enum.auto()
    SHOWN = enum.auto()
    FINISHED = enum.auto()


class FaultyTurn(NamedTuple):
    """A turn to play anew, and the position before it."""

    game: Game
    entry: Entry


class Mistakes(QObject):
    """Any good turn is accepted, and a bad one is refuted. The record is left alone."""

    changed = Signal()

    def __init__(
        self, session: Session, display: Display, analysis: Analysis, review: Review
    ) -> None:
        super().__init__()
        self._session, self._display = session, display
        self._analysis, self._review = analysis, review
        self._phase = Phase.FINISHED
        self._faults: list[FaultyTurn] = []
        self._place = 0
        self._found: set[int] = set()
        self._game = Game()
        self._tried: Turn = ()
        self._verdict: Entry | None = None
        self._job: Job | None = None
        self._pacer = Pacer(PACE, self)
        self._pacer.stone_due.connect(self._put)
        review.changed.connect(self._follow_review)
        display.stage_changed.connect(self._stop)
        session.game_replaced.connect(self.leave)

    @property
    def possible(self) -> bool:
        """Whether there is a game to learn from, in which nobody is still playing."""
        return self._review.possible and not self._session.kind.under_way

    @property
    def phase(self) -> Phase:
        """Where the player is with `fault`."""
        return self._phase

    @property
    def fault(self) -> FaultyTurn | None:
        """The one in hand."""
        return self._faults[self._place] if self._place < len(self._faults) else None

    @property
    def number(self) -> int:
        """Its place among the faults, from 1."""
        return self._place + 1

    @property
    def count(self) -> int:
        """How many faults there are."""
        return len(self._faults)

    @property
    def found(self) -> int:
        """For how many of them the player has found a good turn."""
        return len(self._found)

    @property
    def game(self) -> Game:
        """The position to show."""
        return self._game.copy()

    @property
    def verdict(self) -> Entry | None:
        """The judgement of the turn that was tried."""
        return self._verdict

    @property
    def busy(self) -> bool:
        """Whether a try is being judged or answered."""
        return self._job is not None or self._pacer.busy

    @property
    def can_retry(self) -> bool:
        """Whether a try is on the board that has not been accepted."""
        return bool(self._tried) and self._phase is not Phase.FOUND

    def begin(self) -> None:
        """Reviews the game unless that is done, and sets the first of the player's faults."""
        self._review.start()
        if self._review.up_to_date:
            self._game, self._faults, self._place = self._session.game, [], 0
            self._display.show_stage(Stage.MISTAKES)
            self._enter(Phase.REVIEWING)
            self._follow_review()

    def try_again(self) -> None:
        """Sets just the turn that the review shows."""
        node, entry = self._session.node, self._review.current
        if entry is not None and node.parent is not None:
            fault = FaultyTurn(node.parent.game(), entry)
            self._display.show_stage(Stage.MISTAKES)
            self._set([fault])

    def place(self, point: Point) -> None:
        """Places a stone of a try, or lifts its first one. After a refutation, starts afresh."""
        fault = self.fault
        if self._phase is Phase.REFUTED or (self._phase is Phase.ASKING and point in self._tried):
            self.retry()
        elif self._phase is Phase.ASKING and fault and self._game[point] is None:
            self._tried += (point,)
            self._put(point)
            if self._game.outcome is not None or len(self._tried) == fault.game.stones_left:
                self._judge(fault)

    def retry(self) -> None:
        """Goes back to the position before the fault."""
        self._stop()
        self._tried, self._verdict = (), None
        if fault := self.fault:
            self._game = fault.game.copy()
        self._enter(Phase.ASKING if fault else Phase.FINISHED)

    def show_answer(self) -> None:
        """Gives this one up."""
        if self.fault is not None:
            self.retry()
            self._enter(Phase.SHOWN)

    def next(self) -> None:
        """Goes on to the next fault, or to the end."""
        if self.fault is not None:
            self._place += 1
            self.retry()

    def leave(self) -> None:
        """Goes back to the review."""
        if self._display.stage is Stage.MISTAKES:
            self._display.show_game()

    def _follow_review(self) -> None:
        review, shown = self._review, self._display.stage is Stage.MISTAKES
        if shown and self._phase is Phase.REVIEWING and not review.running:
            before = ((review.node_of(entry).parent, entry) for entry in review.own_faults)
            self._set([FaultyTurn(node.game(), entry) for node, entry in before if node])

    def _set(self, faults: list[FaultyTurn]) -> None:
        self._faults, self._place, self._found = faults, 0, set()
        self.retry()

    def _judge(self, fault: FaultyTurn) -> None:
        analyst, horizon = self._analysis.analyst, self._review.horizon
        game, turn = fault.game.copy(), self._tried
        self._job = self._analysis.start(
            lambda stop, _: analyst.attempt(game, turn, stop, horizon, fault.entry), self._judged
        )
        self._enter(Phase.JUDGING)

    def _judged(self, attempt: Attempt | None) -> None:
        self._job = None
        if attempt is None:
            self.retry()
            return
        self._verdict = attempt.entry
        if attempt.accepted:
            self._found.add(self._place)
            self._enter(Phase.FOUND)
            return
        # A short win is played to its six. Of anything else, the answer says enough.
        loses_in = -(attempt.entry.win_in or 0)
        turns = attempt.refutation[: 2 * loses_in - 1 if 0 < loses_in <= SHORT_WIN else 1]
        self._pacer.add(point for turn in turns for point in turn)
        self._enter(Phase.REFUTED)

    def _put(self, point: Point) -> None:
        if self._game.outcome is None:
            self._game = after(self._game, (point,))
        self.changed.emit()

    def _stop(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = None
        self._pacer.cancel()

    def _enter(self, phase: Phase) -> None:
        self._phase = phase
        self.changed.emit()
