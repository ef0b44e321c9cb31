"""Reading the games that a command is given, with the doubts about them on standard error."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path
from typing import NoReturn, TypeVar

import click

from connect6_cli.output import complain
from connect6_core.errors import RecordError, RecordWarning
from connect6_core.files import files_in
from connect6_core.game import Game
from connect6_core.point import SIZE
from connect6_core.records import LETTERINGS, Record, limits, parse_games, read_bytes, scan_games
from connect6_core.records.reading import ENDINGS

Command = TypeVar("Command", bound=Callable[..., object])

#: So many errors or warnings are shown.
SHOWN = 20
#: The exit status of a command that did its work on the other games.
SOME_GAMES_SKIPPED = 1
_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]{2,}\d?$")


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


def source_argument(metavar: str) -> Callable[[Command], Command]:
    """Adds the argument `source`. Typed stones need no quotes, so it may be several words."""
    return click.argument("source", metavar=metavar, nargs=-1, required=True, callback=_joined)


def _joined(ctx: click.Context, argument: click.Parameter, words: tuple[str, ...]) -> str:
    source = " ".join(words)
    if words[1:] and not is_typed(source) and not os.path.exists(source):  # noqa: PTH110
        raise click.BadParameter(f"give one file or folder, not {len(words)} names")
    return source


def located(source: str, fault: object) -> str:
    """A message about `source`."""
    return f"{'standard input' if source == '-' else source}: {fault}"


def is_typed(source: str) -> bool:
    """Whether `source` is stones, and not "-" or the name of a file or a folder."""
    # Unlike Path.exists, this does not raise for a name that is too long.
    return not (source == "-" or _LOOKS_LIKE_A_PATH.search(source) or os.path.exists(source))  # noqa: PTH110


def files_of(source: str) -> list[Path]:
    """The files that `scan` reads for `source`."""
    if source == "-" or is_typed(source):
        return []
    return files_in(Path(source), ENDINGS) if Path(source).is_dir() else [Path(source)]


def scan(
    source: str,
    encoding: str | None = None,
    lettering: str | None = None,
    size: int | None = None,
) -> Iterator[Callable[[], Record]]:
    """As `scan_games`, for a file, a folder, "-" or typed stones. The first warnings are shown.

    `size` is the board of typed stones. A record must agree with it.
    """
    numbers = count(1)

    def warn(name: str, doubt: RecordWarning) -> None:
        advice = f"; settle it with --{doubt.option}" if doubt.option else ""
        if (number := next(numbers)) <= SHOWN:
            fault = RecordError(doubt.reason + advice, doubt.game, doubt.line)
            complain(f"warning: {located(name, fault)}")
        elif number == SHOWN + 1:
            complain(f"warning: {located(source, 'further warnings are not shown')}")

    def games(name: str) -> Iterator[Callable[[], Record]]:
        data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1) if name == "-" else read_bytes(name)
        on_warning = partial(warn, name)
        found = scan_games(data, on_warning=on_warning, encoding=encoding, lettering=lettering)
        return found if size is None else (partial(_of_size, size, read) for read in found)

    try:
        if is_typed(source):
            yield partial(Record, _typed(source, lettering, size or SIZE))
        elif source != "-" and Path(source).is_dir():
            yield from _scan_folder(source, games)
        else:
            yield from games(source)
    except RecordError as error:
        raise ValueError(located(source, error)) from None


def _typed(stones: str, lettering: str | None, size: int) -> Game:
    if lettering is None:
        return Game(stones, size)
    return Game(parse_games(stones, lettering=lettering)[0].game.stones, size)


def _of_size(size: int, read: Callable[[], Record]) -> Record:
    record = read()
    if record.tree.size != size:
        raise RecordError(
            f"the record's board is {record.tree.size}, not {size}; --size is for typed stones, "
            f"and a record states its own, as 'SZ[{size}]' or 'Size: {size}'"
        )
    return record


def _scan_folder(
    folder: str, games: Callable[[str], Iterator[Callable[[], Record]]]
) -> Iterator[Callable[[], Record]]:
    """The games of each file in turn. A file that cannot be read counts as one bad game."""

    def fail(path: Path, reason: object) -> NoReturn:
        raise RecordError(f"{path.relative_to(folder)}: {reason}") from None

    def read_from(path: Path, read: Callable[[], Record]) -> Record:
        try:
            return read()
        except RecordError as error:
            fail(path, error)

    if not (paths := files_of(folder)):
        raise RecordError(f"no file in this folder ends in one of {' '.join(ENDINGS)}")
    for path in paths:
        try:
            yield from (partial(read_from, path, read) for read in games(str(path)))
        except (OSError, RecordError) as error:
            yield partial(fail, path, getattr(error, "strerror", None) or str(error))


def pick(
    source: str,
    number: int | None,
    encoding: str | None = None,
    lettering: str | None = None,
    size: int | None = None,
) -> tuple[Record, bool]:
    """Game `number`, counted from 1, or the only one; and whether `source` holds others."""
    games = scan(source, encoding, lettering, size)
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
