"""The player's own games: each that ended or was left is kept as SGF.

A game gets a file for every line of play in which it ended or was left, so that nothing is ever
written over. The list shows it once.
"""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Signal

from connect6_core import Color, RecordError
from connect6_core.records import Node, Record, read_games, write_games
from connect6_qt import words
from connect6_qt.model import Session, Settings
from connect6_qt.model.history import finished
from connect6_qt.model.players import record_name
from connect6_qt.storage.collection import Collection, Source

translate = QCoreApplication.translate

_FOLDER = "games"


class Archive(QObject):
    """Keeps a session's game as soon as it ends, and any other when asked to."""

    kept = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session)
        self._session = session
        self._settings = settings
        self._kept_revision = 0
        session.turns_leaving.connect(self._keep_or_report)
        session.game_ended.connect(self._keep_or_report)

    @property
    def up_to_date(self) -> bool:
        """Whether the record's last change is among the kept games."""
        return 0 < self._session.edited <= self._kept_revision

    def files(self) -> list[Path]:
        """The files of the kept games, the newest game first."""
        try:
            return sorted((self._settings.folder / _FOLDER).glob("*.sgf"), reverse=True)
        except OSError:
            return []

    def keep(self) -> None:
        """Writes the game. Raises OSError or RecordError."""
        session, history = self._session, self._session.history
        options, revision, over = session.options, session.revision, history.over
        address, ending, writes_main_line = (
            history.tip.address,
            history.tip_ending,
            history.writes_main_line,
        )
        stem, stones = session.game_id, words.turn(history.tip.game().stones)
        folder = self._settings.subfolder(_FOLDER)

        def write(record: Record) -> None:
            if over:
                record = finished(record, address, ending)
                if options.computer and not writes_main_line:
                    record.black, record.white = (record_name(options, color) for color in Color)
            line = zlib.crc32(f"{stones} {record.ending}".encode())
            write_games(folder / f"{stem}-{line:08x}.sgf", record)

        session.read_record(write)
        self._kept_revision = revision
        self.kept.emit()

    def source(self) -> Source:
        """What `read` reads."""
        return Source(translate("Archive", "Your games"), own_games=True)

    def read(self) -> Collection:
        """The kept games, each once. Any thread may call this."""
        versions: dict[str, list[tuple[int, Record]]] = {}
        errors = []
        for path in self.files():
            try:
                records = read_games(path, on_warning=lambda _: None)
                written = path.stat().st_mtime_ns
            except (OSError, RecordError) as error:
                errors.append(f"{path.name}: {words.problem(error)}")
                continue
            for number, record in enumerate(records):
                versions.setdefault(_game_id(path, number), []).append((written, record))
        return Collection(
            self.source(),
            [_as_one(game) for game in versions.values()],
            errors,
            unnamed=translate("Archive", "You"),
            game_ids=list(versions),
        )

    def _keep_or_report(self) -> None:
        try:
            self.keep()
        except (OSError, RecordError) as error:
            self.failed.emit(words.problem(error))


def _game_id(path: Path, number: int) -> str:
    """An id has three parts. A file that the user put here has none, and may hold many games."""
    parts = path.stem.split("-")
    if len(parts) == 4 and parts[0].isdigit() and number == 0:
        return "-".join(parts[:3])
    return f"0-0-{zlib.crc32(f'{path.name!a} {number}'.encode()):08x}"


def _as_one(versions: Sequence[tuple[int, Record]]) -> Record:
    """The game as it last ended, or else as it was last left, with the other lines in its tree."""
    ranked = sorted(versions, key=lambda version: (version[1].result is not None, version[0]))
    *others, record = (record for _, record in ranked)
    for other in reversed(others):
        if other.tree.setup == record.tree.setup:
            _merge(other.tree.root, record)
    return record


def _merge(root: Node, record: Record) -> None:
    end = record.tree.root.end()
    pairs = [(root, record.tree.root)]
    while pairs:
        theirs, ours = pairs.pop()
        ours.comment = ours.comment or theirs.comment
        if ours is not end:
            whole = (child for child in theirs.children if not child.half_played)
            pairs += [(child, ours.play(*child.stones)) for child in whole]
        elif theirs.children and not ours.half_played:
            # A variation here would become the main line, and the game would not end where it did.
            turns = ", ".join(words.turn(node.stones) for node in theirs.continuation())
            note = translate("Archive", "Taken back: {turns}").format(turns=turns)
            if note not in ours.comment:
                ours.comment = f"{ours.comment}\n{note}".strip()
