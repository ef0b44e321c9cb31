"""Reading tables: CSV with a `moves` column, and a row for each game or for each turn."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from connect6_core.records import plain
from connect6_core.records.draft import A_GAME, TOO_MANY_STONES, Draft, Reading, Source
from connect6_core.records.notation import ONCE, bare_word, field_of, parse_result, quote
from connect6_core.records.plain_syntax import POINT, Item, field, items, side_of

#: So many lines are searched for the header, and so many rows tell what a row is.
_FIRST = 50
_ONE = ("move", "stone", "point")
_RESULTS = ("winner", "outcome")
_LONG_CELL = f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
#: A row's place, and its cells. It has none if one is too long.
Row = tuple[int, list[str]]
Rows = list[Row]


def find_header(text: str) -> tuple[int, str, int] | None:
    """If the text is a table: the header's place, the delimiter, and the column of the stones."""
    lines, offset = text[: 2**20].split("\n", 2 * _FIRST)[: 2 * _FIRST], 0
    for number, line in enumerate(lines[:_FIRST], 1):
        for delimiter in ",;\t|":
            names = [bare_word(cell[:40]) for cell in line.split(delimiter, 200)]
            found = [at for at, name in enumerate(names) if name == "moves"] or [
                at for at, n in enumerate(names) if field_of(n) == "moves" or (at and n in _ONE)
            ]
            if found and len(names) > 1 and not POINT.match(line.rpartition(delimiter)[2].strip()):
                return offset, delimiter, found[-1]
        # Under a lone word "moves", the lines are games if they open alike, and else one game.
        rest = lines[number:] if field_of(line) == "moves" else []
        openings = [point[0].lower() for line in rest if (point := POINT.search(line))]
        if len(set(openings)) < len(openings) or any(r[:1] == '"' or r[2**17 :] for r in rest):
            return offset, "\0", 0
        offset += len(line) + 1
    return None


def scan(source: Source, offset: int, delimiter: str, moves: int) -> Iterator[Reading]:
    """Each game. The fields that stand above the header hold for all."""
    rows = _rows(source.text, offset, delimiter)
    _, labels = next(rows)
    rows = (row for row in rows if row[1] != labels)
    first = list(islice(rows, _FIRST))
    if len(labels) <= moves or not first:
        source.fail("the table has a header but no games" if labels else _LONG_CELL, offset)
    if [*map(bare_word, labels)].count("moves") > 1:
        source.fail("two columns are named 'moves'", offset)
    if A_GAME.search(source.text, 0, offset):
        yield from source.skip(0, offset)
    above = [item for item in items(source.text[:offset]) if item[0] in ONCE]
    for game in _games(labels, moves, first, rows):
        yield partial(_read, source, above, labels, moves, game)


