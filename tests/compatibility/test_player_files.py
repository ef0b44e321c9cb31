"""The player's database, and the files that held its contents in releases 1.0.0 and 1.1.0."""

import shutil
import sqlite3
from datetime import date

import pytest

from connect6_qt.migrations import player
from connect6_qt.practice import drills, schedule, tries
from connect6_qt.practice.progress import Progress
from connect6_qt.storage.database import Database
from connect6_qt.storage.results import Results

TODAY = date(2026, 12, 25)
OLD = ("results.jsonl", "puzzles.jsonl", "practice.json")


@pytest.fixture
def home(samples, qapp):
    home = samples / "home"
    shutil.copy(samples / "puzzles.jsonl", home)
    with (home / "results.jsonl").open("ab") as file:
        file.write((samples / "helped-results.jsonl").read_bytes())
    return home


def migrated(home):
    player.migrate(home, database := Database(home))
    return database


def check_whole(database):
    results, progress, found = Results(database), Progress(database), tries.read(database)
    assert [game[2:] for game in results.all()] == [
        (4, "won", False, 1460),
        (3, "lost", True, 1180),
        (3, "drawn", False, 1180),
    ]
    # As release 1.1.0 shows them.
    assert (results.ratings(), tries.puzzle_rating(found)) == ([800, 1135, 1144], 888)
    assert found[0] == tries.Try("0123456789ab", 900, date(2026, 12, 24), tries.Event.SOLVED)
    assert (len(found), tries.streak(found, TODAY)) == (3, 1)
    assert schedule.due_dates(found, []) == {"ba9876543210": date(2026, 12, 26)}
    assert [progress.result(name) for name in ("f4320cf0948d", "lesson/first-stone")] == [
        "solved",
        "helped",
    ]
    assert [drill.id for drill in drills.read(database)][:2] == ["fd19123c755c", "f913c7ae9f64"]


def test_version_1_of_the_database(samples, qapp):
    check_whole(database := Database(samples))
    with database.transaction():
        pass
    check_whole(database)


def test_version_2_of_the_database(samples, qapp):
    (samples / "player2.sqlite").replace(samples / "player.sqlite")
    check_whole(database := Database(samples))
    (drill,) = drills.read(database)[2:]
    assert drill[4:] == (9, "six left open", "A1 A2", "B5 G5", 1, 2)
    assert drill.game().threats(drill.game().to_move.opponent).stones_to_block == 2


def test_old_files_are_copied_once_and_stay(home):
    before = [(home / name).read_bytes() for name in OLD]
    check_whole(migrated(home))
    check_whole(migrated(home))
    Database(home).change(lambda sql: drills.remove(sql, "fd19123c755c"))
    assert len(drills.read(migrated(home))) == 1
    assert [(home / name).read_bytes() for name in OLD] == before


def test_a_migration_that_is_cut_short_anywhere_ends_whole(home, monkeypatch):
    connect, steps = sqlite3.connect, 0

    class Doomed(sqlite3.Connection):
        def execute(self, *arguments):
            nonlocal left
            if (left := left - 1) == 0:
                raise SystemExit
            return super().execute(*arguments)

    while True:
        left = steps = steps + 1
        (home / "player.sqlite").unlink(missing_ok=True)
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Doomed))
            try:
                migrated(home)
                break
            except SystemExit:
                pass
        check_whole(migrated(home))
    assert steps > 30


def test_what_an_old_release_adds_later_is_copied_and_damage_costs_only_its_line(home):
    migrated(home)
    for name in OLD[:2]:
        line = (home / name).read_text().splitlines()[-1].replace("1a2b3c4d", "other")
        spoilt = [line[:30], line.replace('"version": 1', '"version": 2'), "[" * 100_000, "[]"]
        with (home / name).open("a") as file:
            file.write("\n" + "\n".join([*spoilt, line]))
    database = migrated(home)
    assert (len(Results(database).all()), len(tries.read(database))) == (4, 4)


def test_damaged_practice_is_named_once(home):
    (home / "practice.json").write_text("{")
    database, told = Database(home), []
    database.failed.connect(told.append)
    for _ in range(2):
        player.migrate(home, database)
    assert len(told) == 1 and "practice.json is damaged" in told[0]
    assert len(Results(database).all()) == 3
