import contextlib

import pytest

from connect6_core import Color
from connect6_qt.friend import connection
from friend_player import IMPATIENT, QUICK, Player, Process, sees
from qt_driver import Driver
from servers import Line


@pytest.fixture(autouse=True)
def line(mailbox, monkeypatch):
    """The way from this process to the mailbox server."""
    line = Line(mailbox)
    monkeypatch.setenv("CONNECT6_MAILBOX", line.url)
    monkeypatch.setattr(connection, "TIMING", QUICK)
    yield line
    line.close()


@pytest.fixture(autouse=True)
def relay_line(relay, monkeypatch):
    """The way to the relay, for both friends."""
    line = Line(relay)
    monkeypatch.setenv("CONNECT6_RELAY", line.url)
    yield line
    line.close()


@pytest.fixture
def in_vain(monkeypatch):
    """A context, in which the connections that this process opens give up soon."""

    @contextlib.contextmanager
    def in_vain():
        with monkeypatch.context() as patch:
            patch.setattr(connection, "TIMING", IMPATIENT)
            yield

    return in_vain


@pytest.fixture
def start(tmp_path, mailbox):
    """Starts `connect6` with these arguments, always on one data folder."""
    started = []

    def start(*arguments, **timing):
        started.append(Process(tmp_path / "far", mailbox.url, *arguments, **timing))
        return started[-1]

    yield start
    for process in started:
        if process.process.returncode is None:
            assert "Traceback" not in process.kill()


@pytest.fixture
def open_player(open_app, qtbot, tmp_path):
    """Opens a window on the data folder of this name, as a Player with a `user`."""

    def open_player(folder="home"):
        player = Player(open_app(home=tmp_path / folder))
        player.user = Driver(qtbot, player.app)
        return player

    return open_player


@pytest.fixture
def meet(open_player, qtbot):
    """Ann invites, and has Black."""

    def meet(clock=None, size=19):
        ann, bo = players = open_player(), open_player("far")
        for player, name in zip(players, ("Ann", "<b>Bo</b>"), strict=True):
            player.user.menu("Play a friend")
            qtbot.keyClicks(player.app.lobby.name, name)
        if clock:
            ann.app.friends.invite(Color.BLACK, clock)
        else:
            ann.app.lobby.color.setCurrentText("Black")
            ann.app.lobby.board_size.setCurrentText(f"{size}×{size}")
            ann.user.press("Get a code")
        sees(ann, code=bool)
        qtbot.keyClicks(bo.app.lobby.code, ann.app.lobby.progress.title.text())
        bo.user.press("Join")
        sees(ann, together=True, color="black", focus=True)
        sees(bo, together=True, color="white", focus=True)
        return players

    return meet
