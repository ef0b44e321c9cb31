"""The tie between the game on the board and a file of the user's."""

from __future__ import annotations

from pathlib import Path

import msgspec
from PySide6.QtCore import QObject, Signal

from connect6_core import Game
from connect6_core.files import digest_of
from connect6_core.records import Record, write_games
from connect6_qt.model.history import History
from connect6_qt.model.kinds import Exploring, Studying
from connect6_qt.model.large_trees import read_record
from connect6_qt.model.session import Session

_NEVER = -1
"""Less than any revision: saved at this one, even an unchanged record counts as unsaved."""


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    """What is stored of a `Document`. Each field is as its property there."""

    name: str = ""
    path: str = ""
    fingerprint: str = ""
    unsaved: bool = False


class Document(QObject):
    """Knows where the game came from, where Save puts it, and whether it has changed since."""

    changed = Signal()
    saved = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._forget()
        session.game_replaced.connect(self._forget)
        session.record_changed.connect(self.changed)
        session.comment_changed.connect(self.changed)

    @property
    def name(self) -> str:
        """What the game is called in the title bar."""
        return self._name

    @property
    def path(self) -> Path | None:
        """The file that Save replaces. Never a collection, nor in another program's format."""
        return self._path

    @property
    def origin(self) -> Origin | None:
        """What to store with the game; None if it has nothing to do with the user's files."""
        path = str(self._path or "")
        return Origin(self._name, path, self._fingerprint, self.unsaved) if self._name else None

    @property
    def unsaved(self) -> bool:
        """Whether the record has changed since it was last opened or saved."""
        return self._session.edited > self._saved_revision

    def open(self, record: Record, name: str = "", path: Path | None = None) -> None:
        """Puts `record` on the board for study."""
        self._session.load(Studying(History(record, closed=True), self._session.options))
        self._tie(name, path, digest_of(path) if path else "", 0)

    def explore(self, name: str, size: int) -> None:
        """Puts an empty board beside the collection of that name."""
        history = History(Record(Game(size=size)), closed=True)
        self._session.load(Exploring(history, self._session.options))
        self._tie(name, None, "", 0)

    def restore(self, origin: Origin | None) -> None:
        """Takes over what was stored with the game that is now on the board."""
        if origin is not None:
            path = Path(origin.path) if origin.path else None
            self._tie(origin.name, path, origin.fingerprint, _NEVER if origin.unsaved else 0)

    def give_up_changes(self) -> None:
        """Counts the changes as dealt with, since the user does not want them in the file."""
        self._tie(self._name, self._path, self._fingerprint, self._session.revision)
        self.saved.emit()

    def changed_on_disk(self) -> bool:
        """Whether someone else has written to `path` since it was opened or saved here."""
        return self._path is not None and digest_of(self._path) not in ("", self._fingerprint)

    def save(self, path: Path, format: str = "sgf") -> None:
        """Writes the game atomically. Raises OSError or RecordError, and then changes nothing.

        A format other than SGF makes a copy: the game stays tied to its own file, unless the copy
        has replaced that.
        """
        session = self._session
        record, revision = session.record, session.revision
        read_record(session, lambda record: write_games(path, record, format=format))
        if session.record is not record:
            return
        if format == "sgf":
            self._tie(path.name, path, digest_of(path), revision)
        elif self._path is not None and self._path.resolve() == path.resolve():
            self._tie(self._name, None, "", _NEVER)
        self.saved.emit()

    def _forget(self) -> None:
        self._tie("", None, "", 0)

    def _tie(self, name: str, path: Path | None, fingerprint: str, revision: int) -> None:
        self._name, self._path, self._fingerprint = name, path, fingerprint
        self._saved_revision = revision
        self.changed.emit()
