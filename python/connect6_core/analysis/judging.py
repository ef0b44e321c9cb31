"""The rules by which one turn is judged."""

from __future__ import annotations

from typing import NamedTuple

from connect6_core.analysis.entry import MARGIN, Judgement
from connect6_core.analysis.examiner import (
    ALMOST_PROVED,
    Assessment,
    Examiner,
    after,
    loses,
    seen_from_before,
    wins,
)
from connect6_core.engine import Line
from connect6_core.game import Game, Turn

_SEEN_TO_WIN = 0.9995
"""Higher than the evaluation goes: the search sees a win, though the solver has not proved it."""


class Ruling(NamedTuple):
    """A judgement with its evidence."""

    judgement: Judgement
    played: Line
    best: Line
    position: Assessment
    """How the position before the turn stands, with whatever the judging has proved of it."""


def judge(
    examiner: Examiner, game: Game, turn: Turn, reply: Assessment | None, advised: bool
) -> Ruling:
    """Judges a whole `turn` played in `game`.

    `reply` is how the position after it stands, or None if it ended the game. A turn that was
    `advised` as a hint is taken on trust, unless it is proved to lose.
    """
    position = examiner.assess(game)
    if reply is None:
        outcome = after(game, turn).outcome
        won = outcome is not None and outcome.winner is not None
        played = Line(turn, float(won), 1 if won else None, (turn,))
    else:
        played = seen_from_before(turn, reply)

    if wins(played):
        return _winning(played, position)
    if position.won:
        return _against_a_win(examiner, game, played, position, advised)
    if position.lost:
        return _hopeless(played, position)
    if loses(played):
        return _losing(examiner, game, played)
    if reply is None:
        return Ruling(Judgement.FORCED, played, played, position)
    return _by_scores(examiner, game, played, position, advised)


def in_hindsight(ruling: Ruling, answer: Ruling) -> Ruling:
    """A turn is no fault if every `answer` that was tried is proved to lose."""
    played, best = ruling.played, ruling.best
    unanswerable = answer.judgement is Judgement.FORCED and loses(answer.played)
    if not unanswerable or played.win_in is not None or best.win_in == 1:
        return ruling
    played = Line(played.turn, ALMOST_PROVED, None, (played.turn, *answer.played.pv))
    judgement = Judgement.GOOD if ruling.judgement.is_fault else ruling.judgement
    return Ruling(judgement, played, best if wins(best) else played, ruling.position)


def _winning(played: Line, position: Assessment) -> Ruling:
    best = position.best
    if not position.won or (played.win_in or 0) <= (position.win_in or 0):
        best = played
    elif set(best.turn) == set(played.turn):
        played = best
    return Ruling(Judgement.GOOD, played, best, Assessment(best, best.win_in, position.depth))


def _against_a_win(
    examiner: Examiner, game: Game, played: Line, position: Assessment, advised: bool
) -> Ruling:
    """There was a proved win, and the turn played is not yet proved to keep it."""
    best = position.best
    if set(played.turn) == set(best.turn):
        return Ruling(Judgement.GOOD, best, best, position)
    following = after(game, played.turn)
    if not loses(played) and following.outcome is None:
        played = seen_from_before(played.turn, examiner.reassess(following))
    # The benefit of the doubt is not for one who could have made six at once.
    seen = played.score >= _SEEN_TO_WIN and best.win_in != 1
    kept = wins(played) or seen or (advised and not loses(played))
    return Ruling(Judgement.GOOD if kept else Judgement.MISSED_WIN, played, best, position)


def _hopeless(played: Line, position: Assessment) -> Ruling:
    if not loses(played):
        played = Line(played.turn, -1.0, position.win_in, played.pv)
    return Ruling(Judgement.FORCED, played, position.best, position)


def _losing(examiner: Examiner, game: Game, played: Line) -> Ruling:
    """The turn is proved to lose; it is to blame only if another is not."""
    position = examiner.rescue(game, played)
    best = position.best
    if loses(best) or position.lost:
        return Ruling(Judgement.FORCED, played, best, position)
    return Ruling(Judgement.MISSED_WIN if wins(best) else Judgement.LOSING, played, best, position)


def _by_scores(
    examiner: Examiner, game: Game, played: Line, position: Assessment, advised: bool
) -> Ruling:
    """Nothing is proved so far. A mistake must show at two depths, and its remedy must hold."""
    turn, best = played.turn, position.best
    blocks = game.threats(game.to_move.opponent).stones_to_block
    blameless = Judgement.FORCED if blocks == game.stones_left else Judgement.GOOD
    if set(turn) == set(best.turn):
        return Ruling(blameless, best if best.win_in is None else played, best, position)

    for depth in (position.depth, position.depth + 1):
        played, best = examiner.compare(game, turn, best.turn, depth)
        if wins(played):
            return _winning(played, position)
        if loses(played):
            return _losing(examiner, game, played)
        if wins(best):
            position = Assessment(best, best.win_in, depth)
            return _against_a_win(examiner, game, played, position, advised)
        if advised or best.score - played.score < MARGIN:
            return Ruling(blameless, played, max(played, best, key=lambda x: x.score), position)
    if loses(examiner.checked(game, best)):
        return Ruling(blameless, played, played, position)
    return Ruling(Judgement.MISTAKE, played, best, position)
