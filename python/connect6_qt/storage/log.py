"""A file of one JSON object a line. It only grows, so that several windows can share it."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

_VERSION = 1


def read_rows(path: Path, read: Callable[[dict[str, Any]], T]) -> list[T]:
    """What `read` makes of each row, oldest first. Damaged rows and other versions' are skipped."""
    try:
        lines = path.read_bytes().splitlines()
    except OSError:
        return []
    rows = []
    for line in lines:
        with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
            row = json.loads(line)
            if row["version"] == _VERSION:
                rows.append(read(row))
    return rows


def add_row(path: Path, row: Mapping[str, object]) -> None:
    """Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        # The line break comes first, so that a line cut short spoils no other.
        file.write(f"\n{json.dumps({'version': _VERSION, **row})}")
