"""The tie between the game on the board and a file of the user's."""

from __future__ import annotations

import contextlib
import hashlib
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from connect6_core.records import Node, Record, write_games
from connect6_qt.model.history import History
from connect6_qt.model.session import Session


def _fingerprint(path: Path) -> str:
    """A digest of the file's content; empty if it cannot be read."""
    with contextlib.suppress(OSError, ValueError):
        # Reading a pipe or a device might never end.
        if path.is_file():
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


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
    def fingerprint(self) -> str:
        """A digest of that file as it was last read or written here."""
        return self._fingerprint

    @property
    def unsaved(self) -> bool:
        """Whether the record has changed since it was last opened or saved."""
        return self._session.edited > self._saved_revision

    def open(
        self,
        record: Record,
        name: str = "",
        path: Path | None = None,
        node: Node | None = None,
        game_id: str = "",
    ) -> None:
        """Puts `record` on the board for study, at `node` or its end, with no computer or clock."""
        history = History(record)
        history.go_to(node or history.node)
        options = replace(self._session.options, computer=None, clock=None)
        self._session.load(history, options, opened=True, game_id=game_id)
        self._tie(name, path, _fingerprint(path) if path else "", 0)

    def restore(self, name: str, path: Path | None, fingerprint: str, unsaved: bool) -> None:
        """Takes over what an autosave knew of the game that is now on the board."""
        self._tie(name, path, fingerprint, 0 if unsaved else self._session.revision)

    def changed_on_disk(self) -> bool:
        """Whether someone else has written to `path` since it was opened or saved here."""
        return self._path is not None and _fingerprint(self._path) not in ("", self._fingerprint)

    def save(self, path: Path, format: str = "sgf") -> None:
        """Writes the game atomically. Raises OSError or RecordError, and then changes nothing.

        A format other than SGF makes a copy: the game stays tied to its own file, unless the copy
        has replaced that.
        """
        session = self._session
        record, revision = session.record, session.revision
        session.read_record(lambda record: write_games(path, record, format=format))
        if session.record is not record:
            return
        if format == "sgf":
            self._tie(path.name, path, _fingerprint(path), revision)
        elif self._path is not None and self._path.resolve() == path.resolve():
            # Less than any revision, so that even an unchanged record counts as unsaved.
            self._tie(self._name, None, "", -1)
        self.saved.emit()

    def _forget(self) -> None:
        self._tie("", None, "", 0)

    def _tie(self, name: str, path: Path | None, fingerprint: str, revision: int) -> None:
        self._name, self._path, self._fingerprint = name, path, fingerprint
        self._saved_revision = revision
        self.changed.emit()
