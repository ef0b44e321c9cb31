"""The Help menu."""

from __future__ import annotations

from importlib import metadata
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, qVersion
from PySide6.QtGui import QAction, QKeySequence

from connect6_qt.dialogs.help import HelpDialog
from connect6_qt.resources import app_icon
from connect6_qt.widgets import add_action, message_box

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

_OPENING_TURNS = 5


class Helping(QObject):
    """Opens Help and About."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.dialog: HelpDialog | None = None
        menu, key = window.help_menu, QKeySequence.StandardKey.HelpContents
        self.rules = add_action(menu, self.tr("&How to play"), lambda: self._show_help(0), key)
        self.tips = add_action(menu, self.tr("Five &tips"), lambda: self._show_help(1))
        menu.addSeparator()
        self.about = add_action(menu, self.tr("&About Connect6"), self._show_about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.offer = QAction(self.tr("New to Connect6? How to play"), self)
        self.offer.triggered.connect(self.rules.trigger)
        window.add_offer(self.offer)
        self._newcomer = not window.scoring.results.all()
        window.session.position_changed.connect(self._follow_game)
        self._follow_game()

    def _follow_game(self) -> None:
        """The rules are offered during the opening of a player's first game with the computer."""
        session = self._window.session
        self._newcomer = self._newcomer and len(session.line()) <= _OPENING_TURNS
        self.offer.setVisible(self._newcomer and session.terms.computer is not None)

    def _show_help(self, page: int) -> None:
        self.dialog = self.dialog or HelpDialog(self._window)
        self.dialog.topics.setCurrentRow(page)
        self.dialog.show()
        self.dialog.raise_()
        self.dialog.activateWindow()

    def _show_about(self) -> None:
        try:
            title = f"Connect6 {metadata.version('connect6')}"
        except metadata.PackageNotFoundError:
            title = "Connect6"
        text = self.tr(
            "Six in a row, two stones a turn: the game that I-Chen Wu devised in 2003.\n\n"
            "Free software under the MIT licence. It uses Qt {qt} under the LGPL.\n\n"
            "Your games and settings are kept in {folder}"
        ).format(qt=qVersion(), folder=self._window.storage.folder)
        credit = self.tr("The Chinese translations are model-made.")
        box = message_box(self._window, title, f"{text}\n\n{credit}")
        box.setIconPixmap(app_icon().pixmap(72))
        box.open()
