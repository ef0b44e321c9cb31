"""The teacher: a residual network that is far too slow to play, but judges positions much better.

It starts from what an engine's network knows of each point. Its convolutions are dilated, so that
they reach along the lines. Axes are as in `model.forward`.
"""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.typing import ArrayLike

from connect6_core import _native
from connect6_core.point import POINTS, SIZE
from connect6_core.training import model, shape
from connect6_core.training.model import Weights
from connect6_core.training.samples import Batch

_DILATIONS = ((1, 2), (1, 3), (2, 1)) * 2
# For each point: both sides' channels, their windows in each direction, and six planes.
_INPUTS = 2 * shape.ENGINE["point"] + 2 * 4 * 4 + 6
_HALF = jnp.bfloat16
_SIDES = np.array([_native.side_after(count) for count in range(len(POINTS) + 1)])


class Positions(NamedTuple):
    """A batch as arrays of fixed shapes."""

    patterns: ArrayLike
    board: ArrayLike
    """For each point, 1 for a stone of the side to move, -1 for the other's, and else 0."""
    sizes: ArrayLike
    second: ArrayLike
    """1 where the turn's first stone is down."""

    @classmethod
    def of(cls, batch: Batch) -> Positions:
        """The positions of `batch`."""
        counts = batch.counts
        sample = np.repeat(np.arange(len(counts)), counts)
        order = np.arange(len(sample)) - (np.cumsum(counts) - counts)[sample]
        board = np.zeros((len(counts), len(POINTS)), np.int8)
        board[sample, batch.stones] = np.where(_SIDES[order] == _SIDES[counts][sample], 1, -1)
        return cls(batch.patterns(), board, batch.sizes, batch.second())


def initial_weights(width: int) -> Weights:
    """Random weights, for that many channels."""
    chance = np.random.default_rng(0)
    spread = (2 / (9 * width)) ** 0.5
    blocks = len(_DILATIONS)
    layers = {
        "stem": (0.15, _INPUTS, width),
        **{f"first{block}": (spread, 9 * width, width) for block in range(blocks)},
        **{f"second{block}": (0.3 * spread, 9 * width, width) for block in range(blocks)},
        **{f"pool{block}": (0.02, 2 * width, width) for block in range(1, blocks, 2)},
        "block_bias": (0, blocks, 2, width),
        "head": (width**-0.5, width, width),
        "head_bias": (0, width),
        "policy": (0.04, width),
        "value": ((2 * width) ** -0.5, 2 * width, width),
        "value_bias": (0, width),
        "out": (0.01, width),
    }
    return {
        name: jnp.asarray(chance.normal(0, spread, tuple(map(int, axes))), "f4")
        for name, (spread, *axes) in layers.items()
    }


def forward(weights: Weights, net: Weights, positions: Positions) -> tuple[jax.Array, jax.Array]:
    """As `model.forward`. `net` is the engine's network that this teacher was made with."""
    patterns, board, _, second = map(jnp.asarray, positions)
    half = {name: array.astype(_HALF) for name, array in weights.items()}
    is_free = model.is_free(patterns)
    inside = is_free | (board != 0)
    stones = jnp.abs(board).sum(axis=1, keepdims=True, dtype="f4")
    planes = (is_free, board > 0, board < 0, inside, inside * second[:, None], inside * stones / 60)
    inputs = (
        model.activations(net, patterns) / 48,
        jnp.sqrt(model.windows(patterns)),
        jnp.stack(planes, axis=2),
    )
    grid = (len(board), SIZE, SIZE, -1)
    inside = inside.reshape(grid)
    trunk = jnp.concatenate([part.reshape(grid).astype(_HALF) for part in inputs], 3) @ half["stem"]

    for block, (near, far) in enumerate(_DILATIONS):
        outer_bias, inner_bias = half["block_bias"][block]
        outer = jax.nn.relu(_normalised(trunk) + outer_bias) * inside
        if block % 2:
            inner_bias += (_pooled(outer).astype(_HALF) @ half[f"pool{block}"])[:, None, None]
        inner = jax.nn.relu(_convolved(outer, half[f"first{block}"], near) + inner_bias) * inside
        trunk += _convolved(inner, half[f"second{block}"], far)

    head = jax.nn.relu(_normalised(trunk) @ half["head"] + half["head_bias"]) * inside
    scores = (head * weights["policy"]).sum(axis=3).reshape(board.shape)
    hidden = jax.nn.relu(_pooled(head) @ weights["value"] + weights["value_bias"])
    return hidden @ weights["out"], jnp.where(is_free, scores, -1e4)


def _normalised(grid: jax.Array) -> jax.Array:
    exact = grid.astype("f4")
    return (exact * jax.lax.rsqrt((exact**2).mean(axis=3, keepdims=True) + 0.1)).astype(_HALF)


def _pooled(grid: jax.Array) -> jax.Array:
    mean, largest = grid.mean(axis=(1, 2), dtype="f4"), grid.max(axis=(1, 2))
    return jnp.concatenate([3 * mean, 0.3 * largest], axis=1)


def _convolved(grid: jax.Array, kernel: jax.Array, dilation: int) -> jax.Array:
    return jax.lax.conv_general_dilated(
        grid,
        kernel.reshape(3, 3, -1, kernel.shape[1]),
        (1, 1),
        "SAME",
        rhs_dilation=(dilation, dilation),
        dimension_numbers=("NHWC", "HWIO", "NHWC"),
    )
