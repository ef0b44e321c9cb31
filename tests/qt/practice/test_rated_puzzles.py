"""The rated puzzles are proved, and can be played out. With --stress every one is tried."""

from collections import Counter, defaultdict
from types import SimpleNamespace

import pytest

import connect6_core as c6
from connect6_core.analysis.puzzles import Result, Solution, try_win
from connect6_core.game import after
from connect6_core.proof import win_within
from connect6_qt.practice.puzzle import points, position_id, rated, shipped
from proof_checker import check_proof


def stones_to_block(puzzle):
    game = puzzle.game()
    return after(game, points(puzzle.solution)).threats(game.to_move).stones_to_block


def claim(puzzle):
    """The stored turn and length, as a proof for the checker."""
    turn = points(puzzle.solution)

    def reply(*defence):
        return win_within(after(puzzle.game(), (*turn, *defence)), puzzle.turns - 1, None)

    return SimpleNamespace(turn=turn, win_in=puzzle.turns, reply=reply)


@pytest.fixture
def some(request):
    """Some of each kind of first turn."""
    if request.config.getoption("stress"):
        return rated()
    kinds = defaultdict(list)
    for puzzle in rated()[:400]:
        kinds[stones_to_block(puzzle)].append(puzzle)
    # The judge alone cannot prove the first of these, and takes longer than told over the second.
    hard = [puzzle for puzzle in rated() if puzzle.id in ("4f1d4d2e42e6", "ab74caa448d5")]
    return [*hard, *(puzzle for puzzles in kinds.values() for puzzle in puzzles[:5])]


def test_the_set_is_large_varied_and_not_graded_by_length_alone():
    names = [puzzle.id for puzzle in rated()]
    assert len({*names} - {puzzle.id for puzzle in shipped()}) == len(names) >= 2000
    assert names[::20] == [position_id(puzzle.game()) for puzzle in rated()[::20]]
    first_turns = Counter(stones_to_block(puzzle) for puzzle in rated() if puzzle.turns > 1)
    assert first_turns[0] >= 50 and first_turns[1] >= 400
    ratings = defaultdict(list)
    for puzzle in rated():
        ratings[puzzle.turns].append(puzzle.rating)
    assert all(max(ratings[turns]) > min(ratings[turns + 1]) for turns in range(2, 7))


@pytest.mark.timeout(3600)
def test_the_independent_checker_accepts_the_wins(some):
    for puzzle in some:
        check_proof(puzzle.game(), claim(puzzle), sample=2)


@pytest.mark.timeout(3600)
def test_following_the_hints_makes_six_in_time(some):
    for puzzle in some:
        game, solution = puzzle.game(), Solution(points(puzzle.solution), puzzle.turns)
        for _ in range(puzzle.turns):
            feedback = try_win(game, solution.turn, solution, c6.Stop())
            if feedback.result is not Result.WINS:
                break
            game, solution = after(game, (*solution.turn, *feedback.line[0])), feedback.solution
        assert feedback.result is Result.SOLVED, puzzle.id
