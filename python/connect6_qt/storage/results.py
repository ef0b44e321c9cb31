"""The player's results against each level, their rating, and the level to try next."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from connect6_core.rating import LEVEL_RATINGS, nearest_level, ratings
from connect6_qt import words
from connect6_qt.model.game_options import LEVELS
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings
from connect6_qt.storage.log import add_row, read_rows

WON, LOST, DRAWN, WON_WITH_HELP = "won", "lost", "drawn", "won with help"
_SCORES = {WON: 1.0, DRAWN: 0.5, LOST: 0.0}


@dataclass(frozen=True)
class GameResult:
    """One game against a level."""

    game: str
    date: str
    level: int
    result: str
    helped: bool = False
    """Release 1.0.0 noted this only of a win."""

    @property
    def score(self) -> float | None:
        """What it counts for in the rating; None if it does not count."""
        return None if self.helped or self.level not in LEVELS else _SCORES.get(self.result)


class Results(QObject):
    """Notes how each game against a level first ended; what follows an Undo is not counted."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session)
        self._session = session
        self._path = settings.folder / "results.jsonl"
        session.game_ended.connect(self._note)

    def all(self) -> list[GameResult]:
        """Every result, oldest first."""
        return read(self._path)

    def tally(self) -> dict[int, Counter[str]]:
        """For each level, how many games ended in each way."""
        results = self.all()
        return {n: Counter(game.result for game in results if game.level == n) for n in LEVELS}

    def ratings(self) -> list[int]:
        """The player's rating at the start, and after each game without help."""
        return ratings_after(self.all())

    def suggestion(self) -> int:
        """The level nearest to the player's rating, or the first for a player without one.

        Nobody is sent up after a loss, nor down after a win.
        """
        last = next((game for game in reversed(self.all()) if game.score is not None), None)
        if last is None:
            return LEVELS[0]
        level = nearest_level(self.ratings()[-1])
        if last.result == DRAWN:
            return level
        return max(level, last.level) if last.result == WON else min(level, last.level)

    def _note(self) -> None:
        session, options = self._session, self._session.options
        counts = not any(session.record.tree.setup)
        if options.computer is None or options.engine or session.outcome is None or not counts:
            return
        if any(game.game == session.game_id for game in self.all()):
            return
        winner = session.outcome.winner
        won = WON_WITH_HELP if session.stakes.helped else WON
        result = DRAWN if winner is None else LOST if winner is options.computer else won
        today = datetime.date.today().isoformat()
        game = GameResult(session.game_id, today, options.level, result, session.stakes.helped)
        try:
            add_row(self._path, asdict(game))
        except OSError as error:
            text = self.tr("This result could not be noted ({problem}).")
            self.failed.emit(text.format(problem=words.problem(error)))
        self.changed.emit()


def read(path: Path) -> list[GameResult]:
    """The results in a file, oldest first."""
    return read_rows(path, _result)


def ratings_after(games: Iterable[GameResult]) -> list[int]:
    """A newcomer's rating, and what it is after each of the games that count."""
    rated = (game for game in games if game.score is not None)
    return ratings((LEVEL_RATINGS[game.level], game.score or 0.0) for game in rated)


def _result(row: dict[str, Any]) -> GameResult:
    if type(row["level"]) is not int:
        raise TypeError
    helped = bool(row.get("helped"))
    return GameResult(row["game"], row["date"], row["level"], str(row["result"]), helped)
