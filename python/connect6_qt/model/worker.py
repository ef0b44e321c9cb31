"""The one way to do work that would hold up the window."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QEventLoop, QObject, Qt, Signal

from connect6_core import Stop

T = TypeVar("T")
Report = Callable[[Any], object]


@dataclass(eq=False)
class Job:
    """One piece of work. Once it is cancelled, nothing more is heard of it."""

    stop: Stop = field(default_factory=Stop)
    ended: threading.Event = field(default_factory=threading.Event)
    error: BaseException | None = None

    def cancel(self) -> None:
        """Stops the work, or keeps it from starting."""
        self.stop.set()


class Worker(QObject):
    """Runs jobs on other threads, and answers on the thread that it was made on.

    Jobs run one after another, unless they are `independent`. Those must change nothing, because
    closing does not wait for them.
    """

    _answered = Signal(object)

    def __init__(
        self, name: str, parent: QObject | None = None, *, independent: bool = False
    ) -> None:
        super().__init__(parent)
        self._name = name
        self._independent = independent
        self._jobs: set[Job] = set()
        self._latest: threading.Thread | None = None
        self._closed = False
        self._closing = threading.Lock()
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether any job, cancelled or not, has yet to end."""
        return bool(self._jobs) and not self._closed

    def submit(
        self,
        work: Callable[[Stop, Report], T],
        on_done: Callable[[T], object],
        on_failed: Callable[[BaseException], object],
        on_progress: Report | None = None,
    ) -> Job:
        """Queues `work(stop, report)`, which must change nothing that the window uses."""
        job, earlier = Job(), self._latest

        def report(news: object) -> None:
            if on_progress is not None:
                self._send(job, partial(on_progress, news))

        def run() -> None:
            if earlier is not None:
                earlier.join()
            answer: Callable[[], object] | None = None
            try:
                if not job.stop.is_set():
                    answer = partial(on_done, work(job.stop, report))
            except BaseException as error:
                job.error, answer = error, partial(on_failed, error)
            self._send(job, answer, last=True)
            job.ended.set()

        if self._closed:
            job.ended.set()
            return job
        self._jobs.add(job)
        thread = threading.Thread(target=run, name=self._name, daemon=True)
        self._latest = None if self._independent else thread
        thread.start()
        return job

    def close(self) -> None:
        """Cancels every job, and waits for those that are not independent."""
        with self._closing:
            self._closed = True
        for job in self._jobs:
            job.cancel()
        if self._latest is not None:
            self._latest.join()

    def _send(self, job: Job, answer: Callable[[], object] | None, last: bool = False) -> None:
        # A closed worker may be deleted at any moment, and then has no signal to emit.
        with self._closing:
            if not self._closed:
                self._answered.emit((job, answer, last))

    def _receive(self, message: tuple[Job, Callable[[], object] | None, bool]) -> None:
        job, answer, last = message
        if last:
            self._jobs.discard(job)
        if answer is not None and not job.stop.is_set():
            answer()


def wait_for(work: Callable[[], T]) -> T:
    """Does `work` on another thread. Meanwhile the window is drawn, and the user's input waits."""
    worker, loop = Worker("waited for"), QEventLoop()
    results: list[T] = []
    job = worker.submit(
        lambda *_: results.append(work()), lambda _: loop.quit(), lambda _: loop.quit()
    )
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    # The loop also ends when the app is told to quit.
    job.ended.wait()
    worker.close()
    if job.error is not None:
        raise job.error
    return results[0]
