"""The games of data folders that releases 1.0.0 and 1.1.0 made, each with three windows open."""

import os
import shutil
from itertools import count
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_qt.app import App
from connect6_qt.migrations import games
from connect6_qt.model import Ending, Session, Settings
from connect6_qt.model.history import History
from connect6_qt.storage import game_file
from ledger import assert_holds, work_in
from qt_driver import Puppet, stones

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)

LOST = c6.Game("J10 A1 B1 K10 L10 C1 D1 M10 S1 E1 F1")
GAMES = [
    (LOST, "white", {"Lost: I missed the four", "The retry"}),
    (
        c6.Game("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1"),
        "black",
        {"First thought 六", "Second thought"},
    ),
    (c6.Game("J10 K11 K9"), "white", {"Taken back"}),
    (c6.Game("J10 K11 K9 H8 H9"), None, set()),
    (c6.game.after(c6.Game.from_position("D4 E4 F4", "A1 S19 A19 S1"), ["G4", "H4"]), None, set()),
    (c6.Game("J10 K11 K9 I9"), None, {"Solid"}),
    (c6.Game("J10 A19 S19"), "white", {"Not yet saved"}),
    (LOST, "white", set()),
]


@pytest.fixture(params=["1.0.0", "1.1.0"])
def home(samples, request):
    return samples / f"games-{request.param}"


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("[!.]*") if f.is_file()}


def records(home):
    return [game_file.read(path).record for path in sorted((home / "games").glob("*.sgf"))]


@pytest.mark.parametrize("times", ["as written", "reversed"])
def test_each_game_becomes_one_file_with_all_its_lines(home, times):
    lines = sorted((home / "games").iterdir(), reverse=times == "reversed")
    for second, path in enumerate(lines):
        os.utime(path, (second, second))
    old = {path.name[:24]: [] for path in lines}
    for path in lines:
        old[path.name[:24]] += c6.read_games(path)
    before = contents(home)
    games.migrate(Settings(home))
    assert [(r.game, r.result, work_in(r)[1] - {""}) for r in records(home)] == GAMES
    for name, versions in old.items():
        for version in versions:
            assert_holds(*c6.read_games(home / "games" / f"{name}.sgf"), work_in(version))
    del before[Path("results.jsonl")]
    assert contents(home / "before-2.0") == before


def test_each_window_gets_its_game_back(qtbot, home):
    apps = [App(Settings(home), Session(seat=Puppet().seat)) for _ in range(4)]
    for app in apps:
        app.begin()
    found = {stones(app.session): app for app in apps}
    live, retry = (
        found["J10 K11 K9 I9"].session,
        found["J10 A1 B1 K10 L10 C1 D1 E1 M10 S9 S11"].session,
    )
    assert (live.stakes.rated, live.options.level, live.options.clock.seconds) == (True, 4, 600)
    assert 590 < live.clock.left(c6.Color.WHITE) < 605
    assert (retry.options.level, retry.history.writes_main_line, retry.can_place) == (
        6,
        False,
        True,
    )
    document = found["J10 A19 S19"].document
    assert (document.path, document.unsaved) == (Path("/tmp/club/final.sgf"), True)
    assert not any(app.notices.notice for app in apps)
    for app in apps:
        app.close()
        app.window.deleteLater()


def test_a_run_that_stops_at_any_step_is_finished_by_the_next(home, tmp_path, monkeypatch):
    class Killed(BaseException):
        pass

    def killing(act):
        def call(*arguments):
            if next(steps) == last:
                raise Killed
            return act(*arguments)

        return call

    whole = shutil.copytree(home, tmp_path / "whole")
    games.migrate(Settings(whole))
    for last in count():
        steps, copy = count(), shutil.copytree(home, tmp_path / str(last))
        with monkeypatch.context() as patch:
            for name in ("rename", "replace", "touch"):
                patch.setattr(Path, name, killing(getattr(Path, name)))
            try:
                games.migrate(Settings(copy))
                break
            except Killed:
                pass
        games.migrate(Settings(copy))
        assert contents(copy) == contents(whole)
    assert last > 20


def test_what_cannot_be_read_stays_where_it_is(home):
    line, autosave = min((home / "games").iterdir()), min((home / "autosave").glob("*.json"))
    for path in (line, autosave):
        path.write_bytes(b"\0\0")
    games.migrate(Settings(home))
    assert line.read_bytes() == b"\0\0"
    assert len(list((home / "resume").iterdir())) == 3, "the spare copy of the autosave is used"


def test_a_finished_game_with_a_friend_keeps_what_is_changed_in_it_afterwards(tmp_path):
    old = c6.Record(c6.Game("J10 K11 K9"), black="Ann", white="Bo", result="black")
    old.ending = "resignation"
    (tmp_path / "games").mkdir()
    c6.write_games(tmp_path / "games" / "20261001-120000-0123abcd-00000000.sgf", old)
    games.migrate(Settings(tmp_path))
    record, state = game_file.read(tmp_path / "games" / "20261001-120000-0123abcd.sgf")
    history = History(record, end_followed=state.end_followed)
    history.remove(history.tip)
    history.follow(old.game.stones, Ending(c6.Color.WHITE, "resignation"))
    assert (record.game, record.result) == (c6.Game("J10"), None)
