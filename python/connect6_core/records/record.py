"""A game as it is stored: its tree, and who played it, when and with what result."""

from __future__ import annotations

import copy
from operator import attrgetter

from connect6_core.game import Game
from connect6_core.point import Outcome
from connect6_core.records.tree import GameTree

RESIGNATION, TIME, FORFEIT, VOID = "resignation", "time", "forfeit", "void"
_CONTENT = attrgetter("black", "white", "result", "ending", "date", "event", "place", "tree")


class Record:
    """One recorded game. Every field can be changed; text that is not known is empty.

    `tree` holds the turns, variations, comments and the SGF properties that have no field here.
    `date` is kept as it was written, since real files carry impossible dates.
    `ending` says how a game ended off the board: "resignation", "time", "forfeit", "void",
    or a file's own words.
    """

    __slots__ = ("_result", "black", "date", "ending", "event", "place", "tree", "white")

    def __init__(
        self,
        game: Game | GameTree | None = None,
        *,
        black: str = "",
        white: str = "",
        result: str | None = None,
        ending: str = "",
        date: str = "",
        event: str = "",
        place: str = "",
    ) -> None:
        """A record of a Game as it stands now, or around a tree, which it then shares."""
        self.tree = game if isinstance(game, GameTree) else GameTree(game)
        self.black = black
        self.white = white
        self.ending = ending
        self.date = date
        self.event = event
        self.place = place
        self.result = result

    @property
    def game(self) -> Game:
        """The main line, as a new Game each time. To change the record, edit `tree`."""
        return self.tree.game()

    @property
    def result(self) -> Outcome | None:
        """The declared result, or else the outcome of the main line, unless the game is void.

        A result is declared only if the board does not already show it. Set None to withdraw it.
        """
        if self._result is None and self.ending != VOID:
            return self.tree.outcome
        return self._result

    @result.setter
    def result(self, result: str | None) -> None:
        if result not in (None, *Outcome):
            raise TypeError(f"a result is 'black', 'white', 'draw' or None, not {result!r}")
        self._result = None if result is None or result == self.tree.outcome else Outcome(result)

    def copy(self) -> Record:
        """An independent record with the same content."""
        record = copy.copy(self)
        record.tree = self.tree.copy()
        return record

    def __eq__(self, other: object) -> bool:
        return _CONTENT(self) == _CONTENT(other) if isinstance(other, Record) else NotImplemented

    def __repr__(self) -> str:
        return (
            f"<Record {self.black or '?'} - {self.white or '?'}, "
            f"{len(self.tree.stones)} stones, result {self.result}>"
        )

    def _repr_svg_(self) -> str:
        return str(self.game.svg(numbers=True))
