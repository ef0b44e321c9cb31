"""What the threats on the board mean for the side to move. Nothing here searches."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, product, takewhile

from connect6_core.game import Game, Turn, after, six_now
from connect6_core.point import Color, Point

Window = tuple[Point, ...]


@dataclass(frozen=True, slots=True)
class Blocks:
    """The ways to meet the opponent's threats with the fewest stones."""

    turns: tuple[Turn, ...]
    """Each is one stone or two. After a turn's first stone, only what completes the block."""

    @property
    def partners(self) -> dict[Point, tuple[Point, ...]]:
        """For each blocking point, those that complete a block with it; none if it blocks alone."""
        points = sorted({point for turn in self.turns for point in turn})
        return {
            point: tuple(p for turn in self.turns if point in turn for p in turn if p != point)
            for point in points
        }

    @property
    def firm(self) -> tuple[Point, ...]:
        """The points that belong to the most blocks: for an open four, the two next to it."""
        partners = self.partners
        most = max(map(len, partners.values()), default=0)
        return tuple(point for point in partners if len(partners[point]) == most)


def blocks(game: Game) -> Blocks:
    """How the side to move can block with the stones that it has left, if it must and can."""
    threats = game.threats(game.to_move.opponent)
    return Blocks(threats.blocks if threats.stones_to_block <= game.stones_left else ())


def must_block(game: Game) -> bool:
    """Whether blocking takes every stone that the side to move has left."""
    return game.threats(game.to_move.opponent).stones_to_block == game.stones_left


def touches(turn: Turn, points: Window) -> bool:
    """Whether a stone of `turn` is on one of the points."""
    return any(point in points for point in turn)


def windows_touched(game: Game, color: Color, turn: Turn) -> list[Window]:
    """The live windows of `color` through the points of `turn`."""
    return sorted({window for point in turn for window in game.live_windows(color, point)})


def windows_of_six(game: Game, six: Turn) -> tuple[Window, ...]:
    """The threats of the side to move that the stones of `six` complete."""
    line = set(after(game, six).winning_line)
    return tuple(w for w in game.threats(game.to_move).windows if line.issuperset(w))


def leaves_six_open(game: Game, point: Point) -> bool:
    """Whether a stone on `point` gives up the last way to block, or to make six first."""
    color = game.to_move
    return _can_cope(game, color) and not _can_cope(after(game, (point,)), color)


def _can_cope(game: Game, color: Color) -> bool:
    if game.outcome is not None:
        return True
    needed = game.threats(color.opponent).stones_to_block
    if game.to_move is not color:
        return needed == 0
    return needed <= game.stones_left or bool(six_now(game))


def stones_in(game: Game, window: Window) -> int:
    """How many stones a window holds."""
    return sum(game[point] is not None for point in window)


def threes(game: Game, color: Color, through: Point | None = None) -> tuple[Window, ...]:
    """The live windows in which `color` has three stones or more: all, or those through a point."""
    return tuple(w for w in game.live_windows(color, through) if stones_in(game, w) >= 3)


def runs(windows: Iterable[Window]) -> list[tuple[Point, Point]]:
    """The two ends of each stretch of overlapping windows along one line."""
    stretches: list[set[Point]] = []
    for window in sorted(map(sorted, windows)):
        # Windows of different directions share one point at most.
        known = next((points for points in stretches if len(points.intersection(window)) > 1), None)
        if known is None:
            stretches.append(set(window))
        else:
            known.update(window)
    return [(min(points), max(points)) for points in stretches]


def rows_of_six(stones: Iterable[Point]) -> list[tuple[Point, ...]]:
    """Each unbroken row of six or more among `stones`, from one end to the other."""
    at = {(point.column, point.row): point for point in stones}
    rows = []
    for (column, row), (across, up) in product(at, ((1, 0), (0, 1), (1, 1), (1, -1))):
        if (column - across, row - up) not in at:
            places = ((column + n * across, row + n * up) for n in count())
            rows.append(tuple(at[place] for place in takewhile(at.__contains__, places)))
    return [row for row in rows if len(row) >= 6]
