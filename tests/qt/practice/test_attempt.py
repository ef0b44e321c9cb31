"""Playing through an exercise, without widgets."""

import threading
import time
from dataclasses import replace

import pytest

from connect6_core import Game, Outcome
from connect6_core.analysis.puzzles import Feedback, Result, Solution
from connect6_qt.practice.attempt import Attempt
from connect6_qt.practice.exercise import Exercise, Remark
from connect6_qt.practice.puzzle import points
from connect6_qt.practice.remarks import on_attack


def position():
    """Both sides have two open threes."""
    return Game.from_position("H12 I12 J12 H6 I6 J6 S1", "C14 C15 C16 Q14 Q15 Q16 A1 M1")


EXERCISE = Exercise("threes", "", "", position, on_attack, Solution(points("K12 K6"), 2))


@pytest.fixture
def attempt(qapp):
    attempt = Attempt(pace=0)
    attempt.results = []
    attempt.solved.connect(lambda *result: attempt.results.append(result))
    attempt.begin(EXERCISE)
    yield attempt
    attempt.close()


@pytest.fixture
def play(qtbot, attempt):
    def play(stones=""):
        for point in points(stones) if isinstance(stones, str) else stones:
            attempt.place(point)
        qtbot.waitUntil(lambda: not attempt.busy)

    return play


def finish(attempt, play):
    window = attempt.game.threats(attempt.game.to_move).windows[0]
    play([point for point in window if attempt.game[point] is None])
    assert (attempt.result, attempt.game.outcome) == (Result.SOLVED, Outcome.BLACK)


def test_a_win_is_played_out_to_the_six(attempt, play):
    play("G6 G12")
    assert (attempt.result, len(attempt.game.stones), attempt.results) == (Result.WINS, 4, [])
    finish(attempt, play)
    assert attempt.results == [("threes", True)]
    assert not attempt.can_place and not attempt.can_hint


def test_a_miss_is_shown_to_its_end_and_counts_after_starting_over(attempt, play):
    play("A19 S19")
    assert attempt.result is Result.LOSES and not attempt.can_place
    while attempt.can_show_more:
        attempt.show_more()
    play()
    assert attempt.game.outcome is Outcome.WHITE
    attempt.restart()
    assert (attempt.game, attempt.remark) == (position(), None)
    play("K12 K6")
    finish(attempt, play)
    assert attempt.results == [("threes", False)]


def test_hints_come_a_stone_at_a_time_and_count(attempt, play):
    play("A19")
    attempt.hint()
    assert (attempt.game, attempt.hints) == (position(), points("K12"))
    attempt.hint()
    assert attempt.hints == points("K12 K6") and not attempt.can_hint
    play(attempt.hints)
    assert attempt.hints == ()
    finish(attempt, play)
    assert attempt.results == [("threes", False)]


def test_a_hint_after_a_right_first_stone_shows_its_partner(attempt, play):
    play("K6")
    attempt.hint()
    assert (attempt.game.stones, attempt.hints) == (points("K6"), points("K6 K12"))


def test_taking_back(attempt, play):
    play("K12 H12")
    assert attempt.game.stones == points("K12")
    play("K12")
    assert attempt.game == position() and not attempt.can_undo
    play("K12 K6")
    answered = attempt.game.copy()
    play("A19")
    attempt.undo()
    assert (attempt.game, attempt.result) == (answered, Result.WINS)
    attempt.undo()
    assert (attempt.game, attempt.result) == (position(), None)


@pytest.mark.parametrize("leave", [Attempt.undo, Attempt.close, lambda a: a.begin(EXERCISE)])
def test_judging_is_off_this_thread_and_a_late_remark_is_dropped(qtbot, attempt, leave):
    threads = []

    def slow(game, turn, known, stop):
        while not stop.is_set():
            time.sleep(0.001)
        threads.append(threading.current_thread())
        return Remark(Feedback(Result.SOLVED), "late")

    attempt.begin(replace(EXERCISE, answer=slow))
    for point in points("A19 S19 A18"):
        attempt.place(point)
    assert attempt.thinking and len(attempt.game.stones) == 2
    leave(attempt)
    qtbot.waitUntil(lambda: bool(threads))
    qtbot.wait(20)
    assert threads != [threading.current_thread()]
    assert (attempt.remark, attempt.results) == (None, [])


def test_a_judge_that_fails_says_why(attempt, play):
    def broken(*arguments):
        raise MemoryError("no room for the table")

    attempt.begin(replace(EXERCISE, answer=broken))
    play("K12 K6")
    assert (attempt.result, attempt.remark.text) == (Result.UNSURE, "no room for the table")


def test_a_win_with_no_stored_solution_is_found_again_also_in_mid_turn(attempt, play):
    def half_played():
        game = position()
        game.place("K12")
        return game

    attempt.begin(replace(EXERCISE, game=half_played, solution=None))
    play()
    assert attempt.remark.headline == "There is a win in 2"
    attempt.hint()
    play(attempt.hints)
    finish(attempt, play)
