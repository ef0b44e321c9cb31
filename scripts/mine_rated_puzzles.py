"""Finds and rates the puzzles of the stream and of the day, in self-play games.

    python scripts/mine_rated_puzzles.py FOLDER [--output FILE]

Every search has one thread and a limit of nodes, so the same shards and engine give the same file.
No game gives two puzzles.

A puzzle has 9 to 51 stones and a win. Its first turn forces both stones, one or none, and there is
no win by a more forcing kind of turn.
"""

from __future__ import annotations

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path

import connect6_core as c6
from connect6_core.game import Turn, after, six_now
from connect6_qt.practice.puzzle import position_id, shipped
from mine_positions import PYTHON, doubles, names, singles, write

OUTPUT = PYTHON / "connect6_qt" / "practice" / "rated.tsv"
DOUBLE, SINGLE, QUIET = "double", "single", "quiet"
# How many puzzles of each length, by what their first turn threatens.
QUOTAS = {
    DOUBLE: {1: 100, 2: 360, 3: 420, 4: 340, 5: 220, 6: 110, 7: 50},
    SINGLE: {3: 60, 4: 260, 5: 220, 6: 80},
    QUIET: {4: 20, 5: 40, 6: 20},
}
READABLE = range(9, 52)
"""The stones on a puzzle's board."""
QUIET_NODES = 60_000
SAMPLE, SAMPLE_NODES = 12, 1000

# A puzzle's rating is the sum of these, each times its measure. The weights are our judgement.
BASE = 400
PER_TURN = 170
PER_BIT_OF_SURPRISE = 22
PER_HALVING = 70
PER_STONE = 3
FIRST_TURN = {DOUBLE: 0, SINGLE: 200, QUIET: 400}

Room = Counter[tuple[str, int]]


@dataclass(frozen=True)
class Win:
    """A position, and the proof that the side to move wins."""

    game: c6.Game
    kind: str
    turns: int
    line: tuple[Turn, ...]


def stones_to_block(game: c6.Game, turn: Turn) -> int:
    """What it takes to answer `turn`."""
    return after(game, turn).threats(game.to_move).stones_to_block


def win_in(game: c6.Game, try_quiet: bool) -> Win | None:
    """The win by the most forcing turns that there are. A plainer one is proved not to exist."""
    proof, kind = doubles(game), DOUBLE
    if proof.verdict is c6.Verdict.NONE:
        proof, kind = singles(game), SINGLE
    if proof.verdict is c6.Verdict.NONE and try_quiet:
        proof, kind = c6.solve(game, kind="quiet", nodes=QUIET_NODES, threads=1), QUIET
    return Win(game, kind, proof.win_in, proof.line) if proof.win_in else None


def wins_of(played: c6.SelfPlayGame, room: Room) -> Iterator[Win]:
    """The wins that led to the end of a game, and those along the line that would have followed."""
    if played.outcome is None or played.outcome.winner is None:
        return
    game = played.game.copy()
    while game.stones and (game.outcome or game.to_move is not played.outcome.winner):
        game.undo_turn()
    if len(game.stones) not in READABLE or (last := win_in(game, try_quiet=False)) is None:
        return
    win: Win | None = last
    while win is not None:
        yield win
        ahead = after(win.game, (*win.line[0], *win.line[1])) if win.line[2:] else None
        win = win_in(ahead, try_quiet=False) if ahead else None
    if any(kind != DOUBLE for kind, _ in +room):
        earlier = game.copy()
        earlier.undo_turn()
        earlier.undo_turn()
        if win := win_in(earlier, try_quiet=any(kind == QUIET for kind, _ in +room)):
            yield win


def is_fair(win: Win) -> bool:
    """Whether the first turn is of the kind named, and no quicker win turns up."""
    if len(win.game.stones) not in READABLE:
        return False
    if win.kind == DOUBLE:
        return win.turns < 4 or (singles(win.game).win_in or win.turns) >= win.turns
    return stones_to_block(win.game, win.line[0]) == (win.kind == SINGLE)


