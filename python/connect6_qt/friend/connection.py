"""What a connection to a friend is asked for, and what it reports. This loads no network code."""

from __future__ import annotations

import enum
import time
from collections.abc import Callable
from dataclasses import dataclass

from connect6_qt.friend.protocol import Message

BURST, RATE = 300, 10
"""The messages that may come at once, and then each second. We send at most half as many."""


@dataclass(frozen=True)
class Timing:
    """How long a connection waits for each thing, in seconds."""

    ping: float = 4
    silence: float = 15
    """After this a friend, a server or the giver of a code counts as away."""
    handshake: float = 3
    retry: float = 1
    """The first pause after a failure. Each further one doubles it."""
    longest_retry: float = 60
    """The longest pause while the server cannot be reached, which costs the server nothing."""
    first_stay: float = 30
    """How long the first try waits at the server. Each further one doubles it."""
    longest_stay: float = 30 * 60
    """The longest time between two tries that write to the server."""
    patience: float = 6 * 60 * 60
    """After this an invitation, or the search for a friend, ends."""


TIMING = Timing()


@dataclass(frozen=True)
class Invite:
    """Get a code, and wait for whoever types it."""


@dataclass(frozen=True)
class Join:
    """Meet whoever gave this code."""

    code: str


@dataclass(frozen=True)
class Find:
    """Meet again the friend who shares this secret. The search begins after a `pause`."""

    secret: bytes
    pause: float = 0


Aim = Invite | Join | Find


@dataclass(frozen=True)
class Motd:
    """The mailbox server's message of the day; empty if it has none."""

    text: str


@dataclass(frozen=True)
class Waiting:
    """The server has answered. For an invitation, this is its code."""

    code: str = ""


@dataclass(frozen=True)
class Met:
    """The friend is there, and holds the same new `secret`."""

    secret: bytes
    send: Callable[[Message], object]


class Obstacle(enum.Enum):
    """Why a friend was not met."""

    BAD_MAILBOX = enum.auto()
    BAD_RELAY = enum.auto()
    BAD_CODE = enum.auto()
    UNREACHABLE = enum.auto()
    UNTRUSTED = enum.auto()
    REFUSED = enum.auto()
    NO_RELAY = enum.auto()
    OLDER = enum.auto()
    NEWER = enum.auto()
    WRONG_CODE = enum.auto()
    GUESSED_AT = enum.auto()
    CROWDED = enum.auto()
    CODE_TAKEN = enum.auto()
    NOBODY = enum.auto()
    GAVE_UP = enum.auto()
    LOST = enum.auto()


class NotMetError(Exception):
    """Raised when the search is over, and reported while it goes on."""

    def __init__(self, obstacle: Obstacle, detail: str = "") -> None:
        super().__init__(detail)
        self.obstacle = obstacle


News = Motd | Waiting | Met | NotMetError | Message


class Allowance:
    """A number of messages, or of meetings, that refills at a steady rate."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted = burst, time.monotonic()

    def take(self) -> bool:
        """Takes one, if there is one."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._rate)
        self._counted = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed
