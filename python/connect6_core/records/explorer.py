"""Which games of a collection reached a position, and what was played next."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from connect6_core.game import Game, all_stones
from connect6_core.point import POINTS, SIZE, Color, Point, points_of
from connect6_core.records.record import Record
from connect6_core.records.tree import COLORS

#: Stands for the second stone of a one-stone turn, and for both where a game ends.
_NO_STONE = len(POINTS)
#: A position's key is the XOR of these for its stones, by side and point, and of its size.
_STONE_KEYS = np.random.default_rng(6).integers(0, 2**64, (2, _NO_STONE + 1), dtype=np.uint64)
_STONE_KEYS[:, _NO_STONE] = 0
_SIDES = np.array([color is Color.WHITE for color in COLORS], int)
_RESULT = {"black": 0, "white": 1, "draw": 2, "": 3}


@dataclass(frozen=True)
class NextTurn:
    """A turn played from a position, and how those games ended. The rest have no result."""

    #: The stones on the board that was asked about; in mid-turn, the one stone left. Of several
    #: `forms`, it is the one most played in the games that show this board without being turned.
    turn: tuple[Point, ...]
    games: int
    black_wins: int
    white_wins: int
    draws: int
    #: Every turn that is the same as this one by the position's symmetry, each sorted.
    forms: tuple[tuple[Point, ...], ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Exploration:
    """What a collection knows of one position."""

    #: The games that reached it, as ascending indexes. Of a game's copies, only the first counts.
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
        games, details = [], list[tuple[str, ...]]()
        for record in records:
            game = record.game
            setup = sum(map(len, record.tree.setup))
            turns = [*zip(all_stones(game)[:setup] if setup else ()), *game.turns]
            first += [*(turn[0].index for turn in turns), _NO_STONE]
            second += [*(turn[1].index if turn[1:] else _NO_STONE for turn in turns), _NO_STONE]
            games.append((len(turns) + 1, setup, game.size))
            date = " ".join(re.findall(r"[1-9]\d*", record.date)[:3])  # However it is punctuated.
            details.append((record.result or "", record.black, record.white, date, record.event))
        rows, set_up, sizes = np.array(games, int).reshape(-1, 3).T

        number = np.repeat(np.arange(len(games), dtype=np.int32), rows)
        start = (np.cumsum(rows) - rows)[number]
        a, b = np.array(first, np.int16), np.array(second, np.int16)
        placed = np.cumsum(stones := (a != _NO_STONE).astype(int) + (b != _NO_STONE)) - stones
        side = _SIDES[placed - placed[start]]
        turn = np.arange(len(number)) - start - set_up[number]

        # Each turn gives the position before it, and that after either of two stones.
        whole, half = np.flatnonzero(turn >= 0), np.flatnonzero(b != _NO_STONE)
        row = np.concatenate([whole, half, half])
        keys = np.full(len(row), 2**64 - 1, np.uint64)
        symmetries = np.zeros(len(row), np.uint8)
        boards, board = np.unique(sizes[number], return_inverse=True)
        images = np.array([_images(size) for size in boards.tolist() or [SIZE]])
        for symmetry in range(8):
            table = _STONE_KEYS[:, images[:, symmetry]]
            key_a, key_b = table[side, board, a], table[side, board, b]
            before = np.bitwise_xor.accumulate(key_a ^ key_b) ^ key_a ^ key_b
            before ^= before[start]
            if symmetry == 0:  # Copies of a game go through the same positions.
                sums = np.add.reduceat(before, np.cumsum(rows) - rows) + sizes.astype(np.uint64)
                self._originals = self._find_originals(sums.tolist(), details)
            turned = np.concatenate([before[whole], (before ^ key_a)[half], (before ^ key_b)[half]])
            symmetries[turned < keys] = symmetry
            np.minimum(keys, turned, out=keys)

        self._results = np.array([_RESULT[details[at][0]] for at in self._originals.tolist()], int)
        keys ^= sizes.astype(np.uint64)[number[row]]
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

    def _find_originals(self, keys: list[int], details: list[tuple[str, ...]]) -> NDArray[np.intp]:
        """For each game, its first copy: one with the same turns, and no detail that differs."""
        originals, same_turns = np.arange(len(keys)), defaultdict[int, list[int]](list)
        for game, key in enumerate(keys):
            for other in same_turns[key][-100:]:
                pairs = [*zip(details[game], details[other], strict=True)]
                if all(a == b or not (a and b) for a, b in pairs):
                    originals[game], details[other] = other, tuple(a or b for a, b in pairs)
                    break
            else:
                same_turns[key].append(game)
        return originals

    def __len__(self) -> int:
        return len(self._results)

    def explore(
        self, position: Game, among: Sequence[int] | NDArray[np.intp] | None = None
    ) -> Exploration:
        """The games that reached `position`, and the turns played next.

        With `among`, only the games with these indexes count.
        """
        found, symmetries = self._find(position)
        if among is not None:
            found = found[np.isin(self._games[found], among)]
        found = found[np.argsort(self._games[found])]
        found = found[np.unique(self._originals[self._games[found]], return_index=True)[1]]
        images = _images(position.size)
        games, to_key = self._games[found], self._symmetries[found]
        first, second = self._first[found], self._second[found]
        # A symmetric position fits in several ways, and each gives a form of the turn.
        to_board = np.argsort(images[symmetries])
        forms = _code(to_board[:, images[to_key, first]], to_board[:, images[to_key, second]])
        _, examples, which = np.unique(forms.max(axis=0), return_index=True, return_inverse=True)
        tally = np.bincount(which * 4 + self._results[games], minlength=4 * len(examples))
        tally = tally.reshape(-1, 4)
        totals = tally.sum(axis=1)
        played = Counter(_code(first, second)[np.isin(to_key, symmetries)].tolist())
        turns = []
        for row in np.argsort(-totals, kind="stable").tolist():
            codes = sorted(set(forms[:, examples[row]].tolist()), reverse=True)
            if turn := _turn(max(codes, key=played.__getitem__)):
                black, white, draws, _ = tally[row].tolist()
                same = tuple(map(_turn, codes))
                turns.append(NextTurn(turn, int(totals[row]), black, white, draws, same))
        return Exploration(tuple(np.sort(games).tolist()), tuple(turns))

    def symmetry(self, position: Game, number: int) -> int | None:
        """The symmetry by which `Game.transformed` turns game `number` to show `position`.

        It is 0 if the game needs no turning, and None if it never reached the position.
        """
        found, symmetries = self._find(position)
        found = found[self._games[found] == number]
        if not len(found):
            return None
        images = _images(position.size)
        fits = np.argsort(images[symmetries])[:, images[self._symmetries[found[0]]]]
        return next(s for s in range(8) if (fits == images[s]).all(axis=1).any())

    def _find(self, position: Game) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The entries for `position`, and the symmetries that give it its smallest key."""
        points = np.array([stone.index for stone in all_stones(position)], int)
        sides = _SIDES[: len(points)]
        keys = np.bitwise_xor.reduce(_STONE_KEYS[sides, _images(position.size)[:, points]], axis=1)
        key = keys.min() ^ np.uint64(position.size)
        found = np.arange(self._keys.searchsorted(key), self._keys.searchsorted(key, "right"))
        if position.outcome is not None:
            # A game whose second stone made six never stood at the six with a stone to play.
            found = found[self._first[found] == _NO_STONE]
        return found, np.flatnonzero(keys == keys.min())


@cache
def _images(size: int) -> NDArray[np.intp]:
    """For each symmetry of a board, where each point goes. Those off the board stay."""
    images = np.tile(np.arange(_NO_STONE + 1), (8, 1))
    for point in points_of(size):
        images[:, point.index] = [point.transformed(symmetry, size).index for symmetry in range(8)]
    return images


def _code(a: NDArray[np.integer], b: NDArray[np.integer]) -> NDArray[np.intp]:
    """One number for each turn, whatever the order of its stones."""
    codes: NDArray[np.intp] = np.minimum(a, b).astype(np.intp) * (_NO_STONE + 1) + np.maximum(a, b)
    return codes


def _turn(code: int) -> tuple[Point, ...]:
    return tuple(POINTS[index] for index in divmod(code, _NO_STONE + 1) if index != _NO_STONE)
