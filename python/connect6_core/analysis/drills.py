"""What a lesson can ask of one turn, or of one stone. The rules alone decide it."""

from __future__ import annotations

from collections.abc import Callable

from connect6_core.analysis.puzzles import Feedback, Result
from connect6_core.analysis.threats import runs, threes
from connect6_core.game import Game, Turn, after, six_now
from connect6_core.point import Color

Goal = Callable[[Game, Color], bool]
"""Whether a position just reached is what the player, of that colour, was asked for."""


def anywhere(played: Game, me: Color) -> bool:
    """Any stones will do."""
    return True


def six(played: Game, me: Color) -> bool:
    """The game is won."""
    return played.outcome is not None and played.outcome.winner is me


def blocked(played: Game, me: Color) -> bool:
    """The opponent has no threat left."""
    return not played.threats(me.opponent).stones_to_block


def forcing(stones: int) -> Goal:
    """No threat is left standing, and the player's own take at least `stones` to block."""
    return lambda played, me: blocked(played, me) and played.threats(me).stones_to_block >= stones


def shut_in(played: Game, me: Color) -> bool:
    """The opponent has no live window with three stones."""
    return not threes(played, me.opponent)


def two_threes(played: Game, me: Color) -> bool:
    """The latest stone is in live windows of three stones on two lines."""
    return len(runs(threes(played, me, played.stones[-1]))) > 1


def try_drill(game: Game, stones: Turn, goal: Goal) -> Feedback:
    """Whether `stones` reach the goal, with the windows that show why."""
    played, me = after(game, stones), game.to_move
    own = threes(played, me, stones[-1]) if goal is two_threes else played.threats(me).windows
    if goal(played, me):
        return Feedback(Result.SOLVED, windows=() if played.outcome else own)
    if played.to_move is not me and (winning := six_now(played)):
        return Feedback(Result.LOSES, (winning,), win_in=-1)
    left = threes(played, me.opponent) if goal is shut_in else played.threats(me.opponent).windows
    return Feedback(Result.MISSES, windows=left or own)
