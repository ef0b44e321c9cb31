"""A hint in three steps: what matters now, where, and the turn. Nothing here searches."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from dataclasses import dataclass

from connect6_core.analysis.advice import Advice
from connect6_core.analysis.pitch import within
from connect6_core.analysis.threats import (
    Window,
    blocks,
    stones_in,
    touches,
    windows_of_six,
    windows_touched,
)
from connect6_core.game import Game, Turn, after, all_stones, is_dead, six_now
from connect6_core.point import Color, Point, distance

_NEAR = 2
"""Where no line narrows it down, the second step shows the points this near the turn's stones."""


class Topic(enum.StrEnum):
    """What matters now. The first that is true of the position and its best turn is given."""

    MAKE_SIX = "make six"
    TOO_MANY_THREATS = "too many threats"
    """The opponent makes six whatever is played."""
    BLOCK_SIX = "block six"
    """The opponent threatens six, and `to_block` stones stop it."""
    FORCE_WIN = "force win"
    """There is a win within the horizon."""
    NO_SIX_LEFT = "no six left"
    """Neither side can make six any more."""
    MAKE_FOUR = "make four"
    """The turn makes a threat, which the opponent must block."""
    BLOCK_THREE = "block three"
    MAKE_THREE = "make three"
    BLOCK_TWO = "block two"
    MAKE_TWO = "make two"
    """The turn lines up with a lone stone of its side."""
    STAY_CLOSE = "stay close"
    """The turn takes room from a lone stone of the opponent."""
    CENTRE = "centre"
    """The board is empty."""
    OPEN_SPACE = "open space"
    """The turn neither builds on a stone nor blocks one."""


@dataclass(frozen=True, slots=True)
class Hint:
    """All three steps of a hint."""

    topic: Topic
    color: Color
    """Whose `points` and `windows` these are."""
    points: tuple[Point, ...]
    """The first step: the stones that the topic is about. None on an empty board."""
    windows: tuple[Window, ...]
    """Their lines."""
    where: tuple[Point, ...]
    """The second step: empty points, among which is a stone of `turn`."""
    turn: Turn
    """The third step. In mid-turn it is the second stone."""
    win_in: int | None
    """What is proved of the position, if that is within the horizon."""
    to_block: int
    """The stones that the opponent's threats take to block."""


def hint_for(game: Game, advice: Advice, horizon: int | None = None) -> Hint:
    """Explains the best turn of `advice`, without a word of wins longer than `horizon`."""
    turn, win_in = advice.best.turn, within(advice.win_in, horizon)
    topic, color, windows = _subject(game, turn, wins=(win_in or 0) > 0)
    covered = sorted({point for window in windows for point in window})
    points = tuple(point for point in covered if game[point] is not None)
    where = tuple(point for point in covered if game[point] is None)
    if topic is Topic.BLOCK_SIX:
        where = tuple(blocks(game).partners)
    if topic is Topic.STAY_CLOSE or not touches(turn, where):
        where = tuple(p for p in game.empty_points() if any(distance(p, s) <= _NEAR for s in turn))
    if not points and all_stones(game):
        color = game.to_move if topic is Topic.FORCE_WIN else game.to_move.opponent
        points = tuple(sorted(point for point in all_stones(game) if game[point] is color))
    to_block = game.threats(game.to_move.opponent).stones_to_block
    return Hint(topic, color, points, windows, where, turn, win_in, to_block)


def _subject(game: Game, turn: Turn, *, wins: bool) -> tuple[Topic, Color, tuple[Window, ...]]:
    me, other = game.to_move, game.to_move.opponent
    if six_now(game):
        return Topic.MAKE_SIX, me, windows_of_six(game, turn)
    if (threats := game.threats(other)).stones_to_block:
        topic = Topic.BLOCK_SIX if blocks(game).turns else Topic.TOO_MANY_THREATS
        return topic, other, threats.windows
    following = after(game, turn)
    mine = [w for w in windows_touched(game, me, turn) if stones_in(game, w)]
    theirs = windows_touched(game, other, turn)
    fours, threes, twos = (_holding(following, mine, count) for count in ((4, 5), (3,), (2,)))
    if wins:
        return Topic.FORCE_WIN, me, fours or threes or twos
    if is_dead(game):
        return Topic.NO_SIX_LEFT, me, ()
    choices = (
        (Topic.MAKE_FOUR, me, fours),
        (Topic.BLOCK_THREE, other, _holding(game, theirs, (3,))),
        (Topic.MAKE_THREE, me, threes),
        (Topic.BLOCK_TWO, other, _holding(game, theirs, (2,))),
        (Topic.MAKE_TWO, me, twos),
        (Topic.STAY_CLOSE, other, _holding(game, theirs, (1,))),
    )
    otherwise = Topic.OPEN_SPACE if all_stones(game) else Topic.CENTRE, me, ()
    return next((choice for choice in choices if choice[2]), otherwise)


def _holding(game: Game, windows: Iterable[Window], counts: tuple[int, ...]) -> tuple[Window, ...]:
    return tuple(window for window in windows if stones_in(game, window) in counts)
