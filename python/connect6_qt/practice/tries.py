"""The player's tries at rated puzzles and drills, and what follows from them."""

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
    """0 for a drill, which is not rated."""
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
    for one in verdicts(tries):
        if one.rating and one.puzzle not in seen:
            seen.add(one.puzzle)
            rating = _rating_after(rating, one.rating, one.event is Event.SOLVED)
    return rating.points


def times_tried(tries: Sequence[Try]) -> Counter[str]:
    """How often each puzzle has come up."""
    return Counter(one.puzzle for one in verdicts(tries))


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


def verdicts(tries: Sequence[Try]) -> list[Try]:
    """The tries that say whether a puzzle was solved or missed."""
    return [one for one in tries if one.event is not Event.DAILY]
