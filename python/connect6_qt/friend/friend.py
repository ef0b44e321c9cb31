"""One remembered friend: finding them again, and keeping the match the same on both sides."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_qt.friend import connection
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import Allowance, Find, Met, NotMetError, Obstacle
from connect6_qt.friend.exchange import Exchange
from connect6_qt.friend.link import Link
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import AnyAct, Breach, BreachError, Hello, Message, Ping
from connect6_qt.friend.remote import RemoteGame
from connect6_qt.friend.saved import Saved
from connect6_qt.friend.store import FriendStore

_LATE_MILLISECONDS = 1000
"""An act that has been on its way for longer is shown as not delivered."""
_MEETINGS_AT_ONCE = 20
"""Reconnections without a pause. Each writes to the mailbox server, so further ones wait."""


class Friend(QObject):
    """An act is sent only once it is on disk, and acknowledged only once it is on the friend's.

    So after a crash, no side holds an act that its author has lost.
    """

    changed = Signal()

    def __init__(
        self,
        saved: Saved,
        match: Match,
        game: RemoteGame,
        link: Link,
        store: FriendStore,
        servers: Callable[[Servers], Servers],
    ) -> None:
        """`servers` gives those to use now, for those at which the two first met."""
        super().__init__()
        self.saved, self.game, self.link = saved, game, link
        """To read from."""
        self._match, self._friend_store, self._servers = match, store, servers
        self._timing = connection.TIMING
        self._exchange: Exchange | None = None
        self._stored = {side: match.count(side) for side in Side}
        self._due = match.count(match.me)
        """How many of the player's acts should have arrived by now."""
        self._read = match.count(match.me.other)
        self._calling = True
        self._meetings = Allowance(_MEETINGS_AT_ONCE, 1 / self._timing.longest_retry)
        self._pings = QTimer(self, interval=round(1000 * self._timing.ping))
        self._pings.timeout.connect(self._keep_in_touch)
        link.setParent(self)
        link.met.connect(self._greet)
        link.heard.connect(self._hear)
        link.ended.connect(self._part)
        link.changed.connect(self.changed)
        game.setParent(self)
        game.acted.connect(self._follow)

    @property
    def connected(self) -> bool:
        """Whether the friend's app is there, whatever is on its board."""
        return self._exchange is not None and self._exchange.greeted

    @property
    def undelivered(self) -> Sequence[AnyAct]:
        """The player's acts that the friend does not have, but for those just sent."""
        acts = self._match.acts_after(self._match.me, self.saved.delivered)
        return [act for act in acts if act.number <= self._due or not self.connected]

    @property
    def has_business(self) -> bool:
        """Whether a game, an offer or a delivery is still open."""
        return bool(not self.game.over or self.game.state.offers or self.undelivered)

    @property
    def news(self) -> Sequence[AnyAct] | None:
        """The friend's acts since the player last looked; None if nothing wants their notice."""
        return self._match.acts_after(self.game.me.other, self._read) if self._calling else None

    def mark_read(self) -> None:
        """Notes that the player has seen how things stand."""
        if self._calling:
            self._calling, self._read = False, self._match.count(self.game.me.other)
            self.changed.emit()

    def rename_player(self, name: str) -> None:
        """The friend learns the player's new name at the next meeting."""
        self.saved.name = name

    def look(self) -> None:
        """Looks for the friend, unless that is under way or their app was refused."""
        trouble = self.link.trouble
        gave_up = isinstance(trouble, NotMetError) and trouble.obstacle is Obstacle.GAVE_UP
        if self.link.aim is None and (trouble is None or gave_up):
            self.try_again()

    def try_again(self) -> None:
        """Starts the search anew."""
        self._search(pause=0)

    def take_over(self, met: Met, hello: Hello) -> None:
        """Goes on with the connection of the first meeting, on which both have said hello."""
        self._exchange = Exchange(met.send, self._match)
        self._hear(hello)

    def follow_board(self) -> None:
        """Takes up that the game has come on the board, or has left it."""
        on_board = self.game.on_board
        if on_board or self.saved.shown:
            self.saved.shown = on_board
            self.game.follow_clocks()
            self._store()

    def close(self) -> None:
        """Stores the player's time, and says goodbye."""
        if self.saved.left != self.game.time_left() or self.connected:
            self._store()
        self._hang_up()
        self.link.drop()

    def _search(self, pause: float) -> None:
        self._hang_up()
        self.link.open(self._servers(self.saved.servers), Find(self.saved.secret, pause))

    def _hang_up(self) -> None:
        self._pings.stop()
        self._exchange = None
        self.game.hear_of_friend(playing=None)

    def _greet(self, met: Met) -> None:
        self._exchange = Exchange(met.send, self._match)
        self._exchange.greet(self.saved.name)

    def _part(self, error: BaseException | None) -> None:
        if error is None:
            self._search(0 if self._meetings.take() else self._timing.longest_retry)
        else:
            self._hang_up()
        self._store()

    def _hear(self, message: Message) -> None:
        try:
            if self._exchange is not None:
                self._read_message(self._exchange, message)
        except BreachError as error:
            self.link.fail(error)

    def _read_message(self, exchange: Exchange, message: Message) -> None:
        saved = self.saved
        if isinstance(message, Hello):
            exchange.accept(message)
            saved.friend, saved.met = message.name or saved.friend, int(time.time())
            self._calling = True
            self._pings.start()
            self._store()
        elif not exchange.greeted:
            raise BreachError(Breach.ILLEGAL, "no hello")
        elif isinstance(message, Ping):
            moved = message.playing != self.game.friend_plays
            self.game.hear_of_friend(message.playing, message.left)
            delivered = min(message.have, self._match.count(self.game.me))
            if delivered > saved.delivered or moved:
                saved.delivered = max(delivered, saved.delivered)
                self._store()
        else:
            self.game.receive(message)

    def _follow(self, side: Side, act: AnyAct) -> None:
        if side is self.game.me:
            QTimer.singleShot(_LATE_MILLISECONDS, self, partial(self._expect, act.number))
            self.look()
        else:
            self._calling = True
        self._store()

    def _expect(self, number: int) -> None:
        self._due = max(self._due, number)
        if self.undelivered:
            self.changed.emit()

    def _store(self) -> None:
        self.saved.left, self.saved.log = self.game.time_left(), self._match.log
        counts = {side: self._match.count(side) for side in Side}

        def send() -> None:
            self._stored = counts
            self._send(always=False)

        self._friend_store.write(self.saved, send)
        self.changed.emit()

    def _send(self, always: bool) -> None:
        game = self.game
        if self._exchange is not None and self._exchange.greeted:
            self._exchange.send_acts(self._stored[game.me])
            ping = Ping(self._stored[game.me.other], game.time_left(), game.on_board)
            self._exchange.ping(ping, always)

    def _keep_in_touch(self) -> None:
        self._send(always=True)
        if self.saved.left != self.game.time_left():
            self._store()
