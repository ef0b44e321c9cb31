"""Game ▸ Your results, and the offer of another level when a game ends."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from connect6_core import Color
from connect6_qt.dialogs.results import ResultsDialog
from connect6_qt.storage.results import Results
from connect6_qt.widgets import add_action

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow


class Scoring(QObject):
    """Keeps the player's results, and suggests the level to try next."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._suggested: int | None = None
        self.results = Results(window.session, window.storage)
        self.results.changed.connect(self._suggest)
        self.results.failed.connect(self._report_failure)
        self.action = add_action(window.game_menu, self.tr("&Your results…"), self._show_results)
        self.offer = QAction(self, visible=False)
        self.offer.triggered.connect(lambda: self._try(self._suggested))
        window.add_offer(self.offer)
        self._session.position_changed.connect(lambda: self.offer.setVisible(False))

    def _suggest(self) -> None:
        level = self._session.terms.level
        self._suggested = suggested = self.results.suggestion(level)
        if suggested is not None:
            self.offer.setText(self.tr("Try level {number}").format(number=suggested))
            self.offer.setToolTip(
                self.tr("You won two of your last three games at this level")
                if suggested > level
                else self.tr("This level won your last three games")
            )
            self.offer.setVisible(True)

    def _try(self, level: int | None) -> None:
        if level is not None:
            terms = self._window.storage.terms()
            computer = terms.computer or Color.WHITE
            self._window.playing.start(replace(terms, level=level, engine="", computer=computer))

    def _show_results(self) -> None:
        dialog = ResultsDialog(self.results, self._session.terms.level, self._window)
        if dialog.exec():
            self._try(dialog.suggestion)
        dialog.deleteLater()

    def _report_failure(self, problem: str) -> None:
        text = self.tr("This result could not be noted ({problem}).")
        self._window.status_bar.flash(text.format(problem=problem))
