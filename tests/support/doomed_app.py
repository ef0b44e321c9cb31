"""The real app, played by a script until it is killed. It reports all that it does on a pipe."""

import functools
import io
import os
import random
import sys
import threading
import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from connect6_core import Color, Point
from connect6_core.records import format_games
from connect6_qt import app as app_module
from connect6_qt import launch
from connect6_qt.app import App
from connect6_qt.migrations import games
from connect6_qt.model import GameOptions, Notices, Session
from connect6_qt.storage import autosave, document
from connect6_qt.window import save_commands

SAVES = {
    "autosave": (autosave, "_store"),
    "Save over a file": (document.Document, "save"),
    "migration": (games, "_migrate_game"),
}
DISK_CALLS = (io.open, os.open, os.mkdir, os.fsync, os.close, os.replace, os.rename, os.unlink)


def touches_disk(function):
    return function in DISK_CALLS or (
        isinstance(function.__self__, io.BufferedWriter) and function.__name__ in ("write", "flush")
    )


def live(pipe, folder, seed, save, calls, hold):
    """Asks for death after so many `calls` to the disk in saves of one kind. It may `hold` still
    for it, or else goes on, so that the kill lands anywhere."""
    os.environ["CONNECT6_HOME"] = str(folder / "home")
    lock = threading.Lock()

    def tell(*news):
        with lock:
            try:
                pipe.send(news)
            except OSError:
                # The test itself has been killed.
                os._exit(1)

    def count_calls(frame, event, function):
        nonlocal calls
        if event == "c_return" and touches_disk(function):
            calls -= 1
            if calls == 0:
                tell("ripe", function.__name__)
                if hold:
                    time.sleep(100)
                    os._exit(1)

    def watched(owner, *arguments):
        if save == "Save over a file" and not arguments[0].exists():
            return write(owner, *arguments)
        tell("saving", True)
        sys.setprofile(count_calls)
        try:
            return write(owner, *arguments)
        finally:
            sys.setprofile(None)
            tell("saving", False)

    def begin(app, files):
        real_begin(app, files)
        app.player = Player(app, folder, random.Random(seed), save, tell)

    write, real_begin = getattr(*SAVES[save]), App.begin
    setattr(*SAVES[save], watched)
    App.begin = begin
    Notices.report_fault = lambda _, error: tell("fault", repr(error))
    app_module.Session = functools.partial(Session, pace=0)
    launch.main([])


class Player:
    """Plays, comments, saves, resigns, retries and leaves games."""

    def __init__(self, app, folder, dice, save, tell):
        self._app, self._session, self._dice, self._tell = app, app.session, dice, tell
        self._actions = {
            self._place: 30,
            self._change_level: 2,
            self._save: 20 if save == "Save over a file" else 1,
            self._comment: 3,
            self._resign: 1.5,
            self._leave: 0.7,
        }
        save_commands.file_to_save = lambda *_: (folder / f"{self._session.game_id}.sgf", "sgf")
        tell("started", *self._state(), app.banner.label.text())
        self._answers = QTimer(interval=2)
        self._answers.timeout.connect(self._answer)
        self._answers.start()
        QTimer.singleShot(0, self._act)

    def _state(self):
        session = self._session
        sides, level = str(session.played.options.computer), session.played.options.level
        return session.game_id, format_games(session.record), sides, level

    def _act(self):
        session, dice = self._session, self._dice
        if dice.random() < 0.6 and session.edited:
            assert self._app.autosave.flush() is None
            self._tell("acknowledged", *self._state())
        if session.history.closed and not session.kind.under_way:
            dice.choice([self._leave, self._comment, session.undo])()
        elif not session.kind.in_progress:
            self._place()
        else:
            dice.choices(list(self._actions), self._actions.values())[0]()
        QTimer.singleShot(1, self._act)

    def _answer(self):
        if box := QApplication.activeModalWidget():
            cancel = box.button(box.StandardButton.Cancel)
            next(button for button in box.buttons() if button is not cancel).click()

    def _place(self):
        game = self._session.game
        row = 3 if game.to_move is Color.BLACK else 15
        in_a_row = [point for column in range(19) if not game[point := Point(column, row)]]
        scattered = self._dice.choice(game.empty_points())
        self._session.place(in_a_row[0] if in_a_row and self._dice.random() < 0.8 else scattered)

    def _comment(self):
        node = self._session.node
        self._session.set_comment(node, f"{node.comment} {self._dice.random()}")

    def _change_level(self):
        level = self._dice.randint(1, 5)
        self._tell("level", self._session.game_id, level)
        self._app.commands.game.set_level(level)

    def _save(self):
        self._app.commands.save.save()
        if not self._app.document.unsaved:
            self._tell("saved", *self._state()[:2])

    def _resign(self):
        self._app.commands.game.resign()

    def _leave(self):
        self._tell("leaving", self._session.game_id)
        options = GameOptions(self._dice.choice([None, *Color]), level=self._dice.randint(1, 5))
        self._app.commands.game.start(options)
