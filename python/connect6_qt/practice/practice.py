"""Joins lessons and puzzles to the main window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from connect6_qt.practice.progress import Progress
from connect6_qt.practice.stage import LESSONS, PUZZLES, Stage
from connect6_qt.resources import line_icon
from connect6_qt.widgets import add_action

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

_CAP = "M2 9.5 10.5 5 19 9.5 10.5 14zM5.5 12v4.5c2.7 2.7 7.3 2.7 10 0V12M19 9.5v6"


class Practice(QObject):
    """The menu entries and the toolbar button. The stage is built when first needed."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.progress = Progress(window.storage.folder, self)
        self.progress.failed.connect(window.notify)
        self.stage: Stage | None = None

        menu = window.learn_menu
        menu.addSeparator()
        self.lessons = add_action(
            menu, self.tr("&Lessons"), lambda: self.open(LESSONS), "Ctrl+Shift+L"
        )
        self.puzzles = add_action(
            menu, self.tr("&Puzzles"), lambda: self.open(PUZZLES), "Ctrl+Shift+P"
        )
        self.tool = QAction(line_icon(_CAP), self.tr("Practice"), self, checkable=True)
        self.tool.setToolTip(self.tr("Lessons and puzzles"))
        self.tool.triggered.connect(self._toggle)
        window.add_tool(self.tool)
        window.stage_changed.connect(self._follow_stage)
        window.shutting_down.connect(self._shut_down)

    def prepare(self) -> Stage:
        """Reads the progress, and builds the stage unless that is done."""
        self.progress.load()
        if self.stage is None:
            self.stage = Stage(self.progress, self._window.storage)
            self.stage.page.leave.clicked.connect(self._window.leave_stage)
            self.stage.status_changed.connect(self._show_status)
            # Painting it once, unseen, spares its first opening the cost of styles and wood.
            self.stage.resize(self._window.table.size())
            self.stage.grab()
        return self.stage

    def open(self, which: int) -> Stage:
        """Shows LESSONS or PUZZLES in place of the game."""
        stage = self.prepare()
        stage.show_course(which)
        self._window.show_stage(stage, stage.status)
        stage.setFocus()
        return stage

    def _is_shown(self) -> bool:
        return self.stage is not None and self._window.stage is self.stage

    def _toggle(self) -> None:
        if self._is_shown():
            self._window.leave_stage()
        else:
            self.open(PUZZLES if self._window.storage.get("practice/puzzles", False) else LESSONS)

    def _follow_stage(self) -> None:
        self.tool.setChecked(self._is_shown())

    def _show_status(self, status: str) -> None:
        if self._is_shown():
            self._window.set_stage_status(status)

    def _shut_down(self) -> None:
        if self.stage is not None:
            self.stage.attempt.close()
