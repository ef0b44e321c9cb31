"""`connect6 analyze`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from connect6_cli import batch, options
from connect6_cli.position import (
    line_json,
    line_text,
    position_arguments,
    position_in,
    with_line,
    worth,
)
from connect6_core import Engine, Line, Record, SearchResult
from connect6_core.point import names


@click.command("analyze")
@position_arguments
@click.option(
    "--time", type=float, metavar="SECONDS", help="Seconds at most; 3 if there is no other limit."
)
@click.option("--depth", type=click.IntRange(1), metavar="N", help="Turns ahead at most.")
@options.nodes
@click.option(
    "--lines",
    type=click.IntRange(1),
    default=3,
    metavar="N",
    help="How many turns to show; they are the best found, not all that are as good.",
)
@options.threads
@click.option(
    "--hash", "hash_mb", type=click.IntRange(1), default=64, metavar="MB", help="The table's size."
)
@click.option("--seed", default=0, metavar="N", help="Seed for the choice among equal turns.")
@options.network
@options.as_json
def command(
    position: tuple[str, ...],
    turn: int | None,
    time: float | None,
    depth: int | None,
    nodes: int | None,
    lines: int,
    threads: int | None,
    hash_mb: int,
    seed: int,
    network: Path | None,
    **chosen: Any,
) -> None:
    """Find the best turns in a position.

    POSITION is a record file, - for standard input, or stones such as "J10 K11 K9".
    Scores and lines are printed as the search deepens. A score is the expected result for the side
    to move, from -1 to 1. It stops at 0.99; a proof is printed as "wins in" or "loses in".
    """
    choice, engine = batch.Choice(**chosen), Engine(threads, hash_mb, seed=seed, network=network)

    def work(record: Record) -> batch.Finding:
        game = position_in(record, turn)
        engine.clear()
        report = None if choice.as_json or choice.is_batch else lambda r: click.echo(_lines(r))
        result = engine.search(
            game, time=time, depth=depth, nodes=nodes, lines=lines, on_progress=report
        )
        shown = [_plain(line) for line in result.lines]
        counts = {"depth": result.depth, "nodes": result.nodes, "time": result.time}
        best = {**shown[0], "win_in": result.win_in}
        fields = {"to_move": str(game.to_move), **best, **counts, "lines": shown}
        text = f"best for {game.to_move}: {names(result.turn)} ({worth(result)})"
        if choice.is_batch:
            text = f"{_lines(result)}\n{text}"
        return batch.Finding(text, fields, with_line(record, game, result.lines[0]))

    batch.run(" ".join(position), choice, work)


def _plain(line: Line) -> dict[str, object]:
    pv = line_json(line.pv)
    return {"turn": pv[0], "score": line.score, "win_in": line.win_in, "pv": pv}


def _lines(result: SearchResult) -> str:
    rows = [f"depth {result.depth}, {result.nodes:,} nodes, {result.time:.2f} s"]
    rows += [f"  {worth(line):>11}  {line_text(line.pv)}" for line in result.lines]
    return "\n".join(rows)
