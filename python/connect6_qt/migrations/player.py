"""Copies the results, puzzles and practice of releases 1.0.0 and 1.1.0 into the database.

Their files stay as they are. The table `migrated` has each one's length when it was copied, so
what an old release adds later is copied at the next start.
"""

from __future__ import annotations

import datetime
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from PySide6.QtCore import QCoreApplication

from connect6_qt.practice import drills, progress, tries
from connect6_qt.storage import results
from connect6_qt.storage.database import Database

T = TypeVar("T")
_Copy = Callable[[sqlite3.Connection, bytes, int], None]
"""Is given a file's contents, and how many of those bytes were copied before."""

translate = QCoreApplication.translate

_LEVEL_RATINGS = dict(enumerate((600, 890, 1180, 1460, 1720, 1990, 2230, 2530, 2790, 3120), 1))
"""What the levels of those releases were worth. Their files do not say."""
_Number = Annotated[int, msgspec.Meta(ge=0, lt=5000)]


class _Result(msgspec.Struct):
    version: Literal[1]
    game: str
    date: str
    level: _Number
    result: str
    helped: bool = False


class _Try(msgspec.Struct):
    version: Literal[1]
    puzzle: str
    rating: _Number
    date: datetime.date
    event: tries.Event


class _Position(msgspec.Struct):
    stones: str
    black: str
    white: str


class _Practice(msgspec.Struct):
    version: Literal[1]
    results: dict[str, Literal["solved", "helped"]]
    missed_wins: dict[str, _Position]


def migrate(folder: Path, database: Database) -> None:
    """Copies each file in one transaction, unless it is as it was last time. Raises OSError."""
    copied = dict(database.rows("SELECT file, bytes FROM migrated"))
    files: dict[str, _Copy] = {
        "results.jsonl": _copy_results,
        "puzzles.jsonl": _copy_tries,
        "practice.json": _copy_practice,
    }
    for name, copy in files.items():
        path = folder / name
        if path.is_file() and path.stat().st_size != copied.get(name):
            data = path.read_bytes()
            database.change(partial(_copy_once, name, data, copy))
            if copy is _copy_practice and _practice(data) is None:
                text = translate("Migrations", "{file} is damaged, and is left as it is.")
                database.failed.emit(text.format(file=path))


def _copy_once(name: str, data: bytes, copy: _Copy, sql: sqlite3.Connection) -> None:
    # Asked again, for another window may have started at the same moment.
    [(done,)] = sql.execute("SELECT total(bytes) FROM migrated WHERE file = ?", (name,))
    if done != len(data):
        copy(sql, data, int(done))
    sql.execute("REPLACE INTO migrated VALUES (?, ?)", (name, len(data)))


def _copy_results(sql: sqlite3.Connection, data: bytes, _: int) -> None:
    known = {game for (game,) in sql.execute("SELECT game FROM results")}
    new = [
        results.GameResult(
            row.game, row.date, row.level, row.result, row.helped, _LEVEL_RATINGS.get(row.level)
        )
        for row in _rows(data, _Result)
        if row.game not in known
    ]
    results.append(sql, new)


def _copy_tries(sql: sqlite3.Connection, data: bytes, done: int) -> None:
    for row in _rows(data[done:], _Try):
        tries.add(sql, tries.Try(row.puzzle, row.rating, row.date, row.event))


def _copy_practice(sql: sqlite3.Connection, data: bytes, _: int) -> None:
    if (practice := _practice(data)) is None:
        return
    for exercise, result in practice.results.items():
        progress.add_result(sql, exercise, result)
    for name, at in practice.missed_wins.items():
        drill = drills.Drill(name, at.stones, at.black, at.white)
        with suppress(ValueError):
            if drill.game().outcome is None:
                drills.add(sql, [drill])


def _practice(data: bytes) -> _Practice | None:
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(data, type=_Practice)
    return None


def _rows(data: bytes, kind: type[T]) -> Iterator[T]:
    """One JSON object a line. Those releases skipped a damaged line too: a crash can cut one."""
    for line in data.splitlines():
        with suppress(ValueError, RecursionError):
            yield msgspec.json.decode(line, type=kind)
