"""Getting the game out of the window, and the questions before it is left."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from connect6_core.errors import RecordError
from connect6_core.records import format_games, losses
from connect6_qt import words
from connect6_qt.board.export import export_picture
from connect6_qt.dialogs.details import DetailsDialog
from connect6_qt.dialogs.file_choice import file_to_save
from connect6_qt.model import Display, Notices, Session, Settings
from connect6_qt.storage.document import Document
from connect6_qt.storage.safekeeping import Safekeeping
from connect6_qt.widgets import ask, confirm, warn


class SaveCommands(QObject):
    """Each method that saves says whether the whole game is then in its file."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        display: Display,
        settings: Settings,
        notices: Notices,
        document: Document,
        safekeeping: Safekeeping,
    ) -> None:
        """Dialogs open over `parent`."""
        super().__init__(parent)
        self._parent, self._session, self._display = parent, session, display
        self._settings, self._notices = settings, notices
        self._document, self._safekeeping = document, safekeeping

    def save(self) -> bool:
        """Saves to the game's own file, or asks for one."""
        path = self._document.path
        if path is not None and self._document.changed_on_disk():
            headline = self.tr("{name} has changed since it was opened here.")
            answer = ask(
                self._parent,
                headline.format(name=path.name),
                self.tr("Another window or program has written to it."),
                self.tr("Save under another name…"),
                self.tr("Replace it"),
            )
            if answer is None:
                return False
            path = path if answer else None
        return self._write(path, "sgf") if path else self.save_as()

    def save_as(self) -> bool:
        """Asks for a file and a format, and saves."""
        kinds = {
            "sgf": (self.tr("SGF, with variations and comments"), "sgf"),
            "contest": (self.tr("Contest record"), "txt"),
            "littlegolem": (self.tr("Little Golem SGF"), "sgf"),
            "text": (self.tr("Plain text"), "text"),
        }
        title = self.tr("Save the game")
        choice = file_to_save(self._parent, self._settings, title, self._stem(), kinds)
        if choice is None:
            return False
        path, format = choice
        if format != "sgf" and (lost := self._session.read_record(partial(losses, format=format))):
            headline = self.tr("This format cannot hold: {things}.").format(
                things=words.losses(lost)
            )
            advice = self.tr("The game in the window keeps them, and SGF holds everything.")
            if not confirm(self._parent, headline, advice, self.tr("Save without them")):
                return False
        return self._write(path, format)

    def export(self) -> None:
        """Asks for a file, and writes the position shown as a picture."""
        kinds = {"png": (self.tr("PNG picture"), "png"), "svg": (self.tr("SVG drawing"), "svg")}
        title = self.tr("Export a picture")
        if choice := file_to_save(self._parent, self._settings, title, self._stem(), kinds):
            try:
                export_picture(
                    choice[0], self._session.game, self._display.numbers, self._display.look
                )
            except OSError as error:
                warn(self._parent, self.tr("The picture could not be saved."), words.problem(error))
            else:
                self._notices.note(self.tr("Saved {name}").format(name=choice[0].name))

    def copy_text(self) -> None:
        """Copies the points of the line shown, in the order played."""
        self._copy(words.game_text(self._session.line()[-1].game()))

    def copy_sgf(self) -> None:
        """Copies the whole record."""
        try:
            self._copy(self._session.read_record(format_games))
        except RecordError as error:
            warn(self._parent, self.tr("The game could not be copied."), words.problem(error))

    def edit_details(self) -> None:
        """Lets the user edit the players, date, event and result."""
        record = self._session.record
        dialog = DetailsDialog(record, self._session.under_way, self._parent)
        # A file that was being read may have arrived meanwhile.
        if dialog.exec() and self._session.record is record:
            self._session.set_details(dialog.changes())
        dialog.deleteLater()

    def may_replace_game(self) -> bool:
        """Makes the game safe, asking where need be, and says whether another may replace it."""
        document, session = self._document, self._session
        if document.path is not None and document.unsaved:
            headline = self.tr("Save the changes to {name}?").format(name=document.name)
            return self._saved_or_given_up(headline, "")
        if session.with_friend or (session.under_way and session.in_progress and document.unsaved):
            question = self.tr("Leave the game in progress?")
            kept = (
                self.tr("It will wait for you under Game ▸ Play a friend.")
                if session.with_friend
                else self.tr("You will find it under File ▸ Your games.")
            )
            if not confirm(self._parent, question, kept, self.tr("Leave it")):
                return False
        try:
            if self._safekeeping.only_here:
                self._safekeeping.archive.keep()
        except (OSError, RecordError) as error:
            return self._rescue(words.problem(error))
        return True

    def may_close(self) -> bool:
        """Closing needs no question, unless the autosave does not work."""
        problem = self._safekeeping.autosave.flush()
        return problem is None or not self._safekeeping.only_here or self._rescue(problem)

    def _rescue(self, problem: str) -> bool:
        headline = self.tr("This game could not be kept. Save it somewhere else?")
        return self._saved_or_given_up(headline, problem)

    def _saved_or_given_up(self, headline: str, text: str) -> bool:
        answer = ask(self._parent, headline, text, self.tr("Save"), self.tr("Don't save"))
        return self.save() if answer == 0 else answer is not None

    def _copy(self, text: str) -> None:
        if text:
            QGuiApplication.clipboard().setText(text)
        self._notices.note(self.tr("Copied") if text else self.tr("No stones to copy"))

    def _stem(self) -> str:
        path = self._document.path
        return path.stem if path else f"connect6-{self._session.game_id.rpartition('-')[0]}"

    def _write(self, path: Path, format: str) -> bool:
        try:
            self._document.save(path, format)
        except (OSError, RecordError) as error:
            advice = self.tr("Your game is still here, and no file was changed.")
            headline = self.tr("The game could not be saved.")
            warn(self._parent, headline, f"{words.problem(error)}\n{advice}")
            return False
        self._settings.add_recent_file(path)
        self._notices.note(self.tr("Saved {name}").format(name=path.name))
        return format == "sgf"
