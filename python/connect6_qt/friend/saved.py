"""The file of a game with a friend: all that is needed to find them again and play on."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import Any

from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import Act, Chat, Offer
from connect6_qt.storage.slot import NewerVersionError

_VERSION = 1


@dataclass
class Saved:
    """A match, and what this app alone knows about it."""

    match: Match
    secret: bytes
    server: str
    name: str
    friend: str
    game_id: str = ""
    date: str = ""
    """These two are of the game in play."""
    left: int = 0
    """The player's own milliseconds."""
    delivered: int = 0
    """How many of the player's acts the friend has stored."""
    shown: bool = True
    """Whether it was on the board when the app ended."""

    @property
    def settled(self) -> bool:
        """Whether the game is over, and the friend has all that decided it."""
        unsent = self.match.acts(self.match.me)[self.delivered :]
        return self.match.state.over and all(isinstance(act, Chat | Offer) for act in unsent)


def encode(saved: Saved) -> bytes:
    """The file's content."""
    match = saved.match
    fields = {
        "version": _VERSION,
        "secret": saved.secret.hex(),
        "server": saved.server,
        "name": saved.name,
        "friend": saved.friend,
        "id": saved.game_id,
        "date": saved.date,
        "left": saved.left,
        "delivered": saved.delivered,
        "shown": saved.shown,
        "inviter": match.me is Side.INVITER,
        "invitation": protocol.to_json(match.invitation),
        "acts": [list(map(protocol.to_json, match.acts(side))) for side in Side],
    }
    return json.dumps(fields).encode()


def decode(data: bytes) -> Saved:
    """Reads what `encode` wrote. Raises ValueError if it is damaged, or NewerVersionError."""
    try:
        fields = json.loads(data)
        if fields["version"] > _VERSION:
            raise NewerVersionError
        me = Side.INVITER if fields["inviter"] else Side.JOINER
        inviters, joiners = (list(map(_act, acts)) for acts in fields["acts"])
        match = Match(protocol.invitation_from_json(fields["invitation"]), me, (inviters, joiners))
        return Saved(
            match,
            bytes.fromhex(fields["secret"]),
            str(fields["server"]),
            protocol.plain_line(fields["name"], protocol.LONGEST_NAME),
            protocol.plain_line(fields["friend"], protocol.LONGEST_NAME),
            re.sub(r"[^0-9a-f-]", "", fields["id"]),
            re.sub(r"[^0-9-]", "", fields["date"]),
            _within(fields["left"], match.state.left[match.state.color(me)]),
            _within(fields["delivered"], len(match.acts(me))),
            bool(fields["shown"]),
        )
    except (AttributeError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError(f"a field is missing or wrong: {error}") from error


def _act(value: Any) -> Act:
    if not isinstance(act := protocol.from_json(value), Act):
        raise ValueError("a message that is no act")
    return act


def _within(value: Any, most: int) -> int:
    return min(max(int(value), 0), most)
