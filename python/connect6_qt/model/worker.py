"""A thread for work that would hold up the window."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from connect6_core import Stop

T = TypeVar("T")
Report = Callable[[Any], object]


@dataclass(eq=False)
class Job:
    """One piece of work. Once it is cancelled, nothing more is heard of it."""

    on_done: Report
    on_failed: Callable[[BaseException], object]
    on_progress: Report | None
    stop: Stop = field(default_factory=Stop)

    def cancel(self) -> None:
        """Stops the work, or keeps it from starting."""
        self.stop.set()


class Worker(QObject):
    """Runs jobs one after another, and answers on the thread that it was made on."""

    _progressed = Signal(object, object)
    _finished = Signal(object, object)

    def __init__(self, name: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: set[Job] = set()
        self._closed = False
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)
        self._progressed.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether any job, cancelled or not, has yet to end."""
        return bool(self._jobs)

    def submit(
        self,
        work: Callable[[Stop, Report], T],
        on_done: Callable[[T], object],
        on_failed: Callable[[BaseException], object],
        on_progress: Report | None = None,
    ) -> Job:
        """Queues `work(stop, report)`, which must touch nothing that the window uses."""
        job = Job(on_done, on_failed, on_progress)
        if not self._closed:
            self._jobs.add(job)
            future = self._thread.submit(self._run, job, work)
            future.add_done_callback(partial(self._finished.emit, job))
        return job

    def close(self) -> None:
        """Cancels every job and waits for the thread to end."""
        self._closed = True
        for job in self._jobs:
            job.cancel()
        self._thread.shutdown()

    def _run(self, job: Job, work: Callable[[Stop, Report], T]) -> T | None:
        return None if job.stop.is_set() else work(job.stop, partial(self._progressed.emit, job))

    def _pass_on(self, job: Job, news: object) -> None:
        if job.on_progress is not None and not job.stop.is_set():
            job.on_progress(news)

    def _finish(self, job: Job, future: Future[object]) -> None:
        self._jobs.discard(job)
        if job.stop.is_set():
            return
        if error := future.exception():
            job.on_failed(error)
        else:
            job.on_done(future.result())
