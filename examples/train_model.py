"""Train a small model on self-play games, and play it against the engine's levels.

    connect6 selfplay shards --size 9 --games 300 --nodes 500
    python examples/train_model.py shards

The model has twelve weights and needs only NumPy. It scores a point by the windows through it: how
many are live for each side, with 0 to 5 stones. It learns to pick the search's stones, one by one.
It plays on the board that the games were played on.
"""

from __future__ import annotations

import argparse
import math
from functools import cache, partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

import connect6_core as c6

Floats = NDArray[np.float32]

BATCH = 64
RATE = 0.1


@cache
def windows_of(size: int) -> Floats:
    """For each window of a board, a row with a one at each of its points."""
    game = c6.Game(size=size)
    places = (
        [game.index(point) for point in window] for window in game.live_windows(c6.Color.BLACK)
    )
    return np.array([np.bincount(window, minlength=size * size) for window in places], np.float32)


def features(stones: Floats) -> Floats:
    """From (N, 2, points), the own and the enemy stones, to (N, 12, points)."""
    points = stones.shape[-1]
    windows = windows_of(math.isqrt(points))
    # As one product: a stack of small ones is very slow while the cores are busy.
    counts = (stones.reshape(-1, points) @ windows.T).reshape(len(stones), 2, -1)
    # A window is live for one side if the other has no stone in it.
    live = (counts[:, :, None] == np.arange(6)[:, None]) & (counts[:, ::-1, None] == 0)
    through: Floats = np.sqrt(live.reshape(-1, len(windows)).astype(np.float32) @ windows)
    return through.reshape(len(stones), 12, points)


def policy(weights: Floats, inputs: Floats, stones: Floats) -> Floats:
    """Each point's chance to get the next stone: shape (N, points)."""
    scores = np.where(stones.any(axis=1), -np.inf, weights @ inputs)
    chances: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def load(folder: str, most_games: int) -> tuple[Floats, NDArray[np.int64]]:
    """Positions, each with the point to play: before a turn, and after its first stone."""
    games = list(islice(c6.read_selfplay(folder, mid_turn=True), most_games))
    if len({game.game.size for game in games}) != 1:
        raise ValueError(f"{folder} must hold games, all on one size of board")
    planes = np.concatenate([game.planes[:, :2] for game in games])
    best = np.concatenate([game.best for game in games])
    # Either stone of a turn may come first.
    either = np.random.default_rng(0).integers(2, size=len(best))
    return planes.reshape(len(planes), 2, -1), best[np.arange(len(best)), either]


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
    """The model's favourite stones, unless there is a six to make or to block."""
    mover, turn = game.to_move, []
    # Self-play stops at a proved win, so the model has hardly seen one finished.
    for window in game.threats(mover).windows:
        if len(gaps := [point for point in window if game[point] is None]) <= game.stones_left:
            return gaps
    while game.outcome is None and game.to_move is mover:
        stones = game.planes()[:2].reshape(1, 2, -1)
        chances = policy(weights, features(stones), stones)[0]
        # Twelve weights cannot say "block first", so a point counts once for each threat it meets.
        for window in game.threats(mover.opponent).windows:
            chances[[game.index(point) for point in window if game[point] is None]] += 1
        turn.append(game.point(chances.argmax()))
        game.place(turn[-1])
    return turn


def main() -> None:
    """Train, then play a match against each level."""
    parser = argparse.ArgumentParser(description="Train a small model, and play the levels.")
    parser.add_argument("shards", help="a folder that `connect6 selfplay` has filled")
    parser.add_argument("--train-games", type=int, default=2000, help="the most to learn from")
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--games", type=int, default=100, help="against each level")
    args = parser.parse_args()

    try:
        positions, targets = load(args.shards, args.train_games)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    weights = train(positions, targets, args.steps)
    print(f"Weights from {len(targets)} positions, for windows of 0 to 5 stones:")
    for side, row in zip(("own", "enemy"), weights.reshape(2, 6), strict=True):
        print(f"{side:>6}", *(f"{weight:5.2f}" for weight in row))

    player, size = partial(choose_turn, weights), math.isqrt(positions.shape[-1])
    print(f"Wins, losses and draws on {size}×{size}:")
    for level in args.levels:
        result = c6.match(player, c6.Engine(level=level), args.games, size=size)
        print(f"Against level {level}: {result.wins}-{result.losses}-{result.draws}")


if __name__ == "__main__":
    main()
