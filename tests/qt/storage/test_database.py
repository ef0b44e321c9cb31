"""The player's database under two windows and a failing disk, and the results in it."""

import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from connect6_core.rating import LEVEL_RATINGS, Rating, ratings
from connect6_qt.storage.database import Database
from connect6_qt.storage.results import DRAWN, LOST, WON, Results

WINDOW = """
import pathlib, sys
from connect6_qt.storage.database import Database
from connect6_qt.storage.results import Results
database = Database(pathlib.Path(sys.argv[1]))
database.failed.connect(print)
database.unusable.connect(sys.stdout.write)
for number in range(30):
    for name in (sys.argv[2], "both"):
        Results(database).add(f"{name}{number}", 3, "won" if number % 3 else "lost")
"""


@pytest.fixture
def told():
    return []


@pytest.fixture
def results(qapp, home, told):
    database = Database(home)
    database.failed.connect(told.append)
    database.unusable.connect(told.append)
    return Results(database)


def games(results):
    return [game.game for game in results.all()]


def replayed(results):
    rated = (game for game in results.all() if game.score is not None)
    return ratings((game.opponent_rating, game.score) for game in rated)


def test_reading_makes_no_file_and_writing_a_private_one(results, home):
    assert (results.all(), results.ratings(last=2), results.latest()) == ([], [800], None)
    assert not home.exists()
    results.add("a", 1, WON)
    assert [path.name for path in home.iterdir()] == ["player.sqlite"]
    assert os.name != "posix" or (home / "player.sqlite").stat().st_mode & 0o077 == 0


def test_two_windows_lose_nothing_and_count_a_game_once(results, home):
    commands = ([sys.executable, "-c", WINDOW, home, name] for name in "ab")
    windows = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    assert [(window.communicate()[0], window.returncode) for window in windows] == [(b"", 0)] * 2
    assert len(games(results)) == len(set(games(results))) == 90
    assert results.ratings() == replayed(results)


def test_the_running_rating_is_that_of_the_games_that_are_left(results, monkeypatch):
    dice = random.Random(1)
    for number in range(30):
        ending = dice.choice([WON, LOST, DRAWN])
        results.add(str(number), dice.randint(1, 5), ending, helped=dice.random() < 0.2)
    for number in (0, 29, 12, 12):
        results.withdraw(str(number))
    assert games(results) == [str(number) for number in range(1, 29) if number != 12]
    history = replayed(results)
    assert (results.ratings(), results.ratings(last=2)) == (history, history[-2:])

    monkeypatch.setitem(LEVEL_RATINGS, 1, 2000)
    steps, after = [], Rating.after
    monkeypatch.setattr(Rating, "after", lambda *game: steps.append(game) or after(*game))
    results.add("new", 1, WON)
    assert (results.ratings()[:-1], results.of("new").opponent_rating) == (history, 2000)
    assert len(steps) == 1


def test_what_cannot_be_written_is_shown_and_written_later(results, home, told):
    results.add("a", 1, WON)
    file = home / "player.sqlite"
    file.rename(home / "aside")
    file.mkdir()
    results.add("b", 1, WON)
    assert "b" in games(results) and "cannot be kept" in told[-1]
    file.rmdir()
    (home / "aside").rename(file)
    assert games(results) == ["a", "b"]
    results.add("c", 1, WON)
    assert (games(Results(Database(home))), told[-1]) == (["a", "b", "c"], "")


def test_a_newer_file_is_left_alone(results, home, told):
    results.add("a", 1, WON)
    with closing(sqlite3.connect(home / "player.sqlite")) as sql:
        sql.execute("PRAGMA user_version = 99")
    before = (home / "player.sqlite").read_bytes()
    results.add("b", 1, WON)
    assert games(results) == ["b"] and "newer" in told[-1]
    assert (home / "player.sqlite").read_bytes() == before


def test_a_damaged_file_is_set_aside_and_named(results, home, told):
    results.add("a", 1, WON)
    damaged = (home / "player.sqlite").read_bytes()[:5000]
    (home / "player.sqlite").write_bytes(damaged)
    (home / "player-damaged-1.sqlite").write_text("earlier")
    results.add("b", 1, WON)
    (message,) = filter(None, told)
    assert message.endswith("player-damaged-2.sqlite")
    assert (home / "player-damaged-2.sqlite").read_bytes() == damaged
    assert games(Results(Database(home))) == ["b"]
