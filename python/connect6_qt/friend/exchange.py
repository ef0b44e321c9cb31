"""Keeps two friends' copies of a match the same, over one connection."""

from __future__ import annotations

from collections.abc import Callable

from connect6_qt.friend.connection import BURST, RATE, Allowance
from connect6_qt.friend.match import Match
from connect6_qt.friend.protocol import Breach, BreachError, Hello, Message, Ping


class Exchange:
    """Each side says in its hello how much it has, and is sent the rest."""

    def __init__(self, send: Callable[[Message], object], match: Match) -> None:
        self._send, self._match = send, match
        self._allowance = Allowance(BURST / 2, RATE / 2)
        self._sent: int | None = None
        self._told: tuple[int, bool] | None = None

    @property
    def greeted(self) -> bool:
        """Whether the friend's hello has been accepted."""
        return self._sent is not None

    def greet(self, name: str) -> None:
        """Sends our hello."""
        friend = self._match.me.other
        have = self._match.count(friend)
        self._send(Hello(name, have, self._match.check(friend, have) or 0))

    def accept(self, hello: Hello) -> None:
        """Takes the friend's hello, or raises BreachError."""
        if self.greeted:
            raise BreachError(Breach.ILLEGAL, "a second hello")
        if hello.check != self._match.check(self._match.me, hello.have):
            raise BreachError(Breach.OUT_OF_STEP)
        self._sent = hello.have

    def send_acts(self, count: int) -> None:
        """Sends what the friend lacks of our first `count` acts, as far as that is no flood."""
        while self._sent is not None and self._sent < count and self._allowance.take():
            self._send(self._match.acts_after(self._match.me, self._sent)[0])
            self._sent += 1

    def ping(self, ping: Ping, always: bool) -> None:
        """Sends a ping `always`, or else only if it says more than that time has passed."""
        news = ping.have, ping.playing
        if (always or news != self._told) and self._allowance.take():
            self._send(ping)
            self._told = news
