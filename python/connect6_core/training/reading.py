"""Self-play games as arrays, for people who train models of their own."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from connect6_core.game import Game, after, color_of_stone
from connect6_core.point import Outcome, points_at
from connect6_core.training.shards import LabelledGame, find_shards, read_shard


@dataclass(frozen=True, eq=False)
class SelfPlayGame:
    """A game of self-play. The arrays have a row for each position that the search labelled."""

    game: Game
    """The stones played. Self-play stops at a proved win, so there is seldom a six."""
    outcome: Outcome | None
    """Who won or was proved to win; None if the game was cut off undecided."""
    planes: NDArray[np.float32] = field(repr=False)
    """Shape (N, 4, size, size): each position's `Game.planes`."""
    best: NDArray[np.int64] = field(repr=False)
    """Shape (N, 2): the best turn's points by `Game.index`, the same twice for a lone stone."""
    score: NDArray[np.float32] = field(repr=False)
    """Shape (N,): the search's expected result for the side to move, from -1 to 1."""


def read_selfplay(
    folder: str | os.PathLike[str], *, mid_turn: bool = False
) -> Iterator[SelfPlayGame]:
    """The games in a folder that `connect6 selfplay` has filled, or in one shard, one at a time.

    The positions are those at the start of a turn. With `mid_turn`, each is followed by the two in
    which one stone of its best turn is down, and the other is the best.

    Raises OSError for a path that does not exist, and ValueError for a folder without shards or,
    on reaching it, for a damaged shard.
    """
    Path(folder).stat()
    return (game for path in find_shards([Path(folder)]) for game in _games_in(path, mid_turn))


def _games_in(path: Path, mid_turn: bool) -> Iterator[SelfPlayGame]:
    for played in read_shard(path).games:
        try:
            game = _with_arrays(played, mid_turn)
        except ValueError as error:
            raise ValueError(f"{path}: game {played.number} is damaged: {error}") from None
        yield game


def _with_arrays(played: LabelledGame, mid_turn: bool) -> SelfPlayGame:
    stones, labels = points_at(played.stones), played.labels
    game = Game(stones, played.size)
    planes, best, scores = [], [], []
    for label in labels:
        start = Game(stones[: label.stones], played.size)
        first, second = points_at((label.first, label.second))
        rows = [(start, first, second)]
        if mid_turn and first != second:
            rows += [
                (after(start, [first]), second, second),
                (after(start, [second]), first, first),
            ]
        for position, one, other in rows:
            if position.outcome is None:
                planes.append(position.planes())
                best.append((game.index(one), game.index(other)))
                scores.append(label.score)
    outcome = game.outcome
    if outcome is None and labels and labels[-1].win_in:
        side = color_of_stone(labels[-1].stones)
        outcome = Outcome(side if labels[-1].win_in > 0 else side.opponent)
    return SelfPlayGame(
        game,
        outcome,
        np.array(planes, np.float32).reshape(-1, *game.planes().shape),
        np.array(best, np.int64).reshape(-1, 2),
        np.array(scores, np.float32),
    )
