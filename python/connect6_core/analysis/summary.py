"""A reviewed game in short: how well each side played, and where it was decided."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from connect6_core.analysis.entry import Entry, Judgement, chances
from connect6_core.analysis.reasons import SHORT_WIN, Cause
from connect6_core.point import Color

REAL_CHANCE = 20
"""Winning chances, in per cent, that are still worth playing for."""

MOMENTS = 3
"""The most turns that are named as having decided a game."""
_HOPELESS = 5
"""With lower winning chances, in per cent, a turn is not counted for accuracy."""
_LEAST_COST = 5
"""A fault that costs fewer points of winning chances decided nothing."""
_HALVING_COST = 15
"""A turn that costs this many points of winning chances is 50% accurate."""
_SIX_COST = 50
"""A six missed or left open costs at least this, even where the game was decided already."""


@dataclass(frozen=True, slots=True, repr=False)
class Summary:
    """What a review opens with."""

    accuracy: dict[Color, int | None]
    """From 0 to 100, or None for a side that never had a real choice."""
    moments: tuple[Entry, ...]
    """Up to three turns that decided the game, in the order played."""

    def __repr__(self) -> str:
        accuracy = ", ".join(f"{color} {share}" for color, share in self.accuracy.items())
        return f"<Summary accuracy {accuracy}; moments {[entry.number for entry in self.moments]}>"


def summarize(entries: Sequence[Entry]) -> Summary:
    """The summary of a review."""
    accuracy = {color: _accuracy([e for e in entries if e.color is color]) for color in Color}
    candidates = [entry for entry in entries if _mattered(entry) or entry.last_chance]
    # Of equal faults the later one counts, since the game did not turn back after it.
    candidates.sort(key=lambda entry: (entry.last_chance, _weight(entry), entry.number))
    return Summary(accuracy, tuple(sorted(candidates[-MOMENTS:], key=lambda entry: entry.number)))


def last_chance(entries: Sequence[Entry], color: Color) -> Entry | None:
    """The last turn at which `color` could have kept a real chance."""
    own = (entry for entry in reversed(entries) if entry.color is color)
    return next((e for e in own if chances(e.best_score, e.best_win_in) >= REAL_CHANCE), None)


def _mattered(entry: Entry) -> bool:
    """Whether it is a fault in a game that was still open, or one that ended the game at once."""
    return entry.judgement.is_fault and _cost(entry) >= _LEAST_COST


def _cost(entry: Entry) -> float:
    """The points of winning chances that the turn gave away."""
    cost = max(0.0, 50 * (entry.best_score - entry.score))
    about_a_six = entry.reason and entry.reason.cause in (Cause.SIX_MISSED, Cause.SIX_LEFT_OPEN)
    return max(cost, _SIX_COST) if about_a_six else cost


def _weight(entry: Entry) -> float:
    """The cost, halved if nothing but a long win explains it."""
    cause = entry.reason.cause if entry.reason else None
    length = {Cause.WIN_MISSED: entry.best_win_in, Cause.WIN_ALLOWED: entry.win_in, None: 0}
    return _cost(entry) / (2 if abs(length.get(cause) or 0) > SHORT_WIN else 1)


def _accuracy(entries: Sequence[Entry]) -> int | None:
    marks = [math.pow(0.5, _cost(e) / _HALVING_COST) for e in entries if _had_a_choice(e)]
    return round(100 * statistics.fmean(marks)) if marks else None


def _had_a_choice(entry: Entry) -> bool:
    if entry.reason is not None:
        return True
    hopeless = chances(entry.best_score, entry.best_win_in) < _HOPELESS
    return entry.judgement is not Judgement.FORCED and not hopeless
