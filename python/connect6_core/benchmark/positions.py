"""Sets of positions in which the engine must find a win, or must stop the opponent's."""

from __future__ import annotations

import csv
import math
import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from connect6_core.engine import Engine
from connect6_core.errors import RecordError
from connect6_core.game import Game, Turn, after
from connect6_core.proof import Verdict, solve
from connect6_core.records.decoding import decode
from connect6_core.records.reading import read_bytes

OWN_SETS = tuple(Path(__file__).with_name(name) for name in ("wins.tsv", "defences.tsv"))
# The judge of a defence gets this many times the engine's time, and its opponent this share.
_JUDGE_FACTOR = 10
_OPPONENT_SHARE = 0.25


class SetRow(NamedTuple):
    """One row of a set."""

    line: int
    game: Game


class PositionSet(NamedTuple):
    """A file's positions: all wins, or all defences."""

    wins: bool
    positions: list[SetRow]


@dataclass
class Score:
    """How one measure went. Positions are named by their lines in the file."""

    measure: str
    positions: int = 0
    missed: list[int] = field(default_factory=list)
    proved_lost: list[int] = field(default_factory=list)
    """The misses that are proved lost, whatever is played."""
    median_ms: float | None = None


def read_set(path: Path) -> PositionSet:
    """Read a table with a `stones` column, and either a `win_in` or a `holds` column."""
    try:
        lines = decode(read_bytes(path)).removeprefix("\ufeff").splitlines()
    except RecordError as error:
        raise ValueError(f"{path}: {error}") from None
    start = next((at for at, line in enumerate(lines) if "stones" in line.lower()), None)
    if start is None:
        raise ValueError(f"{path} has no header with a 'stones' column")
    try:
        header, *rows = csv.reader(lines[start:], delimiter=max("\t;,", key=lines[start].count))
    except csv.Error as error:
        raise ValueError(f"{path} is not a table: {error}") from None
    header = ["_".join(name.lower().split()) for name in header]
    if "stones" not in header or ("win_in" in header) == ("holds" in header):
        raise ValueError(f"{path} needs a 'stones' column, and either 'win_in' or 'holds'")
    positions = []
    for number, row in enumerate(rows, start + 2):
        if not "".join(row).strip():
            continue
        try:
            game = Game(dict(zip(header, row, strict=False)).get("stones", ""))
            if not game.stones or game.outcome is not None:
                raise ValueError("the stones must be those of a game in progress")
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: {error}") from None
        positions.append(SetRow(number, game))
    if not positions:
        raise ValueError(f"{path} holds no positions")
    return PositionSet("win_in" in header, positions)


def run_set(
    chosen: PositionSet, seconds: float, on_progress: Callable[[int], object]
) -> list[Score]:
    """Score the set, with `seconds` on one thread for each solve or search."""
    count = len(chosen.positions)
    proved, converted, held = (
        Score(name, count) for name in ("proved", "announced and won", "held")
    )
    engine, opponent = Engine(1, seed=0), Engine(1, seed=0)
    times = []
    for done, (line, game) in enumerate(chosen.positions, 1):
        engine.clear()
        if chosen.wins:
            started = time.perf_counter()
            if solve(game, time=seconds, threads=1, kind="quiet").verdict is not Verdict.WIN:
                proved.missed.append(line)
            times.append(time.perf_counter() - started)
            if not _converts(game.copy(), engine, opponent, seconds):
                converted.missed.append(line)
        elif not _holds(game.copy(), engine, opponent, seconds):
            held.missed.append(line)
            judged = solve(game, time=seconds * _JUDGE_FACTOR, threads=1, kind="any")
            if judged.verdict is Verdict.LOSS:
                held.proved_lost.append(line)
        on_progress(done)
    if not chosen.wins:
        return [held]
    proved.median_ms = 1000 * statistics.median(times)
    return [proved, converted]


def _converts(game: Game, engine: Engine, opponent: Engine, seconds: float) -> bool:
    """Whether the engine announces a win, and then makes six within as many turns."""
    attacker = game.to_move
    result = engine.search(game, time=seconds)
    for _ in range(result.win_in or 0):
        game.play(*result.turn)
        if game.outcome is None:
            game.play(*_longest_defence(game, opponent, seconds))
        if game.outcome is not None:
            return game.outcome.winner is attacker
        result = engine.search(game, time=seconds)
    return False


def _longest_defence(game: Game, opponent: Engine, seconds: float) -> Turn:
    def length(block: Turn) -> float:
        return solve(after(game, block), time=seconds, threads=1, kind="quiet").win_in or math.inf

    threats = game.threats(game.to_move.opponent)
    if threats.stones_to_block == 2 and not game.threats(game.to_move).windows:
        return max(threats.blocks, key=length)
    return opponent.search(game, time=seconds).turn


def _holds(game: Game, engine: Engine, opponent: Engine, seconds: float) -> bool:
    """Whether, after the engine's first turn that forces nothing, no double threats beat it."""
    defender = game.to_move
    while game.outcome is None:
        if game.to_move is not defender:
            game.play(*opponent.search(game, time=seconds * _OPPONENT_SHARE).turn)
            continue
        game.play(*engine.search(game, time=seconds).turn)
        if game.outcome is None and not game.threats(defender).stones_to_block:
            judged = solve(game, time=seconds * _JUDGE_FACTOR, threads=1, kind="double")
            return judged.verdict is Verdict.NONE
    return game.outcome.winner is not defender.opponent