def _rows(text: str, offset: int, delimiter: str) -> Iterator[Row]:
    """The rows but for empty ones, rules, remarks and the fences of pasted Markdown."""
    lines = re.compile(r".+\n?|\n").finditer(text, offset)
    for first in lines:
        rest = (line[0] for line in chain([first], lines))
        try:
            row = next(csv.reader(rest, delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            yield first.start(), []
            continue
        is_remark = row and row[0].startswith(("# ", "```")) and not any(map(POINT.match, row[1:]))
        if first.start() == offset or ("".join(row).strip(" \t\n-:") and not is_remark):
            yield first.start(), row


def _games(labels: list[str], moves: int, first: Rows, rest: Iterator[Row]) -> Iterator[Rows]:
    """The rows of each game. They are turns if they are short, and start at different points."""
    kinds = [field_of(label) * (at != moves) for at, label in enumerate(labels)]
    whole = [row for _, row in first if len(row) >= len(labels)]
    points = [POINT.findall(row[moves].lower(), 0, 99) for row in whole]
    sizes = [*map(len, points)]
    # A game's number repeats from row to row. A row's own does not.
    ids = [at for at, kind in enumerate(kinds) if kind == "id"]
    key = next((at for at in ids if len({row[at] for row in whole}) < len(whole)), None)
    marked = key is not None or not ids or "turn" in kinds or sizes[:2] == [1, 2]
    short = max(sizes, default=0) <= (4 if "turn" in kinds else 2)
    if not (marked and short and len({found[0] for found in points if found}) > 1):
        yield from ([row] for row in chain(first, rest))
        return
    games: dict[str, Rows] = {}
    name, last = "", ""
    for place, row in chain(first, rest):
        turn = "".join(cell for cell, kind in zip(row, kinds, strict=False) if kind == "turn")
        if key is not None or turn == "1" != last != "0":
            name = str(place) if key is None else "".join(row[key : key + 1]).strip() or name
        games.setdefault(name, []).append((place, row))
        last = turn
    yield from games.values()


def _read(source: Source, above: list[Item], labels: list[str], moves: int, rows: Rows) -> Draft:
    """One game. Each row is a line of plain text, with fields."""
    fields: dict[tuple[str, str], Item] = {}
    play: list[Item] = []
    for place, row in rows[:TOO_MANY_STONES]:
        _check(source, place, row, len(labels), moves)
        for at, (label, cell) in enumerate(zip(labels, map(str.strip, row), strict=False)):
            kind = field_of(label) if len(rows) > 1 and at != moves else ""
            if kind in ("turn", "other") and (side := side_of(cell)):
                play.append(("side", side, place))
            elif kind == "turn" and re.fullmatch(r"\d{1,3}\.?", cell):
                play.append(("number", cell.rstrip("."), place))
            elif cell and at != moves:
                fields.setdefault((label, cell), (*field(label.strip(), cell), place))
        play += [(kind, text, place) for kind, text, _ in items(row[moves])]
    place, own = rows[0][0], {kind for kind, _, _ in fields.values()}
    if not any(kind in ("stones", "aside", "bad") for kind, _, _ in play):
        source.fail("the row has no stones", place)
    if len(rows) == 1 and len([*plain.split(play, source)]) > 1:
        source.fail("the cell holds more than one game", place)
    told = [*fields.values(), *(item for item in above if item[0] not in own)]
    first, *second = [text for way in _RESULTS for kind, text, _ in told if kind == way] or [""]
    # A result that is a player's name stands for that player, though it be "B".
    named = [kind for kind, text, _ in told if text == first and kind in ("black", "white")]
    results = named if len(named) == 1 else [first]
    # Beside a winner, a result may be a code of the table's own.
    results += (text for text in second if text != "0" and parse_result(text))
    told = [item for item in told if item[0] not in _RESULTS]
    game = plain.Plain(source, told + [("outcome", text, place) for text in results if text] + play)
    if first == "0" or game.understand(results[0]) is None:
        fault = "ambiguous; write" if first == "0" else "not"
        source.fail(f"the result {quote(first)} is {fault} black, white or draw", place)
    if game.understand(first) != game.understand(results[0]):
        game.doubt(f"the result {quote(first)} was taken as a player's name, not as a side", place)
    return game


def _check(source: Source, place: int, row: list[str], width: int, moves: int) -> None:
    ragged = len(row) <= moves or "".join(row[width:]).strip()
    others, breaks = "".join(row[:moves] + row[moves + 1 :]), "".join(row).rstrip().count("\n")
    # A quote that is never closed runs on to the next row's opening quote.
    if breaks and (ragged or ("\n" in others and A_GAME.search(others))):
        last = source.line(place) + breaks
        source.fail(f"a closing quote is missing, so the row runs on to line {last}", place)
    if ragged:
        advice = "; put the moves in double quotes" * (len(row) > width)
        reason = f"the header has {width} cells, but the row has {len(row)}{advice}"
        source.fail(reason if row else _LONG_CELL, place)
