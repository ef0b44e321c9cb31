"""The puzzles that ship are what they claim to be."""

from collections import Counter
from types import SimpleNamespace

import pytest

import connect6_core as c6
from connect6_core.analysis import examiner
from connect6_core.analysis.puzzles import Result, after_pass, try_win
from connect6_core.game import after
from connect6_qt.practice import grades
from connect6_qt.practice.puzzle import Task, points, position_id, shipped
from proof_checker import check_proof

WINS = [puzzle for puzzle in shipped() if puzzle.task is Task.WIN]
DEFENCES = [puzzle for puzzle in shipped() if puzzle.task is Task.DEFEND]


def doubles(game):
    return c6.solve(game, kind="double", nodes=1_000_000, threads=1)


def claim(puzzle):
    """The stored turn and length, as a proof for the checker."""
    turn = points(puzzle.solution)
    return SimpleNamespace(
        turn=turn,
        win_in=puzzle.turns,
        reply=lambda *defence: doubles(after(puzzle.game(), (*turn, *defence))),
    )


def test_the_set_is_large_graded_and_readable():
    lengths = Counter(puzzle.turns for puzzle in WINS)
    assert len(WINS) >= 200 and len(DEFENCES) >= 40
    assert all(lengths[turns] >= 10 for turns in range(2, 8))
    assert all(len(p.game().stones) <= 41 and p.game().stones_left == 2 for p in shipped())
    chapters = grades.grades()
    assert len({chapter.id for chapter in chapters}) == len(chapters)
    assert sum(len(chapter.exercises) for chapter in chapters) == len(shipped())


def test_ids_come_from_the_positions():
    assert [p.id for p in shipped()] == [position_id(p.game()) for p in shipped()]
    assert len({puzzle.id for puzzle in shipped()}) == len(shipped())


def test_an_id_never_changes_and_ignores_symmetry_and_order():
    game = c6.Game("J10 K11 K9 H8 J12")
    same = [game.transformed(symmetry) for symmetry in range(8)]
    same += [c6.Game("J12 K9 K11 J10 H8"), c6.Game.from_position("J10 H8 J12", "K11 K9")]
    assert {position_id(game) for game in same} == {"5e625df58b69"}
    assert position_id(c6.Game("J10 H8 K9 K11 J12")) != position_id(game)


@pytest.mark.parametrize("puzzle", WINS[::8], ids=lambda puzzle: puzzle.id)
def test_the_independent_checker_accepts_the_win(puzzle):
    tried = check_proof(puzzle.game(), claim(puzzle))
    assert (tried == 0) == (puzzle.turns == 2)


def test_following_the_hints_makes_six_in_time(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 300)
    exercises = [e for chapter in grades.grades() for e in chapter.exercises][: len(WINS)]
    for puzzle, exercise in zip(WINS, exercises, strict=True):
        game, solution = exercise.game(), exercise.solution
        for _ in range(puzzle.turns):
            feedback = try_win(game, solution.turn[::-1], solution, c6.Stop())
            game = after(game, solution.turn)
            if feedback.result is not Result.WINS:
                break
            game, solution = after(game, feedback.line[0]), feedback.solution
        assert feedback.result is Result.SOLVED, puzzle.id
        assert game.outcome.winner is puzzle.game().to_move


def test_each_defence_meets_a_real_threat_and_forces_nothing():
    for puzzle in DEFENCES:
        game = puzzle.game()
        held = after(game, points(puzzle.solution))
        assert doubles(after_pass(game)).verdict is c6.Verdict.WIN, puzzle.id
        assert doubles(held).verdict is c6.Verdict.NONE, puzzle.id
        assert doubles(game).verdict is not c6.Verdict.WIN, puzzle.id
        assert held.threats(game.to_move).stones_to_block == 0, puzzle.id
