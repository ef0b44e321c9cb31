"""Setting up a position, and the dialogs of play."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

import connect6_core as c6
from connect6_qt.model import Stage, TimeControl
from qt_driver import points, rows

Key = Qt.Key


def test_a_position_is_set_up_and_played_on(user, app, puppet):
    stage = app.set_up_view
    user.menu("Set up a position")
    QApplication.processEvents()
    user.click("A1 B1 C1 D1 D1", stage.board)
    assert not user.button("Play from here").isEnabled()
    user.press("White")
    user.click("A5 B5", stage.board)
    assert stage.advice.text().startswith("White to play")
    puppet.will_play("D1 E1")
    user.press("Play from here")
    user.wait()
    assert [set(side) for side in user.session.game.setup] == [
        set(points("A1 B1 C1")),
        set(points("A5 B5")),
    ]
    assert (user.stones, user.session.kind.can_undo) == ("D1 E1", False)


def test_the_right_button_sets_up_the_other_colour(user, app):
    user.menu("Set up a position")
    stage = app.set_up_view
    user.click("A1 A2", stage.board, Qt.MouseButton.RightButton)
    assert stage.advice.text() == "Add one black stone."
    user.click("J10", stage.board)
    assert stage.advice.text().startswith("Black to play")


def test_the_keyboards_cursor_comes_with_tab_and_not_with_the_end_of_a_stage(qtbot, user, app):
    user.menu("Set up a position")
    user.press("Cancel")
    assert app.table.board.hasFocus() and app.table.board.hovered is None
    user.button("Computer first").setFocus()
    for _ in range(9):
        if not app.table.board.hasFocus():
            QTest.keyClick(app.window.windowHandle(), Key.Key_Tab)
    assert app.table.board.hovered == c6.Point.parse("J10")


@pytest.mark.parametrize("solving", [False, True])
def test_a_position_being_set_up_is_there_at_the_next_start(user, app, open_app, solving):
    user.new_game("13×13")
    user.menu("Set up a position")
    user.click("G7", app.set_up_view.board)
    if solving:
        user.press("Find a forced win")
    app.window.close()
    again = open_app()
    assert again.set_up_view.isVisible() and again.set_up.size == 13
    assert again.set_up.stones == app.set_up.stones != {}
    again.display.show_game()
    again.window.close()
    assert not open_app().set_up_view.isVisible()


@pytest.mark.parametrize("damaged", ["x", ["99", "", ""], ["9", "S19", ""], ["19", "A1"]])
def test_a_damaged_set_up_is_passed_over(app, damaged):
    app.settings.set("set_up/unfinished", damaged)
    assert not app.set_up.restore(app.settings)


def test_undo_brings_back_a_set_up_that_was_left(user, app):
    user.menu("Set up a position")
    user.click("G7 H8", app.set_up_view.board)
    user.press("Cancel")
    user.menu("Set up a position")
    assert not app.set_up.stones
    user.menu("Undo")
    assert list(map(str, app.set_up.stones)) == ["G7", "H8"]


def test_cancelling_the_set_up_leaves_the_game(user, app):
    user.click("J10")
    user.menu("Set up a position")
    user.press("Clear the board")
    user.key(Key.Key_Escape)
    user.qtbot.waitUntil(lambda: app.display.stage is Stage.GAME)
    assert user.stones == "J10"


@pytest.mark.parametrize(
    ("black", "advice"),
    [("A1 A3", "Add 2 white stones."), ("A1 A3 A5 A7 A9", "Add 4 white stones.")],
)
def test_the_set_up_says_which_stones_to_add_and_can_be_undone(user, app, black, advice):
    user.menu("Set up a position")
    user.click(black, app.set_up_view.board)
    user.press("Clear the board")
    user.press("Undo")
    assert app.set_up_view.advice.text() == advice
    user.press("Undo")
    assert set(app.set_up.stones) == set(points(black)[:-1])
    user.press("Redo")
    assert set(app.set_up.stones) == set(points(black))


def test_a_set_up_goes_straight_to_the_solver_and_back(user, app):
    user.menu("Set up a position")
    user.click("J10 K10 L10 E3 E4 E5 Q16", app.set_up_view.board)
    user.click("A1 S1 A19 S19 A12 S12 H19 N1", app.set_up_view.board, Qt.MouseButton.RightButton)
    user.press("Find a forced win")
    user.settle()
    assert app.win_view.headline.text() == "Black wins in 2"
    user.press("Back to the set-up")
    assert (app.display.stage, len(app.set_up.stones), user.stones) == (Stage.SET_UP, 15, "")


def test_a_failing_opponent_gets_a_message(user, puppet):
    puppet.will_play(OSError("It <b>crashed</b>."))
    with user.answering("OK", saying="It <b>crashed</b>."):
        user.click("J10")
    assert "could not play" in user.status


def test_a_win_gives_a_rating_and_the_next_level(user, app, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.play("A1 B1 C1 D1 E1 F1")
    _, now = app.results.ratings()
    assert app.ending.text.text().endswith(f"Your first rating: about {round(now, -1)}")

    def look(dialog):
        assert rows(dialog.table)[0] == ["Level 1 · Newcomer", "600", "1", "·", "·", "·"]
        assert dialog.rating.text() == f"Your rating: {now}" and dialog.rating_trend.values
        assert user.button("Play level 2, your best match", dialog)
        dialog.grab()
        dialog.reject()

    with user.in_dialog(look):
        user.menu("Your progress…")
    user.press("You are ready for level 2")
    assert (user.stones, app.toolbar.level.currentText()) == ("", "Level 2 · Gentle")
    user.session.resign()
    later = app.results.ratings()[-1]
    assert app.ending.text.text().endswith(f"Your rating: {later} (−{now - later})")


def test_a_second_ending_does_not_show_the_rating_of_the_first(user, app, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.play("A1 B1 C1 D1 E1")
    app.session.resign()
    assert "rating" in app.ending.text.text()
    user.press("Undo")
    user.play("F1")
    assert app.ending.text.text() == "Black wins with six in a row."


def test_a_game_under_way_cannot_be_given_a_result(user):
    def look(dialog):
        assert not dialog.winner.isEnabled()
        dialog.reject()

    with user.in_dialog(look):
        user.menu("Game details…")


def test_a_record_that_is_studied_has_no_clocks_and_no_resigning(user, app):
    app.document.open(c6.Record(c6.Game("J10 K11 K9")))
    app.session.set_options(replace(app.session.options, clock=TimeControl(60)))
    user.click("A1")
    assert user.stones.endswith("A1")
    assert app.session.clock.running is None
    assert not user.action("Resign").isEnabled()


def test_a_fault_of_the_app_is_told_without_a_traceback(app):
    with pytest.raises(ZeroDivisionError) as raised:
        divmod(1, 0)
    app.notices.report_fault(raised.value)
    [box] = [box for box in app.window.findChildren(QMessageBox) if box.isVisible()]
    assert box.detailedText() == f"ZeroDivisionError, test_dialogs.py:{raised.tb.tb_lineno}"
    box.accept()
