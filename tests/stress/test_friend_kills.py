"""One of two friends is killed again and again, mostly in mid-save, and their match goes on.

Whatever the other has seen of it must be there afterwards.
"""

import contextlib
import random

import pytest

from connect6_core import Color
from connect6_qt.app import App
from connect6_qt.friend import connection
from connect6_qt.model import Settings, TimeControl
from friend_player import KILLED, QUICK, Player, Process, sees

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)


def pytest_generate_tests(metafunc):
    both = metafunc.config.getoption("stress")
    metafunc.parametrize("role", ["inviter", "joiner"] if both else ["joiner"])


@pytest.fixture
def near(qapp, tmp_path, mailbox, relay, monkeypatch):
    monkeypatch.setenv("CONNECT6_RELAY", relay.url)
    monkeypatch.setenv("CONNECT6_MAILBOX", mailbox.url)
    monkeypatch.setattr(connection, "TIMING", QUICK)
    app = App(Settings(tmp_path / "near"))
    yield Player(app)
    app.close()
    app.window.deleteLater()


def act(near, far, dice):
    """One stone of either player's, or a rematch."""
    game = near.friend.game
    if game.over:
        near.offer("rematch")
        far.offer("rematch")
    point = dice.choice(game.state.game.empty_points()[:40] or game.state.game.empty_points())
    near.place(str(point)) if near.view()["can_place"] else far.place(str(point))


def test_kills_of_a_friend(qtbot, near, mailbox, tmp_path, role, length, tally):
    dice, friends = random.Random(role), near.app.friends
    if role == "inviter":
        far = Process(tmp_path / "far", mailbox.url, "--invite", "random")
        friends.join(far.line())
    else:
        friends.invite(Color.BLACK, TimeControl(3600, 1))
        far = Process(tmp_path / "far", mailbox.url, "--join", sees(near, code=bool)["code"])
    try:
        sees(near, together=True)
        friend = near.friend
        far.say("Ready")
        sees(near, chat="Friend: Ready")
        for kill in range(length(1, 30)):
            in_save = kill % 4 < 3
            if in_save:
                far.die_in_save(dice.randint(1, 30))
            with contextlib.suppress(OSError):
                for _ in range(1000 if in_save else dice.randint(1, 5)):
                    act(near, far, dice)
                    qtbot.wait(dice.randrange(30))
            assert not in_save or far.process.wait() == KILLED
            assert "Traceback" not in far.kill()
            tally.update({"kills": 1, "kills inside a save": in_save})

            match, side = friend._match, friend.game.me.other
            count = match.count(side)
            seen = match.check(side, count)
            far = Process(tmp_path / "far", mailbox.url)
            sees(far, connected=True)
            far.show()
            sees(near, together=True)
            sees(far, stones=lambda stones: stones == near.view()["stones"], problem="")
            assert far.check(count) == seen
        tally["games"] += friend.game.state.number
    finally:
        far.kill()
