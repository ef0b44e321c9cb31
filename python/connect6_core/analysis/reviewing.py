"""A whole game judged, on several threads and yet always alike."""

from __future__ import annotations

import threading
from collections.abc import Callable, Container, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from typing import TypeVar

from connect6_core.analysis.entry import Entry
from connect6_core.analysis.examiner import Assessment, Examiner, after
from connect6_core.analysis.judging import Ruling, in_hindsight, judge
from connect6_core.engine import Stop
from connect6_core.game import Game, Turn
from connect6_core.point import Color, Point

T = TypeVar("T")
Played = tuple[int, frozenset[Point]]
"""A turn in a position: the position's key, and the turn's points."""

_WAKE_SECONDS = 0.02


class Reviewer:
    """Reviews one game, once."""

    def __init__(
        self,
        game: Game,
        effort: int,
        threads: int,
        known: dict[int, Assessment],
        advised: Container[Played],
        stop: Stop | None,
        on_progress: Callable[[float], object] | None,
    ) -> None:
        self._game = game.copy()
        self._turns = list(game.turns)
        self._positions = [Game.from_position(*game.setup)]
        for turn in self._turns:
            self._positions.append(after(self._positions[-1], turn))
        self._effort, self._known, self._advised = effort, known, advised
        self._stop, self._on_progress = stop, on_progress
        # The workers have a Stop of their own, since Ctrl-C must end them too.
        self._halt = Stop()
        self._local = threading.local()
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="review")
        self._steps_done = 0

    def run(self) -> tuple[Entry, ...]:
        """The entries, one a turn."""
        try:
            rulings = self._rule() if self._turns else []
        finally:
            self._halt.set()
            self._pool.shutdown(cancel_futures=True)
        entries = [self._entry(index, ruling) for index, ruling in enumerate(rulings)]
        if last := _last_chance(entries, self._game):
            entries[last.number - 1] = replace(last, last_chance=True)
        if self._on_progress is not None:
            self._on_progress(1.0)
        return tuple(entries)

    def _rule(self) -> list[Ruling]:
        self._complete_last_turn()
        following = [self._pool.submit(self._assess, game) for game in self._positions[1:]]
        replies = self._gather(following)
        rulings = self._gather([self._pool.submit(self._judge, *job) for job in enumerate(replies)])
        # What was proved while judging a turn bears on the one before, and so on backwards.
        for index in reversed(range(len(rulings) - 1)):
            position, reply = rulings[index + 1].position, replies[index]
            if position.win_in is not None and reply is not None and reply.win_in is None:
                rulings[index] = self._result(self._pool.submit(self._judge, index, position))
            rulings[index] = in_hindsight(rulings[index], rulings[index + 1])
        return rulings

    def _complete_last_turn(self) -> None:
        """A half-played turn is judged as if its best second stone followed."""
        before, end = self._positions[-2:]
        if end.to_move is before.to_move and (
            rest := self._result(self._pool.submit(self._assess, end))
        ):
            self._turns[-1] += rest.best.turn
            self._positions[-1] = after(end, rest.best.turn)

    def _examiner(self) -> Examiner:
        if not hasattr(self._local, "examiner"):
            self._local.examiner = Examiner(self._effort, self._halt, self._known)
        examiner: Examiner = self._local.examiner
        return examiner

    def _assess(self, game: Game) -> Assessment | None:
        return None if game.outcome else self._examiner().assess(game.copy())

    def _judge(self, index: int, reply: Assessment | None) -> Ruling:
        game, turn = self._positions[index].copy(), self._turns[index]
        advised = (game.key, frozenset(turn)) in self._advised
        return judge(self._examiner(), game, turn, reply, advised)

    def _gather(self, futures: Sequence[Future[T]]) -> list[T]:
        results = []
        for future in futures:
            results.append(self._result(future))
            self._steps_done += 1
            if self._on_progress is not None:
                self._on_progress(self._steps_done / (2 * len(self._turns) + 1))
        return results

    def _result(self, future: Future[T]) -> T:
        while self._stop is None or not self._stop.is_set():
            if wait([future], _WAKE_SECONDS).done:
                return future.result()
        raise CancelledError("the review was stopped")

    def _entry(self, index: int, ruling: Ruling) -> Entry:
        played, best = ruling.played, ruling.best
        turn: Turn = self._game.turns[index]
        if set(best.turn) == set(played.turn):
            best = replace(played, turn=self._turns[index])
        return Entry(
            index + 1,
            self._positions[index].to_move,
            turn,
            ruling.judgement,
            played.score,
            played.win_in,
            played.pv,
            best.turn,
            best.score,
            best.win_in,
            best.pv,
        )


def _last_chance(entries: Sequence[Entry], game: Game) -> Entry | None:
    """The loser's fault after which no turn of theirs could help any more."""
    loser: Color | None = None
    if game.outcome is not None:
        loser = game.outcome.winner.opponent if game.outcome.winner else None
    elif entries and (win_in := entries[-1].win_in) is not None:
        loser = entries[-1].color if win_in < 0 else entries[-1].color.opponent
    for entry in reversed(entries):
        if entry.color is loser and entry.judgement.is_fault:
            return entry
        if entry.color is loser and (entry.win_in is None or entry.win_in > 0):
            break
    return None
