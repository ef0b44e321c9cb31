"""Finding a friend through the real servers, and what is said when that fails."""

import datetime
import ipaddress
import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from wormhole.cli.public_relay import MAILBOX_RELAY, TRANSIT_RELAY

import old_friend
from connect6_cli.main import main
from connect6_qt.friend import address, connection
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import Find, Invite, Join, Obstacle
from connect6_qt.friend.hole import APP_ID, Hole
from connect6_qt.friend.link import Link, close_all
from connect6_qt.friend.protocol import Ping
from connect6_qt.friend.search import meeting_place
from friend_player import QUICK, Player, Process, saying, sees
from servers import HERE, Line, MailboxServer, free_port, mailbox_url, relay_url

HALF_A_KEY = b'"pake"'
"""The server echoes this once a side has claimed its place and waits there."""


@pytest.fixture
def seek(qtbot, mailbox, relay):
    """Opens a Link, which lists what it has met in `meetings` and heard in `messages`."""
    links = []

    def seek(aim, server=mailbox):
        links.append(link := Link())
        link.meetings, link.messages = [], []
        link.met.connect(link.meetings.append)
        link.heard.connect(link.messages.append)
        link.open(Servers(server.url, relay.url), aim)
        return link

    yield seek
    close_all(links)


@pytest.fixture
def until(qtbot):
    return lambda happened: qtbot.waitUntil(lambda: bool(happened()))


def obstacle(link):
    return getattr(link.trouble, "obstacle", None)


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


CLUB = "wss://club.invalid/v1"


@pytest.mark.parametrize(
    ("chosen", "variables", "used"),
    [
        (("", ""), ("", " "), (MAILBOX_RELAY, TRANSIT_RELAY)),
        ((MAILBOX_RELAY, ""), ("", ""), (MAILBOX_RELAY, TRANSIT_RELAY)),
        ((CLUB, ""), ("", ""), (CLUB, "tcp:club.invalid:4001")),
        (("", ""), (CLUB, ""), (CLUB, "tcp:club.invalid:4001")),
        (("ws://[::1]:9/v1", ""), ("", ""), ("ws://[::1]:9/v1", "tcp:[::1]:4001")),
        ((CLUB, "tcp:a.invalid:1"), ("", ""), (CLUB, "tcp:a.invalid:1")),
        (("", "tcp:a.invalid:1"), (CLUB, ""), (CLUB, "tcp:a.invalid:1")),
        ((CLUB, "tcp:a.invalid:1"), ("", "tcp:b.invalid:2"), (CLUB, "tcp:b.invalid:2")),
        ((MAILBOX_RELAY, TRANSIT_RELAY), (CLUB, ""), (CLUB, "tcp:club.invalid:4001")),
        (("nonsense", ""), ("", ""), ("nonsense", "")),
    ],
)
def test_the_public_relay_goes_with_the_public_mailbox_only(monkeypatch, chosen, variables, used):
    """These are only values: nothing here connects."""
    monkeypatch.setenv(address.MAILBOX_VARIABLE, variables[0])
    monkeypatch.setenv(address.RELAY_VARIABLE, variables[1])
    assert Servers(*chosen).in_use() == used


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


def test_a_bad_address_is_named(app, monkeypatch, line):
    for relay in ("localhost:4001", "tcp:localhost", "tcp:localhost:0", "tcp:localhost:99999"):
        monkeypatch.setenv(address.RELAY_VARIABLE, relay)
        app.friends.invite(None, None)
        assert f"“{relay}” is no relay's address" in app.lobby.problem.text.text()
    for server in ("localhost:4000", "http://localhost/v1", "ws://", "ws://a:b/v1"):
        monkeypatch.setenv(address.MAILBOX_VARIABLE, server)
        app.friends.invite(None, None)
        assert f"“{server}” is no server's address" in app.lobby.problem.text.text()
    assert line.calls == 0


def test_a_server_that_is_down_or_silent(app, monkeypatch, in_vain):
    with socket.create_server((HERE, 0)) as silent, in_vain():
        for port in (free_port(), silent.getsockname()[1]):
            monkeypatch.setenv(address.MAILBOX_VARIABLE, mailbox_url(port))
            app.friends.invite(None, None)
            sees(Player(app), problem=saying(f"The server {HERE} cannot be reached"))
            assert app.friends.invitation.link.aim is None


def test_the_setting_names_a_server_whose_refusal_is_shown(app, user, monkeypatch, line):
    with MailboxServer("--signal-error=<b>Closed today</b>") as closed:
        app.friends.set_servers(Servers(closed.url))
        monkeypatch.setenv(address.MAILBOX_VARIABLE, "")
        user.menu("Play a friend")
        assert app.friends.chosen_servers.in_use().mailbox == closed.url
        user.press("Get a code")
        sees(Player(app), problem=saying("turned you away: <b>Closed today</b>"))
    assert line.calls == 0


