"""A place on disk for an unfinished game, which one window at a time may hold.

A slot is two files with the same content, so that damage to one costs nothing, and a lock.
"""

from __future__ import annotations

import contextlib
import math
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile

from connect6_core.files import remove_leftovers, write_atomically

T = TypeVar("T")

_COPIES = (".json", ".copy")
_LOCK = ".lock"


class NewerVersionError(Exception):
    """The file was written by a later release."""


class Slot:
    """The files of one game."""

    def __init__(self, folder: Path, name: str = "") -> None:
        """With no `name`, it is a new one."""
        stem = folder / (name or uuid.uuid4().hex)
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
        """Frees the slot for other windows."""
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

    def read(
        self, decode: Callable[[bytes], T], damaged: Callable[[Path, bool], object]
    ) -> T | None:
        """What `decode` makes of the first whole copy. It raises ValueError for any other.

        `damaged` is told where such a file now lies, and whether its copy was whole.
        """
        found, spoilt = None, None
        for file in self.files:
            try:
                found = decode(file.read_bytes())
                break
            except NewerVersionError:
                return None
            except FileNotFoundError:
                continue
            except OSError:
                # The file may be whole, and readable at the next start.
                spoilt = file
            except ValueError:
                spoilt = file
                with contextlib.suppress(OSError):
                    spoilt = file.replace(file.with_name(f"{file.name}.damaged"))
        if spoilt is not None:
            damaged(spoilt, found is not None)
        return found


def free_slots(folder: Path) -> Iterator[Slot]:
    """Claims in turn each slot that no window holds, the latest first."""
    try:
        files = [file for file in folder.iterdir() if file.suffix in (*_COPIES, _LOCK)]
    except OSError:
        files = []
    slots = [Slot(folder, name) for name in {file.stem for file in files} if "." not in name]
    # Empty slots come first, so that what a crash left of them is cleared away.
    for slot in sorted(slots, key=Slot.time, reverse=True):
        if slot.claim():
            for file in slot.files:
                remove_leftovers(file)
            yield slot
