"""The terms that puzzles and lessons share: an exercise, and the ruling on a turn in it."""

from __future__ import annotations

import enum
from collections.abc import Callable
from dataclasses import dataclass

from connect6_core import Game, Stop
from connect6_core.game import Turn

Windows = tuple[Turn, ...]


class Verdict(enum.Enum):
    """What a turn comes to."""

    SOLVED = enum.auto()
    GO_ON = enum.auto()
    """The computer answers, and the exercise continues."""
    WRONG = enum.auto()
    """Proved to lose, or plainly not what a lesson asked for."""
    SHORT = enum.auto()
    """Proved to end the run of double threats. It might still win in some slower way."""
    UNSURE = enum.auto()
    """Nothing was proved. It is not held against the player."""


@dataclass(frozen=True)
class Solution:
    """A turn that does what is asked, and for a win its length."""

    turn: Turn
    win_in: int = 0


@dataclass(frozen=True)
class Ruling:
    """The answer to a player's turn."""

    verdict: Verdict
    headline: str
    text: str = ""
    line: tuple[Turn, ...] = ()
    """The computer's answer, and for a loss the turns that follow it."""
    solution: Solution | None = None
    """For the position after that answer, if the exercise goes on."""
    windows: Windows = ()
    """To be outlined on the board."""


Judge = Callable[[Game, Turn, Solution | None, Stop], Ruling]
"""Rules on a turn in a position, given what is known to solve it. Runs off the GUI thread."""


@dataclass(frozen=True)
class Exercise:
    """One puzzle, or one step of a lesson."""

    id: str
    heading: str
    text: str
    game: Callable[[], Game]
    judge: Judge
    solution: Solution | None
    """None for a win that has to be found again first."""
    one_stone: bool = False
    """Whether the first stone is judged alone."""
    windows: Windows = ()
    """To be outlined until the first turn is judged."""


@dataclass(frozen=True)
class Chapter:
    """A grade of puzzles, or a lesson."""

    id: str
    title: str
    exercises: tuple[Exercise, ...]
