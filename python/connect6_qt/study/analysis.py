"""The app's one `Analyst`, and the worker on which it searches."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from connect6_core import Stop
from connect6_core.analysis import Analyst
from connect6_qt.model import Notices
from connect6_qt.model.worker import Job, Report, Worker

T = TypeVar("T")


class Analysis(Worker):
    """Hints, forced wins and the review take turns on it."""

    def __init__(self, notices: Notices, analyst: Analyst | None = None) -> None:
        super().__init__("analysis")
        self._notices = notices
        self.analyst = analyst or Analyst()

    def start(
        self,
        work: Callable[[Stop, Report], T],
        on_done: Callable[[T | None], object],
        on_progress: Report | None = None,
    ) -> Job:
        """Like `submit`. A failure gives `on_done` None, and is reported as a fault of the app."""

        def fail(error: BaseException) -> None:
            on_done(None)
            self._notices.report_fault(error)

        return self.submit(work, on_done, fail, on_progress)
