"""The programs that can play the computer's side."""

from __future__ import annotations

from typing import Protocol

import connect6_core as c6
from connect6_core import Game, Point
from connect6_qt.session.terms import FULL_STRENGTH, Terms

TimeLeft = tuple[float, float] | None
"""The seconds on the computer's clock and its increment; None in a game without clocks."""


class Opponent(Protocol):
    """Something that chooses turns. It is made, asked and closed on one worker thread."""

    def choose(
        self, game: Game, clock: TimeLeft, hurry: c6.Stop, cancel: c6.Stop
    ) -> tuple[Point, ...]:
        """The rest of the turn. `hurry` asks for it now; with `cancel` too, it is not wanted."""

    def close(self) -> None:
        """Frees whatever it holds."""


class OwnEngine:
    """Our engine at one of its levels."""

    def __init__(self, terms: Terms) -> None:
        self._engine = c6.Engine(level=terms.level)
        self._seconds = terms.seconds if terms.level == FULL_STRENGTH else None

    def choose(
        self, game: Game, clock: TimeLeft, hurry: c6.Stop, cancel: c6.Stop
    ) -> tuple[Point, ...]:
        """Searches for the level's usual effort, or as the clock allows."""
        seconds = None if clock else self._seconds
        return self._engine.search(game, time=seconds, clock=clock, stop=hurry).turn

    def close(self) -> None:
        """An engine holds only memory."""


def make_opponent(terms: Terms) -> Opponent:
    """The opponent that `terms` name."""
    return OwnEngine(terms)
