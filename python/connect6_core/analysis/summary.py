"""A reviewed game in short: how well each side played, and where it was decided."""

from __future__ import annotations

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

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
"""A six missed or left open costs at least this, even where the game was all but decided."""


@dataclass(frozen=True, slots=True, repr=False)
class Summary:
    """A reviewed game in short."""

    accuracy: dict[Color, int | None]
    """From 0 to 100, or None for a side that never had a real choice."""
    moments: tuple[Entry, ...]
    """Up to three turns that decided the game, in the order played."""
    reasons: dict[Color, Counter[Cause]]
    """How many of each side's turns have each reason."""
    decided: Entry | None
    """The loser's turn after which the game never turned back; None if nobody lost."""

    def __repr__(self) -> str:
        accuracy = ", ".join(f"{color} {share}" for color, share in self.accuracy.items())
        return f"<Summary accuracy {accuracy}; moments {[entry.number for entry in self.moments]}>"


class Totals(NamedTuple):
    """One player's part in several reviews."""

    games: int
    accuracy: int | None
    """Over all of the player's turns with a real choice, if there is one."""
    reasons: Counter[Cause]


def summary(entries: Iterable[Entry]) -> Summary:
    """Each side's accuracy and count of each reason in a review, and the deciding moments."""
    turns = list(entries) if isinstance(entries, Iterable) else [entries]
    if wrong := [turn for turn in turns if not isinstance(turn, Entry)]:
        raise TypeError(f"entries must be what review() gives, not {type(wrong[0]).__name__}")
    sides, decided = {color: totals([(turns, color)]) for color in Color}, _decided(turns)
    candidates = [e for e in turns if _mattered(e) or e.last_chance or e is decided]
    # Of equal faults the later one counts, since the game did not turn back after it.
    candidates.sort(key=lambda e: (e is decided, e.last_chance, _weight(e), e.number))
    return Summary(
        {color: side.accuracy for color, side in sides.items()},
        tuple(sorted(candidates[-MOMENTS:], key=lambda entry: entry.number)),
        {color: side.reasons for color, side in sides.items()},
        decided,
    )


def totals(reviews: Iterable[tuple[Sequence[Entry], Color]]) -> Totals:
    """Adds up reviews, each with the colour that the player had."""
    games = [[entry for entry in entries if entry.color is color] for entries, color in reviews]
    own = list(chain.from_iterable(games))
    return Totals(len(games), _accuracy(own), Counter(e.reason.cause for e in own if e.reason))


def with_last_chance(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    """The entries, with the loser's last chance marked."""
    loser = _loser(entries)
    last = None if loser is None else last_chance(entries, loser)
    return tuple(replace(entry, last_chance=entry is last) for entry in entries)


def last_chance(entries: Sequence[Entry], color: Color) -> Entry | None:
    """The last turn at which `color` could have kept a real chance."""
    own = (entry for entry in reversed(entries) if entry.color is color and not entry.imposed)
    return next((e for e in own if chances(e.best_score, e.best_win_in) >= REAL_CHANCE), None)


def _loser(entries: Sequence[Entry]) -> Color | None:
    """The side that has lost or, as when it resigned, is all but sure to."""
    if not entries or chances(-abs(entries[-1].score), None) >= _HOPELESS:
        return None
    return entries[-1].color if entries[-1].score < 0 else entries[-1].color.opponent


def _decided(entries: Sequence[Entry]) -> Entry | None:
    """The last chance; or if that was no fault, the costliest one since the loser last had 50%."""
    last = next((entry for entry in entries if entry.last_chance), None)
    if last is None or last.judgement.is_fault:
        return last
    own = [entry for entry in entries if entry.color is last.color]
    since = max((e.number for e in own if e.score >= 0), default=0)
    faults = [entry for entry in own if entry.number > since and _mattered(entry)]
    return max(faults, key=_cost, default=last)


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
    if entry.reason is not None and entry.judgement is not Judgement.FORCED:
        return True
    hopeless = chances(entry.best_score, entry.best_win_in) < _HOPELESS
    return entry.judgement is not Judgement.FORCED and not hopeless
