"""The connection to a friend, as the window's thread sees it."""

from __future__ import annotations

import threading

from PySide6.QtCore import QObject, Signal

from connect6_core import Stop
from connect6_qt.friend.connection import Aim, Timing
from connect6_qt.model.worker import Job, Report, Worker

_LAST_WORDS_SECONDS = 1.0


class Link(QObject):
    """Holds one connection at a time. Nothing is heard of one that was dropped."""

    heard = Signal(object)
    """The connection's News."""
    ended = Signal(object)
    """None if the friend has gone; else the exception that ended it."""

    def __init__(self, timing: Timing, parent: QObject) -> None:
        super().__init__(parent)
        self._timing = timing
        self._worker = Worker("friend", self, independent=True)
        self._job: Job | None = None
        self._end = threading.Event()

    def open(self, server: str, aim: Aim) -> None:
        """Starts to look for the friend."""
        self.drop()
        earlier, timing, end = self._job, self._timing, threading.Event()

        def converse(_: Stop, report: Report) -> None:
            from connect6_qt.friend import mailbox

            # Until the earlier connection has ended, this one could take it for the friend.
            if earlier is not None:
                earlier.ended.wait()
            if not end.is_set():
                mailbox.converse(server, aim, timing, report, end)

        self._end = end
        self._job = self._worker.submit(converse, self.ended.emit, self.ended.emit, self.heard.emit)

    def drop(self) -> None:
        """Says goodbye, or stops looking."""
        self._end.set()
        if self._job is not None:
            self._job.cancel()

    def close(self) -> None:
        """Drops the connection for good, and gives the goodbye a moment to get out."""
        self.drop()
        self._worker.close()
        if self._job is not None:
            self._job.ended.wait(_LAST_WORDS_SECONDS)
