"""Getting the game out of the window, and the questions before it is left."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from connect6_core.errors import RecordError
from connect6_core.records import format_games, losses, read_bytes, scan_games
from connect6_core.records.writing import rewriting_losses
from connect6_qt import words
from connect6_qt.board.export import export_picture
from connect6_qt.dialogs.details import DetailsDialog
from connect6_qt.dialogs.file_choice import file_to_save
from connect6_qt.model import Display, Notices, Session, Settings, editing
from connect6_qt.model.large_trees import read_record
from connect6_qt.model.worker import wait_for
from connect6_qt.storage.autosave import Autosave
from connect6_qt.storage.document import Document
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
        autosave: Autosave,
    ) -> None:
        """Dialogs open over `parent`."""
        super().__init__(parent)
        self._parent, self._session, self._display = parent, session, display
        self._settings, self._notices = settings, notices
        self._document, self._autosave = document, autosave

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
        if format != "sgf" and (lost := read_record(self._session, partial(losses, format=format))):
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
        self._copy(words.game_text(self._session.history.line()[-1].game()))

    def copy_sgf(self) -> None:
        """Copies the whole record."""
        try:
            self._copy(read_record(self._session, format_games))
        except RecordError as error:
            warn(self._parent, self.tr("The game could not be copied."), words.problem(error))

    def edit_details(self) -> None:
        """Lets the user edit the players, date, event and result."""
        record = self._session.record
        dialog = DetailsDialog(record, self._session.history.closed, self._parent)
        # A file that was being read may have arrived meanwhile.
        if dialog.exec() and self._session.record is record:
            editing.set_details(self._session, dialog.changes())
        dialog.deleteLater()

    def may_replace_game(self) -> bool:
        """Makes the game safe, asking where need be, and says whether another may replace it."""
        document = self._document
        if not self._may_leave_game():
            return False
        if document.path is not None and document.unsaved:
            headline = self.tr("Save the changes to {name}?").format(name=document.name)
            return self._saved_or_given_up(headline, "")
        return self.may_close()

    def may_close(self) -> bool:
        """Closing needs no question, unless the game cannot be stored."""
        problem = self._autosave.flush()
        if problem is None or not self._document.unsaved:
            return True
        headline = self.tr("This game could not be kept. Save it somewhere else?")
        return self._saved_or_given_up(headline, problem)

    def _may_leave_game(self) -> bool:
        session, record = self._session, self._session.record
        if session.history.closed or not session.played.in_progress:
            return True
        question = self.tr("Leave the game in progress?")
        kept = self.tr("You can finish it later, from File ▸ Your games.")
        aside = self.tr("Put it aside")
        if not session.stakes.at_risk:
            return ask(self._parent, question, kept, aside) == 0
        cost = self.tr("It stays rated. If it is already lost, it counts as a loss until then.")
        answer = ask(self._parent, question, f"{kept} {cost}", aside, self.tr("Resign"))
        if answer == 1 and session.record is record:
            session.resign()
        return answer is not None

    def _saved_or_given_up(self, headline: str, text: str) -> bool:
        answer = ask(self._parent, headline, text, self.tr("Save"), self.tr("Don't save"))
        if answer == 1:
            self._document.give_up_changes()
        return self.save() if answer == 0 else answer is not None

    def _copy(self, text: str) -> None:
        if text:
            QGuiApplication.clipboard().setText(text)
        self._notices.note(self.tr("Copied") if text else self.tr("No stones to copy"))

    def _stem(self) -> str:
        path = self._document.path
        return path.stem if path else f"connect6-{self._session.game_id.rpartition('-')[0]}"

    def _may_replace_file(self, path: Path) -> bool:
        """Asks first if the file holds more than one game's record."""
        record = self._session.record
        try:
            games, lost = wait_for(partial(_contents, path))
        except (OSError, RecordError):
            # It is new or no record at all, and then the file dialog has asked.
            return True
        others = [self.tr("its {count:,} games").format(count=games)] if games > 1 else []
        if not (others or lost):
            return True
        headline = self.tr("Saving over {name} would lose: {things}.")
        headline = headline.format(name=path.name, things=words.losses([*others, *lost]))
        advice = self.tr("To keep that, cancel and use File ▸ Save as with another name.")
        agreed = confirm(self._parent, headline, advice, self.tr("Replace it"))
        return agreed and self._session.record is record

    def _write(self, path: Path, format: str) -> bool:
        if not self._may_replace_file(path):
            return False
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


def _contents(path: Path) -> tuple[int, list[str]]:
    """How many games a file holds, and what else. Raises OSError or RecordError."""
    if not path.is_file():
        return 0, []
    games = sum(1 for _ in scan_games(read_bytes(path), on_warning=lambda _: None))
    return games, rewriting_losses(path)
