"""The files of results and of puzzle tries: a row is skipped, or gives ratings and a streak."""

import datetime
import json

from connect6_core import rating
from connect6_qt.practice import tries
from connect6_qt.storage import results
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
    path = scratch_file("rows.jsonl", data)
    games, puzzles = results.read(path), tries.read(path)
    assert all(type(game.level) is int for game in games)
    assert rating.nearest_level(results.ratings_after(games)[-1])
    assert tries.puzzle_ratings(puzzles)[-1] > 0
    assert tries.streak(puzzles, _TODAY) <= len(puzzles)
    assert set(tries.missed(puzzles, _TODAY)) <= set(tries.times_tried(puzzles))
    return bool(games and puzzles)
