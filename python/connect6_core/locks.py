"""The one kind of lock: it keeps two runs, or two windows, from writing to the same file."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

#: How file systems say that they have no locks. Network shares differ.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


class BusyError(OSError):
    """Another run has reserved this output."""


@contextmanager
def reserved(path: Path) -> Iterator[None]:
    """Keep other runs off a folder, or off a file that need not exist yet.

    Raises `BusyError` if another process, or another call in this one, has reserved it. The lock
    ends with its process, however that ends.
    """
    if path.exists() and not (path.is_file() or path.is_dir()):
        # A terminal or a pipe is there to be shared.
        yield
        return
    real = Path(os.path.realpath(path))
    file = real / ".lock" if real.is_dir() else real.with_name(f".{real.name}.lock")
    if not file.parent.is_dir():
        raise FileNotFoundError(errno.ENOENT, "no such folder", str(path.parent))
    try:
        lock = _acquired(file)
    except Timeout:
        raise BusyError(f"{path} is in use by another run") from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        yield
    finally:
        # Delete the file before releasing it, since afterwards the next run may own it. Windows
        # refuses that, and there filelock deletes it.
        with suppress(OSError):
            file.unlink()
        lock.release()


def _acquired(file: Path) -> BaseFileLock:
    """The system's lock or, in a folder without those, a file that names this process."""
    lock: BaseFileLock = FileLock(file, blocking=False, fallback_to_soft=False)
    try:
        lock.acquire()
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
        file.unlink(missing_ok=True)
        # With no time to wait, the library would not try again after clearing a dead run's file.
        lock = SoftFileLock(file.with_name(f"{file.name}.pid"), timeout=0.2)
        lock.acquire()
    return lock
