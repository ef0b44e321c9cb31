"""Ratings on Elo's scale, for games against the levels and for puzzles."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_RATING, _LOWEST = 800, 100
_FIRST_DOUBT, _DRIFT = 450, 12
"""Standard deviations: of a newcomer's rating, and of a player's change from game to game."""
_POINTS = 400 / math.log(10)
"""A lead of this much multiplies the odds by e."""

LEVEL_RATINGS = dict(enumerate((600, 890, 1180, 1460, 1720, 1990, 2230, 2530, 2790, 3300), 1))
"""Levels 1 to 9 are set to a fixed scale, so that players' ratings stay comparable. Level 10 is
measured against level 9."""


_MODEL = BradleyTerryFull(beta=_POINTS / math.sqrt(2), tau=float(_DRIFT))


class Rating(NamedTuple):
    """What is believed of a player's strength. The default is a newcomer's."""

    mean: float = FIRST_RATING
    deviation: float = _FIRST_DOUBT

    @property
    def points(self) -> int:
        """The rating that the player is shown."""
        return max(_LOWEST, round(self.mean))

    def after(self, opponent: int, score: float) -> Rating:
        """The rating after one game. The opponent's is taken as exact; the score is 0, 0.5 or 1."""
        player = _MODEL.rating(float(self.mean), float(self.deviation))
        teams = [[player], [_MODEL.rating(float(opponent), 0.0)]]
        [player], _ = _MODEL.rate(teams, ranks=[1.0 - score, float(score)])
        return Rating(player.mu, player.sigma)


def ratings(games: Iterable[tuple[int, float]]) -> list[int]:
    """A newcomer's rating, and what it is after each game, given as in `Rating.after`."""
    history = accumulate(games, lambda rating, game: rating.after(*game), initial=Rating())
    return [rating.points for rating in history]


def nearest_level(rating: int) -> int:
    """The level that gives a player the most even game."""
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))
