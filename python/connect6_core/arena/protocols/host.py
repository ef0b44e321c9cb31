"""What every protocol provides, and how its answers are checked."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar

from connect6_core.arena.link import EngineError, Link
from connect6_core.arena.traffic import quote
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game, Turn, mid_turn
from connect6_core.point import Point, names

TimeLeft = tuple[float, float]
"""Seconds for the game, and the increment that each turn adds."""


class Host(ABC):
    """Our side of the talk with one program. After any failure, a new one starts afresh."""

    title: ClassVar[str]
    sizes: ClassVar[Sequence[int]]
    """The boards that the protocol can hold."""
    takes_openings: ClassVar[bool] = True
    takes_init: ClassVar[bool] = True
    farewell: ClassVar[str | None] = "quit"

    def __init__(self, link: Link) -> None:
        self._link = link

    @classmethod
    def check_size(cls, size: int) -> None:
        """Raise `ValueError` unless the protocol can hold a board of `size`."""
        if size not in cls.sizes:
            boards = " or ".join(f"{side}×{side}" for side in cls.sizes)
            raise ValueError(f"a {cls.title} program plays only on {boards}, not {size}×{size}")

    @staticmethod
    def is_whole(text: str) -> bool:
        """Whether output with no line break after it is a line all the same."""
        return False

    @abstractmethod
    def greet(self, init: Sequence[str], size: int) -> None:
        """Send the user's `init` lines, and wait until the program is ready for such a board."""

    def check(self, game: Game) -> None:
        """Raise `ValueError` if this unfinished game cannot be put to the program now."""
        if mid_turn(game):
            raise ValueError(f"a {self.title} program cannot finish a half-played turn")

    @abstractmethod
    def turn(self, game: Game, clock: TimeLeft | None) -> Turn:
        """Ask for the rest of the turn. It is legal, or else `EngineError` is raised."""


def checked(game: Game, answer: str, read: Callable[[str], Sequence[Point]]) -> Turn:
    """The legal turn in a program's `answer`, or an `EngineError` that quotes it."""
    try:
        stones = read(answer)
    except PointError as error:
        raise EngineError(f"answered {quote(answer)}, which is not a turn: {error}") from None
    try:
        return legal_turn(game, stones)
    except IllegalStoneError as error:
        played = f"{quote(answer)[1:-1]} ({names(stones) or 'no stone'})"
        raise EngineError(f"played {played}, which is illegal: {error}") from None


def legal_turn(game: Game, stones: Sequence[Point]) -> Turn:
    """The turn that `stones` stand for in `game`, or an `IllegalStoneError`.

    Many programs always send two stones, so one that follows a winning stone is dropped.
    """
    trial = game.copy()
    if len(stones) == 2:
        trial.place(stones[0])
        if trial.outcome is not None:
            return (stones[0],)
        trial.undo()
    trial.play(*stones)
    return tuple(stones)
