"""Edit ▸ Set up a position."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from connect6_core import Color, Game
from connect6_qt.panels.set_up import SetUpStage
from connect6_qt.widgets import add_action

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow


class SettingUp(QObject):
    """Shows the set-up stage, and starts a game from what is set up there."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.stage = SetUpStage()
        self.stage.finished.connect(self._finish)
        self.stage.cancelled.connect(window.leave_stage)
        window.edit_menu.addSeparator()
        self.action = add_action(window.edit_menu, self.tr("&Set up a position"), self._begin)

    def _begin(self) -> None:
        window = self._window
        if window.stage is not self.stage:
            self.stage.begin(window.session.game)
            window.show_stage(self.stage, self.tr("Setting up a position. Your game is waiting."))

    def _finish(self, game: Game, computer: Color | None) -> None:
        window = self._window
        if window.files.keeping.may_replace_game():
            window.session.new_game(replace(window.storage.terms(), computer=computer), game)
            # The position is work to be kept, even before a stone is played in it.
            window.session.record_edited()
            window.leave_stage()
