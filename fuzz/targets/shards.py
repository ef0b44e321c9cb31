"""Shards: refused with a ValueError, or written back as they were and fit to train on."""

import struct
import zlib

import numpy as np

from connect6_core.training import samples
from connect6_core.training.shards import (
    END,
    OPEN_SUFFIX,
    SUFFIX,
    Label,
    LabelledGame,
    encode_game,
    encode_start,
    read_shard,
)
from targets import scratch_file

_GAME = LabelledGame(3, (180, 0, 360), (Label(1, 0, 360, -0.25, 0, 0), Label(3, 5, 5, 1.0, 1, 2)))
SEEDS = [
    encode_start({"nodes": 40, "size": 19}) + encode_game(_GAME) * count + END for count in (1, 2)
]
WORDS = [END.decode()]
_HEADER_BYTES = 10


def check(data: bytes) -> bool:
    _is_sound(data, SUFFIX)
    data = _with_good_checksums(data)
    _is_sound(data, OPEN_SUFFIX)
    return _is_sound(data, SUFFIX)


def _with_good_checksums(data: bytes) -> bytes:
    mended = bytearray(data)
    at = _HEADER_BYTES
    while at + len(END) <= len(data):
        start = at + len(END)
        end = start + struct.unpack_from("<H", data, at)[0]
        struct.pack_into("<I", mended, at + 2, zlib.crc32(data[start:end]))
        at = end
    return bytes(mended)


def _is_sound(data: bytes, suffix: str) -> bool:
    path = scratch_file(f"shard{suffix}", data)
    try:
        shard = read_shard(path)
    except ValueError as error:
        assert str(error).startswith(str(path))
        return False
    assert b"".join(map(encode_game, shard.games)) in data
    for part in filter(len, samples.load([path])):
        batch = part.batch(np.arange(len(part)), np.random.default_rng(0))
        assert ((batch.value >= 0) & (batch.value <= 1)).all()
    return True
