"""The one key that a position shares with its mirror images."""

from __future__ import annotations

from typing import NamedTuple

from connect6_core.game import Game, Turn
from connect6_core.point import SIZE, names, points_at


class PositionKey(NamedTuple):
    """A position's first image: the one whose stones come first, counting out from the centre."""

    name: str
    """That image as `black/white`, after `size/` on a smaller board."""
    symmetries: tuple[int, ...]
    """Those that turn the position into that image."""


def key_of(game: Game) -> PositionKey:
    """The key of the position in `game`, however it was reached."""
    key = game._rules.position_key()
    name = f"{names(points_at(key.black))}/{names(points_at(key.white))}"
    return PositionKey(name if game.size == SIZE else f"{game.size}/{name}", tuple(key.symmetries))


def turned(turn: Turn, symmetry: int, size: int = SIZE) -> Turn:
    """The image of a turn, sorted."""
    return tuple(sorted(point.transformed(symmetry, size) for point in turn))
