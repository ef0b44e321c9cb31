"""GTP commands sent to our engine: it never fails, and every answer has the protocol's form."""

import io
import re

from connect6_core.arena.options import EngineOptions
from connect6_core.arena.serving import serve

SEEDS = [
    b"1 name\nboardsize 19\nclear_board\nplay B K10\ngenmove W\ngenmove w\nundo\nshowboard\nquit\n",
    b"time_settings 60 5 2\r\ntime_left b 3 1\r\ngenmove b\r\nplay W a1,b2 #\r\nlz-analyze 1\r\n",
    b"kata-time_settings fischer 1 0.5\ngogui-rules_board\ngogui-rules_legal_moves\n",
]
WORDS = [
    *("play ", "genmove ", "boardsize ", "time_left ", "time_settings ", "lz-analyze ", "undo\n"),
    *("b ", "w ", "pass", "T19", "maxmoves ", "1e-9", "nan", "#"),
]
_ANSWERS = re.compile(r"([=?][0-9]* [^\n]*\n([^\n]+\n)*\n)*")


def check(data: bytes) -> bool:
    sink = io.BytesIO()
    serve(io.BytesIO(data), sink, EngineOptions(time=0.001, hash=1, level=2, seed=0), "gtp")
    output = sink.getvalue().decode("ascii")
    assert _ANSWERS.fullmatch(output)
    return not re.search(r"^\?", output, re.MULTILINE)
