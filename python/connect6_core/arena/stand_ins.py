"""A stone that stands in for one that a program has left out.

ConnectMore and the SAU platform accept a turn of one stone in mid-game, which a `Game` cannot hold.
"""

from __future__ import annotations

import warnings
from collections.abc import Collection, Sequence

from connect6_core.game import Game, Turn, after, all_stones
from connect6_core.point import POINTS, Point, distance


def remotest(stones: Sequence[Point]) -> Point:
    """The free point where a stone matters least, since the fewest others are near."""
    free = sorted(set(POINTS).difference(stones))
    if not free:
        raise ValueError("the board is full")
    return min(free, key=lambda point: sum(distance(point, stone) ** -4 for stone in stones))


def filled(game: Game, stones: Turn, earlier: Collection[Point] = ()) -> Turn:
    """A program's `stones` as a whole turn. They stay as they are if they win, or are illegal.

    A program that was not told of its `earlier` stand-ins may play there, and gets a new one.
    """
    turn = [stone for stone in stones if stone not in earlier]
    if len(turn) >= game.stones_left or any(game[stone] for stone in turn):
        return stones
    trial = game.copy()
    for stone in turn:
        trial.place(stone)
    if trial.outcome is not None:
        return tuple(turn)
    while len(turn) < game.stones_left:
        turn.append(remotest([*all_stones(game), *turn]))
    if (outcome := after(game, tuple(turn)).outcome) and outcome.winner:
        return stones
    warnings.warn("a program left out a stone, so one was placed for it far away", stacklevel=1)
    return tuple(turn)
