"""Plays each level against the one below, and a scripted novice against level 1.

Usage: python benchmarks/ladder.py [--games N] [--size N] [--time SECONDS] [LEVEL ...]
"""

from __future__ import annotations

import argparse
import random

import connect6_core as c6
from connect6_core.point import centre_of


def run_through(game: c6.Game, point: c6.Point, color: c6.Color, step: tuple[int, int]) -> int:
    """The stones of `color` that touch `point` in an unbroken line, both ways."""
    count = 0
    for sign in (1, -1):
        column, row = point.column + sign * step[0], point.row + sign * step[1]
        while (
            0 <= column < game.size
            and 0 <= row < game.size
            and game[c6.Point(column, row)] is color
        ):
            count += 1
            column, row = column + sign * step[0], row + sign * step[1]
    return count


def novice_stone(game: c6.Game, chance: random.Random) -> c6.Point:
    """Finish a six, else block four in a row, else extend the longest line that still has room."""
    side = game.to_move

    def runs(color: c6.Color, windows: tuple[tuple[c6.Point, ...], ...]) -> dict[c6.Point, int]:
        longest: dict[c6.Point, int] = {}
        for window in windows:
            step = (window[1].column - window[0].column, window[1].row - window[0].row)
            for point in near.intersection(window):
                longest[point] = max(longest.get(point, 0), run_through(game, point, color, step))
        return longest

    taken = [(stone.column, stone.row) for stone in game.stones]
    around = {(c + dc, r + dr) for c, r in taken for dc in (-1, 0, 1) for dr in (-1, 0, 1)}
    near = {p for p in game.empty_points() if (p.column, p.row) in around} or {centre_of(game.size)}
    own = runs(side, game.live_windows(side))
    enemy = runs(side.opponent, game.threats(side.opponent).windows)
    sixes = [
        p
        for p, run in runs(side, game.threats(side).windows).items()
        if run + game.stones_left >= 6
    ]
    blocks = [point for point, run in enemy.items() if run >= 4]
    longest = max(own.values(), default=0)
    extensions = [point for point, run in own.items() if run == longest]
    return chance.choice(sorted(sixes or blocks or extensions or near))


def novice(game: c6.Game) -> list[c6.Point]:
    """A whole turn of the novice."""
    game, chance = game.copy(), random.Random(game.key)
    side, before = game.to_move, len(game.stones)
    while game.outcome is None and game.to_move is side:
        game.place(novice_stone(game, chance))
    return list(game.stones[before:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=range(1, 11))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--size", type=int, default=19)
    parser.add_argument("--time", type=float, default=3.0, help="for a turn of level 10")
    arguments = parser.parse_args()
    for level in arguments.levels:
        below = f"level={level - 1},hash=8" if level > 1 else novice
        player = f"level={level},hash=8" + f",time={arguments.time},threads=1" * (level == 10)
        result = c6.match(player, below, games=arguments.games, size=arguments.size)
        print(
            f"level {level}: {result.score:.0%} (+{result.wins} -{result.losses} ={result.draws})",
            flush=True,
        )


if __name__ == "__main__":
    main()
