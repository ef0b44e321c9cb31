"""The turns worth suggesting in a position."""

from __future__ import annotations

from connect6_core.analysis.entry import MARGIN
from connect6_core.analysis.examiner import Examiner
from connect6_core.analysis.memory import Advice, loses, wins
from connect6_core.engine import SearchResult
from connect6_core.game import Game, same_turn

LINES = 3


def advice_from(examiner: Examiner, game: Game, result: SearchResult) -> Advice:
    """The lines of a search, less those that a review would call faults beside the first."""
    position = examiner.assess(game)
    if position.won:
        # Of equally quick wins, the one that a review speaks of comes first.
        known = position.best
        same = (line for line in result.lines if wins(line) and same_turn(line.turn, known.turn))
        lines = [min([known, *same], key=lambda line: line.win_in or 0)]
        lines += (line for line in result.lines if not same_turn(line.turn, known.turn))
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
    return examiner.rescue(game, lines[0])
