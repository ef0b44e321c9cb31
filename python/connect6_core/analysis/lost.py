"""Whether a player's game is lost already, for a rating that leaving cannot save."""

from __future__ import annotations

from connect6_core.engine import Engine
from connect6_core.game import Game
from connect6_core.point import Color

_NODES = 10_000
"""About 15 ms. With one thread and a limit in nodes, every machine gives the same answer."""


def is_lost(game: Game, side: Color) -> bool:
    """Whether a short search proves that `side` loses the unfinished `game`."""
    win_in = Engine(threads=1, hash_mb=1).search(game, nodes=_NODES).win_in
    return win_in is not None and (win_in < 0) == (game.to_move is side)
