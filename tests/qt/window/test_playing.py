"""Games in the window, played with mouse and keyboard."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLabel

from connect6_core import Color, Outcome
from qt_driver import Driver, points

Key = Qt.Key
CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_first_start_is_a_calm_game_as_black(user, window):
    assert QApplication.activeModalWidget() is None
    assert user.status == "Your turn (Black): 1 stone to place"
    assert window.playing.level.currentText() == "Level 2 · Gentle"
    assert not window.side_panel.isVisible()
    for name in ("New game", "Undo", "Redo", "Computer first", "Two players", "Play now"):
        assert user.button(name), name
    assert not user.button("Undo").isEnabled()


def test_a_whole_game_with_the_mouse(user, window, puppet):
    user.click("A1")
    assert user.status == "The computer is thinking… (White, 2 stones to place)"
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    user.wait()
    assert user.status == "Your turn (Black): 2 stones to place"
    assert window.board.position.latest == points("S1 S3")
    assert window.board.position.previous == ()
    user.play("B1")
    assert user.status == "Your turn (Black): 1 more stone to place"
    assert window.board.position.latest == points("B1")
    assert window.board.position.previous == points("S1 S3")
    user.play("C1 D1 E1 F1")
    assert user.status == "You won! Black wins with six in a row."
    assert set(window.board.position.winning) == set(points("A1 B1 C1 D1 E1 F1"))
    assert window.board.position.previous == ()


def test_a_whole_game_with_the_keyboard(qtbot, user, window, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    qtbot.keyClicks(window.board, "c12")
    for _ in range(6):
        user.key(Key.Key_Return)
        user.key(Key.Key_Right)
        user.wait()
    assert set(user.session.game.winning_line) == set(points("C12 D12 E12 F12 G12 H12"))
    user.key(Key.Key_Z, CONTROL)
    assert user.session.outcome is None


def test_a_whole_game_against_the_engine(qtbot, open_window):
    user = Driver(qtbot, open_window(opponents=None))
    user.window.playing.set_level(3)
    while user.session.outcome is None:
        # Every third point never makes a line.
        user.play(str(next(p for p in user.session.game.empty_points() if p.index % 3 == 0)))
    assert user.session.outcome is Outcome.WHITE
    assert user.status.startswith("The computer won.")


def test_stray_clicks_place_nothing(qtbot, user, window, puppet):
    qtbot.mouseClick(window.board.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(12, 12))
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


def test_play_now_cuts_the_thinking_short(user):
    assert not user.button("Play now").isEnabled()
    user.click("J10")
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
    with user.answering("Leave it", saying="in progress"):
        user.press("Computer first")
    assert (user.stones, user.session.terms.computer) == ("", Color.WHITE)


def test_two_players(user, window):
    user.press("Two players")
    user.click("J10 K11 K9")
    assert user.status == "Black to play: 2 stones to place"
    assert not window.playing.level.isEnabled()
    user.press("Undo")
    assert user.status == "White to play: 1 more stone to place"


def test_the_level_changes_in_mid_game(qtbot, user, window, puppet):
    user.click("J10")
    qtbot.keyClick(window.playing.level, Key.Key_Down)
    qtbot.waitUntil(lambda: puppet.terms is not None and puppet.terms.level == 3)
    assert user.stones == "J10"
    assert user.session.record.white == "Connect6 level 3"


def test_settings_and_geometry_are_remembered(user, window, open_window):
    window.playing.set_level(7)
    user.press("Two players")
    window.viewing.numbers.trigger()
    window.resize(700, 560)
    window.close()
    again = type(window)(window.storage)
    assert (again.session.terms.level, again.session.terms.computer) == (7, None)
    assert again.viewing.numbers.isChecked()
    assert again.size().toTuple() == (700, 560)
    again.close()


def test_damaged_settings_fall_back(home, open_window):
    home.mkdir()
    (home / "settings.ini").write_text(
        "[game]\nlevel=99\nseconds=nan\n[window]\ngeometry=x\npanel=wide\n[view]\nnumbers=7\n"
    )
    assert open_window().session.terms.level == 2


def test_a_stage_pauses_the_game(user, window):
    user.click("J10")
    window.show_stage(QLabel("puzzle"), "Black to win")
    assert (user.status, user.session.thinking) == ("Black to win", False)
    assert not (window.board.isVisible() or user.button("Undo").isEnabled())
    window.leave_stage()
    assert window.board.isVisible()
    assert user.session.thinking


def test_the_side_panel_comes_and_goes_with_its_pages(user, window):
    panel, first, second = window.side_panel, QLabel(), QLabel()
    actions = [panel.add_page(first, "First"), panel.add_page(second, "Second")]
    for action in actions:
        action.trigger()
    assert panel.current_page is second
    user.press("Close this page")
    assert (panel.current_page, actions[1].isChecked()) == (first, False)
    actions[0].trigger()
    assert not panel.isVisible()


def test_help_covers_the_rules_and_tips(user, window):
    user.key(Key.Key_F1)
    dialog, text = window.helping.dialog, ""
    for row in range(dialog.topics.count()):
        dialog.topics.setCurrentRow(row)
        text += dialog.text.toPlainText()
    for phrase in ("Seven", "fair", "Gomoku", "mid-turn", "I-Chen Wu", "2003", "5. Keep the"):
        assert phrase in text
    assert text.count("\N{OBJECT REPLACEMENT CHARACTER}") >= 8


def test_every_control_has_a_name_and_turns_are_announced(user, window, puppet, monkeypatch):
    said = []
    monkeypatch.setattr("connect6_qt.panels.table.announce", lambda _, text: said.append(text))
    puppet.will_play("K11 K9")
    user.play("J10")
    assert said[-1] == "White played K11 K9. Your turn (Black): 2 stones to place"
    for button in window.findChildren(QAbstractButton):
        assert not button.isVisible() or button.text() or button.accessibleName()
    for widget in (window.board, *window.table.cards, *window.findChildren(QComboBox)):
        assert widget.accessibleName()
