"""The answers to turns in puzzles, in words."""

import pytest

import connect6_core as c6
from connect6_core.analysis import examiner
from connect6_core.analysis.puzzles import Result, Solution
from connect6_core.game import after
from connect6_qt.practice.puzzle import Task, points, shipped
from connect6_qt.practice.remarks import on_attack, on_defence

THREES = c6.Game.from_position("H12 I12 J12 H6 I6 J6 S1", "A1 A8 A15 D19 K19 R18 S10 M1")
FACING = c6.Game.from_position("Q17 Q16 A1 A8 A15 D19 G3", "H12 I12 J12 H3 I3 J3 S1 S8")
WIN, DEFENCE = Solution(points("K12 K6"), 2), Solution(points("K12 K3"))


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 1000)


@pytest.mark.parametrize(
    ("game", "turn", "said"),
    [
        (THREES, "K12 K6", "That wins. It takes three stones to block, and White has two."),
        (THREES, "K12 J9", "That wins too, but more slowly. White answers "),
        (FACING, "C9 C17", "That loses. Now White wins in 2."),
        (FACING, "Q15 Q14", "That only gains time. White blocks with Q"),
        (FACING, "K12 K3", "Solved. You have stopped White's attack."),
    ],
)
def test_the_words(game, turn, said):
    answer, known = (on_attack, WIN) if game is THREES else (on_defence, DEFENCE)
    remark = answer(game, points(turn), known, c6.Stop())
    assert f"{remark.headline}. {remark.text}".startswith(said)


def test_the_computer_takes_the_longest_defence():
    choices = 0
    for puzzle in (p for p in shipped() if p.task is Task.WIN and p.turns == 4):
        game, turn = puzzle.game(), points(puzzle.solution)
        played = after(game, turn)
        lengths = {
            block: c6.solve(after(played, block), kind="double", threads=1, nodes=10**6).win_in
            for block in played.threats(game.to_move).blocks
        }
        (answer,) = on_attack(game, turn, None, c6.Stop()).feedback.line
        assert lengths[answer] == max(lengths.values())
        choices += len(set(lengths.values())) > 1
    assert choices


def test_a_stored_defence_is_accepted_in_either_order():
    for puzzle in [p for p in shipped() if p.task is Task.DEFEND][::6]:
        turn = points(puzzle.solution)
        remark = on_defence(puzzle.game(), turn[::-1], Solution(turn), c6.Stop())
        assert remark.feedback.result is Result.SOLVED
