"""Fixtures for the app's tests. None of them touches the user's own settings or games."""

import pytest
from PySide6.QtCore import QSettings

from connect6_qt.model import Session, Settings, Terms
from connect6_qt.window import MainWindow
from qt_driver import Driver, Puppet


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support", extend=True))


@pytest.fixture(autouse=True, scope="session")
def _qt_settings(tmp_path_factory):
    """Qt's file dialog keeps settings of its own."""
    folder = str(tmp_path_factory.mktemp("qt-settings"))
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The app's data folder, also for child processes."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CONNECT6_HOME", str(folder))
    return folder


@pytest.fixture
def puppet():
    """The computer of `session` and `window`: it plays the turns that it is told to."""
    return Puppet()


@pytest.fixture
def session(qtbot, puppet):
    """A session with the person as Black against `puppet`."""
    session = Session(Terms(), puppet.seat, pace=0)
    yield session
    session.close()


@pytest.fixture
def open_window(qtbot, home, puppet):
    """Opens a window as a start of the app does. With `opponents=None` the engine plays."""
    windows = []

    def open_window(file=None, opponents=puppet.seat, pace=0):
        storage = Settings(home)
        seat = {"opponents": opponents} if opponents else {}
        window = MainWindow(storage, Session(storage.terms(), pace=pace, **seat))
        windows.append(window)
        window.resize(1024, 700)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.begin([file] if file else [])
        return window

    yield open_window
    for window in windows:
        window.shut_down()
        window.close()
        window.deleteLater()


@pytest.fixture
def window(open_window):
    """The main window at its first start, with `puppet` as the computer."""
    return open_window()


@pytest.fixture
def user(qtbot, window):
    """Mouse and keyboard for `window`."""
    return Driver(qtbot, window)
