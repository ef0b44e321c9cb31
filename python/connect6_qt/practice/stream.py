"""The puzzle of the day, the endless stream of rated puzzles, and drills. It has no widgets."""

from __future__ import annotations

import datetime
import random
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from connect6_qt import words
from connect6_qt.practice import drills, grades, schedule, tries
from connect6_qt.practice.drill_exercises import drill_exercise
from connect6_qt.practice.drills import Drill
from connect6_qt.practice.exercise import Exercise
from connect6_qt.practice.puzzle import Puzzle, rated
from connect6_qt.practice.tries import Event, Try
from connect6_qt.storage.database import Database

DAILY, STREAM, DRILLS = 0, 1, 2
"""The chapters."""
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
    """A course whose chapters each show one puzzle at a time.

    Drills and missed puzzles come back on one schedule: in the chapter DRILLS, and between the
    new puzzles of STREAM.
    """

    changed = Signal()

    def __init__(
        self, database: Database, today: Callable[[], datetime.date] = datetime.date.today
    ) -> None:
        super().__init__()
        self._database, self._today = database, today
        self._read()
        self._chosen: list[Drill] = []
        self._shown: list[str] = []
        self._chapter, self._day = DAILY, today()
        self._puzzle: Puzzle | Drill | None = None
        self._is_open = self._is_back = False
        self._rating_before = 0

    @property
    def chapter_index(self) -> int:
        """DAILY, STREAM or DRILLS."""
        return self._chapter

    @property
    def exercise(self) -> Exercise | None:
        """The puzzle that is open, once a chapter is; None if no drill is due."""
        if isinstance(self._puzzle, Drill):
            return drill_exercise(self._puzzle)
        return grades.rated_exercise(self._puzzle, self._is_back) if self._puzzle else None

    @property
    def shows_drill(self) -> bool:
        """Whether the open puzzle is from a game of the player's."""
        return isinstance(self._puzzle, Drill)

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
        due = len(self.due())
        returning = self.tr("Your drills ({count} due)") if due else self.tr("Your drills")
        return [day, self.tr("Puzzles for your rating"), returning.format(count=due)]

    def due(self) -> list[Puzzle | Drill]:
        """What is due today: that which has been tried before, and then the latest new drills."""
        dates, today = self._due_dates(), self._today()
        names = [name for name in reversed(dates) if dates[name] <= today]
        names.sort(key=lambda name: (dates[name] == schedule.NEW, dates[name]))
        return [self._puzzles[name] for name in names]

    def standing(self) -> str:
        """The player's rating or streak, and the open puzzle's rating; or when a drill is due."""
        if not isinstance(self._puzzle, Puzzle) or self._chapter == DRILLS:
            return self._next_date()
        rating = words.rating(self.rating, self.rating - self._rating_before)
        text = self.tr("Your puzzle rating: {rating}. This puzzle: {puzzle}.")
        text = text.format(rating=rating, puzzle=self._puzzle.rating)
        days = self.tr("Days in a row: {count}").format(count=self.streak)
        return f"{days}\n{text}" if self._chapter == DAILY else text

    def refresh(self) -> None:
        """Stays at the open puzzle, or goes to today's if that is new since."""
        self._read()
        if not self._is_open or self._day != self._today():
            after_daily = DRILLS if self.due() else STREAM
            self.open_chapter(after_daily if self.done_today else DAILY)
        elif self._puzzle is None:
            self.open_chapter(DRILLS)

    def open_chapter(self, index: int, chosen: Sequence[Drill] = ()) -> None:
        """Goes to a chapter's next puzzle. The `chosen` drills come first, due or not."""
        self._read()
        self._chapter, self._day, self._rating_before = index, self._today(), self.rating
        self._chosen, self._is_open = list(chosen[1:]), True
        if index == DAILY:
            self._puzzle, self._is_back = daily(self._day), False
        elif index == STREAM:
            self._puzzle, self._is_back = self._pick()
        else:
            # What was skipped goes to the back.
            due = sorted(self.due(), key=lambda puzzle: self._shown.count(puzzle.id))
            self._puzzle, self._is_back = next(iter(chosen or due), None), True
        if self._puzzle is not None:
            self._shown.append(self._puzzle.id)

    def advance(self) -> None:
        """Goes to the next drill, or else to the next puzzle of the stream."""
        drilling = self._chapter == DRILLS and self._puzzle is not None
        self.open_chapter(DRILLS if drilling else STREAM, self._chosen)

    def keep(self, found: Sequence[Drill]) -> None:
        """Puts drills on the schedule, unless they are or were there."""
        if new := [drill for drill in found if drill.id not in self._puzzles]:
            self._database.change(lambda sql: drills.add(sql, new))
            self._read()
            self.changed.emit()

    def remove_drill(self) -> None:
        """Takes the open drill off the schedule for good."""
        if isinstance(drill := self._puzzle, Drill):
            self._database.change(lambda sql: drills.remove(sql, drill.id))

    def note_slip(self) -> None:
        """The player has taken a hint, or played a wrong turn."""
        self._note(Event.MISSED)

    def note_solved(self, unaided: bool) -> None:
        """The player has played the puzzle to its end."""
        if unaided:
            self._note(Event.SOLVED)
        if self._chapter == DAILY:
            self._note(Event.DAILY)

    def _read(self) -> None:
        self._tries, self._drills = tries.read(self._database), drills.read(self._database)
        known: tuple[Puzzle | Drill, ...] = *rated(), *self._drills
        self._puzzles = {puzzle.id: puzzle for puzzle in known}

    def _due_dates(self) -> dict[str, datetime.date]:
        dates = schedule.due_dates(self._tries, (drill.id for drill in self._drills))
        return {name: date for name, date in dates.items() if name in self._puzzles}

    def _next_date(self) -> str:
        dates, today = self._due_dates(), self._today()
        if self._puzzle is None:
            date = min(dates.values(), default=today)
            one, many = (
                self.tr("The next is due tomorrow."),
                self.tr("The next is due in {days} days."),
            )
        else:
            date = dates.get(self._puzzle.id, today)
            one, many = (
                self.tr("This comes back tomorrow."),
                self.tr("This comes back in {days} days."),
            )
        days = (date - today).days
        return "" if days < 1 else one if days == 1 else many.format(days=days)

    def _pick(self) -> tuple[Puzzle | Drill, bool]:
        """One that is due, but not two running; or else a puzzle near the rating."""
        rating, missed, tried = self.rating, self._due_dates(), tries.times_tried(self._tries)
        resting = {daily(self._day).id, *self._shown[-_CHOICES // 2 :]}
        due = [puzzle for puzzle in self.due() if puzzle.id not in resting]
        if due and not self._is_back:
            return due[0], True

        def distance(puzzle: Puzzle) -> tuple[bool, int]:
            repeats = tried[puzzle.id] + self._shown.count(puzzle.id)
            return puzzle.id in missed, abs(puzzle.rating - rating) + _PER_REPEAT * repeats

        puzzles = (puzzle for puzzle in rated() if puzzle.id not in resting)
        return random.choice(sorted(puzzles, key=distance)[:_CHOICES]), False

    def _note(self, event: Event) -> None:
        if self._puzzle is None:
            return
        # A day's puzzle counts for its own day, even if it is finished after midnight.
        date = self._day if event is Event.DAILY else self._today()
        rating = self._puzzle.rating if isinstance(self._puzzle, Puzzle) else 0
        new = Try(self._puzzle.id, rating, date, event)
        self._database.change(lambda sql: tries.add(sql, new))
        self._tries = tries.read(self._database)
        self.changed.emit()
