"""A match on the board: the session shows it, and passes the player's acts here."""

from __future__ import annotations

import datetime
import math
from typing import Any

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Point, Record
from connect6_qt.friend.match import Side, State
from connect6_qt.friend.protocol import (
    LONGEST_CHAT,
    Act,
    Answer,
    Chat,
    Lift,
    Offer,
    Resign,
    Stone,
    Timeout,
    Wish,
    plain_line,
)
from connect6_qt.friend.saved import Saved
from connect6_qt.model import Ending, TimeControl
from connect6_qt.model.remote import RemoteBoard


class RemoteGame(QObject):
    """What may not be done at the moment does nothing.

    Each app times its own player, from when a turn arrives, and so lag costs nothing. The friend's
    clock is shown as a guess that their messages correct. Both stop while the two are apart.
    """

    acted = Signal()
    """The match has grown, by an act of either player."""
    next_game = Signal()
    """A rematch has begun."""

    def __init__(self, saved: Saved, board: RemoteBoard) -> None:
        super().__init__()
        self._saved, self._match, self._board = saved, saved.match, board
        self._connected = False
        self._shown: tuple[int, tuple[Point, ...], Ending | None] = (self.state.number, (), None)

    @property
    def state(self) -> State:
        """How the match stands, to read from."""
        return self._match.state

    @property
    def me(self) -> Side:
        """The player at this board."""
        return self._match.me

    @property
    def friend_name(self) -> str:
        """Never empty."""
        return self._saved.friend or self.tr("Friend")

    @property
    def connected(self) -> bool:
        """Whether the friend is there."""
        return self._connected

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.state.over

    @property
    def timed(self) -> Color | None:
        """The colour whose clock runs."""
        game = self.state.game
        return game.to_move if self._connected and game.stones and not self.over else None

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would do anything."""
        return self._match.allows(Lift, len(self.state.game.stones)) or self.can_offer(Wish.UNDO)

    def can_offer(self, wish: Wish) -> bool:
        """A rematch needs the friend there, who may have put the match away by now."""
        return self._match.allows(Offer, wish) and (self._connected or wish is not Wish.REMATCH)

    def time_left(self) -> int:
        """The player's own milliseconds."""
        color = self.state.color(self.me)
        return min(math.ceil(1000 * self._board.time_left(color)), self.state.left[color])

    # The player's acts

    def place(self, point: Point) -> None:
        """Places a stone."""
        self._do(Stone, point, len(self.state.game.stones), self.time_left())

    def undo(self) -> None:
        """Lifts the first stone of a turn, or asks to take the latest turn back."""
        if not self._do(Lift, len(self.state.game.stones)):
            self.offer(Wish.UNDO)

    def resign(self) -> None:
        """Gives up."""
        self._do(Resign)

    def run_out(self, color: Color) -> None:
        """Only its own app can say that a player's time is up."""
        if color is self.state.color(self.me):
            self._do(Timeout)

    def offer(self, wish: Wish) -> None:
        """Asks something of the friend."""
        if self.can_offer(wish):
            self._do(Offer, wish)

    def answer(self, yes: bool) -> None:
        """Answers what the friend has asked."""
        offer = self.state.offers.get(self.me.other)
        if offer is not None and (self._connected or offer.wish is not Wish.REMATCH):
            self._do(Answer, offer.number, yes)

    def say(self, text: str) -> bool:
        """Sends a line of chat, and says whether it was sent."""
        return self._do(Chat, plain_line(text, LONGEST_CHAT))

    # The connection's part

    def put_on_board(self) -> None:
        """Has the session show this match, with the time that the player had left."""
        self._load()
        self._board.set_time(self.state.color(self.me), self._saved.left / 1000)
        self._show()

    def set_connected(self, connected: bool) -> None:
        """Starts or stops the clocks."""
        self._connected = connected
        self._board.refresh()

    def receive(self, act: Act) -> None:
        """Takes an act of the friend's, or raises BreachError and changes nothing."""
        self._match.receive(act)
        self._follow(self.me.other, act)

    def correct_clock(self, left: int) -> None:
        """Takes the friend's word for their time."""
        color = self.state.color(self.me.other)
        if not self.over:
            self._board.set_time(color, min(left, self.state.left[color]) / 1000)
            self._board.refresh()

    def _do(self, kind: type[Act], *values: Any) -> bool:
        if done := self._match.do(kind, *values):
            self._follow(self.me, self._match.acts(self.me)[-1])
        return done

    def _follow(self, side: Side, act: Act) -> None:
        color = self.state.color(side)
        if isinstance(act, Stone | Timeout):
            self._board.set_time(color, self.state.left[color] / 1000)
        self._show()
        self.acted.emit()

    def _show(self) -> None:
        state = self.state
        now = state.number, state.game.stones, state.ending
        if now == self._shown:
            self._board.refresh()
            return
        is_next = state.number != self._shown[0]
        if is_next:
            self._saved.game_id = self._saved.date = ""
            self._load()
        self._shown = now
        self._board.follow(state.game.stones, state.ending)
        if is_next:
            self.next_game.emit()

    def _load(self) -> None:
        saved, state, invitation = self._saved, self.state, self._match.invitation
        mine = state.color(self.me)
        names = {mine: saved.name, mine.opponent: self.friend_name}
        saved.date = saved.date or datetime.date.today().isoformat()
        record = Record(black=names[Color.BLACK], white=names[Color.WHITE], date=saved.date)
        seconds = invitation.time / 1000, invitation.increment / 1000
        clock = TimeControl(*seconds) if invitation.time else None
        saved.game_id = self._board.show(
            self,
            record,
            friend=mine.opponent,
            clock=clock,
            game_id=saved.game_id,
            times={color: left / 1000 for color, left in state.left.items()},
        )
