"""How a position stands, with its best turns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from connect6_core.engine import Line, SearchResult
from connect6_core.game import Game, Turn
from connect6_core.opening.lookup import page_of

LINES = 3
"""The turns that a search ranks, and that are suggested."""
ALMOST_PROVED = 0.9999
"""The highest score without a proof."""
SEEN_TO_WIN = 0.9995
"""Higher than the evaluation goes: the search sees a win, though the solver has not proved it."""
SEEMS_DECIDED = 0.98
"""From this score on, a position is worth the prover's time."""

_MOST_BOOK_TURNS = 40
_MOST_EXPECTED_TURNS = 10


@dataclass(frozen=True, slots=True)
class Advice:
    """How a position stands for the side to move, with its best turn or turns."""

    lines: tuple[Line, ...]
    win_in: int | None
    """What is proved of the position. That `best` loses does not prove that every turn does."""
    depth: int
    nodes: int = 0
    """The size of the search behind it."""
    from_book: bool = False

    @classmethod
    def proved_by(cls, line: Line) -> Advice:
        """For a position whose result is that of this proved line."""
        return cls((line,), line.win_in, 1)

    @classmethod
    def found_by(cls, result: SearchResult) -> Advice:
        """What a search found."""
        return cls(result.lines, result.win_in, result.depth, result.nodes)

    @property
    def best(self) -> Line:
        """The first of the lines."""
        return self.lines[0]

    @property
    def score(self) -> float:
        """The expected result, from -1 to 1. Only a proof reaches either end."""
        if self.win_in is not None:
            return 1.0 if self.won else -1.0
        return min(max(self.best.score, -ALMOST_PROVED), ALMOST_PROVED)

    @property
    def won(self) -> bool:
        """Whether the side to move is proved to win."""
        return self.win_in is not None and self.win_in > 0

    @property
    def lost(self) -> bool:
        """Whether the side to move is proved to lose."""
        return self.win_in is not None and self.win_in < 0


def wins(line: Line) -> bool:
    """Whether the line's turn is proved to win."""
    return line.win_in is not None and line.win_in > 0


def loses(line: Line) -> bool:
    """Whether the line's turn is proved to lose."""
    return line.win_in is not None and line.win_in < 0


def in_order(lines: Sequence[Line]) -> tuple[Line, ...]:
    """The lines, with no score above that of the first, which is known best."""
    most = lines[0].score
    return tuple(replace(line, score=most) if line.score > most else line for line in lines)


def book_advice(game: Game) -> Advice | None:
    """The opening book's best turns, if it has any to recommend."""
    page = page_of(game)
    lines = tuple(
        Line(e.turn, e.score, e.win_in, (e.turn,)) for e in page.entries[:_MOST_BOOK_TURNS]
    )
    # That every listed turn loses says nothing of the others.
    if not lines or loses(lines[0]):
        return None
    return Advice(lines, lines[0].win_in, 1, page.searched, from_book=True)


def seen_from_before(turn: Turn, reply: Advice) -> Line:
    """The line of `turn`, given how the position after it stands for the opponent."""
    win_in = reply.win_in and (-reply.win_in if reply.won else 1 - reply.win_in)
    pv = (turn, *reply.best.pv)
    return Line(turn, -reply.score, win_in, pv if win_in else pv[:_MOST_EXPECTED_TURNS])


def seen_from_after(line: Line) -> Line | None:
    """The rest of a line, for the opponent; None if it has only one turn."""
    if len(line.pv) < 2:
        return None
    win_in = line.win_in and (1 - line.win_in if wins(line) else -line.win_in)
    return Line(line.pv[1], -line.score, win_in, line.pv[1:])
