"""What the commands about a game or a position share: naming it, and printing lines."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable
from typing import TypeVar

import click

from connect6_core import Game, RecordError
from connect6_core.game import Turn
from connect6_core.point import names
from connect6_core.records import Record, limits, parse_games, read_games

Command = TypeVar("Command", bound=Callable[..., object])

_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|\.[A-Za-z]{2,}\d?$")


def position_arguments(command: Command) -> Command:
    """Adds the arguments of `load`: `position`, `number` and `turn`."""
    command = click.option(
        "--turn",
        type=click.IntRange(0),
        metavar="N",
        help="Take the position after N turns, not the last.",
    )(command)
    command = click.option(
        "--game",
        "number",
        type=click.IntRange(1),
        metavar="N",
        help="Take the Nth game of a collection.",
    )(command)
    return click.argument("position", nargs=-1, required=True)(command)


def read_all(source: str, encoding: str | None = None) -> list[Record | RecordError]:
    """Each game of a file, or of standard input for "-", or what is wrong with it."""
    errors: list[RecordError] = []
    try:
        if source == "-":
            data = sys.stdin.buffer.read(limits.MAX_FILE_BYTES + 1)
            records = parse_games(data, on_error=errors.append, encoding=encoding)
        else:
            records = read_games(source, on_error=errors.append, encoding=encoding)
    except RecordError as error:
        raise ValueError(located(source, error)) from None
    bad, good = {error.game: error for error in errors}, iter(records)
    return [bad.get(number + 1) or next(good) for number in range(len(records) + len(errors))]


def located(source: str, fault: object) -> str:
    """A message about `source`."""
    return f"{'standard input' if source == '-' else source}: {fault}"


def nth_record(source: str, games: list[Record | RecordError], number: int) -> Record:
    """Game `number`, counted from 1, of what `read_all` gave."""
    if number > len(games):
        raise ValueError(located(source, f"there is no game {number}; the last is {len(games)}"))
    game = games[number - 1]
    if isinstance(game, RecordError):
        raise ValueError(located(source, game))
    return game


def pick_record(source: str, number: int | None) -> tuple[Record, int]:
    """The game meant by a file, "-" or typed stones, and how many games `source` holds."""
    # Unlike Path.exists, this does not raise for a name that is too long.
    if source == "-" or _LOOKS_LIKE_A_PATH.search(source) or os.path.exists(source):  # noqa: PTH110
        games = read_all(source)
    else:
        games = [Record(Game(source))]
    if number is None and len(games) > 1:
        raise ValueError(located(source, f"there are {len(games):,} games; choose one with --game"))
    return nth_record(source, games, number or 1), len(games)


def load(position: tuple[str, ...], number: int | None, turn: int | None) -> Game:
    """The unfinished position in a record, or in stones typed as one argument or several."""
    game = pick_record(" ".join(position), number)[0].game
    if turn is not None:
        if turn > len(game.turns):
            raise ValueError(f"there is no turn {turn}: the last is {len(game.turns)}")
        for _ in game.turns[turn:]:
            game.undo_turn()
    if game.outcome is not None:
        raise ValueError("this game is over: choose an earlier position with --turn")
    return game


def line_text(turns: Iterable[Turn]) -> str:
    """Turns as "K11 K9, J11 J12"."""
    return ", ".join(map(names, turns))


def line_json(turns: Iterable[Turn]) -> list[list[str]]:
    """Turns as lists of point names."""
    return [list(map(str, turn)) for turn in turns]
