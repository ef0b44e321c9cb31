"""The messages between two friends' apps: each is one JSON object. Times are in milliseconds."""

from __future__ import annotations

import enum
import json
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from connect6_core import Color, Point
from connect6_core.point import SIZE

VERSION = 1
LARGEST_MESSAGE = 2048
"""Bytes."""
LONGEST_NAME, LONGEST_CHAT = 40, 300
MOST_ACTS = 5000
"""Of one side, rematches included."""
_DAY, _HOUR = 86_400_000, 3_600_000
# Controls, line breaks and halves of characters; and the marks that turn later text around.
_UNSHOWN = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Breach(enum.Enum):
    """A way in which the other app is not to be played with."""

    NEWER = enum.auto()
    MALFORMED = enum.auto()
    OVERSIZED = enum.auto()
    FLOOD = enum.auto()
    ILLEGAL = enum.auto()
    OUT_OF_STEP = enum.auto()


class BreachError(ValueError):
    """A message was refused, and changed nothing."""

    def __init__(self, breach: Breach, detail: str = "") -> None:
        super().__init__(detail)
        self.breach = breach


class Wish(enum.Enum):
    """What an offer asks for."""

    UNDO = "undo"
    DRAW = "draw"
    REMATCH = "rematch"


@dataclass(frozen=True)
class Invitation:
    """The inviter's colour in the first game, and the clocks: none if `time` is 0."""

    color: Color
    time: int = 0
    increment: int = 0


@dataclass(frozen=True)
class Hello:
    """Opens every connection. The sender holds `have` of the other's acts, with this `check`."""

    name: str
    have: int
    check: int
    invitation: Invitation | None
    """The inviter's; None from the one who joined."""
    protocol: int = VERSION


@dataclass(frozen=True)
class Ping:
    """The sender is there, has stored `have` of the other's acts, and has so much time `left`."""

    have: int
    left: int


@dataclass(frozen=True)
class Bye:
    """The sender hangs up. The game can go on later."""


@dataclass(frozen=True)
class Act:
    """Something that a player did: their act `number`, from 1, having `seen` so many of the
    other's."""

    number: int
    seen: int


@dataclass(frozen=True)
class Stone(Act):
    """A stone placed when `stones` were on the board, with so much time `left`."""

    point: Point
    stones: int
    left: int


@dataclass(frozen=True)
class Lift(Act):
    """The first stone of a turn, the last of `stones`, is picked up again."""

    stones: int


@dataclass(frozen=True)
class Offer(Act):
    """A request that the other player has to answer."""

    wish: Wish


@dataclass(frozen=True)
class Answer(Act):
    """The answer to the other's act of the number `offer`."""

    offer: int
    yes: bool


@dataclass(frozen=True)
class Resign(Act):
    """The player gives up."""


@dataclass(frozen=True)
class Timeout(Act):
    """The player's own clock has run out."""


@dataclass(frozen=True)
class Chat(Act):
    """A line of text."""

    text: str


Message = Hello | Ping | Bye | Act
_TYPES = {
    kind.__name__.lower(): kind
    for kind in (Hello, Ping, Bye, Stone, Lift, Offer, Answer, Resign, Timeout, Chat)
}


def plain_line(text: str, longest: int) -> str:
    """`text` as a name or a line of chat may be: one line, with nothing in it that acts."""
    shown = (
        " " if unicodedata.category(letter) in _UNSHOWN else letter
        for letter in text[:longest]
        if unicodedata.bidirectional(letter) not in _REORDERING
    )
    return "".join(shown).strip()


def encode(message: Message) -> bytes:
    """A message as it is sent."""
    return json.dumps(to_json(message), ensure_ascii=False, separators=(",", ":")).encode()


def decode(data: bytes) -> Message:
    """The message in `data`. Raises BreachError."""
    if len(data) > LARGEST_MESSAGE:
        raise BreachError(Breach.OVERSIZED)
    try:
        value = json.loads(data.decode())
    except (ValueError, RecursionError):
        raise BreachError(Breach.MALFORMED, "not JSON") from None
    return from_json(value)


def to_json(value: object) -> Any:
    """A message, or a part of one, in JSON's types."""
    if isinstance(value, Message | Invitation):
        named = {field.name: to_json(getattr(value, field.name)) for field in fields(value)}
        kind = type(value).__name__.lower()
        return {"type": kind, **named} if kind in _TYPES else named
    if isinstance(value, Wish):
        return value.value
    return str(value) if isinstance(value, Point | Color) else value


def from_json(value: Any) -> Message:
    """The reverse of `to_json`. Unknown fields are passed over. Raises BreachError."""
    if not isinstance(value, dict):
        raise BreachError(Breach.MALFORMED, "not an object")
    # Before anything else, which a later version is free to change.
    if type(value.get("protocol")) is int and value["protocol"] > VERSION:
        raise BreachError(Breach.NEWER)
    if not isinstance(value.get("type"), str) or value["type"] not in _TYPES:
        raise BreachError(Breach.MALFORMED, "unknown type")
    message: Message = _read(_TYPES[value["type"]], value)
    return message


def invitation_from_json(value: Any) -> Invitation:
    """The reverse of `to_json`. Raises BreachError."""
    invitation: Invitation = _read(Invitation, value)
    return invitation


def _read(kind: type, value: Any) -> Any:
    values = {}
    for field in fields(kind):
        try:
            values[field.name] = _FIELDS[field.name](value[field.name])
        except (KeyError, TypeError, ValueError):
            raise BreachError(Breach.MALFORMED, f"no proper {field.name}") from None
    return kind(**values)


def _typed(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _whole(least: int, most: int, value: Any) -> Any:
    if not least <= _typed(int, value) <= most:
        raise ValueError
    return value


def _line(longest: int, value: Any) -> str:
    if len(_typed(str, value)) > longest:
        raise ValueError
    return plain_line(value, longest)


_FIELDS: dict[str, Callable[[Any], object]] = {
    "protocol": partial(_whole, VERSION, VERSION),
    "name": partial(_line, LONGEST_NAME),
    "have": partial(_whole, 0, MOST_ACTS),
    "check": partial(_whole, 0, 2**32 - 1),
    "invitation": lambda value: None if value is None else invitation_from_json(value),
    "color": {str(color): color for color in Color}.__getitem__,
    "time": partial(_whole, 0, _DAY),
    "increment": partial(_whole, 0, _HOUR),
    "left": partial(_whole, 0, _DAY + MOST_ACTS * _HOUR),
    "number": partial(_whole, 1, MOST_ACTS),
    "seen": partial(_whole, 0, MOST_ACTS),
    "point": lambda value: Point.parse(_typed(str, value)),
    "stones": partial(_whole, 0, SIZE * SIZE),
    "wish": Wish,
    "offer": partial(_whole, 1, MOST_ACTS),
    "yes": partial(_typed, bool),
    "text": partial(_line, LONGEST_CHAT),
}
