"""The three kinds of player, each made to answer the same question during a game."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import SupportsIndex

from connect6_core.arena.client import EngineError, OutOfTimeError
from connect6_core.arena.notation import legal_turn
from connect6_core.arena.options import Clock, EngineOptions, ProgramOptions, describe
from connect6_core.arena.process import Listener
from connect6_core.engine import FULL_STRENGTH, USUAL_SECONDS, SearchResult, Stop
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game, Stones, Turn
from connect6_core.point import Point, names, points_at, turn_indices

Chooser = Callable[[Game, Clock | None], Turn]

CLOCK_GRACE = 0.1
"""Seconds allowed for the operating system's scheduling before a flag falls."""


@dataclass(frozen=True)
class Script:
    """A Python function as a player. It gets a copy of the game."""

    choose: Callable[[Game], Stones]
    name: str
    threads: int = 1
    clock: Clock | None = None


Player = EngineOptions | ProgramOptions | Script


class _NoTurnError(TypeError, ValueError):
    """A function gave no stones at all. On the command line, that is bad input like any other."""


@contextmanager
def seated(
    player: Player, seed: str, stop: Stop, listen: Listener | None = None
) -> Iterator[Chooser]:
    """Make `player` ready for one game. The function yielded gives legal turns or raises.

    Raises `OSError` for a program that never answers: that is no result, but a fault in the set-up.
    """
    if isinstance(player, ProgramOptions):
        with player.create(listen) as program:
            try:
                program.start(stop)
            except EngineError as error:
                advice = ". Does it flush its output, and is protocol= right?"
                raise OSError(
                    f"{describe(player)} did not start: it {error}"
                    + (f"; {error.last_lines}{advice}" if isinstance(error, OutOfTimeError) else "")
                ) from None
            yield lambda game, clock: program.turn(game, stop, clock and clock[0] + CLOCK_GRACE)
    elif isinstance(player, EngineOptions):
        yield _own_engine(player, seed, stop)
    else:
        yield partial(_scripted_turn, player)


def _own_engine(options: EngineOptions, seed: str, stop: Stop) -> Chooser:
    if options.level == FULL_STRENGTH and not (
        options.time or options.nodes or options.depth or options.clock
    ):
        # Given a `stop` and no limit, the top level would search for ever.
        options = replace(options, time=USUAL_SECONDS)
    own_seed = random.Random(f"{seed} {options.seed}").getrandbits(63)
    engine = replace(options, seed=own_seed).create()
    search = partial(engine.search, time=options.time, nodes=options.nodes, depth=options.depth)
    return lambda game, clock: search(game, clock=clock, stop=stop).turn


def _scripted_turn(script: Script, game: Game, _: Clock | None) -> Turn:
    answer: object = script.choose(game.copy())
    if isinstance(answer, SearchResult):
        answer = answer.turn
    if not isinstance(answer, Iterable | Point | SupportsIndex):
        kind = type(answer).__name__
        raise _NoTurnError(f"{script.name} must return a turn's stones, not {kind}")
    stones: tuple[Point, ...] = ()
    if isinstance(answer, Iterator):
        # Run here, so that a generator's own faults are not taken for a bad turn.
        answer = list(answer)
    try:
        stones = points_at(turn_indices(answer))
        return legal_turn(game, stones)
    except TypeError as error:
        raise _NoTurnError(f"{script.name} must return a turn's stones: {error}") from None
    except PointError as error:
        raise EngineError(f"played off the board: {error}") from None
    except IllegalStoneError as error:
        raise EngineError(
            f"played {names(stones) or 'nothing'}, which is illegal: {error}"
        ) from None
