"""A position as `solve` and `analyze` draw it at a terminal. A pipe gets plain lines instead."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from connect6_core import Color, Game, Line, Point
from connect6_core.analysis import chances
from connect6_core.game import Turn, mid_turn
from connect6_core.point import COLUMNS, names

_STONES = {Color.BLACK: "X", Color.WHITE: "O"}
_GLUE = "_"
"""Stands for a space at which no line may break, until the text is wrapped."""
_LEAST_TEXT = 34
"""With fewer columns than this beside the board, the text goes under it."""


class Frame(NamedTuple):
    """What is drawn: a board with marks on empty points, and paragraphs beside it."""

    game: Game
    marks: Mapping[Point, str]
    paragraphs: Sequence[str]


def is_terminal() -> bool:
    """Whether results go to a terminal."""
    return sys.stdout is not None and sys.stdout.isatty()


def worth(line: Line) -> str:
    """Such as "62%" or "wins in at most 4"."""
    if line.win_in is None:
        return f"{chances(line.score, None)}%"
    return f"{'wins' if line.win_in > 0 else 'loses'} in {at_most(line.win_in)}"


def at_most(win_in: int) -> str:
    """The length of a proof, which is no more than a bound unless it is 1."""
    return "1" if abs(win_in) == 1 else f"at most {abs(win_in)}"


def numbered(game: Game, turns: Iterable[Turn]) -> str:
    """Turns from `game` on, as "3. I9 H10  4. K9 L8". A line breaks only between turns."""
    first = len(game.turns) + (not mid_turn(game))
    each = (f"{number}. {names(turn)}" for number, turn in enumerate(turns, first))
    return "  ".join(text.replace(" ", _GLUE) for text in each)


def drawn(frame: Frame) -> str:
    """The frame as text for this terminal."""
    console = Console(highlight=False)
    with console.capture() as capture:
        console.print(_layout(frame, console))
    return "\n".join(row.rstrip() for row in capture.get().splitlines())


@contextmanager
def redrawn(first: Frame) -> Iterator[Callable[[Frame], None]]:
    """Shows a frame, and each later one in its place. The last is erased at the end."""
    console = Console(highlight=False)
    with Live(_layout(first, console), console=console, transient=True) as live:
        yield lambda frame: live.update(_layout(frame, console))


def _layout(frame: Frame, console: Console) -> RenderableType:
    game, board = frame.game, _board(frame.game, frame.marks)
    room = console.width - (2 * game.size + 2) - 2
    is_beside = room >= _LEAST_TEXT
    side = f"{game.to_move.capitalize()} ({_STONES[game.to_move]})"
    rows = [Text(f"{side} to play{' one more stone' * mid_turn(game)}", "bold")]
    for paragraph in frame.paragraphs:
        wrapped = Text(paragraph).wrap(console, room if is_beside else console.width)
        rows += (Text(row.plain.replace(_GLUE, " ")) for row in wrapped)
    if not is_beside:
        return Group(board, *rows)
    table = Table.grid(padding=(0, 2, 0, 0))
    table.add_row(board, Group(*rows))
    return table


def _board(game: Game, marks: Mapping[Point, str]) -> Text:
    text = Text(no_wrap=True)
    for row in reversed(range(game.size)):
        text.append(f"{row + 1:2}", "dim")
        for point in (Point(column, row) for column in range(game.size)):
            text.append(" ")
            if (color := game[point]) is not None:
                text.append(_STONES[color], "bold underline" if point in game.last_turn else "bold")
            else:
                text.append(marks.get(point, "."), "reverse" if point in marks else "dim")
        text.append("\n")
    return text.append("   " + " ".join(COLUMNS[: game.size]), "dim")
