"""Reading the saves of the SAU contest platform: lines such as `White: KJJK`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from connect6_core.errors import RecordError
from connect6_core.point import Point
from connect6_core.records import limits
from connect6_core.records.notation import BY_LETTERS, not_a_point, quote
from connect6_core.records.record import Record
from connect6_core.records.replay import BadStoneError, replay

_LABEL = r"^[ \t]*+(?>\d++[.)]?+[ \t]*+)?+(black|white)[ \t]*+[:：,;\t][ \t]*+"
#: The first turn, which no player's name looks like.
START = re.compile(
    _LABEL + r"(?:[a-s]{2}[ \t,;]*+@@|jj(?:jj)?)[ \t,;]*+$", re.IGNORECASE | re.MULTILINE
)
_LINE = re.compile(_LABEL + "(.*)", re.IGNORECASE)
_TURN_LIKE = re.compile(r"(?::|black|white)\s*+(?:[a-s]{2}){1,2}\s*+$|@@", re.IGNORECASE)
_MOST_TURNS = 400

_Turn = tuple[int, str, list[Point]]


def read(text: str) -> Iterator[Record | RecordError]:
    """Each game in `text`, or what is wrong with it."""
    turns: list[_Turn] = []
    error: RecordError | None = None
    remark: RecordError | None = None
    rows = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    for (number, line), (_, following) in pairwise(chain(rows, [(0, "")])):
        if len(line) > limits.MAX_GAME_CHARACTERS:
            error = error or RecordError(limits.TOO_LONG, line=number)
            continue
        match = _LINE.match(line)
        if match is None:
            # A title or a remark, unless the same game goes on after it.
            reason = f"expected a turn like 'White: KJJK', not {quote(line.strip())}"
            remark = remark or RecordError(reason, line=number)
            if turns and _TURN_LIKE.search(line):
                error = error or remark
            continue
        letter, value = match[1][0].upper(), re.sub(r"[\s,;]", "", match[2]).lower()
        names = [name for name in dict.fromkeys((value[:2], value[2:])) if name not in ("", "@@")]
        if letter == "B" and len(names) == 1 and _starts_game(turns, names[0], following):
            if turns:
                yield error or _finish(turns)
            turns, error, remark = [], None, None
        error = error or remark
        stones = [BY_LETTERS[name] for name in names if name in BY_LETTERS]
        if len(stones) < len(names) or not stones:
            error = error or RecordError(not_a_point(match[2].strip()), line=number)
        if turns or START.match(line) or len(value) == 4:
            # No game is this long, so only the latest turn matters: the next game may follow it.
            turns[_MOST_TURNS:] = [(number, letter, stones)]
    if turns:
        yield error or _finish(turns)


def _starts_game(turns: list[_Turn], name: str, following: str) -> bool:
    """Whether a single black stone opens a game, rather than ends one."""
    if not turns or turns[-1][1] == "B" or "white" in following.lower():
        return True
    return any(BY_LETTERS.get(name) in stones for _, _, stones in turns)


def _finish(turns: list[_Turn]) -> Record | RecordError:
    stones = list(chain.from_iterable(turn for _, _, turn in turns))
    try:
        return Record(replay(stones, "".join(letter * len(turn) for _, letter, turn in turns)))
    except BadStoneError as error:
        numbers = [number for number, _, turn in turns for _ in turn]
        return RecordError(error.reason, line=numbers[error.index])
