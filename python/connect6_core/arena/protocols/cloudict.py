"""Host a program as the ConnectMore window does, in Cloudict's protocol."""

from __future__ import annotations

import re
from collections.abc import Sequence

from connect6_core.arena.notation import SPACED_TURN, Dialect
from connect6_core.arena.protocols.host import Host, TimeLeft, checked
from connect6_core.arena.stand_ins import filled
from connect6_core.game import Game, Turn, dealt

# Cloudict's banner has indented lines that start with these words, so an indented line counts
# only if it holds a turn.
_NAME = re.compile(r"name(\s|$)")
_INDENTED = r"\s+move ((?i:[A-S]{4}\b|[A-S]{2}$))"
# A longer word, or two stones with a gap, is taken whole and refused. Its start could be a turn.
_TURN = re.compile(rf"{_INDENTED}|move(?:\s+|$)([A-Za-z]{{5,}}|{SPACED_TURN}|\S{{0,4}})")
_PATIENCE_SECONDS = 1.0


class Cloudict(Host):
    """Sends the whole game before each turn."""

    title = "Cloudict"
    sizes = (19,)

    def greet(self, init: Sequence[str], size: int) -> None:
        self._link.send(*init, "name")
        while not _NAME.match(self._link.read()):
            pass

    def turn(self, game: Game, clock: TimeLeft | None) -> Turn:
        game = dealt(game)
        if game.stones:
            # A lone stone is written twice.
            lines = (f"{game[t[0]]} {Dialect.CLOUDICT.write((t[0], t[-1]))}" for t in game.turns)
            self._link.send("new xxx", *lines, "next")
            found = None
        else:
            found = self._open()
        while not found:
            found = _TURN.match(self._link.read())
        return checked(game, found[1] or found[2], lambda t: filled(game, Dialect.CLOUDICT.read(t)))

    def _open(self) -> re.Match[str] | None:
        """Ask for the first stone. Returns the answer, unless that is still to come.

        A program written for ConnectMore alone ignores the colour, and waits for `next`. To detect
        one, send `name`: any other program gives its turn before its name.
        """
        self._link.send("new black")
        while (line := self._link.read_within(_PATIENCE_SECONDS)) is not None:
            if found := _TURN.match(line):
                return found
        self._link.send("name")
        while not _NAME.match(line := self._link.read()):
            if found := _TURN.match(line):
                return found
        self._link.send("next")
        return None
