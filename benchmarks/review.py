"""How far a review of real games can be trusted, and what it costs.

Usage: python benchmarks/review.py GAMES [--count 30] [--seed 0]

GAMES is any collection that `read_games` reads. The games are drawn by chance. It uses only public
names, so with PYTHONPATH set it measures an earlier release too.
"""

from __future__ import annotations

import argparse
import random
import time
from collections import Counter
from itertools import pairwise

import connect6_core as c6

PROVER_NODES = 700_000
SEARCH_NODES = 500_000


def after(game: c6.Game, turn: tuple[c6.Point, ...]) -> c6.Game:
    game = game.copy()
    game.play(turn)
    return game


def is_won(game: c6.Game, nodes: int) -> bool:
    """Whether the prover finds a win for the side to move."""
    if game.outcome is not None:
        return False
    return c6.solve(game, kind="any", nodes=nodes, threads=1).verdict is c6.Verdict.WIN


def gain(game: c6.Game, entry: c6.Entry) -> float:
    """The points of winning chances by which a long search prefers the better turn."""
    engine, turns = c6.Engine(threads=1, hash_mb=16, seed=0), (entry.best, entry.pv[0])
    lines = engine.search(game, nodes=SEARCH_NODES, lines=2, among=turns).lines
    scores = {frozenset(line.turn): line.score for line in lines}
    return 50 * (scores[frozenset(entry.best)] - scores[frozenset(entry.pv[0])])


def measure(played: c6.Game, counts: Counter[str]) -> float:
    """Adds one game's figures to `counts`, and returns the processor time of its review."""
    started = time.process_time()
    entries = c6.review(played)
    seconds = time.process_time() - started
    game = c6.Game.from_position(*played.setup)
    for entry in entries:
        if entry.judgement.is_fault:
            counts["better"] += 1
            refuted, gained = is_won(after(game, entry.best), PROVER_NODES), gain(game, entry)
            counts["refuted"] += refuted
            counts["no better"] += gained <= 5
            if refuted or gained <= 5:
                print(f"{game!r}: {entry}: {'refuted' if refuted else f'gains {gained:.0f}'}")
        game = after(game, entry.pv[0])
    for entry, following in pairwise(entries):
        counts["neighbours"] += 1
        counts["disagree"] += 50 * abs(entry.score + following.best_score) > 10
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    records = random.Random(options.seed).sample(c6.read_games(options.games), options.count)
    counts: Counter[str] = Counter()
    seconds = sum(measure(record.game, counts) for record in records)
    for title, part, whole in (
        (f"Better turns that the prover refutes in {PROVER_NODES:,} nodes", "refuted", "better"),
        (f"Those that gain 5 points or less in {SEARCH_NODES:,} nodes", "no better", "better"),
        ("Neighbouring turns that disagree by over 10 points", "disagree", "neighbours"),
    ):
        share = counts[part] / max(counts[whole], 1)
        print(f"{title}: {counts[part]} of {counts[whole]}, {share:.1%}")
    real = counts["better"] - counts["no better"]
    print(f"Real faults found: {real / len(records):.1f} a game")
    print(f"Processor time: {seconds / len(records):.2f} s a game")


if __name__ == "__main__":
    main()
