"""Getting the game out of the window: to a file, a picture or the clipboard."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from connect6_core.errors import RecordError
from connect6_core.records import format_games, losses
from connect6_qt import words
from connect6_qt.board.export import export_picture
from connect6_qt.dialogs.details import DetailsDialog
from connect6_qt.dialogs.file_choice import file_to_save
from connect6_qt.storage.document import Document
from connect6_qt.widgets import ask, confirm, warn

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow


class Saving(QObject):
    """Each method that saves says whether the whole game is then in its file."""

    def __init__(self, window: MainWindow, document: Document) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._document = document

    def save(self) -> bool:
        """Saves to the game's own file, or asks for one."""
        path = self._document.path
        if path is not None and self._document.changed_on_disk():
            headline = self.tr("{name} has changed since it was opened here.")
            answer = ask(
                self._window,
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
        window = self._window
        choice = file_to_save(window, window.storage, self.tr("Save the game"), self._stem(), kinds)
        if choice is None:
            return False
        path, format = choice
        if format != "sgf" and (lost := losses(self._session.record, format)):
            headline = self.tr("This format cannot hold: {things}.").format(
                things=words.losses(lost)
            )
            advice = self.tr("The game in the window keeps them, and SGF holds everything.")
            if not confirm(window, headline, advice, self.tr("Save without them")):
                return False
        return self._write(path, format)

    def export(self) -> None:
        """Asks for a file, and writes the position shown as a picture."""
        window = self._window
        kinds = {"png": (self.tr("PNG picture"), "png"), "svg": (self.tr("SVG drawing"), "svg")}
        title = self.tr("Export a picture")
        if choice := file_to_save(window, window.storage, title, self._stem(), kinds):
            try:
                export_picture(choice[0], self._session.game, window.viewing.numbers.isChecked())
            except OSError as error:
                warn(window, self.tr("The picture could not be saved."), words.problem(error))
            else:
                window.status_bar.flash(self.tr("Saved {name}").format(name=choice[0].name))

    def copy_text(self) -> None:
        """Copies the points of the line shown, in the order played."""
        game = self._session.line()[-1].game()
        # Only SGF tells set-up stones from played ones.
        self._copy(format_games(game) if any(game.setup) else words.turn(game.stones))

    def copy_sgf(self) -> None:
        """Copies the whole record."""
        self._copy(format_games(self._session.record))

    def edit_details(self) -> None:
        """Lets the user edit the players, date, event and result."""
        dialog = DetailsDialog(self._session.record, self._window)
        if dialog.exec() and dialog.apply():
            self._session.record_edited()
        dialog.deleteLater()

    def _copy(self, text: str) -> None:
        if text:
            QGuiApplication.clipboard().setText(text)
        self._window.status_bar.flash(self.tr("Copied") if text else self.tr("No stones to copy"))

    def _stem(self) -> str:
        path = self._document.path
        return path.stem if path else f"connect6-{self._session.game_id.rpartition('-')[0]}"

    def _write(self, path: Path, format: str) -> bool:
        window = self._window
        try:
            self._document.save(path, format)
        except (OSError, RecordError) as error:
            advice = self.tr("Your game is still here, and no file was changed.")
            warn(
                window, self.tr("The game could not be saved."), f"{words.problem(error)}\n{advice}"
            )
            return False
        window.files.opening.remember(path)
        window.files.keeping.autosave.save()
        window.status_bar.flash(self.tr("Saved {name}").format(name=path.name))
        return format == "sgf"
