"""The player's own games: one SGF file for each, under `games` in the data folder."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QObject, Signal

from connect6_core import Color, Point, RecordError
from connect6_core.locks import reserved
from connect6_core.records import Record, read_games
from connect6_qt import words
from connect6_qt.model import Ending, GameOptions, Settings, TimeControl
from connect6_qt.model.history import History
from connect6_qt.storage import game_file
from connect6_qt.storage.collection import Collection, Source, collector_paused
from connect6_qt.storage.game_file import State, StoredGame

translate = QCoreApplication.translate

FOLDER, _ENDING = "games", ".sgf"


class Archive(QObject):
    """A game's file is written only by whoever holds its lock."""

    changed = Signal()
    """This window has changed what the list says."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.folder = settings.folder / FOLDER
        self._cache: dict[tuple[str, int, int], list[Record]] = {}
        """The games of each file that was listed last, by its name, time and size."""

    def path(self, game_id: str) -> Path:
        """A game's file, which need not exist."""
        return self.folder / f"{game_id}{_ENDING}"

    def game_id(self, path: Path) -> str | None:
        """The id of the game in this file, if it is one of the folder's."""
        real = Path(os.path.realpath(path))
        inside = real.parent == Path(os.path.realpath(self.folder)) and real.suffix == _ENDING
        return real.stem if inside else None

    def is_stored(self, game_id: str) -> bool:
        """Whether a game's file is of this release's making, and not one the user put here."""
        try:
            return game_file.is_ours(self.path(game_id))
        except OSError:
            return False

    def lock(self, game_id: str) -> AbstractContextManager[None]:
        """Keeps other windows off a game. Raises OSError: BusyError if one of them has it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        return reserved(self.path(game_id))

    def follow_friend(
        self,
        game_id: str,
        record: Record,
        stones: Sequence[Point],
        ending: Ending | None,
        *,
        friend_id: str,
        friend: Color,
        clock: TimeControl | None,
    ) -> None:
        """As `RemoteBoard.follow`, for a game that is not on the board.

        `record` is used if the game has no file yet. Raises OSError or RecordError.
        """
        path, options = self.path(game_id), GameOptions(computer=None, clock=clock)
        state = State(1, "friend", options, friend.opponent, friend_id)
        with self.lock(game_id):
            record, old = game_file.read(path) if path.exists() else (record.copy(), state)
            history = History(record)
            history.follow(stones, ending)
            state = replace(
                state,
                times=old.times,
                origin=old.origin,
                closed=history.closed,
                end_followed=history.end_followed,
            )
            game_file.write(path, StoredGame(record, state))
        self.changed.emit()

    def source(self) -> Source:
        """What `read` reads."""
        return Source(translate("Archive", "Your games"), own_games=True)

    def read(self) -> Collection:
        """The games, the newest first. Any thread may call this."""
        records: list[Record] = []
        ids, errors, cache = [], [], {}
        with collector_paused(records):
            for path in sorted(self.folder.glob(f"*{_ENDING}"), key=os.fspath, reverse=True):
                try:
                    stat = path.stat()
                    key = path.name, stat.st_mtime_ns, stat.st_size
                    games = self._cache.get(key) or read_games(path, on_warning=lambda _: None)
                except (OSError, RecordError) as error:
                    errors.append(f"{path.name}: {words.problem(error)}")
                    continue
                cache[key] = games
                records += games
                ids += [path.stem] * len(games)
            self._cache = cache
            you = translate("Archive", "You")
            files = list(map(_origin_name, records))
            return Collection(self.source(), records, errors, you=you, files=files, game_ids=ids)


def _origin_name(record: Record) -> str:
    try:
        origin = game_file.state_in(record).origin
    except RecordError:
        return ""
    return words.one_line(origin.name) if origin else ""
