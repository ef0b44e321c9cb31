"""What another try comes to, in a position where a player once went wrong."""

from __future__ import annotations

from connect6_core.analysis.analyst import Analyst
from connect6_core.analysis.puzzles import Feedback, Result
from connect6_core.analysis.reasons import Cause
from connect6_core.engine import Stop
from connect6_core.game import Game, Turn, after, six_now


def try_again(
    game: Game, turn: Turn, cause: Cause, stop: Stop, horizon: int | None = None
) -> Feedback:
    """Accepts any turn that is no fault. Where a six was left open, any block will do."""
    if six := six_now(after(game, turn)):
        return Feedback(Result.LOSES, (six,), win_in=-1)
    if cause is Cause.SIX_LEFT_OPEN:
        return Feedback(Result.SOLVED)
    attempt = Analyst(threads=1).attempt(game, turn, stop, horizon)
    entry = attempt.entry
    # The review found a defence, so a loss is no answer even if this search finds nothing better.
    if (entry.win_in or 0) < 0 and (cause is Cause.WIN_ALLOWED or not attempt.accepted):
        return Feedback(Result.LOSES, entry.pv[1:], win_in=entry.win_in)
    if attempt.accepted:
        return Feedback(Result.SOLVED)
    return Feedback(Result.MISSES, attempt.refutation[:1])
