"""The solver: it proves forced wins."""

from __future__ import annotations

import enum
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from .checks import seconds, thread_count, whole
from .engine import Stop, flag_of, rules_of
from .game import Game, Turn
from .point import PointLike, Stones, points_at

Kind = Literal["double", "single", "quiet"]
KINDS: tuple[Kind, ...] = ("double", "single", "quiet")
USUAL_SECONDS = 10.0
_ANY_LENGTH = 1000


class Verdict(enum.Enum):
    """What the solver found. `str()` gives "win", "none" or "unknown"."""

    WIN = "win"
    """The side to move wins against every defence."""
    NONE = "none"
    """It has no win of the kind asked for."""
    UNKNOWN = "unknown"
    """A limit was reached first."""

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class Proof:
    """The solver's answer about one position."""

    verdict: Verdict
    win_in: int | None
    """For a win, the winner's turns at most, the one that makes six included."""
    line: tuple[Turn, ...]
    """For a win, both sides' turns against a stubborn defence. A very wide proof's may stop
    before the six; `reply` goes on from anywhere."""
    nodes: int
    _game: Game = field(repr=False, compare=False)
    _kind: Kind = field(repr=False, compare=False)

    @property
    def turn(self) -> Turn | None:
        """For a win, its first turn."""
        return self.line[0] if self.line else None

    def reply(self, *defence: PointLike | Stones, stop: Stop | None = None) -> Proof:
        """The rest of the proof, after `turn` and any legal `defence`: a win that is shorter.

        That part is worked out again, so it can take as long as it did within `solve`. Only
        `stop` can make its verdict "unknown".
        """
        if self.turn is None or self.win_in is None:
            raise ValueError(f"the verdict is '{self.verdict}': there is no win to defend against")
        game = self._game.copy()
        game.play(*self.turn)
        game.play(*defence)
        kind: Kind = "double" if self._kind == "double" else "single"
        return _solve(game, kind, self.win_in - 1, None, None, 1, stop)


def solve(
    game: Game,
    *,
    time: float | None = None,
    nodes: int | None = None,
    threads: int | None = None,
    stop: Stop | None = None,
    kind: Kind | None = None,
) -> Proof:
    """Look for a forced win for the side to move, preferring a short one.

    Each `kind` includes those before it. In a "double" win, every turn before the six forces both
    of the defender's stones, and in a "single" win at least one. In a "quiet" win, the default,
    the first turn may force nothing.

    It ends at `time` in seconds, at `nodes` or at `stop`; with none of them, after 10 s.
    `threads` is by default the machine's cores. Raises ValueError for a finished game.
    """
    if kind is not None and kind not in KINDS:
        raise ValueError(f"kind must be 'double', 'single' or 'quiet', not {kind!r}")
    if time is None and nodes is None and stop is None:
        time = USUAL_SECONDS
    return _solve(
        game,
        kind or "quiet",
        _ANY_LENGTH,
        None if time is None else seconds("time", time),
        None if nodes is None else whole("nodes", nodes, 1),
        thread_count(threads),
        stop,
    )


def _solve(
    game: Game,
    kind: Kind,
    turns: int,
    time: float | None,
    nodes: int | None,
    threads: int,
    stop: Stop | None,
) -> Proof:
    rules = rules_of(game).copy()
    verdict, win_in, line, spent = _native.solve(
        rules, KINDS.index(kind), turns, time, nodes, threads, flag_of(stop)
    )
    return Proof(
        Verdict(verdict), win_in, tuple(map(points_at, line)), spent, Game._around(rules), kind
    )
