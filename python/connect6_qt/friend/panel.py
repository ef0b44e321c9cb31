"""What stands beside the board in a game with a friend: who is there, offers, turns and chat."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from connect6_qt.accessibility import announce
from connect6_qt.friend import phrases
from connect6_qt.friend.address import relay_host
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.friends import Friends
from connect6_qt.friend.match import Said
from connect6_qt.friend.protocol import LONGEST_CHAT, Wish
from connect6_qt.friend.remote import RemoteGame
from connect6_qt.model import Display
from connect6_qt.panels.card import Card
from connect6_qt.widgets import ShortLabel, button, plain_label, row_of

_LINES_KEPT = 200
_LINES_SHOWN, _LINES_BESIDE_STUDY = 5, 3
_TURNS_SHOWN = 9


class _Room(QWidget):
    """Asks for a height on behalf of a widget that would be content with less."""

    def __init__(self, widget: QWidget, height: int) -> None:
        super().__init__()
        self.setMaximumHeight(height)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widget)

    def sizeHint(self) -> QSize:
        return QSize(0, self.maximumHeight())


class FriendPanel(QWidget):
    """Hidden unless a friend's game is on the board. No button takes the keys from the board."""

    def __init__(
        self, friends: Friends, display: Display, turns: QWidget, resign: Callable[[], object]
    ) -> None:
        """`turns` is a list of the game's turns."""
        super().__init__()
        self._friends, self._display, self.turns = friends, display, turns
        self._talk: list[Said] = []
        self._text = ""
        self.presence = Card(prompt=True)
        self._retry = button(self.tr("Try again"), self._try_again)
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
        self.chat.setMinimumHeight(self._height_of(2))
        bar = self.chat.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        self._turns_room = _Room(turns, self._height_of(_TURNS_SHOWN))
        self.line = QLineEdit(placeholderText=self.tr("Say something"), maxLength=LONGEST_CHAT)
        self.line.setAccessibleName(self.line.placeholderText())
        self.line.returnPressed.connect(self._say)
        self.footer = plain_label(wrap=True, muted=True)
        self.motd = ShortLabel(muted=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(self._draw, self._resign, self._rematch))
        for widget in (self.presence, self.question, self.asked, self._turns_room, self.chat):
            column.addWidget(widget)
        column.addLayout(row_of(self.line, self._small_rematch))
        column.addWidget(self.footer)
        column.addWidget(self.motd)
        friends.changed.connect(self._refresh)
        display.changed.connect(self._refresh)
        self._refresh()

    def _height_of(self, lines: int) -> int:
        return lines * self.fontMetrics().lineSpacing() + 20

    def _try_again(self) -> None:
        if friend := self._friends.on_board:
            friend.try_again()

    def _act(self, act: Callable[..., object], value: object) -> None:
        if friend := self._friends.on_board:
            act(friend.game, value)
            self._display.focus_board()

    def _say(self) -> None:
        if (friend := self._friends.on_board) and friend.game.say(self.line.text()):
            self.line.clear()
            self._display.focus_board()

    def _refresh(self) -> None:
        friend, studying = self._friends.on_board, self._display.studying
        self.setVisible(friend is not None)
        if friend is None:
            return
        self._show_presence(friend)
        self._show_offers(friend.game)
        self._show_talk(friend)
        # The study view has a list of its own, and needs the room.
        self._turns_room.setVisible(not studying)
        self.chat.setVisible(bool(self._talk))
        self.chat.setMaximumHeight(
            self._height_of(_LINES_BESIDE_STUDY if studying else _LINES_SHOWN)
        )
        server = relay_host(friend.link.servers.relay) or "?"
        carrier = self.tr("Encrypted, through {server}").format(server=server)
        self.footer.setText(f"{phrases.score(friend.game)}\n{carrier}")
        self.motd.set_text("" if studying else friend.link.motd)
        self.footer.setVisible(not studying)

    def _show_presence(self, friend: Friend) -> None:
        game, link = friend.game, friend.link
        title, text = phrases.undelivered(friend), ""
        clocks = self.tr("The clocks wait.") if game.state.terms.time and not game.over else ""
        if link.aim is None and link.problem:
            title, text = title or self.tr("Disconnected. Your game is safe."), link.problem
        elif not friend.connected and (title or not self._display.studying):
            title = title or self.tr("{name} is not here").format(name=game.friend_name)
            rule = self.tr("Turns and chat get through only while you both have Connect6 open.")
            text = " ".join(filter(None, (link.problem, rule, clocks)))
        elif not (title or game.over) and game.friend_plays is False:
            title = self.tr("{name} has another game on the board").format(name=game.friend_name)
            text = clocks
        self.presence.setVisible(bool(title))
        self._retry.setVisible(bool(link.problem))
        if title:
            self.presence.say(title, text)

    def _show_offers(self, game: RemoteGame) -> None:
        question, request = phrases.question(game), phrases.request(game)
        self.question.setVisible(question is not None)
        if question is not None:
            self.question.say(*question)
        self.asked.setVisible(bool(request))
        self.asked.setText(request)
        self._draw.setVisible(not game.over)
        self._draw.setEnabled(game.can_offer(Wish.DRAW))
        self._resign.setVisible(not game.over)
        rematch, studying = game.over and not (question or request), self._display.studying
        self._rematch.setVisible(rematch and not studying)
        self._small_rematch.setVisible(rematch and studying)

    def _show_talk(self, friend: Friend) -> None:
        game, talk = friend.game, friend.game.state.talk[-_LINES_KEPT:]
        waiting = {(game.me, act.number) for act in friend.undelivered}
        lines = [self._line(game, said, (said.side, said.number) in waiting) for said in talk]
        if (text := "\n".join(lines)) != self._text:
            self._text = text
            self.chat.setPlainText(text)
            self.chat.moveCursor(self.chat.textCursor().MoveOperation.End)
        if talk != self._talk and talk and talk[-1].side is not game.me:
            announce(self.chat, lines[-1])
        self._talk = talk

    def _line(self, game: RemoteGame, said: Said, undelivered: bool) -> str:
        if said.wish is None:
            you = self.tr("You (not delivered yet)") if undelivered else self.tr("You")
            name = you if said.side is game.me else game.friend_name
            return self.tr("{name}: {text}").format(name=name, text=said.text)
        return {
            (Wish.UNDO, True): self.tr("— A turn was taken back"),
            (Wish.UNDO, False): self.tr("— Taking back was declined"),
            (Wish.DRAW, True): self.tr("— The draw was accepted"),
            (Wish.DRAW, False): self.tr("— The draw was declined"),
            (Wish.REMATCH, True): self.tr("— A new game"),
            (Wish.REMATCH, False): self.tr("— The rematch was declined"),
        }[said.wish, said.yes]
