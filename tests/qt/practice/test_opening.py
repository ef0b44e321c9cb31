"""The lesson on the opening says what the book has proved."""

import connect6_core as c6
from connect6_core.analysis.puzzles import Result
from connect6_core.game import after
from connect6_qt.practice.practice import LESSONS


def open_step(qtbot, app, index):
    app.practice.open(LESSONS)
    app.practice.attempt.pacer.pace = 0
    app.practice.open_chapter(len(app.practice.course.chapters) - 1)
    app.practice.open_exercise(index)
    qtbot.waitUntil(lambda: not app.practice.opening_map.busy)
    return app.practice_view


def dots(stage):
    return {dot.point: dot.share for dot in stage.board.overlay("opening")}


def answer(qtbot, user, stage, stones):
    user.click(stones, stage.board)
    qtbot.waitUntil(lambda: not user.app.practice.attempt.busy)
    return user.app.practice.attempt.result


def test_most_first_turns_are_lost():
    entries = c6.book(c6.Game("J10"))
    assert sum((entry.win_in or 0) < 0 for entry in entries) > 0.8 * 8262


def test_after_one_stone_the_map_shows_just_the_partners_that_do_not_lose(qtbot, user, app):
    stage = open_step(qtbot, app, 0)
    first = min(dots(stage), key=dots(stage).get)
    assert dots(stage)[c6.Point.parse("K11")] > dots(stage)[first]
    user.click(str(first), stage.board)
    half = user.app.practice.attempt.game
    replies = {point: c6.book(after(half, [point]))[:1] for point in half.empty_points()}
    assert set(dots(stage)) == {p for p, best in replies.items() if not (best and best[0].win_in)}
    assert answer(qtbot, user, stage, str(min(dots(stage)))) is Result.SOLVED
    assert not dots(stage)


def test_a_far_turn_is_refuted_and_a_poor_one_is_not_enough(qtbot, user, app):
    stage = open_step(qtbot, app, 1)
    assert not dots(stage)
    assert answer(qtbot, user, stage, "A1 S19") is Result.LOSES
    assert len(user.app.practice.attempt.game.stones) == 5
    user.press("Try again")
    poorest = [entry for entry in c6.book(c6.Game("J10")) if entry.win_in is None][-1]
    assert answer(qtbot, user, stage, " ".join(map(str, poorest.turn))) is Result.MISSES
