"""Getting games into the window: from files, the clipboard, a drop, or a collection."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from connect6_core import Game
from connect6_core.records import Node, Record
from connect6_qt.dialogs.file_choice import files_to_open, folder_to_open
from connect6_qt.panels.collection_page import CollectionPage
from connect6_qt.storage.collection import Collection, Reader, read_own_games, read_paths, read_text
from connect6_qt.storage.document import Document
from connect6_qt.widgets import warn
from connect6_qt.window.keeping import Keeping

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

_RECENT = "files/recent"
_MOST_RECENT = 10
_MOST_ERRORS = 5


class Opening(QObject):
    """Reads in the background. One game goes on the board; several go to the Games page."""

    def __init__(self, window: MainWindow, document: Document, keeping: Keeping) -> None:
        super().__init__(window)
        self._window = window
        self._document = document
        self._keeping = keeping
        self.reader = Reader(self)
        self.reader.finished.connect(lambda: window.status_bar.flash(""))
        self.page = CollectionPage(window.session, window.board)
        self._own = self.page.collection
        self._own_files: list[Path] | None = None
        self.page.game_chosen.connect(self._open_from_collection)
        self.show_page = window.side_panel.add_page(self.page, self.tr("&Games"))
        window.side_panel.page_opened.connect(self._fill_page)
        keeping.archive.kept.connect(self._refresh_own_games)
        window.shutting_down.connect(self.reader.cancel)

    def recent(self) -> list[Path]:
        """The files opened or saved last, the latest first."""
        self._window.storage.sync()
        names: list[object] = self._window.storage.get(_RECENT, [])
        return [Path(name) for name in names if isinstance(name, str) and name]

    def remember(self, path: Path) -> None:
        """Puts `path` at the head of the recent files."""
        paths = dict.fromkeys([path.absolute(), *self.recent()])
        self._window.storage.set(_RECENT, [str(path) for path in paths][:_MOST_RECENT])
        self._window.storage.sync()

    def choose_files(self) -> None:
        """Asks for one file or several, and opens them."""
        if paths := files_to_open(self._window, self._window.storage):
            self.open_files(paths)

    def choose_folder(self) -> None:
        """Asks for a folder, and opens the records in it."""
        if folder := folder_to_open(self._window, self._window.storage):
            self.open_files([folder])

    def open_files(self, paths: Sequence[Path]) -> None:
        """Opens one file, or several files and folders as one collection."""
        # Not `resolve`, which would rename a link; but "." and ".." must get their names.
        paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100
        several = self.tr("{count} files").format(count=len(paths))
        name = paths[0].name if len(paths) == 1 else several
        self._read(name, partial(read_paths, name, paths))

    def open_data(self, data: QMimeData) -> None:
        """Opens the files or the text that was dropped or pasted."""
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths)
        else:
            name = self.tr("Pasted text")
            self._read(name, partial(read_text, name, data.text()))

    def paste(self) -> None:
        """Opens what is on the clipboard."""
        self.open_data(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open_own_games(self) -> None:
        """Lists the games that the player has finished or left."""
        self._read_own_games(self._show_collection)

    def _read(
        self,
        name: str,
        job: Callable[[], Collection],
        done: Callable[[Collection], object] | None = None,
    ) -> None:
        self._window.status_bar.flash(self.tr("Reading {name}…").format(name=name), lasting=True)
        headline = self.tr("{name} could not be opened.").format(name=name)
        self.reader.read(job, done or self._show, partial(warn, self._window, headline))

    def _read_own_games(self, show: Callable[[Collection], object]) -> None:
        def done(collection: Collection) -> None:
            self._own, self._own_files = collection, files
            show(collection)

        name, files = self.tr("Your games"), self._keeping.archive.files()
        self._read(name, partial(read_own_games, name, files, self.tr("You")), done)

    def _refresh_own_games(self) -> None:
        showing = self.page.collection is self._own and self._window.side_panel.is_open(self.page)
        if showing and not self.reader.busy and self._own_files != self._keeping.archive.files():
            self._read_own_games(self.page.set_collection)

    def _fill_page(self, page: object) -> None:
        """With no collection open, the page lists the player's own games."""
        if page is self.page:
            self._refresh_own_games()

    def _show(self, collection: Collection) -> None:
        if collection.path is not None:
            self.remember(collection.path)
        if len(collection.records) != 1 or collection.errors:
            self._begin_study(collection.name)
            self._show_collection(collection)
            return
        path = collection.path if collection.ours else None
        if path is not None and path == self._document.path and self._document.unsaved:
            # Saving first would change the very file that was just read.
            if self._keeping.may_replace_game() and self._document.unsaved:
                self._document.open(collection.records[0], collection.name, path)
            return
        if self._open(collection.records[0], collection.name, path):
            self._window.viewing.show_turns()

    def _begin_study(self, name: str) -> None:
        """Takes an unused board for exploring, so that no computer answers the turns tried."""
        session = self._window.session
        used = session.in_progress or session.outcome or any(session.record.tree.setup)
        if not used and not self._document.name:
            self._open(Record(), name)

    def _show_collection(self, collection: Collection) -> None:
        window = self._window
        window.leave_stage()
        self.page.set_collection(collection)
        window.side_panel.open_page(self.page)
        self.page.setFocus()
        if errors := collection.errors:
            headline = self.tr(
                "Games that could not be read: {bad:,}. The other {good:,} are listed."
            )
            lines = [*errors[:_MOST_ERRORS], "…"] if len(errors) > _MOST_ERRORS else errors
            counts = {"bad": len(errors), "good": len(collection.records)}
            warn(window, headline.format(**counts), "\n".join(lines))

    def _open_from_collection(self, index: int) -> None:
        collection = self.page.collection
        record = collection.records[index].copy()
        at_position = self.page.only_reached.isChecked()
        node = _same_stage(record, self._window.session.game) if at_position else None
        file = collection.rows[index].file
        if file and collection.files.count(file) == 1:
            name = file
        else:
            name = self.tr("{name}, game {number}").format(name=collection.name, number=index + 1)
        self._open(record, name, node=node)

    def _open(
        self, record: Record, name: str, path: Path | None = None, node: Node | None = None
    ) -> bool:
        if not self._keeping.may_replace_game():
            return False
        self._window.leave_stage()
        self._document.open(record, name, path, node)
        return True


def _same_stage(record: Record, game: Game) -> Node:
    """The first turn of the main line with as many stones on the board as `game` has."""
    missing = sum(map(len, (*game.setup, game.stones))) - sum(map(len, record.tree.setup))
    node = record.tree.root
    while missing > 0 and node.children:
        node = node.children[0]
        missing -= len(node.stones)
    return node
