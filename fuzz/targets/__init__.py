"""One module for each parser. None needs the fuzzer, so the tests can run them too."""

from __future__ import annotations

import atexit
import pkgutil
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

NAMES = [module.name for module in pkgutil.iter_modules(__path__)]


class Target(Protocol):
    """What each module holds."""

    #: Sound inputs to start from.
    SEEDS: Sequence[bytes]
    #: Pieces of the format's syntax.
    WORDS: Sequence[str]

    def check(self, data: bytes) -> bool:
        """Whether the parser accepts `data`. Raises if it breaks a promise."""


def load(name: str) -> Target:
    """The target of that name."""
    return cast(Target, import_module(f"{__name__}.{name}"))


def json_words(keys: Iterable[str]) -> list[str]:
    """Members to slip into a JSON object, where the last of a name counts."""
    odd = ["null", "NaN", "1e999", "-1", "0", "true", "[]", "{}", '""', r'"\u0000\ud800"', "9" * 40]
    odd += ["[NaN, -1]", "[1e999, 0]", "[0, 0]", '["A1"]']
    return [f', "{key}": {value}' for key in keys for value in odd]


def scratch_file(name: str, data: bytes) -> Path:
    """A temporary file with `data`, for the parsers that take a path."""
    path = _scratch_folder() / name
    path.unlink(missing_ok=True)  # Some file systems wait for the disk if a file is overwritten.
    path.write_bytes(data)
    return path


@cache
def _scratch_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="connect6-fuzz-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
