"""The View menu: walking through the game, numbers on the stones, light and dark."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication

from connect6_qt import theme
from connect6_qt.board.geometry import LINES
from connect6_qt.panels.turns_page import TurnsPage
from connect6_qt.resources import line_icon
from connect6_qt.widgets import add_action

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

_ALL_THE_WAY = LINES * LINES


class Viewing(QObject):
    """Builds the View menu."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        menu = window.view_menu
        self.numbers = add_action(
            menu, self.tr("&Numbers on the stones"), self._show_numbers, "Ctrl+1", checkable=True
        )
        self.numbers.setChecked(window.storage.get("view/numbers", False))
        window.board.set_numbered(self.numbers.isChecked())
        menu.addSeparator()
        self._add_steps()
        menu.addSeparator()
        self._add_appearances()
        self._add_pages()
        self._session.changed.connect(self._refresh)
        self._refresh()

    def show_turns(self) -> None:
        """Opens the list of turns and gives it the keys."""
        self._window.side_panel.open_page(self.turns_page)
        self.turns_page.setFocus()

    def _add_pages(self) -> None:
        window = self._window
        self.turns_page = TurnsPage(self._session, window.board, self.steps, window.playing.play_on)
        self.turns_action = window.side_panel.add_page(self.turns_page, self.tr("&Turns"))
        self.turns_action.setShortcut("Ctrl+L")
        self.turns_action.setIcon(line_icon("list"))
        self.turns_action.setIconVisibleInMenu(False)
        self.turns_action.setToolTip(self.tr("The list of turns, with variations and comments"))
        self._pages = [self.turns_action, window.files.opening.show_page]
        window.view_menu.insertActions(self.numbers, self._pages)

    def _add_steps(self) -> None:
        steps = (
            ("first", self.tr("&Start of the game"), -_ALL_THE_WAY, ("Home",)),
            ("back", self.tr("&Previous turn"), -1, ("PgUp", "Alt+Left")),
            ("forward", self.tr("N&ext turn"), 1, ("PgDown", "Alt+Right")),
            ("last", self.tr("&Latest turn"), _ALL_THE_WAY, ("End",)),
        )
        self.steps = [
            add_action(
                self._window.view_menu, text, partial(self._session.step, turns), *keys, icon=icon
            )
            for icon, text, turns, keys in steps
        ]
        self.back_to_game = QAction(self.tr("Back to the game"), self)
        self.back_to_game.triggered.connect(lambda: self._session.go_to(self._session.history.tip))
        self._window.add_offer(self.back_to_game)

    def _add_appearances(self) -> None:
        menu = self._window.view_menu.addMenu(self.tr("&Appearance"))
        self.appearances = QActionGroup(self)
        for name, text in (
            ("system", self.tr("Like the &desktop")),
            ("light", self.tr("&Light")),
            ("dark", self.tr("Dar&k")),
        ):
            action = add_action(menu, text, partial(self._set_appearance, name), checkable=True)
            action.setChecked(name == self._window.storage.get("view/appearance", "system"))
            self.appearances.addAction(action)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_appearance)

    def _set_appearance(self, name: str) -> None:
        self._window.storage.set("view/appearance", name)
        self._apply_appearance()

    def _apply_appearance(self) -> None:
        theme.apply(self._window.storage.get("view/appearance", "system"))

    def _show_numbers(self) -> None:
        self._window.storage.set("view/numbers", self.numbers.isChecked())
        self._window.board.set_numbered(self.numbers.isChecked())

    def _refresh(self) -> None:
        session = self._session
        line = session.line()
        for action, end in zip(self.steps, (0, 0, -1, -1), strict=True):
            action.setEnabled(not session.paused and session.node is not line[end])
        for action in self._pages:
            action.setEnabled(not session.paused)
        self.back_to_game.setVisible(
            not session.history.at_tip and session.terms.computer is not None
        )
