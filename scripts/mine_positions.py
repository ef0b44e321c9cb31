"""Finds the app's puzzles and the benchmark's positions in self-play games.

    python scripts/mine_positions.py SHARDS... [--only puzzles|benchmark] [--seed N] [--into DIR]

Every search has one thread and a limit of nodes, so the same shards, seed and engine give the
same files. No file takes two positions from one game.

- wins.tsv: the side to move wins by double threats, in `win_in` turns at most.
- defences.tsv: the game's turn, `holds`, forces nothing and leaves no such win, while a 100-node
  search's turn, `loses`, allows one in `loses_in`. A short search of single threats finds no win
  for either side.
- Win puzzles have 11 to 41 stones and a win by double threats, and a search of single threats
  finds none shorter.
- Defence puzzles are as defences.tsv, with 11 to 41 stones, and a turn far away loses to double
  threats.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import connect6_core as c6
from connect6_core.analysis.puzzles import after_pass
from connect6_core.files import write_atomically
from connect6_core.game import Turn, after
from connect6_core.training.shards import LabelledGame, find_shards, read_shard
from connect6_qt.practice.puzzle import Task, position_id

PYTHON = Path(__file__).resolve().parents[1] / "python"
BENCHMARK = Path("connect6_core", "benchmark")
PUZZLES = Path("connect6_qt", "practice", "puzzles.tsv")

# How many positions of each length. The last length stands for the longer ones too.
BENCHMARK_WINS = {3: 8, 4: 12, 5: 16, 6: 18, 7: 18, 8: 16, 9: 12}
BENCHMARK_DEFENCES = {4: 16, 5: 28, 6: 28, 7: 18, 8: 10}
WIN_PUZZLES = {2: 40, 3: 44, 4: 44, 5: 33, 6: 22, 7: 17}
DEFENCE_PUZZLES = {2: 10, 3: 15, 4: 20, 5: 15}

READABLE = range(11, 42)
"""The stones on a puzzle's board."""
SHALLOW_NODES = 100
QUICK_NODES = 20_000
PROOF_NODES = 100_000


@dataclass(frozen=True)
class Find:
    """A position of a game, and the turn that wins or holds in it."""

    number: int
    game: c6.Game
    length: int
    turn: Turn
    loses: Turn = ()


Finder = Callable[[LabelledGame, Callable[[int], bool]], Iterator[Find]]
"""Lists a game's finds. It may skip the work on lengths that are no longer wanted."""


def position(played: LabelledGame, stones: int) -> c6.Game:
    """The game after its first `stones`."""
    return c6.Game(map(c6.Point.from_index, played.stones[:stones]))


def doubles(game: c6.Game, nodes: int = QUICK_NODES) -> c6.Proof:
    """Whether the side to move wins by unbroken double threats."""
    return c6.solve(game, kind="double", nodes=nodes, threads=1)


def singles(game: c6.Game, nodes: int = QUICK_NODES) -> c6.Proof:
    """Whether the side to move wins by threats of any kind."""
    return c6.solve(game, kind="single", nodes=nodes, threads=1)


def wins(played: LabelledGame, wanted: Callable[[int], bool]) -> Iterator[Find]:
    """Wins in the game's last turns, from the hard ones that its players overlooked."""
    for label in played.labels[-3:]:
        if label.win_in <= 0 or wanted(label.win_in):
            game = position(played, label.stones)
            proof = doubles(game, PROOF_NODES)
            if proof.turn and proof.win_in and label.stones > 7:
                yield Find(played.number, game, proof.win_in, proof.turn)


def win_puzzles(played: LabelledGame, wanted: Callable[[int], bool]) -> Iterator[Find]:
    """Readable positions along the win that ended the game, in which no shorter win is found."""
    for label in played.labels[-1:]:
        if label.stones >= READABLE.stop or not any(map(wanted, range(2, label.win_in + 1))):
            return
        game = position(played, label.stones)
        while (proof := doubles(game, PROOF_NODES)).win_in and len(proof.line) > 2:
            suits = len(game.stones) in READABLE and wanted(proof.win_in)
            if suits and (singles(game, PROOF_NODES).win_in or proof.win_in) >= proof.win_in:
                yield Find(played.number, game, proof.win_in, proof.line[0])
            game = after(after(game, proof.line[0]), proof.line[1])


