"""Which games of a collection reached a position, and what was played next."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from connect6_core.game import Game, all_stones, color_of_stone, mid_turn
from connect6_core.point import POINTS, Color, Point, inverse, points_of
from connect6_core.records.record import Record

#: Stands for the second stone of a one-stone turn, and for both where a game ends.
_NO_STONE = len(POINTS)
#: A position's key is the XOR of these for its stones, by side and point.
_STONE_KEYS = np.random.default_rng(6).integers(0, 2**64, (2, _NO_STONE + 1), dtype=np.uint64)
_STONE_KEYS[:, _NO_STONE] = 0
_SIDES = np.array([color_of_stone(count) is Color.WHITE for count in range(_NO_STONE + 2)], int)
_Numbers = NDArray[np.intp]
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
        stones: list[int] = []
        games, details = [], list[tuple[str, ...]]()
        for record in records:
            game = record.game
            placed = [stone.index for stone in all_stones(game)]
            games.append((len(stones), len(placed), sum(map(len, record.tree.setup)), game.size))
            stones += (*placed, _NO_STONE, _NO_STONE)
            date = " ".join(re.findall(r"[1-9]\d*", record.date)[:3])  # However it is punctuated.
            details.append((record.result or "", record.black, record.white, date, record.event))
        columns = np.array(games, int).reshape(-1, 4).T
        self._starts, self._lengths, self._set_up, self._sizes = columns
        #: The games one after another, each followed by an empty turn.
        self._stones = np.array(stones, np.int16)
        start = np.repeat(self._starts, self._lengths + 2)
        count = np.arange(len(stones)) - start
        keys = _STONE_KEYS[_SIDES[count], self._stones]
        before = np.bitwise_xor.accumulate(keys) ^ keys
        #: The key of the position before each of those stones.
        self._keys = before ^ before[start]
        # Copies of a game have the same position after each turn, and at the end.
        ends_turn = (_SIDES[count] != _SIDES[count - 1]) | (self._stones == _NO_STONE)
        sums = np.add.reduceat(self._keys * ends_turn, self._starts) + self._sizes.astype(np.uint64)
        self._originals = np.array(_originals(sums.tolist(), details), int)
        self._results = np.array([_RESULT[details[at][0]] for at in self._originals.tolist()], int)

    def __len__(self) -> int:
        return len(self._results)

    def explore(self, position: Game, among: Sequence[int] | _Numbers | None = None) -> Exploration:
        """The games that reached `position`, and the turns played next.

        With `among`, only the games with these indexes count.
        """
        games = np.arange(len(self)) if among is None else np.unique(np.array(among, int))
        games, symmetries, played = self._find(position, games)
        firsts = np.sort(np.unique(self._originals[games], return_index=True)[1])
        games, symmetries, played = games[firsts], symmetries[firsts], played[:, firsts]
        images, keys = _images(position.size), _keys_of(position)
        first, second = images[symmetries, played]
        # Each symmetry that leaves the position as it is gives a form of the turn.
        forms = _code(images[keys == keys[0]][:, first], images[keys == keys[0]][:, second])
        _, examples, which = np.unique(forms.max(axis=0), return_index=True, return_inverse=True)
        tally = np.bincount(which * 4 + self._results[games], minlength=4 * len(examples))
        tally = tally.reshape(-1, 4)
        totals = tally.sum(axis=1)
        unturned = Counter(forms[0, symmetries == 0].tolist())
        turns = []
        for row in np.argsort(-totals, kind="stable").tolist():
            codes = sorted(set(forms[:, examples[row]].tolist()), reverse=True)
            if turn := _turn(max(codes, key=unturned.__getitem__)):
                black, white, draws, _ = tally[row].tolist()
                same = tuple(map(_turn, codes))
                turns.append(NextTurn(turn, int(totals[row]), black, white, draws, same))
        return Exploration(tuple(games.tolist()), tuple(turns))

    def symmetry(self, position: Game, number: int) -> int | None:
        """The symmetry by which `Game.transformed` turns game `number` to show `position`.

        It is 0 if the game needs no turning, and None if it never reached the position.
        """
        symmetries = self._find(position, np.array([number]))[1]
        return int(symmetries[0]) if len(symmetries) else None

    def _find(self, position: Game, games: _Numbers) -> tuple[_Numbers, _Numbers, _Numbers]:
        """Those games that reached `position`, the symmetry that turns each to it, and its turn."""
        count, keys = len(all_stones(position)), _keys_of(position)[:, None]
        long_enough = (self._set_up[games] <= count) & (count <= self._lengths[games])
        games = games[long_enough & (self._sizes[games] == position.size)]
        at = self._starts[games] + count
        last, first, second = self._stones[[at - 1, at, at + 1]].astype(np.intp)
        fits = in_order = keys == self._keys[at]
        if mid_turn(position):  # The game may have the stones of this turn in the other order.
            swapped = self._keys[at + 1] ^ _STONE_KEYS[_SIDES[count], last]
            fits = fits | ((keys == swapped) & (first != _NO_STONE) & (self._set_up[games] < count))
        found, symmetries = fits.any(axis=0), fits.argmax(axis=0)
        first = np.where(in_order[symmetries, np.arange(len(games))], first, last)
        second = np.where(position.stones_left == 2, second, _NO_STONE)
        return games[found], symmetries[found], np.array([first[found], second[found]])


def _originals(keys: list[int], details: list[tuple[str, ...]]) -> list[int]:
    """For each game, its first copy: one with the same key, and no detail that differs."""
    originals, same_turns = [*range(len(keys))], defaultdict[int, list[int]](list)
    for game, key in enumerate(keys):
        for other in same_turns[key][-100:]:
            pairs = [*zip(details[game], details[other], strict=True)]
            if all(a == b or not (a and b) for a, b in pairs):
                originals[game], details[other] = other, tuple(a or b for a, b in pairs)
                break
        else:
            same_turns[key].append(game)
    return originals


def _keys_of(position: Game) -> NDArray[np.uint64]:
    """For each symmetry, the key of the position that it would turn into `position`."""
    points = np.array([stone.index for stone in all_stones(position)], int)
    turned = _images(position.size)[[*map(inverse, range(8))]][:, points]
    return np.asarray(np.bitwise_xor.reduce(_STONE_KEYS[_SIDES[: len(points)], turned], axis=1))


@cache
def _images(size: int) -> _Numbers:
    """For each symmetry of a board, where each point goes. Those off the board stay."""
    images = np.tile(np.arange(_NO_STONE + 1), (8, 1))
    for point in points_of(size):
        images[:, point.index] = [point.transformed(symmetry, size).index for symmetry in range(8)]
    return images


def _code(a: _Numbers, b: _Numbers) -> _Numbers:
    """One number for each turn, whatever the order of its stones."""
    return np.asarray(np.minimum(a, b) * (_NO_STONE + 1) + np.maximum(a, b))


def _turn(code: int) -> tuple[Point, ...]:
    return tuple(POINTS[index] for index in divmod(code, _NO_STONE + 1) if index != _NO_STONE)