def collect(games: Iterable[c6.SelfPlayGame], quotas: dict[str, dict[int, int]]) -> dict[str, Win]:
    """Takes from each game the win of the sort that is furthest from its quota."""
    wanted = {(kind, turns): count for kind in quotas for turns, count in quotas[kind].items()}
    room, taken = Room(wanted), {puzzle.id for puzzle in shipped()}
    found: dict[str, Win] = {}
    for played in games:
        wins = [win for win in wins_of(played, room) if room[win.kind, win.turns] > 0]
        wins.sort(key=lambda win: -room[win.kind, win.turns] / wanted[win.kind, win.turns])
        for win in wins:
            if is_fair(win) and (name := position_id(win.game)) not in taken:
                taken.add(name)
                found[name] = win
                room[win.kind, win.turns] -= 1
                break
        if not room.total():
            break
    return found


@cache
def network() -> c6.Engine:
    """The engine whose policy stands in for a player's eye."""
    return c6.Engine(threads=1, hash_mb=1)


def surprise(game: c6.Game, turn: Turn) -> float:
    """In bits, how unlikely the policy is to place these two stones, in either order."""
    a, b = turn
    _, (first, after_a, after_b) = network().evaluate([game, after(game, [a]), after(game, [b])])
    chance = first[a.index] * after_a[b.index] + first[b.index] * after_b[a.index]
    return -math.log2(max(chance, 2**-12))


def double_threats(game: c6.Game) -> list[Turn]:
    """The turns that take both of the opponent's stones, and that a player would try first."""
    pairs: set[Turn] = set()
    one_short: set[c6.Point] = set()
    for window in game.live_windows(game.to_move):
        empty = sorted(point for point in window if game[point] is None)
        if len(empty) == 4:
            pairs.update(combinations(empty, 2))
        elif len(empty) == 3:
            one_short.update(empty)
    pairs.update(combinations(sorted(one_short), 2))
    safe = (pair for pair in sorted(pairs) if not six_now(after(game, pair)))
    return [pair for pair in safe if stones_to_block(game, pair) >= 2]


def false_trails(win: Win) -> float:
    """How often a player must halve the double threats on offer to be left with one that wins."""

    def wins_as_soon(turn: Turn) -> bool:
        played = after(win.game, turn)
        blocks = played.threats(win.game.to_move).blocks
        proofs = (doubles(after(played, block), SAMPLE_NODES) for block in blocks)
        return all((proof.win_in or math.inf) <= win.turns for proof in proofs)

    tries = double_threats(win.game)
    sample = random.Random(win.game.key).sample(tries, min(SAMPLE, len(tries)))
    winners = sum(map(wins_as_soon, sample)) if win.kind == DOUBLE else 0
    return math.log2((len(sample) + 1) / (winners + 1))


def rating(win: Win) -> int:
    """How hard the win is to see."""
    total: float = BASE + PER_STONE * len(win.game.stones) + FIRST_TURN[win.kind]
    if win.turns > 1:
        game, bits = win.game.copy(), 0.0
        for number, turn in enumerate(win.line):
            if number % 2 == 0 and not six_now(game):
                bits += surprise(game, turn)
            game.play(*turn)
        total += PER_TURN * (win.turns - 1) + PER_BIT_OF_SURPRISE * bits
        total += PER_HALVING * false_trails(win)
    return round(total / 10) * 10


def main() -> None:
    """Mines the folder named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="written by `connect6 selfplay`")
    parser.add_argument("--output", type=Path, default=OUTPUT)
    arguments = parser.parse_args()
    try:
        found = collect(c6.read_selfplay(arguments.folder), QUOTAS)
        rows = [
            (name, rating(win), win.kind, win.turns, names(win.line[0]), names(win.game.stones))
            for name, win in found.items()
        ]
        write(arguments.output, "id rating first turns solution stones", sorted(rows))
    except (ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
