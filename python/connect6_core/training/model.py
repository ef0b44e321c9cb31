"""The network as the trainer sees it, and its export to the file that the engine reads.

The engine looks each pattern's embedding up in a table. Here the table is the output of a small
network over the pattern's windows, so that rare patterns learn from common ones. Whole numbers are
rounded in the forward pass, so trainer and engine compute the same thing.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.typing import ArrayLike
from numpy.typing import NDArray

from connect6_core import _native
from connect6_core.point import SIZES
from connect6_core.training import shape
from connect6_core.training.shape import GATES, LAYERS

Weights = dict[str, jax.Array]

_PATTERNS = LAYERS["table"][1][1]
_POINT, _REGION, _LINE = (shape.ENGINE[name] for name in ("point", "region", "line"))
_FEATURES = _POINT + _REGION
_SEEN_BY_LINES = slice(_native.Network.FIRST_OF_LINE, _native.Network.FIRST_OF_LINE + _LINE)
# Where a channel is clipped, and the parts that a region's gain and a line's gate count in.
_CEILING = 127
_GAIN_UNIT = 1 << 14
_GATE_UNIT = 256
_LARGEST_GATE = 511
_LARGEST_ENTRY = 8000
_POLICY_GAIN = 4.0
_LARGEST_POLICY_WEIGHT = 30.0
_DIFFERENCE_GAIN = 6.0
# On a GPU, samples that share a copy of the table wait for each other to add to its gradient.
_TABLE_COPIES = 16
_FREE, _OWN, _ENEMY, _CLOSED = range(4)


class _Patterns(NamedTuple):
    """What is known of each of the engine's patterns."""

    inputs: NDArray[np.float32]
    windows: NDArray[np.float32]
    """How many of its live windows hold one, two, three, and four or more own stones."""
    twins: NDArray[np.int32]
    """The same pattern in the other colours."""
    has_live_stone: NDArray[np.bool_]
    """Whether one of its live windows holds a stone. If none does, its gates stay shut."""


@cache
def _patterns() -> _Patterns:
    cells, twins = _native.patterns()
    arms = np.frombuffer(cells, np.uint8).reshape(-1, 2, 5)
    line = np.concatenate([arms[:, 0, ::-1], np.full((len(arms), 1), _FREE), arms[:, 1]], axis=1)
    windows = np.lib.stride_tricks.sliding_window_view(line, 6, axis=1)
    columns, counts = [], []
    for stone, other in ((_OWN, _ENEMY), (_ENEMY, _OWN)):
        live = ~np.isin(windows, (other, _CLOSED)).any(axis=2)
        for count in range(5):
            holds = live & (np.minimum((windows == stone).sum(axis=2), 4) == count)
            counts += [holds.sum(axis=1)] if count else []
            # Each window counts together with its mirror image.
            columns.append((holds[:, :3].astype(int) + holds[:, :2:-1]) / 2)
            columns.append(holds.sum(axis=1, keepdims=True) > np.arange(3))
        columns.append((arms == stone).sum(axis=1) / 2)
    columns.append((arms == _CLOSED).sum(axis=1) / 2)
    inputs = np.concatenate(columns, axis=1).astype(np.float32)
    own = np.stack(counts[:4], axis=1).astype(np.float32)
    return _Patterns(inputs, own, np.array(twins, np.int32), np.sum(counts, axis=0) > 0)


def initial_weights(seed: int) -> Weights:
    """Random weights to start from."""
    chance = np.random.default_rng(seed)
    spreads = {
        "pattern": 0.2,
        "deep": 0.12,
        "embed": 0.02,
        "gives": 0.02,
        "takes": 0.02,
        "region_gain": 0.05,
        "board": 0.09,
        "policy": 0.02,
        "value": 0.15,
        "out": 0.1,
    }
    means = {"region_gain": 0.3, "gives_bias": 0.3, "takes_bias": 0.3}
    return {
        name: jnp.asarray(
            chance.normal(means.get(name, 0), spreads.get(name, 0), shape.size(axes)), "f4"
        )
        for name, axes in shape.weight_axes(shape.WIDTHS).items()
    }


def layers(weights: Weights) -> Weights:
    """The engine's own weights, as in `LAYERS`."""
    first = jax.nn.relu(_patterns().inputs @ weights["pattern"] + weights["pattern_bias"])
    second = jax.nn.relu(first @ weights["deep"] + weights["deep_bias"])
    hidden = jnp.concatenate([first, second], axis=1)
    # Measured from the empty line, since most of the board is that: it keeps training steady.
    hidden = hidden - hidden[:1]

    def by_pattern(name: str) -> jax.Array:
        straight = weights[name]
        return jnp.stack([hidden @ straight, hidden @ (straight + weights[f"{name}_diagonal"] / 4)])

    def gates(name: str) -> jax.Array:
        opening = _GATE_UNIT * _patterns().has_live_stone[:, None]
        return _whole((by_pattern(name) + weights[f"{name}_bias"]) * opening, _LARGEST_GATE)

    table = by_pattern("embed") + weights["embed_bias"] / 4
    # What the two colours share is large and says little. Their difference has to learn faster.
    shared, difference = weights["board"][:_FEATURES], weights["board"][_FEATURES:]
    difference = _DIFFERENCE_GAIN * difference
    return {
        **{name: weights[name] for name in LAYERS if name in weights},
        "table": _whole(table * _CEILING, _LARGEST_ENTRY),
        **{name: gates(name) for name in GATES},
        "line_bias": _whole(weights["line_bias"] * _CEILING, _LARGEST_ENTRY),
        "region_gain": _whole(weights["region_gain"] * _GAIN_UNIT, 2 * _GAIN_UNIT - 1),
        "region_bias": _whole(weights["region_bias"] * _CEILING, _LARGEST_ENTRY),
        "board": jnp.concatenate([shared + difference, shared - difference]),
    }


