"""Saves the game after every change, and finds it again at the next start.

Each window writes a slot of its own, and holds that slot's lock while it lives. A slot is two
files with the same content, so that damage to one costs nothing.
"""

from __future__ import annotations

import contextlib
import math
import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from connect6_core.errors import RecordError
from connect6_core.files import remove_leftovers, write_atomically
from connect6_core.records import format_games
from connect6_qt import words
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings
from connect6_qt.model.worker import Job, Worker, wait_for
from connect6_qt.storage import snapshot
from connect6_qt.storage.document import Document

T = TypeVar("T")

_COPIES = (".json", ".copy")
_LOCK = ".lock"
_REST_MILLISECONDS = 1000
"""A large tree is saved when it has been left alone for this long."""
_LARGE_FILE = 50_000


class _Slot:
    """The files of one autosave."""

    def __init__(self, stem: Path) -> None:
        self.files = [stem.with_suffix(ending) for ending in _COPIES]
        self._lock = QLockFile(str(stem.with_suffix(_LOCK)))
        # A lock is stale only when its process has gone, however old it is.
        self._lock.setStaleLockTime(0)

    def claim(self) -> bool:
        """Takes the slot, unless a living window has it. A read-only folder has no locks."""
        # A crash can leave a lock empty, or its process's number to another, and Qt then takes it
        # for a living window's. The system lets nobody remove one that really is.
        return (
            self._lock.isLocked()
            or self._try_lock()
            or (self._lock.removeStaleLockFile() and self._try_lock())
        )

    def _try_lock(self) -> bool:
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def time(self) -> float:
        """When it was last written; infinity if it is empty."""
        for file in self.files:
            with contextlib.suppress(OSError):
                return file.stat().st_mtime_ns
        return math.inf

    def write(self, data: bytes | None) -> None:
        """Stores `data`, or empties the slot."""
        if data is None:
            # The spare copy goes first: it may be the older.
            for file in reversed(self.files):
                with contextlib.suppress(OSError):
                    file.unlink()
            return
        self.files[0].parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        for file in self.files:
            write_atomically(file, data)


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
        self._slot = _Slot(self._folder / uuid.uuid4().hex)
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
        try:
            files = [file for file in self._folder.iterdir() if file.suffix in (*_COPIES, _LOCK)]
        except OSError:
            files = []
        stems = {file.with_suffix("") for file in files if "." not in file.stem}
        # Empty slots come first, so that what a crash left of them is cleared away.
        for slot in sorted(map(_Slot, stems), key=_Slot.time, reverse=True):
            if not slot.claim():
                continue
            for file in slot.files:
                remove_leftovers(file)
            if (found := self._read(slot)) is None:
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

    def _read(self, slot: _Slot) -> snapshot.Snapshot | None:
        found, damaged = None, None
        for file in slot.files:
            try:
                data = file.read_bytes()
                decode = partial(snapshot.decode, data)
                found = wait_for(decode) if len(data) > _LARGE_FILE else decode()
                break
            except snapshot.NewerVersionError:
                return None
            except FileNotFoundError:
                continue
            except OSError:
                # The file may be whole, and readable at the next start.
                damaged = file
            except ValueError:
                damaged = file
                with contextlib.suppress(OSError):
                    damaged = file.replace(file.with_name(f"{file.name}.damaged"))
        if damaged is not None:
            self.damaged.emit(damaged, found is not None)
        return found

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
