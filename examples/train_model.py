"""Train a small model on self-play games, and play it against the engine's levels.

    connect6 selfplay shards --games 300 --nodes 500
    python examples/train_model.py shards

The model has twelve weights and needs only NumPy. It scores a point by the windows through it: how
many are live for each side, with 0 to 5 stones. It learns to pick the search's stones, one by one.
"""

from __future__ import annotations

import argparse
from functools import partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

import connect6_core as c6

Floats = NDArray[np.float32]

# For each of the 924 windows, a row with a one at each of its points.
WINDOWS = np.array(
    [
        np.bincount([point.index for point in window], minlength=361)
        for window in c6.Game().live_windows(c6.Color.BLACK)
    ],
    np.float32,
)
BATCH = 64
RATE = 0.1


def features(stones: Floats) -> Floats:
    """From (N, 2, 361), the own and the enemy stones, to (N, 12, 361)."""
    # As one product: a stack of small ones is very slow while the cores are busy.
    counts = (stones.reshape(-1, 361) @ WINDOWS.T).reshape(len(stones), 2, -1)
    # A window is live for one side if the other has no stone in it.
    live = (counts[:, :, None] == np.arange(6)[:, None]) & (counts[:, ::-1, None] == 0)
    through: Floats = np.sqrt(live.reshape(-1, len(WINDOWS)).astype(np.float32) @ WINDOWS)
    return through.reshape(len(stones), 12, 361)


def policy(weights: Floats, inputs: Floats, stones: Floats) -> Floats:
    """Each point's chance to get the next stone: shape (N, 361)."""
    scores = np.where(stones.any(axis=1), -np.inf, weights @ inputs)
    chances: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def load(folder: str, most_games: int) -> tuple[Floats, NDArray[np.int64]]:
    """Positions, each with the point to play: before a turn, and after its first stone."""
    positions, targets = [], []
    for game in islice(c6.read_selfplay(folder), most_games):
        before = game.planes[:, :2].reshape(-1, 2, 361)
        first, second = game.best.T
        between = before.copy()
        between[np.arange(len(first)), 0, first] = 1
        positions += [before, between[first != second]]
        targets += [first, second[first != second]]
    return np.concatenate(positions), np.concatenate(targets)


def train(positions: Floats, targets: NDArray[np.int64], steps: int) -> Floats:
    """Weights that make the targets likely, by gradient steps scaled as in AdaGrad."""
    chance = np.random.default_rng(0)
    weights, squares = np.zeros(12, np.float32), np.full(12, 1e-8)
    for _ in range(steps):
        batch = chance.integers(len(targets), size=BATCH)
        inputs = features(positions[batch])
        surprise = -policy(weights, inputs, positions[batch])
        surprise[np.arange(BATCH), targets[batch]] += 1
        gradient = np.einsum("nfp,np->f", inputs, surprise)
        squares += gradient**2
        weights += RATE * gradient / np.sqrt(squares)
    return weights


def choose_turn(weights: Floats, game: c6.Game) -> list[c6.Point]:
    """The model's favourite stones, unless there is a six to make."""
    mover, turn = game.to_move, []
    # Self-play stops at a proved win, so the model has hardly seen one finished.
    for window in game.threats(mover).windows:
        if len(gaps := [point for point in window if game[point] is None]) <= game.stones_left:
            return gaps
    while game.outcome is None and game.to_move is mover:
        stones = game.planes()[:2].reshape(1, 2, 361)
        turn.append(c6.Point.from_index(int(policy(weights, features(stones), stones).argmax())))
        game.place(turn[-1])
    return turn


def main() -> None:
    """Train, then play a match against each level."""
    parser = argparse.ArgumentParser(description="Train a small model, and play the levels.")
    parser.add_argument("shards", help="a folder that `connect6 selfplay` has filled")
    parser.add_argument("--train-games", type=int, default=2000, help="the most to learn from")
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--games", type=int, default=20, help="against each level")
    args = parser.parse_args()

    try:
        positions, targets = load(args.shards, args.train_games)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    weights = train(positions, targets, args.steps)
    print(f"Weights from {len(targets)} positions, for windows of 0 to 5 stones:")
    for side, row in zip(("own", "enemy"), weights.reshape(2, 6), strict=True):
        print(f"{side:>6}", *(f"{weight:5.2f}" for weight in row))

    for level in args.levels:
        result = c6.match(partial(choose_turn, weights), c6.Engine(level=level), args.games)
        print(f"Against level {level}: {result.wins}-{result.losses}-{result.draws}")


if __name__ == "__main__":
    main()
