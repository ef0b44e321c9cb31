"""Lessons and puzzles in the window, by mouse and keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from connect6_core import Game
from connect6_core.analysis.puzzles import Result, after_pass
from connect6_qt import words
from connect6_qt.model import Stage
from connect6_qt.practice import stage as stage_module
from connect6_qt.practice.drills import Drill
from connect6_qt.practice.practice import LESSONS, PUZZLES
from qt_driver import Driver

MISSED = Game.from_position("H12 I12 J12 H6 I6 J6 S1", "C14 C15 C16 Q14 Q15 Q16 A1 M1")


def opened(app, which):
    app.practice.open(which)
    app.practice.attempt.pacer.pace = 0
    return app.practice_view


def play(user, stage, turn):
    user.click(turn, stage.board)
    user.qtbot.waitUntil(lambda: not user.app.practice.attempt.busy)


def solve_by_hints(user, stage):
    while user.app.practice.attempt.result is not Result.SOLVED:
        while user.app.practice.attempt.can_hint:
            user.press("Hint", stage)
        assert len(stage.board.overlay("hints")) == len(user.app.practice.attempt.hints) > 0
        play(user, stage, words.turn(user.app.practice.attempt.hints))


def test_the_button_opens_the_lessons_and_the_game_waits(app, user, home):
    user.click("J10")
    user.press("Practice")
    stage = app.practice_view
    assert stage.page.heading.text() == "Black opens with one stone"
    assert user.status == "Place one stone."
    play(user, stage, "K10")
    assert len(stage.board.position.stones) == 3
    user.key(Qt.Key.Key_Escape)
    user.qtbot.waitUntil(lambda: app.display.stage is Stage.GAME)
    assert not user.button("Practice").isChecked()
    assert user.stones == "J10"
    user.press("Practice")
    assert len(stage.board.position.stones) == 3


def test_the_toolbars_hint_and_undo_serve_the_exercise(app, user):
    user.click("J10")
    stage = opened(app, LESSONS)
    user.press("Hint", app.toolbar)
    assert len(stage.board.overlay("hints")) == 1
    play(user, stage, "K10")
    user.press("Undo", app.toolbar)
    assert not stage.board.position.stones
    assert (user.stones, user.session.stakes.rated) == ("J10", True)


def test_all_the_lessons_lead_on_to_the_puzzles_and_their_text_fits(app, user):
    stage = opened(app, LESSONS)
    for left in reversed(range(app.practice.course.totals()[1])):
        solve_by_hints(user, stage)
        QApplication.processEvents()
        assert stage.page.reading.verticalScrollBar().maximum() == 0
        user.press("Next" if left else "On to the puzzles")
    assert stage.page.heading.text() == "Win in 2"


def test_progress_is_there_at_the_next_start(app, user, open_app):
    stage = opened(app, PUZZLES)
    app.practice.open_chapter(1)
    solve_by_hints(user, stage)
    assert stage.page.picker.item(0).toolTip() == "1: solved after a hint or a miss"
    app.close()
    again = open_app()
    again.practice.toggle()
    assert again.practice_view.page.chapters.currentText().startswith("Win in 3 (1 of")
    assert again.practice_view.page.picker.currentRow() == 1


def test_a_miss_is_explained_and_tried_again_by_keyboard(app, user, monkeypatch):
    said = []
    monkeypatch.setattr(stage_module, "announce", lambda widget, text: said.append(text))
    stage = opened(app, LESSONS)
    app.practice.open_chapter(1)
    assert "White: I10 J10 K10 L10." in said[-1]
    user.qtbot.keyClicks(stage.board, "g10 ")
    user.qtbot.waitUntil(lambda: not app.practice.attempt.busy)
    assert said[-1].startswith("Not quite. White can still fill")
    assert len(stage.board.overlay("windows")) == 1
    user.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    user.qtbot.waitUntil(lambda: app.practice.attempt.can_place)
    user.qtbot.keyClicks(stage.board, "n10 ")
    user.qtbot.waitUntil(lambda: app.practice.attempt.result is Result.SOLVED)
    user.key(Qt.Key.Key_Return)
    user.qtbot.waitUntil(lambda: app.practice.course.index == 1)
    assert app.window.focusWidget() is stage.board


def test_a_missed_win_is_a_drill_that_can_be_removed(app, user):
    stage = opened(app, PUZZLES)
    user.menu("Your drills")
    assert stage.page.heading.text() == "No drills are due"
    user.click("J10", stage.board)
    assert not stage.board.position.stones
    app.practice.stream.keep([Drill("own", "", *map(words.turn, MISSED.setup))])
    user.menu("Your drills")
    play(user, stage, "")
    assert app.practice.attempt.game == MISSED
    assert stage.page.chapters.currentText() == "Your drills (1 due)"
    solve_by_hints(user, stage)
    assert stage.page.standing.text() == "This comes back tomorrow."
    user.press("Remove")
    assert (stage.page.heading.text(), stage.page.standing.text()) == ("No drills are due", "")


def test_a_damaged_database_is_reported_in_the_window(open_app, home):
    home.mkdir(exist_ok=True)
    (home / "player.sqlite").write_text("{" * 999)
    assert open_app().banner.isVisible()
    assert (home / "player-damaged-1.sqlite").read_text() == "{" * 999


@pytest.mark.parametrize("which", [LESSONS, PUZZLES])
def test_controls_have_names(app, which):
    page = opened(app, which).page
    assert all(widget.accessibleName() for widget in (page.tabs, page.chapters, page.picker))
    buttons = page.findChildren(QAbstractButton)
    assert all(b.text() or b.accessibleName() for b in buttons if b.isVisible())
    assert page.picker.item(0).data(Qt.ItemDataRole.AccessibleTextRole) == "1: not solved yet"


def test_a_loss_is_shown_to_its_end_by_keyboard(app, user):
    stage = opened(app, PUZZLES)
    app.practice.open_chapter(
        [chapter.id for chapter in app.practice.course.chapters].index("defend-2")
    )
    start = app.practice.attempt.game.copy()
    play(user, stage, words.turn(after_pass(start).last_turn))
    user.key(Qt.Key.Key_S, Qt.KeyboardModifier.AltModifier)
    user.qtbot.waitUntil(lambda: app.practice.attempt.game.outcome is not None)
    assert stage.board.position.lost
    assert not user.button("Show how").isEnabled()
    user.key(Qt.Key.Key_O, Qt.KeyboardModifier.AltModifier)
    user.qtbot.waitUntil(lambda: app.practice.attempt.game == start)


def test_a_player_who_comes_back_is_offered_the_puzzle_of_the_day(qtbot, app, open_app):
    assert not app.reminder.isVisible()
    app.close()
    user = Driver(qtbot, open_app())
    user.press("Solve it")
    stage = user.app.practice_view
    user.app.practice.attempt.pacer.pace = 0
    assert stage.page.chapters.currentText() == "Puzzle of the day"
    solve_by_hints(user, stage)
    assert stage.page.standing.text().startswith("Days in a row: 1\n")
    assert "(−" in stage.page.standing.text()
    user.press("Next")
    assert stage.page.chapters.currentText() == "Puzzles for your rating"
    before = user.app.practice.stream.rating
    while user.app.practice.attempt.result is not Result.SOLVED:
        play(user, stage, words.turn(user.app.practice.attempt._questions[-1].solution.turn))
    assert user.app.practice.stream.rating > before
    user.app.close()
    assert not open_app().reminder.isVisible()


def test_the_tabs_are_laid_out_though_practice_changed_before_it_was_shown(open_app):
    app = open_app()
    for _ in range(2):
        app.practice.changed.emit()
    tabs = opened(app, LESSONS).page.tabs
    QApplication.processEvents()
    places = [tabs.tabRect(index) for index in range(tabs.count()) if tabs.isTabVisible(index)]
    assert len(places) == 3 and all(tabs.rect().contains(place) for place in places)
    assert [place.size() for place in places] == [tabs.tabSizeHint(index) for index in range(3)]
