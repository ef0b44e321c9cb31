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
    """The first pause before the server is tried again."""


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
    """Meet again the friend who shares this secret, however long that takes."""

    secret: bytes


Aim = Invite | Join | Find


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

    BAD_SERVER = enum.auto()
    BAD_CODE = enum.auto()
    UNREACHABLE = enum.auto()
    REFUSED = enum.auto()
    WRONG_CODE = enum.auto()
    GUESSED_AT = enum.auto()
    NOBODY = enum.auto()
    LOST = enum.auto()


class NotMetError(Exception):
    """Raised when the search is over, and reported while it goes on."""

    def __init__(self, obstacle: Obstacle, detail: str = "") -> None:
        super().__init__(detail)
        self.obstacle = obstacle


News = Waiting | Met | NotMetError | Message


class Allowance:
    """A number of messages that refills at a steady rate."""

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
