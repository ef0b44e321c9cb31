"""Writing records to a file or to text, and telling what a format would leave out."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from connect6_core.errors import RecordError
from connect6_core.files import write_atomically
from connect6_core.game import Game, dealt
from connect6_core.point import SIZE
from connect6_core.records import contest, limits, plain, sgf_writing
from connect6_core.records.decoding import decode
from connect6_core.records.record import Record
from connect6_core.records.tree import bare_line

#: The formats that can be written, each with its name for people.
FORMATS = {
    "sgf": "SGF",
    "contest": "the contest format",
    "littlegolem": "Little Golem's form",
    "text": "plain text",
}
_ENDINGS = {".sgf": "sgf", ".txt": "contest", ".text": "text"}
_ONE_SIZE = ("contest", "littlegolem")
_PROPERTIES = {"MARK": "evaluations (MARK)", "REVIEW": "the review", "ADDED": "comments"}
_DETAILS = {"black": "players", "white": "players"}
_DETAILS |= {field: f"the {field}" for field in ("date", "event", "place")}
_DETAILS_LOST = {"littlegolem": ("date", "place"), "text": tuple(_DETAILS)}

Games = Iterable[Record | Game] | Record | Game


def write_games(path: str | os.PathLike[str], games: Games, *, format: str | None = None) -> None:
    """Write Records or Games to a file, atomically.

    `format` is "sgf", "contest", "littlegolem" or "text". By default the file's ending tells it:
    .sgf, .txt for the contest format, or .text. Only SGF holds everything.
    """
    format = format_for(path, format)
    write_atomically(path, encode(format_games(games, format), format))


def format_games(games: Games, format: str = "sgf") -> str:
    """The text that `write_games` would write, for instance for the clipboard."""
    format = _known(format)
    records = _records(games)
    if not records:
        raise RecordError("there are no games to write")
    if len(records) > limits.MAX_GAMES:
        raise RecordError(limits.TOO_MANY_GAMES)
    parts, sized = [], any(record.tree.size != SIZE for record in records)
    for number, record in enumerate(records, 1):
        try:
            if (size := record.tree.size) != SIZE and format in _ONE_SIZE:
                raise RecordError(
                    f"{FORMATS[format]} holds only 19×19, not {size}×{size}; use SGF or plain text"
                )
            if format == "sgf":
                parts.append(sgf_writing.write(record))
            elif format == "contest":
                parts.append(contest.write(record, dealt(record.game)))
            elif format == "littlegolem":
                parts.append(sgf_writing.write_little_golem(record, dealt(record.game)))
            else:
                parts.append(plain.write(dealt(record.game), len(records) > 1, sized))
            if len(parts[-1]) > limits.MAX_GAME_CHARACTERS:
                raise RecordError(limits.TOO_LONG)
        except RecordError as error:
            raise RecordError(error.reason, number) from None
    text = "".join(parts)
    limits.check(text)
    return text


def losses(games: Games, format: str) -> list[str]:
    """What these games have that `format` cannot hold, as phrases: "comments (3 games)"."""
    format = _known(format)
    records = _records(games)
    counts = Counter(loss for record in records for loss in dict.fromkeys(_losses(record, format)))
    if len(records) == 1:
        return list(counts)
    return [f"{loss} ({count:,} game{'s' * (count > 1)})" for loss, count in counts.items()]


def format_for(path: str | os.PathLike[str], format: str | None = None) -> str:
    """The format to write to `path` in: the one given, or else the one its ending stands for."""
    if format is not None:
        return _known(format)
    if (ending := Path(path).suffix.lower()) not in _ENDINGS:
        raise RecordError(
            f"the name {Path(path).name!r} does not tell the format; end it in "
            f"{', '.join(_ENDINGS)}, or give one of the formats {', '.join(FORMATS)}"
        )
    return _ENDINGS[ending]


def encode(text: str, format: str) -> bytes:
    """The first that reads back: GBK, which the contest's programs expect, UTF-8, or with a BOM."""
    for encoding in ("gbk", "utf-8") if format == "contest" else ("utf-8",):
        with suppress(RecordError):
            if decode(data := text.encode(encoding, "replace")) == text:
                break
    else:
        data = text.encode("utf-8-sig", "replace")
    limits.check(data)
    return data


def _known(format: str) -> str:
    name = re.sub(r"[\s_-]", "", format.lower())
    if name not in FORMATS:
        raise RecordError(f"{format!r} is not one of the formats {', '.join(FORMATS)}")
    return name


def _records(games: Games) -> list[Record]:
    records = []
    for game in [games] if isinstance(games, Record | Game) else games:
        if not isinstance(game, Record | Game):
            raise TypeError(f"expected Records or Games, not {type(game).__name__}")
        record = game if isinstance(game, Record) else Record(game)
        for field in (*_DETAILS, "ending"):
            if not isinstance(text := getattr(record, field), str):
                raise TypeError(f"a record's {field} must be text, not {text!r}")
        records.append(record)
    return records


def _losses(record: Record, format: str) -> Iterator[str]:
    for field, detail in _DETAILS.items():
        text = getattr(record, field)
        # Little Golem's "null" stands for no event.
        is_null = (format, field, text) == ("littlegolem", "event", "null")
        if is_null or (text and field in _DETAILS_LOST.get(format, ())):
            yield detail
        elif "\n" in text or "\r" in text:
            yield "line breaks in names"
        elif format == "contest" and contest.as_field(text) != text:
            yield "some brackets in names, which become full-width ones"
    result = record.result
    if format == "sgf":
        if record.ending and result is not None and result.winner is None:
            yield "how the game ended"
        return

    tree = record.tree
    if not (format == "littlegolem" and sgf_writing.resigned(record, record.game)):
        if format != "contest" and result != tree.outcome:
            yield "the result"
        if record.ending and not (format == "contest" and contest.is_void(record)):
            yield "how the game ended"
    if any(tree.setup):
        yield "the set-up position, whose stones are written as turns"

    nodes = [tree.root] if bare_line(tree) else list(tree.root.walk())
    if nodes[1:] and nodes[1:] != tree.main_line():
        yield "variations"
    if any(node.comment for node in nodes):
        yield "comments"
    for node in nodes:
        for name, texts in (*node.first_properties.items(), *node.properties.items()):
            is_source = (format, name, node) == ("littlegolem", "SO", tree.root)
            is_mark = format == "contest" and node.parent and contest.is_mark(name, texts)
            if not (is_source or is_mark):
                yield _PROPERTIES.get(name, f"the property {name}")
