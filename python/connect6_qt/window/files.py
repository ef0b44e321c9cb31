"""The File menu."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence

from connect6_qt.widgets import add_action, confirm

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow


class Files(QObject):
    """Sees to it that no game is thrown away unasked."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        key = QKeySequence.StandardKey.Quit
        add_action(window.file_menu, self.tr("&Quit"), window.close, key, "Ctrl+Q")

    def begin(self, file: Path | None) -> None:
        """Opens `file`, if one is given."""
        if file is not None:
            self._window.notify(self.tr("This version cannot open files."))

    def may_replace_game(self) -> bool:
        """Asks before a game in progress is thrown away."""
        question = self.tr("Leave the game in progress?")
        return not self._window.session.in_progress or confirm(
            self._window, question, "", self.tr("Leave it")
        )

    def may_close(self) -> bool:
        """Whether the window may close."""
        return True
