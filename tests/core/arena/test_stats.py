import math
import random

import pytest

from connect6_core.arena.stats import (
    elo,
    elo_interval,
    expected_score,
    mean_score,
    sprt,
    sprt_bounds,
)

SCORES = (0, 0.25, 0.5, 0.75, 1)


def normal_moments(pairs):
    mean = mean_score(pairs)
    variance = sum(n * (x - mean) ** 2 for n, x in zip(pairs, SCORES, strict=True)) / sum(pairs)
    return mean, variance / sum(pairs)


def test_elo_of_known_scores():
    assert elo(0.5) == 0
    assert elo(10 / 11) == pytest.approx(400)
    assert (elo(0), elo(1)) == (-math.inf, math.inf)
    assert expected_score(elo(0.3)) == pytest.approx(0.3)


def test_many_pairs_agree_with_the_normal_approximation():
    pairs = (220, 90, 480, 110, 260)
    mean, variance = normal_moments(pairs)
    error = 1.96 * math.sqrt(variance)
    assert elo_interval(pairs) == pytest.approx((elo(mean - error), elo(mean + error)), abs=0.1)
    s0, s1 = expected_score(0), expected_score(20)
    llr = (s1 - s0) * (2 * mean - s0 - s1) / (2 * variance)
    assert sprt(pairs, 0, 20).llr == pytest.approx(llr, abs=0.02)


def test_a_clean_sweep_has_a_lower_bound():
    # Ten pairs all won have likelihood s ** 10 at best, if the mean score is s.
    assert elo_interval((0, 0, 0, 0, 10)) == pytest.approx((elo(math.exp(-0.1920729)), math.inf))
    assert sprt((0, 0, 0, 0, 10), 0, 20).llr == pytest.approx(
        10 * math.log(expected_score(20) / 0.5)
    )


def test_few_like_pairs_prove_nothing():
    low, high = elo_interval((0, 0, 3, 0, 0))
    assert low == pytest.approx(-high)
    assert high > 100
    assert sprt((0, 0, 3, 0, 0), 0, 20).accepted is None
    assert elo_interval((0,) * 5) == (-math.inf, math.inf)


@pytest.mark.parametrize(("strength", "wrong"), [(0, "H1"), (150, "H0")])
def test_the_test_seldom_errs(strength, wrong):
    chance, win = random.Random(6), expected_score(strength)
    verdicts = []
    for _ in range(100):
        pairs = [0] * 5
        while not (verdict := sprt(pairs, 0, 150).accepted):
            pairs[2 * sum(chance.random() < win for _ in range(2))] += 1
        verdicts.append(verdict)
    assert verdicts.count(wrong) <= 10


@pytest.mark.parametrize("bounds", [(5, 5), (10, 0), (0, math.nan), (0, math.inf)])
def test_bad_bounds(bounds):
    with pytest.raises(ValueError, match="lower and then a higher"):
        sprt_bounds(bounds)
