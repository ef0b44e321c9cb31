"""Choosing and reading the games that a command is given. Doubts go to standard error."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import click

from connect6_cli.output import complain
from connect6_core.errors import RecordError, RecordWarning
from connect6_core.game import Game
from connect6_core.point import SIZE, Color
from connect6_core.records import LETTERINGS, Record, limits, parse_games, scan_games
from connect6_core.records.notation import WITH_I
from connect6_core.records.reading import record_files, scan_path

Command = TypeVar("Command", bound=Callable[..., object])

ALL: Literal["all"] = "all"
SOME_GAMES_SKIPPED = 1
"""The exit status of a command that did its work on the other games."""

_MOST_COMPLAINTS = 20
_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.(?:c6)?[A-Za-z]{2,}\d?$")
_LOOKS_LIKE_STONES = re.compile(r"(?<![A-Za-z])[A-Za-z]\d|\A\s*\Z")
_BARE_STONES = re.compile(r"(?:[\s,]*+[A-Za-z]\d++\b)*+[\s,]*+")


@dataclass(frozen=True)
class Selection:
    """Which games of a source to take, and how to read them."""

    which: int | Literal["all"] | None
    """None stands for the only game."""
    player: str | None
    encoding: str | None
    lettering: str | None
    size: int | None
    """The board of typed stones. A record must agree with it."""

    @property
    def is_collection(self) -> bool:
        """Whether any number of games may be taken."""
        return self.which == ALL or self.player is not None


class Selected(NamedTuple):
    """The games that a `Selection` takes."""

    games: dict[int, Record]
    """By their numbers in the source, from 1. There is at least one."""
    errors: list[RecordError]
    """Of the games that could not be read."""
    is_whole: bool
    """Whether the source holds no other games."""


def source_argument(metavar: str) -> Callable[[Command], Command]:
    """Adds the argument `source`. Typed stones need no quotes, so it may be several words."""
    return click.argument("source", metavar=metavar, nargs=-1, required=True, callback=_joined)


def selection_options(command: Command) -> Command:
    """Adds the options that make a `Selection`, except `size`."""
    command = click.option(
        "--lettering",
        type=click.Choice(LETTERINGS, case_sensitive=False),
        help="Whether the record's columns are A-S, or A-T without I.",
    )(command)
    command = click.option(
        "--encoding", metavar="NAME", help="The record's encoding, if it is guessed wrong."
    )(command)
    command = click.option(
        "--player", metavar="NAME", help="Take every game of this player from a collection."
    )(command)
    return click.option(
        "--game",
        "which",
        metavar="N|all",
        callback=_which,
        help="Take the Nth game of a collection, or all of them.",
    )(command)


def select(source: str, selection: Selection) -> Selected:
    """Reads the chosen games of a file, a folder, "-" or typed stones, and reports the bad ones."""
    if selection.player is not None and isinstance(selection.which, int):
        raise click.UsageError("--player takes all the games of a player; leave out --game N")
    readers = _scan(source, selection)
    try:
        if not selection.is_collection:
            return _read_one(readers, selection.which if selection.which != ALL else None)
        games, errors = _read_all(readers)
        # First, since the player who is asked for may be in a bad game.
        _report(source, errors)
        chosen = games if selection.player is None else _played_by(selection.player, games)
    except RecordError as error:
        raise ValueError(about(source, error)) from None
    return Selected(chosen, errors, is_whole=not errors and len(chosen) == len(games))


def _report(source: str, errors: Sequence[RecordError]) -> None:
    for fault in errors[:_MOST_COMPLAINTS]:
        complain(f"skipped: {about(source, fault)}")
    if (more := len(errors) - _MOST_COMPLAINTS) > 0:
        complain(f"skipped: {about(source, f'{more:,} more bad games')}")


def sides_of(name: str, record: Record) -> dict[Color, str]:
    """The sides, with their whole names, that `--player NAME` means in a game that it chose."""
    wanted, sides = _folded(name), {Color.BLACK: record.black, Color.WHITE: record.white}
    exact = {color: side for color, side in sides.items() if _folded(side) == wanted}
    return exact or {color: side for color, side in sides.items() if wanted in _folded(side)}


def about(source: str, fault: object) -> str:
    """A message about `source`."""
    return f"{'standard input' if source == '-' else source}: {fault}"


def input_statuses(source: str) -> list[os.stat_result]:
    """The `stat` of each file that is read for `source`. Standard input may be a file too."""
    if source == "-":
        return [os.fstat(0)]
    return [] if _is_typed(source) else [file.stat() for file in record_files(Path(source))]


def _joined(ctx: click.Context, argument: click.Parameter, words: tuple[str, ...]) -> str:
    source = " ".join(words)
    if words[1:] and not _is_typed(source) and not os.path.exists(source):  # noqa: PTH110
        raise click.BadParameter(f"give one file or folder, not {len(words)} names")
    return source


def _which(ctx: click.Context, option: click.Parameter, text: str | None) -> int | str | None:
    if text is None or text.lower() == ALL:
        return text and ALL
    with suppress(ValueError):
        if int(text) >= 1:
            return int(text)
    raise click.BadParameter(f"{text!r} is neither a number from 1 nor 'all'")


def _is_typed(source: str) -> bool:
    # Unlike Path.exists, this does not raise for a name that is too long.
    is_path = _LOOKS_LIKE_A_PATH.search(source) or os.path.exists(source)  # noqa: PTH110
    return not is_path and bool(_LOOKS_LIKE_STONES.search(source))


def _scan(source: str, selection: Selection) -> Iterator[Callable[[], Record]]:
    """As `scan_games`, for any source. The first warnings are shown."""
    encoding, lettering, size = selection.encoding, selection.lettering, selection.size
    numbers = count(1)

    def warn(doubt: RecordWarning) -> None:
        advice = f"; settle it with --{doubt.option}" if doubt.option else ""
        if (number := next(numbers)) <= _MOST_COMPLAINTS:
            fault = RecordError(doubt.reason + advice, doubt.game, doubt.line)
            complain(f"warning: {about(source, fault)}")
        elif number == _MOST_COMPLAINTS + 1:
            complain(f"warning: {about(source, 'further warnings are not shown')}")

    if _is_typed(source):
        yield partial(_typed, source, lettering, size or SIZE)
        return
    if source == "-":
        data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
        readers = scan_games(data, on_warning=warn, encoding=encoding, lettering=lettering)
    else:
        readers = scan_path(source, on_warning=warn, encoding=encoding, lettering=lettering)
    yield from readers if size is None else (partial(_of_size, size, read) for read in readers)


def _typed(stones: str, lettering: str | None, size: int) -> Record:
    """Bare points are played as they come. Anything more, such as numbers, is plain text."""
    if lettering is None and _BARE_STONES.fullmatch(stones):
        return Record(Game(stones, size))
    try:
        records = parse_games(f"Size: {size}\n{stones}", lettering=lettering or WITH_I)
    except RecordError as error:
        raise RecordError(error.reason) from None
    if records[1:]:
        raise RecordError("these are the stones of several games; put them in a file")
    return records[0]


def _of_size(size: int, read: Callable[[], Record]) -> Record:
    record = read()
    if record.tree.size != size:
        raise RecordError(
            f"the record's board is {record.tree.size}, not {size}; --size is for typed stones, "
            f"and a record states its own, as 'SZ[{size}]' or 'Size: {size}'"
        )
    return record


def _read_one(readers: Iterator[Callable[[], Record]], number: int | None) -> Selected:
    """Game `number`, or the only one. No other is read."""
    last = 0
    for last, read in enumerate(readers, 1):
        if last == (number or 1):
            has_others = last > 1 or next(readers, None) is not None
            if has_others and number is None:
                total = 2 + sum(1 for _ in readers)
                raise RecordError(f"there are {total:,} games; choose one with --game N, or all")
            return Selected({last: read()}, [], is_whole=not has_others)
    raise RecordError(f"there is no game {number}; the last is {last}")


def _read_all(
    readers: Iterable[Callable[[], Record]],
) -> tuple[dict[int, Record], list[RecordError]]:
    games, errors = {}, []
    for number, read in enumerate(readers, 1):
        try:
            games[number] = read()
        except RecordError as error:
            errors.append(RecordError(*error.args))  # Its traceback would keep the reader alive.
    if not games:
        rest = f" (and none of the {len(errors):,} games can be read)" if errors[1:] else ""
        raise RecordError(f"{errors[0]}{rest}")
    return games, errors


def _played_by(name: str, games: dict[int, Record]) -> dict[int, Record]:
    """The games of the one player whose name is `name` in any case, or else contains it."""
    known = {_folded(side): side for game in games.values() for side in (game.black, game.white)}
    wanted = _folded(name)
    matches = [wanted] if wanted in known else sorted(key for key in known if wanted in key)
    if not wanted or not matches:
        raise RecordError(f"no game has a player called {name!r}")
    if len(matches) > 1:
        listed = ", ".join(repr(known[key]) for key in matches[:5]) + ", …" * (len(matches) > 5)
        raise RecordError(f"{name!r} could be {listed}; give a whole name")
    return {
        number: game
        for number, game in games.items()
        if matches[0] in (_folded(game.black), _folded(game.white))
    }


def _folded(name: str) -> str:
    """A player's name, whatever its case and its spacing."""
    return " ".join(name.casefold().split())
