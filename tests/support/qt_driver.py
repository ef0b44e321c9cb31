"""A scripted computer player, and a user with mouse and keyboard, for the app's tests."""

import contextlib
import queue

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QMessageBox

from connect6_core import Point


def points(text):
    return tuple(Point.parse(name) for name in text.split())


def stones(session):
    """The stones played up to the position shown, as text."""
    return " ".join(map(str, session.game.stones))


def kept(app):
    """The player's games as they are on disk, the newest first."""
    assert app.autosave.flush() is None
    return app.archive.read().records


def rows(tree):
    """The texts of a QTreeWidget."""
    items = (tree.topLevelItem(row) for row in range(tree.topLevelItemCount()))
    return [[item.text(column).strip() for column in range(tree.columnCount())] for item in items]


def play(qtbot, session, text):
    """Places a person's stones, waiting for the computer before each and after the last."""
    for point in points(text):
        qtbot.waitUntil(lambda: not session.thinking)
        assert session.place(point)
    qtbot.waitUntil(lambda: not session.thinking)


def change_language(qtbot, running):
    """Chooses another language in the menu, and returns the app that speaks it."""
    with qtbot.waitSignal(running.rebuilt):
        Driver(qtbot, running.app).menu("繁體中文")
    return running.app


class Puppet:
    """Plays the turns given to `will_play`. With none left it thinks until it is stopped."""

    def __init__(self):
        self.questions = []
        self.pondered = []
        self.options = None
        self._turns = queue.SimpleQueue()

    def will_play(self, *turns):
        for turn in turns:
            self._turns.put(turn)

    def seat(self, options):
        self.options = options
        return self

    def can_play(self, game):
        return True

    def turn(self, game, clock, stop, hurry):
        self.questions.append((game, clock))
        while not hurry.is_set():
            with contextlib.suppress(queue.Empty):
                turn = self._turns.get(timeout=0.002)
                if isinstance(turn, Exception):
                    raise turn
                return points(turn)
        return tuple(game.empty_points()[-game.stones_left :])

    def ponder(self, game, stop):
        self.pondered.append((game, stop))

    def close(self):
        pass


class Driver:
    """Works a main window with real mouse and key events."""

    def __init__(self, qtbot, app):
        self.qtbot = qtbot
        self.app = app
        self.window = app.window
        self.session = app.session

    @property
    def status(self):
        return self.app.status_bar.label.text()

    @property
    def stones(self):
        return stones(self.session)

    def click(self, text, board=None, button=Qt.MouseButton.LeftButton):
        """Clicks points of the board, without waiting for the computer."""
        board = board or self.app.table.board
        for point in points(text):
            self.qtbot.mouseClick(board.viewport(), button, pos=board.pixel_of(point))

    def play(self, text):
        """Clicks points of the board, letting the computer finish before and after each."""
        for name in text.split():
            self.wait()
            self.click(name)
        self.wait()

    def wait(self):
        self.qtbot.waitUntil(lambda: not self.session.thinking)

    def button(self, text, parent=None):
        """The visible button or check box with this text, or None."""
        buttons = (parent or self.window).findChildren(QAbstractButton)
        named = (b for b in buttons if text in (b.text().replace("&", ""), b.accessibleName()))
        return next((button for button in named if button.isVisible()), None)

    def press(self, text, parent=None):
        """Clicks the visible button or check box with this text."""
        QApplication.processEvents()
        button = self.button(text, parent)
        assert button is not None, f"no button {text!r}"
        spot = button.rect().center()
        spot.setX(10)
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)

    def new_game(self, *choices):
        """Starts a game from its stage, after pressing the buttons named there."""
        for text in ("New game", *choices, "Start"):
            self.press(text)

    def action(self, text):
        """The entry with this text in the window's menus."""
        menus = self.app.menus.findChildren(QMenu)
        for menu in menus:
            menu.aboutToShow.emit()
        return next(a for menu in menus for a in menu.actions() if a.iconText() == text)

    def menu(self, text):
        """Chooses an entry of the menus."""
        action = self.action(text)
        assert action.isEnabled(), text
        action.trigger()

    def settle(self):
        """Waits for reading, analysis and exploring to end."""
        app = self.app
        self.qtbot.waitUntil(
            lambda: not (app.reader.busy or app.analysis.busy or app.explorer.busy)
        )
        QApplication.processEvents()

    def open(self, path):
        self.app.commands.open.open_files([path])
        self.settle()

    def click_row(self, view, row, twice=False, button=Qt.MouseButton.LeftButton):
        QApplication.processEvents()
        index = view.model().index(row, 0)
        view.scrollTo(index)
        spot = view.visualRect(index).center()
        self.qtbot.mouseClick(view.viewport(), button, pos=spot)
        if twice:
            self.qtbot.mouseDClick(view.viewport(), button, pos=spot)

    def point_at(self, name):
        board = self.app.table.board
        QApplication.processEvents()
        self.qtbot.mouseMove(board.viewport(), board.pixel_of(Point.parse(name)))

    def turn_wheel(self, eighths, widget=None):
        spot, still = QPointF(9, 9), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
        phase = Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(spot, spot, QPoint(), QPoint(0, eighths), *still, phase, False)
        QApplication.sendEvent(widget or self.app.table.board.viewport(), event)

    def marked(self, overlay, kind):
        """The board's marks of one class in an overlay, by the names of their points."""
        items = self.app.table.board.overlay(overlay)
        return {str(item.point): item for item in items if isinstance(item, kind)}

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.qtbot.keyClick(self.window.focusWidget(), key, modifier)

    @contextlib.contextmanager
    def in_dialog(self, act):
        """Calls `act(dialog)` on the modal dialog that the block opens, and fails if none does."""
        outcome = []

        def look():
            if dialog := QApplication.activeModalWidget():
                timer.stop()
                try:
                    act(dialog)
                    outcome.append(None)
                except BaseException as error:
                    outcome.append(error)
                    dialog.reject()

        timer = QTimer(interval=1)
        timer.timeout.connect(look)
        timer.start()
        try:
            yield
            self.qtbot.waitUntil(lambda: bool(outcome))
        finally:
            timer.stop()
        if outcome[0] is not None:
            raise outcome[0]
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def answering(self, button, saying=""):
        """Presses `button` in the message box that the block opens, which must say `saying`."""

        def act(box):
            assert isinstance(box, QMessageBox)
            assert saying in box.text()
            self.press(button, box)

        return self.in_dialog(act)
