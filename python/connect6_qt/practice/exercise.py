"""What puzzles and lessons share: an exercise, and the remark on a turn in it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from connect6_core import Game, Stop
from connect6_core.analysis.puzzles import Feedback, Solution
from connect6_core.analysis.threats import Window
from connect6_core.game import Turn


@dataclass(frozen=True)
class Remark:
    """The library's feedback on a player's turn, with the words for it."""

    feedback: Feedback
    headline: str
    text: str = ""


Judge = Callable[[Game, Turn, Solution | None, Stop], Remark]
"""Answers a turn in a position, given what is known to solve it. Runs off the window's thread."""


@dataclass(frozen=True)
class Exercise:
    """One puzzle, or one step of a lesson."""

    id: str
    heading: str
    text: str
    game: Callable[[], Game]
    answer: Judge
    solution: Solution | None
    """None for a win that has to be found again first."""
    one_stone: bool = False
    """Whether the first stone is judged alone."""
    windows: tuple[Window, ...] = ()
    """To be outlined until the first turn is judged."""


@dataclass(frozen=True)
class Chapter:
    """A grade of puzzles, or a lesson."""

    id: str
    title: str
    exercises: tuple[Exercise, ...]
