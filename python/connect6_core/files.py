"""Finding files, and writing them so that a crash or a full disk never leaves half of one."""

from __future__ import annotations

import errno
import glob
import hashlib
import io
import os
import stat
import sys
import tempfile
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

#: Windows replaces no file that is open, and a virus scanner opens each new one for a moment.
_WAITS = (0.01, 0.05, 0.1, 0.3, 0.5) if sys.platform == "win32" else ()
#: `tempfile` makes private files. The mask for ordinary ones can only be read by setting it.
_UMASK = os.umask(0o022)
os.umask(_UMASK)
_PIECE = 1 << 16
MAX_FILES = 100_000


@contextmanager
def naming(path: str | os.PathLike[str]) -> Iterator[None]:
    """Makes an OSError name `path`. That of a write, on a full disk for instance, names no file."""
    try:
        yield
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def files_in(folder: Path, endings: Collection[str]) -> list[Path]:
    """The files below `folder` that have one of these endings and are not hidden, sorted.

    Raises ValueError for a folder of more than `MAX_FILES` files of any kind.
    """
    files: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += (Path(parent, name) for name in names if not name.startswith("."))
        if len(files) > MAX_FILES:
            raise ValueError(f"{folder} holds more files than the limit of {MAX_FILES:,}")
    return sorted(file for file in files if file.suffix.lower() in endings and file.is_file())


def read_at_most(file: BinaryIO, limit: int) -> bytes:
    """As `file.read(limit)`, which would first take memory for all of `limit`."""
    data = io.BytesIO()
    while piece := file.read(min(_PIECE, limit - data.tell())):
        data.write(piece)
    return data.getvalue()


def digest_of(path: Path) -> str:
    """A digest of the file's content; empty if it cannot be read."""
    with suppress(OSError, ValueError):
        # Reading a pipe or a device might never end.
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace the file at `path` with `data`, or raise OSError and leave it as it was.

    The folder must exist. An existing file keeps its permissions and, where the system allows,
    its owner. A read-only one is refused, and a symbolic link keeps pointing at it.
    """
    with naming(path):
        path = Path(path)
        old = path.stat() if path.exists() else None
        if old and not stat.S_ISREG(old.st_mode):
            path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
            return
        if old and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        target = Path(os.path.realpath(path))
        descriptor, name = tempfile.mkstemp(".tmp", _prefix(target), target.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                try:
                    os.fsync(descriptor)
                except OSError as error:  # Some shared folders cannot sync.
                    if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
                        raise
            with suppress(OSError):  # Nor has every file system permissions.
                Path(name).chmod(stat.S_IMODE(old.st_mode) if old else 0o666 & ~_UMASK)
                if old and sys.platform != "win32":
                    os.chown(name, -1, old.st_gid)
                    os.chown(name, old.st_uid, -1)
            for seconds in _WAITS:
                with suppress(PermissionError):
                    Path(name).replace(target)
                    return
                time.sleep(seconds)
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)


def append(path: Path, data: bytes) -> None:
    """Add `data` to the end of a file, or raise OSError and leave no part of it there."""
    with naming(path), path.open("ab", buffering=0) as file:
        length = os.fstat(file.fileno()).st_size
        try:
            while data:
                data = data[file.write(data) :]
        except BaseException:
            with suppress(OSError):
                file.truncate(length)
            raise


def remove_leftovers(path: Path) -> None:
    """Delete the temporary files of killed writes to `path`. Nobody may be writing to it."""
    with suppress(OSError):
        for file in path.parent.glob(f"{glob.escape(_prefix(path))}*.tmp"):
            file.unlink()


def _prefix(path: Path) -> str:
    return f".{path.name[:40]}."
