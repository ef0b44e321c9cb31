"""The games with friends that are on disk, and the one of them that this window holds."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from connect6_qt import words
from connect6_qt.friend.saved import Saved, decode, encode
from connect6_qt.model import Notices, Settings
from connect6_qt.model.worker import Job, Worker
from connect6_qt.storage.slot import Slot, free_slots


class Shelf(QObject):
    """The disk is written on a thread, so a slow one never holds up the window."""

    def __init__(self, settings: Settings, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._notices = settings.folder / "friends", notices
        self._slot = Slot(self._folder)
        self._worker = Worker("friend's game", self)
        self._writing: Job | None = None
        self._notice = ""

    def waiting(self) -> list[Saved]:
        """The games that no window holds, the latest first."""
        games = []
        for slot in free_slots(self._folder):
            games.append(slot.read(decode, self._report_damage))
            slot.release()
        return [saved for saved in games if saved is not None]

    def take(self, wanted: Callable[[Saved], bool]) -> Saved | None:
        """Holds the latest such game from now on, if there is one."""
        self._slot, saved = self._find(wanted) or (self._slot, None)
        return saved

    def delete(self, unwanted: Callable[[Saved], bool]) -> None:
        """Deletes the latest such game that no window holds."""
        if found := self._find(unwanted):
            found[0].write(None)
            found[0].release()

    def write(self, saved: Saved, then: Callable[[], object]) -> None:
        """Stores the game held. `then` follows even a failure, unless a newer write comes."""

        def done(error: BaseException | None) -> None:
            self._report(error)
            then()

        self._submit(saved, done)

    def put_back(self, saved: Saved | None) -> None:
        """Stores the game held or deletes it, waits for that, and lets go of it."""
        self._submit(saved, self._report).ended.wait()
        self._slot.release()
        self._slot = Slot(self._folder)

    def close(self) -> None:
        """Ends the thread."""
        self._worker.close()

    def _find(self, wanted: Callable[[Saved], bool]) -> tuple[Slot, Saved] | None:
        for slot in free_slots(self._folder):
            saved = slot.read(decode, self._report_damage)
            if saved is not None and wanted(saved):
                return slot, saved
            slot.release()
        return None

    def _submit(self, saved: Saved | None, done: Callable[[BaseException | None], object]) -> Job:
        slot, data = self._slot, encode(saved) if saved else None

        def write(*_: object) -> None:
            # Whoever reads a game's secret can play in the player's place.
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            slot.write(data)

        if self._writing is not None:
            self._writing.cancel()
        self._writing = self._worker.submit(write, done, done)
        return self._writing

    def _report(self, error: BaseException | None) -> None:
        if error is None:
            self._notices.withdraw(self._notice)
            self._notice = ""
        elif not self._notice:
            text = self.tr(
                "This game cannot be saved automatically ({problem}). You can play on, but it "
                "will not outlast this window."
            )
            self._notice = text.format(problem=words.problem(error))
            self._notices.show(self._notice)

    def _report_damage(self, path: Path, restored: bool) -> None:
        if not restored:
            text = self.tr("A game with a friend was damaged. What is left is in {path}")
            self._notices.show(text.format(path=path))
