"""What a review says about one turn."""

from __future__ import annotations

import enum
from dataclasses import dataclass

from connect6_core.analysis.reasons import Reason
from connect6_core.engine import Line
from connect6_core.game import Turn
from connect6_core.point import Color, brief_worth, names

MARGIN = 0.3
"""A mistake scores at least this much below the best: 15 points of winning chances."""


class Judgement(enum.StrEnum):
    """How a turn is judged. It equals its name, such as "missed win"."""

    FORCED = "forced"
    """It had no real alternative, came in a position that was as good as lost, or was imposed."""
    MISSED_WIN = "missed win"
    """It let a proved win go."""
    LOSING = "losing"
    """It allowed a proved win, where another turn kept some chances. Or it left a six open, where
    a block would have lasted five turns or more."""
    MISTAKE = "mistake"
    """It scores `MARGIN` or more below the best, which was checked at least as hard."""
    GOOD = "good"
    """It is none of these."""

    @property
    def is_fault(self) -> bool:
        """Whether there was something clearly better to play."""
        return self not in (Judgement.FORCED, Judgement.GOOD)


class Merit(enum.StrEnum):
    """What sets a turn above a merely good one. It equals its name."""

    BEST = "best"
    """No better turn was found."""
    ONLY = "only turn"
    """There was no other way to block, or every other turn that was tried is a fault."""


@dataclass(frozen=True, slots=True, repr=False)
class Entry:
    """One judged turn. Scores run from -1 to 1, for the side that played it."""

    number: int
    """The turn's place in the game, from 1."""
    color: Color
    turn: Turn
    judgement: Judgement
    score: float
    """The expected result of `turn`."""
    win_in: int | None
    """N if `turn` is proved to win in N, -N if it is proved to lose in N, else None."""
    pv: tuple[Turn, ...]
    """`turn`, then the turns expected to follow it."""
    best: Turn
    """The best turn found, which may be `turn` itself."""
    best_score: float
    best_win_in: int | None
    best_pv: tuple[Turn, ...]
    last_chance: bool = False
    """Whether this was the loser's last turn that could have kept chances of 20% or more."""
    reason: Reason | None = None
    """Why the turn went wrong. Every fault has one, and so has any six missed or left open."""
    merit: Merit | None = None
    imposed: bool = False
    """Whether a match dictated the turn, as part of its opening. It is then judged "forced"."""

    @property
    def line(self) -> Line:
        """What the turn leads to. Half of a turn is completed with its best second stone."""
        return Line(self.pv[0], self.score, self.win_in, self.pv)

    @property
    def best_line(self) -> Line:
        """What the best turn leads to."""
        return Line(self.best, self.best_score, self.best_win_in, self.best_pv)

    def __repr__(self) -> str:
        parts = [f"{self.judgement} ({standing(self.score, self.win_in)})"]
        if self.reason is not None:
            parts += str(self.reason), f"best {names(self.best)}"
        return f"<Entry {self.number}, {self.color} {names(self.turn)}: {'; '.join(parts)}>"


def chances(score: float, win_in: int | None) -> int:
    """Winning chances in per cent, a draw counting half. Only a proof gives 0 or 100."""
    if win_in is not None:
        return 100 if win_in > 0 else 0
    return min(max(round(50 * (1 + score)), 1), 99)


def standing(score: float, win_in: int | None) -> str:
    """Such as "wins in 4" for what is proved, and "62%" for an estimate."""
    return f"{chances(score, None)}%" if win_in is None else brief_worth(score, win_in)
