"""Has a Dask cluster work at the open positions nearest the top, while the prover goes on here."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from connect6_core import _native
from connect6_core.cluster import Cluster
from connect6_core.engine import Stop, flag_of
from connect6_core.game import Game
from connect6_core.goals import MEMORY_MB, Goal, Limits, easiest, prove
from connect6_core.point import Color, points_at
from connect6_core.prover.notes import dump_notes, load_notes

# A job starts afresh, so it gets twice the nodes that its position has had, within these limits.
_LEAST_NODES, _MOST_NODES = 300_000, 30_000_000
_NOTES_KEPT = 100
"""A job sends back the notes that took at least its nodes divided by this."""
_MOST_POSITIONS = 2_000
"""How far down the open positions are listed."""


class Job(NamedTuple):
    """A position in which the side to move is to win."""

    game: Game
    nodes: int
    network: bytes | None = None
    """The file of the network, unless it is the built-in one."""


class JobResult(NamedTuple):
    """What a job found."""

    job: Job
    steps: bytes | None
    notes: bytes
    nodes: int


def work(job: Job, stop: Stop) -> JobResult:
    """Runs on a worker."""
    prover = _native.Prover(1, MEMORY_MB, job.game.size, _native.Network(job.network), job.nodes)
    goal, limits = Goal(job.game, job.game.to_move), Limits(None, job.nodes, flag_of(stop))
    found = prove(prover, [goal], limits)
    notes = dump_notes(prover, found.nodes // _NOTES_KEPT)
    return JobResult(job, found.proof and found.proof.steps(), notes, found.nodes)


class Helpers:
    """Keeps a cluster busy for one prover. Nothing that comes back is trusted before the end,
    when the whole proof is checked."""

    def __init__(
        self,
        address: str,
        prover: _native.Prover,
        goals: Sequence[Goal],
        network: Path | None = None,
    ) -> None:
        self._cluster = Cluster(address, None, 1)
        self._prover, self._goals = prover, goals
        self._network = None if network is None else network.read_bytes()
        self._under_way: set[int] = set()
        self.nodes = 0

    def exchange(self) -> None:
        """Takes in the jobs that have ended, and starts new ones."""
        while not self._cluster.finished.empty():
            result: JobResult = self._cluster.result(self._cluster.finished.get())
            self._under_way.remove(result.job.game.key)
            self.nodes += result.nodes
            load_notes(self._prover, result.notes)
            if result.steps is not None:
                self._prover.add_lemmas(1, result.steps)
        room = self._cluster.capacity() - len(self._under_way)
        fresh = (job for job in self._open_jobs() if job.game.key not in self._under_way)
        for _, job in zip(range(room), fresh, strict=False):
            self._cluster.start(work, job)
            self._under_way.add(job.game.key)

    def close(self) -> None:
        """Cancels the jobs under way."""
        self._cluster.close()

    def _open_jobs(self) -> Iterator[Job]:
        """The positions after each defence that resists the best attack, from the top down."""
        goal = easiest(self._prover, self._goals)
        waiting = deque([goal.key()])
        for listed in range(_MOST_POSITIONS):
            if not waiting:
                return
            key = waiting.popleft()
            if (note := self._prover.note(key)) is None:
                continue
            waiting.extend(map(key.after, note.turns[:1] if key.attacking else note.turns))
            if key.attacking and listed:
                sides = key.attacker, key.defender
                sides = sides if goal.winner is Color.BLACK else sides[::-1]
                nodes = min(max(2 * note.nodes, _LEAST_NODES), _MOST_NODES)
                yield Job(_position(*sides, goal.game.size), nodes, self._network)


def _position(black: list[int], white: list[int], size: int) -> Game:
    return Game.from_position(points_at(black), points_at(white), size=size)
