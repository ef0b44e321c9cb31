"""The puzzle of the day, and the endless stream of rated puzzles. It has no widgets."""

from __future__ import annotations

import datetime
import random
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from connect6_qt import words
from connect6_qt.practice import grades, tries
from connect6_qt.practice.exercise import Exercise
from connect6_qt.practice.puzzle import Puzzle, rated
from connect6_qt.practice.tries import Event, Try
from connect6_qt.storage.database import Database

DAILY, STREAM = 0, 1
"""The two chapters."""
_DAILY_RATINGS = range(750, 1700)
_CHOICES = 20
_PER_REPEAT = 300
"""A puzzle that has come up once counts as this much further from the player's rating."""


def daily(day: datetime.date) -> Puzzle:
    """Everybody's puzzle for that date: easiest on Monday and hardest on Sunday."""
    by_rating = sorted(
        (puzzle for puzzle in rated() if puzzle.rating in _DAILY_RATINGS), key=lambda p: p.rating
    )
    share = len(by_rating) // 7
    # An id is a hash, so this shuffles them.
    weekday = sorted(by_rating[day.weekday() * share :][:share], key=lambda puzzle: puzzle.id)
    return weekday[day.toordinal() // 7 % share]


class Stream(QObject):
    """A course whose two chapters each show one puzzle at a time."""

    changed = Signal()

    def __init__(
        self, database: Database, today: Callable[[], datetime.date] = datetime.date.today
    ) -> None:
        super().__init__()
        self._database, self._today = database, today
        self._tries = tries.read(database)
        self._shown: list[str] = []
        self._chapter, self._day = DAILY, today()
        self._puzzle: Puzzle | None = None
        self._is_back = False
        self._rating_before = 0

    @property
    def chapter_index(self) -> int:
        """DAILY or STREAM."""
        return self._chapter

    @property
    def exercise(self) -> Exercise | None:
        """The puzzle that is open, once a chapter is."""
        return grades.rated_exercise(self._puzzle, self._is_back) if self._puzzle else None

    @property
    def rating(self) -> int:
        """The player's puzzle rating."""
        return tries.puzzle_rating(self._tries)

    @property
    def streak(self) -> int:
        """The days in a row whose puzzle was solved."""
        return tries.streak(self._tries, self._today())

    @property
    def done_today(self) -> bool:
        """Whether today's puzzle has been solved."""
        return self._today() in tries.days_done(self._tries)

    def titles(self) -> list[str]:
        """The chapters' titles."""
        day = (
            self.tr("Puzzle of the day (done)") if self.done_today else self.tr("Puzzle of the day")
        )
        return [day, self.tr("Puzzles for your rating")]

    def standing(self) -> str:
        """The player's rating or streak, and the open puzzle's rating."""
        rating = words.rating(self.rating, self.rating - self._rating_before)
        text = self.tr("Your puzzle rating: {rating}. This puzzle: {puzzle}.")
        text = text.format(rating=rating, puzzle=self._puzzle.rating if self._puzzle else "")
        days = self.tr("Days in a row: {count}").format(count=self.streak)
        return f"{days}\n{text}" if self._chapter == DAILY else text

    def refresh(self) -> None:
        """Stays at the open puzzle, or goes to today's if that is new since."""
        self._tries = tries.read(self._database)
        if self._puzzle is None or self._day != self._today():
            self.open_chapter(STREAM if self.done_today else DAILY)

    def open_chapter(self, index: int) -> None:
        """Goes to today's puzzle, or to the next of the stream."""
        self._tries = tries.read(self._database)
        self._chapter, self._day, self._rating_before = index, self._today(), self.rating
        self._puzzle, self._is_back = (daily(self._day), False) if index == DAILY else self._pick()
        self._shown.append(self._puzzle.id)

    def advance(self) -> None:
        """Goes to the next puzzle of the stream."""
        self.open_chapter(STREAM)

    def note_slip(self) -> None:
        """The player has taken a hint, or played a wrong turn."""
        self._note(Event.MISSED)

    def note_solved(self, unaided: bool) -> None:
        """The player has played the puzzle to its end."""
        if unaided:
            self._note(Event.SOLVED)
        if self._chapter == DAILY:
            self._note(Event.DAILY)

    def _pick(self) -> tuple[Puzzle, bool]:
        """A missed puzzle that is due, but not two running; or else one near the rating."""
        history, rating = self._tries, self.rating
        missed, tried = tries.missed(history, self._day), tries.times_tried(history)
        resting = {daily(self._day).id, *self._shown[-_CHOICES // 2 :]}
        puzzles = {puzzle.id: puzzle for puzzle in rated() if puzzle.id not in resting}
        due = [puzzles[name] for name, is_due in missed.items() if is_due and name in puzzles]
        if due and not self._is_back:
            return due[0], True

        def distance(puzzle: Puzzle) -> tuple[bool, int]:
            repeats = tried[puzzle.id] + self._shown.count(puzzle.id)
            return puzzle.id in missed, abs(puzzle.rating - rating) + _PER_REPEAT * repeats

        return random.choice(sorted(puzzles.values(), key=distance)[:_CHOICES]), False

    def _note(self, event: Event) -> None:
        if self._puzzle is None:
            return
        # A day's puzzle counts for its own day, even if it is finished after midnight.
        date = self._day if event is Event.DAILY else self._today()
        new = Try(self._puzzle.id, self._puzzle.rating, date, event)
        self._database.change(lambda sql: tries.add(sql, new))
        self._tries = tries.read(self._database)
        self.changed.emit()
