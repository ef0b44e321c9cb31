"""Points of the board, colours and outcomes."""

from __future__ import annotations

import enum
import operator
import re
import string
from collections.abc import Callable, Iterable
from functools import cache, total_ordering
from typing import NoReturn, SupportsIndex, cast, final

from connect6_core import _native
from connect6_core.checks import whole
from connect6_core.errors import PointError

SIZE = _native.SIZE
"""The largest board, and the usual one."""
SIZES = range(_native.SMALLEST_SIZE, SIZE + 1)
COLUMNS = string.ascii_uppercase[:SIZE]


class Color(enum.StrEnum):
    """A side, or the colour of a stone. It equals its name, "black" or "white"."""

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> Color:
        """The other side."""
        return Color.WHITE if self is Color.BLACK else Color.BLACK


class Outcome(enum.StrEnum):
    """How a game ended. It equals its name, "black", "white" or "draw"."""

    BLACK = "black"
    WHITE = "white"
    DRAW = "draw"

    @property
    def winner(self) -> Color | None:
        """The side that won, or None for a draw."""
        return None if self is Outcome.DRAW else Color(self.value)


@final
@total_ordering
class Point:
    """An intersection, by column and row from 0 at A1. `Point(9, 9)` is `Point("J10")`.

    Points are immutable and hashable, and sort by `index`, which is `row * 19 + column`.
    A point has the same name and index on a board of any size.
    """

    __slots__ = ("column", "index", "row")
    column: int
    row: int
    index: int

    def __new__(cls, column: int | str, row: int | None = None) -> Point:
        if isinstance(column, str) and row is None:
            return Point.parse(column)
        if isinstance(column, str) or row is None:
            raise TypeError("a Point takes a name such as 'J10', or a column and a row from 0")
        column, row = operator.index(column), operator.index(row)
        if not (0 <= column < SIZE and 0 <= row < SIZE):
            raise PointError(f"column {column}, row {row} is off the board: both run from 0 to 18")
        return POINTS[row * SIZE + column]

    @staticmethod
    def parse(text: PointLike) -> Point:
        """The point named by a column A-S and a row 1-19, in either case, or by its index."""
        if isinstance(text, Point):
            return text
        if not isinstance(text, str):
            if isinstance(text, bool) or not hasattr(text, "__index__"):
                kind = type(text).__name__
                raise TypeError(f"a point is a Point, text such as 'J10', or an index, not {kind}")
            return Point.from_index(operator.index(text))
        index = _INDICES.get(text.strip())
        if index is None:
            shown = text if len(text) <= 20 else text[:20] + "…"
            raise PointError(f"{shown!r} is not a point: give a column A-S and a row 1-19, as J10")
        return POINTS[index]

    @staticmethod
    def from_index(index: int) -> Point:
        """The point whose `index` is given, from 0 to 360."""
        if not 0 <= operator.index(index) < len(POINTS):
            raise PointError(f"index {index} is off the board: it runs from 0 to 360")
        return POINTS[index]

    def transformed(self, symmetry: int, size: int = SIZE) -> Point:
        """The image under one of the symmetries, 0 to 7, of a board of `size`.

        Bit 0 mirrors the columns, bit 1 the rows, and bit 2 then swaps columns with rows.
        Each undoes itself, except that 5 and 6 undo each other.
        """
        return POINTS[
            _native.transformed(self.index, checked_symmetry(symmetry), checked_size(size))
        ]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Point cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Point cannot be changed")

    def __hash__(self) -> int:
        return self.index

    def __lt__(self, other: Point) -> bool:
        return self.index < other.index if isinstance(other, Point) else NotImplemented

    def __reduce__(self) -> tuple[Callable[[int, int], Point], tuple[int, int]]:
        return Point, (self.column, self.row)

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Point('{self}')"


PointLike = Point | str | SupportsIndex
Stones = str | Iterable[PointLike]


