"""How fast `Batch` steps games, beside a Python loop over `Game` that fills the same arrays.

    python benchmarks/batch.py

Both play the same random stones. Each figure is the best of three runs, in processor time.
"""

from __future__ import annotations

import argparse
import time
import timeit
from functools import partial

import numpy as np
from numpy.typing import NDArray

import connect6_core as c6
from connect6_core.env import Batch

Actions = list[NDArray[np.intp]]


def random_actions(count: int, size: int, steps: int) -> Actions:
    """For each step, a legal action in each game."""
    batch, chance, actions = Batch(count, size), np.random.default_rng(6), []
    _, masks = batch.reset()
    for _ in range(steps):
        actions.append(np.where(masks, chance.random(masks.shape), -1).argmax(axis=1))
        _, masks, _, _ = batch.step(actions[-1])
    return actions


def with_batch(size: int, actions: Actions) -> None:
    """One call a step."""
    batch = Batch(len(actions[0]), size)
    for step in actions:
        batch.step(step)


def with_games(size: int, actions: Actions) -> None:
    """The same work, a game at a time, into arrays that are made only once."""
    games = [c6.Game(size=size) for _ in actions[0]]
    planes = np.empty((len(games), 4, size, size), np.float32)
    masks = np.empty((len(games), size * size), np.bool_)
    for step in actions:
        for at, (game, action) in enumerate(zip(games, step.tolist(), strict=True)):
            game.place(game.point(action))
            if game.outcome is not None:
                games[at] = c6.Game(size=size)
            planes[at], masks[at] = games[at].planes(), games[at].legal_mask()


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description="Time Batch beside a loop over Game.")
    parser.add_argument("--games", type=int, default=1024)
    parser.add_argument("--steps", type=int, default=200)
    args = parser.parse_args()
    for size in (9, 15, 19):
        actions = random_actions(args.games, size, args.steps)
        timers = (
            timeit.Timer(partial(way, size, actions), timer=time.process_time)
            for way in (with_batch, with_games)
        )
        batch, loop = (args.games * args.steps / min(timer.repeat(3, 1)) for timer in timers)
        print(f"{size}×{size}: Batch {batch:,.0f} stones/s, loop {loop:,.0f}: {batch / loop:.1f}×")


if __name__ == "__main__":
    main()
