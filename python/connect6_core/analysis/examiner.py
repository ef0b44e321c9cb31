"""Repeatable looks at a position: each has one thread, a cleared engine and a budget of nodes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass

from connect6_core.engine import Engine, Line, SearchResult, Stop
from connect6_core.game import Game, Turn
from connect6_core.game import after as after
from connect6_core.proof import solve

NODES = 30_000
"""For one look by the solver, and as many for the search, at an effort of 1."""

ALMOST_PROVED = 0.9999
"""The highest score without a proof."""

_SECOND_LOOK = 4
_RESCUES = 4


@dataclass(frozen=True, slots=True)
class Assessment:
    """How a position stands for the side to move."""

    best: Line
    win_in: int | None
    """What is proved of the position. That `best` loses does not prove that every turn does."""
    depth: int

    @property
    def won(self) -> bool:
        """Whether the side to move is proved to win."""
        return self.win_in is not None and self.win_in > 0

    @property
    def lost(self) -> bool:
        """Whether its opponent is."""
        return self.win_in is not None and self.win_in < 0


def wins(line: Line) -> bool:
    """Whether the line's turn is proved to win."""
    return line.win_in is not None and line.win_in > 0


def loses(line: Line) -> bool:
    """Whether the line's turn is proved to lose."""
    return line.win_in is not None and line.win_in < 0


def seen_from_before(turn: Turn, reply: Assessment) -> Line:
    """The line of `turn`, given how the position after it stands for the opponent."""
    pv = (turn, *reply.best.pv)
    if reply.win_in is None:
        return Line(turn, min(max(-reply.best.score, -ALMOST_PROVED), ALMOST_PROVED), None, pv)
    if reply.won:
        return Line(turn, -1.0, -reply.win_in, pv)
    return Line(turn, 1.0, 1 - reply.win_in, pv)


class Examiner:
    """Gives the same answer to the same question, whatever was asked before. Not for two threads.

    Every method raises CancelledError once `stop` is set. `known` keeps assessments by the
    position's key, and may be shared by examiners of the same effort.
    """

    def __init__(self, effort: int, stop: Stop, known: dict[int, Assessment]) -> None:
        self._nodes = NODES * effort
        self._stop = stop
        self._known = known
        self._engine = Engine(threads=1, hash_mb=min(2 * effort, 64), seed=0)

    def assess(self, game: Game) -> Assessment:
        """A look for a forced win and, failing that, for the best turn."""
        found = self._known.get(game.key)
        if found is None:
            found = self._known[game.key] = self._find_win(game) or self._find_best(game, 1)
        return found

    def reassess(self, game: Game) -> Assessment:
        """A longer search, for a position on which a verdict hangs."""
        return self._find_best(game, _SECOND_LOOK)

    def checked(self, game: Game, line: Line) -> Line:
        """`line`, or its refutation if the position after its turn is proved to be lost."""
        if line.win_in is not None or (following := after(game, line.turn)).outcome is not None:
            return line
        reply = self.assess(following)
        return seen_from_before(line.turn, reply) if reply.won else line

    def rescue(self, game: Game, refuted: Line) -> Assessment:
        """Looks ever harder for a turn that, unlike `refuted`, is not proved to lose.

        If there is none, the `best` of the answer is a turn that loses.
        """
        for found in self._candidates(game):
            if found.lost:
                return found
            other = set(found.best.turn) != set(refuted.turn)
            if other and not loses(self.checked(game, found.best)):
                return found
        return Assessment(refuted, None, 1)

    def _candidates(self, game: Game) -> Iterator[Assessment]:
        yield self.assess(game)
        yield self.reassess(game)
        result = self._search(game, self._nodes * 2, lines=_RESCUES)
        yield from (Assessment(line, result.win_in, result.depth) for line in result.lines)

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
        lines = {frozenset(line.turn): line for line in result.lines}
        return lines[frozenset(played)], lines[frozenset(best)]

    def _find_win(self, game: Game) -> Assessment | None:
        proof = solve(game, nodes=self._nodes, threads=1, stop=self._stop, kind="single")
        self._check_stop()
        if proof.turn is None:
            return None
        return Assessment(Line(proof.turn, 1.0, proof.win_in, proof.line), proof.win_in, 1)

    def _find_best(self, game: Game, budgets: int) -> Assessment:
        result = self._search(game, self._nodes * budgets)
        return Assessment(result.lines[0], result.win_in, result.depth)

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
        self._check_stop()
        return result

    def _check_stop(self) -> None:
        if self._stop.is_set():
            raise CancelledError("the analysis was stopped")
