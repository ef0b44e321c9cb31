"""The prover's stored work: refused with a ValueError, or worked on with no false proof."""

import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from connect6_core import Game, Verdict, solve
from targets import scratch_file

# The sample's work is on this position, which Black wins.
_SAMPLE = (Path(__file__).parents[2] / "tests/compatibility/samples/prover.sqlite").read_bytes()
_GAME = Game("J10 J14 K14")


def _seed() -> bytes:
    with closing(sqlite3.connect(scratch_file("store", _SAMPLE))) as database:
        [(steps, notes)] = database.execute("SELECT steps, notes FROM work")
    return zlib.decompress(notes) + b"\n" + zlib.decompress(steps)


# The input is what lies inside the checksums: a line with the notes, and then the steps.
SEEDS = [_seed()]
WORDS = ["NaN", "Infinity", "1e38", "-1", "0", "360", "4294967295", str(2**64 - 1), "true", "[]"]


def check(data: bytes) -> bool:
    path = scratch_file("store", _SAMPLE)
    notes, _, steps = data.partition(b"\n")
    with closing(sqlite3.connect(path)) as database, database:
        row = zlib.compress(steps, 1), zlib.compress(notes, 1)
        database.execute("UPDATE work SET steps = ?, notes = ?", row)
    try:
        proof = solve(_GAME, kind="any", nodes=2000, threads=1, store=path)
    except ValueError as error:
        assert str(path) in str(error)
        return False
    assert proof.verdict is not Verdict.LOSS
    return True
