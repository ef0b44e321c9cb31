"""The positions in which the player went wrong, kept to be tried again."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from connect6_core import Color, Game
from connect6_core.analysis import Cause, Entry
from connect6_core.analysis.judging import DEEP_WIN
from connect6_core.game import after, positions_of
from connect6_core.point import SIZE, names
from connect6_qt.practice.puzzle import points, position_id
from connect6_qt.storage.database import Database

MISSED_WINS = (Cause.SIX_MISSED, Cause.WIN_MISSED)
FAILED_DEFENCES = (Cause.SIX_LEFT_OPEN, Cause.WIN_ALLOWED)


class Drill(NamedTuple):
    """A row of the table `drills`. Its points are text."""

    id: str
    stones: str
    black: str = ""
    white: str = ""
    """Stones that were set up before `stones` were played."""
    size: int = SIZE
    cause: str = Cause.WIN_MISSED.value
    played: str = ""
    best: str = ""
    """Empty if it has to be found again."""
    turns: int = 0
    """The length of the win that was missed or allowed, if there is one."""
    horizon: int | None = None
    """The longest win that counts against a try."""

    def game(self) -> Game:
        """A new game in the drill's position."""
        start = Game.from_position(self.black, self.white, size=self.size)
        return after(start, points(self.stones))

    @property
    def is_decisive(self) -> bool:
        """Whether it is about a win, missed or allowed, that a player can be expected to see."""
        return self.cause in (*MISSED_WINS, *FAILED_DEFENCES) and self.turns <= DEEP_WIN


class Fault(NamedTuple):
    """A turn that has a reason against it, the position before it, and that as a drill."""

    game: Game
    entry: Entry
    drill: Drill


def faults_of(
    game: Game, entries: Sequence[Entry], color: Color, horizon: int | None
) -> list[Fault]:
    """One side's faults in a review that is pitched to `horizon`."""
    pairs = zip(positions_of(game), entries, strict=False)
    return [
        Fault(before, entry, _drill(before, entry, entry.reason.cause, horizon))
        for before, entry in pairs
        if entry.color is color and entry.reason
    ]


def _drill(game: Game, entry: Entry, cause: Cause, horizon: int | None) -> Drill:
    win_in = entry.best_win_in if cause in MISSED_WINS else entry.win_in
    stones, black, white = map(names, (game.stones, *game.setup))
    position = position_id(game), stones, black, white, game.size
    turns = names(entry.turn), names(entry.best)
    return Drill(*position, cause.value, *turns, abs(win_in or 0), horizon)


def read(database: Database) -> list[Drill]:
    """The player's drills, oldest first."""
    query = f"SELECT {', '.join(Drill._fields)} FROM drills WHERE NOT removed ORDER BY rowid"
    return [Drill(*row) for row in database.rows(query)]


def add(sql: sqlite3.Connection, drills: Iterable[Drill]) -> None:
    """Each position is kept once, and one that was removed stays so."""
    columns, places = ", ".join(Drill._fields), ", ".join("?" * len(Drill._fields))
    sql.executemany(f"INSERT OR IGNORE INTO drills ({columns}) VALUES ({places})", drills)


def remove(sql: sqlite3.Connection, drill_id: str) -> None:
    """The row stays, so that the drill is not made again from its game."""
    sql.execute("UPDATE drills SET removed = 1 WHERE id = ?", (drill_id,))
