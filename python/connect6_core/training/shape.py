"""The shapes of the trainer's weights, and how those of a narrower network fit into them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connect6_core import _native

Axes = list[list[int]]
"""For each axis of an array, the lengths of its parts. Widening pads each part."""

PATTERN_INPUTS = 75
GATES = ("gives", "takes")
ENGINE = _native.Network.widths()
WIDTHS = {**ENGINE, "pattern": 128, "deep": 64}
"""The engine's widths, and those of the two layers that turn a pattern into its embedding."""


def size(axes: Axes) -> tuple[int, ...]:
    """The shape of an array with these axes."""
    return tuple(map(sum, axes))


LAYERS = {
    name: ("<i2" if is_whole else "<f4", size(axes))
    for name, is_whole, axes in _native.Network.layers(**ENGINE)
}
"""The engine's layers, with their types and shapes, in the order of the file."""


def weight_axes(widths: Mapping[str, int]) -> dict[str, Axes]:
    """The axes of each of the trainer's weights, in a network of these widths."""
    first, deep, point, line = ([widths[name]] for name in ("pattern", "deep", "point", "line"))
    layers = _native.Network.layers(**{name: widths[name] for name in ENGINE})
    return {
        "pattern": [[PATTERN_INPUTS], first],
        "pattern_bias": [first],
        "deep": [first, deep],
        "deep_bias": [deep],
        "embed": [first + deep, point],
        "embed_diagonal": [first + deep, point],
        "embed_bias": [point],
        **{gate + kind: [first + deep, line] for gate in GATES for kind in ("", "_diagonal")},
        **{f"{gate}_bias": [line] for gate in GATES},
        **{name: axes for name, _, axes in layers if name not in ("table", *GATES)},
    }


def places(narrow: Axes, wide: Axes) -> tuple[NDArray[Any], ...]:
    """The index that picks, from an array with the `wide` axes, what the `narrow` one holds."""

    def along(parts: list[int], wide_parts: list[int]) -> NDArray[np.bool_]:
        pairs = zip(parts, wide_parts, strict=True)
        return np.concatenate([np.arange(room) < length for length, room in pairs])

    return np.ix_(*map(along, narrow, wide))
