"""Keeps two friends' copies of a match the same, over one connection."""

from __future__ import annotations

from collections.abc import Callable

from connect6_qt.friend.connection import BURST, RATE, Allowance
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import Breach, BreachError, Hello, Invitation, Message, Ping


class Exchange:
    """Each side says in its hello how much it has, and is sent the rest."""

    def __init__(self, send: Callable[[Message], object]) -> None:
        self._send = send
        self._allowance = Allowance(BURST / 2, RATE / 2)
        self._sent: int | None = None

    @property
    def greeted(self) -> bool:
        """Whether the friend's hello has been accepted."""
        return self._sent is not None

    def greet(self, name: str, match: Match | None, invitation: Invitation | None) -> None:
        """Sends our hello. At the first meeting there is no match yet."""
        if match is None:
            self._send(Hello(name, 0, 0, invitation))
        else:
            have = len(match.acts(match.me.other))
            invitation = match.invitation if match.me is Side.INVITER else None
            self._send(Hello(name, have, match.check(match.me.other, have), invitation))

    def accept(self, hello: Hello, match: Match) -> None:
        """Takes the friend's hello, or raises BreachError."""
        if self.greeted:
            raise BreachError(Breach.ILLEGAL, "a second hello")
        invitation = match.invitation if match.me is Side.JOINER else None
        if (
            hello.invitation != invitation
            or hello.have > len(match.acts(match.me))
            or hello.check != match.check(match.me, hello.have)
        ):
            raise BreachError(Breach.OUT_OF_STEP)
        self._sent = hello.have

    def send_acts(self, match: Match, count: int) -> None:
        """Sends what the friend lacks of our first `count` acts, as far as that is no flood."""
        while self._sent is not None and self._sent < count and self._allowance.take():
            self._send(match.acts(match.me)[self._sent])
            self._sent += 1

    def ping(self, have: int, left: int) -> None:
        """Says that we are still here."""
        if self._allowance.take():
            self._send(Ping(have, left))
