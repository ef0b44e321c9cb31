"""What the commands about one position share: naming it, and printing lines."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

import click

from connect6_core import Game, read_games
from connect6_core.game import Turn
from connect6_core.point import names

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


def load(position: tuple[str, ...], number: int | None, turn: int | None) -> Game:
    """The unfinished position in a file, or in stones typed as one argument or several."""
    text = " ".join(position)
    if _LOOKS_LIKE_A_PATH.search(text) or (len(text) < 200 and Path(text).is_file()):
        games = [record.game for record in read_games(text)]
    else:
        games = [Game(text)]
    if number is None and len(games) > 1:
        raise ValueError(f"{text} holds {len(games)} games: choose one with --game")
    if (number or 1) > len(games):
        raise ValueError(f"there is no game {number}: the last is {len(games)}")
    game = games[(number or 1) - 1]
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
