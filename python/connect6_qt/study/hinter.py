"""When to analyse the position shown, and what has come of it. No widgets."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from connect6_core.analysis import Advice
from connect6_core.records import Node
from connect6_qt.model import Session
from connect6_qt.model.worker import Job
from connect6_qt.study.service import Service

HINT_SECONDS = 1.5
LIVE_SECONDS = 60.0
"""Live analysis rests after this long in one position, to spare the battery."""


class Hinter(QObject):
    """A hint lasts for one turn, and is ranked again after its first stone. Live analysis follows
    every position. Both wait while the computer thinks, and while nobody is watching.
    """

    changed = Signal()

    def __init__(self, session: Session, service: Service, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session, self._service = session, service
        self.live = False
        self.advice: Advice | None = None
        """For the position shown, or None."""
        self._watched = True
        self._asked_at: Node | None = None
        self._question: tuple[int, bool] | None = None
        self._job: Job | None = None
        session.changed.connect(self._follow)

    @property
    def searching(self) -> bool:
        """Whether the advice may still change."""
        return self._job is not None

    @property
    def possible(self) -> bool:
        """Whether the position shown can be analysed now."""
        session = self._session
        return not (session.history.game.outcome or session.thinking or session.paused)

    def ask(self) -> None:
        """Asks for a hint for this turn."""
        if self.possible:
            self._asked_at = self._turn_start()
            self._follow()

    def set_live(self, live: bool) -> None:
        """Starts or ends live analysis."""
        self.live, self._asked_at = live, None
        self._follow()

    def set_watched(self, watched: bool) -> None:
        """Says whether anybody can see the advice."""
        self._watched = watched
        self._follow()

    def _turn_start(self) -> Node | None:
        node = self._session.node
        return node.parent if node.half_played else node

    def _follow(self) -> None:
        if self._asked_at is not self._turn_start():
            self._asked_at = None
        wanted = self._watched and self.possible and (self.live or self._asked_at is not None)
        question = (self._session.history.game.key, self.live) if wanted else None
        if question != self._question:
            if self._job is not None:
                self._job.cancel()
            self._question, self._job, self.advice = question, None, None
            if wanted:
                self._start()
        self.changed.emit()

    def _start(self) -> None:
        game, analyst = self._session.game, self._service.analyst
        seconds = LIVE_SECONDS if self.live else HINT_SECONDS
        self._session.assisted = True
        self._job = self._service.start(
            lambda stop, report: analyst.advise(game, seconds, stop, report),
            self._finish,
            self._receive,
        )

    def _receive(self, advice: Advice | None) -> None:
        self.advice = advice
        self.changed.emit()

    def _finish(self, advice: Advice | None) -> None:
        self._job = None
        self._receive(advice)
