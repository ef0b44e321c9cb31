"""Repeatable work on a position: each task has one thread, a new engine and a budget of nodes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from connect6_core.analysis.advice import LINES, Advice
from connect6_core.analysis.memory import Memory, supersedes
from connect6_core.analysis.proved import winning_line
from connect6_core.engine import Engine, Line, Stop
from connect6_core.game import Game, Turn, after
from connect6_core.proof import solve

NODES = 19_000
"""For the usual search of a position, at an effort of 1."""

DRAFT, USUAL, CLOSER, DEEPEST = range(4)
"""The tiers: how hard a position is examined."""
_SEARCH_NODES = (0.1, 1, 3, 9)
_PROOF_NODES = (0.1, 0.5, 3, 24)
"""At each of those tiers, in units of `NODES`."""


class Task(NamedTuple):
    """One search, or one try at a proof. Its result depends on nothing else."""

    game: Game
    tier: int
    is_proof: bool
    nodes: int


def raise_if_set(stop: Stop) -> None:
    """Ends an analysis that has been stopped."""
    if stop.is_set():
        raise CancelledError("the analysis was stopped")


class Examiner:
    """Works on positions, and has `memory` learn the results.

    Only `run` may be called from several threads. Once `stop` is set, work raises CancelledError.
    """

    def __init__(self, effort: int, stop: Stop, memory: Memory) -> None:
        self.memory = memory
        self._effort, self._stop = effort, stop
        # No search is asked for twice, whatever it found, so every plan comes to an end.
        self._searched: set[tuple[int, int]] = set()

    def next_task(self, game: Game, tier: int, proof_tier: int | None = None) -> Task | None:
        """The next step towards examining a position to `tier`; None if there is none left.

        `proof_tier` is for the prover, if it is to go further than the search, or less far.
        """
        if game.outcome is not None:
            return None
        search, known = self.memory.search_of(game), self.memory.ranked(game)
        tried = self.memory.proof_nodes(game)
        if known is not None and known.win_in is not None:
            # A win that is known only from a later position may have a shorter proof.
            is_due = known.win_in > 2 and tier > DRAFT and tried < self._proof(game, USUAL).nodes
            return self._proof(game, USUAL) if is_due else None
        proof_tier = tier if proof_tier is None else proof_tier
        for step in range(min(tier, USUAL), max(tier, proof_tier) + 1):
            proof, searching = self._proof(game, step), self._search(game, step)
            is_new = supersedes(searching.nodes, search) and (game.key, step) not in self._searched
            tasks = [searching] if step <= tier and is_new else []
            if step in (min(tier, USUAL), proof_tier) and tried < proof.nodes:
                # Most wins are found at once, which spares the search.
                tasks.insert(0 if step <= USUAL else 1, proof)
            if tasks:
                return tasks[0]
        return None

    def proof_task(self, game: Game, tier: int) -> Task | None:
        """A try at a proof alone, unless there is one, or it has been tried that hard."""
        task, known = self._proof(game, tier), self.memory.ranked(game)
        is_open = game.outcome is None and (known is None or known.win_in is None)
        return task if is_open and self.memory.proof_nodes(game) < task.nodes else None

    def run(self, task: Task) -> Advice | None:
        """What a task finds. Several threads may call this at once."""
        game, found = task.game.copy(), None
        if task.is_proof:
            proof = solve(game, nodes=task.nodes, threads=1, stop=self._stop, kind="any")
            found = Advice.proved_by(line) if (line := winning_line(proof)) else None
        else:
            engine = Engine(threads=1, hash_mb=min(1 + task.nodes // 50_000, 64), seed=0)
            result = engine.search(game, nodes=task.nodes, lines=LINES, stop=self._stop)
            found = replace(Advice.found_by(result), nodes=task.nodes)
        raise_if_set(self._stop)
        return found

    def keep(self, task: Task, found: Advice | None) -> None:
        """Has the memory learn what a task found."""
        if task.is_proof:
            self.memory.note_proof_nodes(task.game, task.nodes)
        else:
            self._searched.add((task.game.key, task.tier))
        if found is not None:
            self.memory.learn(task.game, found)

    def work_through(self, plan: Callable[[], Sequence[Task | None]]) -> None:
        """Does the cheapest task that `plan` asks for, until it asks for none."""
        while tasks := [task for task in plan() if task is not None]:
            task = min(tasks, key=lambda task: task.tier)
            self.keep(task, self.run(task))

    def assess(self, game: Game, tier: int = USUAL) -> Advice:
        """How an unfinished position stands, once it is examined to `tier`."""
        self.work_through(lambda: [self.next_task(game, tier)])
        advice = self.memory.recall(game)
        assert advice is not None, "a search always gives a turn"
        return advice

    def line_of(self, game: Game, turn: Turn, tier: int = USUAL) -> Line:
        """What a whole `turn` leads to, once the position after it is examined to `tier`."""
        following = after(game, turn)
        self.work_through(lambda: [self.next_task(following, tier)])
        line = self.memory.line(game, turn)
        assert line is not None, "the position after it has a value"
        return line

    def completed(self, game: Game, stones: Turn) -> Turn:
        """`stones`, with the best second stone if they are only half of a turn."""
        half = after(game, stones)
        if half.outcome is None and half.to_move is game.to_move:
            return stones + self.assess(half).best.turn
        return stones

    def take_as_examined(self, game: Game, best: Line, tier: int) -> None:
        """Has the memory learn the result of work to `tier` that was done elsewhere."""
        self.memory.note_proof_nodes(game, self._proof(game, tier).nodes)
        self.memory.learn(game, Advice((best,), None, 1, self._search(game, tier).nodes))

    def _search(self, game: Game, tier: int) -> Task:
        return Task(game, tier, False, ceil(NODES * self._effort * _SEARCH_NODES[tier]))

    def _proof(self, game: Game, tier: int) -> Task:
        return Task(game, tier, True, ceil(NODES * self._effort * _PROOF_NODES[tier]))
