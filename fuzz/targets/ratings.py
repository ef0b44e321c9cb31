"""The old files of results and tries: a row is skipped, or gives ratings and a streak."""

import datetime
import json

from connect6_core import rating
from connect6_qt.migrations import player
from connect6_qt.practice import schedule, tries
from connect6_qt.storage.database import Database
from connect6_qt.storage.results import Results
from targets import json_words, scratch_file

# Each reader passes over the other's fields.
_ROW = {"version": 1, "date": "2026-01-02", "game": "a-1", "level": 4, "result": "won"}
_ROW |= {"helped": False, "puzzle": "0123456789ab", "rating": 900, "event": "solved"}
_CHANGES: tuple[dict[str, str], ...] = (
    {},
    {"result": "lost", "event": "missed"},
    {"result": "drawn", "event": "daily"},
)
SEEDS = ["\n".join(json.dumps(_ROW | changes) for changes in _CHANGES).encode()]
WORDS = [*json_words(_ROW), "0001-01-01", "9999-12-31", ', "level": 4.0']
_TODAY = datetime.date(2026, 1, 3)


def check(data: bytes) -> bool:
    scratch_file("results.jsonl", data)
    folder = scratch_file("puzzles.jsonl", data).parent
    database = Database(folder)
    database.path.unlink(missing_ok=True)
    player.migrate(folder, database)
    games, puzzles = Results(database).all(), tries.read(database)
    assert all(type(game.level) is int for game in games)
    assert rating.nearest_level(Results(database).ratings()[-1])
    assert tries.puzzle_rating(puzzles) > 0
    assert tries.streak(puzzles, _TODAY) <= len(puzzles)
    assert set(schedule.due_dates(puzzles, ())) <= set(tries.times_tried(puzzles))
    return bool(games and puzzles)
