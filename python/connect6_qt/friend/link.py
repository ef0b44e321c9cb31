"""The connection to a friend, as the window's thread sees it."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from connect6_core import Stop
from connect6_qt.friend import address, connection, troubles
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import Aim, Met, Motd, News, NotMetError, Obstacle, Waiting
from connect6_qt.model.worker import Job, Report, Worker

_LAST_WORDS_SECONDS = 1.0
_OF_THE_MEETING = (Obstacle.OLDER, Obstacle.NO_RELAY)
"""These troubles are not over when the mailbox server answers again."""


class Link(QObject):
    """Holds one connection at a time. Nothing is heard of one that was dropped.

    Its public attributes are to read from.
    """

    met = Signal(object)
    """A Met."""
    heard = Signal(object)
    """A Message from the friend."""
    ended = Signal(object)
    """None if the friend has gone; else the exception that ended it."""
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.servers = Servers()
        self.aim: Aim | None = None
        """What the connection is for; None if there is none, nor a search for one."""
        self.code = ""
        """An invitation's, once the server has given it."""
        self.motd = ""
        """The mailbox server's message of the day."""
        self.trouble: BaseException | None = None
        self._worker = Worker("friend", self, independent=True)
        self._job: Job | None = None
        self._end = threading.Event()

    @property
    def problem(self) -> str:
        """Why the friend is not there, if something is wrong."""
        return troubles.explain(self.trouble, self.servers) if self.trouble else ""

    def open(self, servers: Servers, aim: Aim) -> None:
        """Starts to look for the friend."""
        self.servers = servers
        if address.mailbox_host(servers.mailbox) is None:
            return self.fail(NotMetError(Obstacle.BAD_MAILBOX, servers.mailbox))
        if address.relay_host(servers.relay) is None:
            return self.fail(NotMetError(Obstacle.BAD_RELAY, servers.relay))
        self.drop()
        earlier, timing, end = self._job, connection.TIMING, threading.Event()

        def converse(_: Stop, report: Report) -> None:
            # This takes a second, so it is done late and on a worker.
            from connect6_qt.friend import search

            # Until the earlier connection has ended, this one could take it for the friend.
            if earlier is not None:
                earlier.ended.wait()
            if not end.is_set():
                search.converse(servers, aim, timing, report, end)

        self.aim, self._end = aim, end
        self._job = self._worker.submit(converse, self._finish, self._finish, self._hear)
        self.changed.emit()

    def drop(self) -> None:
        """Says goodbye, or stops looking."""
        self._end.set()
        if self._job is not None:
            self._job.cancel()
        self.aim, self.code, self.trouble = None, "", None

    def fail(self, error: BaseException) -> None:
        """Drops the connection, for this reason."""
        self._finish(error)

    def _finish(self, error: BaseException | None) -> None:
        self.drop()
        self.trouble = error
        self.ended.emit(error)
        self.changed.emit()

    def _hear(self, news: News) -> None:
        match news:
            case Motd():
                self.motd = news.text
            case Waiting():
                self.code = news.code
                if getattr(self.trouble, "obstacle", None) not in _OF_THE_MEETING:
                    self.trouble = None
            case NotMetError():
                self.trouble = news
            case Met():
                self.trouble = None
                self.met.emit(news)
            case _:
                self.heard.emit(news)
                return
        self.changed.emit()


def close_all(links: Iterable[Link]) -> None:
    """Drops these for good, and gives their goodbyes a moment to get out."""
    jobs = []
    for link in links:
        link.drop()
        link._worker.close()
        jobs.append(link._job)
    deadline = time.monotonic() + _LAST_WORDS_SECONDS
    for job in filter(None, jobs):
        job.ended.wait(max(0.0, deadline - time.monotonic()))
