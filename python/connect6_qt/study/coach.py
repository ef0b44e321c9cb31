"""The coach of a game, who looks at each of the player's turns before the computer answers."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Stop
from connect6_core.analysis import Analyst, Cause, Entry, Judgement
from connect6_core.game import Turn
from connect6_core.records import Node
from connect6_qt.model import Session
from connect6_qt.model.worker import Job
from connect6_qt.study.analysis import Analysis
from connect6_qt.study.review import Review

_BLUNDER = 0.7
"""A mistake that costs this much of the score, 35 points of winning chances, is a blunder."""


class Coach(QObject):
    """Holds the computer after a blunder, until the player takes it back or plays on.

    The threat marks and the question before a missed block follow `GameOptions.has_coach`.
    """

    changed = Signal()

    def __init__(self, session: Session, analysis: Analysis, review: Review) -> None:
        super().__init__()
        self._session, self._analysis, self._review = session, analysis, review
        self._passed: Node | None = None
        self._looking: tuple[Node, Job] | None = None
        self._blunder: Entry | None = None
        session.hold_while(lambda: self._turn_to_check() is not None)
        session.changed.connect(self._follow)

    @property
    def present(self) -> bool:
        """Whether the position shown is that of a game with the coach."""
        session = self._session
        return session.options.has_coach and session.kind.under_way and session.history.at_tip

    @property
    def blunder(self) -> Entry | None:
        """The turn just played, while the coach offers to take it back."""
        return self._blunder

    def take_back(self) -> None:
        """Lets the player try that turn again."""
        if self._blunder is not None:
            self._session.undo()

    def play_on(self) -> None:
        """Lets the turn stand, and the computer answer."""
        self._passed = self._session.node
        self._session.refresh()

    def _turn_to_check(self) -> Node | None:
        session, node = self._session, self._session.node
        played = node.color is session.kind.person and session.kind.computers_turn
        return node if self.present and played and node is not self._passed else None

    def _follow(self) -> None:
        node = self._turn_to_check()
        if self._looking is not None and self._looking[0] is not node:
            self._looking[1].cancel()
            self._looking = self._blunder = None
        if self._passed is not self._session.history.tip:
            self._passed = None
        if node is not None and node.parent is not None and self._looking is None:
            analyst, horizon = self._analysis.analyst, self._review.horizon
            check = partial(_blunder, analyst, node.parent.game(), node.stones, horizon)
            self._looking = node, self._analysis.start(lambda stop, _: check(stop), self._checked)
        self.changed.emit()

    def _checked(self, blunder: Entry | None) -> None:
        self._blunder = blunder
        if blunder is None:
            self.play_on()
        self.changed.emit()


def _blunder(
    analyst: Analyst, game: Game, turn: Turn, horizon: int | None, stop: Stop
) -> Entry | None:
    if analyst.was_advised(game, turn):
        return None
    attempt = analyst.attempt(game, turn, stop, horizon)
    entry = attempt.entry
    if attempt.accepted or entry.judgement is not Judgement.MISTAKE:
        return None if attempt.accepted else entry
    # Against a low level, finer points are left to the review.
    plain = horizon is None or entry.reason == Cause.WASTED_STONE
    costly = plain and entry.best_score - entry.score >= _BLUNDER
    return entry if costly or entry.reason == Cause.THREE_LEFT_OPEN else None
