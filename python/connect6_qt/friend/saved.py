"""What is stored of a friend: all that is needed to find them again and play on."""

from __future__ import annotations

import hashlib
import hmac
from typing import Annotated, Literal

from msgspec import Meta, Struct

from connect6_qt.friend import protocol
from connect6_qt.friend.address import Servers
from connect6_qt.friend.match import Log, Match
from connect6_qt.friend.protocol import Count, Name, TimeLeft


class Saved(Struct, kw_only=True):
    """A match, and what this app alone knows about it."""

    version: Literal[2] = 2
    secret: bytes
    servers: Servers
    name: Name
    friend: Name
    met: Annotated[int, Meta(ge=0)]
    """When the two were last connected, in seconds since 1970."""
    game_id: Annotated[str, Meta(pattern=r"^[0-9a-f-]*\Z")] = ""
    date: Annotated[str, Meta(pattern=r"^[0-9-]*\Z")] = ""
    """These two are of the latest game."""
    left: TimeLeft = 0
    """The player's own milliseconds."""
    delivered: Count = 0
    """How many of the player's acts the friend has stored."""
    shown: bool = False
    """Whether the game was on the board when the app ended."""
    log: Log

    @property
    def pair(self) -> str:
        """Names the two friends, and does not give their secret away."""
        return hashlib.sha256(self.secret).hexdigest()[:16]

    @property
    def id(self) -> str:
        """Both friends may use one data folder, so each side has its own."""
        return f"{self.pair}-{self.log.me.value}"

    def token(self, new_secret: bytes) -> str:
        """Means nothing but to this friend, if the two have met again by a code."""
        return hmac.digest(self.secret, new_secret, "sha256").hex()[:16]


def decode(data: bytes) -> tuple[Saved, Match]:
    """Reads what `protocol.encode` wrote. Raises ValueError if it is damaged or too new."""
    saved = protocol.read(data, Saved)
    return saved, Match(saved.log)
