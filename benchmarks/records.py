"""Reading, writing and exploring collections of games.

Usage: python benchmarks/records.py [--games 20000] [--scale 10]

The games are seeded random walks from the centre, 45 stones long on average, which is the length
of people's games. Times are of the processor, so that other programs disturb them little, and the
first reading is the best of three.
"""

from __future__ import annotations

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from connect6_core import Game, Outcome, Point
from connect6_core.records import FORMATS, Record, format_games, parse_games
from connect6_core.records.explorer import PositionIndex
from connect6_core.records.writing import encode

T = TypeVar("T")

_PGN = (
    '[Event "Test"]\n[Site "Here"]\n[Date "2024.01.02"]\n[Round "1"]\n[Black "{record.black}"]\n'
    '[White "{record.white}"]\n[Result "{score}"]\n\n{play}{score}'
)
_LABELS = "Black: {record.black}\nWhite: {record.white}\nResult: {score}\n{play}"
#: The layout of a game, and that of a turn by its number, side, points and points as one word.
SPELLINGS = {
    "pgn": (_PGN, "{0}. {2} "),
    "meinstein": (_PGN, "{0}.{1[0]}{3} "),
    "labels": (_LABELS, "{0}. {2} "),
    "sides": ("Game {number}\n{play}", "{1}: {2}\n"),
}


def make_records(count: int) -> list[Record]:
    """`count` games with players and results."""
    rng = random.Random(6)
    records = []
    for number in range(count):
        game = Game("J10")
        for played in range(1, rng.randrange(21, 71, 2)):
            if game.outcome is not None:
                break
            reach = min(9, 2 + played // 8)
            while True:
                point = Point(9 + rng.randint(-reach, reach), 9 + rng.randint(-reach, reach))
                if game[point] is None:
                    game.place(point)
                    break
        result = game.outcome or rng.choice([Outcome.BLACK, Outcome.WHITE])
        names = f"Player {number}", f"棋手 {number}"
        records.append(Record(game, black=names[0], white=names[1], result=result, event="Test"))
    return records


def as_table(records: list[Record]) -> bytes:
    """The games as CSV, which the library reads but does not write."""
    rows = (
        f'{number},"{",".join(map(str, record.tree.stones)).lower()}",{record.result}\n'
        for number, record in enumerate(records)
    )
    return ("game_id,moves,winner\n" + "".join(rows)).encode()


def as_typed(records: list[Record], spelling: str) -> bytes:
    """The games in a spelling of plain text that the library reads but does not write."""
    layout, turn_layout = SPELLINGS[spelling]
    games = []
    for number, record in enumerate(records, 1):
        turns = []
        for count, stones in enumerate(record.game.turns, 1):
            side, points = "Black" if count % 2 else "White", " ".join(map(str, stones))
            turns.append(turn_layout.format(count, side, points, points.replace(" ", "").lower()))
        score = "1-0" if record.result == "black" else "0-1"
        games.append(layout.format(number=number, record=record, score=score, play="".join(turns)))
    return "".join(f"{game}\n\n" for game in games).encode()


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The processor's seconds for `work`, and its result."""
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def read_seconds(data: bytes, expected: int) -> float:
    """The time to read `data`, which must hold `expected` games."""
    seconds, games = timed(partial(parse_games, data))
    if len(games) != expected:
        raise SystemExit(f"read {len(games)} games, not {expected}")
    return seconds


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--scale", type=int, default=10, help="also read this many times as much")
    options = parser.parse_args()
    count, scale = options.games, options.scale
    records = make_records(count)

    print(f"{count:,} games\n{'format':12} {'write s':>8} {'read s':>8} {f'{scale}x / 1x':>9}")
    for name in [*FORMATS, "csv", *SPELLINGS]:
        if name == "csv":
            written, data = "", as_table(records)
        elif name in SPELLINGS:
            written, data = "", as_typed(records, name)
        else:
            seconds, text = timed(partial(format_games, records, name))
            written, data = f"{seconds:.2f}", encode(text, name)
        once = min(read_seconds(data, count) for _ in range(3))
        ratio = f"{read_seconds(data * scale, count * scale) / once:.1f}" if scale > 1 else ""
        print(f"{name:12} {written:>8} {once:8.2f} {ratio:>9}", flush=True)

    seconds, index = timed(partial(PositionIndex, records))
    slowest = max(
        timed(partial(index.explore, Game(record.tree.stones[:stones])))[0]
        for record in records[:10]
        for stones in range(12)
    )
    print(f"index built in {seconds:.2f} s; slowest of 120 look-ups {slowest * 1000:.1f} ms")


if __name__ == "__main__":
    main()
