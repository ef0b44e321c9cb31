"""The analysis as it is put to a player who sees only short wins. Nothing here searches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from connect6_core.analysis.advice import Advice, loses, wins
from connect6_core.analysis.entry import MARGIN, Entry, Judgement
from connect6_core.analysis.reasons import SHORT_WIN, Cause, reason_for
from connect6_core.analysis.summary import with_last_chance
from connect6_core.analysis.threats import must_block
from connect6_core.engine import Line
from connect6_core.game import Game, positions_of, same_turn

_HORIZONS = {1: 2, 2: 2, 3: SHORT_WIN, 4: SHORT_WIN, 5: 4, 6: 8}
"""No shorter than the wins that each level sees. Higher levels see wins of any length."""
_MOST_SCORE = 0.6
"""Without a short win, neither side is given more than 80%."""
_SOONER = 2
"""In a lost game, a turn is at fault only if it loses so many turns sooner than the best."""


def horizon_of(level: int | None) -> int | None:
    """The longest win to speak of in a game against `level`; None for any."""
    return None if level is None else _HORIZONS.get(level)


def within(win_in: int | None, horizon: int | None) -> int | None:
    """`win_in`, unless it is longer than `horizon`."""
    return win_in if horizon is None or abs(win_in or 0) <= horizon else None


def pitched_advice(advice: Advice, horizon: int | None) -> Advice:
    """The same turns in the same order, with longer wins than `horizon` as estimates."""
    if horizon is None:
        return advice
    lines = tuple(_pitched_line(line, horizon) for line in advice.lines)
    return replace(advice, lines=lines, win_in=within(advice.win_in, horizon))


def pitched(game: Game, entries: Sequence[Entry], horizon: int | None) -> tuple[Entry, ...]:
    """The review of `game`, with each entry as `pitched_entry` gives it."""
    if horizon is None:
        return tuple(entries)
    pairs = zip(positions_of(game), entries, strict=False)
    return with_last_chance([pitched_entry(before, entry, horizon) for before, entry in pairs])


def pitched_entry(game: Game, entry: Entry, horizon: int | None, *, excuses: bool = True) -> Entry:
    """The judgement of a turn played in `game`, for players who see no win beyond `horizon`.

    With `excuses`, a fault that only a longer win explains is not a fault. A game that is lost by
    a longer win counts as open, so a turn that allows a short one is a fault.
    """
    if horizon is None:
        return entry
    played, best = _pitched_line(entry.line, horizon), _pitched_line(entry.best_line, horizon)
    judgement, reason = _judgement(game, entry, played, best), entry.reason
    if entry.judgement.is_fault and not (excuses or judgement.is_fault):
        judgement = Judgement.MISTAKE
    if judgement.is_fault:
        reason = reason_for(game, played, best)
    if excuses and judgement is Judgement.MISTAKE and reason == Cause.WEAKER_TURN:
        judgement = Judgement.GOOD
    if not judgement.is_fault and entry.judgement.is_fault:
        reason, best = None, played
    return replace(
        entry,
        judgement=judgement,
        reason=reason,
        last_chance=False,
        score=played.score,
        win_in=played.win_in,
        best=entry.turn if same_turn(best.turn, entry.turn) else best.turn,
        best_score=best.score,
        best_win_in=best.win_in,
        best_pv=best.pv,
    )


def _judgement(game: Game, entry: Entry, played: Line, best: Line) -> Judgement:
    if entry.imposed:
        return entry.judgement
    if wins(best) and (entry.judgement.is_fault or (best.win_in == 1 and not wins(played))):
        return Judgement.MISSED_WIN
    if loses(played):
        sooner = not loses(entry.best_line) or _length(entry.best_line) >= _length(played) + _SOONER
        is_to_blame = entry.judgement.is_fault or (sooner and not loses(best))
        return Judgement.LOSING if is_to_blame else Judgement.FORCED
    # A three left open is there for anyone to see, however long the win that follows.
    plain = entry.reason == Cause.THREE_LEFT_OPEN
    if entry.judgement.is_fault and (plain or best.score - played.score >= MARGIN):
        return Judgement.MISTAKE
    return Judgement.FORCED if must_block(game) and not wins(played) else Judgement.GOOD


def _length(line: Line) -> int:
    return abs(line.win_in or 0)


def _pitched_line(line: Line, horizon: int) -> Line:
    if within(line.win_in, horizon) is not None:
        return line
    return Line(line.turn, min(max(line.score, -_MOST_SCORE), _MOST_SCORE), None, line.pv)
