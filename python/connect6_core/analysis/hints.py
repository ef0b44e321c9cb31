"""The turns worth suggesting in a position, and how sure each is."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from connect6_core.analysis.entry import MARGIN
from connect6_core.analysis.examiner import Examiner, loses, wins
from connect6_core.engine import Line, SearchResult
from connect6_core.game import Game

LINES = 3
_SETTLED_DEPTH = 3
_SEEMS_DECIDED = 0.98


class Certainty(enum.Enum):
    """How far a line's score can be trusted."""

    PROVED = "proved"
    ESTIMATED = "estimated"
    NOT_SURE = "not sure"
    """The search is still shallow, or it sees a win or a loss that is not proved."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The best few turns. None of them is one that a review would call a fault beside the first."""

    lines: tuple[Line, ...]
    win_in: int | None
    """What is proved of the position, for the side to move."""
    depth: int

    def certainty(self, line: Line) -> Certainty:
        """How sure one of the lines is."""
        if line.win_in is not None:
            return Certainty.PROVED
        if self.depth < _SETTLED_DEPTH or abs(line.score) >= _SEEMS_DECIDED:
            return Certainty.NOT_SURE
        return Certainty.ESTIMATED


def advice_from(examiner: Examiner, game: Game, result: SearchResult) -> Advice:
    """The lines of a search, put through the checks that a review would make of them."""
    position = examiner.assess(game)
    if position.won:
        lines = [line for line in result.lines if wins(line)]
        if all(set(line.turn) != set(position.best.turn) for line in lines):
            lines.append(position.best)
    else:
        lines = [examiner.checked(game, line) for line in result.lines]

    if winning := sorted(filter(wins, lines), key=lambda line: line.win_in or 0):
        return Advice(tuple(winning[:LINES]), winning[0].win_in, result.depth)
    win_in = result.win_in or position.win_in
    if win_in is not None:
        stubborn = result.lines[0] if result.win_in else position.best
        return Advice((stubborn,), win_in, result.depth)
    if holding := sorted((x for x in lines if not loses(x)), key=lambda line: -line.score):
        least = holding[0].score - MARGIN
        return Advice(tuple(line for line in holding if line.score > least), None, result.depth)
    rescue = examiner.rescue(game, lines[0])
    return Advice((rescue.best,), rescue.win_in, rescue.depth)
