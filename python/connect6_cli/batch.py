"""Running `solve`, `analyze` or `review` on one game, or on each game of a collection."""

from __future__ import annotations

import json
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click

from connect6_cli import options, overwriting, reading
from connect6_cli.output import complain, printable, progress
from connect6_cli.reading import Command
from connect6_cli.signals import Interrupt, handled
from connect6_core import Record, write_games
from connect6_core.locks import BusyError, reserved
from connect6_core.point import SIZE, SIZES

SGF = ".sgf"


class UnsuitableError(ValueError):
    """This game has nothing to work on. The others of a collection may have."""


class Finding(NamedTuple):
    """What a command found in one game."""

    text: str
    fields: dict[str, object]
    """For --json."""
    annotated: Callable[[], Record] | None
    """Makes the game with the finding written into it. None if the work was stopped too soon."""
    export: Callable[[Path], object] | None = None
    """Writes the finding to a file that is not SGF."""


Work = Callable[[Record, Interrupt], Finding]
Conclusion = Callable[[bool], tuple[str, dict[str, object]]]
"""Is told whether the work on every game has ended."""


@dataclass(frozen=True)
class Request(reading.Selection):
    """Which games to work on, and where the findings go."""

    out: Path | None
    force: bool
    as_json: bool


def game_options(command: Command) -> Command:
    """Adds the options that make a `Request`, except `options.as_json`."""
    command = options.force(command)
    command = click.option(
        "--size",
        type=click.IntRange(SIZES[0], SIZES[-1]),
        metavar="N",
        help=f"The board of typed stones, if not {SIZE}. A record states its own.",
    )(command)
    command = reading.selection_options(command)
    return click.option(
        "-o",
        "--output",
        "out",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Also write what was found: with the games, if the name ends in .sgf.",
    )(command)


def run(
    source: str,
    request: Request,
    work: Work,
    exports: Sequence[str] = (),
    conclude: Conclusion | None = None,
) -> None:
    """Prints what `work` finds in the chosen games of `source`.

    `exports` are the endings for which a `Finding` has its `export`. With `conclude`, a collection
    gets that one text, or those fields, in place of one for each game.
    """
    is_sgf = request.out is None or overwriting.checked_suffix(request.out, (SGF, *exports)) == SGF
    if request.is_collection and not is_sgf:
        raise click.UsageError(
            f"{request.out} can hold one position; for a collection, give -o NAME.sgf"
        )
    with _reserved(request.out):
        output = None if request.out is None else overwriting.Output(request.out)
        selected = reading.select(source, request)
        if request.out is not None:
            is_whole = is_sgf and selected.is_whole
            lost = overwriting.input_losses(
                request.out, source, request.encoding, is_whole=is_whole
            )
            overwriting.confirm(request.out, request.force, lost=lost)
        if request.is_collection:
            _run_on_each(source, selected, request, work, conclude, output)
        else:
            [record] = selected.games.values()
            _run_on_one(record, request, work, output, is_sgf)


def players(record: Record) -> str:
    """Such as "Ann (Black) against Bob (White)"; empty if the record names neither."""
    if not (record.black or record.white):
        return ""
    return printable(f"{record.black or '?'} (Black) against {record.white or '?'} (White)")


def _print(request: Request, text: str, fields: dict[str, object]) -> None:
    click.echo(json.dumps(fields, default=str) if request.as_json else text)


@contextmanager
def _reserved(out: Path | None) -> Iterator[None]:
    """Keeps other runs off the output. A result is printed even if it cannot be written."""
    with ExitStack() as stack:
        try:
            if out is not None:
                stack.enter_context(reserved(out))
        except BusyError:
            raise
        except OSError as error:
            complain(f"warning: {out} cannot be written ({error.strerror}); Ctrl-C stops the work")
        yield


def _run_on_one(
    record: Record, request: Request, work: Work, output: overwriting.Output | None, is_sgf: bool
) -> None:
    with handled(signal.SIGINT, interrupt := Interrupt()):
        finding = work(record, interrupt)
        try:
            _print(request, finding.text, finding.fields)
        finally:
            if output is not None:
                _write(output, finding, is_sgf)
    if interrupt.pressed:
        raise KeyboardInterrupt


def _write(output: overwriting.Output, finding: Finding, is_sgf: bool) -> None:
    if finding.annotated is None:
        complain(f"the work was stopped, so {output.path} is not written")
    elif is_sgf:
        output.write(partial(write_games, games=finding.annotated(), format="sgf"))
    elif finding.export is not None:
        output.write(finding.export)


def _run_on_each(
    source: str,
    selected: reading.Selected,
    request: Request,
    work: Work,
    conclude: Conclusion | None,
    output: overwriting.Output | None,
) -> None:
    games, skipped = selected.games, len(selected.errors)
    done, interrupt = 0, Interrupt()
    try:
        with handled(signal.SIGINT, interrupt), progress("Games", len(games)) as update:
            for count, (number, record) in enumerate(games.items(), 1):
                header = {"game": number, "black": record.black, "white": record.white}
                try:
                    text, fields, annotated, _ = work(record, interrupt)
                    if annotated is not None:
                        games[number] = record if output is None else annotated()
                        done += 1
                except UnsuitableError as error:
                    text, fields = f"skipped: {error}", {"skipped": str(error)}
                    skipped += 1
                if conclude is None:
                    title = ": ".join(filter(None, [f"Game {number}", players(record)]))
                    _print(request, "\n" * (count > 1) + f"{title}\n{text}", header | fields)
                update(count)
                if interrupt.pressed:
                    raise KeyboardInterrupt
    finally:
        if conclude is not None and done:
            _print(request, *conclude(done + skipped == len(games) + len(selected.errors)))
        # After Ctrl-C too: the games that were not finished are written as they came.
        if output is not None and done:
            output.write(partial(write_games, games=games.values(), format="sgf"))
    if not done:
        raise ValueError(reading.about(source, "every game was skipped"))
    if skipped:
        raise click.exceptions.Exit(reading.SOME_GAMES_SKIPPED)
