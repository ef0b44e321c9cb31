"""`connect6 analyze`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from connect6_cli import options
from connect6_cli.position import line_json, line_text, load, position_arguments
from connect6_core import Engine, Line, SearchResult
from connect6_core.point import names


@click.command("analyze")
@position_arguments
@click.option(
    "--time", type=float, metavar="SECONDS", help="Seconds at most; 3 if there is no other limit."
)
@click.option("--depth", type=click.IntRange(1), metavar="N", help="Turns ahead at most.")
@options.nodes
@click.option(
    "--lines", type=click.IntRange(1), default=3, metavar="N", help="How many turns to show."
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
    number: int | None,
    turn: int | None,
    time: float | None,
    depth: int | None,
    nodes: int | None,
    lines: int,
    threads: int | None,
    hash_mb: int,
    seed: int,
    network: Path | None,
    as_json: bool,
) -> None:
    """Find the best turns in a position.

    POSITION is a record file, - for standard input, or stones such as "J10 K11 K9".
    Scores and lines are printed as the search deepens. A score is the expected result for the side
    to move, from -1 to 1.
    """
    game = load(position, number, turn)
    engine = Engine(threads, hash_mb, seed=seed, network=network)
    result = engine.search(
        game,
        time=time,
        depth=depth,
        nodes=nodes,
        lines=lines,
        on_progress=None if as_json else _show,
    )
    if as_json:
        shown = [_plain(line) for line in result.lines]
        counts = {"depth": result.depth, "nodes": result.nodes, "time": result.time}
        best = {**shown[0], "win_in": result.win_in}
        click.echo(json.dumps({"to_move": str(game.to_move), **best, **counts, "lines": shown}))
    else:
        click.echo(f"best for {game.to_move}: {names(result.turn)} ({_worth(result)})")


def _plain(line: Line) -> dict[str, object]:
    pv = line_json(line.pv)
    return {"turn": pv[0], "score": line.score, "win_in": line.win_in, "pv": pv}


def _worth(line: Line | SearchResult) -> str:
    if line.win_in is None:
        return f"{line.score:+z.2f}"
    return f"{'wins' if line.win_in > 0 else 'loses'} in {abs(line.win_in)}"


def _show(result: SearchResult) -> None:
    click.echo(f"depth {result.depth}, {result.nodes:,} nodes, {result.time:.2f} s")
    for line in result.lines:
        click.echo(f"  {_worth(line):>11}  {line_text(line.pv)}")
