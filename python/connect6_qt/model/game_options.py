"""Who plays a game, under what clock, and how it ended off the board."""

from __future__ import annotations

from dataclasses import dataclass

from connect6_core import Color, Outcome
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.engine import FULL_STRENGTH, USUAL_SECONDS
from connect6_core.point import SIZE, checked_size

LEVELS = range(1, FULL_STRENGTH + 1)
BOARD_SIZES = (SIZE, 15, 13)
"""Those offered for a new game."""
SECONDS_A_TURN = (0.1, 600.0)
"""The least and the most time that full strength can be given."""


@dataclass(frozen=True)
class TimeControl:
    """Each side's seconds for the game, and the seconds it gains with each turn."""

    seconds: float
    increment: float = 0.0

    def __post_init__(self) -> None:
        if not (0 < self.seconds <= 86_400 and 0 <= self.increment <= 3600):
            raise ValueError(f"no clock can run on {self.seconds} + {self.increment} seconds")


CLOCKS = (TimeControl(60, 3), TimeControl(180, 3), TimeControl(600, 5), TimeControl(1800, 10))
"""The presets: bullet, blitz, rapid and classical."""


@dataclass(frozen=True)
class GameOptions:
    """Who plays a game, how strongly, on which board and under what clock."""

    computer: Color | None = Color.WHITE
    """The computer's side; None for two players at one board."""
    level: int = LEVELS[0]
    seconds: float = USUAL_SECONDS
    """Time for a turn at full strength, in a game without clocks."""
    engine: str = ""
    """The command line of an outside engine that plays instead of ours."""
    clock: TimeControl | None = None
    protocol: str = "cloudict"
    """The one that the outside engine speaks."""
    ponder: bool = False
    """Whether full strength may think on the player's time."""
    size: int = SIZE
    coached: bool = False
    """Whether the player wants the coach. Such a game is not rated."""

    @property
    def has_coach(self) -> bool:
        """Whether the coach is there, which takes a game against the computer."""
        return self.coached and self.computer is not None

    @property
    def ponders(self) -> bool:
        """Whether the computer thinks on the player's time in this game."""
        full_strength = self.level == FULL_STRENGTH and not self.engine
        return self.ponder and full_strength and self.computer is not None

    def __post_init__(self) -> None:
        if not isinstance(self.level, int) or self.level not in LEVELS:
            raise ValueError(f"there is no level {self.level}")
        if not SECONDS_A_TURN[0] <= self.seconds <= SECONDS_A_TURN[1]:
            raise ValueError(f"the computer cannot think for {self.seconds} seconds")
        checked_size(self.size)
        if self.protocol not in PROTOCOLS:
            raise ValueError(f"there is no protocol {self.protocol!r}")


@dataclass(frozen=True)
class Ending:
    """A game lost by resignation or on time, or drawn. `reason` is as in `Record.ending`."""

    loser: Color | None
    reason: str

    @property
    def outcome(self) -> Outcome:
        """The result of the game."""
        if self.loser is None:
            return Outcome.DRAW
        return Outcome.WHITE if self.loser is Color.BLACK else Outcome.BLACK


AGREED_DRAW = Ending(None, "")
