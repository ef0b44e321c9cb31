"""Writing records to a file or to text, and telling what that would lose."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from connect6_core.errors import RecordError
from connect6_core.files import write_atomically
from connect6_core.game import Game
from connect6_core.point import SIZE
from connect6_core.records import contest, limits, plain
from connect6_core.records.decoding import decode
from connect6_core.records.reading import parse_games, read_bytes, sound_drafts
from connect6_core.records.record import Record
from connect6_core.records.sgf_syntax import find_games
from connect6_core.records.sgf_writing import resigned, write_little_golem, write_sgf
from connect6_core.records.tree import bare_line

#: The formats that can be written, each with its name for people.
FORMATS = {
    "sgf": "SGF",
    "contest": "the contest format",
    "littlegolem": "Little Golem's form",
    "text": "plain text",
}
_ENDINGS = {".sgf": "sgf", ".txt": "contest", ".text": "text"}
_WRITERS = {"sgf": write_sgf, "contest": contest.write, "littlegolem": write_little_golem}
_PROPERTIES = {"MARK": "evaluations (MARK)", "REVIEW": "the review", "ADDED": "comments"}
_DETAILS = {"black": "players", "white": "players"}
_DETAILS |= {field: f"the {field}" for field in ("date", "event", "place")}
_DETAILS_LOST = {"littlegolem": ("date", "place"), "text": tuple(_DETAILS)}
_DOUBTFUL = "the parts that could not be read for certain"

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
    write = _WRITERS.get(format) or partial(plain.write, numbered=len(records) > 1, sized=sized)
    for number, record in enumerate(records, 1):
        try:
            if (size := record.tree.size) != SIZE and format in ("contest", "littlegolem"):
                reason = f"holds only 19×19, not {size}×{size}; use SGF or plain text"
                raise RecordError(f"{FORMATS[format]} {reason}")
            parts.append(write(record))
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


def rewriting_losses(path: str | os.PathLike[str], encoding: str | None = None) -> list[str]:
    """What a file holds beside its records, and so loses if they are saved over it."""
    data, doubts = read_bytes(path), list[object]()
    try:
        text = decode(data, encoding)
        parse_games(text, on_error=doubts.append, on_warning=doubts.append)
    except RecordError:
        return [_DOUBTFUL]
    edges = [0, *chain.from_iterable(find_games(text)), len(text)]
    outside = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    is_guessed = encoding is None and data not in (text.encode(), text.encode("utf-8-sig"))
    lost = {
        "the text outside its games": outside.replace("\ufeff", "").strip(),
        "its original bytes, whose encoding was guessed": is_guessed,
        "a stone that was placed after the six": any(d.had_spare_stone for d in sound_drafts(text)),
        _DOUBTFUL: doubts,
    }
    return [phrase for phrase, applies in lost.items() if applies]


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
    for encoding in ("gbk", "utf-8", "utf-8-sig")[format != "contest" :]:
        with suppress(RecordError):
            if decode(data := text.encode(encoding, "replace")) == text:
                break
    limits.check(data)
    return data


def _known(format: str) -> str:
    name = re.sub(r"[\s_-]", "", format.lower())
    if name not in FORMATS:
        raise RecordError(f"{format!r} is not one of the formats {', '.join(FORMATS)}")
    return name


def _records(games: Games) -> list[Record]:
    given = [games] if isinstance(games, Record | Game) else games
    records = [Record(game) if isinstance(game, Game) else game for game in given]
    for record in records:
        if not isinstance(record, Record):
            raise TypeError(f"expected Records or Games, not {type(record).__name__}")
        for field in (*_DETAILS, "ending"):
            if not isinstance(text := getattr(record, field), str):
                raise TypeError(f"a record's {field} must be text, not {text!r}")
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
    if not (format == "littlegolem" and resigned(record)):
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
