"""The three kinds of player, and the seats from which they answer in a match or in the window."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol, SupportsIndex

from connect6_core.arena.link import EngineError, OutOfTimeError
from connect6_core.arena.options import EngineOptions, ProgramOptions, describe
from connect6_core.arena.process import Listener
from connect6_core.arena.protocols.host import TimeLeft, legal_turn
from connect6_core.engine import FULL_STRENGTH, USUAL_SECONDS, SearchResult, Stop
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game, Turn
from connect6_core.point import SIZE, Point, Stones, names, points_at, turn_indices

Chooser = Callable[[Game, TimeLeft | None], Turn]

_LONGEST_PONDER = 120.0
"""Seconds, so that a game left standing does not keep every core busy."""


@dataclass(frozen=True)
class FunctionPlayer:
    """A Python function as a player. It gets a copy of the game."""

    choose: Callable[[Game], Stones | SearchResult]
    name: str
    threads: int = 1
    clock: TimeLeft | None = None


Player = EngineOptions | ProgramOptions | FunctionPlayer


class _NoTurnError(TypeError, ValueError):
    """A function gave no stones at all. On the command line, that is bad input like any other."""


class Seat(Protocol):
    """A player who is ready for one game. Not for two threads at once."""

    def can_play(self, game: Game) -> bool:
        """Whether this position can be put to the player."""

    def turn(self, game: Game, clock: TimeLeft | None, stop: Stop, hurry: Stop) -> Turn:
        """The rest of the turn. `hurry` asks for it now; with `stop` too, it is not wanted."""

    def ponder(self, game: Game, stop: Stop) -> None:
        """Use the time in which the other side thinks about `game`, if the player can."""

    def close(self) -> None:
        """Free whatever the player holds."""


class EngineSeat:
    """Our own engine."""

    def __init__(self, options: EngineOptions) -> None:
        self._options = options
        self._engine = options.create()

    def can_play(self, game: Game) -> bool:
        return True

    def turn(self, game: Game, clock: TimeLeft | None, stop: Stop, hurry: Stop) -> Turn:
        time, nodes, depth = self._options.time, self._options.nodes, self._options.depth
        if self._options.level == FULL_STRENGTH and not (time or nodes or depth or clock):
            # Given a `stop` and no limit, the top level would search for ever.
            time = USUAL_SECONDS
        search = self._engine.search
        return search(game, time=time, nodes=nodes, depth=depth, clock=clock, stop=hurry).turn

    def ponder(self, game: Game, stop: Stop) -> None:
        """Search the other side's turns, which fills the table that `turn` will use."""
        self._engine.search(game, time=_LONGEST_PONDER, stop=stop)

    def close(self) -> None:
        """An engine holds only memory."""


class ProgramSeat:
    """An outside program. It is started when first asked, cannot be hurried, and ends at `stop`."""

    def __init__(self, options: ProgramOptions, listen: Listener | None = None) -> None:
        self.program = options.create(listen)

    def can_play(self, game: Game) -> bool:
        return self.program.can_play(game)

    def turn(self, game: Game, clock: TimeLeft | None, stop: Stop, hurry: Stop) -> Turn:
        return self.program.turn(game, stop, clock)

    def ponder(self, game: Game, stop: Stop) -> None:
        """A program does so of its own accord, or not at all."""

    def close(self) -> None:
        self.program.close()


@contextmanager
def seated(
    player: Player, size: int, seed: str, stop: Stop, listen: Listener | None = None
) -> Iterator[Chooser]:
    """Make `player` ready for one game. The function yielded gives legal turns or raises.

    Raises `OSError` for a program that never answers: that is no result, but a fault in the set-up.
    """
    if isinstance(player, ProgramOptions):
        with closing(ProgramSeat(player, listen)) as seat:
            try:
                seat.program.start(stop, size)
            except EngineError as error:
                advice = ". Does it flush its output, and is protocol= right?"
                raise OSError(
                    f"{describe(player)} did not start: it {error}"
                    + (f"; {error.last_lines}{advice}" if isinstance(error, OutOfTimeError) else "")
                ) from None
            yield partial(seat.turn, stop=stop, hurry=stop)
    elif isinstance(player, EngineOptions):
        own_seed = random.Random(f"{seed} {player.seed}").getrandbits(63)
        yield partial(EngineSeat(replace(player, seed=own_seed)).turn, stop=stop, hurry=stop)
    else:
        yield partial(_function_turn, player)


def _function_turn(player: FunctionPlayer, game: Game, _: TimeLeft | None) -> Turn:
    answer: object = player.choose(game.copy())
    if isinstance(answer, SearchResult):
        answer = answer.turn
    if not isinstance(answer, Iterable | Point | SupportsIndex):
        kind = type(answer).__name__
        raise _NoTurnError(f"{player.name} must return a turn's stones, not {kind}")
    stones: tuple[Point, ...] = ()
    if isinstance(answer, Iterator):
        # Run here, so that a generator's own faults are not taken for a bad turn.
        answer = list(answer)
    try:
        stones = points_at(turn_indices(answer, game.size))
        return legal_turn(game, stones)
    except TypeError as error:
        raise _NoTurnError(f"{player.name} must return a turn's stones: {error}") from None
    except PointError as error:
        first = next(iter(answer), None) if isinstance(answer, Iterable) else answer
        if game.size != SIZE and isinstance(first, SupportsIndex):
            raise _NoTurnError(f"{player.name} must return points: {error}") from None
        raise EngineError(f"played off the board: {error}") from None
    except IllegalStoneError as error:
        raise EngineError(
            f"played {names(stones) or 'nothing'}, which is illegal: {error}"
        ) from None
