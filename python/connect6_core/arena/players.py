"""The three kinds of player, each made to answer the same question during a game."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

from connect6_core.arena.client import EngineError, OutOfTimeError
from connect6_core.arena.notation import legal_turn
from connect6_core.arena.options import EngineOptions, ProgramOptions
from connect6_core.engine import FULL_STRENGTH, USUAL_SECONDS, Stop
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game, Stones, Turn
from connect6_core.point import indices_of, points_at

Chooser = Callable[[Game], Turn]

# Allowed for the operating system's scheduling before a flag falls.
_CLOCK_GRACE = 0.1


@dataclass(frozen=True)
class Script:
    """A Python function as a player. It gets a copy of the game."""

    choose: Callable[[Game], Stones]
    name: str
    threads: int = 1


Player = EngineOptions | ProgramOptions | Script


@contextmanager
def seated(player: Player, seed: str, stop: Stop) -> Iterator[Chooser]:
    """Make `player` ready for one game. The function yielded gives legal turns or raises."""
    if isinstance(player, ProgramOptions):
        with player.create() as program:
            program.start(stop)
            yield partial(program.turn, stop=stop)
    elif isinstance(player, EngineOptions):
        yield _OwnEngine(player, seed, stop).turn
    else:
        yield partial(_scripted_turn, player)


class _OwnEngine:
    def __init__(self, options: EngineOptions, seed: str, stop: Stop) -> None:
        if options.level == FULL_STRENGTH and not (
            options.time or options.nodes or options.depth or options.clock
        ):
            # Given a `stop` and no limit, the top level would search for ever.
            options = replace(options, time=USUAL_SECONDS)
        own_seed = random.Random(f"{seed} {options.seed}").getrandbits(63)
        self._engine = replace(options, seed=own_seed).create()
        self._options = options
        self._clock = options.clock
        self._stop = stop

    def turn(self, game: Game) -> Turn:
        options = self._options
        started = time.perf_counter()
        result = self._engine.search(
            game,
            time=options.time,
            nodes=options.nodes,
            depth=options.depth,
            clock=self._clock,
            stop=self._stop,
        )
        if self._clock is not None:
            left, increment = self._clock
            left -= time.perf_counter() - started
            if left < -_CLOCK_GRACE:
                raise OutOfTimeError("ran out of time")
            self._clock = max(left + increment, 1e-3), increment
        return result.turn


def _scripted_turn(script: Script, game: Game) -> Turn:
    answer = script.choose(game.copy())
    if not isinstance(answer, Iterable):
        raise TypeError(f"{script.name} must return a turn's stones, not {type(answer).__name__}")
    stones = answer if isinstance(answer, str) else list(answer)
    try:
        return legal_turn(game, points_at(indices_of(stones)))
    except (IllegalStoneError, PointError) as error:
        played = stones if isinstance(stones, str) else " ".join(map(str, stones))
        raise EngineError(f"played {played or 'nothing'}, which is illegal: {error}") from None
