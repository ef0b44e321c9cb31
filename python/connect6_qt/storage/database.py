"""The player's one SQLite file, which all windows share.

- `results`: a row for each game against a level. If it was rated, `rating` and `deviation` are the
  player's afterwards.
- `tries`: each event at a rated puzzle, or with a `rating` of 0 at a drill. An event is `solved`,
  `missed`, or `daily` for the streak. The schedule of repeats is worked out from these.
- `exercises`: each lesson step or puzzle that is `solved` or `helped`. A puzzle's id is a hash of
  its position, so progress outlasts a new set of puzzles.
- `drills`: a position, the fault's `cause`, the turns `played` and `best`, the win's length in
  `turns`, and the longest win that counts (`horizon`).
- `friends`: for each friend, what `friend/saved.py` lists.
- `migrated`: each file of an earlier release that was copied in.
"""

from __future__ import annotations

import errno
import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from connect6_qt import words

Change = Callable[[sqlite3.Connection], object]

FILE_NAME = "player.sqlite"
_APPLICATION = int.from_bytes(b"C6PL")
_FIRST_TABLES = (
    f"PRAGMA application_id = {_APPLICATION}",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, date TEXT NOT NULL, level INTEGER NOT NULL,
        result TEXT NOT NULL, helped INTEGER NOT NULL, opponent_rating INTEGER,
        rating REAL, deviation REAL)""",
    "CREATE INDEX results_by_game ON results (game)",
    """CREATE TABLE tries (
        id INTEGER PRIMARY KEY, puzzle TEXT NOT NULL, rating INTEGER NOT NULL, date TEXT NOT NULL,
        event TEXT NOT NULL)""",
    "CREATE TABLE exercises (id TEXT PRIMARY KEY, result TEXT NOT NULL)",
    """CREATE TABLE missed_wins (
        id TEXT PRIMARY KEY, stones TEXT NOT NULL, black TEXT NOT NULL, white TEXT NOT NULL)""",
    "CREATE TABLE friends (id TEXT PRIMARY KEY, saved BLOB NOT NULL)",
    "CREATE TABLE migrated (file TEXT PRIMARY KEY, bytes INTEGER NOT NULL)",
)
_DRILLS = (
    "ALTER TABLE missed_wins RENAME TO drills",
    "ALTER TABLE drills ADD size INTEGER NOT NULL DEFAULT 19",
    "ALTER TABLE drills ADD cause TEXT NOT NULL DEFAULT 'forced win let go'",
    "ALTER TABLE drills ADD played TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE drills ADD best TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE drills ADD turns INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE drills ADD horizon INTEGER",
    "ALTER TABLE drills ADD removed INTEGER NOT NULL DEFAULT 0",
)
_SCHEMA = (_FIRST_TABLES, _DRILLS)
"""The statements that lead to each version from the one before."""
_WAIT_SECONDS = 10
"""How long another window's transaction is waited for."""


class Database(QObject):
    """Opens the file for each use, so that it sees what other windows have written.

    `transaction` raises what goes wrong, and suits any thread. `change` and `rows` are for the
    window's thread: while the file is `unusable`, they say so and work from memory.
    """

    failed = Signal(str)
    """A message that a file was damaged."""
    unusable = Signal(str)
    """A message on why the file cannot be used; empty after each write that succeeds."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.path = folder / FILE_NAME
        self._unsaved: list[Change] = []

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All that the block writes is on disk when it ends, or none of it. Raises OSError."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            # It holds the secrets shared with friends, so it is private from the start.
            os.close(os.open(self.path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        with self._connection() as sql:
            sql.execute("BEGIN IMMEDIATE")
            self._complete(sql)
            yield sql
            sql.execute("COMMIT")

    def change(self, change: Change) -> None:
        """Makes a change in one transaction. If that fails, it is made with the next one."""
        self._unsaved.append(change)
        self.save()

    def save(self) -> None:
        """Writes the changes that are not on disk yet."""
        try:
            if self._unsaved:
                with self.transaction() as sql:
                    for change in self._unsaved:
                        change(sql)
                self._unsaved = []
                self.unusable.emit("")
        except _SetAsideError:
            self.save()
        except OSError as error:
            self._tell_unusable(error)

    def rows(self, query: str, *values: object) -> list[Any]:
        """The rows that a query finds, with the unsaved changes made. It creates no file."""
        with closing(sqlite3.connect(":memory:")) as memory:
            try:
                if self.path.exists():
                    with self._connection() as sql:
                        if self._version(sql) == len(_SCHEMA) and not self._unsaved:
                            return sql.execute(query, values).fetchall()
                        sql.backup(memory)
            except _SetAsideError:
                pass
            except OSError as error:
                self._tell_unusable(error)
            self._complete(memory)
            for change in self._unsaved:
                change(memory)
            return memory.execute(query, values).fetchall()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        """Turns SQLite's errors into OSError. Closing rolls back what is not committed."""
        try:
            with closing(sqlite3.connect(self.path, _WAIT_SECONDS, isolation_level=None)) as sql:
                yield sql
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                self._set_aside()
                raise _SetAsideError(errno.EIO, str(error), str(self.path)) from None
            number = errno.ENOSPC if name == "SQLITE_FULL" else None
            raise OSError(number, str(error), str(self.path)) from None

    def _complete(self, sql: sqlite3.Connection) -> None:
        """Adds what the file lacks of the schema."""
        if missing := _SCHEMA[self._version(sql) :]:
            for statement in itertools.chain(*missing):
                sql.execute(statement)
            sql.execute(f"PRAGMA user_version = {len(_SCHEMA)}")

    def _version(self, sql: sqlite3.Connection) -> int:
        [(version,)] = sql.execute("PRAGMA user_version")
        if version > len(_SCHEMA):
            text = self.tr("{file} is from a newer Connect6, and is left as it is")
            raise OSError(text.format(file=self.path))
        return int(version)

    def _set_aside(self) -> None:
        names = (self.path.with_stem(f"player-damaged-{n}") for n in itertools.count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        text = self.tr(
            "The file with your results and progress is damaged, so a new one is begun. "
            "The old one is kept as {file}"
        )
        self.failed.emit(text.format(file=aside))

    def _tell_unusable(self, error: OSError) -> None:
        text = self.tr("Your results and progress cannot be kept ({problem}).")
        self.unusable.emit(text.format(problem=words.problem(error)))


class _SetAsideError(OSError):
    """The file was damaged, and has made way for a new one."""
