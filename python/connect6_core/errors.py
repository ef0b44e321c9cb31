"""The exceptions that the library raises for bad input."""

from __future__ import annotations

import sys


class PointError(ValueError):
    """Text or coordinates that name no point of the board."""


class IllegalStoneError(ValueError):
    """A stone or a turn that the rules do not allow. The game is unchanged."""


class OffBoardError(PointError, IllegalStoneError):
    """A point of the 19x19 board that a smaller one lacks."""


class ProofError(ValueError):
    """A proof that is false or damaged. The message names the file, and the step if it has one."""


class RecordError(ValueError):
    """A game record that cannot be read or written.

    `game` is the game's number in its file and `line` the line, both from 1, where known.
    """

    def __init__(self, reason: str, game: int | None = None, line: int | None = None) -> None:
        super().__init__(reason, game, line)
        self.reason = reason
        self.game = game
        self.line = line

    def __str__(self) -> str:
        places = (("game", self.game), ("line", self.line))
        place = ", ".join(f"{name} {number}" for name, number in places if number is not None)
        return f"{place}: {self.reason}" if place else self.reason


class RecordWarning(UserWarning):
    """A game record was read, but something in it is doubtful.

    `game` and `line` are as in RecordError. `option` is "lettering" where that argument of
    `read_games` settles the doubt.
    """

    def __init__(
        self,
        reason: str,
        game: int | None = None,
        line: int | None = None,
        option: str | None = None,
    ) -> None:
        super().__init__(reason, game, line, option)
        self.reason = reason
        self.game = game
        self.line = line
        self.option = option

    def __str__(self) -> str:
        advice = f"; settle it with --{self.option} or {self.option}=" if self.option else ""
        return str(RecordError(self.reason + advice, self.game, self.line))


class MissingExtraError(ImportError):
    """An optional part of the package is not installed."""

    def __init__(self, extra: str) -> None:
        super().__init__(extra)
        self.extra = extra

    def __str__(self) -> str:
        need = f"this needs the optional extra '{self.extra}'"
        if getattr(sys, "frozen", False):
            return f"{need}, which the stand-alone bundle lacks; install Connect6 from source"
        return f'{need}; in the Connect6 folder, run: pip install ".[{self.extra}]"'
