"""Builds the steps of lessons."""

from __future__ import annotations

from connect6_core import Game
from connect6_core.analysis.puzzles import Solution
from connect6_core.game import after
from connect6_qt.practice.exercise import Exercise, Judge
from connect6_qt.practice.puzzle import points


def step(
    name: str,
    heading: str,
    text: str,
    answer: Judge,
    *,
    solution: str,
    black: str = "",
    white: str = "",
    stones: str = "",
    win_in: int = 0,
    outline: tuple[str, ...] = (),
) -> Exercise:
    """An exercise on `black` and `white`, then `stones`. It takes as many stones as `solution`."""
    turn = points(solution)
    return Exercise(
        f"lesson/{name}",
        heading,
        text,
        lambda: after(Game.from_position(black, white), points(stones)),
        answer,
        Solution(turn, win_in),
        one_stone=len(turn) == 1,
        windows=tuple(map(points, outline)),
    )
