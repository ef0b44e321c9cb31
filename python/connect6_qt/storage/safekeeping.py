"""Sees to it that no game is lost, and says so when it cannot."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject

from connect6_qt.model import Notices, Session, Settings
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.autosave import Autosave
from connect6_qt.storage.document import Document


class Safekeeping(QObject):
    """The archive and the autosave of a session."""

    def __init__(
        self, session: Session, document: Document, settings: Settings, notices: Notices
    ) -> None:
        super().__init__(session)
        self._session, self._document, self._notices = session, document, notices
        self._notice = ""
        self.archive = Archive(session, settings)
        self.archive.failed.connect(self._report_failure)
        self.autosave = Autosave(session, document, settings, self._worth_restoring)
        self.autosave.failed.connect(self._report_failure)
        self.autosave.recovered.connect(lambda: notices.withdraw(self._notice))
        self.autosave.damaged.connect(self._report_damage)

    @property
    def only_here(self) -> bool:
        """Whether the window holds work that no file of the user's or of the archive does."""
        document, session = self._document, self._session
        if session.with_friend:
            # It has a file of its own, from which it goes on.
            return False
        if document.path is not None:
            return document.unsaved
        if not document.unsaved or self.archive.up_to_date:
            return False
        tree = session.record.tree
        return any(tree.setup) or any(
            node.comment or node.color not in (None, session.options.computer)
            for node in tree.root.walk()
        )

    def restore(self) -> bool:
        """Brings back the game that was on the board when the app last ended, if there is one."""
        if restored := self.autosave.restore():
            self._notices.note(self.tr("Your last game is back as you left it"))
        return restored

    def _worth_restoring(self) -> bool:
        session = self._session
        return self.only_here or (
            session.edited > 0 and session.in_progress and not session.with_friend
        )

    def _report_failure(self, problem: str) -> None:
        text = self.tr(
            "Your game cannot be saved automatically ({problem}). "
            "You can play on; use File ▸ Save as to keep it somewhere else."
        )
        self._notice = text.format(problem=problem)
        self._notices.show(self._notice)

    def _report_damage(self, path: Path, restored: bool) -> None:
        text = (
            self.tr("An autosave was damaged, so your game was restored from its spare copy.")
            if restored
            else self.tr("An autosave and its spare copy were damaged. What is left is in {path}")
        )
        self._notices.show(text.format(path=path))
