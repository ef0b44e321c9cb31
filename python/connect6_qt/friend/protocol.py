"""The messages between two friends' apps: each is one JSON object. Times are in milliseconds."""

from __future__ import annotations

import enum
import unicodedata
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from connect6_core import Color, Point
from connect6_core.point import SIZE, SIZES

T = TypeVar("T")

VERSION = 2
LARGEST_MESSAGE = 2048
"""Bytes."""
LONGEST_NAME, LONGEST_CHAT = 40, 300
_DAY, _HOUR = 86_400_000, 3_600_000
# Controls, line breaks and halves of characters; and the marks that turn later text around.
_UNSHOWN = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

Count = Annotated[int, Meta(ge=0, lt=2**32)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
TimeLeft = Annotated[int, Meta(ge=0, le=1000 * _DAY)]


class Breach(enum.Enum):
    """A way in which the other app is not to be played with."""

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


class Terms(Struct, frozen=True):
    """How a game is played. `color` is the inviter's, and there are no clocks if `time` is 0."""

    color: Color
    time: Annotated[int, Meta(ge=0, le=_DAY)] = 0
    increment: Annotated[int, Meta(ge=0, le=_HOUR)] = 0
    size: Annotated[int, Meta(ge=SIZES[0], le=SIZE)] = SIZE

    def swapped(self) -> Terms:
        """The same, with the other colours."""
        return msgspec.structs.replace(self, color=self.color.opponent)


class _Message(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    """Its `type` is the name of its class."""


class Hello(_Message, frozen=True):
    """Opens every connection. The sender holds `have` of the other's acts, with this `check`."""

    name: Name
    have: Count
    check: Count
    terms: Terms | None = None
    """Of the first game. The inviter sends them at the first meeting."""
    known: tuple[str, ...] = ()
    """At a meeting by a code, a token for each friend that the other side might turn out to be."""

    def __post_init__(self) -> None:
        force_setattr(self, "name", plain_line(self.name, LONGEST_NAME))


class Ping(_Message, frozen=True):
    """The sender is there, has stored `have` of the other's acts, and has so much time `left`."""

    have: Count
    left: TimeLeft
    playing: bool
    """Whether this game is the one on the sender's board."""


class Act(_Message, frozen=True):
    """Something that a player did: their act `number`, from 1, having `seen` so many of the
    other's."""

    number: Count
    seen: Count


class Stone(Act, frozen=True):
    """A stone placed when `stones` were on the board, with so much time `left`."""

    point: Point
    stones: Count
    left: TimeLeft


class Lift(Act, frozen=True):
    """The first stone of a turn, the last of `stones`, is picked up again."""

    stones: Count


class Offer(Act, frozen=True):
    """A request that the other player has to answer."""

    wish: Wish
    terms: Terms | None = None
    """Of a rematch. Without them it is the last game again, with colours swapped."""


class Answer(Act, frozen=True):
    """The answer to the other's act of the number `offer`."""

    offer: Count
    yes: bool


class Resign(Act, frozen=True):
    """The player gives up."""


class Timeout(Act, frozen=True):
    """The player's own clock has run out."""


class Chat(Act, frozen=True):
    """A line of text."""

    text: Annotated[str, Meta(max_length=LONGEST_CHAT)]

    def __post_init__(self) -> None:
        force_setattr(self, "text", plain_line(self.text, LONGEST_CHAT))


AnyAct = Stone | Lift | Offer | Answer | Resign | Timeout | Chat
Message = Hello | Ping | AnyAct


def plain_line(text: str, longest: int) -> str:
    """`text` as a name or a line of chat may be: one line, with nothing in it that acts."""
    shown = (
        " " if unicodedata.category(letter) in _UNSHOWN else letter
        for letter in text[:longest]
        if unicodedata.bidirectional(letter) not in _REORDERING
    )
    return "".join(shown).strip()


def encode(value: Struct) -> bytes:
    """A message as it is sent, or a record that holds messages as it is stored."""
    return msgspec.json.encode(value, enc_hook=str)


def decode(data: bytes) -> Message:
    """The message in `data`. Unknown fields are passed over. Raises BreachError."""
    try:
        message: Message = read(data, Message)  # type: ignore[arg-type]
    except ValueError as error:
        raise BreachError(Breach.MALFORMED, plain_line(str(error), 100)) from None
    return message


def read(data: bytes, kind: type[T]) -> T:
    """The reverse of `encode`. Raises ValueError."""
    try:
        return msgspec.json.decode(data, type=kind, dec_hook=lambda _, name: Point.parse(str(name)))
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from None
