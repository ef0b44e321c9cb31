"""What the prover is asked."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from connect6_core import _native
from connect6_core.game import Game, Turn, all_stones
from connect6_core.point import Color, indices_of

if TYPE_CHECKING:
    from connect6_core._native import _Key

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

    def key(self) -> _Key:
        """Where the work starts: both sides' stones, and whether the winner is to move."""
        winner = stones_of(self.game, self.winner) + indices_of(self.turn)
        to_move = self.game.to_move is self.winner and not self.turn
        return winner, stones_of(self.game, self.winner.opponent), to_move


class Note(NamedTuple):
    """The state of the prover's work on one position."""

    difficulty: float
    """A guess at the natural logarithm of the nodes that its proof will take."""
    nodes: int
    unanswered: int
    """How many defences have no answer yet."""
    turns: list[list[int]]
    """The attacks that are worth trying, or the defences that resist, in the order of work."""


def note_of(prover: _native.Prover, key: _Key) -> Note | None:
    """What `prover` has noted of a position, if anything."""
    if (note := prover.note(key)) is None:
        return None
    difficulty, nodes, _, _, unanswered, turns = note
    return Note(difficulty, nodes, unanswered, [turn for turn, _ in turns])


def easiest(prover: _native.Prover, goals: Sequence[Goal]) -> Goal:
    """The goal that looks the easiest to prove; the first, if none has been worked at."""

    def difficulty(goal: Goal) -> float:
        note = note_of(prover, goal.key())
        return math.inf if note is None else note.difficulty

    return min(goals, key=difficulty)


def stones_of(game: Game, color: Color) -> list[int]:
    """The indices of one side's stones, sorted."""
    return sorted(point.index for point in all_stones(game) if game[point] is color)


def prove(
    prover: _native.Prover,
    goals: Sequence[Goal],
    time: float | None = None,
    nodes: int | None = None,
    stop: _native.Stop | None = None,
    on_tick: Callable[[int], object] | None = None,
) -> tuple[tuple[Goal, _native.Found] | None, int]:
    """The first goal to be proved, with its proof, which is not yet checked; and the nodes."""
    plain = [
        (goal.game._rules, int(goal.winner is Color.WHITE), goal.turns, indices_of(goal.turn))
        for goal in goals
    ]
    found, spent = prover.prove(plain, time, nodes, stop, on_tick)
    return found and (goals[found[0]], found[1]), spent
