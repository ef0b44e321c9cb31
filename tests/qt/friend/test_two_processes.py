"""Whole games between this process and the `connect6` command in another, with every fault."""

import re
import signal
import time
from functools import partial

import pytest

import connect6_core as c6
from connect6_qt.model import TimeControl
from connect6_qt.storage.database import Database
from friend_player import Player, play, saying, sees

GAME = "J10 A1 A3 K10 L10 A5 A7 M10 N10 S1 S3 O10"
STONES = GAME.split()


def part(start, end=None):
    return " ".join(STONES[start:end])


def assert_both_kept(players):
    for player in players:
        sees(player, result="black")
        assert player.kept() == [GAME]


def test_a_game_outlasts_a_broken_line_a_new_server_and_kills(
    open_app, start, line, relay_line, mailbox, relay, tmp_path, qtbot
):
    far = start("--invite", "black")
    code = far.line()
    assert re.fullmatch(r"\d+-[a-z]+-[a-z]+\n", code)
    near = Player(open_app())
    near.app.friends.join(code.replace("-", "-x", 1))
    sees(near, problem=saying("That code is wrong"))
    near.app.friends.join(code)
    sees(far, together=True, color="black", focus=True)
    sees(near, together=True, color="white", focus=True)
    play((near, far), part(0, 1))

    relay_line.cut()
    play((near, far), part(1, 2))

    line.down = True
    line.cut()
    relay_line.cut()
    sees(near, connected=False, problem=saying("cannot be reached"))
    assert near.place(STONES[2])
    line.down = False
    sees(far, stones=part(0, 3))

    # Friends who have met need the mailbox server no more.
    mailbox.kill()
    try:
        assert far.place(STONES[3])
        sees(near, stones=part(0, 4))
    finally:
        mailbox.start()
    relay.kill()
    relay.start()

    far.kill()
    far = start()
    play((near, far), part(4, 7))

    # A stone placed while the friend is away arrives when both are back.
    near.app.close()
    sees(far, connected=False)
    assert far.place(STONES[7])
    stored = partial(Database(tmp_path / "far").rows, "SELECT saved FROM friends")
    qtbot.waitUntil(lambda: f'"{STONES[7]}"'.encode() in stored()[0][0])
    far.kill()
    near, far = Player(open_app()), start()
    sees(near, stones=part(0, 8))
    play((near, far), part(8))
    assert_both_kept((near, far))


BREACHES = [
    ('{"type": "greeting"}', 1, "cannot be read (Invalid value 'greeting'"),
    ("<html>", 1, "cannot be read (JSON is malformed"),
    ('{"type": "stone", NEXT, "point": "Z9", "stones": 2, "left": 0}', 1, "'Z9' is not a point"),
    (f'{{"type": "chat", NEXT, "text": "{"a" * 100_000}"}}', 1, "too long"),
    ('{"type": "stone", NEXT, "point": "J10", "stones": 4, "left": 0}', 1, "a second stone on J10"),
    ('{"type": "stone", NEXT, "point": "B2", "stones": 5, "left": 0}', 1, "out of turn"),
    ('{"type": "hello", "name": "", "have": 0, "check": 0}', 1, "a second hello"),
    ('{"type": "ping", "have": 0, "left": 0, "playing": true}', 1000, "too many messages"),
]


def test_a_game_outlasts_a_friend_who_misbehaves(app, start):
    near = Player(app)
    app.friends.invite(c6.Color.WHITE, None)
    far = start("--join", sees(near, code=bool)["code"].upper().replace("-", " "))
    for number, (text, times, message) in enumerate(BREACHES):
        sees(near, together=True)
        sees(far, together=True, stones=part(0, number))
        far.misbehave(text, times)
        sees(near, connected=False, problem=saying(message), stones=part(0, number))
        assert app.friend_panel.presence.text.text() == near.friend.link.problem
        sees(far, connected=False)
        near.try_again()
        play((near, far), STONES[number])
    play((near, far), part(len(BREACHES)))
    assert_both_kept((near, far))


def test_lag_costs_no_time(app, start, qtbot, relay_line):
    near = Player(app)
    app.friends.invite(c6.Color.BLACK, TimeControl(600))
    far = start("--join", sees(near, code=bool)["code"])
    play((near, far), "J10 A1")
    assert far.place("A3")
    sees(near, stones="J10 A1 A3")
    white = far.view()["clocks"][1]
    assert white < 600
    relay_line.lag = 0.4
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


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="no way to suspend a process")
def test_a_suspended_app_is_not_charged_for_the_pause(app, start, qtbot, relay_line):
    near = Player(app)
    app.friends.invite(c6.Color.BLACK, TimeControl(600))
    far = start("--join", sees(near, code=bool)["code"], silence=3)
    play((near, far), "J10")
    began, left = time.monotonic(), far.view()["clocks"][1]
    far.process.send_signal(signal.SIGSTOP)
    relay_line.cut()
    sees(near, connected=False)
    qtbot.wait(4000)
    far.process.send_signal(signal.SIGCONT)
    sees(near, connected=True)
    charged = left - sees(far, together=True)["clocks"][1]
    assert charged < time.monotonic() - began - 4


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="no way to suspend a process")
def test_an_invitation_outlasts_two_tries_while_its_app_is_suspended(app, start, in_vain):
    near, far = Player(app), start("--invite", "black")
    code = far.line()
    far.process.send_signal(signal.SIGSTOP)
    for _ in range(2):
        with in_vain():
            app.friends.join(code)
        sees(near, problem=saying("Nobody is waiting"))
    far.process.send_signal(signal.SIGCONT)
    app.friends.join(code)
    sees(far, together=True)
