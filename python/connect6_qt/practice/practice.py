"""Lessons and puzzles as the rest of the app sees them."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject

from connect6_core import Game
from connect6_qt.model import Display, Notices, Settings, Stage
from connect6_qt.practice.progress import Progress
from connect6_qt.practice.stage import LESSONS, PUZZLES, RATED, PracticeView
from connect6_qt.practice.stream import Stream


class Practice(QObject):
    """The player's progress, and the stage on which it is made."""

    def __init__(self, display: Display, settings: Settings, notices: Notices) -> None:
        super().__init__()
        self._display, self._settings = display, settings
        self.progress = Progress(settings.folder, self)
        self.progress.failed.connect(notices.show)
        self.progress.load()
        self.stream = Stream(settings.folder)
        self.stream.failed.connect(notices.show)
        self.stream.load()
        self.stage = PracticeView(self.progress, self.stream, settings, display)

    def open(self, which: int) -> PracticeView:
        """Shows LESSONS, PUZZLES or RATED in place of the game."""
        self.progress.load()
        self.stage.show_course(which)
        self._display.show_stage(Stage.PRACTICE)
        return self.stage

    def open_rated(self, chapter: int) -> PracticeView:
        """Shows the stream's DAILY or STREAM."""
        self.stream.come_back()
        if chapter != self.stream.chapter_index:
            self.stream.open_chapter(chapter)
        return self.open(RATED)

    def toggle(self) -> None:
        """Shows the course that was open last, or goes back to the game."""
        if self._display.stage is Stage.PRACTICE:
            self._display.show_game()
        elif self._settings.get("practice/rated", False):
            self.open(RATED)
        else:
            self.open(PUZZLES if self._settings.get("practice/puzzles", False) else LESSONS)

    def keep_missed_wins(self, games: Iterable[Game]) -> None:
        """Makes puzzles of positions in which the player missed a win."""
        self.progress.add_missed_wins(games)

    def close(self) -> None:
        """Stops the thinking in the background."""
        self.stage.attempt.close()
        self.stage.opening_map.close()
