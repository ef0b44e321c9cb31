"""A user who does anything at any time. A seed fixes the dice, but not when threads answer."""

import time

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QTabBar,
)

from connect6_core import Game, Point
from connect6_core.analysis import Analyst
from connect6_core.analysis.puzzles import Result
from connect6_core.records import format_games, write_games
from connect6_qt.app import App
from connect6_qt.board import BoardView
from connect6_qt.dialogs.details import DetailsDialog
from connect6_qt.model import GameOptions, Session, Settings, TimeControl
from connect6_qt.model.game_options import CLOCKS
from connect6_qt.practice import reviewed_games
from connect6_qt.practice.progress_dialog import ProgressDialog
from connect6_qt.practice.stream import DAILY, DRILLS, STREAM
from ledger import Ledger

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
KEYS = ("Escape", "Home", "End", "PageUp", "PageDown", "Left", "Down", "Return", "Space", "Tab")
TEXTS = ("a", "J10", "]", "\\", "<b>", "&", " ", "六子棋", "(;B[aa])")
GAMES = [
    Game("J10 J8 J9 L8 K9 H11 I11 I10 L10 K10 L11 K11 M12 I9 H10 G11"),
    Game("J10 A1 A3 K10 L10 A5 A7 J11 J12 S1 S3"),
    Game("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1"),
    Game("E5 D4 F4 E6 E7 E4 E8", size=9),
]
PATIENCE = 120
"""Seconds after which waiting is a hang."""


def pause(seconds=0.0):
    """Runs the event loop. Unlike QTest.qWait, this lets Python's other threads run."""
    end = time.monotonic() + seconds
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if time.monotonic() >= end:
            return
        time.sleep(0.004)


def wait_while(busy, what):
    end = time.monotonic() + PATIENCE
    while busy():
        assert time.monotonic() < end, f"{what} does not end"
        pause(0.001)


