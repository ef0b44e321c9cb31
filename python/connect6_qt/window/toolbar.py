"""The controls that are always in sight."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QSizePolicy,
    QStyledItemDelegate,
    QToolBar,
    QWidget,
)

from connect6_qt import words
from connect6_qt.model import Display, Session, Stage
from connect6_qt.model.game_options import LEVELS
from connect6_qt.model.players import program_name
from connect6_qt.resources import line_icon
from connect6_qt.window.menus import Commands, Menus


class _LevelBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """A stray notch must not change the opponent, and so count as help."""
        event.ignore()


class ToolBar(QToolBar):
    """The game's controls at the left, and the ways to learn at the right."""

    def __init__(
        self, menus: Menus, commands: Commands, session: Session, display: Display
    ) -> None:
        super().__init__(movable=False)
        self._session, self._display, self._game = session, display, commands.game
        self.setWindowTitle(self.tr("Game controls"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIconSize(QSize(16, 16))
        self.toggleViewAction().setVisible(False)
        self.level = _LevelBox(maxVisibleItems=len(LEVELS) + 1)
        # The default delegate ignores the style sheet's padding.
        self.level.setItemDelegate(QStyledItemDelegate(self.level))
        self.level.setAccessibleName(self.tr("Level"))
        self.level.setToolTip(self.tr("How well the computer plays"))
        self.level.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.level.addItems([words.level(number) for number in LEVELS])
        self.level.activated.connect(self._choose_opponent)
        self._computer_first = menus.computer_first
        self._first = _check_box(menus.computer_first)
        self._practice = QAction(line_icon("practice"), self.tr("Practice"), self, checkable=True)
        self._practice.setToolTip(self.tr("Lessons and puzzles"))
        self._practice.triggered.connect(commands.practice.toggle)
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addActions([menus.new_game, menus.undo, menus.redo])
        self.addSeparator()
        for widget in (self.level, self._first, spacer):
            self.addWidget(widget)
        self.addActions([menus.hint, self._practice, menus.study])
        for signal in (session.changed, display.changed, commands.game.settled):
            signal.connect(self._refresh)
        self._refresh()

    def _choose_opponent(self, index: int) -> None:
        if index < len(LEVELS):
            self._game.set_level(LEVELS[index])
        else:
            self._game.play_outside_engine()

    def _refresh(self) -> None:
        options = self._session.options
        self._first.setChecked(self._computer_first.isChecked())
        self._first.setEnabled(self._computer_first.isEnabled())
        name = program_name(self._game.outside_engine)
        if self.level.itemText(len(LEVELS)) != name:
            self.level.removeItem(len(LEVELS))
            self.level.addItems([name] if name else [])
        self.level.setCurrentIndex(len(LEVELS) if options.engine else LEVELS.index(options.level))
        self.level.setEnabled(options.computer is not None and self._first.isEnabled())
        self._practice.setChecked(self._display.stage is Stage.PRACTICE)


def _check_box(action: QAction) -> QCheckBox:
    box = QCheckBox(action.iconText())
    box.setToolTip(action.toolTip())
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.clicked.connect(action.trigger)
    return box
