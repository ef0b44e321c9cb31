"""The one judge of a turn, for reviews and puzzles alike."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from connect6_core.analysis.entry import MARGIN, Entry, Judgement, Merit
from connect6_core.analysis.examiner import Examiner
from connect6_core.analysis.memory import (
    ALMOST_PROVED,
    SEEN_TO_WIN,
    Advice,
    Memory,
    loses,
    seen_from_before,
    wins,
)
from connect6_core.analysis.reasons import reason_for, six_left_open, six_missed
from connect6_core.analysis.threats import blocks, must_block
from connect6_core.engine import Line
from connect6_core.game import Game, Turn, after, same_turn

DEEP_WIN = 8
"""Nobody is expected to find a longer win."""


class Ruling(NamedTuple):
    """A judgement with its evidence."""

    judgement: Judgement
    played: Line
    best: Line
    position: Advice
    """How the position before the turn stands, with whatever the judging has proved of it."""


def judge_turn(examiner: Examiner, game: Game, turn: Turn) -> Entry:
    """Judges one turn, or half of one, and has the examiner's memory learn from it."""
    ruling = judge(examiner, game, turn)
    remember(examiner.memory, game, ruling)
    return entry_of(game, turn, ruling)


def judge(examiner: Examiner, game: Game, turn: Turn, reply: Advice | None = None) -> Ruling:
    """Judges `turn`, played in `game`. Half of one is judged with its best second stone.

    `reply` is a proof about the position after it that the examiner does not know. A turn that was
    given as a hint is taken on trust, unless it is proved to lose.
    """
    advised = examiner.memory.was_advised(game, turn)
    turn, position = examiner.completed(game, turn), examiner.assess(game)
    played = examiner.line_of(game, turn) if reply is None else seen_from_before(turn, reply)
    if wins(played):
        return _winning(played, position)
    if position.won:
        return _against_a_win(examiner, game, played, position, advised)
    if position.lost or loses(played):
        return _losing(examiner, game, played)
    if after(game, turn).outcome is not None:
        return Ruling(Judgement.FORCED, played, played, position)
    return _by_scores(examiner, game, played, position, advised)


def in_hindsight(ruling: Ruling, answer: Ruling) -> Ruling:
    """A turn is no fault if every `answer` that was tried is proved to lose."""
    played, best = ruling.played, ruling.best
    unanswerable = loses(answer.played) and loses(answer.best)
    if not unanswerable or played.win_in is not None or best.win_in == 1:
        return ruling
    played = Line(played.turn, ALMOST_PROVED, None, (played.turn, *answer.best.pv))
    judgement = Judgement.GOOD if ruling.judgement.is_fault else ruling.judgement
    return Ruling(judgement, played, best if wins(best) else played, ruling.position)


def remember(memory: Memory, game: Game, ruling: Ruling) -> None:
    """Has `memory` learn how the position stands, and what is proved of the turn played."""
    position = ruling.position
    if position.win_in is None:
        position = replace(position, lines=(ruling.best,))
    memory.learn(game, position)
    memory.learn_line(game, ruling.played)


def entry_of(game: Game, turn: Turn, ruling: Ruling) -> Entry:
    """The ruling on `turn` as a review gives it, with its reason."""
    judgement, played, best, _ = ruling
    if same_turn(best.turn, played.turn):
        whole = turn + tuple(point for point in played.turn if point not in turn)
        best = replace(played, turn=whole)
    reason = reason_for(game, played, best) if judgement.is_fault else six_missed(game, played.turn)
    return Entry(
        len(game.turns) + 1,
        game.to_move,
        turn,
        judgement,
        played.score,
        played.win_in,
        played.pv,
        best.turn,
        best.score,
        best.win_in,
        best.pv,
        reason=reason,
        merit=_merit(game, judgement, played, best),
    )


def _merit(game: Game, judgement: Judgement, played: Line, best: Line) -> Merit | None:
    if judgement.is_fault or loses(played) or not same_turn(played.turn, best.turn):
        return None
    is_only = must_block(game) and len(blocks(game).turns) == 1 and played.win_in != 1
    return Merit.ONLY if is_only else Merit.BEST


def _winning(played: Line, position: Advice) -> Ruling:
    best = position.best
    if not position.won or (played.win_in or 0) <= (position.win_in or 0):
        best = played
    elif same_turn(best.turn, played.turn):
        played = best
    return Ruling(Judgement.GOOD, played, best, Advice.proved_by(best))


def _against_a_win(
    examiner: Examiner, game: Game, played: Line, position: Advice, advised: bool
) -> Ruling:
    """There was a proved win, and the turn played is not yet proved to keep it."""
    best = position.best
    if same_turn(played.turn, best.turn):
        return Ruling(Judgement.GOOD, best, best, position)
    following = after(game, played.turn)
    if not loses(played) and following.outcome is None:
        played = seen_from_before(played.turn, examiner.settle(following))
    # The benefit of the doubt is not for one who could have made six at once.
    seen = played.score >= SEEN_TO_WIN and best.win_in != 1
    # Beside a win that deep there may well be others that are beyond a review.
    seen = seen or ((best.win_in or 0) > DEEP_WIN and played.score > 1 - MARGIN)
    kept = wins(played) or seen or (advised and not loses(played))
    return Ruling(Judgement.GOOD if kept else Judgement.MISSED_WIN, played, best, position)


def _losing(examiner: Examiner, game: Game, played: Line) -> Ruling:
    """The turn is proved to lose. It is to blame if another is not, or if it fails to block."""
    position = examiner.rescue(game, played)
    failed_block = six_left_open(game, played.turn) is not None
    if failed_block and six_left_open(game, position.best.turn):
        position = _best_block(examiner, game, position)
    best = position.best
    if not loses(played):
        played = Line(played.turn, -1.0, position.win_in, (played.turn,))
    if wins(best):
        return Ruling(Judgement.MISSED_WIN, played, best, position)
    hopeless = (loses(best) or position.lost) and not failed_block
    return Ruling(Judgement.FORCED if hopeless else Judgement.LOSING, played, best, position)


def _best_block(examiner: Examiner, game: Game, position: Advice) -> Advice:
    """The position with the block that holds, or else holds out longest, as its best turn."""
    turns = (examiner.completed(game, block) for block in blocks(game).turns)
    lines = (examiner.line_of(game, turn) for turn in turns)
    best = max(lines, key=lambda line: (line.score, -(line.win_in or 0)))
    if position.lost and not loses(best):
        best = Line(best.turn, -1.0, position.win_in, (best.turn,))
    return Advice.proved_by(best) if wins(best) else replace(position, lines=(best,))


def _by_scores(
    examiner: Examiner, game: Game, played: Line, position: Advice, advised: bool
) -> Ruling:
    """Nothing is proved so far. A mistake must show at two depths, and its remedy must hold."""
    turn, best = played.turn, position.best
    needed = game.threats(game.to_move.opponent).stones_to_block
    blameless = Judgement.FORCED if needed == game.stones_left else Judgement.GOOD
    if same_turn(turn, best.turn):
        return Ruling(blameless, best if best.win_in is None else played, best, position)

    for depth in (position.depth, position.depth + 1):
        played, best = examiner.compare(game, turn, best.turn, depth)
        if wins(played):
            return _winning(played, position)
        if loses(played):
            return _losing(examiner, game, played)
        if wins(best):
            return _against_a_win(examiner, game, played, Advice.proved_by(best), advised)
        if advised or best.score - played.score < MARGIN:
            return Ruling(blameless, played, max(played, best, key=lambda x: x.score), position)
    if loses(examiner.checked(game, best)):
        return Ruling(blameless, played, played, position)
    return Ruling(Judgement.MISTAKE, played, best, position)
