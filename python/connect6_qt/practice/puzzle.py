"""What a puzzle is, and the sets that ship with the app."""

from __future__ import annotations

import csv
import enum
import hashlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from connect6_core import Color, Game, Point
from connect6_core.game import Turn, all_stones
from connect6_core.point import SIZE


class Task(enum.Enum):
    """What the side to move is asked to do. The values are stored."""

    WIN = "win"
    """Play a forced win out to the six."""
    DEFEND = "defend"
    """Leave the opponent no win by unbroken double threats, without only putting it off."""


@dataclass(frozen=True)
class Puzzle:
    """A position at the start of a turn, and a task in it."""

    id: str
    task: Task
    turns: int
    """The length of the win to be found, or of the win that is threatened; 0 if not known."""
    solution: str
    """One first turn that does it, if one is known."""
    stones: str
    rating: int = 0
    """How hard it is to see, if it is one of the rated puzzles."""

    def game(self) -> Game:
        """A new game in the puzzle's position."""
        return Game(self.stones)


def points(text: str) -> Turn:
    """The points named in `text`."""
    return tuple(map(Point.parse, text.split()))


def position_id(game: Game) -> str:
    """A name for a position, whichever way it is turned and however it was reached.

    Progress is stored under these names, so they must never change.
    """
    stones = all_stones(game)
    sides = [[point for point in stones if game[point] is color] for color in Color]
    images = (
        [sorted(point.transformed(symmetry, game.size).index for point in side) for side in sides]
        for symmetry in range(8)
    )
    text = "/".join(" ".join(map(str, side)) for side in min(images))
    text += "" if game.size == SIZE else f"/{game.size}"
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@cache
def shipped() -> tuple[Puzzle, ...]:
    """The puzzles written by scripts/mine_positions.py, easiest first within each task."""
    return tuple(
        Puzzle(row["id"], Task(row["task"]), int(row["turns"]), row["solution"], row["stones"])
        for row in _table("puzzles.tsv")
    )


@cache
def rated() -> tuple[Puzzle, ...]:
    """The wins written by scripts/mine_rated_puzzles.py, in the order of their ids."""
    return tuple(
        Puzzle(
            row["id"],
            Task.WIN,
            int(row["turns"]),
            row["solution"],
            row["stones"],
            rating=int(row["rating"]),
        )
        for row in _table("rated.tsv")
    )


def _table(name: str) -> csv.DictReader[str]:
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return csv.DictReader(text.splitlines(), delimiter="\t")
