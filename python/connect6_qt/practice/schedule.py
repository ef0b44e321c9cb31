"""When a drill or a missed puzzle comes back. The scheduler is FSRS, and it counts whole days."""

from __future__ import annotations

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from fsrs import Card, Rating, Scheduler

from connect6_qt.practice.tries import Event, Try, verdicts

NEW = datetime.date.min
"""The due date of a drill that has never been tried."""
_LAST_DAY = datetime.date(9000, 1, 1)
"""A damaged date must not lead past the end of the calendar."""
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_dates(tries: Sequence[Try], drills: Iterable[str]) -> dict[str, datetime.date]:
    """The day on which each of `drills` is due, and each puzzle that was ever missed.

    Only a day's first try counts, since the answer is known after it.
    """
    days = defaultdict[str, dict[datetime.date, Event]](dict)
    due = dict.fromkeys(drills, NEW)
    for one in verdicts(tries):
        days[one.puzzle].setdefault(one.date, one.event)
        if one.event is Event.MISSED:
            due[one.puzzle] = NEW
    return {name: _due(tuple(sorted(days[name].items()))) if days[name] else NEW for name in due}


@lru_cache(maxsize=4096)
def _due(history: tuple[tuple[datetime.date, Event], ...]) -> datetime.date:
    card = Card(card_id=0)
    for day, event in history:
        rating = Rating.Good if event is Event.SOLVED else Rating.Again
        moment = datetime.datetime.combine(min(day, _LAST_DAY), datetime.time(), datetime.UTC)
        card, _ = _SCHEDULER.review_card(card, rating, moment)
    return card.due.date()
