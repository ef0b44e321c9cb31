"""From shards to samples and batches."""

import numpy as np
import pytest

from connect6_core.training.samples import load
from connect6_core.training.shards import Label, LabelledGame
from shard_samples import encoded, played


@pytest.fixture
def samples_of(tmp_path):
    def samples_of(*shards):
        paths = [tmp_path / f"{number}.c6data" for number in range(len(shards))]
        for path, games in zip(paths, shards, strict=True):
            path.write_bytes(encoded(games))
        return load(paths)

    return samples_of


def test_validation_is_split_by_game_even_if_one_comes_twice(samples_of):
    games = played(200)
    starts = np.cumsum([0] + [len(game.stones) for game in games * 2])
    numbers = {start: at % len(games) for at, start in enumerate(starts.tolist())}
    training, validation = (
        {numbers[start] for start in part.rows["start"].tolist()}
        for part in samples_of(games, games)
    )
    assert training.isdisjoint(validation)
    assert len(training) > 5 * len(validation) > 0


def test_values_change_sides_each_turn_and_forced_turns_are_left_out(samples_of):
    labels = (
        Label(1, 1, 2, 0.0, 0, 0),
        Label(3, 3, 4, 0.0, 0, 2),
        Label(5, 5, 6, 0.0, 0, 1),
        Label(7, 7, 8, 1.0, 5, 0),
    )
    parts = samples_of([LabelledGame(0, tuple(range(9)), labels)])
    values = {int(row["stones"]): row["value"] for part in parts for row in part.rows}
    assert sorted(values) == [1, 5, 7]
    assert -1 < values[5] < values[1] < 0 < values[7] == 1


def test_a_batch_asks_for_free_points_before_either_stone(samples_of):
    training = samples_of(played(12))[0]
    batch = training.batch(np.arange(64) % len(training), np.random.default_rng(0))
    patterns, second = batch.patterns(), batch.counts % 2 == 0
    is_taken = patterns[..., 0] == patterns.max()
    assert 0 < second.mean() < 1
    assert (is_taken.sum(axis=1) == batch.counts).all()
    assert not np.take_along_axis(is_taken, batch.points, axis=1).any()
    assert not batch.value_weight[second].any()
    assert [batch.value_weight.sum(), batch.policy_weight.sum()] == pytest.approx([1, 1], abs=1e-5)


def test_a_batch_in_pieces_has_the_same_samples(samples_of):
    training = samples_of(played(12))[0]
    batch = training.batch(np.arange(50) % len(training), np.random.default_rng(0))
    pieces = batch.split(3)
    assert np.array_equal(np.concatenate([piece.patterns() for piece in pieces]), batch.patterns())
    assert np.array_equal(np.concatenate([piece.points for piece in pieces]), batch.points)
