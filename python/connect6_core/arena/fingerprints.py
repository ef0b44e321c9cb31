"""Short names for the contents of files, to tell when one has changed."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

Files = Mapping[Path, str]
"""The fingerprint of each file."""


def digest(data: bytes) -> str:
    """The fingerprint of some bytes."""
    return _short(hashlib.sha256(data).hexdigest())


def fingerprints(paths: Iterable[Path]) -> dict[Path, str]:
    """The fingerprint of each file that can be read. It is cached until the file is modified."""
    found = {}
    for path in paths:
        try:
            status = path.stat()
            found[path] = _of_file(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        except OSError:
            continue
    return found


def first_changed(files: Files) -> Path | None:
    """A file that has gone or has other contents now, if there is one."""
    now = fingerprints(files)
    return next((path for path in files if now.get(path) != files[path]), None)


@lru_cache(maxsize=1024)
def _of_file(path: Path, stamp: object) -> str:
    with path.open("rb") as file:
        return _short(hashlib.file_digest(file, "sha256").hexdigest())


def _short(hexadecimal: str) -> str:
    return f"sha256:{hexadecimal[:16]}"
