"""The stage on which a friend is chosen, invited or joined."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from connect6_core import Color
from connect6_qt import words
from connect6_qt.board import BoardStage
from connect6_qt.friend import address
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import Join
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.friends import Friends
from connect6_qt.friend.protocol import LONGEST_NAME, Wish
from connect6_qt.friend.roster import Roster
from connect6_qt.model import Display, GameOptions, Notices, Stage, TimeControl
from connect6_qt.model.game_options import BOARD_SIZES, CLOCKS
from connect6_qt.model.status import clock_name
from connect6_qt.panels.card import Card
from connect6_qt.widgets import button, heading, panel_column, plain_label, row_of, scrolling


class Lobby(BoardStage):
    """The friends and the choices, which give way to the code while a new friend is awaited."""

    def __init__(
        self, friends: Friends, display: Display, notices: Notices, may_replace: Callable[[], bool]
    ) -> None:
        super().__init__(display)
        self._friends, self._notices, self._may_replace = friends, notices, may_replace
        body = QWidget()
        column = panel_column(body)
        leave = button(self.tr("Back to the game"), display.show_game)
        leave.setShortcut(QKeySequence("Esc"))
        title = heading(self.tr("Play a friend"), larger=4)
        title.setWordWrap(False)
        column.addLayout(row_of(title, None, leave))
        self.name, naming = QLineEdit(maxLength=LONGEST_NAME), QFormLayout()
        self.name.textEdited.connect(friends.set_name)
        _add_field(naming, self.tr("Your name"), self.name)
        column.addLayout(naming)
        self.problem = Card(prompt=True)
        self.progress = self._build_progress()
        self.roster = Roster(friends, self.go_to, lambda f: friends.challenge(f, *self._terms()))
        self._inviting, self._joining = self._build_inviting(), self._build_joining()
        self.carrier = plain_label(wrap=True, muted=True)
        self.motd = plain_label(wrap=True)
        self._servers = self._build_servers()
        self._change = button(self.tr("Another server…"), self._edit_servers)
        for widget in (self.problem, self.progress, self.roster, self._inviting, self._joining):
            column.addWidget(widget)
        for part in (self.motd, self.carrier, self._servers):
            column.addWidget(part)
        column.addLayout(row_of(self._change, None))
        column.addStretch(1)
        self.fill_panel(scrolling(body))
        self.setFocusProxy(self.code)
        friends.changed.connect(self._refresh)
        # A question may follow, which must not be asked in the middle of reading a message.
        friends.game_ready.connect(self._begin, Qt.ConnectionType.QueuedConnection)
        display.stage_changed.connect(self._enter)

    def propose(self, options: GameOptions) -> None:
        """Comes into view with these terms. The friend has the computer's side in them."""
        self._display.show_stage(Stage.FRIEND)
        self._show_terms(options)
        if options.computer is not None:
            self.color.setCurrentIndex(self.color.findData(options.computer.opponent.value))

    def go_to(self, friend: Friend) -> None:
        """Puts the game with a friend on the board. Their offer of a new game is accepted."""
        game = friend.game
        invited = game.wish_of_friend is Wish.REMATCH
        # The friend may be removed, or replaced, while a question is open.
        if (game.on_board or self._may_replace()) and friend in self._friends.all:
            if invited:
                game.answer(True)
            self._friends.show(friend)

    def _build_inviting(self) -> Card:
        self.color, self.clock, self.board_size = QComboBox(), QComboBox(), QComboBox()
        self.color.addItem(self.tr("Either"), None)
        for color in Color:
            self.color.addItem(words.color(color), color.value)
        self.clock.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for size in BOARD_SIZES:
            self.board_size.addItem(f"{size}×{size}", size)
        card, form = Card(), QFormLayout()
        card.say(self.tr("Invite"))
        _add_field(form, self.tr("Your colour"), self.color)
        _add_field(form, self.tr("Clocks"), self.clock)
        _add_field(form, self.tr("Board"), self.board_size)
        card.column.insertLayout(2, form)
        self._get_code = button(
            self.tr("Get a code"),
            lambda: self._friends.invite(*self._terms()),
            self.tr("You get a code to give your friend."),
        )
        card.add_buttons(self._get_code)
        return card

    def _build_joining(self) -> Card:
        self.code = QLineEdit(placeholderText="3-undaunted-glitter", maxLength=80)
        self.code.setAccessibleName(self.tr("Your friend's code"))
        self.code.returnPressed.connect(self._join)
        card = Card()
        card.say(self.tr("Join"), self.tr("Type the code that your friend gave you."))
        card.column.addLayout(row_of(self.code, button(self.tr("Join"), self._join)))
        return card

    def _build_progress(self) -> Card:
        card = Card(large=True)
        card.title.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy = button(self.tr("Copy the code"), self._copy_code)
        card.add_buttons(self._copy, button(self.tr("Cancel"), self._friends.invitation.cancel))
        return card

    def _build_servers(self) -> QWidget:
        self.mailbox, self.relay, fields = QLineEdit(), QLineEdit(), QWidget()
        form = QFormLayout(fields)
        form.setContentsMargins(0, 0, 0, 0)
        for name, field, variable in (
            (self.tr("Mailbox server"), self.mailbox, address.MAILBOX_VARIABLE),
            (self.tr("Relay"), self.relay, address.RELAY_VARIABLE),
        ):
            _add_field(form, name, field)
            field.setEnabled(not address.from_environment(variable))
            field.textEdited.connect(self._choose_servers)
        fields.hide()
        return fields

    def _terms(self) -> tuple[Color | None, TimeControl | None, int]:
        color = self.color.currentData()
        return color and Color(color), self.clock.currentData(), self.board_size.currentData()

    def _enter(self) -> None:
        if self._display.stage is Stage.FRIEND:
            self.name.setText(self._friends.name)
            self._show_terms(self._friends.options)
            self._friends.look_for_all()

    def _show_terms(self, options: GameOptions) -> None:
        self.board_size.setCurrentIndex(self.board_size.findData(options.size))
        self.clock.clear()
        for clock in dict.fromkeys((None, *CLOCKS, options.clock)):
            self.clock.addItem(clock_name(clock), clock)
        self.clock.setCurrentText(clock_name(options.clock))

    def _begin(self, friend: Friend) -> None:
        """A player who is doing something else is called by the banner instead."""
        if self._display.stage is Stage.FRIEND and friend in self._friends.all:
            self.code.clear()
            self.go_to(friend)

    def _refresh(self) -> None:
        if self._display.stage is not Stage.FRIEND:
            return
        self.roster.refresh()
        self._show_invitation()
        self._show_servers()

    def _show_invitation(self) -> None:
        link = self._friends.invitation.link
        seeking, was_seeking = link.aim is not None, self._joining.isHidden()
        self.problem.setVisible(bool(link.problem))
        if link.problem:
            title = self.tr("Still trying") if seeking else self.tr("That did not work")
            self.problem.say(title, link.problem)
        if isinstance(link.aim, Join):
            self.code.setText(link.aim.code)
        if seeking and not was_seeking:
            # Hiding the choices would else hand the keyboard to the toolbar.
            self.board.setFocus()
        had_code = not self._copy.isHidden()
        self._joining.setVisible(not seeking)
        self._inviting.setVisible(not seeking or bool(self._friends.all))
        self._get_code.setVisible(not seeking)
        self.progress.setVisible(seeking)
        self._copy.setVisible(bool(link.code))
        if link.code and not had_code:
            self._copy.setFocus()
        if link.code:
            text = self.tr(
                "Give your friend this code. You can do something else meanwhile, as long as "
                "Connect6 stays open."
            )
            self.progress.say(link.code, text)
        elif seeking:
            self.progress.say(self.tr("Connecting…"))
        elif was_seeking:
            self.code.setFocus()
        status = self.tr("Waiting for your friend…") if seeking else self.tr("Your game is waiting")
        self._display.set_status(Stage.FRIEND, status)

    def _show_servers(self) -> None:
        friends = self._friends
        servers, links = friends.chosen_servers.in_use(), [friend.link for friend in friends.all]
        text = self.tr(
            "Turns and chat get through only while you both have Connect6 open. They travel "
            "encrypted, through the server {server}."
        )
        self.carrier.setText(text.format(server=address.relay_host(servers.relay) or "?"))
        motd = next((link.motd for link in (friends.invitation.link, *links) if link.motd), "")
        self.motd.setText(self.tr("The server says: {text}").format(text=motd))
        self.motd.setVisible(bool(motd))
        self.mailbox.setPlaceholderText(servers.mailbox)
        self.relay.setPlaceholderText(servers.relay)
        self._change.setVisible(self._servers.isHidden())

    def _edit_servers(self) -> None:
        for field, chosen in zip(
            (self.mailbox, self.relay), self._friends.chosen_servers, strict=True
        ):
            field.setText(chosen)
        self._servers.show()
        self.mailbox.setFocus()
        self._show_servers()

    def _choose_servers(self) -> None:
        self._friends.set_servers(Servers(self.mailbox.text(), self.relay.text()))

    def _join(self) -> None:
        self._friends.join(self.code.text())

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._friends.invitation.link.code)
        self._notices.note(self.tr("Copied"))


def _add_field(form: QFormLayout, name: str, field: QWidget) -> None:
    field.setAccessibleName(name)
    form.addRow(plain_label(name), field)
