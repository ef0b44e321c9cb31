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

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._forget()
        session.game_replaced.connect(self._forget)
        session.record_changed.connect(self._touch)

    def _forget(self) -> None:
        self.name = ""
        """What the game is called in the title bar."""
        self.path: Path | None = None
        """The file that Save replaces. Never a collection, nor in another program's format."""
        self.fingerprint = ""
        self.touched = False
        """Whether the game has changed since it came on the board."""
        self.unsaved = False
        """Whether it has changed since it was last opened or saved."""
        self.changed.emit()

    def _touch(self) -> None:
        self.touched = self.unsaved = True
        self.changed.emit()

    def open(
        self, record: Record, name: str = "", path: Path | None = None, node: Node | None = None
    ) -> None:
        """Puts `record` on the board for study, at `node` or its end, with no computer or clock."""
        history = History(record)
        history.go_to(node or history.node)
        self._session.load(history, replace(self._session.terms, computer=None, clock=None))
        self.name = name
        if path is not None:
            self.path, self.fingerprint = path, _fingerprint(path)
        self.changed.emit()

    def changed_on_disk(self) -> bool:
        """Whether someone else has written to `path` since it was opened or saved here."""
        return self.path is not None and _fingerprint(self.path) not in ("", self.fingerprint)

    def save(self, path: Path, format: str = "sgf") -> None:
        """Writes the game atomically. Raises OSError or RecordError, and then changes nothing.

        A format other than SGF makes a copy: the game stays tied to its own file, unless the copy
        has replaced that.
        """
        write_games(path, self._session.record, format=format)
        if format == "sgf":
            self.name, self.path, self.fingerprint = path.name, path, _fingerprint(path)
            self.unsaved = False
            self.changed.emit()
        elif self.path is not None and self.path.resolve() == path.resolve():
            self.path = None
            self._touch()
