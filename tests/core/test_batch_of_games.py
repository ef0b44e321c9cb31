"""`Batch`, against one `Game` for each of its games."""

import copy
import pickle

import numpy as np
import pytest

from connect6_core import Game, IllegalStoneError, PointError
from connect6_core.batch import Batch


def assert_shows(games, planes, masks):
    assert (planes.dtype, masks.dtype) == (np.float32, np.bool_)
    assert np.array_equal(planes, [game.planes() for game in games])
    assert np.array_equal(masks, [game.legal_mask() for game in games])


@pytest.mark.parametrize(("size", "endings"), [(6, {0, 1}), (9, {0, 1}), (19, {1})])
def test_each_step_is_that_of_a_game(size, endings):
    batch, chance, seen = Batch(16, size), np.random.default_rng(0), set()
    games = [Game(size=size) for _ in range(len(batch))]
    planes, masks = batch.reset()
    for _ in range(250):
        assert_shows(games, planes, masks)
        actions = np.where(masks, chance.random(masks.shape), -1).argmax(axis=1)
        planes, masks, rewards, done = batch.step(actions)
        for at, game in enumerate(games):
            side = game.to_move
            game.place(game.point(actions[at]))
            assert (rewards[at], done[at]) == (game.outcome == side, game.outcome is not None)
            if done[at]:
                seen.add(rewards[at])
                games[at] = Game(size=size)
    assert batch.games == games and seen == endings


@pytest.mark.parametrize(
    ("actions", "error", "complaint"),
    [
        ([5, 1], IllegalStoneError, r"actions\[1\] is 1: B1 is already taken"),
        ([5, 81], PointError, r"actions\[1\] is 81: .* 0 to 80"),
        ([-1, 5], PointError, r"actions\[0\] is -1"),
        (np.array([5, 2**64 - 1], np.uint64), PointError, r"actions\[1\]"),
        ([5], ValueError, r"shape \(2,\)"),
        ([5.0, 6.0], TypeError, "whole numbers"),
        (["A1", "B2"], TypeError, "whole numbers"),
    ],
)
def test_an_illegal_action_changes_no_game(actions, error, complaint):
    batch = Batch(2, size=9)
    batch.step(np.array([0, 9, 1, 9], np.int16)[::2])
    with pytest.raises(error, match=complaint):
        batch.step(actions)
    assert batch.games == [Game("A1", size=9), Game("B1", size=9)]


def test_it_starts_from_given_games_and_copies_keep_them():
    batch, games = Batch(2, size=9), [Game("E5 A1", size=9), Game.from_position("B2", "", size=9)]
    assert_shows(games, *batch.reset(games))
    for twin in (copy.copy(batch), pickle.loads(pickle.dumps(batch))):
        assert twin.games == games
        twin.step([80, 80])
    assert batch.games == games
    for wrong, complaint in (([Game()] * 2, "9×9"), (games[:1], "2 games")):
        with pytest.raises(ValueError, match=complaint):
            batch.reset(wrong)
