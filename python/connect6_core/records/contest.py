"""The format of the Chinese Computer Games Championship: `{[C6][...];B(J,10);W(K,11)}`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, pairwise

from connect6_core.errors import RecordError
from connect6_core.game import Game
from connect6_core.point import Outcome, Point
from connect6_core.records import limits
from connect6_core.records.notation import BY_NUMBER, Lines, not_a_point, parse_result, quote
from connect6_core.records.record import VOID, Record
from connect6_core.records.replay import BadStoneError, lettered_turns, replay
from connect6_core.records.tree import Properties, line_notes, noted_line

_HEADER = r"\{\s*+\[\s*+(\w{1,12})\s*+\]"
_STONE = r"[BW]\s*+[(（]\s*+[A-Z]\s*+[,，;\t]?\s*+\d"
#: A header, or stones that were copied without one.
START = re.compile(rf"{_HEADER}|\b{_STONE}", re.IGNORECASE)
_START = re.compile(_HEADER)
_ANY_STONE = re.compile(rf"\b{_STONE}|;[BW]\[", re.IGNORECASE)
_HEADER_END = re.compile(r"\]\s*+(?=[;；,}]\s*+(?:[BW]\s*+[(（]|\}|\Z)|[BW]\s*+[(（]|\}|\Z)", re.I)
_LOOSE_HEADER_END = re.compile(r"\](?!\s*+\[)")
_FIELD_BREAK = re.compile(r"\]\s*+\[")
_ITEM = re.compile(
    r"[\s;；,]*+(?>\d++\.?\s*+)?+([BW])\s*+[(（]\s*+(\w)\s*+[,，;]?+\s*+(\d++)\s*+[)）]"
    r"(?>\s*+MARK\s*+\[\s*+([-+]?\d{1,9})?\s*+\])?+",
    re.IGNORECASE,
)
_END = re.compile(r"[\s;；,]*+(?:\}|\Z)")
_DATE = re.compile(
    r"\s*+(\d{2,4}\s?[-./年]\s?\d{1,2}\s?[-./月]\s?\d{1,4}日?"
    r"(?:[ T]+\d{1,2}[:：]\d{1,2}(?::\d\d)?)?)"
    r"(?!\d)\s*(.*)",
    re.DOTALL,
)
_OTHER_GAMES = {"C5": "Gomoku", "HEX": "Hex", "GO": "Go", "NG": "NoGo", "AM": "Amazons"}
_RESULTS = {Outcome.BLACK: "先手胜", Outcome.WHITE: "后手胜", Outcome.DRAW: "平局", None: ""}
_MARK = re.compile(r"[-+]?\d{1,9}")

_Item = tuple[str, Point, Properties | None]


def read(text: str) -> Iterator[Record | RecordError]:
    """Each game in `text`, or what is wrong with it."""
    lines = Lines(text)
    first = _START.search(text)
    headless = _ANY_STONE.search(text, 0, first.start() if first else len(text))
    starts = (match.start() for match in chain([headless], _START.finditer(text)) if match)
    for start, stop in pairwise(chain(starts, [len(text)])):
        yield _read_game(text[start:stop], start, lines)


def _read_game(text: str, start: int, lines: Lines) -> Record | RecordError:
    if len(text) > limits.MAX_GAME_CHARACTERS:
        return lines.error(limits.TOO_LONG, start)
    fields: list[str] = []
    position = 0
    if header := _START.match(text):
        if (code := header[1].upper()) != "C6":
            other = _OTHER_GAMES.get(code, "another game")
            return lines.error(f"this is a record of {other} ([{code}]), not of Connect6", start)
        after_code = header.end() - 1
        end = _HEADER_END.search(text, after_code)
        if end is None or _ANY_STONE.search(text, after_code, end.start()):
            end = _LOOSE_HEADER_END.search(text, after_code)
        if end is None:
            return lines.error("the header is cut off", start)
        fields = _FIELD_BREAK.split(text[after_code : end.start()])[1:]
        position = end.end()

    items = _clean_items(text[position:])
    if items is None:
        items = []
        at = position
        while len(items) < 400 and (match := _ITEM.match(text, at)):
            if (item := _item(match)) is None:
                reason = f"stone {len(items) + 1}: {not_a_point(f'{match[2]},{match[3]}')}"
                return lines.error(reason, start + match.start(1))
            items.append(item)
            at = match.end()
        closing = _END.match(text, at)
        if len(items) < 400 and (closing is None or _ANY_STONE.search(text, closing.end())):
            rest = text[at:].lstrip("; \t\n")
            reason = f"stone {len(items) + 1}: expected a stone like B(J,10), not {quote(rest)}"
            return lines.error(reason, start + len(text) - len(rest))

    letters, stones, marks = zip(*items, strict=True) if items else ((), (), ())
    try:
        game = replay(stones, "".join(letters))
    except BadStoneError as error:
        bad = next(islice(_ITEM.finditer(text, position), error.index, None))
        return lines.error(error.reason, start + bad.start(1))
    notes = {number: mark for number, mark in enumerate(marks, 1) if mark}
    return _with_details(Record(noted_line(game, notes)), fields)


def _clean_items(body: str) -> list[_Item] | None:
    """The stones of a body with just one between semicolons, which repeat and so are cached."""
    pieces = body.rstrip().removesuffix("}").strip(";").split(";", 400)
    items = [item for piece in pieces if len(piece) < 40 and (item := _clean_item(piece))]
    return items if len(items) == len(pieces) else None


@lru_cache(maxsize=2**13)
def _clean_item(piece: str) -> _Item | None:
    match = _ITEM.fullmatch(piece)
    return _item(match) if match else None


def _item(match: re.Match[str]) -> _Item | None:
    stone = BY_NUMBER.get(match[2].lower() + match[3])
    if stone is None:
        return None
    return match[1].upper(), stone, {"MARK": (match[4],)} if match[4] else None


def _with_details(record: Record, fields: list[str]) -> Record:
    fields = [field.replace("\n", " ") for field in fields]
    black, white, result, when, *rest = fields + [""] * (5 - len(fields))
    record.black = re.sub(r"(?:^| )[Bb]$", "", black)
    record.white = re.sub(r"(?:^| )[Ww]$", "", white)
    record.result, record.ending = parse_result(result)
    if len(rest) > 1:
        record.date, record.place, record.event = when, rest[0], " ".join(rest[1:])
    else:
        dated = _DATE.fullmatch(when)
        record.date, record.place = dated.groups() if dated else ("", when)
        record.event = rest[0]
    return record


def write(record: Record, game: Game) -> str:
    """The line `game` of `record`."""
    marks = _marks(record)
    stones = (
        f";{letter}({str(stone)[0]},{stone.row + 1}){marks.get(stone, '')}"
        for letter, turn in lettered_turns(game)
        for stone in turn
    )
    return header(record) + "".join(stones) + "}\n"


def header(record: Record) -> str:
    """The start of a game, up to its first stone."""
    when = [f"{record.date} {record.place}".strip()]
    dated = _DATE.fullmatch(when[0])
    if (dated.groups() if dated else ("", when[0])) != (record.date, record.place):
        when = [record.date, record.place]
    result = "流局" if is_void(record) else _RESULTS[record.result]
    fields = [f"{record.black} B", f"{record.white} W", result, *when, record.event]
    return "{[C6]" + "".join(f"[{as_field(field)}]" for field in fields)


def is_void(record: Record) -> bool:
    """Whether the record is written as 流局, which is both a result and an ending."""
    return record.ending == VOID and record.result is None


def as_field(text: str) -> str:
    """`text` as a header can hold it.

    The format has no escapes, so brackets that would end the field become full-width ones.
    """
    text = re.sub(r"\r\n?|\n", " ", text)
    if re.search(r"\]\s*+(?:[\[;；,}]|[BWbw]\s*+[(（])|\{\s*+\[", text) or _ANY_STONE.search(text):
        return text.translate(str.maketrans("[](（", "［］﹙﹙"))
    return text


def is_mark(properties: Properties, name: str) -> bool:
    """Whether the property `name` is an evaluation that this format can hold."""
    texts = properties[name]
    return name == "MARK" and len(texts) == 1 and bool(_MARK.fullmatch(texts[0]))


def _marks(record: Record) -> dict[Point, str]:
    tree = record.tree
    notes = line_notes(tree)
    noted: Iterator[tuple[Point, Properties]]
    if notes is None:
        noted = chain.from_iterable(
            zip(node.stones[::-1], (node.properties, node.first_properties), strict=False)
            for node in tree.main_line()
        )
    else:
        noted = (
            (stone, dict(notes[number]))
            for number, stone in enumerate(tree.stones, 1)
            if number in notes
        )
    return {
        stone: f"MARK[{properties['MARK'][0]}]"
        for stone, properties in noted
        if "MARK" in properties and is_mark(properties, "MARK")
    }
