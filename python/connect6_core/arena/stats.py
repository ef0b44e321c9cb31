"""Elo, its error and the SPRT, from the scores of pairs of games.

The two games of an opening are not independent, so the unit is the pair. `pairs[k]` counts those
in which the first player took k half-points out of four. Both the interval and the test compare
the likelihoods of the best-fitting distributions with a given mean. Unlike the normal
approximation, that holds up when few pairs are played or all end alike.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
HALF_CHI_SQUARE_95 = 1.920729
_ERROR_RATE = 0.05
_WIDEST_BOUND = 1000


def elo(score: float) -> float:
    """The Elo difference at which a player expects this share of the points."""
    if 0 < score < 1:
        return 400 * math.log10(score / (1 - score))
    return math.inf if score >= 1 else -math.inf


def expected_score(difference: float) -> float:
    """The share of the points that a player expects at this Elo difference."""
    return 1 / (1 + math.pow(10, -difference / 400))


def mean_score(pairs: Sequence[float]) -> float:
    """The share of the points over the pairs; a half if there are none."""
    total = sum(pairs)
    return sum(n * score for n, score in zip(pairs, _SCORES, strict=True)) / total if total else 0.5


def elo_interval(pairs: Sequence[float]) -> tuple[float, float]:
    """The 95% confidence interval of the Elo difference. An end may be infinite."""
    if not any(pairs):
        return -math.inf, math.inf
    mean = mean_score(pairs)

    def plausible(score: float) -> bool:
        return _misfit(pairs, score) < HALF_CHI_SQUARE_95

    low = boundary(plausible, mean, 0.0) if mean > 0 else 0.0
    high = boundary(plausible, mean, 1.0) if mean < 1 else 1.0
    return elo(low), elo(high)


@dataclass(frozen=True)
class Sprt:
    """A sequential test of "`elo1` stronger" (H1) against "`elo0` stronger" (H0).

    `llr` is the log-likelihood ratio so far. Either kind of error has a chance of 5%.
    """

    elo0: float
    elo1: float
    llr: float

    @property
    def bound(self) -> float:
        """The test ends when `llr` is this far from 0."""
        return math.log((1 - _ERROR_RATE) / _ERROR_RATE)

    @property
    def accepted(self) -> str | None:
        """The hypothesis accepted, "H0" or "H1", or None while the test goes on."""
        if abs(self.llr) < self.bound:
            return None
        return "H1" if self.llr > 0 else "H0"


def sprt(pairs: Sequence[float], elo0: float, elo1: float) -> Sprt:
    """The state of the test after these pairs."""
    llr = _misfit(pairs, expected_score(elo0)) - _misfit(pairs, expected_score(elo1))
    return Sprt(elo0, elo1, llr)


def sprt_bounds(bounds: Sequence[float]) -> tuple[float, float]:
    """`bounds`, if a test can be made of them."""
    try:
        elo0, elo1 = map(float, bounds)
    except (TypeError, ValueError):
        raise ValueError(f"sprt must be two Elo differences, as (0, 20), not {bounds!r}") from None
    if not -_WIDEST_BOUND <= elo0 < elo1 <= _WIDEST_BOUND:
        raise ValueError(
            f"the SPRT needs a lower and then a higher Elo, within {_WIDEST_BOUND} of 0, "
            f"not {elo0:g} and {elo1:g}"
        )
    return elo0, elo1


def _misfit(pairs: Sequence[float], mean: float) -> float:
    """The log-likelihood lost by holding the mean score to `mean`.

    The best fit has probabilities proportional to n / (1 + tilt * (score - mean)), and the tilt
    maximises a concave function over the range that keeps all five of them positive.
    """
    terms = [(n, score - mean) for n, score in zip(pairs, _SCORES, strict=True) if n]

    def rising(tilt: float) -> bool:
        return sum(n * gap / (1 + tilt * gap) for n, gap in terms) > 0

    tilt = boundary(rising, -1 / (1 - mean), 1 / mean)
    return sum(n * math.log1p(tilt * gap) for n, gap in terms)


def boundary(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Where `holds` turns false between two values, neither of which is tried."""
    for _ in range(36):
        middle = (inside + outside) / 2
        if holds(middle):
            inside = middle
        else:
            outside = middle
    return (inside + outside) / 2
