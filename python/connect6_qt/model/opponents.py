"""The programs that can play the computer's side."""

from __future__ import annotations

from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QProcess

import connect6_core as c6
from connect6_core import Game, Point
from connect6_qt import words
from connect6_qt.model.terms import FULL_STRENGTH, Terms

_PATIENCE = 60.0
"""Seconds that an outside engine may stay silent in a game without clocks."""
_A_DAY = 86_400.0

TimeLeft = tuple[float, float] | None
"""The seconds on the computer's clock and its increment; None in a game without clocks."""


class Opponent(Protocol):
    """Something that chooses turns. It is made and asked on a worker thread."""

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


class OutsideProgram:
    """Another engine, over Cloudict's protocol. It keeps its own time and cannot be hurried."""

    def __init__(self, terms: Terms) -> None:
        # Imported here so that a start of the app does not pay for the arena.
        from connect6_core.arena import client

        self._name = words.engine_name(terms.engine)
        self._failure = client.EngineError
        # Engines look for their data in the folder they are started in.
        named = [Path(word) for word in QProcess.splitCommand(terms.engine)]
        folders = [str(path.parent) for path in named if path.is_absolute() and path.is_file()]
        # With clocks, the flag ends a silence.
        patience = _A_DAY if terms.clock else _PATIENCE
        self._program = client.OutsideEngine(
            terms.engine, directory=folders[-1] if folders else None, timeout=patience
        )

    def choose(
        self, game: Game, clock: TimeLeft, hurry: c6.Stop, cancel: c6.Stop
    ) -> tuple[Point, ...]:
        """Asks the program, starting it if need be. A cancelled question ends it."""
        try:
            return self._program.turn(game, cancel)
        except self._failure as error:
            raise OSError(f"{self._name} {error}.") from error

    def close(self) -> None:
        """Ends the program."""
        self._program.close()


def make_opponent(terms: Terms) -> Opponent:
    """The opponent that `terms` name."""
    return OutsideProgram(terms) if terms.engine else OwnEngine(terms)
