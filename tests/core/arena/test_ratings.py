import math
import random
from itertools import combinations

import pytest

from connect6_core.arena.ratings import fit_ratings, performance, rate
from connect6_core.arena.stats import expected_score


def test_two_players_by_hand():
    # With the extra draw, 30 of 40: odds of 3, and a variance of 1 / (40 * 3/4 * 1/4) nats squared.
    (first, error), (second, _) = fit_ratings(2, {(0, 1): (29.5, 9.5)})
    assert first == pytest.approx(-second) == pytest.approx(200 * math.log10(3))
    assert 2 * error == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(7.5), rel=1e-3)


def test_a_performance_by_hand():
    assert performance([(1000, 3, 1)]).elo == pytest.approx(1000 + 400 * math.log10(3), abs=0.01)
    elo, low, high = performance([(900, 10, 0), (1500, 0, 10)])
    assert (elo, low + high) == pytest.approx((1200, 2400), abs=0.01)
    elo, low, high = performance([(0, 20, 0)])
    assert (elo, high) == (math.inf, math.inf)
    assert expected_score(low) ** 20 == pytest.approx(math.exp(-1.9207), rel=1e-3)


def test_only_players_whom_the_games_tie_together_have_an_error():
    even = {(1, 2): (12, 8)}
    top, first, second, bottom = rate(
        4, {**even, (0, 1): (20, 0), (0, 2): (20, 0), (2, 3): (20, 0)}
    )
    assert [first.error, second.error] == pytest.approx(
        [r.error for r in rate(2, {(0, 1): (12, 8)})]
    )
    assert first.elo + 200 < top.low < top.elo < top.high == math.inf
    assert -math.inf == bottom.low < bottom.elo < bottom.high < second.elo - 200
    # Sweeps that go round in a circle tie them all.
    circle = rate(3, {(0, 1): (4, 0), (1, 2): (4, 0), (0, 2): (0, 4)})
    assert all(math.isfinite(rating.error) for rating in circle)
    ladder = rate(3, dict.fromkeys(combinations(range(3), 2), (20, 0)))
    assert [(math.isfinite(r.low), math.isfinite(r.high)) for r in ladder] == [
        (True, False),
        (False, False),
        (False, True),
    ]


def test_a_ladder_of_sweeps_is_finite_and_in_order():
    fitted = fit_ratings(12, dict.fromkeys(combinations(range(12), 2), (10_000, 0)))
    ratings = [rating for rating, _ in fitted]
    assert ratings == sorted(set(ratings), reverse=True)
    assert all(math.isfinite(rating) and error > 0 for rating, error in fitted)


@pytest.mark.parametrize("gauntlet", [False, True])
def test_the_intervals_hold_the_truth_about_95_times_in_100(gauntlet):
    chance, truth, held = random.Random(1), [30, -250, -80, 100, 200], []
    for _ in range(200):
        results = {}
        for a, b in combinations(range(5), 2):
            if not (gauntlet and a):
                won = sum(chance.random() < expected_score(truth[a] - truth[b]) for _ in range(40))
                results[a, b] = won, 40 - won
        fitted = zip(fit_ratings(5, results), truth, strict=True)
        held += [abs(rating - true) < error for (rating, error), true in fitted]
    assert 0.93 < sum(held) / len(held) < 0.98
