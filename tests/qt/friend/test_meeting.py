"""Finding a friend through the real mailbox server, and what is said when that fails."""

import os
import socket
import subprocess
import sys

import pytest
from wormhole.cli.public_relay import MAILBOX_RELAY

from connect6_cli.main import main
from connect6_qt.friend import address
from connect6_qt.friend.connection import Find, Met, Waiting
from connect6_qt.friend.link import Link
from connect6_qt.friend.mailbox import APP_ID, meeting_place
from friend_player import QUICK, Player, saying, sees
from mailbox_server import HERE, Line, MailboxServer, free_port
from mailbox_server import address as url


@pytest.mark.parametrize(
    "typed",
    [
        "3-undaunted-glitter",
        " 3 Undaunted  GLITTER\n",
        "“3–undaunted–glitter”.",
        "３－ｕndaunted－glitter",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert address.read_code(typed) == "3-undaunted-glitter"


@pytest.mark.parametrize(
    "typed", ["", "3", "undaunted-glitter", "3-undaunted", "3-a-b-c", "3-六-子"]
)
def test_what_is_no_code_is_refused_before_the_window_opens(typed, capsys):
    assert main(["--join", typed]) == 2
    assert "a number and two words" in capsys.readouterr().err


def test_inviting_takes_nothing_else(capsys):
    assert main(["--invite", "black", "--join", "3-a-b"]) == 2
    assert main(["--invite", "black", "bench"]) == 2
    assert capsys.readouterr().err.count("stand alone") == 2


def test_the_variable_comes_before_the_setting_and_that_before_the_public_server(monkeypatch, line):
    assert address.server_in_use("ws://localhost:1/v1") == line.url
    monkeypatch.delenv(address.VARIABLE)
    assert address.server_in_use("ws://localhost:1/v1") == "ws://localhost:1/v1"
    assert address.server_in_use(" ") == MAILBOX_RELAY


def test_nothing_is_loaded_or_called_until_the_player_invites(line):
    code = (
        "import sys; from PySide6.QtWidgets import QApplication; from connect6_qt.app import App;"
        "from connect6_qt.model import Settings, Stage; qt = QApplication(); app = App(Settings());"
        "app.begin(); app.display.show_stage(Stage.FRIEND); qt.processEvents(); app.close();"
        "print(app.lobby.carrier.text(), {'wormhole', 'twisted'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.endswith(f"through the server {HERE}. set()\n"), done.stderr
    assert line.calls == 0


@pytest.mark.parametrize(
    "server", ["localhost:4000", "http://localhost/v1", "ws://", "ws://a:b/v1"]
)
def test_a_bad_address_is_named(app, monkeypatch, server):
    monkeypatch.setenv(address.VARIABLE, server)
    app.friend.invite(None, None)
    assert f"“{server}” is no server's address" in app.lobby.problem.text.text()


def test_a_server_that_is_down_or_silent(app, monkeypatch):
    with socket.create_server((HERE, 0)) as silent:
        for port in (free_port(), silent.getsockname()[1]):
            monkeypatch.setenv(address.VARIABLE, url(port))
            app.friend.invite(None, None)
            sees(Player(app), problem=saying(f"The server {HERE} cannot be reached"))
            assert app.friend.aim is None


def test_the_setting_names_a_server_whose_refusal_is_shown(app, user, qtbot, monkeypatch, line):
    closed = MailboxServer("--signal-error=<b>Closed today</b>")
    app.friend.set_server(closed.url)
    monkeypatch.setenv(address.VARIABLE, "")
    try:
        user.menu("Play a friend")
        assert app.friend.server == closed.url
        user.press("Get a code")
        sees(Player(app), problem=saying("turned you away: <b>Closed today</b>"))
    finally:
        closed.kill()
    assert line.calls == 0


def test_three_wrong_tries_spoil_a_code_and_then_nobody_is_there(open_app, qtbot, tmp_path):
    host, guest = Player(open_app()), Player(open_app(home=tmp_path / "guest"))
    with qtbot.waitSignal(host.app.friend.code_given, timeout=30_000) as given:
        host.app.friend.invite(None, None)
    (code,) = given.args
    for _ in range(3):
        assert not host.app.friend.problem
        guest.app.friend.join(f"{code}x")
        sees(guest, problem=saying("That code is wrong"))
    sees(host, problem=saying("Three tries"))
    guest.app.friend.join(code)
    sees(guest, problem=saying("Nobody is waiting"))


def test_friends_meet_past_the_claims_of_killed_apps(qtbot, mailbox):
    secret, links = os.urandom(32), []

    def seek(server):
        heard = []
        links.append(Link(QUICK, None))
        links[-1].heard.connect(heard.append)
        links[-1].open(server, Find(secret))
        return heard

    # It waits at the first place, and its line dies before it can give that back.
    dying = Line(mailbox.port)
    heard = seek(dying.url)
    qtbot.waitUntil(lambda: Waiting() in heard, timeout=30_000)
    qtbot.wait(800)
    dying.close()
    links.pop().close()

    both = seek(mailbox.url), seek(mailbox.url)
    qtbot.waitUntil(
        lambda: all(news and isinstance(news[-1], Met) for news in both), timeout=60_000
    )
    assert both[0][-1].secret == both[1][-1].secret
    # Neither met the other at the first place that it tried.
    assert all(news.count(Waiting()) > 1 for news in both)
    for link in links:
        link.close()


def test_friends_of_any_release_look_in_the_same_place():
    assert (APP_ID, meeting_place(bytes(32), 1)) == (
        "connect6/friend",
        "4746980119180078522-4b05c6c2fc0edb1d6418aa292b5b2942637bec43a29b9523",
    )
