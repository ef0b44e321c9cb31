"""A user who does anything at any time. CONNECT6_RANDOM_DEEDS sets how much, for each seed."""

import os
import random
import threading
import time

import pytest
from PySide6.QtCore import QMimeData, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QMessageBox,
    QTabBar,
)

from connect6_core import Game, Point
from connect6_core.analysis import Analyst
from connect6_core.records import format_games, parse_games, write_games
from connect6_qt.board import BoardView
from connect6_qt.learn.coach import Coach
from connect6_qt.session import TimeControl
from connect6_qt.session.opponents import make_opponent

DEEDS = int(os.environ.get("CONNECT6_RANDOM_DEEDS", "150"))
LEFT = Qt.MouseButton.LeftButton
KEYS = ("Escape", "Home", "End", "PageUp", "PageDown", "Left", "Down", "Return", "Space", "Tab")
GAMES = [
    Game("J10 J8 J9 L8 K9 H11 I11 I10 L10 K10 L11 K11 M12 I9 H10 G11"),
    Game("J10 A1 A3 K10 L10 A5 A7 J11 J12 S1 S3"),
    Game("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1"),
]


class RandomUser:
    """Each public method is a deed. The seed fixes the dice, but not when threads answer."""

    def __init__(self, open_window, folder, seed):
        self._dice = random.Random(seed)
        self._open_window = open_window
        self._files = [folder / "one.sgf", folder / "many.sgf", folder / "missing.sgf"]
        write_games(self._files[0], GAMES[0])
        write_games(self._files[1], GAMES)
        self._start()

    def _start(self):
        self.window = self._open_window(opponents=make_opponent, pace=0.01)
        self.session = self.window.session
        self.window.report_fault = _fail
        service = self.window.findChild(Coach).service
        service.analyst = Analyst(threads=1)
        service.failed.connect(_fail)
        self.session.opponent_failed.connect(lambda reason: _fail(AssertionError(reason)))

    def _any(self, kind):
        found = [w for w in self.window.findChildren(kind) if w.isVisible() and w.isEnabled()]
        # Such a button would wait for its menu.
        found = [w for w in found if not (hasattr(w, "menu") and w.menu())]
        return self._dice.choice(found) if found else None

    def _spot(self, widget):
        spot = widget.rect().topLeft()
        spot.setX(self._dice.randrange(max(1, widget.width())))
        spot.setY(self._dice.randrange(max(1, min(widget.height(), 120))))
        return spot

    def click_board(self):
        board = self._any(BoardView)
        for _ in range(2):
            pixel = board.pixel_of(Point(self._dice.randint(6, 12), self._dice.randint(6, 12)))
            QTest.mouseMove(board.viewport(), pixel)
            QTest.mouseClick(board.viewport(), LEFT, pos=pixel)

    def press_button(self):
        self._any(QAbstractButton).click()

    def click_list(self):
        if view := self._any(QAbstractItemView):
            spot = self._spot(view.viewport())
            QTest.mouseClick(view.viewport(), LEFT, pos=spot)
            if self._dice.random() < 0.5:
                QTest.mouseDClick(view.viewport(), LEFT, pos=spot)

    def choose_tab(self):
        if tabs := self._any(QTabBar):
            tabs.setCurrentIndex(self._dice.randrange(tabs.count()))

    def use_menu(self):
        window = self.window
        menus = [window.edit_menu, window.game_menu, window.view_menu, *[window.learn_menu] * 2]
        action = self._dice.choice(self._dice.choice(menus).actions())
        if action.menu() and action.isEnabled():
            action = self._dice.choice(action.menu().actions())
        # Restyling every window is slow.
        if action.isVisible() and action not in window.viewing.appearances.actions():
            action.trigger()

    def undo_or_redo(self):
        self._dice.choice([self.window.playing.undo, self.window.playing.redo]).trigger()

    def press_key(self):
        key = Qt.Key[f"Key_{self._dice.choice(KEYS)}"]
        widget = self.window.focusWidget() or self.window
        if not (hasattr(widget, "menu") and widget.menu()):
            QTest.keyClick(widget, key)

    def load(self):
        opening = self.window.files.opening
        if self._dice.random() < 0.3:
            data = QMimeData()
            data.setText(self._dice.choice([format_games(GAMES[1]), "J10 J10", ""]))
            opening.open_data(data)
        else:
            opening.open_files([self._dice.choice(self._files)])

    def change_clock(self):
        self.window.playing._change(clock=self._dice.choice([None, TimeControl(1, 0)]))

    def wait(self):
        _pause(self._dice.choice([0.01, 0.03, 0.1]))

    def restart(self):
        if self.window.close():
            self._start()

    def _answer(self):
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(dialog := QApplication.activeModalWidget(), QMessageBox):
            self._dice.choice(dialog.buttons()).click()
        elif dialog:
            dialog.reject()


WEIGHTS = {
    RandomUser.click_board: 20,
    RandomUser.press_button: 18,
    RandomUser.use_menu: 18,
    RandomUser.click_list: 8,
    RandomUser.undo_or_redo: 8,
    RandomUser.press_key: 8,
    RandomUser.wait: 10,
    RandomUser.choose_tab: 4,
    RandomUser.load: 4,
    RandomUser.change_clock: 1,
    RandomUser.restart: 1,
}


def _fail(error):
    raise error


def _pause(seconds):
    """Unlike QTest.qWait, this lets Python's other threads run."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.001)


def check(session):
    history = session.history
    assert session.node.game().key == session.game.key
    assert session.node in session.line()
    assert history.tip in session.record.tree.root.walk()
    assert parse_games(format_games(session.record))[0].tree == session.record.tree
    due = session.computers_turn and history.at_tip and not (session.paused or session.stalled)
    assert session.thinking == due


@pytest.mark.timeout(60 + DEEDS)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_nothing_that_a_user_does_breaks_the_window(qtbot, open_window, tmp_path, seed):
    before = set(threading.enumerate())
    user = RandomUser(open_window, tmp_path, seed)
    answers = QTimer(interval=5)
    answers.timeout.connect(user._answer)
    answers.start()
    try:
        for deed in random.Random(seed).choices(list(WEIGHTS), list(WEIGHTS.values()), k=DEEDS):
            print(deed.__name__)
            deed(user)
            _pause(0.001)
            qtbot.waitUntil(lambda: QApplication.activeModalWidget() is None)
            check(user.session)
        user.window.shut_down()
    finally:
        answers.stop()
    qtbot.waitUntil(lambda: set(threading.enumerate()) <= before)
