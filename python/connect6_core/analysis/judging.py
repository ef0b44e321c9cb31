"""The one judge of a turn: what it needs to know, and what it then says."""

from __future__ import annotations

from connect6_core.analysis.advice import SEEN_TO_WIN, Advice, loses, wins
from connect6_core.analysis.entry import MARGIN, Entry, Judgement, Merit
from connect6_core.analysis.examiner import CLOSER, DEEPEST, USUAL, Examiner, Task
from connect6_core.analysis.memory import Memory
from connect6_core.analysis.reasons import SHORT_WIN, reason_for, six_left_open, six_missed
from connect6_core.analysis.threats import blocks, must_block
from connect6_core.engine import Line
from connect6_core.game import Game, Turn, after, all_stones, same_turn

DEEP_WIN = 8
"""Turns. Letting a longer win go is judged more mildly, since nobody is expected to see it."""

_LONG_DEFENCE = 5
"""A failed block is a fault even in a lost game, if a block would have lasted so many turns."""
_LEAST_COST = 0.16
"""A win let go or allowed is no fault unless that costs this much: 8 points of winning chances."""
_CLEAR_COST = 0.45
"""A deeper search seldom excuses a turn that costs this much."""
_ONE_SIDED = 0.7
"""From this score on, for either side, the prover may well find a win."""
_SAFE = 0.1
"""A recommended turn that scores this much is hardly ever refuted."""
_HOPELESS = -0.9


def judge_turn(examiner: Examiner, game: Game, turn: Turn, *, imposed: bool = False) -> Entry:
    """Judges one turn. Half of one is judged with its best second stone."""
    whole = examiner.completed(game, turn)
    examiner.work_through(lambda: tasks_for(examiner, game, whole, imposed=imposed))
    return entry_of(examiner.memory, game, turn, whole, imposed=imposed)


def tasks_for(examiner: Examiner, game: Game, turn: Turn, *, imposed: bool) -> list[Task | None]:
    """The next tasks that judging a whole `turn` needs. Close verdicts get the most work."""
    memory, task, following = examiner.memory, examiner.next_task, after(game, turn)
    if any(first := [task(game, USUAL), task(following, USUAL)]) or imposed:
        return first
    position, played = _known(memory, game, turn)
    best = position.best
    if position.lost:
        # The opponent's win is certain, but the turn that carries it on has yet to be found.
        return [task(following, DEEPEST)]
    if wins(played):
        return []
    if loses(best):
        return [task(game, DEEPEST)]
    # Look harder for a better turn if the search's own choice has dropped in value, or if a losing
    # turn would be excused because no better one is known.
    search = memory.search_of(game)
    has_dropped = search is not None and search.score - position.score >= MARGIN
    is_excused = loses(played) and best.score - played.score < _LEAST_COST
    if (has_dropped or is_excused) and (closer := task(game, CLOSER, USUAL)):
        return [closer]
    if same_turn(best.turn, turn):
        return [task(game, CLOSER, USUAL)] if _stands_alone(position) else []

    rival = after(game, best.turn)
    if not _judgement(memory, game, position, played).is_fault:
        is_checked = memory.nodes_behind(game, best.turn) >= memory.nodes_behind(game, turn)
        return [] if is_checked or wins(best) else [task(rival, DEEPEST, USUAL)]
    tier = DEEPEST if best.score - played.score < _CLEAR_COST else CLOSER
    may_be_proved = abs(played.score) >= _ONE_SIDED
    # The book's turns have had the prover's time already.
    is_safe = best.score >= _SAFE or position.from_book
    return [
        task(following, tier, tier if may_be_proved else USUAL),
        task(rival, tier, USUAL if is_safe else DEEPEST),
    ]


def entry_of(
    memory: Memory, game: Game, turn: Turn, whole: Turn, *, imposed: bool = False
) -> Entry:
    """What `memory` says of `turn`, which is `whole` or its first stone."""
    position, played = _known(memory, game, whole)
    best = position.best
    is_as_quick = wins(played) and (played.win_in or 0) <= (best.win_in or 0)
    if same_turn(best.turn, whole) or is_as_quick or played.score > best.score:
        best = played
    judgement = Judgement.FORCED if imposed else _judgement(memory, game, position, played)
    reason = None if imposed else six_missed(game, whole) or six_left_open(game, whole)
    if judgement.is_fault:
        reason = reason_for(game, played, best)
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
        merit=_merit(game, position, played) if best is played and not imposed else None,
        imposed=imposed,
    )


def _known(memory: Memory, game: Game, turn: Turn) -> tuple[Advice, Line]:
    played, position = memory.line(game, turn), memory.ranked(game)
    assert position is not None and played is not None, "both positions have been examined"
    return position, played


def _judgement(memory: Memory, game: Game, position: Advice, played: Line) -> Judgement:
    """A turn that was given as a hint is not blamed, unless it is proved to lose."""
    best, is_trusted = position.best, memory.was_advised(game, played.turn) and not loses(played)
    cost, quickest = best.score - played.score, best.win_in or 0
    if wins(played):
        return Judgement.GOOD
    if wins(best):
        # Beside a deep win there may well be others that are beyond a review.
        least = MARGIN if quickest > DEEP_WIN else _LEAST_COST
        least = 1 - SEEN_TO_WIN if quickest <= SHORT_WIN else least
        is_missed = quickest == 1 or (cost > least and not is_trusted)
        return Judgement.MISSED_WIN if is_missed else Judgement.GOOD
    if loses(played):
        is_open = not loses(best) or -quickest >= _LONG_DEFENCE
        failed_block = is_open and six_left_open(game, played.turn) is not None
        return Judgement.LOSING if cost >= _LEAST_COST or failed_block else Judgement.FORCED
    if cost >= MARGIN and not is_trusted:
        return Judgement.MISTAKE
    is_forced = must_block(game) or after(game, played.turn).outcome is not None
    return Judgement.FORCED if is_forced else Judgement.GOOD


def _merit(game: Game, position: Advice, played: Line) -> Merit | None:
    """The merit of a turn that is the best one known."""
    if wins(played):
        return Merit.BEST
    if played.score <= _HOPELESS or not all_stones(game):
        return None
    if (must_block(game) and len(blocks(game).turns) == 1) or _stands_alone(position):
        return Merit.ONLY
    return None if any(line.score > played.score for line in position.lines) else Merit.BEST


def _stands_alone(position: Advice) -> bool:
    """Whether every other turn that was tried is clearly a fault beside the best."""
    best, others = position.best, position.lines[1:]
    worst = (loses(line) or best.score - line.score >= _CLEAR_COST for line in others)
    return bool(others) and best.score > _HOPELESS and all(worst)
