"""`Engine.evaluate`, and the dice of an engine without a seed."""

import os
import subprocess
import sys

import numpy as np
import pytest

import connect6_core as c6
from connect6_core import engine as engine_module
from positions import full_board

QUIET = ["", "J10", "J10 K11", "J10 K11 K9", "J10 K11 K9 I10 I9", "A1 B2 C5 D4"]
# Black has J10 to M10, and White is to play.
OPEN_FOUR = "J10 A1 A19 K10 L10 S1 S19 M10 C3"


def evaluate(*stones, **options):
    return c6.Engine(1, 1, **options).evaluate([c6.Game(text) for text in stones])


def test_the_policy_is_spread_over_the_free_points():
    values, policy = evaluate(*QUIET)
    assert (values.shape, policy.shape) == ((6,), (6, 361))
    assert values.dtype == policy.dtype == np.float32
    assert (abs(values) < 1).all()
    assert np.allclose(policy.sum(axis=1), 1)
    assert np.array_equal(policy > 0, [c6.Game(stones).legal_mask() for stones in QUIET])


def test_neither_the_batch_nor_the_level_nor_the_seed_matters(monkeypatch):
    monkeypatch.setattr(engine_module, "_BATCH", 4)
    values, policy = evaluate(*QUIET)
    for at, stones in enumerate(QUIET):
        alone = evaluate(stones, level=1, seed=at)
        assert alone[0][0] == values[at]
        assert np.array_equal(alone[1][0], policy[at])


def test_the_view_is_that_of_the_side_to_move():
    # Black's stones stand together off the centre, and White's in the corners.
    values, policy = evaluate("E12 A1 S1 F12 F13 A19 S19", "E12 A1 S1 F12 F13 A19 S19 E13 G14")
    assert values[0] > 0 > values[1]
    # The third of the board that is around F13.
    assert (policy.reshape(2, 19, 19)[:, 7:18, :11].sum(axis=(1, 2)) > 0.6).all()


def test_what_the_rules_decide_is_exact():
    six_now, too_late = f"{OPEN_FOUR} A7 S7", f"{OPEN_FOUR} A7"
    last_point = full_board()[:-1]
    assert evaluate(six_now, f"{six_now} N10", too_late, last_point)[0].tolist() == [1, 1, -1, 0]


def test_a_half_played_turn_has_the_value_of_its_completion():
    (half,), (policy,) = evaluate("J10 K11")
    assert half == -evaluate(f"J10 K11 {c6.Point.from_index(policy.argmax())}")[0][0]
    forced, blocked = evaluate(f"{OPEN_FOUR} H10", f"{OPEN_FOUR} H10 N10")[0]
    assert forced == -blocked


def test_an_iterator_may_go_on_playing_in_one_game():
    def positions():
        game = c6.Game()
        for stone in ("J10", "K11", "K9"):
            game.place(stone)
            yield game

    assert np.array_equal(c6.Engine(1, 1).evaluate(positions())[1], evaluate(*QUIET[1:4])[1])


def test_bad_games_are_named():
    assert [array.shape for array in evaluate()] == [(0,), (0, 361)]
    with pytest.raises(ValueError, match=r"games\[1\] is over"):
        evaluate("J10", full_board())
    with pytest.raises(TypeError, match=r"give \[game\]"):
        c6.Engine(1, 1).evaluate(c6.Game())
    with pytest.raises(TypeError, match="not str"):
        c6.Engine(1, 1).evaluate(["J10"])


FORKS = """
import os, connect6_core as c6
engine = c6.Engine(level=1, hash_mb=1, seed={seed})
for _ in range(3):
    if not os.fork():
        game = c6.Game("J10")
        for _ in range(4):
            game.play(*engine.search(game).turn)
        print(*game.stones, flush=True)
        os._exit(0)
    os.wait()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks")
@pytest.mark.parametrize(("seed", "different"), [(None, 3), (0, 1)])
def test_forked_workers_play_the_same_games_only_with_a_seed(seed, different):
    games = subprocess.check_output([sys.executable, "-c", FORKS.format(seed=seed)]).splitlines()
    assert (len(games), len(set(games))) == (3, different)


def test_a_cleared_engine_without_a_seed_does_not_repeat_itself():
    engine, turns = c6.Engine(level=1, hash_mb=1), set()
    for _ in range(20):
        engine.clear()
        turns.add(engine.search(c6.Game("J10")).turn)
    assert len(turns) > 1
