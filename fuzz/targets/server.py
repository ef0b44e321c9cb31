"""Lines sent to our engine: it never fails, and only a turn's line holds the word "move"."""

import io
import re

from connect6_core.arena.options import EngineOptions
from connect6_core.arena.serving import serve

SEEDS = [
    b"name\nlevel 1\nnew black\nmove KKLL\nerror\nprint\nhelp\nquit\n",
    b"name?\r\nnew white\r\nmove JJ@@\r\nmove AAAA\r\nerror\r\nend black\r\n",
    b"new xxx\ndepth 2\nblack JJ\nwhite AAAC\nblack KJLJ\nwhite AEIJ\nblack MJNJ\nmove SSSQ\n",
]
WORDS = [
    *(f"{word}\n" for word in ("name", "name?", "next", "error", "new black", "vcf", "move OJBB")),
    *("black ", "white ", "move ", "time ", "depth ", "level ", "threads ", "@@", "1e-9", "nan"),
]
_TURN = re.compile("move [A-S]{2}([A-S]{2}|@@)?")


def check(data: bytes) -> bool:
    # Long thought and many threads would only slow the fuzzer down.
    script = re.sub(rb"(?i)(time\W+|threads\W+)([\d_.e+]+)", _small, data)
    sink = io.BytesIO()
    serve(io.BytesIO(script), sink, EngineOptions(time=0.001, hash=1, level=2, seed=0))
    lines = sink.getvalue().decode("ascii").splitlines()
    assert all(_TURN.fullmatch(line) for line in lines if "move" in line.lower())
    return not any(line.startswith("error") for line in lines)


def _small(match: re.Match[bytes]) -> bytes:
    return match[1] + (b"0.001" if match[1].lower().startswith(b"time") else b"2")
