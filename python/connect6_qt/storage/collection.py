"""Games read from files, ready to be listed and searched by position."""

from __future__ import annotations

import gc
import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, repeat
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from connect6_core import Outcome
from connect6_core.errors import RecordError
from connect6_core.records import Record, parse_games, read_games
from connect6_core.records.explorer import PositionIndex
from connect6_qt import words

translate = QCoreApplication.translate

ENDINGS = (".sgf", ".txt", ".text", ".csv", ".tsv")
"""Those of the files that are looked for in a folder. A file's content tells its format."""
_MOST_FILES = 100_000
_MANY_GAMES = 2000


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


@dataclass
class Collection:
    """Some games, and what was wrong with those that could not be read."""

    name: str
    records: list[Record]
    errors: list[str] = field(default_factory=list)
    path: Path | None = None
    ours: bool = False
    """Whether `path` holds just one game in the SGF that we write, so that Save may replace it."""
    unnamed: str = ""
    """What to call a player without a name."""
    files: Sequence[str] = ()
    """The name of each record's file, where several of the user's were read."""

    def __post_init__(self) -> None:
        self.index = PositionIndex(self.records)
        named = zip(self.records, self.files or repeat(""), strict=False)
        self.rows = [
            Row(
                number,
                _line(record.black) or self.unnamed,
                _line(record.white) or self.unnamed,
                record.result,
                len(record.tree.stones),
                _line(record.date),
                _line(record.event),
                file,
            )
            for number, (record, file) in enumerate(named, 1)
        ]
        self._text = [
            f"{r.black} {r.white} {r.date} {r.event} {r.file}".casefold() for r in self.rows
        ]

    def select(self, text: str, among: Iterable[int] | None = None) -> list[Row]:
        """The games, or those with the indexes `among`, whose details hold each word of `text`."""
        chosen = list(range(len(self.rows)) if among is None else among)
        for word in text.casefold().split():
            chosen = [index for index in chosen if word in self._text[index]]
        return [self.rows[index] for index in chosen]


def _line(text: str) -> str:
    return " ".join(text.split())


def read_paths(name: str, paths: Sequence[Path]) -> Collection:
    """The games in files and folders. Raises OSError or ValueError if not one game is good."""
    if len(paths) == 1 and not paths[0].is_dir():
        return _read_file(paths[0])
    records, files, errors = _read_each(file for path in paths for file in _records_in(path))
    if not records:
        none = translate("Collection", "No file there ends in one of these: {endings}")
        raise ValueError(errors[0] if errors else none.format(endings=" ".join(ENDINGS)))
    folder = paths[0] if len(paths) == 1 else None
    return Collection(name, records, errors, folder, files=files if len(set(files)) > 1 else ())


def read_own_games(name: str, paths: Sequence[Path], player: str) -> Collection:
    """The games of the archive, with `player` for each side that has no name."""
    records, _, errors = _read_each(paths)
    return Collection(name, records, errors, unnamed=player)


def read_text(name: str, text: str) -> Collection:
    """The games in pasted text. Raises RecordError if there is not one good game."""
    errors: list[RecordError] = []
    records = parse_games(text, on_error=errors.append)
    if not records:
        raise errors[0]
    return Collection(name, records, list(map(str, errors)))


def _read_file(path: Path) -> Collection:
    errors: list[RecordError] = []
    records = read_games(path, on_error=errors.append)
    if not records:
        raise errors[0]
    ours = len(records) == 1 and not errors and path.suffix.lower() == ".sgf"
    ours = ours and path.is_file() and b"GM[511]" in path.read_bytes()
    return Collection(path.name, records, list(map(str, errors)), path, ours)


def _read_each(paths: Iterable[Path]) -> tuple[list[Record], list[str], list[str]]:
    """The records, the name of the file of each, and the errors. A bad file costs only itself."""
    records: list[Record] = []
    files: list[str] = []
    errors: list[str] = []
    for path in paths:
        bad: list[RecordError | OSError] = []
        try:
            records += read_games(path, on_error=bad.append)
        except (OSError, RecordError) as error:
            bad.append(error)
        files += [path.name] * (len(records) - len(files))
        errors += [f"{path.name}: {words.problem(error)}" for error in bad]
    return records, files, errors


def _records_in(path: Path) -> list[Path]:
    """A file itself, or the files of a folder that are named like records."""
    if not path.is_dir():
        return [path]
    files = list(islice(_walk(path), _MOST_FILES + 1))
    if len(files) > _MOST_FILES:
        text = translate("Collection", "{name} holds over {count:,} files. Open a smaller folder.")
        raise ValueError(text.format(name=path.name, count=_MOST_FILES))
    return sorted(file for file in files if file.suffix.lower() in ENDINGS and file.is_file())


def _walk(top: Path) -> Iterator[Path]:
    """Every file below `top` that is not hidden."""
    for folder, folders, names in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(folder, name) for name in names if not name.startswith("."))


def _without_collector(job: Callable[[], Collection]) -> Collection:
    """Keeps a large collection from the garbage collector, whose walk holds up every thread."""
    gc.disable()
    try:
        collection = job()
        if len(collection.records) >= _MANY_GAMES:
            gc.freeze()
        return collection
    finally:
        gc.enable()


class Reader(QObject):
    """Reads collections on a thread. Only the latest request is answered."""

    finished = Signal()
    _answered = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._request: object = None
        self._lock = threading.Lock()
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether an answer is still to come."""
        return self._request is not None

    def read(
        self,
        job: Callable[[], Collection],
        done: Callable[[Collection], object],
        failed: Callable[[str], object],
    ) -> None:
        """Runs `job`, then calls `done` or `failed` on this thread."""
        self._request = request = object()

        def work() -> None:
            answer: Callable[[], object]
            try:
                answer = partial(done, _without_collector(job))
            except Exception as error:
                answer = partial(failed, words.problem(error))
            with self._lock:
                if request is self._request:
                    self._answered.emit(request, answer)

        # Reading cannot be interrupted and changes nothing, so closing does not wait for it.
        threading.Thread(target=work, name="reader", daemon=True).start()

    def cancel(self) -> None:
        """Drops the answer that is still to come."""
        with self._lock:
            self._request = None

    def _receive(self, request: object, answer: Callable[[], object]) -> None:
        if request is self._request:
            self._request = None
            self.finished.emit()
            answer()
