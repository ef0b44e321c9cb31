"""What the player has solved, and their own puzzles."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from connect6_core import Game
from connect6_core.point import SIZE
from connect6_qt import words
from connect6_qt.practice.puzzle import Puzzle, Task, position_id
from connect6_qt.storage.database import Change, Database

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

    def missed_wins(self) -> list[Puzzle]:
        """The player's own puzzles, oldest first."""
        return list(self._missed_wins)

    def load(self) -> None:
        """Takes in what other windows have done."""
        rows = self._database.rows
        self._results: dict[str, str] = dict(rows("SELECT id, result FROM exercises"))
        own = rows("SELECT id, stones, black, white FROM missed_wins ORDER BY rowid")
        self._missed_wins = [Puzzle(name, Task.WIN, 0, "", *position) for name, *position in own]
        self.changed.emit()

    def note(self, exercise_id: str, unaided: bool) -> None:
        """Records that an exercise was done."""
        self._change(lambda sql: add_result(sql, exercise_id, SOLVED if unaided else HELPED))

    def add_missed_wins(self, games: Iterable[Game]) -> None:
        """Keeps positions on 19×19 as puzzles. Raises ValueError for a finished game."""
        puzzles = []
        for game in games:
            if game.outcome is not None:
                raise ValueError("a finished game cannot be a puzzle")
            if game.size == SIZE:
                stones, black, white = map(words.turn, (game.stones, *game.setup))
                puzzles.append(Puzzle(position_id(game), Task.WIN, 0, "", stones, black, white))
        if puzzles:
            self._change(lambda sql: add_puzzles(sql, puzzles))

    def remove_missed_win(self, puzzle_id: str) -> None:
        """Drops one of the player's own puzzles."""
        self._change(lambda sql: sql.execute("DELETE FROM missed_wins WHERE id = ?", (puzzle_id,)))

    def _change(self, change: Change) -> None:
        self._database.change(change)
        self.load()


def add_result(sql: sqlite3.Connection, exercise_id: str, result: str) -> None:
    """The better result stays."""
    verb = "REPLACE" if result == SOLVED else "INSERT OR IGNORE"
    sql.execute(f"{verb} INTO exercises VALUES (?, ?)", (exercise_id, result))


def add_puzzles(sql: sqlite3.Connection, puzzles: Iterable[Puzzle]) -> None:
    """Adds to the player's own puzzles. Each position is kept once."""
    rows = ((puzzle.id, puzzle.stones, puzzle.black, puzzle.white) for puzzle in puzzles)
    sql.executemany("INSERT OR IGNORE INTO missed_wins VALUES (?, ?, ?, ?)", rows)
