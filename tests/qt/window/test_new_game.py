"""The one place where a game is started."""

from PySide6.QtCore import Qt

from connect6_core import Color
from connect6_qt.model import GameOptions, Stage, TimeControl


def test_every_choice_reaches_the_game_and_is_there_next_time(user, app):
    view = app.new_game_view
    for text in ("New game", "White", "15×15", "With the coach"):
        user.press(text)
    view.level.setCurrentIndex(9)
    view.seconds.setValue(1.5)
    user.press("It also thinks on your time")
    view.clock.setCurrentText("Another time…")
    view.minutes.setValue(7)
    user.key(Qt.Key.Key_Return)
    user.qtbot.waitUntil(lambda: not view.isVisible())
    wanted = GameOptions(Color.BLACK, 10, 1.5, "", TimeControl(420, 5), "cloudict", True, 15, True)
    assert (app.display.stage, user.session.options) == (Stage.GAME, wanted)
    user.press("New game")
    assert view.options() == wanted


def test_cancel_leaves_the_game_rated_and_as_it_was(user, app, puppet):
    puppet.will_play("K11 K9")
    user.play("J10")
    for text in ("New game", "With the coach", "Cancel"):
        user.press(text)
    assert (user.stones, user.session.stakes.rated) == ("J10 K11 K9", True)


def test_the_game_that_is_left_cannot_be_changed_beside_the_form(user, app):
    controls = (
        app.toolbar.level,
        user.button("Computer first"),
        *map(user.action, ("Level", "Coach")),
    )
    user.press("New game")
    assert not any(control.isEnabled() for control in controls)
    user.press("Cancel")
    assert all(control.isEnabled() for control in controls)


def test_a_click_on_the_board_is_the_first_stone(user, app):
    user.press("New game")
    user.click("J10", app.new_game_view.board)
    assert (app.display.stage, user.stones) == (Stage.GAME, "J10")


def test_rated_is_offered_only_where_it_is_true(user, app):
    user.press("New game")
    assert user.button("Rated")
    user.press("13×13")
    assert not user.button("Rated")
    user.press("Cancel")
    user.menu("Mark threats")
    user.press("New game")
    assert not user.button("Rated") and "Learn menu" in app.new_game_view.note.text()


def test_a_program_needs_a_command_and_a_board_that_it_can_hold(user, app):
    view = app.new_game_view
    for text in ("New game", "A program"):
        user.press(text)
    assert not user.button("Start").isEnabled()
    view.command.setText("other --fast")
    user.press("13×13")
    assert "no 13×13 board" in view.note.text() and not user.button("Start").isEnabled()
    view.protocol.setCurrentText("GTP")
    user.press("Start")
    assert (user.session.options.engine, user.session.options.protocol) == ("other --fast", "gtp")


def test_the_terms_go_along_to_a_friend(user, app):
    for text in ("New game", "A friend online", "White", "15×15", "Invite or join"):
        user.press(text)
    lobby = app.lobby
    assert app.display.stage is Stage.FRIEND
    assert (lobby.color.currentText(), lobby.board_size.currentText()) == ("White", "15×15")
