"""A game of Connect6. The rules themselves are in Rust."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple, Self, SupportsIndex, TypeVar

from connect6_core import _native
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.picture import Numbers, Svg, svg
from connect6_core.point import (
    COLUMNS,
    POINTS,
    SIZE,
    Color,
    Outcome,
    Point,
    PointLike,
    Stones,
    checked_size,
    checked_symmetry,
    index_of,
    indices_of,
    line_names,
    names,
    points_at,
    points_of,
    turn_indices,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Turn = tuple[Point, ...]
_Stone = TypeVar("_Stone", Point, int)
_Marked = TypeVar("_Marked", bound=PointLike)

_COLORS = (Color.BLACK, Color.WHITE)
_OUTCOMES = (Outcome.BLACK, Outcome.WHITE, Outcome.DRAW)
_FREE = 2


class Threats(NamedTuple):
    """One side's live windows of four stones or more, and how they can be met."""

    stones_to_block: int
    """The fewest stones that touch them all: 0, 1, 2, or 3 for three or more."""
    windows: tuple[tuple[Point, ...], ...]
    """The six points of each."""
    blocks: tuple[Turn, ...]
    """Every set of `stones_to_block` points that does it, if that is 1 or 2."""

    def __repr__(self) -> str:
        windows = ", ".join(f"{window[0]}-{window[-1]}" for window in self.windows) or "none"
        blocks = f"; blocks {line_names(self.blocks)}" if self.blocks else ""
        return f"<Threats {windows}; {self.stones_to_block} to block{blocks}>"


