"""`connect6 analyze`."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

import click

from connect6_cli import batch, options, pictures
from connect6_cli.position import (
    line_json,
    line_text,
    position_arguments,
    position_in,
    with_line,
    worth,
)
from connect6_cli.signals import Interrupt
from connect6_core import Engine, Game, Line, Point, Record, SearchResult, Stop, Verdict, solve
from connect6_core.analysis.advice import SEEMS_DECIDED, SEEN_TO_WIN
from connect6_core.analysis.proved import winning_line
from connect6_core.engine import USUAL_SECONDS
from connect6_core.files import write_atomically
from connect6_core.game import same_turn
from connect6_core.point import names

_SEARCH_SHARE = 0.15
_LETTERS = "abcde"
"""A picture shows no more turns than these."""
_NOT_PROVED = "this looks decided, but is not proved; try `connect6 solve --kind any`"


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
    source: str,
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

    POSITION is a record, a folder, - for standard input, or stones such as "J10 K11 K9".
    Scores and lines are printed as the search deepens. A score is the expected result for the side
    to move, from -1 to 1. It stops at 0.99; a proof is printed as "wins in" or "loses in".
    Once the search sees a win or a loss, the prover gets the time that is left.
    -o NAME.png or NAME.svg draws the best turns. Ctrl-C prints the best so far.
    """
    choice, engine = batch.Selection(**chosen), Engine(threads, hash_mb, seed=seed, network=network)

    if time is None and depth is None and nodes is None:
        time = USUAL_SECONDS

    def work(record: Record, interrupt: Interrupt) -> batch.Finding:
        game, stop = position_in(record, turn), interrupt.stop()
        engine.clear()

        def report(result: SearchResult) -> None:
            if not (choice.as_json or choice.is_batch):
                click.echo(_lines(result))
            # Deeper search adds little to a win that it sees; the prover can settle it.
            used = max(result.time / (time or math.inf), result.nodes / (nodes or math.inf))
            if abs(result.score) >= SEEN_TO_WIN and used >= _SEARCH_SHARE:
                stop.set()

        result = engine.search(
            game, time=time, depth=depth, nodes=nodes, lines=lines, stop=stop, on_progress=report
        )
        is_claim = result.win_in is None and abs(result.score) >= SEEMS_DECIDED
        if is_claim and (time or nodes) and not interrupt.pressed:
            result = _with_proof(game, result, time, nodes, threads, network, interrupt.stop())
            if result.win_in is not None:
                report(result)
        shown = [_plain(line) for line in result.lines]
        counts = {"depth": result.depth, "nodes": result.nodes, "time": result.time}
        best = {**shown[0], "win_in": result.win_in}
        fields = {"to_move": str(game.to_move), **best, **counts, "lines": shown}
        text = f"best for {game.to_move}: {names(result.turn)} ({worth(result)})"
        if is_claim and result.win_in is None:
            text += f"\n{_NOT_PROVED}"
        if choice.is_batch:
            text = f"{_lines(result)}\n{text}"
        annotated = partial(with_line, record, game, result.lines[0])
        return batch.Finding(text, fields, annotated, partial(_draw, game, result))

    batch.run(source, choice, work, exports=pictures.ENDINGS)


def _draw(game: Game, result: SearchResult, path: Path) -> None:
    """The position, with a letter on the stones of each of the best turns."""
    marks: dict[Point, str] = {}
    legend = []
    for letter, line in zip(_LETTERS, result.lines, strict=False):
        legend.append(f"{letter}: {worth(line)}")
        for point in line.turn:
            marks[point] = marks.get(point, "") + letter
    caption = " · ".join([f"{game.to_move.capitalize()} to play", *legend])
    svg = game.svg(marks=marks, caption=caption, width=pictures.WIDTH)
    write_atomically(path, pictures.encode(svg, path.suffix.lower()[1:]))


def _with_proof(
    game: Game,
    result: SearchResult,
    time: float | None,
    nodes: int | None,
    threads: int | None,
    network: Path | None,
    stop: Stop,
) -> SearchResult:
    """Gives the prover the time and the nodes that the search has left."""
    time, nodes = time and time - result.time, nodes and nodes - result.nodes
    if any(left is not None and left <= 0 for left in (time, nodes)):
        return result
    started = monotonic()
    proof = solve(
        game, time=time, nodes=nodes, threads=threads, network=network, stop=stop, kind="any"
    )
    taken = result.time + monotonic() - started
    result = replace(result, nodes=result.nodes + proof.nodes, time=taken)
    if (line := winning_line(proof)) is None:
        return result
    others = [other for other in result.lines if not same_turn(other.turn, line.turn)]
    if proof.verdict is Verdict.LOSS:
        # Every turn loses, and none later than the proof says.
        others = [replace(other, score=line.score, win_in=line.win_in) for other in others]
    lines = (line, *others)[: len(result.lines)]
    return replace(
        result, turn=line.turn, score=line.score, win_in=line.win_in, pv=line.pv, lines=lines
    )


def _plain(line: Line) -> dict[str, object]:
    pv = line_json(line.pv)
    return {"turn": pv[0], "score": line.score, "win_in": line.win_in, "pv": pv}


def _lines(result: SearchResult) -> str:
    rows = [f"depth {result.depth}, {result.nodes:,} nodes, {result.time:.2f} s"]
    rows += [f"  {worth(line):>11}  {line_text(line.pv)}" for line in result.lines]
    return "\n".join(rows)
