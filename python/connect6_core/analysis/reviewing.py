"""A whole game judged, on several threads and yet always alike."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from connect6_core.analysis.entry import Entry
from connect6_core.analysis.examiner import Examiner
from connect6_core.analysis.judging import Ruling, entry_of, in_hindsight, judge, remember
from connect6_core.analysis.memory import Advice, Memory
from connect6_core.analysis.summary import with_last_chance
from connect6_core.engine import Line, Stop
from connect6_core.game import Game, positions_of

T = TypeVar("T")

_WAKE_SECONDS = 0.02


class ReviewStoppedError(CancelledError):
    """The review was stopped. `entries` has the first turns, as far as they were judged."""

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        super().__init__("the review was stopped")
        self.entries = entries


class Reviewer:
    """Reviews one game, once."""

    def __init__(
        self,
        game: Game,
        effort: int,
        threads: int,
        memory: Memory,
        stop: Stop | None,
        on_progress: Callable[[float], object] | None,
        on_draft: Callable[[tuple[Entry, ...]], object] | None,
    ) -> None:
        self._turns, self._positions = game.turns, positions_of(game)
        self._effort, self._memory = effort, memory
        self._stop, self._on_progress = stop, on_progress
        # The workers have a Stop of their own, since Ctrl-C must end them too.
        self._halt = Stop()
        self._local = threading.local()
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="review")
        self._on_draft = on_draft
        self._steps_done = 0
        self._rulings: list[Ruling] = []

    def run(self) -> tuple[Entry, ...]:
        """The entries, one a turn."""
        try:
            rulings = self._rule()
        finally:
            self._halt.set()
            self._pool.shutdown(cancel_futures=True)
        # Only now: a proof that one thread could read from another would depend on their timing.
        for game, ruling in zip(self._positions, rulings, strict=False):
            remember(self._memory, game, ruling)
        entries = with_last_chance(list(map(entry_of, self._positions, self._turns, rulings)))
        if self._on_progress is not None:
            self._on_progress(1.0)
        return entries

    def _rule(self) -> list[Ruling]:
        indices = range(len(self._turns))
        # Each position bears on two turns, so all are looked at once before any turn is judged.
        looks = list(self._gather([self._pool.submit(self._look, index) for index in indices]))
        rulings = self._rulings
        for ruling in self._gather([self._pool.submit(self._judge, index) for index in indices]):
            rulings.append(ruling)
        if self._on_draft is not None:
            self._on_draft(tuple(map(entry_of, self._positions, self._turns, rulings)))
        # What was proved while judging a turn bears on the one before, and so on backwards.
        for index in reversed(indices[:-1]):
            position = rulings[index + 1].position
            if position.win_in is not None and looks[index].win_in is None:
                rulings[index] = self._result(self._pool.submit(self._judge, index, position))
            rulings[index] = in_hindsight(rulings[index], rulings[index + 1])
        return rulings

    def _examiner(self) -> Examiner:
        if not hasattr(self._local, "examiner"):
            self._local.examiner = Examiner(self._effort, self._halt, self._memory)
        examiner: Examiner = self._local.examiner
        return examiner

    def _look(self, index: int) -> Line:
        examiner, game = self._examiner(), self._positions[index].copy()
        return examiner.line_of(game, examiner.completed(game, self._turns[index]))

    def _judge(self, index: int, reply: Advice | None = None) -> Ruling:
        return judge(self._examiner(), self._positions[index].copy(), self._turns[index], reply)

    def _gather(self, futures: Sequence[Future[T]]) -> Iterator[T]:
        for future in futures:
            yield self._result(future)
            self._steps_done += 1
            if self._on_progress is not None:
                self._on_progress(self._steps_done / (2 * len(self._turns) + 1))

    def _result(self, future: Future[T]) -> T:
        while self._stop is None or not self._stop.is_set():
            if wait([future], _WAKE_SECONDS).done:
                return future.result()
        raise ReviewStoppedError(tuple(map(entry_of, self._positions, self._turns, self._rulings)))
