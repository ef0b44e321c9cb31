"""Which games of a collection reached a position, and what was played next."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from connect6_core.game import Game
from connect6_core.point import POINTS, Color, Outcome, Point
from connect6_core.records.record import Record

#: Stands for the second stone of a one-stone turn, and for both where a game ends.
_NO_STONE = len(POINTS)
#: For each symmetry, where each point goes, and where it came from.
_IMAGE = np.array(
    [[*(point.transformed(symmetry).index for point in POINTS), _NO_STONE] for symmetry in range(8)]
)
_SOURCE = np.argsort(_IMAGE, axis=1)
#: A position's key is the XOR of these for its stones, by side and point.
_STONE_KEYS = np.random.default_rng(6).integers(0, 2**64, (2, _NO_STONE + 1), dtype=np.uint64)
_STONE_KEYS[:, _NO_STONE] = 0
_SIDE = {Color.BLACK: 0, Color.WHITE: 1}
_RESULT = {Outcome.BLACK: 0, Outcome.WHITE: 1, Outcome.DRAW: 2, None: 3}


@dataclass(frozen=True)
class NextTurn:
    """A turn played from a position, and how those games ended. The rest have no result."""

    #: The stones on the board that was asked about; in mid-turn, the one stone left.
    turn: tuple[Point, ...]
    games: int
    black_wins: int
    white_wins: int
    draws: int


@dataclass(frozen=True)
class Exploration:
    """What a collection knows of one position."""

    #: The games that reached it, as ascending indexes into the collection.
    games: tuple[int, ...]
    #: The most played first. Turns that mirror each other in this position count as one.
    turns: tuple[NextTurn, ...]


class PositionIndex:
    """Every position on the main lines of some records, whatever the symmetry or order of stones.

    It is a snapshot that does not keep the records, and any thread may use it.
    """

    def __init__(self, records: Iterable[Record]) -> None:
        # One row for each turn, and one for each game's end. Set-up stones get rows too, so that
        # they enter the keys, but the positions before them are not indexed.
        first: list[int] = []
        second: list[int] = []
        games = []
        for record in records:
            game = record.game
            black, white = game.setup
            turns = [*((stone,) for stone in chain(black, white)), *game.turns]
            first += [turn[0].index for turn in turns]
            second += [turn[1].index if len(turn) == 2 else _NO_STONE for turn in turns]
            first.append(_NO_STONE)
            second.append(_NO_STONE)
            opener = _SIDE[Game.from_position(black, white).to_move] if black else 0
            games.append((len(turns) + 1, len(black), len(white), opener, _RESULT[record.result]))
        rows, blacks, whites, openers, self._results = np.array(games, int).reshape(-1, 5).T

        number = np.repeat(np.arange(len(games), dtype=np.int32), rows)
        start = (np.cumsum(rows) - rows)[number]
        step = np.arange(len(number)) - start
        turn = step - (blacks + whites)[number]
        side = np.where(turn < 0, step >= blacks[number], (turn + openers[number]) % 2)
        a, b = np.array(first, np.int16), np.array(second, np.int16)

        # Each turn gives the position before it, and that after either of two stones.
        whole, half = np.flatnonzero(turn >= 0), np.flatnonzero(b != _NO_STONE)
        row = np.concatenate([whole, half, half])
        keys = np.full(len(row), 2**64 - 1, np.uint64)
        symmetries = np.zeros(len(row), np.uint8)
        for symmetry in range(8):
            table = _STONE_KEYS[:, _IMAGE[symmetry]]
            key_a, key_b = table[side, a], table[side, b]
            before = np.bitwise_xor.accumulate(key_a ^ key_b) ^ key_a ^ key_b
            before ^= before[start]
            turned = np.concatenate([before[whole], (before ^ key_a)[half], (before ^ key_b)[half]])
            symmetries[turned < keys] = symmetry
            np.minimum(keys, turned, out=keys)

        order = np.argsort(keys)
        # A game counts once where its two stones give mirror images of one position.
        after_a, after_b = np.split(keys[len(whole) :], 2)
        order = order[np.append(np.ones(len(whole) + len(half), bool), after_a != after_b)[order]]
        none = np.full(2 * len(half), _NO_STONE, np.int16)
        self._keys = keys[order]
        #: The symmetry that turns the game to the orientation with the smallest key.
        self._symmetries = symmetries[order]
        self._games = number[row[order]]
        self._first = np.concatenate([a[whole], b[half], a[half]])[order]
        self._second = np.concatenate([b[whole], none])[order]

    def __len__(self) -> int:
        return len(self._results)

    def explore(self, position: Game) -> Exploration:
        """The games that reached `position`, and the turns played next."""
        found, symmetries = self._find(position)
        games = self._games[found]
        to_key = self._symmetries[found]
        a, b = _IMAGE[to_key, self._first[found]], _IMAGE[to_key, self._second[found]]
        # A symmetric position fits in several ways; the largest code stands for them all.
        a, b = _SOURCE[symmetries][:, a], _SOURCE[symmetries][:, b]
        codes = (np.minimum(a, b) * (_NO_STONE + 1) + np.maximum(a, b)).max(axis=0)
        distinct, which = np.unique(codes, return_inverse=True)
        tally = np.bincount(which * 4 + self._results[games], minlength=4 * len(distinct))
        tally = tally.reshape(-1, 4)
        totals = tally.sum(axis=1)
        turns = []
        for row in np.argsort(-totals, kind="stable").tolist():
            indexes = divmod(int(distinct[row]), _NO_STONE + 1)
            if stones := tuple(POINTS[index] for index in indexes if index != _NO_STONE):
                turns.append(NextTurn(stones, int(totals[row]), *tally[row, :3].tolist()))
        return Exploration(tuple(np.sort(games).tolist()), tuple(turns))

    def symmetry(self, position: Game, number: int) -> int | None:
        """The symmetry by which `Game.transformed` turns game `number` to show `position`.

        It is 0 if the game needs no turning, and None if it never reached the position.
        """
        found, symmetries = self._find(position)
        found = found[self._games[found] == number]
        if not len(found):
            return None
        fits = _SOURCE[symmetries][:, _IMAGE[self._symmetries[found[0]]]]
        return next(s for s in range(8) if (fits == _IMAGE[s]).all(axis=1).any())

    def _find(self, position: Game) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The entries for `position`, and the symmetries that give it its smallest key."""
        stones = [*chain(*position.setup), *position.stones]
        sides = np.array([position[stone] == Color.WHITE for stone in stones], int)
        points = np.array([stone.index for stone in stones], int)
        keys = np.bitwise_xor.reduce(_STONE_KEYS[sides, _IMAGE[:, points]], axis=1)
        key = keys.min()
        found = np.arange(self._keys.searchsorted(key), self._keys.searchsorted(key, "right"))
        if position.outcome is not None:
            # A game whose second stone made six never stood at the six with a stone to play.
            found = found[self._first[found] == _NO_STONE]
        return found, np.flatnonzero(keys == key)
