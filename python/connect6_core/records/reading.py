"""Reading records from a file or from text, whatever their format."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NoReturn

from connect6_core import migrations
from connect6_core.errors import RecordError, RecordWarning
from connect6_core.files import files_in, read_at_most
from connect6_core.records import contest, limits, logs, plain, plain_syntax, sgf, sgf_syntax, table
from connect6_core.records.decoding import decode
from connect6_core.records.draft import Draft, Reading, Source
from connect6_core.records.notation import LETTERINGS, SKIP_I, WITH_I
from connect6_core.records.record import Record

OnError = Callable[[RecordError], object]
OnWarning = Callable[[RecordWarning], object]

#: In a folder, only files with these endings are read.
ENDINGS = (".sgf", ".txt", ".text", ".pgn", ".csv", ".tsv")
#: How far into a text its first game is looked for.
_HEAD = 2**18
_FORMATS = "we read SGF, PGN, contest and SAU records, CSV with a 'moves' column, and J10 K11 K9"
#: JSON, but for one game's list of points or of turns, which is plain text too.
_JSON = re.compile(
    r'(?m)^[\[\s]{0,99}+\{\s*+"[^"\n]*+"\s*+:|\A\s*+\{\s*+\}\s*+\Z|\A\s*+(?=\[[\[\s]*+(?:"|\d++,|\]))'
    r'(?!\[(?>\s*+(?:"\w\d++"|\[\s*+"\w\d++"(?:,\s*+"\w\d++")?\s*+\]),?)++\s*+\]\s*+\Z)'
)
_READERS: dict[re.Pattern[str], Callable[[Source], Iterator[Reading]]] = {
    sgf_syntax.START: sgf.scan,
    contest.START: contest.scan,
    logs.START: logs.scan,
    plain_syntax.START: plain.scan,
}
#: What a game in plain text has once at most. Counting these is far quicker than finding the games.
_ONCE_A_GAME = [
    r"1(?<![\d(]1)[.)] ?[Bb]? ?\w\d\d?(?: 2[.)]|\n)",
    r"\s(?<=\d\s)\n?(?:1-0|0-1|\*)\n",
    r'\[(?:Black|Player 1 Name) "',
    r"\n(?:Black: [A-Z][a-z]|黑方：[^ -~])",
    r"\nResult:",
    r"\nGame \d",
    r"\n(?:Black wins|White wins|Draw|[黑白]胜)",
    r"J(?:J@@|JJJ|10\nWhite)",
]
_NOT_RECORDS: dict[bytes | tuple[bytes, ...], str] = {
    b"PK\x03\x04": "a zip archive or a spreadsheet; unpack it, or save it as CSV",
    b"\x1f\x8b": "a gzip archive; unpack it first",
    (b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF-"): "a document; save it as plain text or CSV",
    (b"\x89PNG", b"<svg"): "a picture",
    b"Connect6 proof ": "a proof; `connect6 verify` checks it",
}


def read_games(
    path: str | os.PathLike[str],
    *,
    on_error: OnError | None = None,
    on_warning: OnWarning | None = None,
    encoding: str | None = None,
    lettering: str | None = None,
) -> list[Record]:
    """The games in a file, or in a folder's files. Their content tells the format and the encoding.

    A bad game raises RecordError; with `on_error`, the error is handed to it and reading goes on.
    A file that holds no record at all raises either way. What is read but doubtful gives a
    RecordWarning, through `warnings` or to `on_warning`. `lettering` is "with-i" for columns
    A-S, or "skip-i" for A-T without I.
    """
    scan = partial(scan_path, path, encoding=encoding, lettering=lettering)
    return _collect(scan, on_error, on_warning)


def parse_games(
    text: str | bytes,
    *,
    on_error: OnError | None = None,
    on_warning: OnWarning | None = None,
    encoding: str | None = None,
    lettering: str | None = None,
) -> list[Record]:
    """The games in a text, or in the bytes of a file. Otherwise like `read_games`."""
    scan = partial(scan_games, text, encoding=encoding, lettering=lettering)
    return _collect(scan, on_error, on_warning)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's contents. Raises RecordError if it is too large for a record."""
    with Path(path).open("rb") as file:
        data = read_at_most(file, limits.MAX_FILE_BYTES + 1)
    limits.check(data)
    return data


