"""Writes the game on the board to its file after every change, and opens such files again.

An empty file in the folder `resume` names each game that a window had on its board and that the
next start is to bring back.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer

from connect6_core import Color, RecordError
from connect6_core.files import remove_leftovers
from connect6_core.locks import BusyError
from connect6_core.records import Record
from connect6_qt import words
from connect6_qt.model import Notices, Session, Settings
from connect6_qt.model.history import History
from connect6_qt.model.large_trees import is_large
from connect6_qt.model.worker import Job, Worker, wait_for
from connect6_qt.storage import game_file
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.document import Document, Origin
from connect6_qt.storage.game_file import StoredGame

T = TypeVar("T")

RESUME_FOLDER = "resume"
_REST_MILLISECONDS = 1000
"""A large tree is saved when it has been left alone for this long."""
_LARGE_FILE = 50_000
_TROUBLE = "autosave"


class Autosave(QObject):
    """The disk is written on a thread, so a slow one never holds up play.

    A game is stored once the user has added anything to it. A record that has a file of its own
    is stored only until its changes are saved there, or given up.
    """

    def __init__(
        self,
        session: Session,
        document: Document,
        archive: Archive,
        settings: Settings,
        notices: Notices,
    ) -> None:
        super().__init__(session)
        self._session, self._document, self._archive = session, document, archive
        self._settings, self._notices = settings, notices
        self._resume = settings.folder / RESUME_FOLDER
        self._worker = Worker("autosave", self)
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._copy_large_tree)
        self._locks: dict[str, contextlib.ExitStack] = {}
        self._writing: Job | None = None
        self._played_as: game_file.State | None = None
        """What was stored of a game that is now only being studied."""
        self._taken: tuple[str, Origin | None] | None = None
        """The id and origin of the game that `take_history` gave, until it is on the board."""
        self._following = True
        self._reopen_friend: Callable[[str, str], bool] = lambda friend_id, game_id: False
        self._is_live: Callable[[str], bool] = lambda game_id: False
        self._begin()
        session.leaving.connect(self._put_away)
        session.game_replaced.connect(self._begin)
        session.changed.connect(self._follow)
        session.comment_changed.connect(self._follow)
        document.saved.connect(self._start)

    def reopen_friends_with(
        self, reopen: Callable[[str, str], bool], is_live: Callable[[str], bool]
    ) -> None:
        """`reopen(friend_id, game_id)` puts a game with a friend on the board, or returns False.

        `is_live(game_id)` says that such a game goes on, even if its file has fallen behind.
        """
        self._reopen_friend, self._is_live = reopen, is_live

    def open(self, game_id: str, *, as_left: bool = False) -> None:
        """Puts one of the player's games on the board, as the kind of game that it was.

        Play is at the end of the game played or, `as_left`, in the variation where it was.
        Raises OSError or RecordError, and BusyError if another window has the game.
        """
        if game_id != self._session.game_id:
            self._load(game_id, self._take(game_id), as_left=as_left)

    def take_history(self, game_id: str) -> History | None:
        """A stored game, held for the board; None if it has no file. Raises as `open` does."""
        if game_id == self._session.game_id:
            record, state = self._session.record, self._state()
        elif self._archive.path(game_id).exists():
            record, state = self._take(game_id)
        else:
            return None
        self._taken = game_id, state.origin
        return History(record, end_followed=state.end_followed)

    def restore(self) -> bool:
        """Brings back the latest game that a window had on its board when it ended, if any."""
        try:
            markers = sorted(self._resume.iterdir(), key=_time, reverse=True)
        except OSError:
            return False
        for marker in markers:
            try:
                self._load(marker.name, self._take(marker.name), as_left=True)
            except BusyError:
                continue
            except (OSError, RecordError) as error:
                if isinstance(error, FileNotFoundError | RecordError):
                    _mark(marker, False)
                if not isinstance(error, FileNotFoundError):
                    text = self.tr("Your last game, {path}, could not be opened ({problem}).")
                    path = self._archive.path(marker.name)
                    self._notices.show(text.format(problem=words.problem(error), path=path))
                continue
            self._notices.note(self.tr("Your last game is back as you left it"))
            return True
        return False

    def flush(self) -> str | None:
        """Writes what is due, waits for that, and returns what went wrong, if anything."""
        self._rest.stop()
        if self._writing is not None:
            self._writing.ended.wait()
        behind = self._writing is not None and self._writing.error is not None
        if self._due or behind or self._clocks() != self._written_clocks:
            self._write()
        if self._writing is None:
            return None
        self._writing.ended.wait()
        return words.problem(self._writing.error) if self._writing.error else None

    def close(self) -> None:
        """Writes once more, and leaves the game for the next start."""
        self._following = False
        self.flush()
        self._worker.close()
        for game_id in list(self._locks):
            self._release(game_id)

    def _take(self, game_id: str) -> StoredGame:
        path = self._archive.path(game_id)
        self._hold(game_id)
        try:
            remove_leftovers(path)
            read = partial(game_file.read, path)
            return wait_for(read) if path.stat().st_size > _LARGE_FILE else read()
        except BaseException:
            self._release(game_id)
            raise

    def _load(self, game_id: str, game: StoredGame, as_left: bool) -> None:
        state = game.state
        unfinished = state.kind == "friend" and not (as_left or game.record.result)
        if unfinished or self._is_live(game_id):
            self._release(game_id)
            if self._reopen_friend(state.friend, game_id):
                return
            game = self._take(game_id)
        # A save before `restore` would store the game without the name of the user's file.
        self._following = False
        try:
            game_file.load(self._session, game_id, game, self._settings, as_left=as_left)
            self._document.restore(state.origin)
        finally:
            self._following = True
        document = self._document
        self._working_copy = state.kind == "study" and bool(document.path) and document.unsaved
        self._played_as = None if self._session.played.is_own else state
        _mark(self._resume / game_id, self._resumable())

    def _hold(self, game_id: str) -> None:
        if game_id not in self._locks:
            lock = contextlib.ExitStack()
            lock.enter_context(self._archive.lock(game_id))
            self._locks[game_id] = lock

    def _release(self, game_id: str) -> None:
        if lock := self._locks.pop(game_id, None):
            lock.close()

    def _begin(self) -> None:
        session = self._session
        self._between_games = False
        self._stored = session.game_id in self._locks
        self._working_copy = self._due = self._unlisted = False
        self._played_as = None
        self._writing = None
        self._seen = 0 if session.edited else session.revision
        self._written_clocks = self._clocks()
        self._listed = self._summary() if self._stored else None
        if self._taken:
            self._document.restore(self._taken[1])
            self._taken = None

    def _put_away(self) -> None:
        game_id = self._session.game_id
        self.flush()
        if self._stored:
            _mark(self._resume / game_id, False)
        if not (self._taken and self._taken[0] == game_id):
            self._release(game_id)
        # Those who hear of the next game before `_begin` does may already change the session.
        self._between_games = True
        if self._unlisted:
            self._archive.changed.emit()

    def _follow(self) -> None:
        if self._following and not self._between_games and self._seen != self._session.revision:
            self._start()

    def _start(self) -> None:
        self._seen, self._due = self._session.revision, True
        if is_large(self._session.record):
            self._rest.start()
        else:
            self._write()

    def _copy_large_tree(self) -> None:
        """Copies the tree on the worker. The copy is dropped if the tree changed meanwhile."""
        revision, record = self._session.revision, self._session.record

        def if_unchanged(act: Callable[[T], object], answer: T) -> None:
            if self._due and revision == self._session.revision:
                act(answer)

        self._worker.submit(
            lambda *_: record.copy(),
            partial(if_unchanged, self._write),
            partial(if_unchanged, self._notices.report_fault),
        )

    def _write(self, copy: Record | None = None) -> None:
        session, document = self._session, self._document
        self._due, self._written_clocks = False, self._clocks()
        if not self._stored:
            if not document.unsaved and not (session.edited and session.played.is_own):
                return
            self._working_copy = document.path is not None
            if not (self._working_copy or session.played.is_own):
                self._notices.note(self.tr("Your changes are kept in File ▸ Your games"))
        self._working_copy = self._working_copy and not session.played.is_own
        path, marker = self._archive.path(session.game_id), self._resume / session.game_id
        self._stored = not self._working_copy or document.unsaved
        work: Callable[[], None]
        try:
            self._hold(session.game_id)
        except OSError as error:
            work = partial(_fail, error)
        else:
            game = (
                StoredGame(copy or session.record.copy(), self._state()) if self._stored else None
            )
            work = partial(_store, path, game, marker, self._resumable())
        if self._writing is not None:
            self._writing.cancel()
        self._unlisted = True
        self._writing = self._worker.submit(lambda *_: work(), self._written, self._report)

    def _state(self) -> game_file.State:
        state = game_file.state_of(self._session, self._document.origin, self._settings)
        if self._played_as is None or self._session.played.is_own:
            return state
        return game_file.studied(self._played_as, state)

    def _resumable(self) -> bool:
        """Whether the next start reopens the game. `Friends` reopens those with a friend."""
        kind = self._session.kind
        unsaved = self._document.unsaved and not self._session.played.is_own
        return kind.remote is None and (kind.under_way or unsaved or not kind.history.closed)

    def _clocks(self) -> list[float | None]:
        return list(map(self._session.clock.left, Color))

    def _summary(self) -> tuple[object, ...]:
        record = self._session.record
        return self._stored, record.black, record.white, record.result, record.date, record.event

    def _written(self, _: None) -> None:
        self._notices.set_trouble(_TROUBLE, "")
        if self._stored and (summary := self._summary()) != self._listed:
            self._listed, self._unlisted = summary, False
            self._archive.changed.emit()

    def _report(self, error: BaseException) -> None:
        text = self.tr(
            "Your game cannot be saved automatically ({problem}). "
            "You can play on; use File ▸ Save as to keep it somewhere else."
        )
        self._notices.set_trouble(_TROUBLE, text.format(problem=words.problem(error)))


def _store(path: Path, game: StoredGame | None, marker: Path, resumable: bool) -> None:
    """Writes or deletes a game. The marker is set first and cleared last, in case of a crash."""
    if game is None:
        path.unlink(missing_ok=True)
    else:
        if resumable:
            _mark(marker, True)
        game_file.write(path, game)
    if game is None or not resumable:
        _mark(marker, False)


def _fail(error: OSError) -> None:
    raise error


def _mark(marker: Path, wanted: bool) -> None:
    """Makes or removes a marker. A failure is ignored: the game is still in Your games."""
    with contextlib.suppress(OSError):
        if wanted:
            marker.parent.mkdir(exist_ok=True)
            marker.touch()
        else:
            marker.unlink()


def _time(marker: Path) -> int:
    try:
        return marker.stat().st_mtime_ns
    except OSError:
        return 0
