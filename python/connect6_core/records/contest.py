"""The format of the Chinese Computer Games Championship: `{[C6][...];B(J,10);W(K,11)}`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise

from connect6_core.game import all_stones
from connect6_core.point import COLUMNS, Outcome
from connect6_core.records.draft import SIDES, TOO_MANY_STONES, Draft, Reading, Source
from connect6_core.records.notation import BY_NUMBER, WITH_I, not_a_point, quote
from connect6_core.records.record import VOID, Record
from connect6_core.records.tree import bare_line

_HEADER = re.compile(
    r"\{\s*+(?:\[\s*+(\w{1,12})\s*+\]|(?<![^\s}]\{)\{?([Cc][56]|HEX)"
    r"(?:\}(?=\s*+\[)|(?=\s*+(?>[;；]\s*+(?>\[[^]]{0,99}+\])?+[^][;；{}]*+){3})))"
)
_STONE = r"\b[BW]\s*+[(（]\s*+[A-Z]\s*+[,，;\t]?\s*+\d"
#: A header, or stones that were copied without one.
START = re.compile(rf"{_HEADER.pattern}|{_STONE}", re.IGNORECASE)
_ANY_STONE = re.compile(rf"{_STONE}|;[BW]\[", re.IGNORECASE)
_HEADER_END = re.compile(r"\]\s*+(?=[;；,}]|[BW]\s*+[(（]|\Z)", re.IGNORECASE)
#: Fields with a semicolon before each, in brackets or bare, up to the first stone or the end.
_BY_SEMICOLONS = re.compile(
    r"(?>\s*+[;；](?![^;；{}]*?[(（]\s*+\w\s*+[,，;]\s*+\d)[^;；{}]*+)++|(?=\s*+[;；])"
)
_LOOSE_END = re.compile(r"\](?!\s*+\[)")
_ENDS_FIELD = re.compile(r"\]\s*+(?:[\[;；,}]|[BWbw]\s*+[(（])|\{\s*+\[")
_FIELD_BREAK = re.compile(r"(?:^\}|\])\s*+\[")
#: A stone: its side or its player's name, the column, the row and the evaluation.
_ITEM = re.compile(
    r"[\s;；,]*+([^;；{}]{1,80}?)[(（]\s*+(\w)\s*+[,，;]?+\s*+(\d++)\s*+[)）]"
    r"(?>\s*+(?i:MARK)\s*+\[\s*+([-+]?\d{1,9})?\s*+\])?+"
)
_END = re.compile(r"[\s;；,]*+(?:\}|\Z)")
#: Two ways to say which side a player has.
_TEAM = r"手[参參][赛賽][队隊][\s:：]*(.*)"
_ROLES = (
    (re.compile(r"(?:(.*) )?[Bb]"), re.compile(r"(?:(.*) )?[Ww]")),
    (re.compile(rf"\s*先{_TEAM}"), re.compile(rf"\s*[后後]{_TEAM}")),
)
#: A date, if the text starts with one, and the place.
_WHEN = re.compile(
    r"(?s)(?:\s*+(\d{2,4}\s?[-./年]\s?\d{1,2}\s?[-./月]\s?\d{1,4}日?"
    r"(?:[ T]+\d{1,2}[:：]\d{1,2}(?::\d\d)?)?)(?!\d)\s*)?(.*)"
)
_OTHER_GAMES = {"C5": "Gomoku", "HEX": "Hex", "GO": "Go", "NG": "NoGo", "AM": "Amazons"}
_RESULTS = {Outcome.BLACK: "先手胜", Outcome.WHITE: "后手胜", Outcome.DRAW: "平局", None: ""}


def scan(source: Source) -> Iterator[Reading]:
    """Each game of the text."""
    first = next(START.finditer(source.text))
    starts = (found.start() for found in chain([first], _HEADER.finditer(source.text, first.end())))
    return source.games(partial(_read, source), pairwise(chain(starts, [len(source.text)])))


def _read(source: Source, start: int, stop: int) -> Draft:
    text, draft = source.text, Draft(source)
    draft.may_be_ours = True
    at = _read_header(draft, start, stop)
    black, white = (draft.details.get(side, "").strip() for side in ("black", "white"))
    named = {black: "B", white: "W"} if black != white else {black: "?"}
    letters = {"B": "B", "b": "B", "W": "W", "w": "W"}
    # White's team may be called B. The first stone shows whether stones go by name.
    first = _ITEM.match(text, at, stop)
    sides = named | letters if first and first[1].strip() in "Bb" else letters | named
    points, stones = BY_NUMBER[source.lettering or WITH_I], draft.stones
    while len(stones) < TOO_MANY_STONES and (item := _ITEM.match(text, at, stop)):
        label, column, row, mark = item.groups()
        side = sides.get(label) or sides.get(label.strip())
        if not (side := side or sides.get(label.lstrip("0123456789.").strip())):
            break
        if (stone := points.get(column.lower() + row)) is None:
            draft.fail(not_a_point(f"{column},{row}"), len(stones), item.end())
        stones.append(stone)
        draft.sides.append(side)
        draft.places.append(at := item.end())
        if mark:
            draft.notes[len(stones)] = [("MARK", (mark,))]
    draft.end()
    end = _END.match(text, at, stop)
    if end is None or re.search(r"[(（]\w[,，]\d+[)）]", text[end.end() : stop]):
        rest = text[at:stop].lstrip("; \t\n")
        reason = f"expected a stone like B(J,10), not {quote(rest)}"
        draft.fail(reason, len(stones), stop - len(rest))
    if any(source.skip(end.end(), stop)):
        draft.doubt("a game in another format follows, and is not read; split the file", end.end())
    return draft


def _read_header(draft: Draft, start: int, stop: int) -> int:
    """Takes the details, if the game has a header, and returns where its stones start."""
    text = draft.source.text
    if not (header := _HEADER.match(text, start, stop)):
        return start
    if (code := (header[1] or header[2]).upper()) != "C6":
        other = _OTHER_GAMES.get(code, "another game")
        draft.source.fail(f"this is a record of {other} ([{code}]), not of Connect6", start)
    if end := _BY_SEMICOLONS.match(text, header.end(), stop):
        parts = re.split("[;；]", end[0].replace("\n", " ").rstrip(";； "))[1:]
        fields = [re.sub(r"^\[(.*)\]$", r"\1", part.strip()) for part in parts]
    else:
        at = header.end() - 1
        ends = (pattern.search(text, at, stop) for pattern in (_HEADER_END, _LOOSE_END))
        end = next((e for e in ends if e and not _ANY_STONE.search(text, at, e.start())), None)
        if end is None:
            draft.source.fail("the header is cut off", start)
        code, *fields = _FIELD_BREAK.split(text[at : end.start()].replace("\n", " "))
        if len(code) > 1:
            draft.source.fail(f"{quote(code[1:])} is out of place in the header", start)
    black, white, result, when, *rest = fields + [""] * (5 - len(fields))
    # "Team B" is a name, unless the other player is marked too.
    for is_black, is_white in _ROLES:
        for first, second in ((black, white), (white, black)):
            if (one := is_black.fullmatch(first)) and (two := is_white.fullmatch(second)):
                draft.details = draft.details or {"black": one[1] or "", "white": two[1] or ""}
    date, place = (when, rest.pop(0)) if rest[1:] else _WHEN.findall(when)[0]
    draft.details = draft.details or {"black": black, "white": white}
    draft.details |= {"date": date, "place": place, "event": " ".join(rest)}
    draft.results.append((result, start))
    return end.end()


def write(record: Record) -> str:
    """The game played, with its evaluations."""
    marks = {}
    for node in () if bare_line(record.tree) else record.tree.main_line():
        parts = node.properties, node.first_properties
        for stone, properties in zip(node.stones[::-1], parts, strict=False):
            if is_mark("MARK", texts := properties.get("MARK", ())):
                marks[stone] = f"MARK[{texts[0]}]"
    stones = (
        f";{side}({COLUMNS[stone.column]},{stone.row + 1}){marks.get(stone, '')}"
        for side, stone in zip(SIDES, all_stones(record.game), strict=False)
    )
    return _header(record) + "".join(stones) + "}\n"


def _header(record: Record) -> str:
    when = [f"{record.date} {record.place}".strip()]
    if _WHEN.findall(when[0])[0] != (record.date, record.place):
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
    if _ENDS_FIELD.search(text) or _HEADER.search(text) or _ANY_STONE.search(text):
        return text.translate(str.maketrans("[](（", "［］﹙﹙"))
    return text


def is_mark(name: str, texts: tuple[str, ...]) -> bool:
    """Whether a property is an evaluation that this format can hold."""
    return name == "MARK" and len(texts) == 1 and bool(re.fullmatch(r"[-+]?\d{1,9}", texts[0]))
