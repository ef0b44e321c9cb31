"""Saves the game after every change, and finds it again at the next start.

Each window writes a slot of its own, and holds that slot's lock while it lives.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core.errors import RecordError
from connect6_core.records import format_games
from connect6_qt import words
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings
from connect6_qt.model.worker import Job, Worker, wait_for
from connect6_qt.storage import snapshot
from connect6_qt.storage.document import Document
from connect6_qt.storage.slot import Slot, free_slots

T = TypeVar("T")

_REST_MILLISECONDS = 1000
"""A large tree is saved when it has been left alone for this long."""
_LARGE_FILE = 50_000


class Autosave(QObject):
    """Follows a session. The disk is written on a thread, so a slow one never holds up play."""

    failed = Signal(str)
    """Saving has stopped working, for this reason. It is tried again with every change."""
    recovered = Signal()
    damaged = Signal(object, bool)
    """The Path where a damaged autosave now lies, and whether its copy was whole."""

    def __init__(
        self, session: Session, document: Document, settings: Settings, wanted: Callable[[], bool]
    ) -> None:
        """`wanted` tells whether the game on the board is worth restoring."""
        super().__init__(session)
        self._session = session
        self._document = document
        self._wanted = wanted
        self._folder = settings.folder / "autosave"
        self._slot = Slot(self._folder)
        self._worker = Worker("autosave", self)
        self._writing: Job | None = None
        self._saved = session.revision
        self._following = True
        self._problem: str | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._format_large_tree)
        document.saved.connect(self._start)
        session.changed.connect(self._follow)
        session.comment_changed.connect(self._follow)

    def restore(self) -> bool:
        """Puts the latest game that no open window holds on the board, if there is one."""
        for slot in free_slots(self._folder):
            if (found := slot.read(_decode, self.damaged.emit)) is None:
                slot.release()
                continue
            if self._writing is not None:
                self._writing.ended.wait()
            self._slot.release()
            self._slot = slot
            # Half restored, the game would look unwanted and its files would be removed.
            self._following = False
            found.restore(self._session, self._document)
            self._following = True
            self._start()
            return True
        return False

    def flush(self) -> str | None:
        """Writes the game now, waits for that, and returns what went wrong, if anything."""
        self._rest.stop()
        if (job := self._write()) is None:
            return self._problem
        job.ended.wait()
        return words.problem(job.error) if job.error else None

    def close(self) -> None:
        """Writes once more, for the clocks' sake, and frees the slot for the next start."""
        self._following = False
        self.flush()
        self._worker.close()
        self._slot.release()

    def _follow(self) -> None:
        if self._following and self._saved != self._session.revision:
            self._start()

    def _start(self) -> None:
        self._saved = self._session.revision
        if self._session.is_large and self._wanted():
            self._rest.start()
        else:
            self._write()

    def _format_large_tree(self) -> None:
        """The worker reads the tree itself, so what it makes is good only if nothing changed."""
        revision, record = self._session.revision, self._session.record

        def if_unchanged(act: Callable[[T], object], answer: T) -> None:
            if revision == self._session.revision:
                act(answer)

        self._worker.submit(
            lambda *_: format_games(record),
            lambda sgf: if_unchanged(self._write, sgf),
            lambda error: if_unchanged(self._report, error),
        )

    def _write(self, sgf: str | None = None) -> Job | None:
        try:
            data = snapshot.encode(self._session, self._document, sgf) if self._wanted() else None
        except RecordError as error:
            self._report(error)
            return None
        if self._writing is not None:
            self._writing.cancel()
        slot = self._slot
        self._writing = self._worker.submit(lambda *_: slot.write(data), self._report, self._report)
        return self._writing

    def _report(self, error: BaseException | None) -> None:
        earlier, self._problem = self._problem, words.problem(error) if error else None
        if self._problem and not earlier:
            self.failed.emit(self._problem)
        elif earlier and not self._problem:
            self.recovered.emit()


def _decode(data: bytes) -> snapshot.Snapshot:
    decode = partial(snapshot.decode, data)
    return wait_for(decode) if len(data) > _LARGE_FILE else decode()
