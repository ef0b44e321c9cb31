"""Rulings on turns in puzzles."""

from itertools import combinations

import pytest

import connect6_core as c6
import naive
from connect6_core.analysis.examiner import after
from connect6_qt.practice import judge
from connect6_qt.practice.exercise import Solution, Verdict
from connect6_qt.practice.judge import find_win, judge_defence, judge_win
from connect6_qt.practice.puzzle import Task, points, shipped

# Black has two open threes, and White nothing.
THREES = c6.Game.from_position("H12 I12 J12 H6 I6 J6 S1", "A1 A8 A15 D19 K19 R18 S10 M1")
# The same for White, with Black to move and a pair in the corner for making threats.
FACING = c6.Game.from_position("Q17 Q16 A1 A8 A15 D19 M1", "H12 I12 J12 H3 I3 J3 S1 S8")
HOLDS = Solution(points("K12 K3"))
# Black's only attack is one open four, and White's is nothing.
LONE = c6.Game.from_position("I10 J10 S1", "A1 A8 A15 D19")


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(judge, "_JUDGING_NODES", 20_000)
    monkeypatch.setattr(judge, "_ANSWER_NODES", 5_000)


def rule(judge, game, turn, known=None, stop=None):
    return judge(game, points(turn), known, stop or c6.Stop())


def test_every_pair_that_wins_in_two_is_accepted_in_either_order():
    near = [f"{column}{row}" for column in "EFGKLM" for row in (6, 12)]
    accepted = 0
    for pair in combinations(near, 2):
        board = naive.Board(pair, black=THREES.setup[0], white=THREES.setup[1])
        if board.blocks("black")[0] == 3:
            for turn in (pair, pair[::-1]):
                ruling = rule(judge_win, THREES, " ".join(turn))
                assert (ruling.verdict, ruling.solution.win_in) == (Verdict.GO_ON, 1)
                accepted += 1
    assert accepted > 20


def test_a_slower_win_is_accepted_and_called_slower():
    ruling = rule(judge_win, THREES, "K12 J9", Solution(points("K12 K6"), 2))
    assert ruling.verdict is Verdict.GO_ON
    assert "more slowly" in ruling.headline


def test_the_computer_takes_the_longest_defence():
    choices = 0
    for puzzle in (p for p in shipped() if p.task is Task.WIN and p.turns == 4):
        game = puzzle.game()
        played = after(game, points(puzzle.solution))
        lengths = {
            block: c6.solve(after(played, block), kind="double", threads=1, nodes=10**6).win_in
            for block in played.threats(game.to_move).blocks
        }
        assert lengths[rule(judge_win, game, puzzle.solution).line[0]] == max(lengths.values())
        choices += len(set(lengths.values())) > 1
    assert choices


def test_a_four_left_standing_is_played_out():
    game = after(FACING, points("S19 S18 K12 C9"))
    for either in (judge_win, judge_defence):
        ruling = rule(either, game, "G3 K3")
        assert ruling.verdict is Verdict.WRONG
        assert after(game, (*points("G3 K3"), *ruling.line[0])).outcome is c6.Outcome.WHITE


def test_a_turn_that_loses_comes_with_the_line_to_the_six():
    for either in (judge_win, judge_defence):
        ruling = rule(either, FACING, "C9 C17")
        assert (ruling.verdict, ruling.text) == (Verdict.WRONG, "White is now proved to win in 2.")
        end = after(FACING, (*points("C9 C17"), *(p for turn in ruling.line for p in turn)))
        assert end.outcome is c6.Outcome.WHITE


def test_an_attack_that_runs_out_is_not_called_a_loss():
    game = c6.Game.from_position("H12 I12 J12 I8 J8 K8 S1", "H8 A8 A15 D19 K19 R18 S10 M1")
    assert find_win(game, c6.Stop()).win_in == 2
    ruling = rule(judge_win, game, "A19 S19")
    assert ruling.verdict is Verdict.SHORT
    answered = after(game, (*points("A19 S19"), *ruling.line[0]))
    assert c6.solve(answered, kind="double", threads=1).verdict is c6.Verdict.NONE


def test_what_is_not_proved_is_neither_right_nor_wrong(monkeypatch):
    assert rule(judge_win, LONE, "A19 S19").verdict is Verdict.UNSURE
    unknown = c6.solve(c6.Game("J10 K11 K9"), nodes=1, threads=1)
    assert unknown.verdict is c6.Verdict.UNKNOWN
    assert rule(judge_defence, FACING, "K12 K3", HOLDS).verdict is Verdict.SOLVED
    monkeypatch.setattr(judge, "_doubles", lambda game, stop: unknown)
    assert rule(judge_defence, FACING, "K12 K3", HOLDS).verdict is Verdict.UNSURE


def test_a_threat_only_puts_the_defence_off():
    ruling = rule(judge_defence, FACING, "Q15 Q14")
    assert (ruling.verdict, ruling.headline) == (Verdict.GO_ON, "That only gains time")
    game = after(FACING, (*points("Q15 Q14"), *ruling.line[0]))
    assert rule(judge_defence, game, "C9 C17").verdict is Verdict.WRONG
    assert rule(judge_defence, game, "K12 K3", HOLDS).verdict is Verdict.SOLVED


def test_a_stored_defence_is_accepted_in_either_order():
    for puzzle in [p for p in shipped() if p.task is Task.DEFEND][::6]:
        turn = points(puzzle.solution)
        ruling = judge_defence(puzzle.game(), turn[::-1], Solution(turn), c6.Stop())
        assert ruling.verdict is Verdict.SOLVED
