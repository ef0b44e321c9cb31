"""Self-play games as arrays, for people who train models of their own."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..game import Game
from ..point import POINTS, Outcome
from .shards import LabelledGame, find_shards, read_shard


@dataclass(frozen=True, eq=False)
class SelfPlayGame:
    """A game of self-play. The arrays have a row for each turn that the search labelled."""

    game: Game
    """The stones played. Self-play stops at a proved win, so there is seldom a six."""
    outcome: Outcome | None
    """Who won or was proved to win; None if the game was cut off undecided."""
    planes: NDArray[np.float32] = field(repr=False)
    """Shape (N, 4, 19, 19): `Game.planes` at the start of the turn."""
    best: NDArray[np.int64] = field(repr=False)
    """Shape (N, 2): the best turn's points by `Point.index`, the same twice for a lone stone."""
    score: NDArray[np.float32] = field(repr=False)
    """Shape (N,): the search's expected result for the side to move, from -1 to 1."""


def read_selfplay(folder: str | os.PathLike[str]) -> Iterator[SelfPlayGame]:
    """The games in a folder that `connect6 selfplay` has filled, or in one shard, one at a time.

    Raises OSError for a path that does not exist, and ValueError for a folder without shards or,
    on reaching it, for a damaged shard.
    """
    Path(folder).stat()
    return (game for path in find_shards([Path(folder)]) for game in _games_in(path))


def _games_in(path: Path) -> Iterator[SelfPlayGame]:
    for played in read_shard(path).games:
        try:
            game = _with_arrays(played)
        except ValueError as error:
            raise ValueError(f"{path}: game {played.number} is damaged: {error}") from None
        yield game


def _with_arrays(played: LabelledGame) -> SelfPlayGame:
    stones, labels = [POINTS[index] for index in played.stones], played.labels
    game = Game(stones)
    positions = [Game(stones[: label.stones]) for label in labels]
    outcome = game.outcome
    if outcome is None and labels and labels[-1].win_in:
        side = positions[-1].to_move
        outcome = Outcome((side if labels[-1].win_in > 0 else side.opponent).value)
    planes = np.array([position.planes() for position in positions], np.float32)
    return SelfPlayGame(
        game,
        outcome,
        planes.reshape(-1, *game.planes().shape),
        np.array([(label.first, label.second) for label in labels], np.int64).reshape(-1, 2),
        np.array([label.score for label in labels], np.float32),
    )