def close_calls(played: LabelledGame, sizes: range) -> Iterator[Find]:
    """Positions where the game's quiet turn leaves no double-threat win and a shallow one does.

    The game went on unproved for two more turns each, so the position is unlikely to be lost.
    """
    engine = c6.Engine(threads=1, hash_mb=1, seed=0)
    for label in played.labels[:-5]:
        if label.to_block or label.score < -0.4 or label.stones not in sizes:
            continue
        game = position(played, label.stones)
        holds = position(played, label.stones + 2).last_turn
        held = after(game, holds)
        if held.threats(game.to_move).stones_to_block:
            continue
        engine.clear()
        loses = engine.search(game, nodes=SHALLOW_NODES).turn
        if set(loses) == set(holds) or not (length := doubles(after(game, loses)).win_in):
            continue
        if doubles(held).verdict is c6.Verdict.NONE:
            yield Find(played.number, game, length, holds, loses)


def is_sound(find: Find) -> bool:
    """Whether no win by threats turns up for the defender, or against its defence."""
    held = after(find.game, find.turn)
    return not singles(find.game).win_in and not singles(held, PROOF_NODES).win_in


def defences(played: LabelledGame, wanted: Callable[[int], bool]) -> Iterator[Find]:
    """Close calls, by the length of the win that the shallow turn allows."""
    calls = close_calls(played, range(7, 100))
    return (find for find in calls if wanted(find.length) and is_sound(find))


def defence_puzzles(played: LabelledGame, wanted: Callable[[int], bool]) -> Iterator[Find]:
    """Readable close calls, by the length of the win that is threatened."""
    for call in close_calls(played, READABLE):
        threat = doubles(after_pass(call.game)).win_in
        if threat and wanted(threat) and is_sound(call):
            yield Find(call.number, call.game, threat, call.turn, call.loses)


def collect(games: Iterable[LabelledGame], finder: Finder, quotas: dict[int, int]) -> list[Find]:
    """Takes one new position from each game until the quotas are met; shortest first."""
    room, longest = Counter(quotas), max(quotas)
    found: dict[str, Find] = {}

    def wanted(length: int) -> bool:
        return room[min(length, longest)] > 0

    for played in games:
        for find in finder(played, wanted):
            if wanted(find.length) and (name := position_id(find.game)) not in found:
                found[name] = find
                room[min(find.length, longest)] -= 1
                break
        if not room.total():
            return sorted(found.values(), key=lambda find: (find.length, len(find.game.stones)))
    short = ", ".join(f"{count} of length {length}" for length, count in (+room).items())
    raise ValueError(f"too few games: {finder.__name__.replace('_', ' ')} lack {short}")


def names(stones: Iterable[c6.Point]) -> str:
    """Points as text."""
    return " ".join(map(str, stones))


def write(path: Path, header: str, rows: Iterable[tuple[object, ...]]) -> None:
    """Writes a table with tabs between its columns."""
    lines = ["\t".join(map(str, row)) + "\n" for row in (header.split(), *rows)]
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, "".join(lines).encode())
    print(f"{path}: {len(lines) - 1} positions")


def mine_benchmark(games: list[LabelledGame], folder: Path) -> None:
    """Writes wins.tsv and defences.tsv."""
    found = collect(games, wins, BENCHMARK_WINS)
    rows = [(find.number, names(find.game.stones), find.length) for find in found]
    write(folder / "wins.tsv", "game stones win_in", rows)
    calls = [
        (find.number, names(find.game.stones), names(find.turn), names(find.loses), find.length)
        for find in collect(games, defences, BENCHMARK_DEFENCES)
    ]
    write(folder / "defences.tsv", "game stones holds loses loses_in", calls)


def mine_puzzles(games: list[LabelledGame], path: Path) -> None:
    """Writes the app's puzzles."""
    won = collect(games, win_puzzles, WIN_PUZZLES)
    used = {find.number for find in won}
    rest = [played for played in games if played.number not in used]
    tasks = {Task.WIN: won, Task.DEFEND: collect(rest, defence_puzzles, DEFENCE_PUZZLES)}
    rows = [
        (position_id(find.game), task.value, find.length, names(find.turn), names(find.game.stones))
        for task, found in tasks.items()
        for find in found
    ]
    write(path, "id task turns solution stones", rows)


def main() -> None:
    """Mines the shards named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shards", nargs="+", type=Path, help="shards, or folders of them")
    parser.add_argument("--only", choices=("puzzles", "benchmark"))
    parser.add_argument("--seed", type=int, default=0, help="for the order of the games")
    parser.add_argument("--into", type=Path, default=PYTHON, help="stands in for python/")
    arguments = parser.parse_args()
    try:
        games = [game for path in find_shards(arguments.shards) for game in read_shard(path).games]
        random.Random(arguments.seed).shuffle(games)
        if arguments.only != "puzzles":
            mine_benchmark(games, arguments.into / BENCHMARK)
        if arguments.only != "benchmark":
            mine_puzzles(games[::-1], arguments.into / PUZZLES)
    except (ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
