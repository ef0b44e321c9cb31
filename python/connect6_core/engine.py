"""The engine: it finds the best turn."""

from __future__ import annotations

import os
import time as timer
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from connect6_core import _native, networks
from connect6_core.checks import callback, seconds, thread_count, whole
from connect6_core.game import Game, Turn, unordered
from connect6_core.opening.player import BookPlayer, Choice, LevelBook
from connect6_core.point import (
    SIZE,
    Stones,
    brief_worth,
    line_names,
    names,
    points_at,
    turn_indices,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

FULL_STRENGTH = 10
USUAL_SECONDS = 3.0
# Positions evaluated in one native call, which Ctrl-C cannot interrupt.
_BATCH = 1024


class Stop:
    """Ends a search or a solve early, from any thread. Once set, it stays set."""

    __slots__ = ("_flag",)

    def __init__(self) -> None:
        self._flag = _native.Stop()

    def set(self) -> None:
        """Make the search return its best turn so far."""
        self._flag.set()

    def is_set(self) -> bool:
        """Whether `set` has been called."""
        return self._flag.is_set()


@dataclass(frozen=True, slots=True)
class Line:
    """One turn that could be played, and what follows from it."""

    turn: Turn
    score: float
    """The expected result for the side that plays it, from -1 to 1."""
    win_in: int | None
    """N if this turn is proved to win in N, -N if it is proved to lose in N, else None."""
    pv: tuple[Turn, ...]
    """The turn, then the expected turns of both sides."""

    def __repr__(self) -> str:
        return f"<Line {line_names(self.pv)}: {brief_worth(self.score, self.win_in)}>"


@dataclass(frozen=True, slots=True)
class SearchResult:
    """What a search found. `game.play(*result.turn)` always works."""

    turn: Turn
    score: float
    """The expected result for the side to move, from -1 to 1."""
    win_in: int | None
    """N if the side to move is proved to win in N, -N if its opponent is, else None."""
    pv: tuple[Turn, ...]
    """The best turn, then the expected turns of both sides."""
    depth: int
    """Turns searched ahead; forcing lines go further."""
    nodes: int
    time: float
    """Seconds taken."""
    lines: tuple[Line, ...]
    """The best turns, best first."""

    def __repr__(self) -> str:
        lines = [f"{names(self.turn)} {brief_worth(self.score, self.win_in)}"]
        lines += (f"{names(at.turn)} {brief_worth(at.score, at.win_in)}" for at in self.lines[1:5])
        more = ", …" * (len(self.lines) > len(lines))
        return f"<SearchResult {', '.join(lines)}{more}; depth {self.depth}, {self.nodes:,} nodes>"


class Engine:
    """A Connect6 player and analyst, with a hash table of `hash_mb` that lasts between searches.

    `threads` is by default the machine's cores. `level` runs from 1 to 10; below 10 the engine
    uses one thread and a small effort of its own, which limits can only shorten. Games differ
    unless there is a `seed`. `network` is the path of a file written by `connect6 train`.
    With `book`, level 10 plays from the opening book, and carries through the wins that it holds;
    levels 6 to 9 take their first turns from it.
    The book is for 19×19 alone.
    """

    __slots__ = ("_book", "_engine", "_network", "_settings")

    def __init__(
        self,
        threads: int | None = None,
        hash_mb: int = 64,
        *,
        level: int = FULL_STRENGTH,
        seed: int | None = None,
        network: str | os.PathLike[str] | None = None,
        book: bool = False,
    ) -> None:
        threads = thread_count(threads)
        hash_mb = whole("hash_mb", hash_mb, 1)
        level = whole("level", level, 1, FULL_STRENGTH)
        if seed is not None:
            seed = whole("seed", seed, -(2**63), 2**64 - 1) % 2**64
        if not isinstance(book, bool):
            raise TypeError(f"book must be True or False, not {book!r}")
        # From these a match makes an engine like this one for each of its games.
        self._settings: dict[str, Any] = {
            "threads": threads if level == FULL_STRENGTH else 1,
            "hash": hash_mb,
            "level": level,
            "seed": seed,
            "network": None if network is None else str(Path(network).absolute()),
            "book": book,
        }
        self._network = networks.load(network)
        self._book = self._open_book()
        self._engine = _native.Engine(threads, hash_mb, level, seed or 0, self._network)

    def clear(self) -> None:
        """Forget all earlier searches, as if the engine were new."""
        self._engine.clear()
        self._book = self._open_book()

    def _open_book(self) -> BookPlayer | LevelBook | None:
        threads, level, seed = (self._settings[name] for name in ("threads", "level", "seed"))
        if not self._settings["book"]:
            return None
        if level == FULL_STRENGTH:
            return BookPlayer(threads, seed, self._network)
        return LevelBook(level, seed)

    def search(
        self,
        game: Game,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        clock: float | tuple[float, float] | None = None,
        lines: int = 1,
        among: Iterable[Stones] | None = None,
        stop: Stop | None = None,
        on_progress: Callable[[SearchResult], object] | None = None,
    ) -> SearchResult:
        """Find the best turn for the side to move, or in mid-turn its best second stone.

        The search ends at the first limit: `time` in seconds, `depth` in turns, `nodes`, a share
        of `clock` (seconds left, or seconds left and increment), or `stop`. With none it takes the
        level's usual effort, which is 3 s at level 10. A proof ends it early, and so does a
        forced turn when there is a `time` or a `clock`.

        `lines` asks for that many of the best turns. `among` gives the only turns to consider;
        the result, `win_in` included, then speaks of those alone. `on_progress` gets results as
        they deepen, on the caller's thread.

        With one thread, a seed and a limit of nodes or depth, a new or cleared engine repeats
        exactly. Raises ValueError for a finished game, and RuntimeError if already searching.
        """
        if all(limit is None for limit in (time, depth, nodes, clock, stop)):
            time = USUAL_SECONDS
        if isinstance(among, str):
            raise TypeError(f"among must be a list of turns, such as [{among!r}]")
        rules = rules_of(game)
        turns = [] if among is None else [turn_indices(turn, game.size) for turn in among]
        if among is not None and not turns:
            raise ValueError("among must hold at least one turn")
        callback("on_progress", on_progress)
        if self._settings["seed"] is None:
            # Drawn for each search, since a forked or a cleared engine would repeat itself.
            self._engine.reseed(int.from_bytes(os.urandom(8)))
        flag, started = flag_of(stop), timer.monotonic()
        time = None if time is None else seconds("time", time)
        depth = None if depth is None else min(whole("depth", depth, 1), 1000)
        nodes = None if nodes is None else whole("nodes", nodes, 1)
        clocked = None if clock is None else _clock(clock)
        lines = min(whole("lines", lines, 1), 1000)
        book = None if turns or game.outcome or game.size != SIZE else self._book
        spent, taken = 0, 0.0
        if book is not None:
            game = game.copy()
            choices = book.choose(game, _usual_seconds(time, clocked, nodes), nodes, flag)
            spent, taken = book.nodes, timer.monotonic() - started
            if choices:
                return _from_book(choices[:lines], spent, taken)
        report = self._engine.search(
            rules,
            time and max(0.0, time - taken),
            depth,
            nodes and max(1, nodes - spent),
            clocked and (max(0.0, clocked[0] - taken), clocked[1]),
            lines,
            turns,
            flag,
            None if on_progress is None else lambda report: on_progress(_result(report, turns)),
        )
        result = _result(report, turns)
        if book is not None and (choices := book.overrule(game, result.turn)):
            return _from_book(choices[:lines], result.nodes, result.time)
        return result

    def evaluate(self, games: Iterable[Game]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The network's view of each unfinished game, without search or noise at any level.

        Returns `values` of shape (N,), the expected results for the side to move from -1 to 1,
        and `policy` of shape (N, size * size), the chances of each `Game.index` to get the next
        stone. The games must have one size.

        A value is 1 if the side to move can make six now, and otherwise -1 if it cannot block.
        In mid-turn it is the value once a forced block, or else the policy's favourite, is placed.
        Several threads may call this at once, and during a search.
        """
        import numpy as np

        if isinstance(games, Game):
            raise TypeError("games must be a list of games; for one, give [game]")
        # Copied as they come, in case an iterator goes on playing in one game.
        rules = [rules_of(game).copy() for game in games]
        size = rules[0].size() if rules else SIZE
        for at, game in enumerate(rules):
            if game.size() != size:
                raise ValueError(f"games[{at}] has size {game.size()}, but games[0] has {size}")
            if game.outcome() is not None:
                raise ValueError(f"games[{at}] is over: there is no turn to evaluate")
        values = np.empty(len(rules), np.float32)
        policy = np.empty((len(rules), size * size), np.float32)
        for start in range(0, len(rules), _BATCH):
            batch = slice(start, start + _BATCH)
            rows = np.frombuffer(self._network.evaluate(rules[batch]), np.float32)
            rows = rows.reshape(-1, 1 + size * size)
            values[batch], policy[batch] = rows[:, 0], rows[:, 1:]
        return values, policy


def rules_of(game: Game) -> _native.Game:
    """The native game behind an argument."""
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    return game._rules


def flag_of(stop: Stop | None) -> _native.Stop | None:
    """The native flag behind an argument."""
    if stop is not None and not isinstance(stop, Stop):
        raise TypeError(f"stop must be a connect6_core.Stop, not {type(stop).__name__}")
    return None if stop is None else stop._flag


def _clock(clock: float | tuple[float, float]) -> tuple[float, float]:
    parts = tuple(clock) if isinstance(clock, tuple | list) else (clock, 0.0)
    if len(parts) != 2:
        raise ValueError(f"clock must be seconds left, or (seconds left, increment), not {clock}")
    return seconds("the clock's time", parts[0]), seconds("the clock's increment", parts[1])


def _usual_seconds(
    time: float | None, clock: tuple[float, float] | None, nodes: int | None
) -> float | None:
    """How long the book's prover may count on; None if only nodes limit the turn."""
    share = None if clock is None else min(clock[0] / 16 + clock[1], clock[0] / 4)
    given = [limit for limit in (time, share) if limit is not None]
    return min(given, default=USUAL_SECONDS if nodes is None else None)


def _from_book(choices: list[Choice], nodes: int, time: float) -> SearchResult:
    lines = tuple(Line(line[0], score, win_in, line) for line, score, win_in in choices)
    best = lines[0]
    return SearchResult(best.turn, best.score, best.win_in, best.pv, 1, nodes, time, lines)


def _result(report: _native.Report, among: list[list[int]]) -> SearchResult:
    # The engine sorts a turn's stones, but one that makes six has to stay the last.
    as_given = {unordered(turn): turn for turn in among}

    def line_of(line: _native.Line) -> Line:
        first, *rest = line.turns
        pv = tuple(map(points_at, (as_given.get(unordered(first), first), *rest)))
        return Line(pv[0], line.score, line.win_in, pv)

    lines = tuple(map(line_of, report.lines))
    best, effort = lines[0], (report.depth, report.nodes, report.time)
    return SearchResult(best.turn, best.score, report.win_in, best.pv, *effort, lines)
