"""One of two friends: a window in this process, or the `connect6` command in another.

Run as a script, this is that command with short timeouts, and its first argument is the `silence`.
It takes calls of `Player`'s methods on standard input, and answers on standard output, each as a
line of JSON.
"""

import contextlib
import json
import os
import queue
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace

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
    ping=0.5, silence=10, handshake=1, retry=0.1, longest_retry=1, first_stay=4, longest_stay=20
)
"""It tries again soon, but a slow machine is not taken for a friend or a server that is away."""
IMPATIENT = replace(QUICK, silence=2, handshake=0.2)
"""For a side that is meant to wait in vain."""
PATIENCE = 60
KILLED = 9
_RUNNING = set()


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

    def __init__(self, home, server, *arguments, silence=QUICK.silence):
        names = {"CONNECT6_HOME": str(home), "CONNECT6_MAILBOX": server}
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, __file__, str(silence), *arguments],
            env=os.environ | names,
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )
        self._lines = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        _RUNNING.add(self)

    def __getattr__(self, method):
        def call(*arguments, patience=PATIENCE):
            print(json.dumps([method, *arguments]), file=self.process.stdin, flush=True)
            return json.loads(self.line(patience))

        return call

    def line(self, patience=PATIENCE):
        with contextlib.suppress(queue.Empty):
            if line := self._lines.get(timeout=patience):
                return line
            self._lines.put("")
            raise BrokenPipeError(f"the other process has ended, and wrote {self.errors()!r}")
        raise AssertionError(f"the other process is silent, and wrote {self.errors()!r}")

    def errors(self):
        """What it has written to standard error."""
        self._errors.seek(0)
        return self._errors.read()

    def describe(self):
        """Its view and its output, for the report of a failure."""
        try:
            return f"the other process sees {self.view(patience=5)}, and wrote {self.errors()!r}"
        except (OSError, AssertionError, ValueError) as error:
            return f"the other process gives no view: {error}"

    def kill(self):
        """Returns what it wrote to standard error."""
        _RUNNING.discard(self)
        self.process.kill()
        with contextlib.suppress(OSError):
            self.process.stdin.close()
        self.process.wait()
        return self.errors()

    def _listen(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put("")


def sees(player, **wanted):
    """Waits until the player's view has these values, or passes these tests, and returns it."""
    end = time.monotonic() + PATIENCE
    while True:
        view = player.view()
        if all(v(view[key]) if callable(v) else view[key] == v for key, v in wanted.items()):
            return view
        assert time.monotonic() < end, "\n".join(
            [f"{view} never had {wanted}", *map(Process.describe, _RUNNING)]
        )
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
    connection.TIMING, app_module.App = replace(QUICK, silence=float(sys.argv[1])), _CalledApp
    sys.exit(main(sys.argv[2:]))
