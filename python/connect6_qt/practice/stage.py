"""The stage of lessons and puzzles: a board of its own, and the page beside it."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout

from connect6_core import Color
from connect6_core.analysis.puzzles import Result
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardStage, marks
from connect6_qt.board.position import Position
from connect6_qt.model import Display, Settings, Stage
from connect6_qt.practice import grades
from connect6_qt.practice.attempt import Attempt
from connect6_qt.practice.course import Course
from connect6_qt.practice.exercise import Remark
from connect6_qt.practice.lessons import lessons
from connect6_qt.practice.opening import OpeningMap
from connect6_qt.practice.page import Page
from connect6_qt.practice.progress import Progress
from connect6_qt.practice.stream import Stream

LESSONS, PUZZLES, RATED = 0, 1, 2
_LAST_CHAPTER = ("practice/lesson", "practice/grade")


class PracticeView(BoardStage):
    """Shows an `Attempt` at the open exercise of a `Course`, and passes the player's acts on."""

    def __init__(
        self, progress: Progress, stream: Stream, settings: Settings, display: Display
    ) -> None:
        super().__init__(display)
        self._progress, self._stream, self._settings = progress, stream, settings
        chapters = lessons(), [*grades.grades(), grades.missed_wins(progress.missed_wins())]
        self._courses = [
            Course(listed, progress, settings.get(key, ""))
            for listed, key in zip(chapters, _LAST_CHAPTER, strict=True)
        ]
        self.attempt = Attempt(self)
        self.opening_map = OpeningMap(self.board, self.attempt)
        self.page = Page()
        layout = QHBoxLayout(self.panel)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)
        self._connect()

    @property
    def course(self) -> Course | Stream:
        """The lessons, the puzzles or the rated ones, whichever are shown."""
        which = self.page.tabs.currentIndex()
        return self._stream if which == RATED else self._courses[which]

    def show_course(self, which: int) -> None:
        """Shows LESSONS, PUZZLES or RATED. An attempt that is under way there goes on."""
        if which == RATED:
            self._stream.come_back()
        self.page.tabs.setCurrentIndex(which)
        self._follow_progress()

    def open_chapter(self, index: int) -> None:
        """Goes to a chapter of the course shown."""
        self.course.open_chapter(index)
        self._begin()

    def open_exercise(self, index: int) -> None:
        """Goes to an exercise of the open chapter."""
        if isinstance(course := self.course, Course):
            course.open_exercise(max(index, 0))
            self._begin()

    def _connect(self) -> None:
        page, attempt = self.page, self.attempt
        self.board.point_clicked.connect(attempt.place)
        attempt.changed.connect(self._show_attempt)
        attempt.answered.connect(self._tell)
        attempt.solved.connect(self._note_solved)
        attempt.slipped.connect(self._note_slip)
        self._stream.changed.connect(self._show_course)
        self._progress.changed.connect(self._progress_changed)
        page.leave.clicked.connect(self._display.show_game)
        page.tabs.currentChanged.connect(self._change_course)
        page.chapters.activated.connect(self.open_chapter)
        page.picker.currentRowChanged.connect(self.open_exercise)
        page.picker.clicked.connect(lambda: self.board.setFocus())
        acts: dict[QAbstractButton, Callable[[], None]] = {
            page.hint: self._hint,
            page.undo: attempt.undo,
            page.restart: attempt.restart,
            page.remove: self._remove,
            page.more: self._show_more,
            page.retry: attempt.undo,
            page.next: self._next,
        }
        for button, act in acts.items():
            # First, since a button that is hidden or disabled would pass the focus on.
            button.clicked.connect(lambda: self.board.setFocus())
            button.clicked.connect(lambda checked=False, act=act: act())

    def _change_course(self, which: int) -> None:
        if which == RATED:
            self._stream.come_back()
        self._begin()

    def _note_solved(self, exercise_id: str, unaided: bool) -> None:
        if self.course is self._stream:
            self._stream.note_solved(unaided)
        else:
            self._progress.note(exercise_id, unaided)

    def _note_slip(self) -> None:
        if self.course is self._stream:
            self._stream.note_slip()

    def _begin(self) -> None:
        which, course, exercise = self.page.tabs.currentIndex(), self.course, self.course.exercise
        if isinstance(course, Course):
            self._settings.set(_LAST_CHAPTER[which], course.chapter.id)
        self._settings.set("practice/puzzles", which == PUZZLES)
        self._settings.set("practice/rated", which == RATED)
        self.attempt.begin(exercise)
        self._show_course()
        page, stones = self.page, Position.of(self.attempt.game).stones
        if exercise is None:
            page.heading.setText(self.tr("No puzzles of your own yet"))
            page.text.setText(
                self.tr(
                    "Review a game of yours. Each forced win that you missed in it comes here "
                    "as a puzzle."
                )
            )
        else:
            page.heading.setText(exercise.heading)
            page.text.setText(exercise.text)
        page.show_side(self.attempt.game.to_move if exercise else None)
        # Nobody saw these stones played, so a screen reader has to list them.
        sides = {
            color: words.turn(p for p in sorted(stones) if stones[p] is color) for color in Color
        }
        listed = " ".join(
            f"{words.color(color)}: {names}." for color, names in sides.items() if names
        )
        announce(
            self.board, f"{page.heading.text()}. {page.side.text()}. {page.text.text()} {listed}"
        )

    def _progress_changed(self) -> None:
        if self._display.stage is Stage.PRACTICE:
            self._follow_progress()

    def _follow_progress(self) -> None:
        self._courses[PUZZLES].replace(grades.missed_wins(self._progress.missed_wins()))
        wanted, shown = self.course.exercise, self.attempt.exercise
        if wanted is None or shown is None or wanted.id != shown.id:
            self._begin()
        else:
            self._show_course()
            self._show_attempt()

    def _show_course(self) -> None:
        course, chapters = self.course, self.page.chapters
        chapters.clear()
        self.page.standing.setVisible(isinstance(course, Stream))
        if isinstance(course, Stream):
            chapters.addItems(course.titles())
            chapters.setCurrentIndex(course.chapter_index)
            self.page.standing.setText(course.standing())
            self.page.picker.show_results([], 0)
            return
        entry = self.tr("{title} ({done} of {count} done)")
        for chapter in course.chapters:
            done, count = course.done(chapter), len(chapter.exercises)
            text = entry.format(title=chapter.title, done=done, count=count)
            chapters.addItem(text if count else chapter.title)
        chapters.setCurrentIndex(course.chapter_index)
        results = [self._progress.result(exercise.id) for exercise in course.chapter.exercises]
        self.page.picker.show_results(results, course.index)

    def _show_attempt(self) -> None:
        attempt, page, course = self.attempt, self.page, self.course
        self.board.set_game(attempt.game)
        self.board.set_ghost(attempt.game.to_move if attempt.can_place else None)
        self.board.set_overlay("windows", map(marks.window_outline, attempt.windows))
        hints = [point for point in attempt.hints if attempt.game[point] is None]
        rings = [marks.Suggestion(point, attempt.game.to_move, marks.PLAYABLE) for point in hints]
        self.board.set_overlay("hints", rings if attempt.can_place else ())
        page.card.show_remark(None if attempt.thinking else attempt.remark)

        solved, missed = attempt.result is Result.SOLVED, attempt.missed
        page.hint.setEnabled(attempt.can_hint)
        page.undo.setEnabled(attempt.can_undo)
        page.restart.setEnabled(attempt.can_undo)
        # It stays in its place at the end of the line, so that one click too many does nothing.
        line = attempt.remark.feedback.line if attempt.remark else ()
        page.more.setVisible(missed and len(line) > 1)
        page.more.setEnabled(attempt.can_show_more)
        page.retry.setVisible(missed)
        own = isinstance(course, Course) and course.chapter.id == grades.MISSED
        page.remove.setVisible(own and attempt.exercise is not None)
        is_last = self._is_last()
        to_puzzles = is_last and course is self._courses[LESSONS]
        page.next.setEnabled(to_puzzles or not is_last)
        shortcut = page.next.shortcut()
        onwards = self.tr("Next") if solved or attempt.exercise is None else self.tr("Skip")
        page.next.setText(self.tr("On to the puzzles") if to_puzzles else onwards)
        page.next.setShortcut(shortcut)
        page.next.setDefault(solved)
        page.retry.setDefault(missed)
        self._display.set_status(Stage.PRACTICE, self._status())

    def _status(self) -> str:
        attempt = self.attempt
        if attempt.thinking:
            return self.tr("The computer is thinking…")
        if attempt.can_place:
            two = attempt.stones_left == 2
            text = self.tr("Place two stones.") if two else self.tr("Place one stone.")
            hint = self.tr("The ring marks a stone of one solution.")
            return f"{text} {hint}" if self.board.overlay("hints") else text
        if attempt.busy:
            return self.tr("The computer plays.")
        if isinstance(course := self.course, Stream):
            return self.tr("Your game is waiting")
        done, count = course.totals()
        text = self.tr("{done} of {count} done. Your game is waiting.")
        return text.format(done=done, count=count)

    def _tell(self, remark: Remark) -> None:
        announce(self.board, f"{remark.headline}. {remark.text}")
        page = self.page
        QTimer.singleShot(20, self, lambda: page.reading.ensureWidgetVisible(page.next, 0, 0))

    def _hint(self) -> None:
        self.attempt.hint()
        announce(
            self.board, self.tr("Hint: {points}").format(points=words.turn(self.attempt.hints))
        )

    def _show_more(self) -> None:
        announce(self.board, ", ".join(map(words.turn, self.attempt.show_more())))

    def _remove(self) -> None:
        if exercise := self.course.exercise:
            self._progress.remove_missed_win(exercise.id)

    def _is_last(self) -> bool:
        return isinstance(course := self.course, Course) and course.following() is None

    def _next(self) -> None:
        if self._is_last():
            self.show_course(PUZZLES)
        else:
            self.course.advance()
            self._begin()
