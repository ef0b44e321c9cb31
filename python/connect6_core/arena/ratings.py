"""One Elo rating for each player, fitted to the results of many pairings."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping

import numpy as np

_ELO_PER_NAT = 400 / math.log(10)
_NORMAL_95 = 1.959964
_MOST_STEPS = 200


def fit_ratings(
    players: int, results: Mapping[tuple[int, int], tuple[float, float]]
) -> list[tuple[float, float]]:
    """Each player's most likely rating, with a mean of 0, and half its 95% interval.

    `results` has the points that two players took from each other, and must connect them all.
    Each player gets about one drawn game more, shared among its opponents, or a clean sweep would
    make a rating infinite. The interval comes from the curvature of the likelihood.
    """
    opponents = Counter(player for sides in results for player in sides)
    points = np.zeros((players, players))
    for (first, second), (won, lost) in results.items():
        draws = (1 / opponents[first] + 1 / opponents[second]) / 2
        points[first, second], points[second, first] = won + draws / 2, lost + draws / 2
    games = points + points.T

    # Newton's method. Only differences are known, and `centre` pins the mean.
    ratings, centre = np.zeros(players), np.full((players, players), 1 / players)
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(ratings[None, :] - ratings[:, None]))
        spread = games * expected * expected.T
        covariance = np.linalg.inv(np.diag(spread.sum(axis=1)) - spread + centre) - centre
        step = covariance @ (points - games * expected).sum(axis=1)
        longest = np.abs(step).max()
        ratings += step / max(longest, 1)
        if longest < 1e-9:
            break
    errors = _NORMAL_95 * np.sqrt(np.diag(covariance))
    return [
        (float(rating * _ELO_PER_NAT), float(error * _ELO_PER_NAT))
        for rating, error in zip(ratings, errors, strict=True)
    ]
