"""The network as JAX sees it, and its export to the file that the engine reads.

The engine looks each pattern's embedding up in a table. Here the table is the output of a small
network over the pattern's windows, so that rare patterns learn from common ones. The table is
rounded in the forward pass, so trainer and engine compute the same thing.
"""

from __future__ import annotations

import struct
import zlib
from functools import cache

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from .. import _native

Weights = dict[str, jax.Array]

MAGIC = b"C6NETWK\n"
VERSION = 1
HALF = 24
"""Channels for each colour."""
CEILING = 127
"""Where a channel is clipped, in the table's integers."""
_PATTERN_HIDDEN = 96
_HIDDEN = 64
_VALUE_HIDDEN = 16
_LARGEST_ENTRY = 8000
# The layers that the engine has too, in the order of the file.
_LAYERS = {
    "board": (2 * HALF, _HIDDEN),
    "board_bias": (2, _HIDDEN),
    "policy": (2, _HIDDEN, 2 * HALF),
    "policy_bias": (2, 2 * HALF),
    "value": (_HIDDEN, _VALUE_HIDDEN),
    "value_bias": (_VALUE_HIDDEN,),
    "out": (_VALUE_HIDDEN,),
    "out_bias": (),
}
_LARGEST_TASTE = 30.0
_DIFFERENCE_GAIN = 6.0
_FREE, _OWN, _ENEMY, _CLOSED = range(4)


@cache
def _patterns() -> tuple[NDArray[np.float32], NDArray[np.int32]]:
    """What describes each of the engine's patterns, and each one's twin in the other colours."""
    cells, twins = _native.patterns()
    arms = np.frombuffer(cells, np.uint8).reshape(-1, 2, 5)
    line = np.concatenate([arms[:, 0, ::-1], np.full((len(arms), 1), _FREE), arms[:, 1]], axis=1)
    windows = np.lib.stride_tricks.sliding_window_view(line, 6, axis=1)
    columns = []
    for stone, other in ((_OWN, _ENEMY), (_ENEMY, _OWN)):
        live = ~np.isin(windows, (other, _CLOSED)).any(axis=2)
        for count in range(5):
            holds = live & (np.minimum((windows == stone).sum(axis=2), 4) == count)
            # Each window counts together with its mirror image.
            columns.append((holds[:, :3].astype(int) + holds[:, :2:-1]) / 2)
            columns.append(holds.sum(axis=1, keepdims=True) > np.arange(3))
        columns.append((arms == stone).sum(axis=1) / 2)
    columns.append((arms == _CLOSED).sum(axis=1) / 2)
    return np.concatenate(columns, axis=1).astype(np.float32), np.array(twins, np.int32)


def initial_weights(seed: int) -> Weights:
    """Random weights to start from."""
    chance = np.random.default_rng(seed)
    inputs = _patterns()[0].shape[1]
    shapes = {
        "pattern": (inputs, _PATTERN_HIDDEN),
        "pattern_bias": (_PATTERN_HIDDEN,),
        "embed": (_PATTERN_HIDDEN, HALF),
        "embed_diagonal": (_PATTERN_HIDDEN, HALF),
        "embed_bias": (HALF,),
        **_LAYERS,
    }
    spreads = {
        "pattern": 0.2,
        "embed": 0.03,
        "board": 0.15,
        "policy": 0.02,
        "value": 0.15,
        "out": 0.1,
    }
    return {
        name: jnp.asarray(chance.normal(0, spreads.get(name, 0), shape), jnp.float32)
        for name, shape in shapes.items()
    }


def _table(weights: Weights) -> jax.Array:
    """Whole numbers of shape (2, patterns, HALF): for rows and columns, then for diagonals."""
    described = _patterns()[0]
    hidden = jax.nn.relu(described @ weights["pattern"] + weights["pattern_bias"])
    # Measured from the empty line, since most of the board is that: it keeps training steady.
    hidden = hidden - hidden[0]
    straight = hidden @ weights["embed"] + weights["embed_bias"] / 4
    table = jnp.stack([straight, straight + hidden @ weights["embed_diagonal"] / 4]) * CEILING
    table = jnp.clip(table, -_LARGEST_ENTRY, _LARGEST_ENTRY)
    return table + jax.lax.stop_gradient(jnp.round(table) - table)


def layers(weights: Weights) -> Weights:
    """The engine's own weights, with the table as rows of both colours' channels."""
    twins = _patterns()[1]
    table = _table(weights) / CEILING
    rows = jnp.concatenate([table, table[:, twins]], axis=2)
    # A taken point has one number more than any pattern. Its row leaves every channel at zero.
    rows = jnp.pad(rows, ((0, 0), (0, 1), (0, 0)), constant_values=-1.0).reshape(-1, 2 * HALF)
    # What the two colours share is large and says little. Their difference has to learn faster.
    shared, difference = weights["board"][:HALF], _DIFFERENCE_GAIN * weights["board"][HALF:]
    board = jnp.concatenate([shared + difference, shared - difference])
    return {**{name: weights[name] for name in _LAYERS}, "board": board, "rows": rows}


def forward(net: Weights, patterns: jax.Array, second: jax.Array) -> tuple[jax.Array, jax.Array]:
    """For a batch, the side to move's log-odds to win, and each point's score as its next stone.

    `net` comes from `layers`.
    """
    taken = len(net["rows"]) // 2 - 1
    numbers = patterns.astype(jnp.int32) + jnp.array([0, 0, 1, 1]) * (taken + 1)
    sums = _sum_rows(net["rows"], numbers)
    channels = jnp.where(sums > 0, jnp.where(sums < 1, sums, 1), 0)

    pooled = (jnp.sqrt(jnp.einsum("bpc,p->bc", channels, jnp.ones(channels.shape[1])) + 1) - 1) / 4
    hidden = jax.nn.relu(pooled @ net["board"] + net["board_bias"][second])
    value = jax.nn.relu(hidden @ net["value"] + net["value_bias"]) @ net["out"]

    both = jnp.einsum("bh,shc->sbc", hidden, net["policy"]) + net["policy_bias"][:, None]
    taste = 4 * jnp.where(second[:, None] > 0, both[1], both[0])
    taste = jnp.clip(taste, -_LARGEST_TASTE, _LARGEST_TASTE)
    scores = jnp.einsum("bpc,bc->bp", channels, taste)
    return value + net["out_bias"], jnp.where(patterns[..., 0] < taken, scores, -1e4)


def _sum_rows(rows: jax.Array, numbers: jax.Array) -> jax.Array:
    first, *others = (
        rows.at[numbers[..., line]].get(mode="promise_in_bounds") for line in range(4)
    )
    return sum(others, first)


def export(weights: Weights) -> bytes:
    """The network file's contents; docs/training.md has the format."""
    net = layers(weights)
    body = np.asarray(_table(weights)).round().astype("<i2").tobytes()
    body += b"".join(np.asarray(net[name], "<f4").tobytes() for name in _LAYERS)
    return MAGIC + struct.pack("<II", VERSION, zlib.crc32(body)) + body
