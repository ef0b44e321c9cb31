"""Fixtures for the app's tests. None of them touches the user's own settings or games."""

import pytest
from PySide6.QtCore import QSettings

from connect6_core.analysis import Analyst, examiner
from connect6_qt.app import App
from connect6_qt.model import GameOptions, Session, Settings
from connect6_qt.practice import reviewed_games
from connect6_qt.running import Running
from connect6_qt.study import hints, walkthrough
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
    """The computer of `session` and `app`: it plays the turns that it is told to."""
    return Puppet()


@pytest.fixture
def session(qtbot, puppet):
    """A session with the person as Black against `puppet`."""
    session = Session(GameOptions(), puppet.seat, pace=0)
    yield session
    session.close()


@pytest.fixture
def open_app(qtbot, home, puppet, monkeypatch):
    """Opens a window as a start does, with brief analysis. With `players=None` the engine plays.

    Help is taken without the question about the rating, unless the window `asks`.
    """
    monkeypatch.setattr(examiner, "NODES", 1000)
    monkeypatch.setattr(hints, "HINT_SECONDS", 0.02)
    monkeypatch.setattr(walkthrough, "SEARCH_SECONDS", 0.02)
    monkeypatch.setattr(reviewed_games, "REST_MILLISECONDS", 3_600_000)
    apps = []

    def open_app(file=None, players=puppet.seat, pace=0, size=(1024, 700), home=home, asks=False):
        settings = Settings(home)
        seat = {"seat": players} if players else {}
        session = Session(settings.options(), pace=pace, **seat)
        app = App(settings, session, Analyst(threads=1, hash_mb=1))
        apps.append(app)
        if not asks:
            session.stakes.ask_before_help(lambda: True)
        if size:
            app.window.resize(*size)
        with qtbot.waitActive(app.window):
            app.window.show()
            app.window.activateWindow()
        app.begin([file] if file else [])
        return app

    yield open_app
    for app in apps:
        app.close()
        app.window.close()
        app.window.deleteLater()


@pytest.fixture
def app(open_app):
    """The app at its first start, with `puppet` as the computer."""
    return open_app()


@pytest.fixture
def user(qtbot, app):
    """Mouse and keyboard for `app`."""
    return Driver(qtbot, app)


@pytest.fixture
def running(qapp, home):
    """The app as the command runs it, so that its language can be changed."""
    running = Running(qapp, Settings(home))
    yield running
    running.close()
    running.app.window.close()
