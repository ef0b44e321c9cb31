"""Training samples: positions from shards, with targets for the value and the policy."""

from __future__ import annotations

import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _native
from ..point import POINTS
from .shards import PlayedGame, read_shard

# A value target is this much the next position's target, and for the rest its own search score.
_LOOK_AHEAD = 0.7
# The solver finds wins this short at every leaf, so the value is never asked about them.
_SOLVED_TURNS = 2
VALIDATION_SHARE = 25
# The share of samples that are shown with their first stone down.
_SECOND_STONES = 0.3
_SAMPLE = np.dtype(
    [
        ("start", "<i8"),
        ("stones", "<u2"),
        ("turn", "<u2", 2),
        ("value", "<f4"),
        ("has_value", "?"),
        ("has_policy", "?"),
    ]
)


class Batch(NamedTuple):
    """Arrays whose first axis is the sample."""

    patterns: NDArray[np.uint16]
    """Shape (samples, 361, 4), as `features` gives."""
    second: NDArray[np.int32]
    """1 where the turn's first stone is down."""
    points: NDArray[np.int32]
    """Two points, each half of the policy's target."""
    value: NDArray[np.float32]
    """The target chance to win."""
    value_weight: NDArray[np.float32]
    """Each sample's share of the mean loss; zero where it has no target."""
    policy_weight: NDArray[np.float32]


def features(positions: Sequence[NDArray[np.uint16]]) -> NDArray[np.uint16]:
    """The engine's four pattern numbers for each point, given each position's stones in order."""
    data = _native.features([stones.astype("<u2", copy=False).tobytes() for stones in positions])
    return np.frombuffer(data, "<u2").reshape(len(positions), len(POINTS), 4)


@dataclass(frozen=True)
class Samples:
    """Samples that point into one long array of all the games' stones."""

    stones: NDArray[np.uint16]
    rows: NDArray[np.void]

    def __len__(self) -> int:
        return len(self.rows)

    def batch(self, indices: NDArray[np.int64], chance: np.random.Generator) -> Batch:
        """These samples, each at the start of its turn or after either of its two stones."""
        rows = self.rows[indices]
        points = chance.permuted(rows["turn"], axis=1)
        second = rows["has_policy"] & (chance.random(len(rows)) < _SECOND_STONES)
        positions = [
            self.stones[start : start + count]
            for start, count in zip(rows["start"].tolist(), rows["stones"].tolist(), strict=True)
        ]
        for at in np.flatnonzero(second):
            positions[at] = np.concatenate([positions[at], points[at, :1]])
        points[second, 0] = points[second, 1]
        return Batch(
            features(positions),
            second.astype(np.int32),
            points.astype(np.int32),
            (1 + rows["value"]) / 2,
            _shares(rows["has_value"] & ~second),
            _shares(rows["has_policy"]),
        )


def _shares(counted: NDArray[np.bool_]) -> NDArray[np.float32]:
    return counted.astype(np.float32) / np.float32(max(counted.sum(), 1))


def load(paths: Iterable[Path]) -> tuple[Samples, Samples]:
    """The samples for training and for validation. A game's samples all go to the same one."""
    stones = array("H")
    parts: tuple[list[NDArray[np.void]], list[NDArray[np.void]]] = ([], [])
    for path in paths:
        rows: tuple[list[object], list[object]] = ([], [])
        for game in read_shard(path).games:
            played = array("H", game.stones)
            validates = zlib.crc32(played) % VALIDATION_SHARE == 0
            rows[validates].extend(_rows(game, len(stones)))
            stones.extend(played)
        for part, new in zip(parts, rows, strict=True):
            part.append(np.array(new, _SAMPLE))
    training, validation = (Samples(np.array(stones, np.uint16), np.concatenate(p)) for p in parts)
    return training, validation


def _rows(game: PlayedGame, start: int) -> Iterator[tuple[object, ...]]:
    """One game's samples, last first."""
    later = None
    for label in reversed(game.labels):
        value = label.score
        followed = {label.first, label.second} == set(game.stones[label.stones :][:2])
        if later is not None and followed and not label.win_in:
            value += _LOOK_AHEAD * (-later - value)
        later = value
        if label.to_block < 2 and label.win_in != 1:
            has_value = not 0 < label.win_in <= _SOLVED_TURNS
            turn = (label.first, label.second)
            yield start, label.stones, turn, value, has_value, label.score > -0.99
