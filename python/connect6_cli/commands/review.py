"""`connect6 review`: judges the turns of a game."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from connect6_cli import options
from connect6_cli.output import progress
from connect6_cli.position import pick_record
from connect6_core import Color, records
from connect6_core.analysis import Entry, Judgement, review
from connect6_core.analysis.analyst import MOST_EFFORT
from connect6_core.analysis.notes import annotate, remarks, standing
from connect6_core.point import names


@click.command("review")
@click.argument("source", metavar="GAME")
@click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the game to this file as SGF, with comments and the better turns.",
)
@click.option(
    "--game", "number", type=click.IntRange(1), metavar="N", help="The Nth game of a collection."
)
@click.option(
    "--effort",
    type=click.IntRange(1, MOST_EFFORT),
    default=1,
    metavar="N",
    help="Work N times as long, to find deeper wins.",
)
@options.threads
@options.as_json
def command(
    source: str,
    out: Path | None,
    number: int | None,
    effort: int,
    threads: int | None,
    as_json: bool,
) -> None:
    """Judge the turns of a game.

    GAME is a record in any known format, - for standard input, or stones such as "J10 K11 K9".
    Each turn is good, forced, a mistake, losing, or a missed win. "Wins in" and "loses in" are
    proved; a percentage is an estimate of the winning chances of the side that played.
    """
    record, total = pick_record(source, number)
    if out is not None:
        if not out.parent.is_dir():
            raise ValueError(f"{out}: there is no folder {out.parent}")
        if total > 1 and out.is_file() and source != "-" and out.samefile(source):
            raise ValueError(f"{out}: writing there would lose its other games")
    with progress("Review", 100) as update:
        entries = review(
            record.game, effort=effort, threads=threads, on_progress=lambda x: update(100 * x)
        )
    if out is not None:
        records.write_games(out, annotate(record, entries), format="sgf")
    click.echo(_json(entries) if as_json else _table(entries))


def _json(entries: Sequence[Entry]) -> str:
    # Points, colours and judgements all go by their names.
    turns = [
        asdict(entry) | {"reason": entry.reason, "points": entry.reason and entry.reason.points}
        for entry in entries
    ]
    return json.dumps({"turns": turns}, default=str)


def _table(entries: Sequence[Entry]) -> str:
    if not entries:
        return "The game has no turns."
    rows = [
        f"{entry.number:3}  {entry.color}  {names(entry.turn):7}  "
        f"{standing(entry.score, entry.win_in):>11}  {entry.judgement!s:10}  "
        + "; ".join(remarks(entry))
        for entry in entries
    ]
    rows.append("")
    for color in Color:
        counts = Counter(entry.judgement for entry in entries if entry.color is color)
        faults = (f"{kind} {counts[kind]}" for kind in Judgement if kind.is_fault)
        rows.append(f"{str(color).capitalize()}: {', '.join(faults)}")
    return "\n".join(row.rstrip() for row in rows)
