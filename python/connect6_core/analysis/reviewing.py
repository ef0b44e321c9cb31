"""A whole game judged, on several threads and yet always alike.

It goes in rounds. Each asks what the turns still need, runs the cheapest of those tasks side by
side, and learns their results in a fixed order.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

from connect6_core.analysis.entry import Entry
from connect6_core.analysis.examiner import DRAFT, Examiner, Task
from connect6_core.analysis.judging import entry_of, tasks_for
from connect6_core.analysis.memory import Memory
from connect6_core.analysis.summary import with_last_chance
from connect6_core.engine import Stop
from connect6_core.game import Game, after, positions_of
from connect6_core.records import Record

T = TypeVar("T")

_WAKE_SECONDS = 0.02
_NODES_A_TURN = 30_000
"""A guess at the work that later rounds will ask for, which keeps the progress even."""
_OPENING_NOTE = re.compile(r"^The opening has (\d{1,3}) stones\.$", re.MULTILINE)


def imposed_stones(record: Record) -> int:
    """The stones of the opening that a match imposed, as its records say in their first comment."""
    found = _OPENING_NOTE.search(record.tree.root.comment)
    return int(found[1]) if found else 0


class ReviewStoppedError(CancelledError):
    """The review was stopped. `entries` is its latest draft, or empty if there was none."""

    def __init__(self, entries: tuple[Entry, ...]) -> None:
        super().__init__("the review was stopped")
        self.entries = entries


@dataclass(frozen=True, slots=True)
class Watch:
    """How the caller follows a review."""

    stop: Stop | None
    on_progress: Callable[[float], object] | None
    on_draft: Callable[[tuple[Entry, ...]], object] | None


class Reviewer:
    """Reviews one game, once."""

    def __init__(
        self, game: Game, opening: int, effort: int, threads: int, memory: Memory, watch: Watch
    ) -> None:
        self._turns, self._positions = game.turns, positions_of(game)
        self._imposed = [len(position.stones) < opening for position in self._positions]
        self._memory, self._watch = memory, watch
        # The workers have a Stop of their own, since Ctrl-C must end them too.
        self._halt = Stop()
        self._examiner = Examiner(effort, self._halt, memory)
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="review")
        self._whole = self._turns
        self._has_draft = False
        self._nodes_done, self._share = 0, 0.0
        self._nodes_to_come = _NODES_A_TURN * effort * len(self._turns)

    def run(self) -> tuple[Entry, ...]:
        """The entries, one a turn."""
        try:
            if self._turns:
                self._examine()
        finally:
            self._halt.set()
            self._pool.shutdown(cancel_futures=True)
        self._report(1.0)
        return self._entries()

    def _examine(self) -> None:
        examiner, positions = self._examiner, self._positions
        last = self._result(self._pool.submit(examiner.completed, positions[-2], self._turns[-1]))
        self._whole = (*self._turns[:-1], last)
        positions[-1] = after(positions[-2], last)
        for position, turn in reversed(list(zip(positions, self._whole, strict=False))):
            self._memory.note_played(position, turn)
        while self._round(examiner.next_task(position, DRAFT) for position in positions):
            pass
        self._has_draft = True
        while self._round(self._wanted()):
            pass

    def _wanted(self) -> Iterable[Task | None]:
        for game, turn, imposed in zip(self._positions, self._whole, self._imposed, strict=False):
            yield from tasks_for(self._examiner, game, turn, imposed=imposed)

    def _entries(self) -> tuple[Entry, ...]:
        rows = zip(self._positions, self._turns, self._whole, self._imposed, strict=False)
        return with_last_chance([entry_of(self._memory, *row[:3], imposed=row[3]) for row in rows])

    def _round(self, wanted: Iterable[Task | None]) -> bool:
        """Runs the cheapest of the tasks, and says whether there were any."""
        tasks = {(task.game.key, task.is_proof, task.tier): task for task in wanted if task}
        if not tasks:
            return False
        if self._has_draft and self._watch.on_draft is not None:
            self._watch.on_draft(self._entries())
        tier = min(task.tier for task in tasks.values())
        # Later positions go first, since what they prove flows back.
        due = [task for task in reversed(tasks.values()) if task.tier == tier]
        total = self._nodes_done + sum(task.nodes for task in tasks.values()) + self._nodes_to_come
        futures = [self._pool.submit(self._examiner.run, task) for task in due]
        for task, future in zip(due, futures, strict=True):
            self._examiner.keep(task, self._result(future))
            self._nodes_done += task.nodes
            self._report(self._nodes_done / total)
        return True

    def _report(self, share: float) -> None:
        if share > self._share and self._watch.on_progress is not None:
            self._share = share
            self._watch.on_progress(share)

    def _result(self, future: Future[T]) -> T:
        stop = self._watch.stop
        while stop is None or not stop.is_set():
            if wait([future], _WAKE_SECONDS).done:
                return future.result()
        raise ReviewStoppedError(self._entries() if self._has_draft else ())
