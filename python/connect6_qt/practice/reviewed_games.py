"""The player's latest games with their reviews, which are made in the background."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core import Color, Game, RecordError, Stop
from connect6_core.analysis import Analyst, Cause, Entry
from connect6_core.analysis.pitch import horizon_of, pitched
from connect6_core.analysis.stored import store_review, stored_review
from connect6_core.analysis.summary import Totals, totals
from connect6_core.records import Node, Record
from connect6_core.records.writing import rewriting_losses
from connect6_qt.model import Notices, Session
from connect6_qt.model.players import level_played, people
from connect6_qt.model.worker import Job, Worker
from connect6_qt.practice.drills import Fault, faults_of
from connect6_qt.storage import game_file
from connect6_qt.storage.archive import Archive

MOST_GAMES = 100
REST_MILLISECONDS = 4000
"""Work begins when the board has been left alone for this long."""
_FEWEST_TURNS = 4
_Stamp = tuple[str, int, int]
"""A file's name, time and size."""


@dataclass(frozen=True)
class OwnGame:
    """A finished game in which the player had one side."""

    id: str
    date: str
    game: Game
    """Its whole turns."""
    you: Color
    horizon: int | None
    entries: tuple[Entry, ...] = ()
    """Its review, pitched to the opponent's level; empty until there is one."""
    faults: tuple[Fault, ...] = ()

    @property
    def accuracy(self) -> int | None:
        """The player's, if they had a real choice."""
        return totals([(self.entries, self.you)]).accuracy

    def with_review(self, review: Iterable[Entry]) -> OwnGame:
        """The same game, reviewed."""
        entries = pitched(self.game, tuple(review), self.horizon)
        faults = faults_of(self.game, entries, self.you, self.horizon)
        return replace(self, entries=entries, faults=tuple(faults))


@dataclass(frozen=True)
class Habit:
    """A kind of fault, and where the player has made it, the latest first."""

    cause: Cause
    cases: tuple[tuple[OwnGame, Fault], ...]


