"""The trainer and the engine compute the same network."""

import struct
from pathlib import Path

import numpy as np
import pytest

from connect6_core import Engine, Game, _native
from connect6_core.engine import rules_of
from connect6_core.training.samples import Batch
from connect6_core.training.shape import LAYERS
from fights import CALM, SINGLE, own_wins

jax = pytest.importorskip("jax")
model = pytest.importorskip("connect6_core.training.model")
checkpoint = pytest.importorskip("connect6_core.training.checkpoint")
gradient = pytest.importorskip("connect6_core.training.gradient")

GAMES = [Game(stones) for stones in ("J10", "A1 S19 A2", CALM, CALM + " H8", SINGLE + " B2")]
GAMES += own_wins(40)
GAMES += [Game("C3 D4 D2 B2 E5 A1", size) for size in (6, 9, 14)]


@pytest.fixture(scope="module")
def net():
    """Random in every layer, since a weight that starts at zero would hide a mistake."""
    chance = np.random.default_rng(1)
    weights = {
        name: array + chance.normal(0, 0.03, array.shape).astype(np.float32)
        for name, array in model.initial_weights(0).items()
    }
    return jax.jit(model.layers)(weights | {"out": 10 * weights["out"]})


@pytest.fixture(scope="module")
def network(net):
    return model.export(net)


@pytest.fixture(scope="module")
def batch():
    """GAMES, with targets at random."""
    chance = np.random.default_rng(2)
    counts = np.array([len(game.stones) for game in GAMES], np.int32)
    free = ([point.index for point in game.empty_points()] for game in GAMES)
    value, value_weight, policy_weight = chance.random((3, len(GAMES)), np.float32)
    return Batch(
        np.array([point.index for game in GAMES for point in game.stones], np.uint16),
        counts,
        np.array([game.size for game in GAMES], np.uint8),
        np.array([chance.choice(points, 2) for points in free], np.uint16),
        value,
        value_weight * (counts % 2).astype(np.float32),
        policy_weight,
    )


def test_trainer_and_engine_agree(net, network, batch):
    view = jax.jit(model.forward)(net, batch.patterns(), batch.sizes, 1 - batch.counts % 2)
    values, scores = map(np.asarray, view)
    assert np.ptp(values) > 0.1
    for game, value, expected in zip(GAMES, values, scores, strict=True):
        engines_value, engines_scores = _native.evaluate(rules_of(game), network)
        expected = expected[[point.index for point in game.empty_points()]]
        assert np.ptp(expected) > 0.5
        # The engine's trunk works in whole numbers, which moves the policy's weights a little.
        assert engines_scores == pytest.approx(expected.tolist(), abs=float(np.ptp(expected)) / 200)
        if game.stones_left == 2:  # The value is neither trained nor used in mid-turn.
            assert engines_value == pytest.approx(value.clip(-8, 8), abs=0.01, rel=0.003)


def test_the_kept_checkpoint_is_that_of_the_built_in_network():
    shipped = Path(__file__).parents[3] / "rust/engine/network.c6net"
    kept = model.export(model.layers(checkpoint.load(checkpoint.beside(shipped)).weights))
    for game in GAMES:
        # Another processor may round an embedding the other way.
        scores = _native.evaluate(rules_of(game), shipped.read_bytes())[1]
        assert _native.evaluate(rules_of(game), kept)[1] == pytest.approx(scores, abs=0.1)


def test_the_engines_gradient_is_that_of_jax(net, batch):
    slopes, losses = gradient.by_engine(net, batch)
    expected, expected_losses = gradient.by_jax(net, batch)
    assert losses == pytest.approx(np.asarray(expected_losses), rel=2e-3)
    for name in LAYERS:
        error, size = (np.linalg.norm(a) for a in (slopes[name] - expected[name], expected[name]))
        assert error < 0.01 * size, name


@pytest.mark.parametrize("symmetry", range(1, 8))
def test_a_sample_stands_for_its_eight_symmetries(network, symmetry):
    game = Game(SINGLE + " A1 S17")
    image = game.transformed(symmetry)
    value, scores = _native.evaluate(rules_of(game), network)
    image_value, image_scores = _native.evaluate(rules_of(image), network)
    at = dict(zip(image.empty_points(), image_scores, strict=True))
    assert [at[point.transformed(symmetry)] for point in game.empty_points()] == scores
    assert image_value == value


def test_an_engine_plays_with_the_exported_network(network, tmp_path):
    (tmp_path / "random.c6net").write_bytes(network)
    own, built_in = (
        Engine(1, 1, seed=0, network=path).search(Game(CALM), depth=1, lines=3)
        for path in (tmp_path / "random.c6net", None)
    )
    assert own.lines != built_in.lines


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda data: b"", "not a Connect6 network"),
        (lambda data: b"PK" + data, "not a Connect6 network"),
        (lambda data: data[:10], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data + b"\0", "damaged"),
        (lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:], "damaged"),
        (lambda data: data[:8] + struct.pack("<I", 99) + data[12:], "newer Connect6"),
    ],
)
def test_a_bad_network_is_refused(network, tmp_path, spoil, complaint):
    (tmp_path / "bad.c6net").write_bytes(spoil(network))
    with pytest.raises(ValueError, match=complaint):
        Engine(1, 1, network=tmp_path / "bad.c6net")
