"""Reading tables of games: CSV with a `moves` column."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from connect6_core.errors import RecordError
from connect6_core.records import plain, plain_syntax
from connect6_core.records.draft import A_GAME, Draft, Reading, Source
from connect6_core.records.notation import bare_word, not_a_point, quote

_TITLE_LINES = 50
_DELIMITERS = ",;\t|"
#: The columns that are read, by their names without case, spaces or punctuation.
_COLUMNS = {
    "moves": "moves",
    "gameid": "name",
    "id": "name",
    **{name: name for name in ("black", "white", "date", "event", "place", "winner", "result")},
    **{name + "player": name for name in ("black", "white")},
    **{"player" + name: name for name in ("black", "white")},
}
_POINT = re.compile(r"[a-s][0-9]{1,2}", re.IGNORECASE)


class Header(NamedTuple):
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


def scan(source: Source, header: Header) -> Iterator[Reading]:
    """Each row's game."""
    if header.names.count("moves") > 1:
        raise RecordError("two columns are named 'moves'", line=header.line)
    columns = {_COLUMNS[n]: header.names.index(n) for n in header.names[::-1] if n in _COLUMNS}
    lines = (found[0] for found in re.compile(r".+\n?|\n").finditer(source.text, header.offset))
    rows = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True)
    next(rows)
    yield from source.skip(0, header.offset)
    empty = True
    while True:
        at_line = partial(Source, lettering=source.lettering, line=header.line + rows.line_num)
        try:
            row = next(rows)
        except StopIteration:
            break
        except csv.Error as error:
            yield partial(at_line("").fail, f"the row cannot be read: {error}", 0)
        else:
            moves = "".join(row[columns["moves"] :][:1])
            if not "".join(row).strip() or _is_remark(row) or moves.strip().lower() == "moves":
                continue
            yield partial(_read, at_line(moves), row, columns, len(header.names))
        empty = False
    if empty:
        raise RecordError("the table has a header but no games", line=header.line)


def _is_remark(row: list[str]) -> bool:
    """Whether a row is a remark, or the fence of pasted Markdown."""
    return row[0].startswith(("# ", "```")) and not any(map(_POINT.match, row[1:]))


def _read(moves: Source, row: list[str], columns: dict[str, int], width: int) -> Draft:
    others = "".join(row[: columns["moves"]] + row[columns["moves"] + 1 :])
    ragged = len(row) <= columns["moves"] or "".join(row[width:]).strip()
    # A quote that is never closed runs on to the next row's opening quote.
    if (ragged and "\n" in moves.text + others) or ("\n" in others and A_GAME.search(others)):
        last = moves.line(0) + "".join(row).rstrip().count("\n")
        moves.fail(f"a closing quote is missing, so the row runs on to line {last}", 0)
    if ragged:
        advice = "; put the moves in double quotes" if len(row) > width else ""
        moves.fail(f"the header has {width} cells, but the row has {len(row)}{advice}", 0)
    games = list(plain.split(plain_syntax.items(moves.text)))
    if len(games) > 1:
        moves.fail("the cell holds more than one game", 0)
    if not games:
        moves.fail(not_a_point(moves.text) if moves.text.strip() else "the row has no stones", 0)
    game = plain.read(moves, games[0])
    cells = {name: row[index].strip() for name, index in columns.items() if index < len(row)}
    del cells["moves"]
    if name := cells.pop("name", ""):
        game.tree.root.properties["GN"] = (name,)
    first, *second = [*filter(None, (cells.pop("winner", ""), cells.pop("result", "")))] or [""]
    game.details |= cells
    named = [side for side in ("black", "white") if first and cells.get(side) == first]
    if len(named) == 1 and game.understand(first) != game.understand(named[0]):
        game.doubt(f"the result {quote(first)} was taken as a player's name, not as a side", 0)
        first = named[0]
    if first == "0":
        moves.fail("the result '0' is ambiguous; write black, white or draw", 0)
    if game.understand(first) is None:
        moves.fail(f"the result {quote(first)} is not black, white or draw", 0)
    # Beside a winner, a result may be a code of the table's own.
    understood = [text for text in second if text != "0" and game.understand(text)]
    game.results[:0] = [(text, 0) for text in (first, *understood)]
    return game


def _name(cell: str) -> str:
    return bare_word(cell).replace("-", "")
