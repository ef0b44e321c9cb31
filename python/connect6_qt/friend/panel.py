"""What stands beside the board in a game with a friend: who is there, offers, and the chat."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from connect6_qt.accessibility import announce
from connect6_qt.friend.address import host_of
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.match import Said
from connect6_qt.friend.protocol import LONGEST_CHAT, Wish
from connect6_qt.friend.remote import RemoteGame
from connect6_qt.model import Display, Notices, Stage
from connect6_qt.panels.card import Card
from connect6_qt.widgets import button, plain_label, row_of

_LINES_KEPT = 200
_LINES_SHOWN = 7


class FriendPanel(QWidget):
    """Hidden unless a match is on the board. No button takes the keys from the board."""

    def __init__(
        self, friend: Friend, display: Display, notices: Notices, resign: Callable[[], object]
    ) -> None:
        super().__init__()
        self._friend, self._display, self._notices = friend, display, notices
        self._talk: list[Said] = []
        self._alerted = False, False
        self._call = ""
        self.presence = Card(prompt=True)
        self._retry = button(self.tr("Try again"), friend.reconnect)
        self.presence.add_buttons(self._retry)
        self.question = Card(prompt=True)
        self.question.add_buttons(
            button(self.tr("Accept"), partial(self._act, RemoteGame.answer, True)),
            button(self.tr("Decline"), partial(self._act, RemoteGame.answer, False)),
        )
        self.asked = plain_label(wrap=True)
        self._draw = button(
            self.tr("Offer a draw"), partial(self._act, RemoteGame.offer, Wish.DRAW)
        )
        self._resign = button(self.tr("Resign"), resign)
        rematch = partial(self._act, RemoteGame.offer, Wish.REMATCH)
        self._rematch = button(self.tr("Rematch, with colours swapped"), rematch)
        self._rematch.setDefault(True)
        self._small_rematch = button(self.tr("Rematch"), rematch, self._rematch.text())
        self.chat = QPlainTextEdit(readOnly=True, maximumBlockCount=_LINES_KEPT)
        self.chat.setAccessibleName(self.tr("Chat"))
        self.chat.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        height = self.fontMetrics().lineSpacing()
        self.chat.setMinimumHeight(height + 20)
        self.chat.setMaximumHeight(_LINES_SHOWN * height + 20)
        bar = self.chat.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        self.line = QLineEdit(placeholderText=self.tr("Say something"), maxLength=LONGEST_CHAT)
        self.line.setAccessibleName(self.line.placeholderText())
        self.line.returnPressed.connect(self._say)
        self._carrier = plain_label(wrap=True, muted=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(self._draw, self._resign, self._rematch))
        for widget in (self.presence, self.question, self.asked, self.chat):
            column.addWidget(widget)
        column.addLayout(row_of(self.line, self._small_rematch))
        column.addWidget(self._carrier)
        friend.changed.connect(self._refresh)
        display.changed.connect(self._refresh)
        self._refresh()

    def _act(self, act: Callable[..., object], value: object) -> None:
        if (game := self._friend.game) is not None:
            act(game, value)
            self._display.focus_board()

    def _say(self) -> None:
        if (game := self._friend.game) is not None and game.say(self.line.text()):
            self.line.clear()
            self._display.focus_board()

    def _refresh(self) -> None:
        game, studying = self._friend.game, self._display.studying
        self.setVisible(game is not None)
        if game is None:
            self._notices.withdraw(self._call)
            return
        self._show_presence(game)
        self._show_offers(game)
        self._show_talk(game)
        # The study view needs the room, so the latest line moves into the field.
        self.chat.setVisible(bool(self._talk) and not studying)
        self.line.setVisible(not studying or (game.connected and self.question.isHidden()))
        heard = studying and self._talk and self._talk[-1].text
        latest = self._line(game, self._talk[-1]) if heard else self.line.accessibleName()
        self.line.setPlaceholderText(latest)
        text = self.tr("Encrypted, through {server}")
        self._carrier.setText(text.format(server=host_of(self._friend.server_in_use) or "?"))
        self._carrier.setVisible(not studying)
        self._alert(game)

    def _show_presence(self, game: RemoteGame) -> None:
        friend = self._friend
        stopped = friend.aim is None and bool(friend.problem)
        self.presence.setVisible(not game.connected and (stopped or not self._display.studying))
        self._retry.setVisible(stopped)
        if game.connected:
            return
        title = self.tr("{name} is not here").format(name=game.friend_name)
        if stopped:
            self.presence.say(self.tr("Disconnected. Your game is safe."), friend.problem)
        elif game.over:
            self.presence.say(title, friend.problem)
        else:
            text = self.tr("The game goes on when you both have it open. The clocks wait.")
            self.presence.say(title, f"{friend.problem} {text}".strip())

    def _show_offers(self, game: RemoteGame) -> None:
        theirs, mine = (game.state.offers.get(side) for side in (game.me.other, game.me))
        answerable = theirs is not None and (game.connected or not game.over)
        self.question.setVisible(answerable)
        if theirs is not None and answerable:
            questions = {
                Wish.UNDO: self.tr("{name} asks to take a turn back"),
                Wish.DRAW: self.tr("{name} offers a draw"),
                Wish.REMATCH: self.tr("{name} offers a rematch, with colours swapped"),
            }
            self.question.say(questions[theirs.wish].format(name=game.friend_name))
        self.asked.setVisible(mine is not None)
        if mine is not None:
            requests = {
                Wish.UNDO: self.tr("You have asked to take your turn back."),
                Wish.DRAW: self.tr("You have offered a draw."),
                Wish.REMATCH: self.tr("You have offered a rematch."),
            }
            self.asked.setText(requests[mine.wish])
        self._draw.setVisible(not game.over)
        self._draw.setEnabled(game.can_offer(Wish.DRAW))
        self._resign.setVisible(not game.over)
        rematch, studying = game.can_offer(Wish.REMATCH) and theirs is None, self._display.studying
        self._rematch.setVisible(rematch and not studying)
        self._small_rematch.setVisible(rematch and studying)

    def _show_talk(self, game: RemoteGame) -> None:
        talk = game.state.talk[-_LINES_KEPT:]
        if talk != self._talk:
            self._talk = talk
            lines = [self._line(game, said) for said in talk]
            self.chat.setPlainText("\n".join(lines))
            self.chat.moveCursor(self.chat.textCursor().MoveOperation.End)
            if talk and talk[-1].side is not game.me:
                announce(self.chat, lines[-1])

    def _line(self, game: RemoteGame, said: Said) -> str:
        if said.wish is None:
            name = self.tr("You") if said.side is game.me else game.friend_name
            return self.tr("{name}: {text}").format(name=name, text=said.text)
        return {
            (Wish.UNDO, True): self.tr("— A turn was taken back"),
            (Wish.UNDO, False): self.tr("— Taking back was declined"),
            (Wish.DRAW, True): self.tr("— The draw was accepted"),
            (Wish.DRAW, False): self.tr("— The draw was declined"),
            (Wish.REMATCH, True): self.tr("— A new game"),
            (Wish.REMATCH, False): self.tr("— The rematch was declined"),
        }[said.wish, said.yes]

    def _alert(self, game: RemoteGame) -> None:
        """Calls a player who is wanted, and is in another window or among the puzzles."""
        state = game.state
        to_play = game.connected and state.game.to_move is state.color(game.me)
        wanted = (to_play and not game.over) or game.me.other in state.offers
        elsewhere = self._display.stage is not Stage.GAME
        if (wanted, elsewhere) == self._alerted:
            return
        self._alerted = wanted, elsewhere
        if wanted:
            QApplication.alert(self.window())
        self._notices.withdraw(self._call)
        if wanted and elsewhere:
            self._call = self.tr("{name} is waiting for you.").format(name=game.friend_name)
            self._notices.show(self._call)
