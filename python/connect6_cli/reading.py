"""Reading the games that a command is given, with the doubts about them on standard error."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from itertools import count
from typing import TypeVar

import click

from connect6_cli.output import complain
from connect6_core.errors import RecordError, RecordWarning
from connect6_core.records import LETTERINGS, Record, limits, read_bytes, scan_games

Command = TypeVar("Command", bound=Callable[..., object])

#: So many errors or warnings are shown.
SHOWN = 20
#: The exit status of a command that did its work on the other games.
SOME_GAMES_SKIPPED = 1


def options(command: Command) -> Command:
    """Adds the arguments `encoding` and `lettering`."""
    command = click.option(
        "--lettering",
        type=click.Choice(LETTERINGS, case_sensitive=False),
        help="Whether the record's columns are A-S, or A-T without I.",
    )(command)
    return click.option(
        "--encoding", metavar="NAME", help="The record's encoding, if it is guessed wrong."
    )(command)


def located(source: str, fault: object) -> str:
    """A message about `source`."""
    return f"{'standard input' if source == '-' else source}: {fault}"


def scan(
    source: str,
    encoding: str | None = None,
    lettering: str | None = None,
) -> Iterator[Callable[[], Record]]:
    """As `scan_games`, for a file or "-". The first warnings are shown."""
    numbers = count(1)

    def warn(doubt: RecordWarning) -> None:
        advice = f"; settle it with --{doubt.option}" if doubt.option else ""
        if (number := next(numbers)) <= SHOWN:
            fault = RecordError(doubt.reason + advice, doubt.game, doubt.line)
            complain(f"warning: {located(source, fault)}")
        elif number == SHOWN + 1:
            complain(f"warning: {located(source, 'further warnings are not shown')}")

    try:
        data = (
            sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
            if source == "-"
            else read_bytes(source)
        )
        yield from scan_games(data, on_warning=warn, encoding=encoding, lettering=lettering)
    except RecordError as error:
        raise ValueError(located(source, error)) from None


def pick(
    source: str,
    number: int | None,
    encoding: str | None = None,
    lettering: str | None = None,
) -> tuple[Record, bool]:
    """Game `number`, counted from 1, or the only one; and whether `source` holds others."""
    games = scan(source, encoding, lettering)
    last = 0
    for last, read in enumerate(games, 1):
        if last == (number or 1):
            more = last > 1 or next(games, None) is not None
            if more and number is None:
                total = 2 + sum(1 for _ in games)
                raise ValueError(
                    located(source, f"there are {total:,} games; choose one with --game")
                )
            try:
                return read(), more
            except RecordError as error:
                raise ValueError(located(source, error)) from None
    raise ValueError(located(source, f"there is no game {number}; the last is {last}"))
