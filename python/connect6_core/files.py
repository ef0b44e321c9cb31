"""Writing files so that a crash or a full disk never leaves half of one."""

from __future__ import annotations

import contextlib
import errno
import glob
import os
import stat
import sys
import time
from pathlib import Path

_WAITS = (0.01, 0.05, 0.1, 0.3, 0.5) if sys.platform == "win32" else ()
"""Windows replaces no file that is open, and a virus scanner opens each new one for a moment."""


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file at `path` with `data`, or raise OSError and leave it as it was.

    The folder must exist. An existing file keeps its permissions and, where the system allows,
    its owner and group. A read-only one is refused, and a symbolic link keeps pointing at it.
    Errors name `path`, not the temporary file.
    """
    try:
        _write(Path(path), data)
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def remove_leftovers(path: Path) -> None:
    """Delete the temporary files of killed writes to `path`. Nobody may be writing to it."""
    with contextlib.suppress(OSError):
        for file in path.parent.glob(f"{glob.escape(_hidden_name(path))}.*.tmp"):
            file.unlink()


def _hidden_name(path: Path) -> str:
    return f".{path.name[:40]}"


def _write(path: Path, data: bytes) -> None:
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old is not None and not stat.S_ISREG(old.st_mode):
        # A pipe or a device must not be replaced by a file; a folder raises here.
        path.write_bytes(data)
        return
    if old is not None and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

    target = path.resolve()
    temporary = target.with_name(f"{_hidden_name(target)}.{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if old is not None:
                _copy_rights(old, file.fileno())
            file.write(data)
            file.flush()
            _sync(file.fileno())
        _replace(temporary, target)
    except BaseException:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _copy_rights(old: os.stat_result, descriptor: int) -> None:
    """Only the superuser may give a file away, and some file systems have no permissions."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with contextlib.suppress(OSError):
                os.fchown(descriptor, owner, group)
        with contextlib.suppress(OSError):
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some shared folders cannot sync, and would otherwise take no file at all.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
            raise


def _replace(temporary: Path, target: Path) -> None:
    for seconds in _WAITS:
        with contextlib.suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(seconds)
    temporary.replace(target)


def _sync_folder(folder: Path) -> None:
    """Make the rename survive a power cut, on systems where a folder can be synced."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
