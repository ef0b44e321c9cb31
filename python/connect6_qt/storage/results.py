"""The player's results against each level, and the level to try next."""

from __future__ import annotations

import contextlib
import datetime
import json
from collections import Counter
from dataclasses import asdict, dataclass

from PySide6.QtCore import QObject, Signal

from connect6_qt import words
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings
from connect6_qt.model.terms import LEVELS

WON, LOST, DRAWN, WON_WITH_HELP = "won", "lost", "drawn", "won with help"
_VERSION = 1
_RECENT = 3


@dataclass(frozen=True)
class Result:
    """One game against a level."""

    game: str
    date: str
    level: int
    result: str
    helped: bool = False
    """Release 1.0.0 noted this only of a win."""


class Results(QObject):
    """Notes how each game against a level first ended; what follows an Undo is not counted.

    The file has one JSON object a line and only grows, so that several windows can share it.
    """

    changed = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session)
        self._session = session
        self._path = settings.folder / "results.jsonl"
        session.game_ended.connect(self._note)

    def all(self) -> list[Result]:
        """Every result, oldest first. Damaged lines and those of other versions are skipped."""
        try:
            lines = self._path.read_bytes().splitlines()
        except OSError:
            return []
        results = []
        for line in lines:
            with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
                row = json.loads(line)
                if row["version"] == _VERSION:
                    result, helped = str(row["result"]), bool(row.get("helped"))
                    results.append(Result(row["game"], row["date"], row["level"], result, helped))
        return results

    def tally(self) -> dict[int, Counter[str]]:
        """For each level, how many games ended in each way."""
        results = self.all()
        return {n: Counter(game.result for game in results if game.level == n) for n in LEVELS}

    def suggestion(self, level: int) -> int | None:
        """The next level after two wins in the last three games, the one below after 3 losses."""
        recent = [game.result for game in self.all() if game.level == level][-_RECENT:]
        if recent.count(WON) >= 2 and recent[-1] == WON and level + 1 in LEVELS:
            return level + 1
        if recent.count(LOST) == _RECENT and level - 1 in LEVELS:
            return level - 1
        return None

    def _note(self) -> None:
        session, terms = self._session, self._session.terms
        counts = session.history.leads and not any(session.record.tree.setup)
        if terms.computer is None or terms.engine or session.outcome is None or not counts:
            return
        if any(game.game == session.game_id for game in self.all()):
            return
        winner = session.outcome.winner
        won = WON_WITH_HELP if session.assisted else WON
        result = DRAWN if winner is None else LOST if winner is terms.computer else won
        today = datetime.date.today().isoformat()
        noted = Result(session.game_id, today, terms.level, result, session.assisted)
        row = {"version": _VERSION, **asdict(noted)}
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                # The line break comes first, so that a line cut short spoils no other.
                file.write(f"\n{json.dumps(row)}")
        except OSError as error:
            text = self.tr("This result could not be noted ({problem}).")
            self.failed.emit(text.format(problem=words.problem(error)))
        self.changed.emit()
