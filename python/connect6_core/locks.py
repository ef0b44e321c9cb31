"""Keep two runs from writing to the same output."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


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
    lock = FileLock(file, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise BusyError(f"{path} is in use by another run") from None
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    try:
        yield
    finally:
        # Deleted while it is still held, or it might be the next run's. Windows refuses that,
        # and there the library deletes it.
        with suppress(OSError):
            file.unlink()
        lock.release()
