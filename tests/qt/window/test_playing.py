"""Games in the window, played with mouse and keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from connect6_core import Color, Outcome
from connect6_qt.board import BoardView
from connect6_qt.model import GameOptions, TimeControl
from qt_driver import Driver, points

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_first_start_is_a_calm_game_as_black(user, app):
    assert QApplication.activeModalWidget() is None
    assert user.status == "Your turn (Black): 1 stone to place"
    assert app.toolbar.level.currentText() == "Level 1 · Newcomer"
    assert not app.study.isVisible()
    for name in ("New game", "Undo", "Redo", "Computer first"):
        assert user.button(name), name
    assert not user.button("Undo").isEnabled()


def test_a_whole_game_with_the_mouse(user, app, puppet):
    user.click("A1")
    assert user.status == "The computer is thinking… (White, 2 stones to place)"
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.wait()
    assert user.status == "Your turn (Black): 2 stones to place"
    assert app.table.board.position.latest == points("S1 S3")
    assert app.table.board.position.previous == ()
    user.play("B1")
    assert user.status == "Your turn (Black): 1 more stone to place"
    assert app.table.board.position.latest == points("B1")
    assert app.table.board.position.previous == points("S1 S3")
    user.play("C1 D1 E1 F1")
    assert user.status == "You won! Black wins with six in a row."
    assert set(app.table.board.position.winning) == set(points("A1 B1 C1 D1 E1 F1"))
    assert app.table.board.position.previous == ()


def test_a_whole_game_with_the_keyboard(qtbot, user, app, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    qtbot.keyClicks(app.table.board, "c12")
    for _ in range(6):
        user.key(Key.Key_Return)
        user.key(Key.Key_Right)
        user.wait()
    assert set(user.session.game.winning_line) == set(points("C12 D12 E12 F12 G12 H12"))
    user.key(Key.Key_Z, CONTROL)
    assert user.session.outcome is None


def test_a_whole_game_against_the_engine(qtbot, open_app):
    user = Driver(qtbot, open_app(players=None))
    user.app.commands.game.set_level(3)
    while user.session.outcome is None:
        # Every third point never makes a line.
        user.play(str(next(p for p in user.session.game.empty_points() if p.index % 3 == 0)))
    assert user.session.outcome is Outcome.WHITE
    assert user.status.startswith("The computer won.")


def test_stray_clicks_place_nothing(qtbot, user, app, puppet):
    qtbot.mouseClick(app.table.board.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(12, 12))
    user.click("A1", button=Qt.MouseButton.RightButton)
    user.click("J10 A2")
    puppet.will_play("K11 K9")
    user.play("K11 J10")
    assert user.stones == "J10 K11 K9"


def test_undo_and_redo_buttons(user, puppet):
    puppet.will_play("K11 K9", "L11 L9")
    user.play("J10 A1 A2")
    user.press("Undo")
    assert user.stones == "J10 K11 K9"
    user.press("Redo")
    assert user.stones == "J10 K11 K9 A1 A2 L11 L9"
    assert not user.button("Redo").isEnabled()


def test_play_now_cuts_the_thinking_short(qtbot, user):
    user.click("J10")
    assert not user.button("Play now")
    qtbot.waitUntil(lambda: bool(user.button("Play now")))
    user.press("Play now")
    user.wait()
    assert len(user.session.game.stones) == 3


def test_computer_first_asks_only_if_a_game_is_in_progress(user, puppet):
    puppet.will_play("J10")
    user.press("Computer first")
    user.wait()
    assert user.status == "Your turn (White): 2 stones to place"
    user.play("K11")
    with user.answering("Cancel"):
        user.press("Computer first")
    assert user.stones == "J10 K11"
    assert user.button("Computer first").isChecked()
    with user.answering("Put it aside", saying="in progress"):
        user.press("Computer first")
    assert (user.stones, user.session.options.computer) == ("", Color.WHITE)


def test_two_players(user, app):
    user.new_game("Two players")
    user.click("J10 K11 K9")
    assert user.status == "Black to play: 2 stones to place"
    assert not app.toolbar.level.isEnabled()
    user.press("Undo")
    assert user.status == "White to play: 1 more stone to place"


def test_the_level_changes_in_mid_game(qtbot, user, app, puppet):
    user.click("J10")
    qtbot.keyClick(app.toolbar.level, Key.Key_Down)
    qtbot.waitUntil(lambda: puppet.options is not None and puppet.options.level == 2)
    assert user.stones == "J10"
    assert user.session.record.white == "Connect6 level 2"


def test_settings_and_geometry_are_remembered(user, app, open_app):
    app.commands.game.set_level(7)
    user.new_game("Two players")
    user.menu("Numbers on the stones")
    app.window.resize(740, 560)
    app.window.close()
    again = open_app(size=None)
    assert (again.session.options.level, again.session.options.computer) == (7, None)
    assert again.display.numbers
    assert again.window.size().toTuple() == (740, 560)


def test_damaged_settings_fall_back(home, open_app):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[game]\nlevel=99\nseconds=nan\n[window]\ngeometry=x\npanel=wide\n[view]\nnumbers=7\n"
    )
    assert open_app().session.options.level == 1


def test_a_stage_pauses_the_game(user, app):
    user.click("J10")
    user.press("Practice")
    assert not (user.session.thinking or app.table.isVisible() or user.button("Undo").isEnabled())
    user.press("Practice")
    assert app.table.board.hasFocus()
    assert user.session.thinking


@pytest.mark.parametrize("size", [(1024, 700), (760, 700), (1800, 900)])
def test_the_board_keeps_its_place_and_size_on_every_stage(user, app, size):
    app.window.resize(*size)
    places = set()
    for entry in ("Study", "Study", "Set up a position", "Lessons", "Study", "Find a forced win"):
        user.menu(entry)
        QApplication.processEvents()
        (board,) = (board for board in app.window.findChildren(BoardView) if board.isVisible())
        places.add((board.mapTo(app.window, QPoint()).toTuple(), board.size().toTuple()))
    ((_, (side, _)),) = places
    assert side == min(app.table.height(), size[0] - 300)


def test_the_board_turns_clockwise_and_mirrors_what_is_seen(user, app):
    board, (a1, a19, s19, b1) = app.table.board, points("A1 A19 S19 B1")
    top_left, top_right = board.pixel_of(a19), board.pixel_of(s19)
    user.menu("Turn the board")
    assert (board.pixel_of(a1), board.pixel_of(a19)) == (top_left, top_right)
    user.menu("Mirror the board")
    assert (board.pixel_of(a1), board.pixel_of(b1).x()) == (top_right, top_right.x())
    user.menu("Put the board upright")
    assert board.pixel_of(a19) == top_left


@pytest.mark.parametrize("studying", [False, True])
def test_a_stray_notch_of_the_wheel_does_nothing_in_a_game(user, app, puppet, studying):
    user.session.new_game(GameOptions(clock=TimeControl(600)))
    app.display.set_studying(studying)
    puppet.will_play("K11 K9")
    user.play("J10")
    user.turn_wheel(120)
    user.turn_wheel(120, app.toolbar.level)
    assert (user.stones, user.session.clock.running) == ("J10 K11 K9", Color.BLACK)
    assert (user.session.options.level, user.session.stakes.helped) == (1, False)


def test_looking_back_says_so_beside_the_board_and_a_click_returns(user, puppet):
    puppet.will_play("K11 K9")
    user.play("J10")
    for back in (lambda: user.press("Back to the game"), lambda: user.click("A1")):
        user.key(Key.Key_PageUp)
        assert user.status == "Turn 1 of 2 · White to play: 2 stones to place"
        back()
        assert (user.stones, user.button("Back to the game")) == ("J10 K11 K9", None)


def test_play_now_is_off_anywhere_in_a_finished_game(user, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.play("A1 B1 C1 D1 E1 F1")
    for _ in range(3):
        assert not (user.action("Play now").isEnabled() or user.button("Play now"))
        user.key(Key.Key_PageUp)


def test_help_covers_the_rules_and_tips(user, app):
    user.key(Key.Key_F1)
    dialog, text = app.commands.help.dialog, ""
    for row in range(dialog.topics.count()):
        dialog.topics.setCurrentRow(row)
        text += dialog.text.toPlainText()
    for phrase in ("Seven", "fair", "Gomoku", "mid-turn", "I-Chen Wu", "2003", "5. Keep the"):
        assert phrase in text
    assert text.count("\N{OBJECT REPLACEMENT CHARACTER}") >= 8


def test_every_control_has_a_name_and_turns_are_announced(user, app, puppet, monkeypatch):
    said = []
    monkeypatch.setattr("connect6_qt.panels.table.announce", lambda _, text: said.append(text))
    puppet.will_play("K11 K9")
    user.play("J10")
    assert said[-1] == "White played K11 K9. Your turn (Black): 2 stones to place"
    for button in app.window.findChildren(QAbstractButton):
        assert not button.isVisible() or button.text() or button.accessibleName()
    for widget in (app.table.board, *app.table.cards, *app.window.findChildren(QComboBox)):
        assert widget.accessibleName()
