"""Smaller boards in the window, and an opponent that speaks GTP on one."""

import sys

import pytest

import connect6_core as c6
from connect6_core.arena import command
from connect6_qt.model import GameOptions
from qt_driver import Driver, kept


def play_out(user):
    while user.session.outcome is None:
        user.play(str(next(p for p in user.session.game.empty_points() if p.index % 3 == 0)))


@pytest.mark.parametrize("size", [13, 15])
def test_a_game_on_a_smaller_board_is_played_kept_and_reviewed(qtbot, open_app, size):
    user = Driver(qtbot, app := open_app(players=None))
    user.new_game(f"{size}×{size}")
    play_out(user)
    user.press("Review")
    user.settle()
    entries = app.review.entries
    assert len(entries) == len(user.session.game.turns)
    assert [record.game.size for record in kept(app)] == [size]
    name = user.session.game_id
    app.window.close()

    again = open_app()
    assert again.session.game == c6.Game(size=size)
    again.autosave.open(name)
    assert (again.session.game.size, again.review.entries) == (size, entries)


def test_a_record_of_any_size_is_studied_and_set_up(user, app, tmp_path):
    game = c6.Game("C3 A1 H8 D3 E3 A8 H1", size=8)
    c6.write_games(tmp_path / "small.sgf", game)
    user.open(tmp_path / "small.sgf")
    assert max(p.column for line in app.hints.advice.lines for p in line.turn) < 8
    user.menu("Set up a position")
    user.press("Play from here")
    assert (user.session.game.size, user.session.game.setup[1]) == (
        8,
        tuple(sorted(game.stones[1:3] + game.stones[5:])),
    )
    user.new_game()
    assert user.session.game.size == 19


def test_the_pointer_may_be_beyond_the_next_board(user):
    user.menu("Show the lines through the pointer")
    user.point_at("R18")
    user.new_game("13×13")
    assert user.app.table.board.hovered is None


def test_a_gtp_program_follows_undo_on_a_smaller_board(qtbot, open_app):
    line = [sys.executable, "-m", "connect6_cli", "engine", "--protocol", "gtp", "--level", "2"]
    user = Driver(qtbot, open_app(players=None))
    user.session.new_game(GameOptions(engine=command.join(line), protocol="gtp", size=13))
    user.play("G7")
    user.press("Undo")
    play_out(user)
    assert user.session.record.result == c6.Outcome.WHITE


def test_a_protocol_without_the_size_says_so(user):
    user.session.new_game(GameOptions(engine="other", size=13))
    with user.answering("OK", saying="no 13×13 board"):
        user.click("G7")
