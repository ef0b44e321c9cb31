"""What the session needs of a game that is played on another board too."""

from __future__ import annotations

from typing import Protocol

from connect6_core import Color, Point


class Remote(Protocol):
    """It takes the player's acts, and has the session `follow` what comes of them."""

    @property
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    def timed(self) -> Color | None:
        """The colour whose clock runs."""

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would do anything."""

    def place(self, point: Point) -> None:
        """The player places a stone."""

    def undo(self) -> None:
        """The player wants something taken back."""

    def resign(self) -> None:
        """The player gives up."""

    def run_out(self, color: Color) -> None:
        """A clock has reached zero."""