class RandomUser:
    """Each method that `WEIGHTS` names is an action, and says whether it found something to do."""

    def __init__(self, folder, dice, tally, beside=None):
        """`beside` is the user of another window on the same `folder`."""
        self._folder, self._dice, self._tally = folder, dice, tally
        self._patch = pytest.MonkeyPatch()
        self._ledger = Ledger(self._patch, tally, beside and beside._ledger)
        self._patch.setattr(reviewed_games, "REST_MILLISECONDS", 50)
        self.faults = []
        """What the window would have reported as a fault of its own."""
        (folder / "records").mkdir(exist_ok=True)
        names = ("one", "many", "saved", "missing")
        self._files = [folder / "records" / f"{name}.sgf" for name in names]
        write_games(self._files[0], GAMES[0])
        write_games(self._files[1], GAMES)
        settings = Settings(folder / "home")
        settings.set_options(GameOptions(seconds=0.1))
        settings.sync()
        self._open_app()

    def _open_app(self):
        settings = Settings(self._folder / "home")
        self.session = Session(settings.options(), pace=self._dice.choice([0, 0.01, 0.05]))
        self.app = App(settings, self.session, Analyst(threads=1, hash_mb=1))
        self.app.notices.fault.connect(self.faults.append)
        self.session.computer_failed.connect(self.faults.append)
        self.session.game_ended.connect(lambda: self._tally.update(["games ended"]))
        self._ledger.watch(self.app)
        self.app.window.resize(self._dice.randint(760, 1100), self._dice.randint(560, 700))
        self.app.window.show()
        self.app.window.activateWindow()
        self.app.begin()

    def leave(self):
        self.app.close()
        self.app.window.close()
        self.app.window.deleteLater()
        self._ledger.check_disk()
        self._patch.undo()
        pause()

    def set_computer_thinking(self):
        """It thinks at least until the event loop next runs."""
        self.app.display.show_game()
        if not self.session.thinking and self.session.outcome is None:
            self.session.play_on(self.session.game.to_move.opponent)

    # Actions

    def click(self):
        board, dice = self._any(BoardView), self._dice
        size = board.position.size
        reach = min(dice.choice([2, 4, 9]), size // 2)
        low, high = size // 2 - reach, size // 2 + reach
        pixel = board.pixel_of(Point(dice.randint(low, high), dice.randint(low, high)))
        if dice.random() < 0.2:
            QTest.mouseMove(board.viewport(), pixel)
        QTest.mouseClick(board.viewport(), LEFT if dice.random() < 0.95 else RIGHT, pos=pixel)
        return True

    def undo(self):
        return _trigger(self.app.menus.undo)

    def redo(self):
        return _trigger(self.app.menus.redo)

    def load(self):
        if self._dice.random() < 0.3:
            data = QMimeData()
            data.setText(self._dice.choice([*map(format_games, GAMES), "J10 J10", ""]))
            self.app.commands.open.open_data(data)
        else:
            self.app.commands.open.open_files([self._dice.choice(self._files)])
        return True

    def own_game(self):
        self.app.commands.open.open_own_games()
        wait_while(lambda: self.app.reader.busy, "reading")
        wait_while(QApplication.activeModalWidget, "a dialog")
        games = self.app.explorer.collection
        if usable := games is not None and bool(games.records):
            self.app.commands.open.open_from_collection(self._dice.randrange(len(games.records)))
        return usable

    def finish(self):
        """Ends the game played, so that what follows are tries; or begins another."""
        self.session.go_on()
        if self.session.kind.can_resign:
            self.session.resign()
        else:
            self.app.commands.game.start(self.app.settings.options())
        return True

    def new_game(self):
        view, dice = self.app.new_game_view, self._dice
        self.app.commands.game.new_game()
        for choice in (view.opponent, view.white, view.board_size, view.coached):
            if dice.random() < 0.3:
                dice.choice(choice.group.buttons()).click()
        return self.click()

    def hint(self):
        return all(_trigger(self.app.menus.hint) for _ in range(self._dice.randint(1, 3)))

    def coach(self):
        """Has the coach come, and answers its offer to take a turn back."""
        coach = self.app.coach
        if coach.blunder is not None:
            self._tally["blunders caught"] += 1
            self._dice.choice([coach.take_back, coach.play_on])()
        elif self.session.options.computer is not None:
            self.app.commands.game.change_options(coached=True)
        return coach.present

    def mistakes(self):
        mistakes = self.app.mistakes
        if usable := mistakes.possible and self.app.table.isVisible():
            mistakes.begin()
            wait_while(lambda: self.app.review.running, "the review")
            for _ in range(self._dice.randrange(6)):
                self.click()
        return usable

    def level(self):
        box = self.app.toolbar.level
        if usable := box.isEnabled():
            box.setCurrentIndex(self._dice.randrange(box.count()))
            box.activated.emit(box.currentIndex())
        return usable

    def analysis(self):
        return _trigger(self._dice.choice(self._menus()[4].actions()[:3]))

    def review(self):
        return _trigger(self.app.menus.review)

    def close(self):
        """Closes the window and starts again, which must bring an unfinished game back."""
        old = self.session
        if not self.app.window.close():
            return False
        self._ledger.check_disk()
        due = old.edited > 0 and old.kind.under_way
        left = _state(old)
        self.app.window.deleteLater()
        self._open_app()
        assert not due or _state(self.session) == left, (left, _state(self.session))
        self._tally["games restored"] += due
        return True

    def menu(self):
        menu = self._dice.choice(self._menus()[:-1])
        menu.aboutToShow.emit()
        action = self._dice.choice(menu.actions())
        slow = action.iconText() == "Appearance" and self._dice.random() < 0.8
        if action.menu() and action.isEnabled() and action.menu().actions():
            action = self._dice.choice(action.menu().actions())
        # Quitting is `close`, and restyling every widget is slow.
        return not slow and "Quit" not in action.iconText() and _trigger(action)

    def button(self):
        self._any(QAbstractButton).click()
        return True

    def row(self):
        if view := self._any(QAbstractItemView):
            port = view.viewport()
            spot = QPoint(self._dice.randint(0, port.width()), self._dice.randint(0, 120))
            QTest.mouseClick(port, LEFT, pos=spot)
            if self._dice.random() < 0.5:
                QTest.mouseDClick(port, LEFT, pos=spot)
        return view is not None

    def tab(self):
        if tabs := self._any(QTabBar):
            tabs.setCurrentIndex(self._dice.randrange(tabs.count()))
        return tabs is not None

    def key(self):
        widget = self.app.window.focusWidget() or self.app.window
        if usable := not _has_menu(widget):
            QTest.keyClick(widget, Qt.Key[f"Key_{self._dice.choice(KEYS)}"])
        return usable

    def comment(self):
        if usable := (box := self._any(QPlainTextEdit)) is not None and not box.isReadOnly():
            box.insertPlainText(self._dice.choice(TEXTS))
        return usable

    def turn_menu(self):
        tree = self.app.study.tree
        if not tree.isVisible():
            return False
        self.app.study.controls.show_menu(self._dice.choice(tree.rows).node, QPoint())
        menu = QApplication.activePopupWidget()
        action = self._dice.choice(menu.actions())
        menu.close()
        return _trigger(action)

    def filter(self):
        view = self.app.study.explorer
        if not view.isVisible():
            self.app.commands.open.open_files([self._files[1]])
            return False
        view.player.setEditText(self._dice.choice(["", "", *TEXTS]))
        view.color.setCurrentIndex(self._dice.randrange(view.color.count()))
        return True

    def graph(self):
        graph = self.app.study.graph
        if not graph.isVisible() and _trigger(self.app.menus.review):
            wait_while(lambda: self.app.review.running, "the review")
        if usable := graph.isVisible():
            QTest.mouseClick(graph, LEFT, pos=QPoint(self._dice.randint(1, graph.width()), 9))
        return usable

    def hover(self):
        if view := self._any(QAbstractItemView):
            QTest.mouseMove(view.viewport(), QPoint(20, self._dice.randint(1, 70)))
        return view is not None

    def wheel(self):
        self._any(BoardView).wheel_stepped.emit(self._dice.choice([-3, -1, 1, 2]))
        return True

    def puzzle(self):
        """Plays on in a rated puzzle: the right stone, or any other."""
        stage, dice = self.app.practice_view, self._dice
        if not stage.isVisible() or self.app.practice.course is not self.app.practice.stream:
            self.app.practice.open_rated(dice.choice([DAILY, STREAM, DRILLS]))
        attempt = self.app.practice.attempt
        attempt.pacer.pace = 0
        for _ in range(dice.randint(1, 8)):
            wait_while(lambda: attempt.busy, "a puzzle")
            if attempt.result is Result.SOLVED:
                self._tally["puzzles solved"] += 1
                stage.page.next.click()
            elif attempt.missed:
                stage.page.retry.click()
            if attempt.exercise is None:
                break
            right = attempt._questions[-1].solution
            turn = right.turn if right and dice.random() < 0.85 else attempt.game.empty_points()[:2]
            for point in turn:
                QTest.mouseClick(stage.board.viewport(), LEFT, pos=stage.board.pixel_of(point))
        return True

    def opening(self):
        """Practises the opening on the board: a sound turn, or any other."""
        app = self.app
        if not app.study.explorer.practise.isVisible():
            app.commands.open.open_openings()
            wait_while(QApplication.activeModalWidget, "a dialog")
            wait_while(lambda: app.explorer.busy, "the book")
        if not app.study.explorer.practise.isVisible():
            return False
        app.study.explorer.practise.click()
        attempt = app.practice.attempt
        attempt.pacer.pace = 0
        for _ in range(self._dice.randint(1, 3)):
            if self._dice.random() < 0.8:
                attempt.hint()
                attempt.hint()
            for point in attempt.hints or attempt.game.empty_points()[:2]:
                attempt.place(point)
            wait_while(lambda: attempt.busy, "an opening")
        return True

    def clock(self):
        """The dialog offers none short enough to run out."""
        self.app.commands.game.change_options(clock=self._dice.choice([None, TimeControl(0.3, 0)]))
        return True

    # Waiting and answering

    def wait(self):
        luck = self._dice.random()
        if luck < 0.5:
            # On the longest clock, level 10 may rightly think for longer than `PATIENCE`.
            while self.session.thinking and self.session.options.clock in CLOCKS:
                self.session.play_now()
                pause(0.01)
            wait_while(lambda: self.session.thinking, "thinking")
        elif luck < 0.52:
            self._tally["reviews waited for"] += self.app.review.running
            wait_while(lambda: self.app.review.running, "the review")
        else:
            pause(0.01)

    def files_to_open(self, *_):
        return self._dice.sample(self._files, self._dice.randrange(3))

    def folder_to_open(self, *_):
        return self._dice.choice([None, self._folder / "records"])

    def file_to_save(self, parent, settings, title, stem, kinds):
        kind = self._dice.choice([next(iter(kinds)), *kinds])
        folder = self._folder / ("records" if self._dice.random() < 0.8 else "missing")
        path = folder / f"saved.{kinds[kind][1]}"
        return self._dice.choice([None, (path, kind), (path, kind)])

    def answer(self):
        """Answers whatever dialog is open."""
        dice = self._dice
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(dialog := QApplication.activeModalWidget(), QMessageBox):
            dice.choice(dialog.buttons()).click()
        elif isinstance(dialog, DetailsDialog):
            dice.choice(dialog.findChildren(QLineEdit)).insert(dice.choice(TEXTS))
            if (result := dialog.findChild(QComboBox)).isEnabled():
                result.setCurrentIndex(dice.randrange(result.count()))
            dice.choice(dialog.findChild(QDialogButtonBox).buttons()).click()
        elif isinstance(dialog, ProgressDialog):
            # A question may follow, and the timer that answers does not fire inside its own slot.
            choice = dice.choice([b for b in dialog.findChildren(QPushButton) if b.isVisible()])
            QTimer.singleShot(0, choice, choice.click)
        elif dialog:
            dialog.reject()

    def _menus(self):
        return [action.menu() for action in self.app.menus.actions()]

    def _any(self, kind):
        found = [w for w in self.app.window.findChildren(kind) if w.isVisible() and w.isEnabled()]
        found = [widget for widget in found if not _has_menu(widget)]
        return self._dice.choice(found) if found else None


WEIGHTS = {
    "click": 34,
    "undo": 7,
    "redo": 9,
    "load": 2,
    "finish": 2,
    "new_game": 1,
    "hint": 2,
    "coach": 1,
    "mistakes": 1,
    "own_game": 2,
    "level": 3,
    "analysis": 3,
    "review": 2,
    "close": 0.5,
    "menu": 12,
    "button": 12,
    "row": 6,
    "tab": 3,
    "key": 6,
    "comment": 3,
    "clock": 0.5,
    "turn_menu": 3,
    "filter": 2,
    "graph": 1,
    "hover": 3,
    "wheel": 2,
    "puzzle": 1,
    "opening": 0.5,
}


def _has_menu(widget):
    """Such a button would wait for its menu."""
    return isinstance(widget, QAbstractButton) and hasattr(widget, "menu") and bool(widget.menu())


def _trigger(action):
    if usable := action.isEnabled() and action.isVisible() and not action.isSeparator():
        action.trigger()
    return usable


def _state(session):
    kind = session.kind
    options = (kind.person, kind.options.clock) if kind.remote else kind.options
    play = session.history.tip.game(), session.history.writes_main_line, session.stakes.rated
    return session.game_id, options, play, session.record.tree
