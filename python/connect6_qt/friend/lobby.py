"""The stage on which a friend is invited or joined."""

from __future__ import annotations

import os
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color
from connect6_qt import words
from connect6_qt.board import BoardStage
from connect6_qt.friend import address
from connect6_qt.friend.connection import Invite, Join
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.protocol import LONGEST_NAME
from connect6_qt.friend.saved import Saved
from connect6_qt.model import Display, Notices, Stage
from connect6_qt.model.game_options import CLOCKS
from connect6_qt.model.status import clock_name
from connect6_qt.panels.card import Card
from connect6_qt.widgets import (
    button,
    confirm,
    heading,
    panel_column,
    plain_label,
    row_of,
    scrolling,
)


class Lobby(BoardStage):
    """The choices, which give way to the code while the friend is awaited."""

    def __init__(
        self, friend: Friend, display: Display, notices: Notices, may_replace: Callable[[], bool]
    ) -> None:
        super().__init__(display)
        self._friend, self._notices, self._may_replace = friend, notices, may_replace
        self._games: list[Saved] = []
        body = QWidget()
        column = panel_column(body)
        leave = button(self.tr("Back to the game"), display.show_game)
        leave.setShortcut(QKeySequence("Esc"))
        title = heading(self.tr("Play a friend"), larger=4)
        title.setWordWrap(False)
        column.addLayout(row_of(title, None, leave))
        self.problem = Card(prompt=True)
        self.progress = self._build_progress()
        self._choices = self._build_choices()
        self.carrier = plain_label(wrap=True, muted=True)
        self.server = QLineEdit(placeholderText=address.PUBLIC_SERVER)
        self.server.setAccessibleName(self.tr("Mailbox server"))
        self.server.textEdited.connect(friend.set_server)
        self.server.hide()
        self._change = button(self.tr("Another server…"), self._edit_server)
        for widget in (self.problem, self.progress, self._choices, self.carrier, self.server):
            column.addWidget(widget)
        column.addLayout(row_of(self._change, None))
        column.addStretch(1)
        scroller = scrolling(body)
        frame = QVBoxLayout(self.panel)
        frame.setContentsMargins(0, 0, 0, 0)
        frame.addWidget(scroller)
        self.setFocusProxy(self.code)
        friend.changed.connect(self._refresh)
        display.stage_changed.connect(self._enter)

    def _build_choices(self) -> QWidget:
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.textEdited.connect(self._friend.set_name)
        self.color = QComboBox()
        self.color.addItem(self.tr("At random"), None)
        for color in Color:
            self.color.addItem(words.color(color), color)
        self.clock = QComboBox()
        self.clock.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        inviting, form = Card(), QFormLayout()
        inviting.say(self.tr("Invite"), self.tr("You get a code to give your friend."))
        _add_field(form, self.tr("Your colour"), self.color)
        _add_field(form, self.tr("Clocks"), self.clock)
        inviting.column.insertLayout(2, form)
        inviting.add_buttons(button(self.tr("Get a code"), self._invite))

        self.code = QLineEdit(placeholderText="3-undaunted-glitter", maxLength=80)
        self.code.setAccessibleName(self.tr("Your friend's code"))
        self.code.returnPressed.connect(self._join)
        joining = Card()
        joining.say(self.tr("Join"), self.tr("Type the code that your friend gave you."))
        joining.column.addLayout(row_of(self.code, button(self.tr("Join"), self._join)))

        self.games = QComboBox()
        self.games.setSizeAdjustPolicy(self.clock.sizeAdjustPolicy())
        self._waiting = Card()
        self._waiting.say(self.tr("Games that are waiting"))
        self.games.setAccessibleName(self._waiting.title.text())
        self._waiting.column.insertWidget(2, self.games)
        self._waiting.add_buttons(
            button(self.tr("Play on"), self._resume), button(self.tr("Remove"), self._remove)
        )

        choices, naming = QWidget(), QFormLayout()
        _add_field(naming, self.tr("Your name"), self.name)
        column = QVBoxLayout(choices)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addLayout(naming)
        for card in (self._waiting, inviting, joining):
            column.addWidget(card)
        return choices

    def _build_progress(self) -> Card:
        card = Card(large=True)
        card.title.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy = button(self.tr("Copy the code"), self._copy_code)
        card.add_buttons(self._copy, button(self.tr("Cancel"), self._friend.cancel))
        return card

    def _enter(self) -> None:
        if self._display.stage is Stage.FRIEND:
            self.name.setText(self._friend.name)
            self.clock.clear()
            for clock in dict.fromkeys((None, *CLOCKS, self._friend.clock)):
                self.clock.addItem(clock_name(clock), clock)
            self.clock.setCurrentText(clock_name(self._friend.clock))
            self._list_games()
            self._refresh()

    def _list_games(self) -> None:
        self._games = self._friend.waiting()
        self.games.clear()
        for saved in self._games:
            text, name = self.tr("{name}, {date}: {state}"), saved.friend or self.tr("Friend")
            self.games.addItem(text.format(name=name, date=saved.date, state=self._state(saved)))
        self._waiting.setVisible(bool(self._games))

    def _state(self, saved: Saved) -> str:
        state = saved.match.state
        if state.over:
            return self.tr("over")
        mine = state.game.to_move is state.color(saved.match.me)
        return self.tr("your turn") if mine else self.tr("their turn")

    def _refresh(self) -> None:
        if self._display.stage is not Stage.FRIEND:
            return
        friend = self._friend
        seeking = friend.game is None and isinstance(friend.aim, Invite | Join)
        problem = friend.problem if friend.game is None else ""
        self.problem.setVisible(bool(problem))
        if problem:
            self.problem.say(self.tr("That did not work"), problem)
        if isinstance(friend.aim, Join):
            self.code.setText(friend.aim.code)
        was_seeking, had_code = self._choices.isHidden(), not self._copy.isHidden()
        if seeking and not was_seeking:
            # Hiding the choices would else hand the keyboard to the toolbar.
            self.board.setFocus()
        self._choices.setVisible(not seeking)
        self.progress.setVisible(seeking)
        self._copy.setVisible(bool(friend.code))
        if friend.code and not had_code:
            self._copy.setFocus()
        if friend.code:
            text = self.tr("Give your friend this code, and stay on this page until they join.")
            self.progress.say(friend.code, text)
        elif seeking:
            self.progress.say(self.tr("Connecting…"))
        elif was_seeking:
            self.code.setFocus()
        text = self.tr("Turns and chat travel encrypted, through the server {server}.")
        self.carrier.setText(text.format(server=address.host_of(friend.server) or "?"))
        self.server.setEnabled(not seeking)
        fixed = seeking or bool(os.environ.get(address.VARIABLE, "").strip())
        self._change.setVisible(self.server.isHidden() and not fixed)
        status = self.tr("Waiting for your friend…") if seeking else self.tr("Your game is waiting")
        self._display.set_status(Stage.FRIEND, status)

    def _edit_server(self) -> None:
        self.server.setText(self._friend.server)
        self.server.show()
        self.server.setFocus()
        self._refresh()

    def _invite(self) -> None:
        if self._may_replace():
            # Qt hands a colour back as plain text.
            color = self.color.currentData()
            self._friend.invite(color and Color(color), self.clock.currentData())

    def _join(self) -> None:
        if self._may_replace():
            self._friend.join(self.code.text())

    def _resume(self) -> None:
        saved = self._games[self.games.currentIndex()]
        if self._may_replace() and not self._friend.resume(saved):
            self._notices.note(self.tr("Another window has that game"))
            self._list_games()

    def _remove(self) -> None:
        saved = self._games[self.games.currentIndex()]
        question, warning = self.tr("Remove this game?"), self.tr("It can never go on after that.")
        if confirm(self, question, warning, self.tr("Remove")):
            self._friend.forget(saved)
            self._list_games()

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._friend.code)
        self._notices.note(self.tr("Copied"))


def _add_field(form: QFormLayout, name: str, field: QWidget) -> None:
    field.setAccessibleName(name)
    form.addRow(plain_label(name), field)
