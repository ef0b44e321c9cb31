"""Whole games between this process and the `connect6` command in another, with every fault."""

import re

import pytest

import connect6_core as c6
from connect6_qt.model import TimeControl
from friend_player import Player, play, saying, sees

GAME = "J10 A1 A3 K10 L10 A5 A7 M10 N10 S1 S3 O10"
STONES = GAME.split()


def part(start, end=None):
    return " ".join(STONES[start:end])


def assert_both_kept(tmp_path, players):
    for player, folder in zip(players, ("home", "far"), strict=True):
        sees(player, result="black")
        (file,) = (tmp_path / folder / "games").iterdir()
        assert c6.read_games(file)[0].game == c6.Game(GAME)


def test_a_game_outlasts_a_broken_line_a_new_server_and_kills(
    open_app, start, line, mailbox, tmp_path, qtbot
):
    far = start("--invite", "black")
    code = far.line()
    assert re.fullmatch(r"\d+-[a-z]+-[a-z]+\n", code)
    near = Player(open_app())
    near.app.friend.join(code.replace("-", "-x", 1))
    sees(near, problem=saying("That code is wrong"))
    near.app.friend.join(code)
    sees(far, connected=True, color="black", focus=True)
    sees(near, connected=True, color="white", focus=True)
    play((near, far), part(0, 1))

    line.cut()
    play((near, far), part(1, 2))

    line.down = True
    line.cut()
    sees(near, connected=False, problem=saying("cannot be reached"))
    assert near.place(STONES[2])
    line.down = False
    sees(far, stones=part(0, 3))

    mailbox.kill()
    assert far.place(STONES[3])
    mailbox.start()
    sees(near, stones=part(0, 4))

    far.kill()
    far = start()
    play((near, far), part(4, 7))

    # A stone placed while the friend is away arrives when both are back.
    near.app.close()
    sees(far, connected=False)
    assert far.place(STONES[7])
    (file,) = (tmp_path / "far" / "friends").glob("*.copy")
    qtbot.waitUntil(lambda: STONES[7] in file.read_text(), timeout=30_000)
    far.kill()
    near, far = Player(open_app()), start()
    sees(near, stones=part(0, 8))
    play((near, far), part(8))
    assert_both_kept(tmp_path, (near, far))


BREACHES = [
    ('{"protocol": 2, "type": "greeting"}', 1, "a newer Connect6"),
    ("<html>", 1, "cannot be read (not JSON)"),
    ('{"type": "stone", NEXT, "point": "Z9", "stones": 2, "left": 0}', 1, "no proper point"),
    (f'{{"type": "chat", NEXT, "text": "{"a" * 100_000}"}}', 1, "too long"),
    ('{"type": "stone", NEXT, "point": "J10", "stones": 4, "left": 0}', 1, "a second stone on J10"),
    ('{"type": "stone", NEXT, "point": "B2", "stones": 5, "left": 0}', 1, "out of turn"),
    (
        '{"type": "hello", "protocol": 1, "name": "", "have": 0, "check": 0, "invitation": null}',
        1,
        "a second hello",
    ),
    ('{"type": "ping", "have": 0, "left": 0}', 1000, "too many messages"),
]


def test_a_game_outlasts_a_friend_who_misbehaves(app, start, qtbot, tmp_path):
    near = Player(app)
    with qtbot.waitSignal(app.friend.code_given, timeout=30_000):
        app.friend.invite(c6.Color.WHITE, None)
    far = start("--join", app.friend.code.upper().replace("-", " "))
    for number, (text, times, message) in enumerate(BREACHES):
        sees(near, connected=True)
        sees(far, connected=True, stones=part(0, number))
        far.misbehave(text, times)
        sees(near, connected=False, problem=saying(message), stones=part(0, number))
        assert app.friend_panel.presence.text.text() == app.friend.problem
        sees(far, connected=False)
        near.try_again()
        play((near, far), STONES[number])
    play((near, far), part(len(BREACHES)))
    assert_both_kept(tmp_path, (near, far))


def test_lag_costs_no_time(app, start, qtbot, line):
    near = Player(app)
    with qtbot.waitSignal(app.friend.code_given, timeout=30_000):
        app.friend.invite(c6.Color.BLACK, TimeControl(600))
    far = start("--join", app.friend.code)
    play((near, far), "J10 A1")
    assert far.place("A3")
    sees(near, stones="J10 A1 A3")
    white = far.view()["clocks"][1]
    assert white < 600
    line.lag = 0.4
    near.place("K10")
    near.place("L10")
    black = near.view()["clocks"][0]
    # Black's turn is on its way: neither player is charged.
    qtbot.wait(300)
    assert near.view()["clocks"][0] == black
    if (view := far.view())["stones"] != part(0, 5):
        assert view["clocks"][1] == white
    view = sees(far, stones=part(0, 5))
    assert view["clocks"][0] == pytest.approx(black, abs=0.002)
