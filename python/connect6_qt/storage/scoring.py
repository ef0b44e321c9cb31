"""Decides what the game on the board does to the player's results."""

from __future__ import annotations

from PySide6.QtCore import QObject

from connect6_core.analysis.lost import is_lost
from connect6_qt.model import Notices, Session
from connect6_qt.storage.results import DRAWN, LOST, WON, WON_WITH_HELP, Results


class Scoring(QObject):
    """A game against a level counts as it ends. A loss cannot be escaped before that.

    Help in a rated game that is proved lost counts as a loss for good. Putting such a game aside
    counts as one until it is finished.
    """

    def __init__(self, session: Session, results: Results, notices: Notices) -> None:
        super().__init__(session)
        self._session, self._results, self._notices = session, results, notices
        session.game_ended.connect(self._count_ending)
        session.stakes.about_to_help.connect(lambda: self._count_if_lost(session.game_id))
        session.leaving.connect(self.count_leaving)

    def count_leaving(self) -> None:
        """Counts the game as put aside, because another replaces it or the window closes."""
        if self._session.stakes.at_risk:
            self._count_if_lost(self._aside_id)

    @property
    def _aside_id(self) -> str:
        return f"{self._session.game_id}/aside"

    def _count_ending(self) -> None:
        session = self._session
        if session.played.rateable and (outcome := session.record.result) is not None:
            helped, you = session.stakes.helped, session.played.person
            won = WON_WITH_HELP if helped else WON
            result = DRAWN if outcome.winner is None else won if outcome.winner is you else LOST
            self._count(session.game_id, result, helped)

    def _count_if_lost(self, key: str) -> None:
        record, you = self._session.record, self._session.played.person
        if you is not None and is_lost(record.game, you):
            self._count(key, LOST, helped=False)
            self._notices.note(self.tr("That game was already lost, so it counts as a loss"))
        else:
            self._results.withdraw(self._aside_id)

    def _count(self, key: str, result: str, helped: bool) -> None:
        self._results.withdraw(self._aside_id)
        self._results.add(key, self._session.played.options.level, result, helped)
