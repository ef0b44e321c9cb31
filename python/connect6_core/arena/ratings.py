"""One Elo rating for each player, fitted to the results of many pairings."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from connect6_core.arena.stats import HALF_CHI_SQUARE_95, boundary

_ELO_PER_NAT = 400 / math.log(10)
_NORMAL_95 = 1.959964
_MOST_STEPS = 200
_FARTHEST = 10_000

Results = Mapping[tuple[int, int], tuple[float, float]]
"""The points that each two players took from each other."""


class Estimate(NamedTuple):
    """A rating and its 95% interval. An end that the games do not limit is infinite."""

    elo: float
    low: float
    high: float

    @property
    def error(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2


def rate(players: int, results: Results) -> list[Estimate]:
    """Each player's rating, with a mean of 0.

    Games fix a difference only between players who have each taken a point from the other, or
    through others who have. Errors are measured within the largest such group. Any other group won
    or lost all its games against that one, and gets a bound.
    """
    elos = [elo for elo, _ in fit_ratings(players, results)]
    ratings = [Estimate(elo, -math.inf, math.inf) for elo in elos]
    groups = _groups(players, results)
    core = max(groups, key=len)
    for group in groups:
        if group is core and len(core) > 1:
            within = {
                (core.index(first), core.index(second)): points
                for (first, second), points in results.items()
                if first in core and second in core
            }
            ends = [(-error, error) for _, error in fit_ratings(len(core), within)]
        else:
            # With no core to measure from, a bound is against the mean, which includes this player.
            others, share = (core, 1.0) if len(core) > 1 else (range(players), 1 - 1 / players)
            games = [
                (elos[other] - elos[player], *points)
                for player in group
                for other in others
                if (points := _points(results, player, other))
            ]
            _, low, high = performance(games)
            is_bound = math.isinf(high - low)
            ends = [(share * low, share * high) if is_bound else (-math.inf, math.inf)] * len(group)
        for player, (low, high) in zip(group, ends, strict=True):
            ratings[player] = Estimate(elos[player], elos[player] + low, elos[player] + high)
    return ratings


def performance(games: Sequence[tuple[float, float, float]]) -> Estimate:
    """The likeliest rating, from each opponent's exact one and the points won and lost against it.

    It is infinite if no point was lost, or none was won.
    """
    won, lost = (sum(game[side] for game in games) for side in (1, 2))
    if not (won or lost):
        return Estimate(math.nan, -math.inf, math.inf)

    def likelihood(elo: float) -> float:
        leads = (((elo - theirs) / _ELO_PER_NAT, ours, others) for theirs, ours, others in games)
        return -sum(
            ours * math.log1p(math.exp(-lead)) + others * math.log1p(math.exp(lead))
            for lead, ours, others in leads
        )

    def is_plausible(elo: float) -> bool:
        return likelihood(best) - likelihood(elo) < HALF_CHI_SQUARE_95

    best = boundary(
        lambda elo: likelihood(elo + 1e-3) > likelihood(elo - 1e-3), -_FARTHEST, _FARTHEST
    )
    low = boundary(is_plausible, best, -_FARTHEST) if won else -math.inf
    high = boundary(is_plausible, best, _FARTHEST) if lost else math.inf
    return Estimate(best if won and lost else high if won else low, low, high)


def _points(results: Results, player: int, other: int) -> tuple[float, float] | None:
    if (other, player) in results:
        return results[other, player][::-1]
    return results.get((player, other))


def _groups(players: int, results: Results) -> list[list[int]]:
    """The strongly connected components of "took a point from"."""
    reaches = np.eye(players, dtype=bool)
    for (first, second), (won, lost) in results.items():
        reaches[first, second], reaches[second, first] = won > 0, lost > 0
    for through in range(players):
        reaches |= np.outer(reaches[:, through], reaches[through])
    groups = {tuple(np.flatnonzero(row).tolist()) for row in reaches & reaches.T}
    return list(map(list, sorted(groups)))


def fit_ratings(players: int, results: Results) -> list[tuple[float, float]]:
    """Each player's most likely rating, with a mean of 0, and half its 95% interval.

    The pairings must connect all the players. Each gets about one drawn game more, shared among its
    opponents, or a clean sweep would make a rating infinite. The interval comes from the curvature
    of the likelihood.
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
