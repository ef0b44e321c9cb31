"""One of two friends: a window in this process, or the `connect6` command in another.

Run as a script, this is that command with short timeouts. It takes calls of `Player`'s methods on
standard input, and answers on standard output, each as a line of JSON.
"""

import contextlib
import json
import os
import sqlite3
import subprocess
import sys
import threading
import time

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from connect6_cli.main import main
from connect6_core import Color, Point
from connect6_qt import app as app_module
from connect6_qt.friend import connection, protocol
from connect6_qt.friend.protocol import Wish
from connect6_qt.storage.database import Database
from doomed_app import touches_disk
from qt_driver import kept

QUICK = connection.Timing(
    ping=0.5, silence=3, handshake=1, retry=0.1, longest_retry=1, first_stay=4, longest_stay=20
)
PATIENCE = 60
KILLED = 9


class Player:
    def __init__(self, app):
        self.app = app

    @property
    def friend(self):
        """The one on the board, or else the one met last."""
        friends = self.app.friends
        return friends.on_board or next(iter(friends.all), None)

    def view(self):
        """What the player sees."""
        session, friend, panel = self.app.session, self.friend, self.app.friend_panel
        invitation, presence = self.app.friends.invitation.link, panel.presence
        return {
            "stones": " ".join(map(str, session.history.tip.game().stones)),
            "connected": bool(friend and friend.connected),
            "together": bool(friend and friend.game.on_board and friend.game.friend_plays),
            "delivered": bool(
                friend and friend.saved.delivered == friend._match.count(friend.game.me)
            ),
            "code": invitation.code,
            "presence": f"{presence.title.text()}. {presence.text.text()}" * presence.isVisible(),
            "call": self.app.calls.label.text(),
            "footer": f"{panel.footer.text()} {panel.motd.accessibleName()}",
            "can_place": not session.kind.allows_help and session.can_place,
            "color": str(session.kind.person),
            "result": str(session.record.result),
            "status": self.app.status_bar.label.text(),
            "problem": invitation.problem or (friend.link.problem if friend else ""),
            "asked": panel.question.isVisible(),
            "chat": panel.chat.toPlainText(),
            "clocks": [session.clock.left(color) for color in Color],
            "focus": self.app.window.focusWidget() is self.app.table.board,
        }

    def kept(self):
        return [" ".join(map(str, record.game.stones)) for record in kept(self.app)]

    def show(self):
        self.app.friends.show(self.friend)

    def check(self, count):
        """The checksum of the player's first acts."""
        return self.friend._match.check(self.friend.game.me, count)

    def place(self, name):
        return self.app.session.place(Point.parse(name))

    def resign(self):
        self.app.session.resign()

    def undo(self):
        self.app.session.undo()

    def offer(self, wish):
        self.friend.game.offer(Wish(wish))

    def answer(self, yes):
        self.friend.game.answer(yes)

    def say(self, text):
        self.friend.game.say(text)

    def try_again(self):
        self.friend.try_again()

    def die_in_save(self, calls):
        """Has the process end without a word, after so many more calls to the disk in saves."""
        transaction = Database.transaction

        def count(frame, event, function):
            nonlocal calls
            calls -= event == "c_return" and (touches_disk(function) or _is_sqlite(function))
            if calls == 0:
                os._exit(KILLED)

        def watched(database):
            sys.setprofile(count)
            return transaction(database)

        Database.transaction = watched

    def misbehave(self, text, times=1):
        """Sends any text, where NEXT stands for the numbering of a proper act. Scripts only."""
        match = self.friend._match
        own, others = match.count(match.me), match.count(match.me.other)
        data = text.replace("NEXT", f'"number": {own + 1}, "seen": {others}').encode()
        for _ in range(times):
            self.friend._exchange._send(data)


def _is_sqlite(function):
    return isinstance(getattr(function, "__self__", None), sqlite3.Connection)


class Process:
    """A `Player` in another process."""

    def __init__(self, home, server, *arguments):
        names = {"CONNECT6_HOME": str(home), "CONNECT6_MAILBOX": server}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(
            [sys.executable, __file__, *arguments], env=os.environ | names, text=True, **pipes
        )

    def __getattr__(self, method):
        def call(*arguments):
            print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
            return json.loads(self.line())

        return call

    def line(self):
        line = self.process.stdout.readline()
        if not line:
            raise BrokenPipeError(self.process.stderr.read())
        return line

    def kill(self):
        """Returns what it wrote to standard error."""
        self.process.kill()
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        self.process.wait()
        return self.process.stderr.read()


def sees(player, **wanted):
    """Waits until the player's view has these values, or passes these tests, and returns it."""
    end = time.monotonic() + PATIENCE
    while True:
        view = player.view()
        if all(v(view[key]) if callable(v) else view[key] == v for key, v in wanted.items()):
            return view
        assert time.monotonic() < end, f"{view} never had {wanted}"
        if QApplication.instance():
            QApplication.processEvents()
        time.sleep(0.01)


def saying(words):
    return lambda text: words in text


def play(players, names):
    """Each stone is placed by whoever is to play, and is awaited on both boards."""
    for name in names.split():
        before = sees(players[0], together=True)["stones"]
        sees(players[1], together=True, stones=before)
        (mover,) = (player for player in players if player.view()["can_place"])
        assert mover.place(name)
        for player in players:
            sees(player, stones=f"{before} {name}".strip())


class _Calls(QObject):
    came = Signal(str)

    def __init__(self, app):
        super().__init__(app)
        self._player = Player(app)
        self.came.connect(self._answer)
        threading.Thread(target=lambda: [*map(self.came.emit, sys.stdin)], daemon=True).start()

    def _answer(self, line):
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(self._player, method)(*arguments)), flush=True)


class _CalledApp(app_module.App):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.notices.fault.connect(_die)
        _Calls(self)


def _die(error):
    sys.__excepthook__(type(error), error, error.__traceback__)
    os._exit(1)


if __name__ == "__main__":
    encode = protocol.encode
    protocol.encode = lambda message: message if isinstance(message, bytes) else encode(message)
    connection.TIMING, app_module.App = QUICK, _CalledApp
    sys.exit(main(sys.argv[1:]))
