"""Getting games into the window: from files, the clipboard, a drop, or a collection."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from connect6_core import Game, RecordError, Stop
from connect6_core.locks import BusyError
from connect6_core.point import CENTRE, SIZE, combined
from connect6_core.proof_file import SUFFIX as PROOF_SUFFIX
from connect6_core.records import Node, Record
from connect6_qt import words
from connect6_qt.dialogs.file_choice import files_to_open, folder_to_open
from connect6_qt.model import Display, Session, Settings
from connect6_qt.model.kinds import Exploring
from connect6_qt.storage import collection as collections
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.autosave import Autosave
from connect6_qt.storage.collection import Collection, Source
from connect6_qt.storage.document import Document, Origin
from connect6_qt.storage.reader import Reader
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.walkthrough import Walkthrough
from connect6_qt.widgets import warn

_MOST_ERRORS = 5


class OpenCommands(QObject):
    """One game goes on the board, and several go to the explorer."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        display: Display,
        settings: Settings,
        document: Document,
        archive: Archive,
        autosave: Autosave,
        reader: Reader,
        explorer: Explorer,
        walkthrough: Walkthrough,
        may_replace_game: Callable[[], bool],
    ) -> None:
        """Dialogs open over `parent`."""
        super().__init__(parent)
        self._parent, self._session, self._display = parent, session, display
        self._settings, self._document, self._archive = settings, document, archive
        self._reader, self._explorer, self._walkthrough = reader, explorer, walkthrough
        self._autosave, self._may_replace_game = autosave, may_replace_game
        walkthrough.refused.connect(lambda path, error: self._refuse(path.name, error))

    @property
    def reopenable(self) -> Source | None:
        """The files or the text read last, unless those were the player's own games."""
        source = self._reader.source
        return None if source is None or source.own_games else source

    def choose_files(self) -> None:
        """Asks for one file or several, and opens them."""
        if paths := files_to_open(self._parent, self._settings):
            self.open_files(paths)

    def choose_folder(self) -> None:
        """Asks for a folder, and opens the records in it."""
        if folder := folder_to_open(self._parent, self._settings):
            self.open_files([folder])

    def open_files(self, paths: Sequence[Path]) -> None:
        """Opens one record or proof, or several files and folders as one collection."""
        if len(paths) == 1 and paths[0].suffix.lower() == PROOF_SUFFIX:
            self._walkthrough.open_proof(paths[0])
            return
        if len(paths) == 1 and self._open_own(self._archive.game_id(paths[0])):
            return
        # Not `resolve`, which would rename a link; but "." and ".." must get their names.
        paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100
        several = self.tr("{count} files").format(count=len(paths))
        self.open_source(Source(paths[0].name if len(paths) == 1 else several, tuple(paths)))

    def open_data(self, data: QMimeData) -> None:
        """Opens the files or the text that was dropped or pasted."""
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_files(paths)
        else:
            self.open_source(Source(self.tr("Pasted text"), text=data.text()))

    def paste(self) -> None:
        """Opens what is on the clipboard."""
        self.open_data(QGuiApplication.clipboard().mimeData() or QMimeData())

    def open_source(self, source: Source) -> None:
        """Reads files or text in the background, and shows what they hold."""
        self._read(source, partial(collections.read, source), self._show)

    def reopen(self, lettering: str | None = None, encoding: str | None = None) -> None:
        """Reads the last source again, in another encoding or with other letters for columns."""
        if (source := self.reopenable) is not None:
            encoding, lettering = encoding or source.encoding, lettering or source.lettering
            self.open_source(replace(source, encoding=encoding, lettering=lettering))

    def open_own_games(self) -> None:
        """Lists the games that the player has played or added to."""
        archive = self._archive
        self._read(archive.source(), lambda _: archive.read(), self._show_collection)

    def open_openings(self) -> None:
        """Clears the board for looking through the book, and the collection if one is open."""
        if self._may_replace_game():
            self._document.explore(self.tr("Openings"), SIZE)
            self._session.place(CENTRE, looking=True)
            self._explorer.set_lists_games(False)
            self._display.set_studying(True)

    def open_own_turn(self, game_id: str, number: int) -> None:
        """Opens one of the player's games in the study view, at the turn with that number."""
        if self._open_own(game_id) and self._session.game_id == game_id:
            self._display.set_studying(True)
            for node in self._session.record.tree.main_line()[number - 1 : number]:
                self._session.go_to(node)

    def open_from_collection(self, index: int) -> None:
        """Opens a game of the explorer's. One listed for the position shown opens there."""
        collection, shown = self._explorer.collection, self._session.game
        if collection is None:
            return
        record, seen = collection.records[index].copy(), self._display.symmetry
        turned = collection.index.symmetry(shown, index) if self._explorer.only_reached else None
        file = collection.rows[index].file
        if file and collection.files.count(file) == 1:
            name = file
        else:
            name = self.tr("{name}, game {number}")
            name = name.format(name=collection.source.name, number=index + 1)
        if collection.game_ids and self._open_own(collection.game_ids[index]):
            opened = self._session.game_id == collection.game_ids[index]
        else:
            opened = self._open(record, name)
        if opened and turned is not None and not self._session.kind.under_way:
            self._session.go_to(_same_stage(self._session.record, shown))
            # The stones stay where they were on the screen, and the record keeps its own points.
            self._display.orient(combined(turned, seen))

    def _open_own(self, game_id: str | None) -> bool:
        """Opens one of the player's games. False if it must be read like any other record."""
        session = self._session
        if game_id is None or not self._archive.is_stored(game_id):
            return False
        if game_id == session.game_id or self._may_replace_game():
            try:
                self._autosave.open(game_id)
            except BusyError:
                advice = self.tr("Go on with it there, or close that window first.")
                warn(self._parent, self.tr("This game is open in another window."), advice)
            except (OSError, RecordError):
                return False
            else:
                self._display.set_studying(not session.kind.under_way)
        return True

    def _read(
        self, source: Source, read: Callable[[Stop], Collection], show: Callable[[Collection], None]
    ) -> None:
        self._reader.read(source, read, show, partial(self._refuse, source.name))

    def _refuse(self, name: str, error: BaseException) -> None:
        headline = self.tr("{name} could not be opened.").format(name=name)
        warn(self._parent, headline, words.problem(error))

    def _show(self, collection: Collection) -> None:
        source, document = collection.source, self._document
        if len(source.paths) == 1:
            self._settings.add_recent_file(source.paths[0])
        if len(collection.records) != 1 or collection.errors:
            self._show_collection(collection)
        else:
            path = source.paths[0] if collection.ours else None
            if path is not None and path == document.path and document.unsaved:
                # If the changes are saved, the file is no longer what was just read.
                before = document.origin
                if not self._may_replace_game() or _saved_since(before, document.origin):
                    return
                document.open(collection.records[0], source.name, path)
            elif not self._open(collection.records[0], source.name, path):
                return
        self._reader.raise_doubts(collection.doubts)

    def _clear_unused_board(self, collection: Collection) -> None:
        """Takes an unused board for exploring, so that no computer answers the turns tried."""
        session = self._session
        size = collection.records[0].game.size if collection.records else session.game.size
        exploring = isinstance(session.kind, Exploring)
        used = session.game.size == size if exploring else session.history.closed
        if not (used or session.edited or session.played.in_progress or any(session.game.setup)):
            self._document.explore(collection.source.name, size)

    def _show_collection(self, collection: Collection) -> None:
        self._clear_unused_board(collection)
        self._explorer.open(collection)
        # Beside another game, the list of turns would most likely be empty.
        exploring = isinstance(self._session.kind, Exploring)
        self._explorer.set_lists_games(collection.source.own_games or not exploring)
        self._display.set_studying(True)
        if not self._session.kind.allows_help:
            advice = self.tr("Press Study once the game with your friend is over.")
            warn(self._parent, self.tr("These games will have to wait."), advice)
        if errors := collection.errors:
            headline = self.tr(
                "Games that could not be read: {bad:,}. The other {good:,} are listed."
            )
            lines = [*errors[:_MOST_ERRORS], "…"] if len(errors) > _MOST_ERRORS else errors
            counts = {"bad": len(errors), "good": len(collection.records)}
            warn(self._parent, headline.format(**counts), "\n".join(lines))

    def _open(self, record: Record, name: str, path: Path | None = None) -> bool:
        if not self._may_replace_game():
            return False
        self._document.open(record, name, path)
        self._display.set_studying(True)
        return True


def _saved_since(before: Origin | None, now: Origin | None) -> bool:
    return before is not None and now is not None and before.fingerprint != now.fingerprint


def _same_stage(record: Record, game: Game) -> Node:
    """The first turn of the main line with as many stones on the board as `game` has."""
    missing = sum(map(len, (*game.setup, game.stones))) - sum(map(len, record.tree.setup))
    node = record.tree.root
    while missing > 0 and node.main_child:
        node = node.main_child
        missing -= len(node.stones)
    return node
