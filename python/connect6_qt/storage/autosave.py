"""Saves the game after every change, and finds it again at the next start.

Each window writes a slot of its own, and holds that slot's lock while it lives. A slot is two
files with the same content, so that damage to one costs nothing.
"""

from __future__ import annotations

import contextlib
import math
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Qt, Signal

from connect6_core.files import remove_leftovers, write_atomically
from connect6_qt import words
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings
from connect6_qt.storage import snapshot
from connect6_qt.storage.document import Document

_COPIES = (".json", ".copy")
_LOCK = ".lock"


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
    _written = Signal(object)

    def __init__(
        self, session: Session, document: Document, storage: Settings, wanted: Callable[[], bool]
    ) -> None:
        """`wanted` tells whether the game on the board is worth restoring."""
        super().__init__(session)
        self._session = session
        self._document = document
        self._wanted = wanted
        self._folder = storage.folder / "autosave"
        self._slot = _Slot(self._folder / uuid.uuid4().hex)
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")
        self._last: Future[None] | None = None
        self._saved: object = None
        self._failing = False
        self._written.connect(self._report, Qt.ConnectionType.QueuedConnection)
        document.changed.connect(self._fall_behind)
        session.changed.connect(self._follow)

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
            self.flush()
            self._slot.release()
            self._slot = slot
            # Half restored, the game would look unwanted and its files would be removed.
            self._session.changed.disconnect(self._follow)
            found.restore(self._session, self._document)
            self._session.changed.connect(self._follow)
            self.save()
            return True
        return False

    def save(self) -> None:
        """Starts to write the game as it stands."""
        data = snapshot.encode(self._session, self._document) if self._wanted() else None
        if self._last is not None:
            self._last.cancel()
        self._last = self._writer.submit(self._slot.write, data)
        self._last.add_done_callback(self._written.emit)

    def flush(self) -> str | None:
        """Waits for the last write, and returns what went wrong with it, if anything."""
        error = self._last.exception() if self._last else None
        return words.problem(error) if error else None

    def close(self) -> None:
        """Writes once more, for the clocks' sake, and frees the slot for the next start."""
        self._session.changed.disconnect(self._follow)
        self.save()
        self._writer.shutdown()
        self._slot.release()

    def _read(self, slot: _Slot) -> snapshot.Snapshot | None:
        found, damaged = None, None
        for file in slot.files:
            try:
                found = snapshot.decode(file.read_bytes())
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

    def _fall_behind(self) -> None:
        self._saved = None

    def _follow(self) -> None:
        session = self._session
        state = session.history.tip, session.terms, session.assisted
        if state != self._saved:
            self._saved = state
            self.save()

    def _report(self, write: Future[None]) -> None:
        if write.cancelled():
            return
        error, was_failing = write.exception(), self._failing
        self._failing = error is not None
        if error and not was_failing:
            self.failed.emit(words.problem(error))
        elif was_failing and not error:
            self.recovered.emit()
