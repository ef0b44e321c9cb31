"""How fast Python replays games, and how long the library takes to import.

    python benchmarks/replay.py [FILE]

FILE is any collection that `read_games` reads. Without it the games are random, from a fixed seed.
Each figure is the best of several runs, and is set beside a loop that only looks the stones up.
"""

from __future__ import annotations

import argparse
import random
import subprocess
import sys
import timeit
from collections.abc import Callable, Sequence
from functools import partial

import connect6_core as c6

Stones = Sequence[c6.Point | str]
RUNS = 5


def random_games(count: int, length: int) -> list[Sequence[c6.Point]]:
    """Games of random stones, `length` long unless a six comes sooner."""
    chance = random.Random(6)
    games: list[Sequence[c6.Point]] = []
    for _ in range(count):
        game = c6.Game()
        for index in chance.sample(range(361), length):
            if game.outcome is None:
                game.place(c6.Point.from_index(index))
        games.append(game.stones)
    return games


def look_up(stones: Stones) -> None:
    """About the least that Python can do with each stone."""
    seen: dict[c6.Point | str, None] = {}
    for stone in stones:
        seen[stone] = None


def place_each(stones: Stones) -> None:
    """Replay with one call a stone."""
    game = c6.Game()
    for stone in stones:
        game.place(stone)


def replay_all(replay: Callable[[Stones], object], games: Sequence[Stones]) -> None:
    """One timed run."""
    for stones in games:
        replay(stones)


def import_seconds(module: str) -> float:
    """The time that a new interpreter takes to import a module."""
    script = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter()-t)"
    return min(float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(RUNS))


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description="Time replaying games and importing the library.")
    parser.add_argument("file", nargs="?", help="a collection of games; by default, random games")
    path = parser.parse_args().file
    games = [r.game.stones for r in c6.read_games(path)] if path else random_games(2000, 60)
    texts = [[str(point) for point in stones] for stones in games]
    count = sum(map(len, games))
    print(f"{len(games):,} games, {count:,} stones")

    ways: list[tuple[str, Callable[[Stones], object], Sequence[Stones]]] = [
        ("a dict look-up a stone", look_up, texts),
        ("Game(points)", c6.Game, games),
        ("Game(strings)", c6.Game, texts),
        ("game.place(point)", place_each, games),
        ("game.place(string)", place_each, texts),
    ]
    times = {
        name: min(timeit.repeat(partial(replay_all, replay, inputs), number=1, repeat=RUNS))
        for name, replay, inputs in ways
    }
    for name, seconds in times.items():
        ratio = seconds / times[ways[0][0]]
        print(f"{name:24}{count / seconds / 1e6:6.2f} million stones/s {ratio:6.1f} look-ups each")

    ours, numpy = import_seconds("connect6_core"), import_seconds("numpy")
    print(f"{'import connect6_core':24}{ours * 1000:6.1f} ms, {ours / numpy:.2f} of NumPy's time")


if __name__ == "__main__":
    main()
