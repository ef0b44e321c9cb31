"""Reading records from a file or from text, whatever their format."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from connect6_core.errors import RecordError
from connect6_core.records import contest, limits, plain, sau, sgf, sgf_syntax, table
from connect6_core.records.decoding import decode
from connect6_core.records.record import Record

ErrorHandler = Callable[[RecordError], object]

#: How far into a text its first game is looked for.
_HEAD = 2**20
_PACKED = {
    b"PK\x03\x04": "a zip archive or a spreadsheet; unpack it, or save it as CSV",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    b"\xd0\xcf\x11\xe0": "an Office document; save it as text or CSV",
    b"{\\rtf": "rich text; save it as plain text",
    b"%PDF-": "a PDF document",
    b"\x89PNG": "a picture",
    b"<svg": "a picture",
}


def read_games(
    path: str | os.PathLike[str],
    *,
    on_error: ErrorHandler | None = None,
    encoding: str | None = None,
) -> list[Record]:
    """The games in a file. Its content tells the format, and the encoding unless one is given.

    A bad game raises RecordError; with `on_error`, the error is handed to it and reading goes on.
    A file that holds no record at all raises either way.
    """
    return parse_games(read_bytes(path), on_error=on_error, encoding=encoding)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's contents. Raises RecordError if it is too large for a record."""
    with Path(path).open("rb") as file:
        if os.fstat(file.fileno()).st_size > limits.MAX_FILE_BYTES:
            raise RecordError(limits.TOO_LARGE)
        # A pipe does not tell its size.
        data = bytearray()
        while len(data) <= limits.MAX_FILE_BYTES and (block := file.read(2**20)):
            data += block
    if len(data) > limits.MAX_FILE_BYTES:
        raise RecordError(limits.TOO_LARGE)
    return bytes(data)


def parse_games(
    text: str | bytes, *, on_error: ErrorHandler | None = None, encoding: str | None = None
) -> list[Record]:
    """The games in a text, or in the bytes of a file. Otherwise like `read_games`."""
    records = []
    number = 0
    for number, record in enumerate(_read(_clean_text(text, encoding)), 1):
        if number > limits.MAX_GAMES:
            raise RecordError(limits.TOO_MANY_GAMES)
        if isinstance(record, Record):
            records.append(record)
        elif on_error is None:
            raise RecordError(record.reason, number, record.line)
        else:
            on_error(RecordError(record.reason, number, record.line))
    if number == 0:
        raise RecordError(
            "no game was found; expected SGF, a contest record, an SAU save, "
            "a table with a 'moves' column, or points such as J10 K11 K9"
        )
    return records


def _clean_text(text: str | bytes, encoding: str | None) -> str:
    """The decoded text, with one kind of line break."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected text or bytes, not {type(text).__name__}")
    if len(text) > limits.MAX_FILE_BYTES:
        raise RecordError(limits.TOO_LARGE)
    if isinstance(text, bytes):
        for mark, kind in _PACKED.items():
            if text.startswith(mark):
                raise RecordError(f"this is not a game record but {kind}")
        text = decode(text, encoding)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if not text or text.isspace():
        raise RecordError("there is no game: the text is empty")
    if "\r" in text:
        # SGF counts LF CR as one line break too.
        pair = "\n\r" if text.count("\n\r") > text.count("\r\n") else "\r\n"
        text = text.replace(pair, "\n").replace("\r", "\n")
    if text.count("\n") > limits.MAX_LINES:
        raise RecordError(limits.TOO_MANY_LINES)
    return text


def _read(text: str) -> Iterator[Record | RecordError]:
    """Hand the text to the reader of the format that shows first: names may imitate another."""
    header = table.find_header(text)
    reader, first = None, header.offset if header else _HEAD
    for pattern, read in (
        (sgf_syntax.START, sgf.read),
        (contest.START, contest.read),
        (sau.START, sau.read),
    ):
        match = pattern.search(text, 0, first + 100)
        if match and match.start() <= first:
            reader, first = read, match.start()
    if reader:
        return reader(text)
    if header:
        return table.read(text, header)
    if "\0" in text:
        raise RecordError("this is not a game record but binary data")
    return plain.read(text)
