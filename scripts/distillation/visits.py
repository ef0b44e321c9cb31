"""Positions from inside searches: some to label and teach the teacher, and many for it to judge."""

from __future__ import annotations

import random
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from connect6_core import Engine, Game, Stop, _native, networks
from connect6_core.point import POINTS, SIZE
from connect6_core.training.samples import Batch, Samples
from connect6_core.training.shards import Label, LabelledGame

_DECIDED = 0.9
_LINE_TURNS = 3
_LINE_NODES = 3500
_ROOT_NODES = (2500, 5000, 9000)
# Neighbours in a search are much alike, so one in this many is kept.
_EVERY = 10


def undecided(games: Samples) -> Samples:
    """The positions on the full board in which neither side has as good as won."""
    rows = games.rows
    chosen = rows[(abs(rows["value"]) < _DECIDED) & (rows["size"] == SIZE)]
    if not len(chosen):
        raise ValueError("the shards hold no undecided position on the full board")
    return Samples(games.stones, chosen)


def side_lines(
    numbers: Iterable[int], stop: Stop, *, games: Samples, network: Path
) -> list[LabelledGame]:
    """For each number, a few labelled turns from a position that a search of the `games` visits."""
    weights, engine, lines = networks.load(network), Engine(1, 1, seed=0, network=network), []
    for number in numbers:
        chance, starts = random.Random(f"side line {number}"), list[list[int]]()
        while not starts:
            stones, counts, size = _search(games, weights, chance, _LINE_NODES // 2)
            seen = np.split(np.frombuffer(stones, "<u2"), np.cumsum(counts, dtype=int))
            starts = [position.tolist() for position in seen if len(position) % 2]
        game, labels = Game([POINTS[index] for index in chance.choice(starts)], size), list[Label]()
        engine.clear()
        while game.outcome is None and len(labels) < _LINE_TURNS:
            result = engine.search(game, nodes=_LINE_NODES, stop=stop)
            labels.append(Label.of(game, result))
            game.play(*result.turn)
            if abs(result.score) > _DECIDED:
                break
        played = tuple(point.index for point in game.stones)
        lines.append(LabelledGame(number, played, tuple(labels), size))
    return lines


def visited(games: Samples, network: _native.Network, seed: int, count: int) -> Batch:
    """That many positions that searches of the `games` visit. They have no targets."""
    chance = random.Random(f"visits {seed}")
    stones, counts, sizes = bytearray(), list[int](), list[int]()
    while len(counts) < count:
        more_stones, more_counts, size = _search(games, network, chance, chance.choice(_ROOT_NODES))
        stones += more_stones
        counts += more_counts
        sizes += [size] * len(more_counts)
    nothing = np.zeros(count, np.float32)
    return Batch(
        np.frombuffer(stones, "<u2")[: sum(counts[:count])],
        np.array(counts[:count], np.int32),
        np.array(sizes[:count], np.uint8),
        np.zeros((count, 2), np.uint16),
        value=nothing,
        value_weight=nothing,
        policy_weight=nothing,
    )


def _search(
    games: Samples, network: _native.Network, chance: random.Random, nodes: int
) -> tuple[bytes, list[int], int]:
    """The stones, counts and size of some positions in a search of a random one of `games`."""
    row = games.rows[chance.randrange(len(games))]
    game = _native.Game(int(row["size"]), (), ())
    game.extend(games.stones[row["start"] :][: row["stones"]].tolist())
    return *_native.visits(network, game, nodes, _EVERY), int(row["size"])
