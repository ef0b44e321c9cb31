"""What the player has solved among the lessons and puzzles."""

from __future__ import annotations

import sqlite3

from PySide6.QtCore import QObject, Signal

from connect6_qt.storage.database import Database

SOLVED, HELPED = "solved", "helped"


class Progress(QObject):
    """A copy of what the database holds, taken anew at each change."""

    changed = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.load()

    def result(self, exercise_id: str) -> str | None:
        """SOLVED, HELPED (after a hint or a miss), or None."""
        return self._results.get(exercise_id)

    def load(self) -> None:
        """Takes in what other windows have done."""
        self._results: dict[str, str] = dict(
            self._database.rows("SELECT id, result FROM exercises")
        )
        self.changed.emit()

    def note(self, exercise_id: str, unaided: bool) -> None:
        """Records that an exercise was done."""
        result = SOLVED if unaided else HELPED
        self._database.change(lambda sql: add_result(sql, exercise_id, result))
        self.load()


def add_result(sql: sqlite3.Connection, exercise_id: str, result: str) -> None:
    """The better result stays."""
    verb = "REPLACE" if result == SOLVED else "INSERT OR IGNORE"
    sql.execute(f"{verb} INTO exercises VALUES (?, ?)", (exercise_id, result))
