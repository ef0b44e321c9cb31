"""Opens Your progress, and does what the player chooses there."""

from __future__ import annotations

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from connect6_qt.model import Session
from connect6_qt.practice.practice import Practice
from connect6_qt.practice.progress_dialog import ProgressDialog
from connect6_qt.practice.reviewed_games import ReviewedGames
from connect6_qt.storage.results import Results
from connect6_qt.window.game_commands import GameCommands
from connect6_qt.window.open_commands import OpenCommands


class ProgressCommands(QObject):
    """Leads from the player's figures to a game, an example or a drill."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        results: Results,
        games: ReviewedGames,
        practice: Practice,
        game: GameCommands,
        opener: OpenCommands,
    ) -> None:
        """The dialog opens over `parent`."""
        super().__init__(parent)
        self._parent, self._session, self._results, self._games = parent, session, results, games
        self._practice, self._game, self._opener = practice, game, opener

    def show(self) -> None:
        """Opens the dialog."""
        level = self._session.options.level
        dialog = ProgressDialog(self._results, self._games, level, self._parent)
        dialog.level_chosen.connect(self._game.try_level)
        dialog.example_chosen.connect(self._opener.open_own_turn)
        dialog.drill_chosen.connect(self._practice.drill)
        dialog.exec()
        dialog.deleteLater()
