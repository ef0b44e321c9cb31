"""A hint in three steps: what matters now, then where, then the turn."""

from __future__ import annotations

import enum

from PySide6.QtCore import QObject, Signal

from connect6_core.analysis import Advice
from connect6_core.analysis.hints import Hint, Topic, hint_for
from connect6_core.game import Turn
from connect6_core.records import Node
from connect6_qt.model import Session
from connect6_qt.model.worker import Job
from connect6_qt.study import hints
from connect6_qt.study.analysis import Analysis
from connect6_qt.study.hints import Hints
from connect6_qt.study.review import Review

_PLAIN_TO_SEE = (Topic.MAKE_SIX, Topic.BLOCK_SIX, Topic.TOO_MANY_THREATS)
"""No search changes these, so the first two steps need not wait for one."""


class HintStep(enum.IntEnum):
    """How much of a hint the player has asked for."""

    NONE = 0
    WHAT = 1
    WHERE = 2
    TURN = 3


class HintSteps(QObject):
    """A hint lasts for one turn, and follows that turn's first stone."""

    changed = Signal()

    def __init__(self, session: Session, analysis: Analysis, review: Review, best: Hints) -> None:
        super().__init__()
        self._session, self._analysis, self._review, self._best = session, analysis, review, best
        self._step = HintStep.NONE
        self._hint: Hint | None = None
        self._job: Job | None = None
        self._turn_start: Node | None = None
        self._key: int | None = None
        session.game_replaced.connect(self.dismiss)
        session.changed.connect(self._follow)

    @property
    def possible(self) -> bool:
        """Whether a hint can be given now."""
        return self._best.possible

    @property
    def step(self) -> HintStep:
        """The step that was asked for."""
        return self._step

    @property
    def hint(self) -> Hint | None:
        """The hint, once enough is known to show `step`."""
        hint = self._hint
        early = hint is not None and hint.topic in _PLAIN_TO_SEE and self._step < HintStep.TURN
        return hint if early or self._job is None else None

    @property
    def turn(self) -> Turn:
        """The stones of the last step that are still to be placed."""
        hint, game = self.hint, self._session.history.game
        shown = hint.turn if hint and self._step is HintStep.TURN else ()
        return tuple(point for point in shown if game[point] is None)

    def advance(self) -> None:
        """Shows the next step."""
        if self._step is HintStep.TURN or not self.possible:
            return
        if self._step is HintStep.NONE:
            if not (self._session.stakes.allow_help() and self.possible):
                return
            self._turn_start = self._session.history.turn_start
            self._search()
        self._step = HintStep(self._step + 1)
        self._tell()

    def play(self) -> None:
        """Plays the turn shown."""
        self._session.play(self.turn)

    def dismiss(self) -> None:
        """Puts the hint away."""
        self._cancel()
        self._step = HintStep.NONE
        self.changed.emit()

    def _follow(self) -> None:
        node, key = self._session.node, self._session.history.game.key
        if self._step is HintStep.NONE:
            return
        if self._turn_start is not self._session.history.turn_start or not self.possible:
            self.dismiss()
        elif key != self._key:
            hint = self.hint
            if node.half_played and hint and self.turn and node.stones[0] in hint.turn:
                self._key = key
            else:
                self._search()
            self.changed.emit()

    def _cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = self._hint = None

    def _search(self) -> None:
        self._cancel()
        # Live analysis would keep the analyst for a minute.
        self._best.set_live(False)
        game, analyst = self._session.game, self._analysis.analyst
        self._key = game.key
        self._job = self._analysis.start(
            lambda stop, report: analyst.advise(
                game, hints.HINT_SECONDS, stop, report, hint=False, reuse=True
            ),
            self._finish,
            self._receive,
        )

    def _receive(self, advice: Advice) -> None:
        self._hint = hint_for(self._session.game, advice, self._review.horizon)
        self._tell()

    def _finish(self, advice: Advice | None) -> None:
        self._job = None
        if advice is None:
            self.dismiss()
        else:
            self._receive(advice)

    def _tell(self) -> None:
        session, analyst = self._session, self._analysis.analyst
        # Advice about a turn that has been played already must not excuse it in the review.
        if (turn := self.turn) and session.kind.under_way and session.history.at_tip:
            game = session.game
            self._analysis.start(lambda *_: analyst.note_hint(game, turn), lambda _: None)
        self.changed.emit()