def scan_games(
    text: str | bytes,
    *,
    on_warning: OnWarning | None = None,
    encoding: str | None = None,
    lettering: str | None = None,
) -> Iterator[Callable[[], Record]]:
    """For each game, a function that reads it or raises RecordError. Others cost next to nothing.

    The text is looked at only as far as the games are asked for.
    """
    if lettering not in (None, *LETTERINGS):
        raise RecordError(f"{lettering!r} is not one of the letterings {', '.join(LETTERINGS)}")
    warn = on_warning or partial(warnings.warn, stacklevel=3)

    def read(reading: Reading, number: int) -> Record:
        try:
            draft = reading()
        except RecordError as error:
            raise RecordError(error.reason, number, error.line) from None
        record = draft.record()
        for doubt in draft.doubts:
            warn(RecordWarning(doubt.reason, number, doubt.line, doubt.option))
        return record

    source = Source(_clean_text(text, encoding), lettering, warn)
    source.shown_lettering = cache(partial(_shown_lettering, source.text))
    number = 0
    for number, reading in enumerate(_scan(source), 1):
        if number > limits.MAX_GAMES:
            raise RecordError(limits.TOO_MANY_GAMES)
        yield partial(read, reading, number)
    if number == 0:
        raise RecordError(f"no game was found; {_FORMATS}; the file may need --encoding")


def record_files(path: Path) -> list[Path]:
    """A file itself, or the files below a folder that are named like records."""
    return files_in(path, ENDINGS) if path.is_dir() else [path]


def scan_path(
    path: str | os.PathLike[str],
    *,
    on_warning: OnWarning,
    encoding: str | None = None,
    lettering: str | None = None,
) -> Iterator[Callable[[], Record]]:
    """As `scan_games`, for a file or a folder. A folder's unreadable file is one bad game."""
    scan = partial(scan_games, encoding=encoding, lettering=lettering)
    if not Path(path).is_dir():
        yield from scan(read_bytes(path), on_warning=on_warning)
        return

    def fail(file: Path, reason: object) -> NoReturn:
        raise RecordError(f"{file.relative_to(path)}: {reason}") from None

    def warn(file: Path, doubt: RecordWarning) -> None:
        fault = RecordError(doubt.reason, doubt.game, doubt.line)
        on_warning(RecordWarning(f"{file.relative_to(path)}: {fault}", option=doubt.option))

    def read_from(file: Path, read: Callable[[], Record]) -> Record:
        try:
            return read()
        except RecordError as error:
            fail(file, error)

    if not (files := record_files(Path(path))):
        raise RecordError(f"no file in this folder ends in one of {' '.join(ENDINGS)}")
    for file in files:
        try:
            readers = scan(read_bytes(file), on_warning=partial(warn, file))
            yield from (partial(read_from, file, read) for read in readers)
        except (OSError, RecordError) as error:
            yield partial(fail, file, getattr(error, "strerror", None) or str(error))


def sound_drafts(text: str) -> Iterator[Draft]:
    """The games of a text that can be read, each by itself and with nothing reported."""
    for reading in _scan(Source(_clean_text(text, None), None, lambda _: None)):
        with suppress(RecordError):
            yield reading()


def _collect(
    scan: Callable[..., Iterator[Callable[[], Record]]],
    on_error: OnError | None,
    on_warning: OnWarning | None,
) -> list[Record]:
    records, doubts = [], list[RecordWarning]()
    for read in scan(on_warning=on_warning or doubts.append):
        try:
            records.append(read())
        except RecordError as error:
            if on_error is None:
                raise
            on_error(error)
    for doubt in doubts:
        warnings.warn(doubt, stacklevel=3)
    return records


def _clean_text(text: str | bytes, encoding: str | None) -> str:
    """The decoded text, with one kind of line break."""
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected text or bytes, not {type(text).__name__}")
    limits.check(text)
    if isinstance(text, bytes):
        for mark, kind in _NOT_RECORDS.items():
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
    limits.check(text)
    return text


def _scan(source: Source) -> Iterator[Reading]:
    """Hands the text to the reader of the format that shows first: names may imitate another."""
    header = table.find_header(source.text)
    found, first = None, header[0] if header else _HEAD
    for pattern in (*_READERS, _JSON):
        if (match := pattern.search(source.text, 0, first + 100)) and match.start() <= first:
            found, first = pattern, match.start()
    if found is _JSON:
        raise RecordError(f"this is JSON; {_FORMATS}")
    if not (found or header) and "\0" in source.text:
        raise RecordError("this is not a game record but binary data, or it needs --encoding")
    scan = _READERS[found or plain_syntax.START]
    scan = (lambda _: table.scan(source, *header)) if header and not found else scan
    # Where there may be too many games, they are counted before any is read.
    if sum(map(source.text.count, "\n({")) > limits.MAX_GAMES:
        marks = [re.finditer(mark, source.text) for mark in _ONCE_A_GAME]
        counts = marks if scan in (plain.scan, logs.scan) else [scan(source)]
        if any(any(islice(games, limits.MAX_GAMES, None)) for games in counts):
            raise RecordError(limits.TOO_MANY_GAMES)
    return scan(source)


def _shown_lettering(text: str) -> str:
    """The lettering of the whole file, if its first games show one and only one."""
    shown = {draft.shown_lettering for draft in islice(sound_drafts(text), 100)}
    if SKIP_I in shown and WITH_I not in shown:
        return SKIP_I
    return WITH_I if WITH_I in shown or migrations.is_written_text(text) else ""
