"""Running `solve`, `analyze` or `review` on one game, or on each game of a collection."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import click

from connect6_cli import reading
from connect6_cli.output import complain, printable, progress
from connect6_cli.reading import Command
from connect6_core import Game, Record, RecordError, parse_games, write_games
from connect6_core.locks import reserved
from connect6_core.proof_file import SUFFIX as PROOF_SUFFIX

ALL: Literal["all"] = "all"
_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]{2,}\d?$")


class UnsuitableError(ValueError):
    """This game has nothing to work on. The others of a collection may have."""


class Finding(NamedTuple):
    """What a command found in one game."""

    text: str
    fields: dict[str, object]
    """For --json."""
    record: Record
    """The game with the finding written into it."""


@dataclass(frozen=True)
class Selection:
    """Which games to work on, and where the findings go."""

    which: int | Literal["all"] | None
    player: str | None
    encoding: str | None
    lettering: str | None
    out: Path | None
    as_json: bool

    @property
    def is_batch(self) -> bool:
        """Whether a whole collection is worked through."""
        return self.which == ALL or self.player is not None


def game_options(command: Command) -> Command:
    """Adds the options that make a `Selection`, but for `options.as_json`."""
    command = reading.options(command)
    command = click.option(
        "--player", metavar="NAME", help="Take every game of this player from a collection."
    )(command)
    command = click.option(
        "--game",
        "which",
        metavar="N|all",
        callback=_which,
        help="Take the Nth game of a collection, or all of them.",
    )(command)
    return click.option(
        "-o",
        "--output",
        "out",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Also write the games to this file as SGF, with what was found.",
    )(command)


def _which(ctx: click.Context, option: click.Parameter, text: str | None) -> int | str | None:
    if text is None or text.lower() == ALL:
        return text and ALL
    with suppress(ValueError):
        if int(text) >= 1:
            return int(text)
    raise click.BadParameter(f"{text!r} is neither a number from 1 nor 'all'")


def run(source: str, choice: Selection, work: Callable[[Record], Finding]) -> None:
    """Prints what `work` finds in the chosen games of a file, of "-", or of typed stones."""
    if choice.player is not None and isinstance(choice.which, int):
        raise click.UsageError("--player takes all the games of a player; leave out --game N")
    check_sgf_output(choice.out)
    with nullcontext() if choice.out is None else reserved(choice.out):
        (_run_on_each if choice.is_batch else _run_on_one)(source, choice, work)


def check_sgf_output(out: Path | None) -> None:
    """Refuses an -o that cannot take SGF, before any work is done."""
    if out is None:
        return
    if str(out) == "-" or out.suffix.lower() == PROOF_SUFFIX:
        raise ValueError(f"{out}: this -o writes a file of SGF; give -o NAME.sgf")
    if not out.parent.is_dir():
        raise ValueError(f"{out}: there is no folder {out.parent}")


def players(record: Record) -> str:
    """Such as "Ann (Black) against Bob (White)"; empty if the record names neither."""
    if not (record.black or record.white):
        return ""
    return printable(f"{record.black or '?'} (Black) against {record.white or '?'} (White)")


def _run_on_one(source: str, choice: Selection, work: Callable[[Record], Finding]) -> None:
    number = choice.which if isinstance(choice.which, int) else None
    if _is_a_file(source):
        record, others = reading.pick(source, number, choice.encoding, choice.lettering)
    elif number in (None, 1):
        record, others = _typed(source, choice), False
    else:
        raise ValueError(f"there is no game {number}: typed stones are one game")
    _protect(source, choice.out, leaves_games_out=others)
    finding = work(record)
    click.echo(json.dumps(finding.fields, default=str) if choice.as_json else finding.text)
    if choice.out is not None:
        write_games(choice.out, finding.record, format="sgf")


def _run_on_each(source: str, choice: Selection, work: Callable[[Record], Finding]) -> None:
    everything = dict(enumerate(_read_each(source, choice), 1))
    games = {number: game for number, game in everything.items() if isinstance(game, Record)}
    skipped = len(everything) - len(games)
    if choice.player is not None:
        games = _played_by(choice.player, games, source)
    _protect(source, choice.out, leaves_games_out=len(games) < len(everything))

    done = 0
    try:
        with progress("Games", len(games)) as update:
            for count, (number, record) in enumerate(games.items(), 1):
                header = {"game": number, "black": record.black, "white": record.white}
                try:
                    text, fields, games[number] = work(record)
                    done += 1
                except UnsuitableError as error:
                    text, fields = f"skipped: {error}", {"skipped": str(error)}
                    skipped += 1
                if choice.as_json:
                    click.echo(json.dumps(header | fields, default=str))
                else:
                    title = ": ".join(filter(None, [f"Game {number}", players(record)]))
                    click.echo(f"{title}\n{text}" if count == 1 else f"\n{title}\n{text}")
                update(count)
    finally:
        # After Ctrl-C too: the games that were not reached are written as they came.
        if choice.out is not None and done:
            write_games(choice.out, games.values(), format="sgf")
    if not done:
        raise ValueError(reading.located(source, "every game was skipped"))
    if skipped:
        raise click.exceptions.Exit(reading.SOME_GAMES_SKIPPED)


def _is_a_file(source: str) -> bool:
    # Unlike Path.exists, this does not raise for a name that is too long.
    return source == "-" or bool(_LOOKS_LIKE_A_PATH.search(source)) or os.path.exists(source)  # noqa: PTH110


def _typed(stones: str, choice: Selection) -> Record:
    if choice.lettering is None:
        return Record(Game(stones))
    return parse_games(stones, lettering=choice.lettering)[0]


def _read_each(source: str, choice: Selection) -> Iterator[Record | None]:
    """Each game, or None for one that cannot be read, which is then reported."""
    if not _is_a_file(source):
        yield _typed(source, choice)
        return
    bad = 0
    for read in reading.scan(source, choice.encoding, choice.lettering):
        try:
            yield read()
        except RecordError as error:
            bad += 1
            if bad <= reading.SHOWN:
                complain(f"skipped: {reading.located(source, error)}")
            yield None
    if bad > reading.SHOWN:
        complain(f"skipped: {reading.located(source, f'{bad - reading.SHOWN:,} more bad games')}")


def _played_by(name: str, games: dict[int, Record], source: str) -> dict[int, Record]:
    """The games of the one player whose name is `name` in any case, or else contains it."""
    known = {side.casefold(): side for game in games.values() for side in (game.black, game.white)}
    wanted = name.strip().casefold()
    matches = [wanted] if wanted in known else sorted(key for key in known if wanted in key)
    if not wanted or not matches:
        raise ValueError(reading.located(source, f"no game has a player called {name!r}"))
    if len(matches) > 1:
        listed = ", ".join(repr(known[key]) for key in matches[:5]) + ", …" * (len(matches) > 5)
        raise ValueError(reading.located(source, f"{name!r} could be {listed}; give a whole name"))
    return {
        number: game
        for number, game in games.items()
        if matches[0] in (game.black.casefold(), game.white.casefold())
    }


def _protect(source: str, out: Path | None, *, leaves_games_out: bool) -> None:
    """Only an SGF file that is written back whole may be its own output."""
    if out is None or source == "-" or not _is_a_file(source):
        return
    if not (out.is_file() and out.samefile(source)):
        return
    if leaves_games_out:
        raise ValueError(f"{out}: writing there would lose its other games")
    if out.suffix.lower() != ".sgf":
        raise ValueError(f"{out}: writing there would replace it with SGF; give -o NAME.sgf")
