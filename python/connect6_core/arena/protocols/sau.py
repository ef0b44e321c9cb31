"""Host a program as the SAU contest platform does."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence
from contextlib import suppress

from connect6_core.arena.link import EngineError
from connect6_core.arena.notation import SPACED_TURN, Dialect
from connect6_core.arena.protocols.host import Host, TimeLeft, checked
from connect6_core.arena.stand_ins import filled
from connect6_core.game import Game, Turn, after, mid_turn
from connect6_core.point import Point

# The platform finds its words anywhere in the output, and waits for no line break.
_TURN = re.compile(r".*?move.([A-S]{2}(?:[A-S]{2}|@@))")
_ANSWER = re.compile(rf"{_TURN.pattern}|move(?:\s+|$)({SPACED_TURN}|\S*)")
_NAME = re.compile(r"name\b")
_MOST_RETRIES = 10
_PATIENCE_SECONDS = 1.0


class Sau(Host):
    """Sends only the opponent's latest turn, so it can follow one game from its start."""

    title = "SAU"
    sizes = (19,)
    takes_openings = False

    _known: Game | None = None
    """The game as the program last saw it."""
    _stand_ins: frozenset[Point] = frozenset()
    """The stones that were placed for it, of which it cannot be told."""

    @staticmethod
    def is_whole(text: str) -> bool:
        return bool(_TURN.match(text) or re.match(r"name \S", text))

    def greet(self, init: Sequence[str], size: int) -> None:
        self._link.send(*init, "name?")
        while not _NAME.search(self._link.read()):
            pass

    def check(self, game: Game) -> None:
        self._question(game)

    def turn(self, game: Game, clock: TimeLeft | None) -> Turn:
        self._link.send(*self._question(game))
        if len(game.turns) < 2:
            self._stand_ins = frozenset()
        started = time.monotonic()
        while not (found := _ANSWER.match(self._link.read())):
            pass
        try:
            turn = self._checked(game, found)
        except EngineError:
            patience = _PATIENCE_SECONDS + 2 * (time.monotonic() - started)
            if not (turn := self._another_turn(game, patience)):
                raise
        self._known = after(game, turn)
        return turn

    def _another_turn(self, game: Game, patience: float) -> Turn:
        """Refuse a turn with `error`, as the platform does. Empty if no legal one follows."""
        for _ in range(_MOST_RETRIES):
            self._link.send("error")
            found = None
            with suppress(EngineError):
                while not found and (line := self._link.read_within(patience)) is not None:
                    found = _ANSWER.match(line)
            if not found:
                break
            with suppress(EngineError):
                return self._checked(game, found)
        return ()

    def _question(self, game: Game) -> list[str]:
        if not any(game.setup) and not mid_turn(game):
            if not game.stones:
                return ["new black"]
            before = game.copy()
            latest = f"move {Dialect.SAU.write(before.undo_turn())}"
            if not before.stones:
                return ["new white", latest]
            if before == self._known:
                return [latest]
        raise ValueError("an SAU engine can only play a game straight through from the empty board")

    def _checked(self, game: Game, answer: re.Match[str]) -> Turn:
        text, read = answer[1] or answer[2], Dialect.SAU.read
        turn = checked(game, text, lambda text: filled(game, read(text), self._stand_ins))
        self._stand_ins = self._stand_ins.union(turn).difference(read(text))
        return turn