def forward(
    net: Weights, patterns: jax.Array, sizes: ArrayLike, second: jax.Array
) -> tuple[jax.Array, jax.Array]:
    """For a batch, the side to move's log-odds to win, and each point's score as its next stone.

    `net` comes from `layers`. Axes are b for the sample, p the point, d the direction, r the
    region, l the line, s the side and c the channel.
    """
    points = activations(net, patterns)
    inside = jnp.asarray(_regions())[jnp.asarray(sizes) - SIZES[0]]
    sums = jnp.einsum("bpsc,bpr->brsc", points[..., :_REGION], inside)
    regions = _clip(_floor(sums * net["region_gain"] / _GAIN_UNIT) + net["region_bias"])
    opening = _patterns().has_live_stone[:, None] / _GATE_UNIT
    gives, takes = (_look_up(net[name] * opening, patterns) for name in GATES)
    given = _floor(points[:, :, None, :, _SEEN_BY_LINES] * gives + 0.5)
    lines = _clip(jnp.einsum("bpdsc,pdl->blsc", given, _lines()) + net["line_bias"])

    totals = jnp.concatenate([points.sum(axis=1), regions.sum(axis=1)], axis=2) / _CEILING
    inputs = (jnp.sqrt(totals.reshape(len(totals), -1) + 1) - 1) / 4
    hidden = jax.nn.relu(inputs @ net["board"] + net["board_bias"][second])
    value = jax.nn.relu(hidden @ net["value"] + net["value_bias"]) @ net["out"] + net["out_bias"]

    both = hidden @ net["policy"] + net["policy_bias"][:, None]
    wanted = _POLICY_GAIN * jnp.where(second[:, None] > 0, both[1], both[0])
    wanted = jnp.clip(wanted, -_LARGEST_POLICY_WEIGHT, _LARGEST_POLICY_WEIGHT) / _CEILING
    for_lines = wanted[:, 2 * _FEATURES :].reshape(-1, 1, 2, _LINE)
    wanted = wanted[:, : 2 * _FEATURES].reshape(-1, 1, 2, _FEATURES)
    scores = (points * wanted[..., :_POINT]).sum(axis=(2, 3))
    scores += jnp.einsum("brsc,bpr->bp", regions * wanted[..., _POINT:], inside)
    scores += (jnp.einsum("blsc,pdl->bpdsc", lines * for_lines, _lines()) * takes).sum((2, 3, 4))
    return value, jnp.where(is_free(patterns), scores, -1e4)


def is_free(patterns: jax.Array) -> jax.Array:
    """Shape (b, p): whether a stone may go there."""
    return patterns[..., 0] < _PATTERNS


def activations(net: Weights, patterns: jax.Array) -> jax.Array:
    """Shape (b, p, s, c): each point's channels, from 0 to 127."""
    return _clip(_look_up(net["table"], patterns).sum(axis=2))


def windows(patterns: jax.Array) -> jax.Array:
    """Shape (b, p, d, s, 4): each line's live windows through a point, with 1 to 4 stones."""
    return _look_up(jnp.stack([_patterns().windows] * 2), patterns)


def export(net: Weights) -> bytes:
    """The file's contents for `net`, which comes from `layers`."""
    body = b"".join(np.asarray(net[name], kind).tobytes() for name, (kind, _) in LAYERS.items())
    return _native.Network.write(body)


def _whole(numbers: jax.Array, largest: int) -> jax.Array:
    """Rounded exactly, with the gradient of the numbers as they were."""
    numbers = jnp.clip(numbers, -largest, largest)
    return jax.lax.stop_gradient(jnp.round(numbers)) + (numbers - jax.lax.stop_gradient(numbers))


def _floor(numbers: jax.Array) -> jax.Array:
    """Rounded down, with the gradient of the numbers as they were."""
    return numbers + jax.lax.stop_gradient(jnp.floor(numbers) - numbers)


def _clip(sums: jax.Array) -> jax.Array:
    return jnp.where(sums > 0, jnp.where(sums < _CEILING, sums, _CEILING), 0)


@cache
def _regions() -> NDArray[np.float32]:
    """Shape (sizes, points, regions): 1 where the point is in the region."""
    return np.array([_native.regions(size) for size in SIZES], np.float32)


@cache
def _lines() -> NDArray[np.float32]:
    """Shape (points, 4, lines): 1 where the point is on the line."""
    numbers = np.array(_native.lines())
    return np.asarray(np.eye(numbers.max() + 1)[numbers], np.float32)


def _look_up(table: jax.Array, patterns: jax.Array) -> jax.Array:
    """Shape (b, p, d, s, c): the table's channels for each pattern."""
    rows = jnp.concatenate([table, table[:, _patterns().twins]], axis=2)
    # A taken point has one number more than any pattern. Its row leaves every channel at zero.
    rows = jnp.pad(rows, ((0, 0), (0, 1), (0, 0))).reshape(-1, rows.shape[2])
    copy = np.arange(len(patterns))[:, None, None] % _TABLE_COPIES
    numbers = patterns.astype(jnp.int32) + (2 * copy + np.array([0, 0, 1, 1])) * (_PATTERNS + 1)
    found = jnp.tile(rows, (_TABLE_COPIES, 1)).at[numbers].get(mode="promise_in_bounds")
    return found.reshape(*patterns.shape, 2, -1)
