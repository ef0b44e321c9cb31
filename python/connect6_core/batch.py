"""Many games at once, for reinforcement learning."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from connect6_core import _native
from connect6_core.checks import whole
from connect6_core.engine import rules_of
from connect6_core.errors import PointError
from connect6_core.game import Game
from connect6_core.point import SIZE, checked_size

_MOST_GAMES = 250_000
"""One step's planes then take 1.4 GB on the largest board."""

Planes = NDArray[np.float32]
Flags = NDArray[np.bool_]


class Batch:
    """`count` games on boards of `size`, each of which gets one stone a step.

    An action is a `Game.index`: `row * size + column`. A game that ends starts again from the empty
    board. Every call returns new arrays. Copies and pickles keep the games.
    """

    __slots__ = ("_batch", "_count", "_size")

    def __init__(self, count: int, size: int = SIZE) -> None:
        self._count, self._size = whole("count", count, 1, _MOST_GAMES), checked_size(size)
        self._start([Game(size=size)] * self._count)

    def __len__(self) -> int:
        return self._count

    @property
    def size(self) -> int:
        """The points along each side of the boards."""
        return self._size

    @property
    def games(self) -> list[Game]:
        """A copy of each game so far, to search, draw or save."""
        return list(map(Game._around, self._batch.games()))

    def reset(self, games: Sequence[Game] | None = None) -> tuple[Planes, Flags]:
        """Start from empty boards, or from copies of the unfinished `games`.

        Returns each game's `planes()` and `legal_mask()`, in arrays of shape (count, 4, size, size)
        and (count, size * size).
        """
        if games is not None and len(games) != self._count:
            raise ValueError(f"games must hold {self._count} games, not {len(games)}")
        self._start([Game(size=self._size)] * self._count if games is None else games)
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Planes, Flags, NDArray[np.float32], Flags]:
        """Place one stone in each game, and return the planes, masks, rewards and `done`.

        A reward is for the side that placed the stone: 1 if it made six, and else 0. Where `done`
        is set, the game ended, and the planes and mask are those of the next one. An illegal action
        raises a ValueError, and changes no game.
        """
        given, area = np.asarray(actions), self._size**2
        if given.shape != (self._count,):
            raise ValueError(f"actions must have shape ({self._count},), not {given.shape}")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {given.dtype}")
        for at in np.flatnonzero((given < 0) | (given >= area))[:1]:
            raise PointError(f"actions[{at}] is {given[at]}: an action runs from 0 to {area - 1}")
        rewards, done = np.empty(self._count, np.float32), np.empty(self._count, np.bool_)
        self._batch.step(np.array(given, np.int64).data, rewards.data, done.view(np.uint8).data)
        return *self._observe(), rewards, done

    def _start(self, games: Sequence[Game]) -> None:
        self._batch = _native.Batch(self._size, list(map(rules_of, games)))

    def _observe(self) -> tuple[Planes, Flags]:
        planes = np.empty((self._count, 4, self._size, self._size), np.float32)
        masks = np.empty((self._count, self._size**2), np.bool_)
        self._batch.observe(planes.data, masks.view(np.uint8).data)
        return planes, masks

    def __getstate__(self) -> list[Game]:
        return self.games

    def __setstate__(self, games: list[Game]) -> None:
        self._count, self._size = len(games), games[0].size
        self._start(games)

    def __repr__(self) -> str:
        return f"Batch({self._count}, size={self._size})"
