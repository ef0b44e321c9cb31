"""`connect6 convert`: records to other formats, and positions to pictures."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Literal

import click

from connect6_cli import options, overwriting, pictures, reading
from connect6_cli.output import complain, printable
from connect6_cli.position import node_after, turn_option
from connect6_core import records
from connect6_core.errors import RecordError
from connect6_core.files import write_atomically
from connect6_core.marks import marks_of
from connect6_core.point import SIZE, SIZES
from connect6_core.records import Record, writing

_WIDTHS = range(100, 8001)


@click.command("convert")
@reading.source_argument("IN")
@click.argument("target", metavar="OUT")
@click.option(
    "--format",
    "format",
    type=click.Choice([*records.FORMATS, *pictures.FORMATS], case_sensitive=False),
    help="What to write, if not what the ending of OUT stands for.",
)
@reading.selection_options
@turn_option
@click.option(
    "--numbers",
    type=click.Choice(["stones", "turns", "none"]),
    help="Pictures: what the numbers on the stones count.  [default: stones]",
)
@click.option(
    "--size",
    "sizes",
    type=int,
    multiple=True,
    metavar="N",
    help=f"From {SIZES[0]} to {SIZE}, the board of typed stones. From {_WIDTHS[0]} to "
    f"{_WIDTHS[-1]}, a picture's width in pixels, which is otherwise {pictures.WIDTH}. "
    "Give it twice for both.",
)
@options.force
@click.option("--json", "as_json", is_flag=True, help="Report what was written as JSON.")
def command(
    source: str,
    target: str,
    format: str | None,
    which: int | Literal["all"] | None,
    player: str | None,
    encoding: str | None,
    lettering: str | None,
    turn: int | None,
    numbers: Literal["stones", "turns", "none"] | None,
    sizes: tuple[int, ...],
    force: bool,
    as_json: bool,
) -> None:
    """Convert records, or draw a position.

    IN is a game or a collection in any known format, a folder, or stones such as "J10 K11 K9".
    The ending of OUT tells what to write: .sgf, .txt (the contest format), .text (plain text),
    .svg or .png. Use - for standard input or output.

    Every game is taken, unless --game or --player chooses. A picture shows one, at --turn.
    Bad games are reported and left out, and the exit status is then 1.
    """
    format = _format_of(target, format)
    is_picture = format in pictures.FORMATS
    size, width = _size_and_width(sizes)
    if not is_picture and (turn, numbers, width) != (None, None, None):
        raise click.UsageError("--turn, --numbers and a --size in pixels are for pictures only")
    if as_json and target == "-":
        raise click.UsageError("--json and the converted games cannot share standard output")
    if format == "png" and target == "-" and sys.stdout.isatty():
        raise click.UsageError("a terminal cannot show PNG; give a file's name")

    output = None if target == "-" else overwriting.Output(Path(target))
    selection = reading.Selection(which or reading.ALL, player, encoding, lettering, size)
    by_number, errors, is_whole = reading.select(source, selection)
    games = list(by_number.values())

    lost = []
    if is_picture:
        if len(games) > 1:
            raise ValueError(f"a picture shows one game of the {len(games):,}; choose with --game")
        node = node_after(games[0], turn)
        svg = node.game().svg(
            False if numbers == "none" else numbers or True,
            marks=marks_of(node, _warn_of_mark),
            caption=_caption(games[0], None if turn is None else len(node.path())),
            width=width or pictures.WIDTH,
        )
        data = pictures.encode(svg, format)
    else:
        lost = records.losses(games, format)
        text = records.format_games(games, format)
        data = text.encode(errors="replace") if target == "-" else writing.encode(text, format)

    if output is None:
        _print(data)
    else:
        out, is_whole = output.path, is_whole and not is_picture
        replaced = overwriting.input_losses(out, source, encoding, is_whole=is_whole, more=lost)
        overwriting.confirm(out, force, lost=replaced)
        output.write(partial(write_atomically, data=data))

    name = records.FORMATS.get(format, format.upper())
    if lost:
        complain(f"{name} cannot hold: {'; '.join(lost)}")
    if as_json:
        skipped = [{"game": e.game, "line": e.line, "reason": e.reason} for e in errors]
        report = {"format": format, "games": len(games), "lost": lost, "skipped": skipped}
        click.echo(json.dumps(report))
    elif target != "-":
        count = f"{len(games):,} game{'s' * (len(games) > 1)}"
        rest = f", leaving out {len(errors):,} that could not be read" if errors else ""
        click.echo(f"Wrote {count} to {target} in {name}{rest}.")
    if errors:
        raise click.exceptions.Exit(reading.SOME_GAMES_SKIPPED)


def _size_and_width(sizes: Iterable[int]) -> tuple[int | None, int | None]:
    size = width = None
    for number in sizes:
        if number in SIZES:
            size = number
        elif number in _WIDTHS:
            width = number
        else:
            raise click.UsageError(
                f"--size {number} is neither a board from {SIZES[0]} to {SIZE} "
                f"nor a width from {_WIDTHS[0]} to {_WIDTHS[-1]}"
            )
    return size, width


def _format_of(target: str, given: str | None) -> str:
    ending = Path(target).suffix.lower()[1:]
    if ending in pictures.FORMATS and given not in (None, ending):
        raise click.UsageError(f"{target}: the name ends in .{ending}, but --format is {given}")
    if given or target == "-" or ending in pictures.FORMATS:
        return given or ending or "sgf"
    try:
        return records.format_for(target)
    except RecordError:
        raise click.UsageError(
            f"{target}: end the name in .sgf, .txt, .text, .svg or .png, or give --format"
        ) from None


def _print(data: bytes) -> None:
    """A pipe gets the exact bytes. A terminal must not obey what names and comments hold."""
    if sys.stdout.isatty():
        click.echo(printable(data.decode(), keep="\n\t"), nl=False)
    else:
        sys.stdout.buffer.write(data)


def _caption(record: Record, turn: int | None) -> str:
    parts = [
        f"{side}: {name}"
        for side, name in (("Black", record.black), ("White", record.white))
        if name
    ]
    if turn is not None:
        parts.append(f"after turn {turn}")
    elif record.result is not None:
        winner = record.result.winner
        parts.append(f"{str(winner).capitalize()} wins" if winner else "Draw")
    return " · ".join(parts)


def _warn_of_mark(mark: str) -> None:
    complain(f"warning: the mark {mark} is on no point, and is not drawn")
