"""Reads records in the background."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from connect6_core import RecordWarning, Stop
from connect6_qt.model import Notices
from connect6_qt.model.worker import Job, Worker
from connect6_qt.storage.collection import Collection, Source


class Reader(QObject):
    """Only the latest request is answered. The status bar says what is being read."""

    changed = Signal()

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._notices = notices
        # Reading cannot always be interrupted, so neither the next request nor closing waits.
        self._worker = Worker("reader", self, independent=True)
        self._job: Job | None = None
        self._source: Source | None = None
        self._doubts: Sequence[RecordWarning] = ()

    @property
    def source(self) -> Source | None:
        """What was asked for last, whether or not it could be read."""
        return self._source

    @property
    def doubts(self) -> Sequence[RecordWarning]:
        """What the user is still to be asked about it."""
        return self._doubts

    @property
    def busy(self) -> bool:
        """Whether an answer is still to come."""
        return self._job is not None

    def read(
        self,
        source: Source,
        work: Callable[[Stop], Collection],
        done: Callable[[Collection], object],
        failed: Callable[[BaseException], object],
    ) -> None:
        """Runs `work`, then calls `done` or `failed` on this thread."""

        def finish(collection: Collection) -> None:
            self._end()
            done(collection)

        def fail(error: BaseException) -> None:
            self._end()
            failed(error)

        self.cancel()
        self._source = source
        self.dismiss()
        self._notices.note(self.tr("Reading {name}…").format(name=source.name), lasting=True)
        self._job = self._worker.submit(lambda stop, _: work(stop), finish, fail)

    def raise_doubts(self, doubts: Sequence[RecordWarning]) -> None:
        """Has the user asked about what was read, once it is shown."""
        self._doubts = doubts
        self.changed.emit()

    def dismiss(self) -> None:
        """Stops asking."""
        self.raise_doubts(())

    def cancel(self) -> None:
        """Drops the answer that is still to come."""
        if self._job is not None:
            self._job.cancel()
            self._end()

    def close(self) -> None:
        """Answers no more."""
        self._worker.close()

    def _end(self) -> None:
        self._job = None
        self._notices.note("")
