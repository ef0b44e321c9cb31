"""How the formats spell points and results, and how messages point into a text."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from connect6_core.errors import RecordError
from connect6_core.point import COLUMNS, POINTS, Outcome
from connect6_core.records.record import FORFEIT, RESIGNATION, TIME, VOID

LETTERS = COLUMNS.lower()

#: Each point as Little Golem writes it, k11, and as SGF does, ki.
NUMBERED = {point: str(point).lower() for point in POINTS}
LETTERED = {point: LETTERS[point.column] + LETTERS[-1 - point.row] for point in POINTS}

BY_NUMBER = {name: point for point, name in NUMBERED.items()}
BY_NUMBER |= {f"{LETTERS[point.column]}{point.row + 1:02}": point for point in POINTS}
BY_LETTERS = {name: point for point, name in LETTERED.items()}

_RESULTS: dict[str, tuple[Outcome | None, str]] = {
    word: meaning
    for meaning, words in {
        (Outcome.BLACK, ""): "b,black,blackwin,blackwins,blackwon,1-0,1:0,firstwin,firstwins,"
        "firstplayerwins,先手胜,先手勝,黑胜,黑勝,黑方胜,黑棋胜,黒勝",
        (Outcome.WHITE, ""): "w,white,whitewin,whitewins,whitewon,0-1,0:1,secondwin,secondwins,"
        "secondplayerwins,后手胜,後手勝,白胜,白勝,白方胜,白棋胜",
        (Outcome.DRAW, ""): "0,d,draw,drawn,tie,jigo,1/2-1/2,1⁄2-1⁄2,平局,和棋,和局",
        (None, VOID): "void,流局",
        (None, ""): ",?,*,-,unknown,none,null,n/a,unfinished,未知",
    }.items()
    for word in words.split(",")
}
_ENDINGS = {
    "r": RESIGNATION,
    "resign": RESIGNATION,
    "t": TIME,
    "time": TIME,
    "f": FORFEIT,
    "forfeit": FORFEIT,
}


@lru_cache(maxsize=256)
def parse_result(text: str) -> tuple[Outcome | None, str]:
    """The result and the ending that `text` states. Unknown words become the ending."""
    if known := _RESULTS.get(bare_word(text)):
        return known
    side, plus, how = text.strip().partition("+")
    if plus and (result := _RESULTS.get(side.strip().lower(), (None, ""))[0]):
        return result, _ENDINGS.get(how.strip().lower(), how)
    return None, text


def bare_word(text: str) -> str:
    """A keyword without what typing adds: case, spaces, quotes, full stops, full-width forms."""
    return re.sub(r"[\s_.!\"'\ufeff]", "", narrow(text).lower())


def narrow(text: str) -> str:
    """`text` with full-width and other special forms as plain characters."""
    return text if text.isascii() else text.translate({ord(c): _narrow(c) for c in set(text)})


@lru_cache(maxsize=2**14)
def _narrow(char: str) -> str:
    # One at a time, since NFKC takes quadratic time over a long run of accents.
    plain = unicodedata.normalize("NFKC", char)
    return plain if len(plain) <= 4 else char


def quote(text: str) -> str:
    """A short, one-line excerpt of a file's text for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


def not_a_point(text: str) -> str:
    """The reason to give for `text` where a point should stand."""
    return f"{quote(text)} is not a point of the 19×19 board"


class Lines:
    """Turns places in a text into line numbers, in linear time if asked roughly in order."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._offset = 0
        self._line = 1

    def error(self, reason: str, offset: int) -> RecordError:
        """An error on the line that holds `offset`."""
        if offset >= self._offset:
            self._line += self._text.count("\n", self._offset, offset)
        else:
            self._line -= self._text.count("\n", offset, self._offset)
        self._offset = offset
        return RecordError(reason, line=self._line)