def _create(index: int) -> Point:
    point = object.__new__(Point)
    for name, value in (("index", index), ("column", index % SIZE), ("row", index // SIZE)):
        object.__setattr__(point, name, value)
    return point


POINTS = tuple(_create(index) for index in range(SIZE * SIZE))
CENTRE = POINTS[len(POINTS) // 2]
_INDICES = {name: point.index for point in POINTS for name in (str(point), str(point).lower())}


def checked_size(size: int) -> int:
    """`size`, if a board can have it."""
    if type(size) is int and size in SIZES:
        return size
    return whole("size", size, SIZES[0], SIZES[-1])


@cache
def points_of(size: int) -> tuple[Point, ...]:
    """The points of a board, row by row from A1."""
    return tuple(point for point in POINTS if on_board(point, size))


def on_board(point: Point, size: int) -> bool:
    """Whether a board of `size` has `point`."""
    return point.column < size and point.row < size


def centre_of(size: int) -> Point:
    """A board's centre; on an even board, the upper right of the four middle points."""
    return Point(size // 2, size // 2)


def distance(one: Point, other: Point) -> int:
    """The steps between two points, along rows, columns and diagonals."""
    return max(abs(one.column - other.column), abs(one.row - other.row))


def checked_symmetry(symmetry: int) -> int:
    """`symmetry`, if it is one of the eight."""
    if not 0 <= operator.index(symmetry) < 8:
        raise ValueError(f"symmetry must be from 0 to 7, not {symmetry}")
    return symmetry


def combined(first: int, second: int) -> int:
    """The symmetry that does what `first` and then `second` do."""
    # This point lies on no axis, so each symmetry takes it to another place.
    point = Point(1, 0)
    image = point.transformed(first).transformed(second)
    return next(symmetry for symmetry in range(8) if point.transformed(symmetry) is image)


def inverse(symmetry: int) -> int:
    """The symmetry that undoes `symmetry`."""
    return {5: 6, 6: 5}.get(symmetry, symmetry)


def index_of(point: PointLike, size: int = SIZE) -> int:
    """The index of a point given in any way that is clear on a board of `size`."""
    if isinstance(point, Point):
        return point.index
    if isinstance(point, str) and point in _INDICES:
        return _INDICES[point]
    if size != SIZE and isinstance(point, SupportsIndex) and not isinstance(point, bool):
        raise PointError(
            f"the number {point} could mean two points on a {size}×{size} board: "
            f"for that place in the game's arrays, give game.point({point})"
        )
    return Point.parse(point).index


def indices_of(points: Stones, size: int = SIZE) -> list[int]:
    """The indices of points given one by one, or as text with spaces or commas between."""
    if isinstance(points, str):
        points = re.findall(r"[^\s,]+", points)
    elif isinstance(points, bytes | bytearray):
        # Each byte would pass for an index.
        raise TypeError("points are named in text such as 'J10 K11', not in bytes")
    return [point.index if type(point) is Point else index_of(point, size) for point in points]


def turn_indices(turn: Stones | PointLike, size: int = SIZE) -> list[int]:
    """As `indices_of`, but a turn of one stone may be given as that point alone."""
    # A NumPy array of no dimensions claims to be iterable. NumPy's text has none either.
    if isinstance(turn, str) or (isinstance(turn, Iterable) and getattr(turn, "ndim", None) != 0):
        return indices_of(turn, size)
    return [index_of(cast(PointLike, turn), size)]


def points_at(indices: Iterable[int]) -> tuple[Point, ...]:
    """The points with these indices."""
    return tuple([POINTS[index] for index in indices])


def names(points: Iterable[Point]) -> str:
    """Points as they are typed: "K11 K9"."""
    return " ".join(map(str, points))


def line_names(turns: Iterable[Iterable[Point]], most: int = 6) -> str:
    """The first turns of a line, briefly: "K11 K9, I10 H10, …"."""
    named = list(map(names, turns))
    return ", ".join(named[:most] + ["…"] * (len(named) > most))


def brief_worth(score: float, win_in: int | None) -> str:
    """What a turn is worth, briefly: "+0.31", "wins in 4" or "loses in 2"."""
    if win_in is None:
        # Only a proof is shown as certain.
        return f"{min(max(score, -0.99), 0.99):+z.2f}"
    return f"{'wins' if win_in > 0 else 'loses'} in {abs(win_in)}"
