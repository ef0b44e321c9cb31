"""The rating finds a player's strength, and the levels stand where they were measured."""

import random
import re
import statistics
from pathlib import Path

import pytest

from connect6_core.rating import LEVEL_RATINGS, nearest_level, ratings


def test_the_levels_ratings_are_the_manuals():
    manual = (Path(__file__).resolve().parents[2] / "docs" / "engine.md").read_text("utf-8")
    (row,) = re.findall(r"^\| Rating \|.*", manual, re.MULTILINE)
    assert list(map(int, re.findall(r"\d+", row))) == list(LEVEL_RATINGS.values())


@pytest.mark.parametrize("strength", [500, 1300, 2400])
def test_a_player_who_takes_the_suggested_levels_is_rated_truly(strength):
    found = []
    for seed in range(8):
        dice, games = random.Random(seed), []
        for _ in range(30):
            level = LEVEL_RATINGS[nearest_level(ratings(games)[-1])]
            games.append((level, dice.random() < 1 / (1 + 10 ** ((level - strength) / 400))))
        found.append(ratings(games)[-1])
    assert statistics.mean(found) == pytest.approx(strength, abs=120)


def test_a_draw_pulls_towards_the_opponent_and_no_rating_is_below_100():
    assert ratings([(600, 0.5)])[1] < 800 < ratings([(1000, 0.5)])[1]
    assert ratings([(600, 0)] * 200)[-1] == 100
