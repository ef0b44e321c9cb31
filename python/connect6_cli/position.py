"""What the commands about a position share: naming it, and printing and recording lines."""

from __future__ import annotations

from collections.abc import Iterable

import click

from connect6_cli.batch import UnsuitableError, game_options
from connect6_cli.reading import Command, source_argument
from connect6_core import Game, Line, Record, SearchResult
from connect6_core.analysis.notes import add_proof, node_of
from connect6_core.game import Turn
from connect6_core.point import brief_worth, names


def position_arguments(command: Command) -> Command:
    """Adds the arguments `source` and `turn`, and those of `game_options`."""
    command = click.option(
        "--turn",
        type=int,
        metavar="N",
        help="Take the position after N turns, not the last; -N is N turns before the end.",
    )(command)
    return source_argument("POSITION")(game_options(command))


def position_in(record: Record, turn: int | None) -> Game:
    """The unfinished position that `--turn` names in a record."""
    game = record.game
    if turn is not None:
        if abs(turn) > len(game.turns):
            raise UnsuitableError(f"there is no turn {turn}: the last is {len(game.turns)}")
        for _ in game.turns[turn:]:
            game.undo_turn()
    if game.outcome is not None:
        raise UnsuitableError("this game is over: choose an earlier position with --turn")
    return game


def with_line(record: Record, game: Game, line: Line) -> Record:
    """A copy of `record` with `line` added at the position of `game`."""
    record = record.copy()
    add_proof(node_of(record, game), line)
    return record


def worth(line: Line | SearchResult) -> str:
    """Such as "wins in 4" for what is proved, and "+0.24" for an estimate."""
    return brief_worth(line.score, line.win_in)


def line_text(turns: Iterable[Turn]) -> str:
    """Turns as "K11 K9, J11 J12"."""
    return ", ".join(map(names, turns))


def line_json(turns: Iterable[Turn]) -> list[list[str]]:
    """Turns as lists of point names."""
    return [list(map(str, turn)) for turn in turns]
