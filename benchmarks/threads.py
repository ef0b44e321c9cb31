"""Counts the nodes that several threads need to reach a depth, beside one thread.

Usage: python benchmarks/threads.py SHARDS... [--threads N...] [--depth N] [--positions N]

It takes one even, unforced position from each self-play game, and prints the geometric mean.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from statistics import geometric_mean

import connect6_core as c6
from connect6_core.point import POINTS
from connect6_core.training.shards import find_shards, read_shard


def even_positions(shards: Iterable[Path]) -> Iterator[c6.Game]:
    """The first position of each game that has 11 stones or more, no threat and no large lead."""
    for path in find_shards(shards):
        for game in read_shard(path).games:
            for label in game.labels:
                if label.stones >= 11 and not label.to_block and abs(label.score) < 0.3:
                    yield c6.Game([POINTS[at] for at in game.stones[: label.stones]], game.size)
                    break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shards", nargs="+", type=Path)
    parser.add_argument("--threads", nargs="+", type=int, default=[2, 8])
    parser.add_argument("--depth", type=int, default=9)
    parser.add_argument("--positions", type=int, default=48)
    arguments = parser.parse_args()
    games = list(islice(even_positions(arguments.shards), arguments.positions))

    def nodes(threads: int) -> float:
        engines = (c6.Engine(threads, seed=0) for _ in games)
        pairs = zip(engines, games, strict=True)
        return geometric_mean(e.search(game, depth=arguments.depth).nodes for e, game in pairs)

    alone = nodes(1)
    print(f"1 thread: {alone:,.0f} nodes")
    for threads in arguments.threads:
        print(f"{threads} threads: {nodes(threads) / alone:.2f}×", flush=True)


if __name__ == "__main__":
    main()
