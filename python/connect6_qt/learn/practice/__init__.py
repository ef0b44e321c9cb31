"""Puzzles and lessons.

An `Exercise` is a position with a judge. `grades` makes them from puzzles and `lessons` writes
them out; a `Course` walks through them, an `Attempt` plays one, and `Progress` keeps the results.
None of those has widgets. `Stage` shows them, and `Practice` joins it to the window.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from connect6_qt.learn.practice.practice import Practice

if TYPE_CHECKING:
    from connect6_core import Game
    from connect6_qt.window import MainWindow

__all__ = ["add_missed_win", "install"]


def install(window: MainWindow) -> Practice:
    """Adds puzzles and lessons to `window`, unless it has them already, and returns them."""
    return window.findChild(Practice) or Practice(window)


def add_missed_win(window: MainWindow, game: Game) -> None:
    """Keeps `game`, a position in which the player missed a proved win, as a puzzle.

    The same position is kept only once. Raises ValueError for a finished game.
    """
    install(window).progress.add_missed_win(game)
