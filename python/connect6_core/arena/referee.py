"""Play one game of a match."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from connect6_core.arena.client import CLOCK_GRACE, FLAG_FELL
from connect6_core.arena.link import EngineError, OutOfTimeError, ResignedError, StoppedError
from connect6_core.arena.players import Player, seated
from connect6_core.arena.protocols.host import TimeLeft
from connect6_core.arena.results import DEAD_DRAW, FULL_BOARD, SIX, PlayedGame
from connect6_core.engine import Stop
from connect6_core.game import Game, is_dead
from connect6_core.point import Color, Outcome, Point
from connect6_core.records.record import FORFEIT, RESIGNATION, TIME


@dataclass(frozen=True)
class Fixture:
    """A game to be played. The first player has Black in odd-numbered games."""

    number: int
    opening: tuple[Point, ...]
    players: tuple[Player, Player]
    seed: int
    size: int


def play_game(
    fixture: Fixture, stop: Stop, listen: Callable[[int, str, str], None]
) -> PlayedGame | None:
    """Play a game to its end. Returns None if `stop` is set first.

    `listen` gets the side, 0 or 1, the direction and the text of each line of an outside program.
    """
    game = Game(fixture.opening, fixture.size)
    colors = (Color.BLACK, Color.WHITE) if fixture.number % 2 else (Color.WHITE, Color.BLACK)
    seconds, turns = [0.0, 0.0], [0, 0]
    clocks = [player.clock for player in fixture.players]
    side, reason = 0, ""
    try:
        with ExitStack() as table:
            choosers = []
            for side, player in enumerate(fixture.players):
                seed = f"{fixture.seed} {fixture.number} {side}"
                listener = partial(listen, side)
                choosers.append(
                    table.enter_context(seated(player, game.size, seed, stop, listener))
                )
            while game.outcome is None and not is_dead(game):
                side = colors.index(game.to_move)
                started = time.perf_counter()
                turn = choosers[side](game, clocks[side])
                taken = time.perf_counter() - started
                if stop.is_set():
                    return None
                clocks[side] = _after_turn(clocks[side], taken)
                seconds[side] += taken
                turns[side] += 1
                game.play(*turn)
    except StoppedError:
        return None
    except EngineError as error:
        outcome = Outcome.WHITE if colors[side] is Color.BLACK else Outcome.BLACK
        ending = TIME if isinstance(error, OutOfTimeError) else FORFEIT
        reason = f"{error}; {error.last_lines}" if error.last_lines else str(error)
        if isinstance(error, ResignedError):
            ending, reason = RESIGNATION, ""
    else:
        outcome = game.outcome or Outcome.DRAW
        ending = {None: DEAD_DRAW, Outcome.DRAW: FULL_BOARD}.get(game.outcome, SIX)
    return PlayedGame(
        number=fixture.number,
        stones=game.stones,
        opening_stones=len(fixture.opening),
        outcome=outcome,
        ending=ending,
        reason=reason,
        seconds=(seconds[0], seconds[1]),
        turns=(turns[0], turns[1]),
        size=game.size,
    )


def _after_turn(clock: TimeLeft | None, taken: float) -> TimeLeft | None:
    if clock is None:
        return None
    left, increment = clock
    if taken > left + CLOCK_GRACE:
        raise OutOfTimeError(FLAG_FELL)
    return max(left - taken + increment, 1e-3), increment
