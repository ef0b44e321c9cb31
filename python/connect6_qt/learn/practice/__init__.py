"""Puzzles and lessons."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from connect6_core import Game
    from connect6_qt.window import MainWindow


def install(window: MainWindow) -> None:
    """Adds puzzles and lessons to `window`."""


def add_missed_win(window: MainWindow, game: Game) -> None:
    """Keeps `game`, a position in which the player missed a proved win, as a puzzle."""
