"""Which games of a collection reached a position, and what was played next."""

from __future__ import annotations

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from connect6_core.game import Game, all_stones
from connect6_core.point import POINTS, Point, inverse, points_of
from connect6_core.records.record import Record

#: Stands for the second stone of a one-stone turn, and for both where a game ends.
_NO_STONE = len(POINTS)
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
        keys, stones = array("Q"), array("h")
        games, details = [], list[tuple[str, ...]]()
        for record in records:
            start, game = len(keys), Game(size=record.tree.size)
            for stone in all_stones(record.game):
                keys.append(game.key)
                stones.append(stone.index)
                game.place(stone)
            keys.extend([game.key] * 2)
            stones.extend([_NO_STONE] * 2)
            # Copies of a game have the same position after each turn.
            turns = hash((*keys[start + 1 :: 2], game.key))
            games.append((start, sum(map(len, record.tree.setup)), len(keys) - start - 2, turns))
            date = " ".join(re.findall(r"[1-9]\d*", record.date)[:3])  # However it is punctuated.
            details.append((record.result or "", record.black, record.white, date, record.event))
        #: The games one after another, each followed by an empty turn; the key before each stone.
        self._stones, self._keys = np.array(stones), np.array(keys)
        self._starts, self._set_up, self._lengths, hashes = np.array(games, int).reshape(-1, 4).T
        self._originals = np.array(_originals(hashes.tolist(), details), int)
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
        images = _images(position.size)
        first, second = images[symmetries, played]
        # Each symmetry that leaves the position as it is gives a form of the turn.
        images = images[[position.transformed(s).key == position.key for s in range(8)]]
        forms = _code(images[:, first], images[:, second])
        _, examples, which = np.unique(forms.max(axis=0), return_index=True, return_inverse=True)
        tally = np.zeros((len(examples), len(_RESULT)), int)
        np.add.at(tally, (which, self._results[games]), 1)
        unturned = Counter(forms[0, symmetries == 0].tolist())
        turns = []
        for row in np.argsort(-tally.sum(axis=1), kind="stable").tolist():
            codes = sorted(set(forms[:, examples[row]].tolist()), reverse=True)
            if turn := _turn(max(codes, key=unturned.__getitem__)):
                black, white, draws, rest = tally[row].tolist()
                same = tuple(map(_turn, codes))
                turns.append(
                    NextTurn(turn, black + white + draws + rest, black, white, draws, same)
                )
        return Exploration(tuple(games.tolist()), tuple(turns))

    def symmetry(self, position: Game, number: int) -> int | None:
        """The symmetry by which `Game.transformed` turns game `number` to show `position`.

        It is 0 if the game needs no turning, and None if it never reached the position.
        """
        symmetries = self._find(position, np.array([number]))[1]
        return int(symmetries[0]) if len(symmetries) else None

    def _find(self, position: Game, games: _Numbers) -> tuple[_Numbers, _Numbers, _Numbers]:
        """Those games that reached `position`, the symmetry that turns each to it, and its turn."""
        count = len(all_stones(position))
        keys = np.array([[position.transformed(inverse(s)).key] for s in range(8)], np.uint64)
        games = games[(self._set_up[games] <= count) & (count <= self._lengths[games])]
        at = self._starts[games] + count
        last, first, second = self._stones[[at - 1, at, at + 1]].astype(np.intp)
        fits = in_order = keys == self._keys[at]
        if position.stones_left == 1:  # A game may have this turn's stones in the other order.
            # A key is an XOR of stones, so this takes out the last one and puts in the next.
            swapped = self._keys[at - 1] ^ self._keys[at] ^ self._keys[at + 1]
            fits = fits | ((keys == swapped) & (self._set_up[games] < count))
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
