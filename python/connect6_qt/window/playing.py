"""The controls of play: Undo and Redo, the opponent, sides, and "Play now"."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QStyledItemDelegate

from connect6_core import Color
from connect6_qt import words
from connect6_qt.dialogs.options import OptionsDialog
from connect6_qt.model import Terms
from connect6_qt.model.terms import LEVELS
from connect6_qt.widgets import add_action, confirm, warn

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

Standard = QKeySequence.StandardKey


class Playing(QObject):
    """Builds the Game menu and the left of the toolbar, and keeps them true to the session."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._build_menus()
        self._build_toolbar()
        self._session.changed.connect(self._refresh)
        self._session.opponent_failed.connect(self._report_failure)
        self._refresh()

    def _build_menus(self) -> None:
        window, session = self._window, self._session
        edit, menu = window.edit_menu, window.game_menu
        earlier = edit.actions()
        self.undo = add_action(
            edit,
            self.tr("&Undo"),
            session.undo,
            Standard.Undo,
            icon="undo",
            tip=self.tr("Take back"),
        )
        self.redo = add_action(
            edit,
            self.tr("&Redo"),
            session.redo,
            Standard.Redo,
            icon="redo",
            tip=self.tr("Put back what Undo took"),
        )
        edit.addSeparator()
        edit.addActions(earlier)

        self.new_game = add_action(
            menu,
            self.tr("&New game"),
            lambda: self.start(window.storage.terms()),
            Standard.New,
            icon="new",
            tip=self.tr("Start again on an empty board"),
        )
        self.play_now = add_action(
            menu,
            self.tr("&Play now"),
            session.play_now,
            "Ctrl+G",
            tip=self.tr("Make the computer play at once"),
        )
        self.resign = add_action(menu, self.tr("&Resign"), self._resign)
        menu.addSeparator()
        self.computer_first = add_action(
            menu,
            self.tr("&Computer first"),
            lambda: self._change_sides(
                Color.WHITE if session.terms.computer is Color.BLACK else Color.BLACK
            ),
            tip=self.tr("The computer takes Black and opens"),
            checkable=True,
        )
        self.two_players = add_action(
            menu,
            self.tr("&Two players"),
            lambda: self._change_sides(None if session.terms.computer else Color.WHITE),
            tip=self.tr("Two people play at this board"),
            checkable=True,
        )
        self._level_menu = menu.addMenu(self.tr("&Level"))
        for number in LEVELS:
            add_action(
                self._level_menu,
                words.level(number),
                partial(self.set_level, number),
                checkable=True,
            )
        self.play_on = menu.addMenu(self.tr("Play &on from here"))
        add_action(self.play_on, self.tr("As &Black"), lambda: session.play_on(Color.BLACK))
        add_action(self.play_on, self.tr("As &White"), lambda: session.play_on(Color.WHITE))
        menu.addSeparator()
        self.options = add_action(
            menu, self.tr("Cloc&ks and opponent…"), self._edit_options, Standard.Preferences
        )

    def _build_toolbar(self) -> None:
        toolbar = self._window.toolbar
        self.level = QComboBox(maxVisibleItems=len(LEVELS) + 1)
        # The default delegate ignores the style sheet's padding.
        self.level.setItemDelegate(QStyledItemDelegate(self.level))
        self.level.setAccessibleName(self.tr("Level"))
        self.level.setToolTip(self.tr("How well the computer plays"))
        self.level.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.level.addItems([words.level(number) for number in LEVELS])
        self.level.activated.connect(self._choose_opponent)
        self.computer_first_box = _check_box(self.computer_first)
        self.two_players_box = _check_box(self.two_players)

        toolbar.addActions([self.new_game, self.undo, self.redo])
        toolbar.addSeparator()
        for widget in (self.level, self.computer_first_box, self.two_players_box):
            toolbar.addWidget(widget)
        self._window.add_offer(self.play_now)

    def start(self, terms: Terms) -> None:
        """Starts a new game on these terms, if the user agrees to leave the present one."""
        if self._window.files.keeping.may_replace_game():
            self._window.storage.set_terms(terms)
            self._session.new_game(terms)
            self._window.leave_stage()
            self._window.board.setFocus()
        self._refresh()

    def set_level(self, level: int) -> None:
        """Changes the level, also in mid-game."""
        self._change(level=level, engine="")

    def _choose_opponent(self, index: int) -> None:
        if index < len(LEVELS):
            self.set_level(LEVELS[index])
        else:
            self._change(engine=self._window.storage.get("outside/command", ""))

    def _change(self, **changes: Any) -> None:
        storage = self._window.storage
        storage.set_terms(replace(storage.terms(), **changes))
        self._session.set_terms(replace(self._session.terms, **changes))
        self._refresh()

    def _change_sides(self, computer: Color | None) -> None:
        clock = self._window.storage.terms().clock
        self.start(replace(self._session.terms, computer=computer, clock=clock))

    def _edit_options(self) -> None:
        storage, session = self._window.storage, self._session
        chosen = replace(session.terms, clock=storage.terms().clock)
        dialog = OptionsDialog(chosen, storage.get("outside/command", ""), self._window)
        if dialog.exec():
            terms = dialog.terms()
            storage.set("outside/command", dialog.command.text().strip())
            self._change(seconds=terms.seconds, engine=terms.engine)
            if terms.clock != chosen.clock:
                self._change(clock=terms.clock)
        dialog.deleteLater()

    def _resign(self) -> None:
        question, game = self.tr("Resign this game?"), self._session.history
        agreed = confirm(self._window, question, self.tr("Undo takes it back."), self.tr("Resign"))
        # A file that was being read may have arrived meanwhile.
        if agreed and self._session.history is game:
            self._session.resign()

    def _report_failure(self, reason: str) -> None:
        advice = self.tr("Your game is as it was. “Play now” asks again, or choose a level.")
        warn(self._window, self.tr("The computer could not play."), f"{reason}\n\n{advice}")

    def _refresh(self) -> None:
        session, terms = self._session, self._session.terms
        shown, against = not session.paused, terms.computer is not None
        self.undo.setEnabled(shown and session.can_undo)
        self.redo.setEnabled(shown and session.history.can_redo)
        self.play_now.setVisible(against and session.outcome is None)
        deaf = session.thinking and bool(terms.engine)
        self.play_now.setEnabled(shown and session.computers_turn and not deaf)
        unfinished = shown and session.outcome is None
        self.resign.setEnabled(unfinished and session.history.at_tip and session.in_progress)
        self.play_on.setEnabled(unfinished)
        for action, box, checked in (
            (self.computer_first, self.computer_first_box, terms.computer is Color.BLACK),
            (self.two_players, self.two_players_box, not against),
        ):
            action.setChecked(checked)
            box.setChecked(checked)

        for number, action in zip(LEVELS, self._level_menu.actions(), strict=True):
            action.setChecked(number == terms.level and not terms.engine)
        outside = terms.engine or self._window.storage.get("outside/command", "")
        name = words.engine_name(outside)
        if self.level.itemText(len(LEVELS)) != name:
            self.level.removeItem(len(LEVELS))
            self.level.addItems([name] if name else [])
        self.level.setCurrentIndex(len(LEVELS) if terms.engine else LEVELS.index(terms.level))
        self.level.setEnabled(against)


def _check_box(action: QAction) -> QCheckBox:
    box = QCheckBox(action.iconText())
    box.setToolTip(action.toolTip())
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.clicked.connect(action.trigger)
    return box
