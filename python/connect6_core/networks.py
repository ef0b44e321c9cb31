"""Network files: the built-in one, and those that users train."""

from __future__ import annotations

import hashlib
import os
from functools import lru_cache
from pathlib import Path

from connect6_core import _native
from connect6_core.files import read_at_most

_LARGEST = 16 << 20


def load(path: str | os.PathLike[str] | None) -> _native.Network:
    """The network in a file, or with None the built-in one."""
    try:
        return _parse(None if path is None else _read(Path(path)))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def digest(path: Path | None) -> str:
    """A short name that tells the network in a file, or the built-in one, from any other."""
    file = _native.Network.built_in_file() if path is None else _read(path)
    return hashlib.sha256(file).hexdigest()[:16]


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return read_at_most(file, _LARGEST)


# Matches and self-play make new engines for each game, and these then share their weights.
_parse = lru_cache(maxsize=4)(_native.Network)
