"""The list of remembered friends, in the lobby."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from connect6_qt.friend import phrases
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.friends import Friends
from connect6_qt.friend.protocol import Wish
from connect6_qt.panels.card import Card
from connect6_qt.widgets import button, confirm, plain_label

_ROWS_SHOWN = 3


class Roster(Card):
    """Each friend with the score and how the latest game stands."""

    def __init__(
        self,
        friends: Friends,
        go_to: Callable[[Friend], object],
        challenge: Callable[[Friend], object],
    ) -> None:
        super().__init__()
        self._friends = friends
        self._listed: list[Friend] = []
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Your friends"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._show_choice)
        self.list.itemDoubleClicked.connect(lambda: self._with_chosen(go_to))
        self.note = plain_label(wrap=True)
        self.column.insertWidget(2, self.list)
        self.column.insertWidget(3, self.note)
        self._open = button("", lambda: self._with_chosen(go_to))
        self._new = button(self.tr("Play again"), lambda: self._with_chosen(challenge))
        self._remove = button(self.tr("Remove"), lambda: self._with_chosen(self._forget))
        self.add_buttons(self._new, self._open, self._remove)

    def refresh(self) -> None:
        """Lists the friends as they are now. Those already listed keep their rows."""
        known, chosen = self._friends.all, self._chosen()
        listed = [friend for friend in dict.fromkeys([*self._listed, *known]) if friend in known]
        if listed != self._listed:
            self._listed = []
            self.list.clear()
            self.list.addItems([""] * len(listed))
            self._listed = listed
            self.list.setCurrentRow(listed.index(chosen) if chosen in listed else 0)
        for row, friend in enumerate(listed):
            self.list.item(row).setText(self._row(friend))
        rows = min(len(listed), _ROWS_SHOWN)
        self.list.setFixedHeight(
            rows * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth() + 4
        )
        self.list.setVisible(bool(listed))
        elsewhere = self._friends.elsewhere
        others = self.tr("Some are open in another window.") if elsewhere else ""
        self.say(self.list.accessibleName(), others)
        self.setVisible(bool(listed or elsewhere))
        self._show_choice()

    def _row(self, friend: Friend) -> str:
        name = friend.game.friend_name
        if friend.connected:
            name = self.tr("{name} (online)").format(name=name)
        return f"{name}\n{phrases.score(friend.game)}\n{phrases.standing(friend)}"

    def _chosen(self) -> Friend | None:
        row = self.list.currentRow()
        return self._listed[row] if 0 <= row < len(self._listed) else None

    def _with_chosen(self, act: Callable[[Friend], object]) -> None:
        if friend := self._chosen():
            act(friend)

    def _show_choice(self) -> None:
        friend = self._chosen()
        for widget in (self.note, *self.buttons):
            widget.setVisible(friend is not None)
        if friend is None:
            return
        game = friend.game
        invited, question = game.wish_of_friend is Wish.REMATCH, phrases.question(game)
        self._new.setVisible(game.can_offer(Wish.REMATCH) and not invited)
        if invited:
            self._open.setText(self.tr("Accept"))
        else:
            self._open.setText(self.tr("Last game") if game.over else self.tr("Play on"))
        hint = self.tr("“Play again” needs no code, and uses the choices below.")
        note = question[1] if question and invited else "" if self._new.isHidden() else hint
        self.note.setText(friend.link.problem or note)
        self.note.setVisible(bool(self.note.text()))

    def _forget(self, friend: Friend) -> None:
        question = self.tr("Remove {name}?").format(name=friend.game.friend_name)
        warning = self.tr(
            "Your games are kept, but the score and the chat are not. An unfinished game can never "
            "go on, and a new one needs a new code."
        )
        if confirm(self, question, warning, self.tr("Remove")):
            self._friends.forget(friend)
