"""How Cloudict's protocol and SAU's write a turn: two letters a stone, column first."""

from __future__ import annotations

import enum
import re
from collections.abc import Sequence

from connect6_core.errors import PointError
from connect6_core.point import Point

_LETTERS = "ABCDEFGHIJKLMNOPQRS"
_NO_STONE = "@@"
SPACED_TURN = r"[A-S]{2}\s+[A-S]{2}\b"
"""A common slip, whose first stone must not pass for the whole turn."""
_TURN = re.compile(r"([A-S]{2})([A-S]{2}|@@)?", re.ASCII | re.IGNORECASE)


class Dialect(enum.Enum):
    """A family of protocols. Cloudict counts rows from the bottom, SAU from the top."""

    CLOUDICT = "cloudict"
    SAU = "sau"

    def write(self, turn: Sequence[Point]) -> str:
        """The letters of a turn."""
        text = "".join(_LETTERS[p.column] + _LETTERS[self._row(p.row)] for p in turn)
        return text + _NO_STONE if self is Dialect.SAU and len(turn) == 1 else text

    def read(self, text: str) -> tuple[Point, ...]:
        """The stones of a turn. One stone may be written `JJ`, `JJJJ` or `JJ@@`."""
        found = _TURN.fullmatch(text)
        if not found:
            raise PointError("a turn is two or four letters from A to S, with no gap")
        stones = dict.fromkeys(part.upper() for part in found.groups() if part)
        stones.pop(_NO_STONE, None)
        return tuple(
            Point(_LETTERS.index(stone[0]), self._row(_LETTERS.index(stone[1]))) for stone in stones
        )

    def _row(self, row: int) -> int:
        return len(_LETTERS) - 1 - row if self is Dialect.SAU else row
