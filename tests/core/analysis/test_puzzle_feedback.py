"""What a turn comes to in a puzzle."""

from itertools import combinations

import pytest

import connect6_core as c6
import naive
from connect6_core.analysis import examiner, puzzles
from connect6_core.analysis.puzzles import Result, Solution, find_win, try_defence, try_win
from connect6_core.game import after


def points(text):
    return tuple(map(c6.Point.parse, text.split()))


# Black has two open threes, and White nothing.
THREES = c6.Game.from_position("H12 I12 J12 H6 I6 J6 S1", "A1 A8 A15 D19 K19 R18 S10 M1")
# The same for White, with Black to move and a pair in the corner for making threats.
FACING = c6.Game.from_position("Q17 Q16 A1 A8 A15 D19 M1", "H12 I12 J12 H3 I3 J3 S1 S8")
HOLDS = Solution(points("K12 K3"))
# Black's only attack is one open four, and White's is nothing.
LONE = c6.Game.from_position("I10 J10 S1", "A1 A8 A15 D19")


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 1000)


def tried(task, game, turn, known=None):
    return task(game, points(turn), known, c6.Stop())


def test_every_pair_that_wins_in_two_is_accepted_in_either_order():
    near = [f"{column}{row}" for column in "EFGKLM" for row in (6, 12)]
    accepted = 0
    for pair in combinations(near, 2):
        board = naive.Board(pair, black=THREES.setup[0], white=THREES.setup[1])
        if board.blocks("black")[0] == 3:
            for turn in (pair, pair[::-1]):
                feedback = tried(try_win, THREES, " ".join(turn))
                assert (feedback.result, feedback.solution.win_in) == (Result.WINS, 1)
                accepted += 1
    assert accepted > 20


@pytest.mark.parametrize("task", [try_win, try_defence])
@pytest.mark.parametrize(
    ("before", "turn", "win_in"), [("S19 S18 K12 C9", "G3 K3", -1), ("", "C9 C17", -2)]
)
def test_a_turn_that_loses_comes_with_the_line_to_the_six(task, before, turn, win_in):
    game = after(FACING, points(before))
    feedback = tried(task, game, turn)
    assert (feedback.result, feedback.win_in) == (Result.LOSES, win_in)
    assert after(game, sum(feedback.line, points(turn))).outcome is c6.Outcome.WHITE


def test_an_attack_that_runs_out_is_not_called_a_loss():
    game = c6.Game.from_position("H12 I12 J12 I8 J8 K8 S1", "H8 A8 A15 D19 K19 R18 S10 M1")
    assert find_win(game, c6.Stop()).win_in == 2
    feedback = tried(try_win, game, "A19 S19")
    assert feedback.result is Result.ATTACK_OVER
    answered = after(game, (*points("A19 S19"), *feedback.line[0]))
    assert c6.solve(answered, kind="double", threads=1).verdict is c6.Verdict.NONE


def test_what_is_not_proved_is_neither_right_nor_wrong(monkeypatch):
    assert tried(try_win, LONE, "A19 S19").result is Result.UNSURE
    unknown = c6.solve(c6.Game("J10 K11 K9"), nodes=1, threads=1)
    assert unknown.verdict is c6.Verdict.UNKNOWN
    assert tried(try_defence, FACING, "K12 K3", HOLDS).result is Result.SOLVED
    monkeypatch.setattr(puzzles, "_doubles", lambda game, stop: unknown)
    monkeypatch.setattr(examiner, "NODES", 1)
    assert tried(try_defence, FACING, "K12 K3", HOLDS).result is Result.UNSURE


def test_a_threat_only_puts_the_defence_off():
    # One of White's threes is closed, so that blocking both leaves Black a game.
    facing = c6.Game.from_position("Q17 Q16 A1 A8 A15 D19 G3", "H12 I12 J12 H3 I3 J3 S1 S8")
    feedback = tried(try_defence, facing, "Q15 Q14")
    assert feedback.result is Result.DELAYS
    game = after(facing, (*points("Q15 Q14"), *feedback.line[0]))
    assert tried(try_defence, game, "C9 C17").result is Result.LOSES
    assert tried(try_defence, game, "K12 K3", HOLDS).result is Result.SOLVED
