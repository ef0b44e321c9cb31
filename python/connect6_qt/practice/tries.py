"""The player's tries at rated puzzles: puzzles.jsonl. docs/practice.md has its format."""

from __future__ import annotations

import datetime
import enum
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from connect6_core.rating import ratings
from connect6_qt.storage.log import add_row, read_rows

_TRIES_BETWEEN = 10
_HIGHEST_RATING = 5000
_DAY = datetime.timedelta(days=1)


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
    """One line of the file. It has the puzzle's rating, so that it outlasts the puzzle."""

    puzzle: str
    rating: int
    date: datetime.date
    event: Event


def read(path: Path) -> list[Try]:
    """Every try, oldest first."""
    return read_rows(path, _try)


def add(path: Path, new: Try) -> None:
    """Raises OSError."""
    row = {"puzzle": new.puzzle, "rating": new.rating, "date": new.date.isoformat()}
    add_row(path, {**row, "event": new.event.value})


def puzzle_ratings(tries: Sequence[Try]) -> list[int]:
    """The player's rating from the start. Only the first try at a puzzle counts."""
    first: dict[str, Try] = {}
    for one in _verdicts(tries):
        first.setdefault(one.puzzle, one)
    return ratings((one.rating, one.event is Event.SOLVED) for one in first.values())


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


def _try(row: dict[str, Any]) -> Try:
    if row["rating"] not in range(_HIGHEST_RATING):
        raise ValueError
    date = datetime.date.fromisoformat(row["date"])
    return Try(str(row["puzzle"]), int(row["rating"]), date, Event(row["event"]))
