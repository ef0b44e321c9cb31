"""A small Monte Carlo tree search bot, and a game between it and the engine.

    python examples/mcts_bot.py --level 1 --color white

Each edge of the tree is one stone, so the same side often plays twice in a row. A node therefore
keeps its score for the side that placed its stone, and no sign flips from one level to the next.
"""

from __future__ import annotations

import argparse
import math
import random
from dataclasses import dataclass, field

import connect6_core as c6

EXPLORATION = 1.0
PLAYOUT_STONES = 12


@dataclass
class Node:
    """The position after a stone. `total` sums the results for the side that placed it."""

    untried: list[c6.Point]
    children: dict[c6.Point, Node] = field(default_factory=dict)
    visits: int = 0
    total: float = 0.0

    def most_promising(self) -> c6.Point:
        """The stone with the highest upper confidence bound."""

        def bound(point: c6.Point) -> float:
            child = self.children[point]
            doubt = math.sqrt(math.log(self.visits) / child.visits)
            return child.total / child.visits + EXPLORATION * doubt

        return max(self.children, key=bound)


def candidates(game: c6.Game) -> list[c6.Point]:
    """The points worth trying: the gaps in any threats, or else those beside the latest stones."""
    if game.outcome is not None:
        return []
    windows = [window for color in c6.Color for window in game.threats(color).windows]
    points = {point for window in windows for point in window} or {
        c6.Point(column, row)
        for stone in game.stones[-4:] or [c6.Point(game.size // 2, game.size // 2)]
        for column in range(max(stone.column - 1, 0), min(stone.column + 2, game.size))
        for row in range(max(stone.row - 1, 0), min(stone.row + 2, game.size))
    }
    return sorted(point for point in points if game[point] is None) or list(game.empty_points())


def simulate(root: Node, game: c6.Game, chance: random.Random) -> None:
    """Walk down the tree, add a node, play on at random, and count the result. Changes `game`."""
    node = root
    path: list[tuple[Node, c6.Color]] = []
    while game.outcome is None and (node is root or node.visits):
        mover = game.to_move
        if node.untried:
            point = node.untried.pop(chance.randrange(len(node.untried)))
            game.place(point)
            node.children[point] = Node(candidates(game))
        else:
            point = node.most_promising()
            game.place(point)
        node = node.children[point]
        path.append((node, mover))

    for _ in range(PLAYOUT_STONES):
        if game.outcome is None:
            game.place(chance.choice(candidates(game)))

    winner = game.outcome.winner if game.outcome is not None else None
    # Quick wins count for more, or the bot would dawdle whenever every stone wins.
    worth = 0.0 if winner is None else 0.95 ** (len(path) - 1)
    root.visits += 1
    for node, mover in path:
        node.visits += 1
        node.total += worth if mover is winner else -worth


def choose_turn(game: c6.Game, simulations: int, chance: random.Random) -> list[c6.Point]:
    """The stones left in this turn, each chosen by its own search."""
    game, mover, turn = game.copy(), game.to_move, []
    while game.outcome is None and game.to_move is mover:
        root = Node(candidates(game))
        for _ in range(simulations):
            simulate(root, game.copy(), chance)
        _, point = max((child.visits, point) for point, child in root.children.items())
        game.place(point)
        turn.append(point)
    return turn


def main() -> None:
    """Play one game against the engine, and print it."""
    parser = argparse.ArgumentParser(description="Play a small MCTS bot against the engine.")
    parser.add_argument("--color", choices=["black", "white"], default="black", help="the bot's")
    parser.add_argument("--level", type=int, choices=range(1, 11), default=1, help="the engine's")
    parser.add_argument("--simulations", type=int, default=500, help="for each stone")
    parser.add_argument("--size", type=int, choices=range(6, 20), default=19, help="of the board")
    parser.add_argument("--seed", type=int)
    args = parser.parse_args()
    if args.simulations < 1:
        parser.error("--simulations must be at least 1")

    chance = random.Random(args.seed)
    engine = c6.Engine(threads=1, level=args.level, seed=chance.getrandbits(32))
    game = c6.Game(size=args.size)
    while game.outcome is None:
        if game.to_move == args.color:
            game.play(*choose_turn(game, args.simulations, chance))
        else:
            game.play(*engine.search(game).turn)
    print(game)
    print(f"The bot was {args.color}. Result: {game.outcome}")


if __name__ == "__main__":
    main()
