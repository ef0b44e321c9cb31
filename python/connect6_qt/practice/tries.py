"""The player's tries at rated puzzles, and what follows from them."""

from __future__ import annotations

import datetime
import enum
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from connect6_core.rating import Rating
from connect6_qt.storage.database import Database

_TRIES_BETWEEN = 10
_DAY = datetime.timedelta(days=1)
_rating_after = lru_cache(maxsize=4096)(Rating.after)
"""Each try adds one step to the same history, so the earlier ones are looked up."""


class Event(enum.Enum):
    """The values are stored."""

    SOLVED = "solved"
    """With no hint and no miss."""
    MISSED = "missed"
    """Noted at the first hint or miss."""
    DAILY = "daily"
    """The puzzle of that day was played to its end, with help or without."""


@dataclass(frozen=True)
class Try:
    """One event at a puzzle. It has the puzzle's rating, so that it outlasts the puzzle."""

    puzzle: str
    rating: int
    date: datetime.date
    event: Event


def read(database: Database) -> list[Try]:
    """Every try, oldest first."""
    query = "SELECT puzzle, rating, date, event FROM tries ORDER BY id"
    return [
        Try(puzzle, rating, datetime.date.fromisoformat(date), Event(event))
        for puzzle, rating, date, event in database.rows(query)
    ]


def add(sql: sqlite3.Connection, new: Try) -> None:
    """Notes a try after all others."""
    row = new.puzzle, new.rating, new.date.isoformat(), new.event.value
    sql.execute("INSERT INTO tries (puzzle, rating, date, event) VALUES (?, ?, ?, ?)", row)


def puzzle_rating(tries: Sequence[Try]) -> int:
    """The player's rating. Only the first try at a puzzle counts."""
    rating, seen = Rating(), set()
    for one in _verdicts(tries):
        if one.puzzle not in seen:
            seen.add(one.puzzle)
            rating = _rating_after(rating, one.rating, one.event is Event.SOLVED)
    return rating.points


def times_tried(tries: Sequence[Try]) -> Counter[str]:
    """How often each puzzle has come up."""
    return Counter(one.puzzle for one in _verdicts(tries))


def missed(tries: Sequence[Try], today: datetime.date) -> dict[str, bool]:
    """The puzzles that have to come back, oldest first, and whether each is due.

    One is due on a later day or after ten other tries, and is let go when it is solved then.
    """
    misses: dict[str, tuple[int, datetime.date]] = {}

    def due(puzzle: str, number: int, date: datetime.date) -> bool:
        return date > misses[puzzle][1] or number > misses[puzzle][0] + _TRIES_BETWEEN

    verdicts = _verdicts(tries)
    for number, one in enumerate(verdicts):
        if one.event is Event.MISSED:
            misses.pop(one.puzzle, None)
            misses[one.puzzle] = number, one.date
        elif one.puzzle in misses and due(one.puzzle, number, one.date):
            del misses[one.puzzle]
    return {puzzle: due(puzzle, len(verdicts), today) for puzzle in misses}


def days_done(tries: Sequence[Try]) -> set[datetime.date]:
    """The days whose puzzle was solved."""
    return {one.date for one in tries if one.event is Event.DAILY}


def streak(tries: Sequence[Try], today: datetime.date) -> int:
    """The days in a row whose puzzle was solved. Today's may still be to do."""
    days = days_done(tries)
    last, count = today if today in days else today - _DAY, 0
    while last - count * _DAY in days:
        count += 1
    return count


def _verdicts(tries: Sequence[Try]) -> list[Try]:
    return [one for one in tries if one.event is not Event.DAILY]
