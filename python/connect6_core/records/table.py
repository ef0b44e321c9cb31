"""Reading tables of games: CSV with a `moves` column."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from connect6_core.errors import RecordError
from connect6_core.records import plain
from connect6_core.records.notation import bare_word, parse_result, quote
from connect6_core.records.record import Record
from connect6_core.records.tree import noted_line

_TITLE_LINES = 50
_DELIMITERS = ",;\t|"
#: The columns that are read, by their names without case, spaces or punctuation.
_COLUMNS = {
    "moves": "moves",
    "winner": "result",
    "result": "result",
    "gameid": "name",
    "id": "name",
    **{name: name for name in ("black", "white", "date", "event", "place")},
    **{name + "player": name for name in ("black", "white")},
    **{"player" + name: name for name in ("black", "white")},
}
_POINT = re.compile(r"[a-s][0-9]{1,2}", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    """The row that names the columns."""

    offset: int
    line: int
    delimiter: str
    names: list[str]


def find_header(text: str) -> Header | None:
    """The header, if the text is a table."""
    lines = text[:100_000].split("\n")
    lone = None
    offset = 0
    for number, line in enumerate(lines[:_TITLE_LINES], 1):
        if "moves" in _name(line):
            for delimiter in _DELIMITERS:
                names = [_name(cell) for cell in next(csv.reader([line], delimiter=delimiter))]
                if names[0] == "turn":
                    return None  # One game, a turn to a row: plain text with a title.
                if "moves" in names and len(names) > 1 and not _POINT.search(names[-1][:2]):
                    return Header(offset, number, delimiter, names)
            if _name(line) == "moves" and _are_games(lines[number : number + _TITLE_LINES]):
                lone = Header(offset, number, "\0", ["moves"])
        offset += len(line) + 1
    return lone


def _are_games(lines: list[str]) -> bool:
    """Whether the lines under a lone word "moves" are a game each, and not one game's turns."""
    rows = [points for line in lines if (points := _POINT.findall(line.lower()))]
    quoted = any(line.startswith('"') for line in lines)
    return quoted or len({points[0] for points in rows}) < len(rows)


def read(text: str, header: Header) -> Iterator[Record | RecordError]:
    """Each row's game, or what is wrong with it."""
    if header.names.count("moves") > 1:
        raise RecordError("two columns are named 'moves'", line=header.line)
    columns: dict[str, int] = {}
    for index, name in enumerate(header.names):
        if name in _COLUMNS:
            columns.setdefault(_COLUMNS[name], index)
    if not text[header.offset :].partition("\n")[2].strip():
        raise RecordError("the table has a header but no games", line=header.line)
    width = len(header.names)
    for line, row in _rows(text, header):
        if isinstance(row, str):
            yield RecordError(row, line=line)
        elif not "".join(row).strip() or _is_aside(row):
            continue
        elif len(row) <= columns["moves"] or "".join(row[width:]).strip():
            reason = f"the header has {width} cells, but the row has {len(row)}"
            advice = "; put the moves in double quotes" if len(row) > width else ""
            yield RecordError(reason + advice, line=line)
        elif row[columns["moves"]].strip().lower() != "moves":
            cells = {
                name: row[index].strip() for name, index in columns.items() if index < len(row)
            }
            record = _record(cells)
            yield (
                RecordError(record.reason, line=line) if isinstance(record, RecordError) else record
            )


def _rows(text: str, header: Header) -> Iterator[tuple[int, list[str] | str]]:
    """Each row's line number with its cells, or with what is wrong with it."""
    lines = text.split("\n")
    start = header.line
    # After a bad row, the lines that it swallowed are read again; but not without end.
    allowance = 10 * len(text)
    while start < len(lines):
        if allowance < 0:
            raise RecordError("the table's double quotes do not pair up", line=start)
        base = start
        reader = csv.reader(
            (lines[index] + "\n" for index in range(base, len(lines))),
            delimiter=header.delimiter,
            skipinitialspace=True,
        )
        try:
            for row in reader:
                end = base + reader.line_num
                # A quote that was never closed runs on to the next row's opening quote.
                if end > start + 1 and not _is_well_quoted(lines[start:end], header.delimiter):
                    yield start + 1, "a closing quote is missing"
                    break
                yield start + 1, row
                start = end
        except csv.Error as error:
            yield start + 1, f"the row cannot be read: {error}"
        allowance -= sum(map(len, lines[start : base + reader.line_num])) + reader.line_num
        start += 1


def _is_aside(row: list[str]) -> bool:
    """Whether a row is a remark, or the fence of pasted Markdown."""
    return row[0].startswith(("# ", "```")) and not any(map(_POINT.match, row[1:]))


def _is_well_quoted(lines: list[str], delimiter: str) -> bool:
    try:
        next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _record(cells: dict[str, str]) -> Record | RecordError:
    record = plain.read_cell(cells.pop("moves"))
    if isinstance(record, RecordError):
        return record
    if name := cells.pop("name", ""):
        record.tree = noted_line(record.game, {0: {"GN": (name,)}})
    if written := cells.pop("result", ""):
        result, ending = parse_result(written)
        if written == "0":
            return RecordError("the result '0' is ambiguous; write black, white or draw")
        if result is None and ending == written != "void":
            sides = [side for side in ("black", "white") if cells.get(side) == written]
            if len(sides) != 1:
                return RecordError(f"the result {quote(written)} is not black, white or draw")
            result, ending = parse_result(sides[0])
        record.result, record.ending = result or record.result, ending or record.ending
    for field, text in cells.items():
        setattr(record, field, text.replace("\n", " "))
    return record


def _name(cell: str) -> str:
    return bare_word(cell).replace("-", "")
