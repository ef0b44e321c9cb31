"""A game of Connect6. The rules themselves are in Rust."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

from . import _native
from .errors import IllegalStoneError
from .point import (
    COLUMNS,
    POINTS,
    SIZE,
    Color,
    Outcome,
    Point,
    PointLike,
    checked_symmetry,
    index_of,
    indices_of,
    names,
    points_at,
    turn_indices,
)
from .point import Stones as Stones

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Turn = tuple[Point, ...]
_Stone = TypeVar("_Stone", Point, int)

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


class Game:
    """A game, empty or replayed from `stones`: `Game("J10 K11 K9")` or `Game(["J10", "K11"])`.

    It is mutable and unhashable, and equals a game with the same set-up and turns.
    A call that raises changes nothing.
    """

    __slots__ = ("_rules",)

    def __init__(self, stones: Stones = ()) -> None:
        rules = _native.Game((), ())
        rules.extend(indices_of(stones))
        self._rules = rules

    @classmethod
    def from_position(cls, black: Stones, white: Stones) -> Self:
        """A game that starts from a set-up position, with counts that a game can reach.

        The counts tell whose turn it is. These stones are in `setup`, not in `stones`, and
        cannot be taken back.
        """
        return cls._around(_native.Game(indices_of(black), indices_of(white)))

    @classmethod
    def _around(cls, rules: _native.Game) -> Self:
        game = cls.__new__(cls)
        game._rules = rules
        return game

    def place(self, point: PointLike) -> None:
        """Place one stone for the side to move."""
        self._rules.place(index_of(point))

    def play(self, *points: PointLike | Stones) -> None:
        """Place all the stones left in this turn, or the one that wins: all or nothing.

        They may be given apart or together: `play("K11", "K9")`, `play("K11 K9")`, `play(turn)`.
        """
        self._rules.play([index for given in points for index in turn_indices(given)])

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
        side = self._rules.get(index_of(point))
        return None if side is None else _COLORS[side]

    # Without this, Python would iterate by asking for game[0].
    __iter__ = None

    @property
    def to_move(self) -> Color:
        """The side whose stone comes next, or would if the game went on."""
        return _COLORS[self._rules.to_move()]

    @property
    def stones_left(self) -> int:
        """Stones still to place in this turn: 1 or 2, and 0 once the game is over."""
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
        """A 64-bit hash: the same for the same position, however it was reached."""
        return self._rules.key()

    def empty_points(self) -> tuple[Point, ...]:
        """The points with no stone, sorted."""
        return points_at(self._rules.empty_points())

    def threats(self, color: Color) -> Threats:
        """The threats that `color` has on the board."""
        needed, windows, blocks = self._rules.threats(_side(color))
        return Threats(needed, tuple(map(points_at, windows)), tuple(map(points_at, blocks)))

    def live_windows(
        self, color: Color, through: PointLike | None = None
    ) -> tuple[tuple[Point, ...], ...]:
        """The windows of six in which `color` has no enemy: all, or those `through` a point."""
        windows = self._rules.live_windows(_side(color))
        if through is not None:
            index = index_of(through)
            windows = [window for window in windows if index in window]
        return tuple(map(points_at, windows))

    def planes(self) -> NDArray[np.float32]:
        """The position as zeros and ones of shape (4, 19, 19), indexed [plane, row, column].

        Plane 0 has the stones of the side to move and plane 1 the opponent's. Plane 2 is all
        ones if two stones are left in this turn, and plane 3 if Black is to move.
        """
        import numpy as np

        cells = np.frombuffer(self._rules.cells(), np.uint8).reshape(SIZE, SIZE)
        side = self._rules.to_move()
        planes = np.empty((4, SIZE, SIZE), np.float32)
        planes[0] = cells == side
        planes[1] = cells == 1 - side
        planes[2] = self.stones_left == 2
        planes[3] = side == 0
        return planes

    def legal_mask(self) -> NDArray[np.bool_]:
        """361 booleans by `Point.index`: where the next stone may go."""
        import numpy as np

        free: NDArray[np.bool_] = np.frombuffer(self._rules.cells(), np.uint8) == _FREE
        return free & (self.outcome is None)

    def transformed(self, symmetry: int) -> Self:
        """A copy with every stone moved by `Point.transformed`."""
        checked_symmetry(symmetry)
        black, white, stones = (
            [point.transformed(symmetry) for point in points]
            for points in (*self.setup, self.stones)
        )
        game = self.from_position(black, white)
        game._rules.extend(indices_of(stones))
        return game

    def copy(self) -> Self:
        """An independent game with the same history."""
        return self._around(self._rules.copy())

    __copy__ = copy

    def __getstate__(self) -> tuple[str, str, str]:
        black, white = self.setup
        return names(black), names(white), names(self.stones)

    def __setstate__(self, state: tuple[str, str, str]) -> None:
        black, white, stones = map(indices_of, state)
        self._rules = _native.Game(black, white)
        self._rules.extend(stones)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        mine, theirs = (list(map(unordered, game._rules.turns())) for game in (self, other))
        return self.setup == other.setup and mine == theirs

    def __repr__(self) -> str:
        black, white, stones = self.__getstate__()
        if black:
            return f"<Game from black {black!r} and white {white!r}, then {stones!r}>"
        return f"Game({stones!r})" if stones else "Game()"

    def __str__(self) -> str:
        cells = self._rules.cells()
        rows = [
            f"{row + 1:2} " + " ".join("XO."[cell] for cell in cells[row * SIZE :][:SIZE])
            for row in reversed(range(SIZE))
        ]
        return "\n".join([*rows, "   " + " ".join(COLUMNS)])

    def _repr_svg_(self) -> str:
        from .picture import svg

        return svg(self)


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


def all_stones(game: Game) -> tuple[Point, ...]:
    """Every stone on the board in an order of play, those of the set-up first."""
    return points_at([*game._rules.set_up(), *game._rules.played()])


def dealt(game: Game) -> Game:
    """The same position from an empty board, with the set-up dealt into turns."""
    return Game(all_stones(game))


def mid_turn(game: Game) -> bool:
    """Whether the side to move has placed one stone of its two, and has the other to place."""
    last = game.last_turn
    return game.outcome is None and bool(last) and game[last[0]] is game.to_move


def six_now(game: Game) -> Turn:
    """The fewest stones with which the side to move makes six in this turn; empty if it cannot."""
    return points_at(game._rules.six())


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
