"""What a board shows: stones and the marks on them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from connect6_core import Color, Game, Point
from connect6_core.game import all_stones, mid_turn
from connect6_core.point import SIZE


@dataclass(frozen=True)
class Position:
    """Stones and marks to show. Unlike a `Game`, it may hold any stones at all."""

    stones: Mapping[Point, Color] = field(default_factory=dict)
    latest: tuple[Point, ...] = ()
    """The stones with a blue dot."""
    previous: tuple[Point, ...] = ()
    """The opponent's last turn, faintly ringed while a turn is half played."""
    winning: tuple[Point, ...] = ()
    numbers: Mapping[Point, int] = field(default_factory=dict)
    """The number of the turn that placed each stone."""
    size: int = SIZE
    lost: bool = False
    """Whether `winning` is a line of the player's opponent, and so is drawn in red."""

    def transformed(self, symmetry: int) -> Position:
        """The same with every point moved by `Point.transformed`."""

        def moved(points: tuple[Point, ...]) -> tuple[Point, ...]:
            return tuple(point.transformed(symmetry, self.size) for point in points)

        return Position(
            {point.transformed(symmetry, self.size): color for point, color in self.stones.items()},
            moved(self.latest),
            moved(self.previous),
            moved(self.winning),
            {
                point.transformed(symmetry, self.size): number
                for point, number in self.numbers.items()
            },
            self.size,
            self.lost,
        )

    @classmethod
    def of(cls, game: Game) -> Position:
        """The position that `game` has reached."""
        turns = game.turns
        stones = {point: color for point in all_stones(game) if (color := game[point]) is not None}
        half_played = mid_turn(game) and len(turns) > 1
        return cls(
            stones,
            latest=tuple(game.last_turn),
            previous=turns[-2] if half_played else (),
            winning=tuple(game.winning_line),
            numbers={point: number for number, turn in enumerate(turns, 1) for point in turn},
            size=game.size,
        )
