"""What the commands about a position share: naming it, and printing and recording lines."""

from __future__ import annotations

from collections.abc import Iterable

import click

from connect6_cli.batch import UnsuitableError, game_options
from connect6_cli.reading import Command, source_argument
from connect6_core import Game, Line, Node, Record, SearchResult
from connect6_core.analysis.notes import add_proof, node_of
from connect6_core.game import Turn
from connect6_core.point import brief_worth, names

turn_option = click.option(
    "--turn",
    type=int,
    metavar="N",
    help="Take the position after N turns, not the last; -N is N turns before the end.",
)


def position_arguments(command: Command) -> Command:
    """Adds the arguments `source` and `turn`, and those of `game_options`."""
    return source_argument("POSITION")(game_options(turn_option(command)))


def node_after(record: Record, turn: int | None) -> Node:
    """The node of the game played that `--turn` names."""
    nodes = [record.tree.root, *record.tree.main_line()]
    if turn is None:
        return nodes[-1]
    if abs(turn) >= len(nodes):
        raise UnsuitableError(f"there is no turn {turn}: the last is {len(nodes) - 1}")
    return nodes[turn if turn >= 0 else turn - 1]


def position_in(record: Record, turn: int | None) -> Game:
    """The unfinished position that `--turn` names in a record."""
    game = node_after(record, turn).game()
    if game.outcome is not None:
        raise UnsuitableError("this game is over: choose an earlier position, as with --turn -3")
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
