"""What there is to show and to warn of, out of the threats that `Game` reports. No widgets."""

from __future__ import annotations

from connect6_core import Color, Game, Point
from connect6_core.analysis.examiner import after

Window = tuple[Point, ...]


def blocking_points(game: Game, color: Color) -> set[Point]:
    """The points that are part of a cheapest answer to the threats of `color`."""
    return {point for block in game.threats(color).blocks for point in block}


def stones_in(game: Game, window: Window) -> int:
    """How many stones a window holds."""
    return sum(game[point] is not None for point in window)


def can_make_six(game: Game, color: Color) -> bool:
    """Whether `color` is to move, and has the stones in hand to complete a line."""
    stones = game.stones_left if game.to_move is color else 0
    windows = game.threats(color).windows
    return any(len(window) - stones_in(game, window) <= stones for window in windows)


def runs(windows: tuple[Window, ...]) -> list[tuple[Point, Point]]:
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


def leaves_a_four(game: Game, point: Point) -> bool:
    """Whether a stone on `point` gives up the last way to meet the opponent's threats.

    That is so when they could still be blocked or outrun by a six, and afterwards cannot.
    """
    color = game.to_move
    return _can_cope(game, color) and not _can_cope(after(game, (point,)), color)


def _can_cope(game: Game, color: Color) -> bool:
    if game.outcome is not None:
        return True
    stones = game.stones_left if game.to_move is color else 0
    return game.threats(color.opponent).stones_to_block <= stones or can_make_six(game, color)
