"""What `connect6 match` and `connect6 tournament` share: options, the output's name, the report."""

from __future__ import annotations

import json
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import click

from connect6_cli import options, overwriting
from connect6_cli.output import complain, printable, progress
from connect6_cli.signals import handled
from connect6_core.arena import command
from connect6_core.arena.journal import check_ending, journal_of
from connect6_core.arena.results import Matches, Sides
from connect6_core.arena.runner import Contest
from connect6_core.locks import BusyError, reserved

PLAYERS_HELP = """\
A player is a list of key=value, joined by commas. Each may have name=TEXT, threads=N and
clock=SECONDS+INCREMENT.

\b
Our engine:          time=SECONDS  nodes=N  depth=N  level=N  hash=MB  network=FILE
                     seed=N  book=on|off
An outside program:  cmd=COMMAND  dir=FOLDER  init=LINE (repeatable)  timeout=SECONDS
                     protocol=cloudict|sau|gtp|botzone|botzone-json
A Python function:   function=FILE.py:NAME  or  function=MODULE:NAME
"""


class Report(NamedTuple):
    """What a contest prints: its text, its JSON values, and any line that ends the text."""

    text: str
    values: dict[str, Any]
    last_line: str = ""


def shared_options(kind: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The options of both commands, which `run` takes."""
    each = "" if kind == "match" else " for each pairing"
    decorators = [
        click.option(
            "-n",
            "--games",
            type=click.IntRange(min=1),
            default=100,
            metavar="N",
            help=f"Games to play{each}; with --sprt, the most.",
        ),
        options.size,
        click.option(
            "--sprt",
            type=(float, float),
            metavar="ELO0 ELO1",
            help="End a pairing once its first player is shown to lead by ELO1 rather than ELO0, "
            "or the reverse.",
        ),
        click.option(
            "--openings",
            metavar="FILE",
            help="Take the openings from FILE; 'none' is the empty board.  [default: generated]",
        ),
        click.option(
            "--seed",
            type=click.IntRange(min=0),
            default=0,
            metavar="N",
            help="Seed for the openings and the lower levels.",
        ),
        click.option(
            "-o",
            "--output",
            type=click.Path(dir_okay=False, path_type=Path),
            help=f"The SGF file that gets the games.  [default: {kind}-DATE-TIME.sgf]",
        ),
        click.option("--resume", is_flag=True, help=f"Go on with the {kind} saved in --output."),
        options.force,
        click.option(
            "--log",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Add to this file every line to and from outside programs, and their errors.",
        ),
        options.workers,
        options.cluster,
        options.as_json,
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def run(
    kind: str,
    players: Sequence[str],
    pairs: Sequence[Sides],
    report: Callable[[Contest], Report],
    *,
    games: int,
    size: int,
    sprt: tuple[float, float] | None,
    openings: str | None,
    seed: int,
    output: Path | None,
    resume: bool,
    force: bool,
    log: Path | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Play, and print the `report` on the games that were played, however that ends."""
    contest, has_games, finished = None, False, False
    try:
        # A request to terminate ends it as tidily as Ctrl-C does. What a function prints is no
        # part of the report.
        with (
            handled(signal.SIGTERM, signal.default_int_handler),
            redirect_stdout(sys.stderr),
            ExitStack() as stack,
        ):
            contest = Contest(kind, players, pairs, games, size, openings, seed, sprt)
            if output is None and not resume:
                output = stack.enter_context(_unused_name(kind))
            elif output is not None and not resume:
                force = _confirm(output, kind, force)
            elif output is not None and not (output.exists() or journal_of(output).exists()):
                complain(f"warning: there is no {output} to resume, so a new {kind} begins")
            update = stack.enter_context(progress("Games", games * len(pairs)))

            def show(matches: Matches) -> None:
                nonlocal has_games
                has_games = True
                update(sum(len(result.games) for result in matches.values()), _standing(matches))

            contest.play(
                output=output,
                resume=resume,
                force=force,
                log=log,
                workers=workers,
                cluster=cluster,
                on_progress=show,
            )
            finished = True
    finally:
        was_interrupted = isinstance(sys.exception(), KeyboardInterrupt)
        if contest is not None and (has_games or (as_json and was_interrupted)):
            saved = str(output) if has_games and contest.is_saved else None
            _print(report(contest), saved, as_json, finished)


def _confirm(output: Path, kind: str, force: bool) -> bool:
    """Whether there are files to replace. Raises ValueError unless the user allows it."""
    check_ending(output, kind)
    journal = journal_of(output)
    used = next((path for path in (output, journal) if path.exists()), None)
    if used is not None:
        overwriting.confirm(used, force, advice="--resume to go on with it" * journal.exists())
    return used is not None


@contextmanager
def _unused_name(kind: str) -> Iterator[Path]:
    """A new file's name, which no run that starts in the same second can take too."""
    start = time.strftime(f"{kind}-%Y%m%d-%H%M%S")
    for number in count(1):
        stem = Path(f"{start}-{number}" if number > 1 else start)
        path = stem.with_suffix(".sgf")
        with ExitStack() as stack:
            try:
                # Not the file itself, which the contest reserves.
                stack.enter_context(reserved(stem))
            except BusyError:
                continue
            if not (path.exists() or journal_of(path).exists()):
                yield path
                return


def _standing(matches: Matches) -> str:
    if len(matches) > 1:
        return ""
    (result,) = matches.values()
    note = f"{result.wins}-{result.losses}-{result.draws}"
    if any(result.pairs):
        low, high = result.elo_interval
        note += f"  Elo {low:+.0f} to {high:+.0f}"
    return f"{note}  LLR {result.sprt.llr:.2f}" if result.sprt else note


def _print(report: Report, output: str | None, as_json: bool, finished: bool) -> None:
    """`output` is None unless it holds all the games of the report."""
    if as_json:
        click.echo(json.dumps({**report.values, "finished": finished, "output": output}))
        return
    lines = report.text.split("\n")
    if output is not None:
        lines.append(f"Saved   {output}")
    if output is not None and not finished:
        lines.append(
            f"To go on, repeat the command with: --resume --output {command.join([output])}"
        )
    for line in filter(None, [*lines, report.last_line]):
        click.echo(printable(line))
