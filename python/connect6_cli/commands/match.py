"""`connect6 match`: play one engine against another."""

from __future__ import annotations

import json
import signal
import time
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from connect6_cli import options
from connect6_cli.output import progress
from connect6_cli.signals import handled

if TYPE_CHECKING:
    from connect6_core.arena.results import MatchResult


@click.command("match")
@click.argument("first")
@click.argument("second")
@click.option(
    "-n",
    "--games",
    type=click.IntRange(min=1),
    default=100,
    metavar="N",
    help="Games to play; with --sprt, the most.",
)
@click.option(
    "--sprt",
    type=(float, float),
    metavar="ELO0 ELO1",
    help="End once FIRST is shown to lead by ELO1 rather than ELO0, or the reverse.",
)
@click.option(
    "--openings",
    metavar="FILE",
    help="Take the openings from FILE; 'none' is the empty board.  [default: generated]",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Seed for the openings and the lower levels.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The SGF file that gets the games.  [default: match-DATE-TIME.sgf]",
)
@click.option("--resume", is_flag=True, help="Go on with the match saved in --output.")
@options.workers
@options.cluster
@options.as_json
def command(
    first: str,
    second: str,
    games: int,
    sprt: tuple[float, float] | None,
    openings: str | None,
    seed: int,
    output: Path | None,
    resume: bool,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Play one engine against another.

    FIRST and SECOND are each a list of key=value, joined by commas.

    \b
    Our engine:          time=SECONDS  nodes=N  depth=N  clock=SECONDS+INCREMENT
                         threads=N  hash=MB  level=N  network=FILE  seed=N  name=TEXT
    An outside program:  cmd=COMMAND  dir=FOLDER  init=LINE (repeatable)  timeout=SECONDS
                         protocol=cloudict|sau  threads=N  name=TEXT

    \b
    connect6 match level=5 level=4
    connect6 match time=0.1 "cmd=./gameEngine,dir=cloudict,init=depth 4,init=vcf"
    """
    from connect6_core.arena import match

    if output is None and not resume:
        output = _unused_name()
    latest: MatchResult | None = None
    try:
        # A request to terminate ends the match as tidily as Ctrl-C does.
        with (
            handled(signal.SIGTERM, signal.default_int_handler),
            progress("Games", games) as update,
        ):

            def show(result: MatchResult) -> None:
                nonlocal latest
                latest = result
                update(len(result.games), _standing(result))

            match(
                first,
                second,
                games,
                openings=[""] if openings == "none" else openings,
                seed=seed,
                sprt=sprt,
                output=output,
                resume=resume,
                workers=workers,
                cluster=cluster,
                on_progress=show,
            )
    except BaseException:
        if latest is not None:
            _report(latest, output, as_json, finished=False)
        raise
    if latest is not None:
        _report(latest, output, as_json, finished=True)


def _unused_name() -> Path:
    stem = time.strftime("match-%Y%m%d-%H%M%S")
    names = (Path(f"{stem}-{n}.sgf" if n > 1 else f"{stem}.sgf") for n in count(1))
    return next(name for name in names if not name.exists())


def _standing(result: MatchResult) -> str:
    note = f"{result.wins}-{result.losses}-{result.draws}"
    if any(result.pairs):
        low, high = result.elo_interval
        note += f"  Elo {low:+.0f} to {high:+.0f}"
    return f"{note}  LLR {result.sprt.llr:.2f}" if result.sprt else note


def _report(result: MatchResult, output: Path | None, as_json: bool, finished: bool) -> None:
    from connect6_core.arena.results import summary

    if as_json:
        click.echo(json.dumps({**summary(result), "finished": finished, "output": str(output)}))
        return
    click.echo(result)
    click.echo(f"Saved   {output}")
    if not finished:
        click.echo(f"To go on, repeat the command with: --resume --output {_quoted(output)}")


def _quoted(path: Path | None) -> str:
    return f'"{path}"' if " " in str(path) else str(path)
