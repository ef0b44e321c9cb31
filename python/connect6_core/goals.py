"""What the prover is asked, and within which limits."""

from __future__ import annotations

import math
import time as clock
from collections.abc import Callable, Sequence
from typing import NamedTuple

from connect6_core import _native
from connect6_core.game import Game, Turn
from connect6_core.point import Color, indices_of

ANY_LENGTH = 1000
MEMORY_MB = 640
"""For the prover's table, threads, lemmas and notes. What fits in it also fits in a proof file."""


class Goal(NamedTuple):
    """The claim that `winner` wins `game`, whichever side is to move."""

    game: Game
    winner: Color
    turn: Turn = ()
    """The turn that the winner must start with, if any."""
    turns: int = ANY_LENGTH

    def native(self) -> _native.Goal:
        """The same for the prover."""
        side = int(self.winner is Color.WHITE)
        return _native.Goal(self.game._rules, side, indices_of(self.turn), self.turns)

    def key(self) -> _native.Key:
        """The position that the work starts from."""
        return self.native().key()


class Limits(NamedTuple):
    """When one piece of work ends."""

    time: float | None = None
    nodes: int | None = None
    stop: _native.Stop | None = None


class Budget:
    """Limits that several pieces of work share. Its clock starts when it is made."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._started = limits, clock.monotonic()
        self.spent = 0
        """The nodes so far."""

    def left(self, share: float = 1.0, most_nodes: int | None = None) -> Limits:
        """A `share` of what is left."""
        time, nodes, stop = self._limits
        if time is not None:
            time = share * max(0.0, self._started + time - clock.monotonic())
        if nodes is not None:
            nodes = max(0, nodes - self.spent)
            nodes = nodes if share == 1 else math.ceil(share * nodes)
        fewest = min((limit for limit in (nodes, most_nodes) if limit is not None), default=None)
        return Limits(time, fewest, stop)

    def charge(self, finding: _native.Finding) -> _native.Proof | None:
        """Counts the nodes of a finding, and gives its proof."""
        self.spent += finding.nodes
        return finding.proof


def easiest(prover: _native.Prover, goals: Sequence[Goal]) -> Goal:
    """The goal that looks the easiest to prove; the first, if none has been worked at."""

    def difficulty(goal: Goal) -> float:
        note = prover.note(goal.key())
        return math.inf if note is None else note.difficulty

    return min(goals, key=difficulty)


def prove(
    prover: _native.Prover,
    goals: Sequence[Goal],
    limits: Limits,
    on_tick: Callable[[int], object] | None = None,
) -> _native.Finding:
    """Works until one of the goals is proved. The verifier has accepted a proof that it gives."""
    return prover.prove([goal.native() for goal in goals], limits, on_tick)
