"""Calls the player to a game with a friend that is out of sight."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout

from connect6_qt.accessibility import announce
from connect6_qt.friend import phrases
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.friends import Friends
from connect6_qt.friend.protocol import Wish
from connect6_qt.widgets import button, icon_button, plain_label


class Calls(QFrame):
    """A banner for one friend at a time. It also flashes a window that is behind others."""

    def __init__(self, friends: Friends, go_to: Callable[[Friend], object]) -> None:
        """`go_to` puts a friend's game on the board, and accepts their offer of a new one."""
        super().__init__()
        self._friends = friends
        self._caller: Friend | None = None
        self._wanting: set[Friend] = set()
        self.setObjectName("banner")
        self.label = plain_label(wrap=True)
        self._go = button("", partial(self._act, go_to))
        self._decline = button(self.tr("Decline"), partial(self._act, _decline))
        close = icon_button(
            "close", self.tr("Close this notice"), partial(self._act, Friend.mark_read)
        )
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 4, 8, 4)
        layout.addWidget(self.label, 1)
        for widget in (self._go, self._decline, close):
            layout.addWidget(widget)
        friends.changed.connect(self._refresh)
        if isinstance(app := QApplication.instance(), QApplication):
            app.applicationStateChanged.connect(self._look_again)
        self.hide()

    def _act(self, act: Callable[[Friend], object]) -> None:
        if self._caller is not None:
            act(self._caller)

    def _look_again(self, state: Qt.ApplicationState) -> None:
        """Restarts the searches that have timed out, when the window gets the focus."""
        if state is Qt.ApplicationState.ApplicationActive:
            self._friends.start()

    def _refresh(self) -> None:
        calls = {friend: text for friend in self._friends.all if (text := phrases.call(friend))}
        # The banner must not change under a pointer that is on its way to a button.
        if self._caller not in calls:
            self._caller = next(iter(calls), None)
        self.setVisible(self._caller is not None)
        text = calls[self._caller] if self._caller else ""
        if self._caller is not None:
            invited = self._caller.game.wish_of_friend is Wish.REMATCH
            self._go.setText(self.tr("Accept") if invited else self.tr("Go to the game"))
            self._decline.setVisible(invited)
        if text != self.label.text():
            self.label.setText(text)
            announce(self, text)
        wanting = {f for f in self._friends.all if f.game.my_turn or f.game.wish_of_friend}
        if wanting - self._wanting:
            QApplication.alert(self.window())
        self._wanting = wanting


def _decline(friend: Friend) -> None:
    friend.game.answer(False)
    friend.mark_read()
