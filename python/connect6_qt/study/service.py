"""The app's one `Analyst`, on a thread of its own."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from connect6_core import Stop
from connect6_core.analysis import Analyst
from connect6_qt.model.worker import Job, Report, Worker

T = TypeVar("T")


class Service(Worker):
    """Hints, explained wins and the review take turns on it."""

    failed = Signal(object)
    """An exception from a job, whose `on_done` has then got None."""

    def __init__(self, analyst: Analyst | None = None, parent: QObject | None = None) -> None:
        super().__init__("analysis", parent)
        self.analyst = analyst or Analyst()

    def start(
        self,
        work: Callable[[Stop, Report], T],
        on_done: Callable[[T | None], object],
        on_progress: Report | None = None,
    ) -> Job:
        """Like `submit`, with a failure reported as a fault of the app."""

        def fail(error: BaseException) -> None:
            on_done(None)
            self.failed.emit(error)

        return self.submit(work, on_done, fail, on_progress)
