"""The buttons in the status bar, each shown only at the moment that it suits."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from connect6_qt.model import Display, Notices, Session
from connect6_qt.storage.results import Results
from connect6_qt.window.game_commands import GameCommands
from connect6_qt.window.menus import Menus

_OPENING_TURNS = 5


class Offers(QObject):
    """The rules for a newcomer, the next level, the review, and "Play now"."""

    def __init__(
        self,
        menus: Menus,
        game: GameCommands,
        session: Session,
        display: Display,
        notices: Notices,
        results: Results,
    ) -> None:
        super().__init__()
        self._session, self._display, self._results = session, display, results
        self._notices = notices
        self._newcomer = not results.all()
        self._level: int | None = None
        self._rules = self._offer(self.tr("New to Connect6? How to play"), menus.rules.trigger)
        self._next_level = self._offer("", lambda: game.try_level(self._level))
        self._review = self._offer(menus.review.iconText(), menus.review.trigger)
        self._review.setToolTip(menus.review.toolTip())
        self._play_now = self._offer(menus.play_now.iconText(), menus.play_now.trigger)
        self._play_now.setToolTip(menus.play_now.toolTip())
        self.actions = (self._rules, self._next_level, self._review, self._play_now)
        results.changed.connect(self._suggest_level)
        results.failed.connect(self._report_failure)
        session.position_changed.connect(lambda: self._next_level.setVisible(False))
        session.changed.connect(self._refresh)
        display.changed.connect(self._refresh)
        self._refresh()

    def _offer(self, text: str, act: Callable[[], object]) -> QAction:
        action = QAction(text, self, visible=False)
        action.triggered.connect(lambda: act())
        return action

    def _refresh(self) -> None:
        session, against = self._session, self._session.terms.computer is not None
        self._newcomer = self._newcomer and len(session.line()) <= _OPENING_TURNS
        self._rules.setVisible(self._newcomer and against)
        ended = session.outcome or (session.record.result and not session.node.children)
        played = session.node.parent is not None
        self._review.setVisible(bool(ended) and played and not self._display.studying)
        self._play_now.setVisible(against and session.under_way)
        self._play_now.setEnabled(session.can_play_now)

    def _suggest_level(self) -> None:
        level = self._session.terms.level
        self._level = self._results.suggestion(level)
        if self._level is not None:
            self._next_level.setText(self.tr("Try level {number}").format(number=self._level))
            self._next_level.setToolTip(
                self.tr("You won two of your last three games at this level")
                if self._level > level
                else self.tr("This level won your last three games")
            )
            self._next_level.setVisible(True)

    def _report_failure(self, problem: str) -> None:
        text = self.tr("This result could not be noted ({problem}).")
        self._notices.note(text.format(problem=problem))
