"""Sets the search's winning chances beside the results of the self-play games that followed.

Usage: python benchmarks/calibration.py SHARDS...

A game that reached the limit on length is a draw.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from connect6_core.training.shards import LabelledGame, find_shards, read_shard


def chances_and_results(game: LabelledGame) -> Iterator[tuple[float, float]]:
    """For each unproved position, the side to move's stated chances and its points."""
    result = float(np.sign(game.labels[-1].win_in)) if game.labels else 0.0
    for label in reversed(game.labels):
        if not label.win_in:
            yield (1 + label.score) / 2, (1 + result) / 2
        result = -result


def main() -> None:
    games = (
        game for path in find_shards(map(Path, sys.argv[1:])) for game in read_shard(path).games
    )
    chances, results = np.array([pair for game in games for pair in chances_and_results(game)]).T
    tenths = np.minimum(chances * 10, 9).astype(int)
    print("stated  scored  positions")
    for tenth in np.unique(tenths):
        chosen = tenths == tenth
        print(f"{chances[chosen].mean():6.1%}  {results[chosen].mean():6.1%}  {chosen.sum():9,}")


if __name__ == "__main__":
    main()
