"""The player's own games: each that ended or was left is kept as an SGF file."""

from __future__ import annotations

import zlib
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from connect6_core import Color
from connect6_core.records import write_games
from connect6_qt import words
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings

_FOLDER = "games"


class Archive(QObject):
    """Keeps a session's game as soon as it ends, and any other when asked to."""

    kept = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, storage: Settings) -> None:
        super().__init__(session)
        self._session = session
        self._storage = storage
        self.up_to_date = False
        """Whether the game as it stands now is among the kept ones."""
        session.game_replaced.connect(self._fall_behind)
        session.record_changed.connect(self._fall_behind)
        session.turns_leaving.connect(self._keep_or_report)
        session.game_ended.connect(self._keep_or_report)

    def files(self) -> list[Path]:
        """The kept games, newest first."""
        try:
            return sorted((self._storage.folder / _FOLDER).glob("*.sgf"), reverse=True)
        except OSError:
            return []

    def keep(self) -> None:
        """Writes the game, or raises OSError. Each line of play gets a file of its own."""
        session, history = self._session, self._session.history
        game = history.tip.game()
        record = history.record
        if history.tip_ending or game.outcome:
            record = history.finished_record()
            if session.terms.computer and not history.leads:
                record.black, record.white = (words.record_name(session.terms, c) for c in Color)
        line = zlib.crc32(f"{words.turn(game.stones)} {record.ending}".encode())
        write_games(self._storage.subfolder(_FOLDER) / f"{session.game_id}-{line:08x}.sgf", record)
        self.up_to_date = True
        self.kept.emit()

    def _fall_behind(self) -> None:
        self.up_to_date = False

    def _keep_or_report(self) -> None:
        try:
            self.keep()
        except OSError as error:
            self.failed.emit(words.problem(error))
