"""Sees to it that no game is lost: autosave, the archive, and the questions before leaving."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from connect6_qt import words
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.autosave import Autosave
from connect6_qt.storage.document import Document
from connect6_qt.widgets import ask, confirm
from connect6_qt.window.saving import Saving

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow


class Keeping(QObject):
    """Tells the user when a game cannot be kept, and asks before one goes."""

    def __init__(self, window: MainWindow, document: Document, saving: Saving) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._document = document
        self._saving = saving
        self._notice = ""
        self.archive = Archive(window.session, window.storage)
        self.archive.failed.connect(self._report_failure)
        self.autosave = Autosave(window.session, document, window.storage, self._worth_restoring)
        self.autosave.failed.connect(self._report_failure)
        self.autosave.recovered.connect(self._withdraw_notice)
        self.autosave.damaged.connect(self._report_damage)
        window.shutting_down.connect(self.autosave.close)

    def restore(self) -> None:
        """Brings back the game that was on the board when the app last ended."""
        if self.autosave.restore():
            self._window.status_bar.flash(self.tr("Your last game is back as you left it"))

    def may_replace_game(self) -> bool:
        """Makes the game safe, asking where need be, and says whether another may replace it."""
        document, window = self._document, self._window
        if document.path is not None and document.unsaved:
            headline = self.tr("Save the changes to {name}?").format(name=document.name)
            return self._saved_or_given_up(headline, "")
        # Trying turns in an opened record is study, not a game that could be left by mistake.
        playing = not document.name or self._session.terms.computer is not None
        if playing and document.unsaved and self._session.in_progress:
            kept = self.tr("You will find it under File ▸ Your games.")
            if not confirm(
                window, self.tr("Leave the game in progress?"), kept, self.tr("Leave it")
            ):
                return False
        try:
            if self._only_here():
                self.archive.keep()
        except OSError as error:
            return self._rescue(words.problem(error))
        return True

    def may_close(self) -> bool:
        """Closing needs no question, unless the autosave does not work."""
        self.autosave.save()
        problem = self.autosave.flush()
        return problem is None or not self._only_here() or self._rescue(problem)

    def _only_here(self) -> bool:
        """Whether the window holds work that no file of the user's or of the archive does."""
        document, session = self._document, self._session
        if document.path is not None:
            return document.unsaved
        tree = session.record.tree
        if not document.unsaved or self.archive.up_to_date:
            return False
        return any(tree.setup) or any(
            node.comment or node.color not in (None, session.terms.computer)
            for node in tree.root.walk()
        )

    def _worth_restoring(self) -> bool:
        return self._only_here() or (self._document.touched and self._session.in_progress)

    def _rescue(self, problem: str) -> bool:
        headline = self.tr("This game could not be kept. Save it somewhere else?")
        return self._saved_or_given_up(headline, problem)

    def _saved_or_given_up(self, headline: str, text: str) -> bool:
        answer = ask(self._window, headline, text, self.tr("Save"), self.tr("Don't save"))
        return self._saving.save() if answer == 0 else answer is not None

    def _report_failure(self, problem: str) -> None:
        text = self.tr(
            "Your game cannot be saved automatically ({problem}). "
            "You can play on; use File ▸ Save as to keep it somewhere else."
        )
        self._notice = text.format(problem=problem)
        self._window.notify(self._notice)

    def _withdraw_notice(self) -> None:
        if self._window.banner.label.text() == self._notice:
            self._window.banner.hide()

    def _report_damage(self, path: Path, restored: bool) -> None:
        text = (
            self.tr("An autosave was damaged, so your game was restored from its spare copy.")
            if restored
            else self.tr("An autosave and its spare copy were damaged. What is left is in {path}")
        )
        self._window.notify(text.format(path=path))