def certificate(folder):
    """A file with a key, and a certificate for loopback that is signed with it."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=tests"), datetime.timedelta(1)
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HERE))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed, pem = (
        builder.add_extension(hosts, False).sign(key, hashes.SHA256()),
        serialization.Encoding.PEM,
    )
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "loopback.pem").write_bytes(secret + signed.public_bytes(pem))
    return folder / "loopback.pem"


def test_wss_trusts_the_roots_that_we_bring_and_the_message_of_the_day_is_text(
    app, tmp_path, monkeypatch
):
    file = certificate(tmp_path)
    listen = "ssl:{}:privateKey=" + file.as_posix().replace(":", r"\:")
    with MailboxServer("--motd=<b>Tea</b>\nat four", listen=listen) as server:
        url = server.url.replace("ws:", "wss:")
        monkeypatch.setenv(address.MAILBOX_VARIABLE, url)
        app.friends.invite(None, None)
        sees(Player(app), problem=saying("has a certificate that this computer does not trust"))

        # The system's roots do not have it, so only certifi's can make this work.
        (tmp_path / "certifi.py").write_text(f"def where(): return {str(file)!r}")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
        monkeypatch.delenv("SSL_CERT_FILE")
        far = Process(tmp_path / "far", url, "--invite", "black")
        try:
            code = far.line()
            monkeypatch.setenv("SSL_CERT_FILE", str(file))
            app.friends.join(code)
            sees(Player(app), together=True, footer=saying("<b>Tea</b> at four"))
        finally:
            far.kill()
    app.friends.invite(None, None)
    assert app.lobby.motd.text() == "The server says: <b>Tea</b> at four"


def test_a_meeting_leaves_eight_rows_however_much_is_said(seek, until, tmp_path):
    with MailboxServer(database=tmp_path / "rows.sqlite") as server:
        both = seek(Find(b"secret"), server), seek(Find(b"secret"), server)
        until(lambda: all(link.meetings for link in both))
        for number in range(200):
            for link in both:
                link.meetings[0].send(Ping(number, 0, True))
        until(lambda: all(len(link.messages) == 200 for link in both))
        with closing(sqlite3.connect(tmp_path / "rows.sqlite")) as sql:
            assert sql.execute("SELECT count(*) FROM messages").fetchone() == (8,)
        close_all(both)


def test_the_search_for_an_absent_friend_backs_off(seek, until, monkeypatch):
    timing = replace(QUICK, handshake=0.02, first_stay=0.05, longest_stay=0.2)
    monkeypatch.setattr(connection, "TIMING", timing)
    stays, wait = [], Hole.wait_for_friend
    monkeypatch.setattr(Hole, "wait_for_friend", lambda h, s: stays.append(s) or wait(h, s))
    seek(Find(os.urandom(32)))
    until(lambda: len(stays) >= 4)
    assert stays[:4] == [0.05, 0.1, 0.2, 0.2]


def test_the_search_for_an_absent_friend_ends(seek, until, monkeypatch):
    monkeypatch.setattr(connection, "TIMING", replace(QUICK, patience=0.3))
    link = seek(Find(os.urandom(32)))
    until(lambda: link.aim is None)
    assert obstacle(link) is Obstacle.GAVE_UP and "stopped waiting" in link.problem


def test_setting_the_system_clock_back_stalls_no_timer():
    code = (
        "import threading, time; real, back = time.time, [0]; time.time = lambda: real() - back[0];"
        "from connect6_qt.friend.hole import reactor; rang = threading.Event();"
        "reactor.callFromThread(lambda: (reactor.callLater(0.1, rang.set), back.insert(0, 3600)));"
        "print(rang.wait(20))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "True"


def test_three_wrong_tries_spoil_a_code_and_then_nobody_is_there(open_player, in_vain):
    host, guest = open_player(), open_player("guest")
    host.app.friends.invite(None, None)
    code = sees(host, code=bool)["code"]
    for _ in range(3):
        assert not host.view()["problem"]
        guest.app.friends.join(f"{code}x")
        sees(guest, problem=saying("That code is wrong"))
    sees(host, problem=saying("Three tries"))
    with in_vain():
        guest.app.friends.join(code)
    sees(guest, problem=saying("Nobody is waiting"))


def test_an_invitation_outlasts_a_server_that_forgets_it(seek, until, mailbox):
    """So it is too after 11 minutes offline, when the server deletes the same rows."""
    host = seek(Invite())
    until(lambda: host.code)
    code = host.code
    mailbox.kill()
    until(lambda: obstacle(host) is Obstacle.UNREACHABLE)
    mailbox.start()
    until(lambda: host.trouble is None)
    guest = seek(Join(code))
    until(lambda: host.meetings and guest.meetings)


def test_a_guest_who_comes_as_the_invitation_is_renewed_is_met(seek, until, monkeypatch, in_vain):
    """The guest takes the half of the key that the host is about to withdraw."""
    wait, renewals = Hole.wait_for_friend, []

    async def wait_and_miss_the_first(hole, seconds):
        came = await wait(hole, seconds)
        if came and not renewals:
            renewals.append(seconds)
            return False
        return came

    monkeypatch.setattr(Hole, "wait_for_friend", wait_and_miss_the_first)
    host = seek(Invite())
    until(lambda: host.code)
    with in_vain():
        guest = seek(Join(host.code))
    until(lambda: guest.trouble or (host.meetings and guest.meetings))
    assert renewals and guest.trouble is None


def test_an_invitation_outlasts_two_tries_while_it_is_offline(seek, until, line, in_vain):
    host = seek(Invite(), line)
    until(lambda: host.code)
    code = host.code
    until(lambda: HALF_A_KEY in line.answers)
    line.down = True
    line.cut()
    for _ in range(2):
        with in_vain():
            guest = seek(Join(code))
        until(lambda guest=guest: obstacle(guest) is Obstacle.NOBODY)
    line.down = False
    until(lambda: host.trouble is None)
    guest = seek(Join(code))
    until(lambda: host.meetings and guest.meetings)


def test_a_missing_relay_is_named_and_the_code_still_works(open_player, monkeypatch, relay):
    monkeypatch.setattr(connection, "TIMING", replace(QUICK, silence=4))
    host, guest = open_player(), open_player("guest")
    missing = relay_url(free_port())
    monkeypatch.setenv(address.RELAY_VARIABLE, missing)
    host.app.friends.invite(None, None)
    code = sees(host, code=bool)["code"]
    guest.app.friends.join(code)
    for player in (host, guest):
        sees(player, problem=saying(f"cannot reach the relay {missing}"))
    # One friend's relay is enough.
    monkeypatch.setenv(address.RELAY_VARIABLE, relay.url)
    guest.app.friends.join(code)
    sees(host, together=True)


@pytest.mark.parametrize("kind", ["invite", "join", "find"])
def test_a_friend_with_release_1_1_0_is_told_to_upgrade(seek, until, mailbox, tmp_path, kind):
    secret, link = os.urandom(32), None
    if kind == "join":
        link = seek(Invite())
        until(lambda: link.code)
    with old_friend.start(tmp_path, mailbox.url, kind, link.code if link else secret.hex()) as old:
        try:
            link = link or seek(
                Find(secret) if kind == "find" else Join(old.stdout.readline()[:-1])
            )
            until(lambda: "Your friend has an older Connect6" in link.problem)
            assert old.stdout.read() == "Your friend has a newer Connect6. Update yours to play.\n"
        finally:
            old.kill()
    # Whoever was waiting goes on waiting, for the friend to come back with the new release.
    assert (link.aim is None) == (kind == "invite")


def test_friends_meet_past_the_claims_of_killed_apps(seek, until, mailbox):
    secret, dying = os.urandom(32), Line(mailbox)
    # It waits at the first place, and its line dies before it can give that back.
    killed = seek(Find(secret), dying)
    until(lambda: HALF_A_KEY in dying.answers)
    dying.close()
    killed.drop()

    both = seek(Find(secret)), seek(Find(secret))
    until(lambda: all(link.meetings for link in both))
    assert both[0].meetings[0].secret == both[1].meetings[0].secret


def test_a_wormhole_whose_server_is_gone_stops_calling_it(seek, until, qtbot, line, monkeypatch):
    monkeypatch.setattr(connection, "TIMING", replace(QUICK, longest_stay=0.1))
    host = seek(Invite(), line)
    until(lambda: host.code)
    line.down = True
    line.cut()
    until(lambda: host.trouble)
    host.drop()
    qtbot.wait(500)
    calls = line.calls
    # Its next call would come 2.25 to 3.25 seconds after the last.
    qtbot.wait(3000)
    assert line.calls == calls


def test_friends_of_any_release_look_in_the_same_place():
    assert (APP_ID, meeting_place(bytes(32), 1)) == (
        "connect6/friend",
        "4746980119180078522-4b05c6c2fc0edb1d6418aa292b5b2942637bec43a29b9523",
    )