class Game:
    """A game, empty or replayed from `stones`: `Game("J10 K11 K9")` or `Game(["J10", "K11"])`.

    The board has `size` points along each side, from 6 to 19, with A1 at the bottom left.
    A game is mutable and unhashable, and equals one with the same size, set-up and turns.
    A call that raises changes nothing.
    """

    __slots__ = ("_rules", "_size")

    def __init__(self, stones: Stones = (), size: int = SIZE) -> None:
        if isinstance(stones, int):
            raise TypeError(f"a Game takes stones first; for the board, give size={stones}")
        size = checked_size(size)
        rules = _native.Game(size, (), ())
        rules.extend(indices_of(stones, size))
        self._rules, self._size = rules, size

    @classmethod
    def from_position(cls, black: Stones, white: Stones, *, size: int = SIZE) -> Self:
        """A game that starts from a set-up position, with counts that a game can reach.

        The counts tell whose turn it is. These stones are in `setup`, not in `stones`, and
        cannot be taken back.
        """
        size = checked_size(size)
        return cls._around(_native.Game(size, indices_of(black, size), indices_of(white, size)))

    @classmethod
    def _around(cls, rules: _native.Game) -> Self:
        game = cls.__new__(cls)
        game._rules, game._size = rules, rules.size()
        return game

    def place(self, point: PointLike) -> None:
        """Place one stone for the side to move."""
        self._rules.place(index_of(point, self._size))

    def play(self, *points: PointLike | Stones) -> None:
        """Place all the stones left in this turn, or the one that wins: all or nothing.

        They may be given apart or together: `play("K11", "K9")`, `play("K11 K9")`, `play(turn)`.
        """
        self._rules.play([index for given in points for index in turn_indices(given, self._size)])

    def undo(self) -> Point:
        """Take back the latest stone, and return its point."""
        index = self._rules.undo()
        if index is None:
            raise IllegalStoneError("there is no stone to take back")
        return POINTS[index]

    def undo_turn(self) -> Turn:
        """Go back to the start of the latest turn, and return its points in the order played."""
        turn = self.last_turn
        for _ in range(max(len(turn), 1)):
            self.undo()
        return turn

    def __getitem__(self, point: PointLike) -> Color | None:
        side = self._rules.get(index_of(point, self._size))
        return None if side is None else _COLORS[side]

    # Without this, Python would iterate by asking for game[0].
    __iter__ = None

    @property
    def size(self) -> int:
        """The points along each side of the board."""
        return self._size

    def point(self, index: SupportsIndex) -> Point:
        """The point at a place in `legal_mask()` or a policy: `row * size + column`."""
        points = points_of(self._size)
        if not 0 <= operator.index(index) < len(points):
            raise PointError(f"index {index} is off the board: it runs from 0 to {len(points) - 1}")
        return points[index]

    def index(self, point: PointLike) -> int:
        """The place of a point in `legal_mask()` or a policy: `row * size + column`."""
        return self._rules.place_of(index_of(point, self._size))

    @property
    def to_move(self) -> Color:
        """The side whose stone comes next, or would if the game went on."""
        return _COLORS[self._rules.to_move()]

    @property
    def stones_left(self) -> int:
        """Stones still to place in this turn: 1 or 2, and 0 once the game is over.

        The last turn on an even board has one stone, since only one point is left.
        """
        return self._rules.stones_left()

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        outcome = self._rules.outcome()
        return None if outcome is None else _OUTCOMES[outcome]

    @property
    def setup(self) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
        """The black and the white stones given to `from_position`, sorted."""
        stones = points_at(sorted(self._rules.set_up()))
        return (
            tuple(point for point in stones if self[point] is Color.BLACK),
            tuple(point for point in stones if self[point] is Color.WHITE),
        )

    @property
    def stones(self) -> tuple[Point, ...]:
        """The stones in the order played."""
        return points_at(self._rules.played())

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The turns in the order played. The last may be half played."""
        return tuple(map(points_at, self._rules.turns()))

    @property
    def last_turn(self) -> Turn:
        """The stones of the latest turn; in mid-turn, the one just placed."""
        return points_at(self._rules.last_turn())

    @property
    def winning_line(self) -> tuple[Point, ...]:
        """Every point of the winning line or lines; empty if nobody has won."""
        return points_at(self._rules.winning_line())

    @property
    def key(self) -> int:
        """A 64-bit hash: the same for the same position and size, however it was reached."""
        return self._rules.key()

    def empty_points(self) -> tuple[Point, ...]:
        """The points with no stone, sorted."""
        return points_at(self._rules.empty_points())

    def threats(self, color: Color) -> Threats:
        """The threats that `color` has on the board."""
        found = self._rules.threats(_side(color))
        windows, blocks = tuple(map(points_at, found.windows)), tuple(map(points_at, found.blocks))
        return Threats(found.stones_to_block, windows, blocks)

    def live_windows(
        self, color: Color, through: PointLike | None = None
    ) -> tuple[tuple[Point, ...], ...]:
        """The windows of six in which `color` has no enemy: all, or those `through` a point."""
        index = None if through is None else index_of(through, self._size)
        return tuple(map(points_at, self._rules.live_windows(_side(color), index)))

    def planes(self) -> NDArray[np.float32]:
        """The position as zeros and ones of shape (4, size, size), by [plane, row, column].

        Plane 0 has the stones of the side to move and plane 1 the opponent's. Plane 2 is all
        ones if two stones are left in this turn, and plane 3 if Black is to move.
        """
        import numpy as np

        cells = np.frombuffer(self._rules.cells(), np.uint8).reshape(self._size, -1)
        side = self._rules.to_move()
        planes = np.empty((4, *cells.shape), np.float32)
        planes[0] = cells == side
        planes[1] = cells == 1 - side
        planes[2] = self.stones_left == 2
        planes[3] = side == 0
        return planes

    def legal_mask(self) -> NDArray[np.bool_]:
        """`size * size` booleans, by `Game.index`: where the next stone may go."""
        import numpy as np

        free: NDArray[np.bool_] = np.frombuffer(self._rules.cells(), np.uint8) == _FREE
        return free & (self.outcome is None)

    def transformed(self, symmetry: int) -> Self:
        """A copy with every stone moved by `Point.transformed`."""
        checked_symmetry(symmetry)
        black, white, stones = (
            [point.transformed(symmetry, self._size) for point in points]
            for points in (*self.setup, self.stones)
        )
        game = self.from_position(black, white, size=self._size)
        game._rules.extend(indices_of(stones))
        return game

    def copy(self) -> Self:
        """An independent game with the same history."""
        return self._around(self._rules.copy())

    __copy__ = copy

    def __getstate__(self) -> tuple[str, str, str, int]:
        black, white = self.setup
        return names(black), names(white), names(self.stones), self._size

    def __setstate__(self, state: tuple[str, str, str, int]) -> None:
        black, white, stones = map(indices_of, state[:3])
        # A pickle of release 1 has no size.
        self._size = state[3] if len(state) > 3 else SIZE
        self._rules = _native.Game(self._size, black, white)
        self._rules.extend(stones)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        mine, theirs = (list(map(unordered, game._rules.turns())) for game in (self, other))
        return (self._size, self.setup, mine) == (other._size, other.setup, theirs)

    def __repr__(self) -> str:
        black, white, stones, size = self.__getstate__()
        sized = [f"size={size}"] if size != SIZE else []
        if black:
            start = f"from black {black!r} and white {white!r}"
            return f"<Game {', '.join([start, f'then {stones!r}', *sized])}>"
        return f"Game({', '.join([repr(stones), *sized] if stones else sized)})"

    def __str__(self) -> str:
        cells, size = self._rules.cells(), self._size
        rows = [
            f"{row + 1:2} " + " ".join("XO."[cell] for cell in cells[row * size :][:size])
            for row in reversed(range(size))
        ]
        return "\n".join([*rows, "   " + " ".join(COLUMNS[:size])])

    def svg(
        self,
        numbers: Numbers = False,
        *,
        marks: Mapping[_Marked, object] | None = None,
        caption: str = "",
        width: int = 560,
    ) -> Svg:
        """The position as the text of an SVG file, `width` pixels wide. A notebook draws it.

        `numbers` is True or "stones" to number the stones in the order played, or "turns" to give
        both stones of a turn its number. `marks` labels points: `{"K11": "a"}`. The labels
        "△", "□", "○" and "×" are drawn as shapes. `caption` is shown under the board.
        """
        if not isinstance(marks, Mapping | None):
            raise TypeError(f"marks must be a dict such as {{'K11': 'a'}}, not {marks!r}")
        labels = {self.point(self.index(at)): str(label) for at, label in (marks or {}).items()}
        return svg(self, numbers, marks=labels, caption=caption, width=width)

    def _repr_svg_(self) -> str:
        return str(self.svg())


def unordered(turn: Iterable[_Stone]) -> frozenset[_Stone]:
    """A turn as the key of a dict or a set: the order of its stones does not matter."""
    return frozenset(turn)


def same_turn(first: Iterable[Point], second: Iterable[Point]) -> bool:
    """Whether two turns have the same stones, in whatever order."""
    return unordered(first) == unordered(second)


def after(game: Game, stones: Iterable[Point]) -> Game:
    """A copy of `game` with these stones placed."""
    game = game.copy()
    for point in stones:
        game.place(point)
    return game


def positions_of(game: Game) -> list[Game]:
    """The position before each turn, and the last."""
    start = Game.from_position(*game.setup, size=game.size)
    return list(accumulate(game.turns, after, initial=start))


def all_stones(game: Game) -> tuple[Point, ...]:
    """Every stone on the board in an order of play, those of the set-up first."""
    return points_at([*game._rules.set_up(), *game._rules.played()])


def dealt(game: Game) -> Game:
    """The same position from an empty board, with the set-up dealt into turns."""
    return Game(all_stones(game), game.size)


def mid_turn(game: Game) -> bool:
    """Whether the side to move has placed one stone of its two, and has the other to place."""
    last = game.last_turn
    return game.outcome is None and bool(last) and game[last[0]] is game.to_move


def six_now(game: Game) -> Turn:
    """The fewest stones with which the side to move makes six in this turn; empty if it cannot."""
    return points_at(game._rules.six())


def can_make_six(game: Game, color: Color) -> bool:
    """Whether `color` has a live window that the stones it has yet to place could fill."""
    return game._rules.can_make_six(_side(color))


def is_dead(game: Game) -> bool:
    """Whether neither side can make six, so that every way to go on ends in a draw."""
    return game._rules.is_dead()


def color_of_stone(count: int) -> Color:
    """Whose stone follows `count` others."""
    return _COLORS[_native.side_after(count)]


def stones_to_add(black: int, white: int) -> tuple[Color, int] | None:
    """Which side lacks how many stones for counts that a game reaches, or None if it does."""
    left, count = {Color.BLACK: black, Color.WHITE: white}, 0
    while max(left.values()) > 0:
        left[color_of_stone(count)] -= 1
        count += 1
    return next(((color, -number) for color, number in left.items() if number), None)


def _side(color: Color) -> int:
    return _COLORS.index(Color(color))
