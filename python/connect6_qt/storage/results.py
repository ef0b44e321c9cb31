"""The player's results against each level, their rating, and the level to try next."""

from __future__ import annotations

import datetime
import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from connect6_core.rating import LEVEL_RATINGS, Rating, nearest_level
from connect6_qt.model.game_options import LEVELS
from connect6_qt.storage.database import Database

WON, LOST, DRAWN, WON_WITH_HELP = "won", "lost", "drawn", "won with help"
_SCORES = {WON: 1.0, DRAWN: 0.5, LOST: 0.0}
_COLUMNS = "game, date, level, result, helped, opponent_rating"
_RATED = "FROM results WHERE rating IS NOT NULL ORDER BY id DESC"


class GameResult(NamedTuple):
    """One game against a level."""

    game: str
    date: str
    level: int
    result: str
    helped: bool
    opponent_rating: int | None
    """The level's rating on that day, so that a later change of the levels rewrites nothing."""

    @property
    def score(self) -> float | None:
        """What it counts for in the rating; None if it does not count."""
        return None if self.helped or self.opponent_rating is None else _SCORES.get(self.result)


class Results(QObject):
    """Each row of a rated game also has the rating after it, so that nothing is replayed."""

    changed = Signal()

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    def add(self, game_id: str, level: int, result: str, helped: bool = False) -> None:
        """Notes how a game ended today, unless it has a result already."""
        today = datetime.date.today().isoformat()
        game = GameResult(game_id, today, level, result, helped, LEVEL_RATINGS[level])

        def change(sql: sqlite3.Connection) -> None:
            if not sql.execute("SELECT 1 FROM results WHERE game = ?", (game_id,)).fetchall():
                append(sql, [game])

        self._database.change(change)
        self.changed.emit()

    def withdraw(self, game_id: str) -> None:
        """Drops a game's result, and rates the later games as if it had never been there."""

        def change(sql: sqlite3.Connection) -> None:
            since = "FROM results WHERE id >= (SELECT min(id) FROM results WHERE game = ?)"
            rows = sql.execute(f"SELECT {_COLUMNS} {since} ORDER BY id", (game_id,)).fetchall()
            sql.execute(f"DELETE {since}", (game_id,))
            append(sql, [game for game in map(_result, rows) if game.game != game_id])

        if self.of(game_id) is not None:
            self._database.change(change)
            self.changed.emit()

    def of(self, game_id: str) -> GameResult | None:
        """The result of one game."""
        return self._first("FROM results WHERE game = ?", game_id)

    def latest(self) -> GameResult | None:
        """The result that was noted last."""
        return self._first("FROM results ORDER BY id DESC")

    def losses_in_a_row(self) -> int:
        """How many of the latest games were lost."""
        since = "SELECT coalesce(max(id), 0) FROM results WHERE result != ?"
        rows = self._database.rows(f"SELECT count(*) FROM results WHERE id > ({since})", LOST)
        return int(rows[0][0]) if rows else 0

    def all(self) -> list[GameResult]:
        """Every result, oldest first."""
        return [*map(_result, self._database.rows(f"SELECT {_COLUMNS} FROM results ORDER BY id"))]

    def tally(self) -> dict[int, Counter[str]]:
        """For each level, how many games ended in each way."""
        rows = self._database.rows("SELECT level, result, count(*) FROM results GROUP BY 1, 2")
        return {
            wanted: Counter({result: count for level, result, count in rows if level == wanted})
            for wanted in LEVELS
        }

    def ratings(self, last: int | None = None) -> list[int]:
        """A newcomer's rating and the one after each rated game; or just the `last` few."""
        rows = self._database.rows(f"SELECT rating {_RATED} LIMIT ?", last or -1)
        history = [Rating(), *(Rating(mean) for (mean,) in reversed(rows))]
        return [rating.points for rating in history[-(last or 0) :]]

    def suggestion(self) -> int:
        """The level nearest to the player's rating, or the first for a player without one.

        Nobody is sent up after a loss, nor down after a win.
        """
        if (last := self._first(_RATED)) is None:
            return LEVELS[0]
        level = nearest_level(self.ratings(last=1)[-1])
        if last.result == DRAWN:
            return level
        return max(level, last.level) if last.result == WON else min(level, last.level)

    def _first(self, clauses: str, *values: object) -> GameResult | None:
        rows = self._database.rows(f"SELECT {_COLUMNS} {clauses} LIMIT 1", *values)
        return _result(rows[0]) if rows else None


def append(sql: sqlite3.Connection, games: Iterable[GameResult]) -> None:
    """Adds results after the others, each with the rating that it leads to."""
    rating = Rating(*sql.execute(f"SELECT rating, deviation {_RATED} LIMIT 1").fetchone() or ())
    insert = f"INSERT INTO results ({_COLUMNS}, rating, deviation) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    for game in games:
        if game.score is None or game.opponent_rating is None:
            sql.execute(insert, (*game, None, None))
        else:
            rating = rating.after(game.opponent_rating, game.score)
            sql.execute(insert, (*game, *rating))


def _result(row: tuple[Any, ...]) -> GameResult:
    game, date, level, result, helped, opponent_rating = row
    return GameResult(game, date, level, result, bool(helped), opponent_rating)
