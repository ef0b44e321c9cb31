"""Where the game that has just ended was decided."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from connect6_core.analysis import Entry
from connect6_core.analysis.pitch import pitched
from connect6_core.analysis.summary import Summary, summary
from connect6_qt.model import Session
from connect6_qt.model.worker import Job
from connect6_qt.study.analysis import Analysis
from connect6_qt.study.review import Review


class PostMortem(QObject):
    """Reviews a game as it ends, unasked, and leaves the record alone.

    The analyst remembers the work, so the review that the player may ask for comes the sooner.
    """

    changed = Signal()

    def __init__(self, session: Session, analysis: Analysis, review: Review) -> None:
        super().__init__()
        self._session, self._analysis, self._review = session, analysis, review
        self._job: Job | None = None
        self._entries: tuple[Entry, ...] = ()
        self._summaries: dict[int | None, Summary] = {}
        """Of `_entries`, by horizon. Pitching takes milliseconds for each fault."""
        session.game_ended.connect(self._begin)
        session.game_replaced.connect(self._forget)
        review.changed.connect(self._give_way)

    @property
    def summary(self) -> Summary | None:
        """The game in short, while its end is shown. At first it rests on a draft."""
        session, review = self._session, self._review
        if not (session.kind.just_ended and session.node is session.record.tree.root.end()):
            return None
        if review.entries and review.up_to_date:
            return summary(review.entries)
        horizon = review.horizon
        if self._entries and horizon not in self._summaries:
            self._summaries[horizon] = summary(pitched(session.game, self._entries, horizon))
        return self._summaries.get(horizon)

    def _begin(self) -> None:
        self._forget()
        game, analyst = self._session.record.game, self._analysis.analyst
        if self._review.possible:
            self._job = self._analysis.start(
                lambda stop, tell: analyst.review(game, stop, on_draft=tell), self._take, self._take
            )

    def _take(self, entries: tuple[Entry, ...] | None) -> None:
        self._entries, self._summaries = entries or (), {}
        self.changed.emit()

    def _give_way(self) -> None:
        if self._job is not None and (self._review.running or self._session.kind.under_way):
            self._job.cancel()

    def _forget(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job, self._entries, self._summaries = None, (), {}
