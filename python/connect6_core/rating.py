"""Ratings on Elo's scale, for games against the levels and for puzzles."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import accumulate

from openskill.models import BradleyTerryFull

FIRST_RATING, _LOWEST = 800, 100
_FIRST_DOUBT, _DRIFT = 450, 12
"""Standard deviations: of a newcomer's rating, and of a player's change from game to game."""
_POINTS = 400 / math.log(10)
"""A lead of this much multiplies the odds by e."""

LADDER = (0.84, 0.84, 0.84, 0.81, 0.83, 0.80, 0.85, 0.81, 0.87)
"""The score of each level from 2 up against the one below, as docs/engine.md measures it."""
_LEVEL_1 = 600.0
_STEPS = (_POINTS * math.log(score / (1 - score)) for score in LADDER)
LEVEL_RATINGS = {
    level: round(rating / 10) * 10
    for level, rating in enumerate(accumulate(_STEPS, initial=_LEVEL_1), 1)
}


def ratings(games: Iterable[tuple[int, float]]) -> list[int]:
    """A newcomer's rating, and what it is after each game.

    A game is the opponent's rating, which is taken as exact, and the score: 0, 0.5 or 1.
    """
    model = BradleyTerryFull(beta=_POINTS / math.sqrt(2), tau=float(_DRIFT))
    player, history = model.rating(float(FIRST_RATING), float(_FIRST_DOUBT)), [FIRST_RATING]
    for rating, score in games:
        opponent = model.rating(float(rating), 0.0)
        [player], _ = model.rate([[player], [opponent]], ranks=[1.0 - score, float(score)])
        history.append(max(_LOWEST, round(player.mu)))
    return history


def nearest_level(rating: int) -> int:
    """The level that gives a player the most even game."""
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
