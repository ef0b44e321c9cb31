"""Running `solve`, `analyze` or `review` on one game, or on each game of a collection."""

from __future__ import annotations

import json
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import click

from connect6_cli import options, overwriting, reading
from connect6_cli.output import complain, printable, progress
from connect6_cli.reading import Command
from connect6_cli.signals import Interrupt, handled
from connect6_core import Color, Record, RecordError, write_games
from connect6_core.locks import BusyError, reserved
from connect6_core.point import SIZE, SIZES

ALL: Literal["all"] = "all"
SGF = ".sgf"


class UnsuitableError(ValueError):
    """This game has nothing to work on. The others of a collection may have."""


class Finding(NamedTuple):
    """What a command found in one game."""

    text: str
    fields: dict[str, object]
    """For --json."""
    annotated: Callable[[], Record]
    """Makes the game with the finding written into it."""
    export: Callable[[Path], object] | None = None
    """Writes the finding to a file that is not SGF."""


Work = Callable[[Record, Interrupt], Finding]
Conclusion = Callable[[], tuple[str, dict[str, object]]]


@dataclass(frozen=True)
class Selection:
    """Which games to work on, and where the findings go."""

    which: int | Literal["all"] | None
    player: str | None
    encoding: str | None
    lettering: str | None
    size: int | None
    out: Path | None
    force: bool
    as_json: bool

    @property
    def is_batch(self) -> bool:
        """Whether a whole collection is worked through."""
        return self.which == ALL or self.player is not None


def game_options(command: Command) -> Command:
    """Adds the options that make a `Selection`, but for `options.as_json`."""
    command = reading.options(options.force(command))
    command = click.option(
        "--size",
        type=click.IntRange(SIZES[0], SIZES[-1]),
        metavar="N",
        help=f"The board of typed stones, if not {SIZE}. A record states its own.",
    )(command)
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
        help="Also write what was found: with the games, if the name ends in .sgf.",
    )(command)


def _which(ctx: click.Context, option: click.Parameter, text: str | None) -> int | str | None:
    if text is None or text.lower() == ALL:
        return text and ALL
    with suppress(ValueError):
        if int(text) >= 1:
            return int(text)
    raise click.BadParameter(f"{text!r} is neither a number from 1 nor 'all'")


def run(
    source: str,
    choice: Selection,
    work: Work,
    exports: Sequence[str] = (),
    conclude: Conclusion | None = None,
) -> None:
    """Prints what `work` finds in the chosen games of `source`.

    `exports` are the endings for which a `Finding` has its `export`. With `conclude`, a collection
    gets that one text, or those fields, in place of one for each game.
    """
    if choice.player is not None and isinstance(choice.which, int):
        raise click.UsageError("--player takes all the games of a player; leave out --game N")
    is_sgf = choice.out is None or overwriting.ending_of(choice.out, (SGF, *exports)) == SGF
    if choice.is_batch and not is_sgf:
        raise click.UsageError(
            f"{choice.out} can hold one position; for a collection, give -o NAME.sgf"
        )
    with _reserved(choice.out):
        if choice.is_batch:
            _run_on_each(source, choice, work, conclude)
        else:
            _run_on_one(source, choice, work, is_sgf)


def players(record: Record) -> str:
    """Such as "Ann (Black) against Bob (White)"; empty if the record names neither."""
    if not (record.black or record.white):
        return ""
    return printable(f"{record.black or '?'} (Black) against {record.white or '?'} (White)")


def sides_of(name: str, record: Record) -> dict[Color, str]:
    """The sides, with their whole names, that `--player NAME` means in a game that it chose."""
    wanted, sides = name.strip().casefold(), {Color.BLACK: record.black, Color.WHITE: record.white}
    exact = {color: side for color, side in sides.items() if side.casefold() == wanted}
    return exact or {color: side for color, side in sides.items() if wanted in side.casefold()}


def _print(choice: Selection, text: str, fields: dict[str, object]) -> None:
    click.echo(json.dumps(fields, default=str) if choice.as_json else text)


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


def _run_on_one(source: str, choice: Selection, work: Work, is_sgf: bool) -> None:
    number = choice.which if isinstance(choice.which, int) else None
    record, others = reading.pick(source, number, choice.encoding, choice.lettering, choice.size)
    _confirm(source, choice, is_whole=is_sgf and not others)
    with handled(signal.SIGINT, interrupt := Interrupt()):
        finding = work(record, interrupt)
        try:
            _print(choice, finding.text, finding.fields)
        finally:
            if choice.out is not None and is_sgf:
                write_games(choice.out, finding.annotated(), format="sgf")
            elif choice.out is not None and finding.export is not None:
                finding.export(choice.out)
    if interrupt.pressed:
        raise KeyboardInterrupt


def _run_on_each(source: str, choice: Selection, work: Work, conclude: Conclusion | None) -> None:
    everything = dict(enumerate(_read_each(source, choice), 1))
    games = {number: game for number, game in everything.items() if isinstance(game, Record)}
    skipped = len(everything) - len(games)
    if choice.player is not None:
        games = _played_by(choice.player, games, source)
    _confirm(source, choice, is_whole=len(games) == len(everything))

    done, interrupt = 0, Interrupt()
    try:
        with handled(signal.SIGINT, interrupt), progress("Games", len(games)) as update:
            for count, (number, record) in enumerate(games.items(), 1):
                header = {"game": number, "black": record.black, "white": record.white}
                try:
                    text, fields, annotated, _ = work(record, interrupt)
                    games[number] = record if choice.out is None else annotated()
                    done += 1
                except UnsuitableError as error:
                    text, fields = f"skipped: {error}", {"skipped": str(error)}
                    skipped += 1
                if conclude is None:
                    title = ": ".join(filter(None, [f"Game {number}", players(record)]))
                    _print(choice, "\n" * (count > 1) + f"{title}\n{text}", header | fields)
                update(count)
                if interrupt.pressed:
                    raise KeyboardInterrupt
    finally:
        if conclude is not None and done:
            _print(choice, *conclude())
        # After Ctrl-C too: the games that were not reached are written as they came.
        if choice.out is not None and done:
            write_games(choice.out, games.values(), format="sgf")
    if not done:
        raise ValueError(reading.located(source, "every game was skipped"))
    if skipped:
        raise click.exceptions.Exit(reading.SOME_GAMES_SKIPPED)


def _read_each(source: str, choice: Selection) -> Iterator[Record | None]:
    """Each game, or None for one that cannot be read, which is then reported."""
    bad = 0
    for read in reading.scan(source, choice.encoding, choice.lettering, choice.size):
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


def _confirm(source: str, choice: Selection, *, is_whole: bool) -> None:
    if choice.out is not None:
        lost = overwriting.input_losses(choice.out, source, choice.encoding, is_whole=is_whole)
        overwriting.confirm(choice.out, choice.force, lost=lost)
