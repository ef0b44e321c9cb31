"""Training samples: positions from shards, with targets for the value and the policy."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from connect6_core import _native
from connect6_core.point import POINTS
from connect6_core.training.shards import LabelledGame, read_shard

# A value target is this much the next position's target, and for the rest its own search score.
_LOOK_AHEAD = 0.45
# The solver finds wins this short at every leaf, so the value is never asked about them.
_SOLVED_TURNS = 2
VALIDATION_SHARE = 25
# The share of samples that are shown with their first stone down.
_SECOND_STONES = 0.3
_STONE = np.dtype("<u2")
_SAMPLE = np.dtype(
    [
        ("start", "<i8"),
        ("size", "u1"),
        ("stones", "<u2"),
        ("turn", "<u2", 2),
        ("value", "<f4"),
        ("has_value", "?"),
        ("has_policy", "?"),
    ]
)


class Batch(NamedTuple):
    """Arrays whose first axis, but for that of `stones`, is the sample."""

    stones: NDArray[np.uint16]
    """Each sample's stones in the order played, one sample after another."""
    counts: NDArray[np.int32]
    """How many it has."""
    sizes: NDArray[np.uint8]
    """Its board."""
    points: NDArray[np.uint16]
    """Two points, each half of the policy's target."""
    value: NDArray[np.float32]
    """The target chance to win."""
    value_weight: NDArray[np.float32]
    """Each sample's share of the mean loss; zero where it has no target."""
    policy_weight: NDArray[np.float32]

    def second(self) -> NDArray[np.int32]:
        """1 where the turn's first stone is down, and else 0."""
        return 1 - self.counts % 2

    def patterns(self) -> NDArray[np.uint16]:
        """Shape (samples, 361, 4): the engine's pattern numbers for each point's lines."""
        data = _native.features(self.stones.tobytes(), self.counts.tolist(), self.sizes.tobytes())
        return np.frombuffer(data, np.uint16).reshape(-1, len(POINTS), 4)

    def split(self, pieces: int) -> list[Batch]:
        """The same samples in that many batches."""
        cuts = len(self.counts) * np.arange(1, pieces) // pieces
        stones = np.split(self.stones, np.cumsum(self.counts)[cuts - 1])
        others = (np.split(array, cuts) for array in self[1:])
        return [Batch(*piece) for piece in zip(stones, *others, strict=True)]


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
        counts = rows["stones"].astype(np.int32) + second
        ends = np.cumsum(counts)
        places = np.arange(ends[-1]) + np.repeat(rows["start"] + counts - ends, counts)
        stones = self.stones.take(places, mode="clip")
        stones[ends[second] - 1] = points[second, 0]
        points[second, 0] = points[second, 1]
        return Batch(
            stones,
            counts,
            rows["size"],
            points,
            (1 + rows["value"]) / 2,
            _shares(rows["has_value"] & ~second),
            _shares(rows["has_policy"]),
        )


def _shares(counted: NDArray[np.bool_]) -> NDArray[np.float32]:
    return counted.astype(np.float32) / np.float32(max(counted.sum(), 1))


def load(paths: Iterable[Path]) -> tuple[Samples, Samples]:
    """The samples for training and for validation. A game's samples all go to the same one.

    They are kept in temporary files, of which the system holds in memory what it has room for.
    """
    with TemporaryFile() as stones, TemporaryFile() as training, TemporaryFile() as validation:
        for path in paths:
            rows: tuple[list[object], list[object]] = ([], [])
            for game in read_shard(path).games:
                played = np.array(game.stones, _STONE).tobytes()
                validates = zlib.crc32(played) % VALIDATION_SHARE == 0
                rows[validates].extend(_rows(game, stones.tell() // _STONE.itemsize))
                stones.write(played)
            for file, new in zip((training, validation), rows, strict=True):
                file.write(np.array(new, _SAMPLE).tobytes())
        played_stones = _mapped(stones, _STONE)
        first, second = (_mapped(file, _SAMPLE) for file in (training, validation))
    return Samples(played_stones, first), Samples(played_stones, second)


def _mapped(file: IO[bytes], kind: np.dtype[Any]) -> NDArray[Any]:
    file.flush()
    return np.asarray(np.memmap(file, kind, "r")) if file.tell() else np.empty(0, kind)


def _rows(game: LabelledGame, start: int) -> Iterator[tuple[object, ...]]:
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
            yield start, game.size, label.stones, turn, value, has_value, label.score > -0.99
