"""Games read from files, ready to be listed and searched by position."""

from __future__ import annotations

import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Outcome, RecordWarning, Stop
from connect6_core.errors import RecordError
from connect6_core.files import MAX_FILES
from connect6_core.records import Record, parse_games, read_games
from connect6_core.records.explorer import PositionIndex
from connect6_core.records.reading import ENDINGS, record_files
from connect6_qt import words
from connect6_qt.model.large_trees import is_large
from connect6_qt.storage.dates import date_keys

translate = QCoreApplication.translate

_MANY_GAMES, _MANY_TURNS = 2000, 20_000


class Row(NamedTuple):
    """What the table shows of one game."""

    number: int
    black: str
    white: str
    result: Outcome | None
    stones: int
    date: str
    event: str
    file: str


@dataclass(frozen=True)
class Source:
    """Files and folders, or else pasted text, and how to read them where that is in doubt."""

    name: str
    paths: tuple[Path, ...] = ()
    text: str = ""
    encoding: str | None = None
    lettering: str | None = None
    own_games: bool = False
    """Whether it stands for the archive instead."""


@dataclass(frozen=True)
class Filter:
    """Which games count. With a `color`, the words must be in the name of that side's player."""

    text: str = ""
    color: Color | None = None


@dataclass
class Collection:
    """Some games, and what was wrong or doubtful in reading them."""

    source: Source
    records: list[Record]
    errors: list[str] = field(default_factory=list)
    doubts: list[RecordWarning] = field(default_factory=list)
    ours: bool = False
    """Whether the source is just one game in the SGF that we write, so that Save may replace it."""
    you: str = ""
    """What to call a player without a name, if the opponent has one."""
    files: Sequence[str] = ()
    """The name of the file that each record came from, unless all came from one."""
    game_ids: Sequence[str] = ()
    """For the player's own games, the id of each."""

    def __post_init__(self) -> None:
        self.index = PositionIndex(self.records)
        named = zip(self.records, self.files or repeat(""), strict=False)
        self.rows = [
            Row(
                number,
                words.one_line(record.black) or (record.white and self.you),
                words.one_line(record.white) or (record.black and self.you),
                record.result,
                len(record.tree.stones),
                words.one_line(record.date),
                words.one_line(record.event),
                file,
            )
            for number, (record, file) in enumerate(named, 1)
        ]
        self._names = {
            Color.BLACK: [row.black.casefold() for row in self.rows],
            Color.WHITE: [row.white.casefold() for row in self.rows],
        }
        self._details = [
            f"{r.black} {r.white} {r.date} {r.event} {r.file}".casefold() for r in self.rows
        ]
        games = Counter(name for row in self.rows for name in (row.black, row.white) if name)
        self.players = [name for name, _ in games.most_common()]
        """The players' names, with the most games first."""
        self.blank_columns = {
            column
            for column in range(len(Row._fields))
            if self.rows and all(row[column] == "" for row in self.rows)
        }

    def sorted_rows(self, indexes: Sequence[int], column: int, descending: bool) -> list[Row]:
        """Some of the rows, in the order of a column."""
        values = [row[column] for row in self.rows]
        keys: Sequence[Any]
        if Row._fields[column] == "date":
            keys = date_keys([row.date for row in self.rows])
        else:
            keys = [v if isinstance(v, int) else str(v or "").casefold() for v in values]
        return [self.rows[at] for at in sorted(indexes, key=keys.__getitem__, reverse=descending)]

    def select(self, wanted: Filter) -> list[int]:
        """The indexes of the games that pass a filter.

        A player's whole name finds that player alone, so that "Li" does not also find "Lin".
        """
        text = words.one_line(wanted.text).casefold()
        sides = [self._names[color] for color in Color if wanted.color in (None, color)]
        if text and any(text in names for names in self._names.values()):
            return sorted({i for names in sides for i, name in enumerate(names) if name == text})
        searched = sides[0] if wanted.color else self._details
        chosen = list(range(len(self.rows)))
        for word in text.split():
            chosen = [index for index in chosen if word in searched[index]]
        return chosen


def read(source: Source, stop: Stop) -> Collection:
    """The games of a source. Raises OSError or ValueError if not one game is good."""
    records: list[Record] = []
    with collector_paused(records):
        several = len(source.paths) > 1 or any(path.is_dir() for path in source.paths)
        collection = _read_several(source, stop) if several else _read_one(source)
        records += collection.records
        return collection


@contextmanager
def collector_paused(records: list[Record]) -> Iterator[None]:
    """Pauses the garbage collector while `records` are read, since it would stall every thread."""
    gc.disable()
    try:
        yield
        # `is_large` also makes the tree build its nodes, here and not on the window's thread.
        if len(records) >= _MANY_GAMES or (len(records) == 1 and is_large(records[0], _MANY_TURNS)):
            gc.freeze()
    finally:
        gc.enable()


def _read_one(source: Source) -> Collection:
    errors: list[RecordError] = []
    doubts: list[RecordWarning] = []
    if source.paths:
        records = _read_file(source.paths[0], source, errors.append, doubts.append)
    else:
        records = parse_games(
            source.text,
            on_error=errors.append,
            on_warning=doubts.append,
            lettering=source.lettering,
        )
    if not records:
        raise errors[0]
    ours = len(records) == 1 and not errors and any(map(_is_our_sgf, source.paths))
    return Collection(source, records, list(map(str, errors)), doubts, ours)


def _is_our_sgf(path: Path) -> bool:
    return path.suffix.lower() == ".sgf" and path.is_file() and b"GM[511]" in path.read_bytes()


def _read_file(
    path: Path,
    source: Source,
    on_error: Callable[[RecordError], object],
    on_warning: Callable[[RecordWarning], object],
) -> list[Record]:
    return read_games(
        path,
        on_error=on_error,
        on_warning=on_warning,
        encoding=source.encoding,
        lettering=source.lettering,
    )


def _read_several(source: Source, stop: Stop) -> Collection:
    """A bad file costs only itself."""
    records: list[Record] = []
    files: list[str] = []
    errors: list[str] = []
    doubts: list[RecordWarning] = []
    for path in (file for named in source.paths for file in _records_in(named)):
        if stop.is_set():
            raise CancelledError
        bad: list[RecordError | OSError] = []
        try:
            records += _read_file(path, source, bad.append, doubts.append)
        except (OSError, RecordError) as error:
            bad.append(error)
        files += [path.name] * (len(records) - len(files))
        errors += [f"{path.name}: {words.problem(error)}" for error in bad]
    if not records:
        none = translate("Collection", "No file there ends in one of these: {endings}")
        raise ValueError(errors[0] if errors else none.format(endings=" ".join(ENDINGS)))
    return Collection(source, records, errors, doubts, files=files if len(set(files)) > 1 else ())


def _records_in(path: Path) -> list[Path]:
    """As `record_files`, with a message in the window's language."""
    try:
        return record_files(path)
    except ValueError:
        text = translate("Collection", "{name} holds over {count:,} files. Open a smaller folder.")
        raise ValueError(text.format(name=path.name, count=MAX_FILES)) from None
