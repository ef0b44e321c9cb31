"""The one service behind hints, live analysis, explained wins and reviews."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from concurrent.futures import CancelledError

from connect6_core.analysis.entry import Entry
from connect6_core.analysis.examiner import Assessment, Examiner
from connect6_core.analysis.hints import LINES, Advice, advice_from
from connect6_core.analysis.reviewing import Played, Reviewer
from connect6_core.checks import callback, thread_count, whole
from connect6_core.engine import Engine, Line, SearchResult, Stop, flag_of, rules_of
from connect6_core.game import Game, Turn
from connect6_core.proof import Verdict, solve

MOST_EFFORT = 10_000
_MOST_KNOWN = 20_000


class Analyst:
    """Analyses one thing at a time, and remembers what it has found and what it has advised.

    Hints and reviews rest on the same assessments, so they agree. Every method raises
    CancelledError if its `stop` is set before it ends.
    """

    def __init__(self, threads: int | None = None, effort: int = 1, hash_mb: int = 64) -> None:
        self._threads = thread_count(threads)
        self._effort = whole("effort", effort, 1, MOST_EFFORT)
        self._hash_mb = hash_mb
        self._engine: Engine | None = None
        self._known: dict[int, Assessment] = {}
        self._advised: set[Played] = set()

    def advise(
        self,
        game: Game,
        time: float,
        stop: Stop,
        on_progress: Callable[[Advice], object] | None = None,
    ) -> Advice:
        """The best few turns after `time` seconds at most; in mid-turn, the best second stones."""
        examiner = self._examiner(stop)

        def vetted(result: SearchResult) -> Advice:
            advice = advice_from(examiner, game, result)
            for line in advice.lines:
                self._remember(game, line.turn)
            return advice

        def report(result: SearchResult) -> None:
            with contextlib.suppress(CancelledError):
                if on_progress is not None:
                    on_progress(vetted(result))

        if self._engine is None:
            self._engine = Engine(self._threads, self._hash_mb, seed=0)
        result = self._engine.search(game, time=time, lines=LINES, stop=stop, on_progress=report)
        _raise_if_set(stop)
        return vetted(result)

    def was_advised(self, game: Game, turn: Turn) -> bool:
        """Whether `turn` was among the hints for `game`."""
        return (game.key, frozenset(turn)) in self._advised

    def find_win(self, game: Game, time: float, stop: Stop) -> Line | Verdict:
        """The line of a forced win for either side, or else the solver's verdict.

        If the side to move is the one that loses, the line is its most stubborn defence.
        """
        examiner = self._examiner(stop)
        position = examiner.assess(game)
        if position.win_in is None:
            position = examiner.reassess(game)
        if position.win_in is not None:
            return position.best
        proof = solve(game, time=time, threads=self._threads, stop=stop)
        _raise_if_set(stop)
        if proof.turn is None:
            return proof.verdict
        return Line(proof.turn, 1.0, proof.win_in, proof.line)

    def review(
        self,
        game: Game,
        stop: Stop | None = None,
        on_progress: Callable[[float], object] | None = None,
    ) -> tuple[Entry, ...]:
        """As `connect6_core.review`, but trusting the turns that were given as hints."""
        self._make_room()
        return Reviewer(
            game, self._effort, self._threads, self._known, self._advised, stop, on_progress
        ).run()

    def _examiner(self, stop: Stop) -> Examiner:
        self._make_room()
        return Examiner(self._effort, stop, self._known)

    def _make_room(self) -> None:
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()

    def _remember(self, game: Game, turn: Turn) -> None:
        """Notes a hint. One for a second stone counts only if the first stone was hinted too."""
        if game.last_turn and game[game.last_turn[0]] is game.to_move:
            start = game.copy()
            first = start.undo()
            if self.was_advised(start, (first,)):
                self._advised.add((start.key, frozenset((first, *turn))))
        else:
            parts = (turn, *((point,) for point in turn))
            self._advised.update((game.key, frozenset(part)) for part in parts)


def _raise_if_set(stop: Stop) -> None:
    if stop.is_set():
        raise CancelledError("the analysis was stopped")


def review(
    game: Game,
    *,
    effort: int = 1,
    threads: int | None = None,
    stop: Stop | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> tuple[Entry, ...]:
    """Judge every turn of `game`: one entry a turn, with `.turn`, `.best` and `.judgement`.

    The work is counted in nodes, so one release always gives a game the same review, with any
    number of `threads` (by default the machine's cores). `effort` multiplies that work.
    `on_progress` gets the share done, from 0 to 1, on the caller's thread. Setting `stop` makes
    the call raise `concurrent.futures.CancelledError`.
    """
    rules_of(game)
    flag_of(stop)
    callback("on_progress", on_progress)
    return Analyst(threads, effort).review(game, stop, on_progress)
