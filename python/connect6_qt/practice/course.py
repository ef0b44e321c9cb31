"""Where the player is among the puzzles, or among the lessons. It has no widgets."""

from __future__ import annotations

from collections.abc import Sequence

from connect6_qt.practice.exercise import Chapter, Exercise
from connect6_qt.practice.progress import Progress


class Course:
    """Chapters of exercises, and the one that is open. It starts at the first that is not done."""

    def __init__(self, chapters: Sequence[Chapter], progress: Progress, start: str = "") -> None:
        """`start` is the id of the chapter that was open last time."""
        self.chapters = list(chapters)
        self._progress = progress
        self.chapter_index = self.index = 0
        self.open_chapter(next((i for i, c in enumerate(chapters) if c.id == start), 0))
        if self._is_finished(self.chapter):
            unfinished = (i for i, c in enumerate(chapters) if not self._is_finished(c))
            self.open_chapter(next(unfinished, self.chapter_index))

    @property
    def chapter(self) -> Chapter:
        """The open chapter."""
        return self.chapters[self.chapter_index]

    @property
    def exercise(self) -> Exercise:
        """The open exercise."""
        return self.chapter.exercises[self.index]

    def done(self, chapter: Chapter) -> int:
        """How many of a chapter's exercises are done."""
        return sum(map(self._is_done, chapter.exercises))

    def totals(self) -> tuple[int, int]:
        """How many exercises are done, and how many there are."""
        return sum(map(self.done, self.chapters)), sum(len(c.exercises) for c in self.chapters)

    def open_chapter(self, index: int) -> None:
        """Goes to a chapter's first exercise that is not done, or else to its first."""
        self.chapter_index = index
        exercises = enumerate(self.chapter.exercises)
        self.index = next((at for at, exercise in exercises if not self._is_done(exercise)), 0)

    def open_exercise(self, index: int) -> None:
        """Goes to an exercise of the open chapter."""
        self.index = index

    def following(self) -> tuple[int, int] | None:
        """The chapter and index of the next exercise, or None if all is done and this is the last.

        Those that are done are passed over, unless the whole chapter is being repeated.
        """
        here = self.chapter_index, self.index
        places = [
            ((number, at), exercise)
            for number, chapter in enumerate(self.chapters)
            for at, exercise in enumerate(chapter.exercises)
        ]
        later = [place for place, _ in places if place > here]
        waiting = [place for place, exercise in places if not self._is_done(exercise)]
        waiting = sorted(set(waiting) - {here}, key=lambda place: (place < here, place))
        if later and self._is_finished(self.chapter) and later[0][0] == self.chapter_index:
            return later[0]
        return next(iter(waiting or later), None)

    def advance(self) -> None:
        """Goes to `following`, if there is one."""
        self.chapter_index, self.index = self.following() or (self.chapter_index, self.index)

    def _is_done(self, exercise: Exercise) -> bool:
        return self._progress.result(exercise.id) is not None

    def _is_finished(self, chapter: Chapter) -> bool:
        return all(map(self._is_done, chapter.exercises))
