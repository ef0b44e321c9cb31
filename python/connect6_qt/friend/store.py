"""The friends in the player's database, and those of them that this window holds."""

from __future__ import annotations

import contextlib
from collections.abc import Callable

from PySide6.QtCore import QObject

from connect6_core.locks import BusyError, reserved
from connect6_qt import words
from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match
from connect6_qt.friend.saved import Saved, decode
from connect6_qt.model import Notices
from connect6_qt.model.worker import Job, Worker
from connect6_qt.storage.database import Database


class FriendStore(QObject):
    """The disk is written on a thread, so a slow one never holds up the window."""

    def __init__(self, database: Database, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._database, self._folder, self._notices = database, database.path.parent, notices
        self._worker = Worker("friends", self)
        self._locks: dict[str, contextlib.ExitStack] = {}
        self._writing: dict[str, Job] = {}

    def ids(self) -> list[str]:
        """Every stored friend that this window does not hold."""
        rows = self._database.rows("SELECT id FROM friends ORDER BY id")
        return [id for (id,) in rows if id not in self._locks]

    def hold(self, id: str) -> bool:
        """Keeps other windows off a friend, unless one of them is there first."""
        lock = contextlib.ExitStack()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock.enter_context(reserved(self._folder / f"friend-{id}"))
        except BusyError:
            return False
        except OSError:
            # A folder that takes no lock takes no writing either, and that is reported.
            pass
        self._locks[id] = lock
        return True

    def read(self, id: str) -> tuple[Saved, Match] | None:
        """A friend that is held. One that cannot be read is reported, and left as it is."""
        rows = self._database.rows("SELECT CAST(saved AS BLOB) FROM friends WHERE id = ?", id)
        try:
            return decode(rows[0][0]) if rows else None
        except ValueError as error:
            text = self.tr("A game with a friend is damaged, or from a newer Connect6 ({problem}).")
            self._notices.show(text.format(problem=words.problem(error)))
            return None

    def write(self, saved: Saved, then: Callable[[], object]) -> None:
        """Stores a friend. `then` follows even a failure, unless a newer write comes."""
        row = saved.id, protocol.encode(saved)
        self._submit("INSERT OR REPLACE INTO friends (id, saved) VALUES (?, ?)", row, then)

    def delete(self, id: str) -> None:
        """Deletes a friend that is held."""
        self._submit("DELETE FROM friends WHERE id = ?", (id,), lambda: None)

    def close(self) -> None:
        """Waits for what is being written, and lets go of every friend."""
        for job in self._writing.values():
            job.ended.wait()
        self._worker.close()
        while self._locks:
            self._locks.popitem()[1].close()

    def _submit(
        self, statement: str, row: tuple[str, *tuple[bytes, ...]], then: Callable[[], object]
    ) -> None:
        def write(*_: object) -> None:
            with self._database.transaction() as sql:
                sql.execute(statement, row)

        def done(error: BaseException | None) -> None:
            text = self.tr(
                "This game cannot be saved automatically ({problem}). You can play on, but it "
                "will not outlast this window."
            )
            trouble = text.format(problem=words.problem(error)) if error else ""
            self._notices.set_trouble("friends", trouble)
            then()

        if earlier := self._writing.get(row[0]):
            earlier.cancel()
        self._writing[row[0]] = self._worker.submit(write, done, done)