class ReviewedGames(QObject):
    """Reviews one game at a time on one thread, and stops as soon as a game is being played.

    A review is kept in its game's file. One that cannot be written there yet waits in memory.
    """

    changed = Signal()
    faults_found = Signal(object)
    """A list of the player's Faults, the oldest first. It may repeat earlier ones."""

    def __init__(
        self, session: Session, archive: Archive, notices: Notices, is_analysing: Callable[[], bool]
    ) -> None:
        """It gives way while the window `is_analysing` something that the player has asked for."""
        super().__init__()
        self._session, self._archive, self._notices = session, archive, notices
        self._is_analysing = is_analysing
        self._files: dict[_Stamp, OwnGame | None] = {}
        self._unwritten: dict[str, tuple[Game, tuple[Entry, ...]]] = {}
        self._failed: set[str] = set()
        self._job: Job | None = None
        self._worker = Worker("background review", self)
        self._rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self._rest.timeout.connect(self._begin_unasked)
        session.changed.connect(self._follow)
        self._follow()

    @property
    def games(self) -> list[OwnGame]:
        """Those that are reviewed, the oldest first."""
        return [game for game in reversed(self._files.values()) if game and game.entries]

    @property
    def waiting(self) -> list[OwnGame]:
        """Those that are still to be reviewed, the latest first."""
        games = filter(None, self._files.values())
        return [game for game in games if not (game.entries or game.id in self._failed)]

    @property
    def busy(self) -> bool:
        """Whether games are being read or reviewed."""
        return self._job is not None

    @property
    def playing(self) -> bool:
        """Whether a game is being played, so that no review may run."""
        kind = self._session.kind
        return kind.under_way and (kind.in_progress or self._session.thinking)

    def totals(self) -> Totals:
        """The player's part in all the reviews."""
        return totals((game.entries, game.you) for game in self.games)

    def habits(self, count: int) -> list[Habit]:
        """The commonest kinds of fault. A turn with no plain reason is of no kind."""
        cases = [(game, fault) for game in reversed(self.games) for fault in game.faults]
        causes = [fault.entry.reason.cause for _, fault in cases if fault.entry.reason]
        kinds = Counter(cause for cause in causes if cause is not Cause.WEAKER_TURN)
        return [
            Habit(cause, tuple(case for case in cases if case[1].entry.reason == cause))
            for cause, _ in kinds.most_common(count)
        ]

    def refresh(self) -> None:
        """Reads the games now, and then reviews those that wait."""
        if self._job is None:
            read = partial(_read_latest, self._archive.folder, dict(self._files))
            self._job = self._worker.submit(lambda stop, _: read(stop), self._take, self._fail)

    def take_review_on_board(self) -> None:
        """Tells of the faults in a review that the player has asked for, of any record."""
        played, turns = self._session.played, _turns(self._session.record)
        if review := stored_review(turns):
            game, horizon = turns[-1].game(), horizon_of(level_played(played))
            entries = pitched(game, review, horizon)
            for color in people(played):
                self.faults_found.emit(faults_of(game, entries, color, horizon))

    def close(self) -> None:
        """Ends the work in the background."""
        self._session.changed.disconnect(self._follow)
        self._rest.stop()
        self._worker.close()

    def _follow(self) -> None:
        if not self.playing:
            self._rest.start()
            return
        self._rest.stop()
        if self._job is not None:
            self._job.cancel()
            self._job = None
            self.changed.emit()

    def _begin_unasked(self) -> None:
        if self._is_analysing():
            self._rest.start()
        else:
            self.refresh()

    def _take(self, files: dict[_Stamp, OwnGame | None]) -> None:
        read = [game for stamp, game in files.items() if game and stamp not in self._files]
        self._job, self._files = None, files
        if faults := [fault for game in reversed(read) for fault in game.faults]:
            self.faults_found.emit(faults)
        for game in self.waiting:
            reviewed, review = self._unwritten.get(game.id, (None, ()))
            if reviewed is not None and reviewed.stones == game.game.stones:
                self._adopt(game, review)
        self._write()
        self._review_next()

    def _review_next(self) -> None:
        if (waiting := self.waiting) and not self.playing:
            own = waiting[0]
            game = own.game.copy()
            self._job = self._worker.submit(
                lambda stop, _: Analyst(threads=1).review(game, stop),
                partial(self._finish, own),
                partial(self._give_up, own),
            )
        self.changed.emit()

    def _finish(self, game: OwnGame, review: tuple[Entry, ...]) -> None:
        self._job, self._unwritten[game.id] = None, (game.game, review)
        self._adopt(game, review)
        self._write()
        self._review_next()

    def _adopt(self, game: OwnGame, review: tuple[Entry, ...]) -> None:
        reviewed = game.with_review(review)
        self._files = {at: reviewed if old is game else old for at, old in self._files.items()}
        self.faults_found.emit(list(reviewed.faults))

    def _write(self) -> None:
        """On the window's thread, so that the window never finds a game locked by itself."""
        for game_id, (game, review) in list(self._unwritten.items()):
            path = self._archive.path(game_id)
            with suppress(OSError, RecordError), self._archive.lock(game_id):
                stored = game_file.read(path)
                turns = _turns(stored.record)
                is_same = turns and turns[-1].game().stones == game.stones
                # Leave the file alone if rewriting it would drop what another program added.
                if is_same and not (stored_review(turns) or rewriting_losses(path)):
                    store_review(turns, review)
                    game_file.write(path, stored)
                del self._unwritten[game_id]

    def _give_up(self, game: OwnGame, error: BaseException) -> None:
        self._failed.add(game.id)
        self._fail(error)

    def _fail(self, error: BaseException) -> None:
        self._job = None
        self._notices.report_fault(error)
        self.changed.emit()


def _read_latest(
    folder: Path, known: Mapping[_Stamp, OwnGame | None], stop: Stop
) -> dict[_Stamp, OwnGame | None]:
    """The latest first. A file that cannot be read is passed over: Your games reports it."""
    files: dict[_Stamp, OwnGame | None] = {}
    count = 0
    for path in sorted(folder.glob("*.sgf"), key=os.fspath, reverse=True):
        if count == MOST_GAMES or stop.is_set():
            break
        with suppress(OSError):
            stat = path.stat()
            stamp = path.name, stat.st_mtime_ns, stat.st_size
            files[stamp] = known[stamp] if stamp in known else _read(path)
            count += files[stamp] is not None
    return files


def _read(path: Path) -> OwnGame | None:
    try:
        record, state = game_file.read(path)
    except RecordError:
        return None
    turns = _turns(record)
    if state.you is None or record.result is None or len(turns) < _FEWEST_TURNS:
        return None
    options = state.options
    horizon = horizon_of(options.level if options.computer and not options.engine else None)
    game = OwnGame(path.stem, record.date, turns[-1].game(), state.you, horizon)
    review = stored_review(turns)
    return game.with_review(review) if review else game


def _turns(record: Record) -> list[Node]:
    return [node for node in record.tree.main_line() if not node.half_played]
