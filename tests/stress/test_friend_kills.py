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
def near(qapp, tmp_path, mailbox, monkeypatch):
    monkeypatch.setenv("CONNECT6_MAILBOX", mailbox.url)
    monkeypatch.setattr(connection, "TIMING", QUICK)
    app = App(Settings(tmp_path / "near"))
    yield Player(app)
    app.close()
    app.window.deleteLater()


def act(near, far, dice):
    """One stone of either player's, or a rematch."""
    game = near.app.friend.game
    if game.over:
        near.offer("rematch")
        far.offer("rematch")
    point = dice.choice(game.state.game.empty_points()[:40] or game.state.game.empty_points())
    near.place(str(point)) if near.view()["can_place"] else far.place(str(point))


def test_kills_of_a_friend(qtbot, near, mailbox, tmp_path, role, length, tally):
    dice, friend = random.Random(role), near.app.friend
    if role == "inviter":
        far = Process(tmp_path / "far", mailbox.url, "--invite", "random")
        friend.join(far.line())
    else:
        with qtbot.waitSignal(friend.code_given, timeout=60_000):
            friend.invite(Color.BLACK, TimeControl(3600, 1))
        far = Process(tmp_path / "far", mailbox.url, "--join", friend.code)
    try:
        sees(near, connected=True)
        far.say("Ready")
        sees(near, chat="Friend: Ready")
        for kill in range(length(1, 30)):
            in_save = kill % 4 < 3
            if in_save:
                far.die_in_save(dice.randint(1, 50))
            with contextlib.suppress(OSError):
                for _ in range(1000 if in_save else dice.randint(1, 5)):
                    act(near, far, dice)
                    qtbot.wait(dice.randrange(30))
            assert not in_save or far.process.wait() == KILLED
            assert "Traceback" not in far.kill()
            tally.update({"kills": 1, "kills inside a save": in_save})

            seen = list(friend._held.saved.match.acts(friend.game.me.other))
            far = Process(tmp_path / "far", mailbox.url)
            sees(far, connected=True)
            sees(near, connected=True)
            sees(far, stones=lambda stones: stones == near.view()["stones"], problem="")
            assert friend._held.saved.match.acts(friend.game.me.other)[: len(seen)] == seen
        tally["games"] += friend.game.state.number
    finally:
        far.kill()
