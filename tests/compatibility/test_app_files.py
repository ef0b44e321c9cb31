"""A window opens the data folder of a player, and leaves newer files alone."""

from pathlib import Path

import pytest

import connect6_core as c6
from connect6_qt import translations
from connect6_qt.app import App
from connect6_qt.model import GameOptions, Session, Settings
from connect6_qt.model.game_options import TimeControl
from connect6_qt.model.set_up import SetUp
from connect6_qt.practice import drills
from connect6_qt.practice.lessons import lessons
from connect6_qt.practice.puzzle import position_id, shipped
from connect6_qt.storage.results import GameResult
from qt_driver import Puppet, kept, stones

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)

OPTIONS = GameOptions(c6.Color.WHITE, 4, 1.5, "", TimeControl(600, 5))
RECENT = ["/club/第一, final.sgf", "/club/round 2.txt"]
SETTINGS = {
    "view/appearance": "light",
    translations.SETTING: "zh_TW",
    "window/panel": 333,
    "outside/command": './other --level "very high"',
    "files/folder": "/club",
    "learn/warn": True,
    "practice/puzzles": True,
    "practice/lesson": "rules",
}
WON = "J10 A1 S1 K10 L10 A19 S19 M10 N10 A7 S7 O10"
MISSED = "J10 A1 S1 K10 L10 A19 S19 M10 C16 A7 S7"
PUZZLE, LESSON = "f4320cf0948d", "lesson/first-stone"
FIRST_ID, SECOND_ID = "20261225-055551-6f1000cc", "20261225-055551-8b53e2e9"


@pytest.fixture
def home(samples):
    return samples / "home"


@pytest.fixture
def start(qtbot, home):
    """Starts the app, against a computer that never answers."""
    apps = []

    def start():
        settings = Settings(home)
        apps.append(App(settings, Session(settings.options(), Puppet().seat, pace=0)))
        apps[-1].begin([])
        return apps[-1]

    yield start
    for app in apps:
        app.close()
        app.window.deleteLater()


def as_newer(path):
    data = path.read_bytes()
    newer = data.replace(b'"version": 1', b'"version": 2').replace(b"version=1", b"version=2")
    assert newer != data
    path.write_bytes(newer)
    return newer


def test_settings(start):
    app = start()
    assert app.settings.options() == OPTIONS
    assert {key: app.settings.get(key, type(v)()) for key, v in SETTINGS.items()} == SETTINGS
    assert app.settings.recent_files() == list(map(Path, RECENT))
    assert app.display.numbers and app.warning.enabled


def test_newer_settings_keep_their_version_and_their_other_keys(home):
    path = home / "settings.ini"
    path.write_bytes(as_newer(path) + b"\n[later]\nkey=kept\n")
    settings = Settings(home)
    settings.set("view/numbers", False)
    settings.sync()
    assert {"version=2", "key=kept", "numbers=false"} <= set(path.read_text("utf-8").splitlines())


def test_an_autosave(start):
    session = start().session
    assert (stones(session), session.options, session.game_id) == (
        "J10 K11 K9 I9",
        OPTIONS,
        SECOND_ID,
    )
    assert (session.record.event, session.record.tree.main_line()[1].comment) == ("Club", "Solid")
    assert session.stakes.helped
    assert session.clock.left(c6.Color.WHITE) == 432.5
    assert 0 < session.clock.left(c6.Color.BLACK) <= 321


def test_the_autosaved_game_goes_on_and_joins_the_others(start):
    app = start()
    assert app.session.place(c6.Point.parse("I11"))
    app.close()

    app = start()
    assert stones(app.session) == "J10 K11 K9 I9 I11"
    app.session.resign()
    app.autosave.flush()
    games = app.archive.read()
    assert games.game_ids == [SECOND_ID, FIRST_ID]
    assert [record.game for record in games.records] == [c6.Game("J10 K11 K9 I9 I11"), c6.Game(WON)]
    assert [(game.game, game.result) for game in app.results.all()] == [
        (FIRST_ID, "won"),
        (SECOND_ID, "lost"),
    ]


def test_a_newer_autosave_is_passed_over_and_kept(start, home):
    newer = {path: as_newer(path) for path in (home / "autosave").iterdir()}
    app = start()
    assert stones(app.session) == ""
    app.session.place(c6.Point(0, 0))
    app.close()
    assert {path: path.read_bytes() for path in newer} == newer


def test_finished_games(start):
    _, record = kept(start())
    assert (record.game, record.result) == (c6.Game(WON), c6.Outcome.BLACK)
    assert (record.black, record.white, record.date) == ("", "Connect6 level 4", "2026-12-25")


def test_results(start):
    results = start().results
    assert results.all() == [GameResult(FIRST_ID, "2026-12-25", 4, "won", False, 1460)]
    assert results.ratings()[-1] > results.ratings()[0]


def test_practice(start):
    app = start()
    progress = app.practice.progress
    assert (progress.result(PUZZLE), progress.result(LESSON)) == ("solved", "helped")
    # The names under which progress is kept still mean the same.
    assert [position_id(p.game()) for p in shipped() if p.id == PUZZLE] == [PUZZLE]
    assert LESSON in [exercise.id for chapter in lessons() for exercise in chapter.exercises]
    own = [c6.Game(MISSED), c6.Game.from_position("D4 E4 F4", "A1 S19 A19 S1")]
    assert [(p.id, p.game()) for p in drills.read(app.database)] == [
        (position_id(g), g) for g in own
    ]


def test_an_autosave_of_a_draw_by_agreement(samples, start, home):
    for path in (home / "autosave").iterdir():
        path.write_bytes((samples / "drawn-autosave.json").read_bytes())
    session = start().session
    assert (session.record.result, session.node.comment) == (c6.Outcome.DRAW, "Too soon")


def test_results_that_say_whether_there_was_help(samples, start, home):
    (home / "results.jsonl").write_bytes((samples / "helped-results.jsonl").read_bytes())
    results = start().results.all()
    assert [(game.result, game.helped) for game in results] == [("lost", True), ("drawn", False)]


def test_a_position_that_was_being_set_up(qtbot, samples):
    set_up = SetUp()
    assert set_up.restore(Settings(samples / "set-up"))
    stones = {str(point): color for point, color in set_up.stones.items()}
    assert (set_up.size, stones) == (13, {"G7": "black", "H8": "black", "A1": "white"})
