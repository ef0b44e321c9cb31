"""The stage of lessons and puzzles: a board of its own, and the page beside it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton

from connect6_core import Color
from connect6_core.analysis.puzzles import Result
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardStage, marks
from connect6_qt.board.position import Position
from connect6_qt.model import Display, Stage
from connect6_qt.practice.course import Course
from connect6_qt.practice.exercise import Remark
from connect6_qt.practice.page import Page
from connect6_qt.practice.practice import LESSONS, OPENING, RATED, Practice
from connect6_qt.widgets import show_tab


class PracticeView(BoardStage):
    """Shows `Practice`, and passes the player's acts on to it."""

    def __init__(self, practice: Practice, display: Display) -> None:
        super().__init__(display)
        self._practice, self._attempt = practice, practice.attempt
        self.page = Page()
        self.fill_panel(self.page)
        self._enter = QShortcut(self)
        self._enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._enter.setAutoRepeat(False)
        self._enter.activated.connect(self._press_default)
        self._connect()

    def _connect(self) -> None:
        page, practice, attempt = self.page, self._practice, self._attempt
        self.board.point_clicked.connect(attempt.place)
        attempt.changed.connect(self._show_attempt)
        attempt.answered.connect(self._tell)
        attempt.hinted.connect(self._tell_hint)
        practice.begun.connect(self._show_exercise)
        practice.changed.connect(self._show_course)
        practice.changed.connect(self._show_attempt)
        practice.opening_map.changed.connect(self._show_map)
        page.leave.clicked.connect(self._display.show_game)
        page.tabs.currentChanged.connect(practice.open)
        page.chapters.activated.connect(practice.open_chapter)
        page.picker.currentRowChanged.connect(practice.open_exercise)
        page.picker.clicked.connect(lambda: self.board.setFocus())
        acts: dict[QAbstractButton, Callable[[], None]] = {
            page.hint: attempt.hint,
            page.undo: attempt.undo,
            page.restart: attempt.restart,
            page.remove: practice.remove_drill,
            page.more: self._show_more,
            page.retry: attempt.undo,
            page.next: practice.advance,
        }
        for button, act in acts.items():
            # Focus first: if the act hides or disables the button, Qt picks another widget.
            button.clicked.connect(lambda: self.board.setFocus())
            button.clicked.connect(lambda checked=False, act=act: act())

    def _press_default(self) -> None:
        (self.page.retry if self._attempt.missed else self.page.next).click()

    def _show_exercise(self) -> None:
        exercise = self._attempt.exercise
        page, stones = self.page, Position.of(self._attempt.game).stones
        if exercise is None:
            page.heading.setText(self.tr("No drills are due"))
            page.text.setText(
                self.tr(
                    "The wins and defences that you miss in your games come back here, with the "
                    "puzzles that you missed. The better you know one, the longer it stays away."
                )
            )
        else:
            page.heading.setText(exercise.heading)
            page.text.setText(exercise.text)
        page.show_side(self._attempt.game.to_move if exercise else None)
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

    def _show_map(self) -> None:
        shares = self._practice.opening_map.shares()
        self.board.set_overlay("opening", (marks.Dot(*item) for item in shares.items()))

    def _show_course(self) -> None:
        course, chapters = self._practice.course, self.page.chapters
        with QSignalBlocker(self.page.tabs):
            show_tab(self.page.tabs, OPENING, self._practice.sparring is not None)
            self.page.tabs.setCurrentIndex(self._practice.which)
        self.page.progress.setVisible(self._practice.which == RATED)
        chapters.clear()
        standing = course.standing() if not isinstance(course, Course) else ""
        self.page.standing.setText(standing)
        self.page.standing.setVisible(bool(standing))
        if not isinstance(course, Course):
            chapters.addItems(course.titles())
            chapters.setCurrentIndex(course.chapter_index)
            self.page.picker.show_results([], 0)
            return
        entry = self.tr("{title} ({done} of {count} done)")
        for chapter in course.chapters:
            done, count = course.done(chapter), len(chapter.exercises)
            chapters.addItem(entry.format(title=chapter.title, done=done, count=count))
        chapters.setCurrentIndex(course.chapter_index)
        progress = self._practice.progress
        results = [progress.result(exercise.id) for exercise in course.chapter.exercises]
        self.page.picker.show_results(results, course.index)

    def _show_attempt(self) -> None:
        attempt, page = self._attempt, self.page
        self.board.set_position(replace(Position.of(attempt.game), lost=attempt.missed))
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
        page.remove.setVisible(self._practice.can_remove)
        is_last = self._practice.is_last
        to_puzzles = is_last and self._practice.which == LESSONS
        page.next.setEnabled(to_puzzles or not is_last)
        shortcut = page.next.shortcut()
        onwards = self.tr("Next") if solved or attempt.exercise is None else self.tr("Skip")
        onwards = self.tr("Another line") if self._practice.which == OPENING else onwards
        page.next.setText(self.tr("On to the puzzles") if to_puzzles else onwards)
        page.next.setShortcut(shortcut)
        page.next.setDefault(solved)
        page.retry.setDefault(missed)
        # While there is a stone to place, Enter places it.
        self._enter.setEnabled(solved or missed or attempt.exercise is None)
        self._display.set_status(Stage.PRACTICE, self._status())

    def _status(self) -> str:
        attempt = self._attempt
        if attempt.thinking:
            return self.tr("The computer is thinking…")
        if attempt.can_place:
            two = attempt.stones_left == 2
            text = self.tr("Place two stones.") if two else self.tr("Place one stone.")
            hint = self.tr("The ring marks a stone of one solution.")
            return f"{text} {hint}" if self.board.overlay("hints") else text
        if attempt.busy:
            return self.tr("The computer plays.")
        if not isinstance(course := self._practice.course, Course):
            return self.tr("Your game is waiting")
        done, count = course.totals()
        text = self.tr("{done} of {count} done. Your game is waiting.")
        return text.format(done=done, count=count)

    def _tell(self, remark: Remark) -> None:
        announce(self.board, f"{remark.headline}. {remark.text}")
        page = self.page
        QTimer.singleShot(20, self, lambda: page.reading.ensureWidgetVisible(page.next, 0, 0))

    def _tell_hint(self) -> None:
        announce(
            self.board, self.tr("Hint: {points}").format(points=words.turn(self._attempt.hints))
        )

    def _show_more(self) -> None:
        announce(self.board, ", ".join(map(words.turn, self._attempt.show_more())))
