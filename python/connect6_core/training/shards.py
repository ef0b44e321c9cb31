"""Shards: files of self-play games with the search's labels. Numbers are little-endian.

A shard (`.c6data`) of version 2 is `C6SHARD` and a line feed, the version as u16, and then frames.
A frame is a u16 length, a u32 CRC-32 and a payload. The first holds the run's settings as JSON, and
each later one a game. An empty frame ends the file. A shard that is still being written is named
`.c6part` and has no end. Its last game may be torn, and is then dropped.

A game is its number (u32), its count of stones (u16), each stone's `Point.index` (u16), and a label
for each searched turn. A label is the count of stones on the board and the best turn's two points
(u16 each), the score times 30,000 (i16), `win_in` or 0 (i8), and the stones to block (u8).
"""

from __future__ import annotations

import json
import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from connect6_core import migrations
from connect6_core.engine import SearchResult
from connect6_core.files import read_at_most
from connect6_core.game import Game
from connect6_core.point import SIZE, checked_size, points_of

SUFFIX = ".c6data"
OPEN_SUFFIX = ".c6part"
"""A shard that is still being written. A kill may have torn its last game."""

_MAGIC = b"C6SHARD\n"
_VERSION = 2
_LARGEST = 64 << 20
_START = struct.Struct("<8sH")
_FRAME = struct.Struct("<HI")
_GAME = struct.Struct("<IH")
_LABEL = struct.Struct("<HHHhbB")
_SCORE_SCALE = 30_000
END = _FRAME.pack(0, 0)


class Label(NamedTuple):
    """What the search found at the start of one turn."""

    stones: int
    """The stones on the board."""
    first: int
    second: int
    """The best turn's points; the same twice if one stone wins."""
    score: float
    win_in: int
    """0 unless proved."""
    to_block: int
    """The stones that the side to move had to spend on blocking."""

    @classmethod
    def of(cls, game: Game, result: SearchResult) -> Label:
        """The label for a search of `game`."""
        first, second = result.turn[0].index, result.turn[-1].index
        to_block = game.threats(game.to_move.opponent).stones_to_block
        return cls(len(game.stones), first, second, result.score, result.win_in or 0, to_block)


class LabelledGame(NamedTuple):
    """A game up to its first proof, or up to the limit on its length."""

    number: int
    stones: tuple[int, ...]
    labels: tuple[Label, ...]
    size: int = SIZE
    """The board. Points are by `Point.index` on every size."""


@dataclass(frozen=True)
class Shard:
    """A shard's contents."""

    settings: dict[str, object]
    games: list[LabelledGame]


def encode_start(settings: dict[str, object]) -> bytes:
    """The bytes that a shard starts with."""
    return _START.pack(_MAGIC, _VERSION) + _frame(json.dumps(settings).encode())


def encode_game(game: LabelledGame) -> bytes:
    """One game's bytes."""
    labels = (
        _LABEL.pack(*label[:3], round(label.score * _SCORE_SCALE), *label[4:])
        for label in game.labels
    )
    stones = struct.pack(f"<{len(game.stones)}H", *game.stones)
    return _frame(_GAME.pack(game.number, len(game.stones)) + stones + b"".join(labels))


def read_shard(path: Path) -> Shard:
    """Read a shard. Raises ValueError if it is foreign, newer, damaged or cut short."""
    try:
        file = path.open("rb")
    except FileNotFoundError:
        # Self-play may have finished the shard, and so renamed it, since the folder was listed.
        if path.suffix != OPEN_SUFFIX or not path.with_suffix(SUFFIX).exists():
            raise
        return read_shard(path.with_suffix(SUFFIX))
    with file:
        data = read_at_most(file, _LARGEST + 1)
    try:
        return _decode(data, is_open=path.suffix == OPEN_SUFFIX)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def shards_in(folder: Path) -> list[Path]:
    """A folder's shards, finished or not, in order."""
    return sorted([*folder.glob(f"*{SUFFIX}"), *folder.glob(f"*{OPEN_SUFFIX}")])


def find_shards(paths: Iterable[Path]) -> list[Path]:
    """The files among `paths` and the shards in the folders among them, each once."""
    found: list[Path] = []
    for path in paths:
        if not path.is_dir():
            found.append(path)
        elif inside := shards_in(path):
            found += inside
        else:
            raise ValueError(f"{path} holds no shards; `connect6 selfplay` writes them")
    return list({path.resolve(): path for path in found}.values())


def _frame(payload: bytes) -> bytes:
    return _FRAME.pack(len(payload), zlib.crc32(payload)) + payload


def _decode(data: bytes, is_open: bool) -> Shard:
    if not data or not _MAGIC.startswith(data[: len(_MAGIC)]):
        raise ValueError("this is not a Connect6 training shard")
    if len(data) > _LARGEST:
        raise ValueError(f"a shard may have {_LARGEST >> 20} MB at most")
    if len(data) < _START.size:
        raise ValueError("the shard is cut short")
    if (version := _START.unpack_from(data)[1]) > _VERSION:
        raise ValueError(f"the shard has format {version}: it needs a newer Connect6")
    if version == 0:
        raise ValueError("the shard is damaged: it has no format")
    payloads: list[bytes] = []
    at = _START.size
    while data[at : at + len(END) + 1] != END:
        start = at + _FRAME.size
        size, check = _FRAME.unpack_from(data, at) if start <= len(data) else (1, 0)
        at = start + size
        if not size or at > len(data) or zlib.crc32(data[start:at]) != check:
            # After a power cut, the end of an open shard may also be zeros.
            if is_open and payloads and not data[at:].strip(b"\0"):
                break
            fault = "cut short" if at > len(data) else "damaged"
            raise ValueError(f"the shard is {fault} after {max(len(payloads) - 1, 0)} games")
        payloads.append(data[start:at])
    try:
        settings = migrations.shard_settings(version, dict(json.loads(payloads[0])))
        size = checked_size(settings["size"])
        return Shard(settings, [_decode_game(payload, size) for payload in payloads[1:]])
    except (struct.error, ValueError, KeyError, TypeError, IndexError, RecursionError):
        raise ValueError("the shard is damaged: its contents make no sense") from None


@cache
def _board(size: int) -> frozenset[int]:
    return frozenset(point.index for point in points_of(size))


def _decode_game(payload: bytes, size: int) -> LabelledGame:
    number, count = _GAME.unpack_from(payload)
    stones = struct.unpack_from(f"<{count}H", payload, _GAME.size)
    labels = tuple(
        Label(down, first, second, score / _SCORE_SCALE, win_in, to_block)
        for down, first, second, score, win_in, to_block in _LABEL.iter_unpack(
            payload[_GAME.size + 2 * count :]
        )
    )
    board = _board(size)
    order = {point: at for at, point in enumerate(stones)}
    if len(order) != count or not board.issuperset(stones):
        raise ValueError
    for down, first, second, score, *_ in labels:
        taken = min(order.get(first, count), order.get(second, count)) < down
        if down > count or taken or first not in board or second not in board or abs(score) > 1:
            raise ValueError
    return LabelledGame(number, stones, labels, size)
