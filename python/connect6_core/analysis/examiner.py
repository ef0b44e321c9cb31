"""Repeatable looks at a position: each has one thread, a cleared engine and a budget of nodes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, field

from connect6_core.analysis.memory import (
    SEEMS_DECIDED,
    Advice,
    Memory,
    book_advice,
    loses,
    seen_from_before,
    surest,
)
from connect6_core.engine import Engine, Line, SearchResult, Stop
from connect6_core.game import Game, Turn, same_turn, unordered
from connect6_core.game import after as after
from connect6_core.proof import Kind, Proof, solve

NODES = 30_000
"""For one look by the solver, and as many for the search, at an effort of 1."""

_SECOND_LOOK = 4
_PROVER_LOOK = 8
_RESCUES = 4


@dataclass(frozen=True, slots=True)
class ProvedLine(Line):
    """A line with the proof behind it, which answers any defence without a search."""

    proof: Proof = field(repr=False, compare=False)


def winning_line(proof: Proof) -> Line | None:
    """The win that was proved, if any; for a loss, the line of a stubborn defence."""
    if proof.turn is None or proof.win_in is None:
        return None
    fields = proof.turn, 1.0 if proof.win_in > 0 else -1.0, proof.win_in, proof.line
    return ProvedLine(*fields, proof) if proof._kind == "any" else Line(*fields)


def raise_if_set(stop: Stop) -> None:
    """Ends an analysis that has been stopped."""
    if stop.is_set():
        raise CancelledError("the analysis was stopped")


def _won_in_the_book(game: Game) -> Advice | None:
    known = book_advice(game)
    return Advice.proved_by(known.best) if known and known.won else None


class Examiner:
    """Gives the same answer to the same question, until `memory` learns a proof.

    Not for two threads, but examiners of the same effort may share a memory. Every method raises
    CancelledError once `stop` is set.
    """

    def __init__(self, effort: int, stop: Stop, memory: Memory) -> None:
        self.memory = memory
        self._nodes = NODES * effort
        self._stop = stop
        self._engine = Engine(threads=1, hash_mb=min(2 * effort, 64), seed=0)

    def assess(self, game: Game) -> Advice:
        """A look for a forced win and, failing that, for the best turn."""
        look = self.memory.looks.get(game.key)
        if look is None:
            look = (
                self._prove(game, "single", self._nodes)
                or _won_in_the_book(game)
                or self.search(game, self._nodes)
            )
            self.memory.looks[game.key] = look
        return surest(look, self.memory.proof(game))

    def reassess(self, game: Game) -> Advice:
        """A longer search, for a position on which a verdict hangs."""
        return self.memory.proof(game) or self.search(game, self._nodes * _SECOND_LOOK)

    def settle(self, game: Game) -> Advice:
        """As `reassess`, and then the prover if the position seems as good as decided."""
        found = self.reassess(game)
        if found.win_in is None and abs(found.score) >= SEEMS_DECIDED:
            return self._prove(game, "any", self._nodes * _PROVER_LOOK) or found
        return found

    def search(self, game: Game, nodes: int) -> Advice:
        """The best turn after so many nodes."""
        result = self._search(game, nodes)
        return Advice(result.lines[:1], result.win_in, result.depth)

    def line_of(self, game: Game, turn: Turn) -> Line:
        """What a whole `turn` leads to, by a look at the position after it."""
        following = after(game, turn)
        if following.outcome is None:
            return seen_from_before(turn, self.assess(following))
        won = following.outcome.winner is not None
        return Line(turn, float(won), 1 if won else None, (turn,))

    def completed(self, game: Game, stones: Turn) -> Turn:
        """`stones`, with the best second stone if they are only half of a turn."""
        half = after(game, stones)
        if half.outcome is None and half.to_move is game.to_move:
            return stones + self.assess(half).best.turn
        return stones

    def checked(self, game: Game, line: Line) -> Line:
        """`line`, or what is proved of it in the position after its turn."""
        if line.win_in is not None:
            return line
        looked = self.line_of(game, line.turn)
        return line if looked.win_in is None else looked

    def rescue(self, game: Game, refuted: Line) -> Advice:
        """Looks ever harder for a turn that, unlike `refuted`, is not proved to lose.

        If there is none, the `best` of the answer is a turn that loses.
        """
        for found in self._candidates(game):
            if found.lost:
                return found
            other = not same_turn(found.best.turn, refuted.turn)
            if other and not loses(self.checked(game, found.best)):
                return found
        return Advice((refuted,), None, 1)

    def _candidates(self, game: Game) -> Iterator[Advice]:
        yield self.assess(game)
        yield self.settle(game)
        result = self._search(game, self._nodes * 2, lines=_RESCUES)
        yield from (Advice((line,), result.win_in, result.depth) for line in result.lines)

    def compare(self, game: Game, played: Turn, best: Turn, depth: int) -> tuple[Line, Line]:
        """Scores two turns equally deep: to `depth`, or as near it as the budget allows."""
        budget = self._nodes * _SECOND_LOOK
        while True:
            nodes = budget if depth > 1 else None
            result = self._search(game, nodes, lines=2, among=(best, played), depth=depth)
            # A search that ran out of nodes may have taken one turn deeper than the other.
            if nodes is None or result.nodes < nodes:
                break
            depth = max(1, min(result.depth, depth - 1))
        lines = {unordered(line.turn): line for line in result.lines}
        return lines[unordered(played)], lines[unordered(best)]

    def _prove(self, game: Game, kind: Kind, nodes: int) -> Advice | None:
        proof = solve(game, nodes=nodes, threads=1, stop=self._stop, kind=kind)
        raise_if_set(self._stop)
        line = winning_line(proof)
        return None if line is None else Advice.proved_by(line)

    def _search(
        self,
        game: Game,
        nodes: int | None,
        lines: int = 1,
        among: Sequence[Turn] | None = None,
        depth: int | None = None,
    ) -> SearchResult:
        self._engine.clear()
        result = self._engine.search(
            game, nodes=nodes, depth=depth, lines=lines, among=among, stop=self._stop
        )
        raise_if_set(self._stop)
        return result
