"""Lessons and puzzles as one model: which course is open, and the attempt at its exercise."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Game
from connect6_qt.model import Display, Settings, Stage
from connect6_qt.practice import grades
from connect6_qt.practice.attempt import Attempt
from connect6_qt.practice.course import Course
from connect6_qt.practice.drills import Fault
from connect6_qt.practice.lessons import lessons
from connect6_qt.practice.opening import OpeningMap
from connect6_qt.practice.progress import Progress
from connect6_qt.practice.sparring import Lookup, Sparring
from connect6_qt.practice.stream import DRILLS, Stream
from connect6_qt.storage.database import Database

LESSONS, PUZZLES, RATED, OPENING = 0, 1, 2, 3
_AT_ONCE = 10
_LAST_CHAPTER = ("practice/lesson", "practice/grade")


class Practice(QObject):
    """Moves through the courses, and records how each attempt went."""

    begun = Signal()
    """Another exercise is on the board."""
    changed = Signal()
    """The course or the player's standing in it has changed."""

    def __init__(self, display: Display, settings: Settings, database: Database) -> None:
        super().__init__()
        self._display, self._settings = display, settings
        self.progress, self.stream = Progress(database), Stream(database)
        self.attempt = Attempt(self)
        self.opening_map = OpeningMap(self.attempt)
        self.sparring: Sparring | None = None
        self.which = LESSONS
        """LESSONS, PUZZLES, RATED or OPENING."""
        chapters = lessons(), grades.grades()
        self._courses = [
            Course(listed, self.progress, settings.get(key, ""))
            for listed, key in zip(chapters, _LAST_CHAPTER, strict=True)
        ]
        self.attempt.solved.connect(self._note_solved)
        self.attempt.slipped.connect(self._note_slip)
        self.stream.changed.connect(self.changed)
        self.progress.changed.connect(self._progress_changed)

    @property
    def course(self) -> Course | Stream | Sparring:
        """The lessons, the puzzles, the rated ones or an opening, whichever is open."""
        if self.which == OPENING and self.sparring is not None:
            return self.sparring
        return self.stream if self.which == RATED else self._courses[self.which]

    @property
    def is_last(self) -> bool:
        """Whether the course has nothing after this exercise."""
        return isinstance(course := self.course, Course) and course.following() is None

    @property
    def can_remove(self) -> bool:
        """Whether the open exercise is one of the player's drills."""
        return self.which == RATED and self.stream.shows_drill

    def open(self, which: int) -> None:
        """Shows a course in place of the game. An attempt that is under way there goes on."""
        self.which = LESSONS if which == OPENING and self.sparring is None else which
        if which == RATED:
            self.stream.refresh()
        self.progress.load()
        self._follow_course()
        self._display.show_stage(Stage.PRACTICE)

    def open_rated(self, chapter: int) -> None:
        """Shows the stream's DAILY, STREAM or DRILLS."""
        self.stream.refresh()
        if chapter != self.stream.chapter_index:
            self.stream.open_chapter(chapter)
        self.open(RATED)

    def practise_opening(self, start: Game, side: Color, lookup: Lookup) -> None:
        """Shows `start`, to be played as `side` against the turns that `lookup` knows."""
        self.sparring = Sparring(start, side, lookup)
        self.open(OPENING)

    def toggle(self) -> None:
        """Shows the course that was open last, or goes back to the game."""
        if self._display.stage is Stage.PRACTICE:
            self._display.show_game()
        elif self._settings.get("practice/rated", False):
            self.open(RATED)
        else:
            self.open(PUZZLES if self._settings.get("practice/puzzles", False) else LESSONS)

    def open_chapter(self, index: int) -> None:
        """Goes to a chapter of the open course."""
        self.course.open_chapter(index)
        self._begin()

    def open_exercise(self, index: int) -> None:
        """Goes to an exercise of the open chapter."""
        if isinstance(course := self.course, Course):
            course.open_exercise(max(index, 0))
            self._begin()

    def advance(self) -> None:
        """Goes to the next exercise, or after the last one to the puzzles."""
        if self.is_last:
            self.open(PUZZLES)
        else:
            self.course.advance()
            self._begin()

    def keep_drills(self, faults: Iterable[Fault]) -> None:
        """Makes drills of the missed wins and failed defences among the player's faults."""
        self.stream.keep([fault.drill for fault in faults if fault.drill.is_decisive])

    def drill(self, faults: Sequence[Fault]) -> None:
        """Shows the first few of these faults as drills, which then come back like the others."""
        chosen = list({fault.drill.id: fault.drill for fault in faults}.values())[:_AT_ONCE]
        self.stream.keep(chosen)
        self.stream.open_chapter(DRILLS, chosen)
        self.attempt.begin(None)
        self.open(RATED)

    def remove_drill(self) -> None:
        """Drops the open drill, and goes on to the next."""
        self.stream.remove_drill()
        self.advance()

    def close(self) -> None:
        """Stops the thinking in the background."""
        self.attempt.close()
        self.opening_map.close()

    def _begin(self) -> None:
        if isinstance(course := self.course, Course):
            self._settings.set(_LAST_CHAPTER[self.which], course.chapter.id)
        self.attempt.begin(course.exercise)
        self.changed.emit()
        self.begun.emit()

    def _follow_course(self) -> None:
        self._settings.set("practice/puzzles", self.which == PUZZLES)
        self._settings.set("practice/rated", self.which == RATED)
        wanted, shown = self.course.exercise, self.attempt.exercise
        if wanted is None or shown is None or wanted.id != shown.id:
            self._begin()
        else:
            self.changed.emit()

    def _progress_changed(self) -> None:
        if self._display.stage is Stage.PRACTICE:
            self._follow_course()

    def _note_solved(self, exercise_id: str, unaided: bool) -> None:
        if self.which == RATED:
            self.stream.note_solved(unaided)
        elif isinstance(course := self.course, Sparring):
            course.note_solved(unaided)
            self.changed.emit()
        else:
            self.progress.note(exercise_id, unaided)

    def _note_slip(self) -> None:
        if self.which == RATED:
            self.stream.note_slip()
