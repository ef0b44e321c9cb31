"""Why a turn went wrong, as something that the board can show."""

from __future__ import annotations

import enum
from collections.abc import Iterator
from dataclasses import astuple, dataclass

from connect6_core.analysis.advice import loses, wins
from connect6_core.analysis.threats import (
    Window,
    blocks,
    runs,
    stones_in,
    touches,
    windows_of_six,
    windows_touched,
)
from connect6_core.engine import Line
from connect6_core.game import Game, Turn, after, all_stones, six_now
from connect6_core.point import Color, Point, distance, names

SHORT_WIN = 3
"""A player can be expected to see a win of this length. A longer one is the last cause given."""


class Cause(enum.StrEnum):
    """The kinds of reason, which equal their names. Each says what its `points` are."""

    SIX_MISSED = "six missed"
    """The stones that would have made six."""
    SIX_LEFT_OPEN = "six left open"
    """The stones with which the opponent makes six, though it could have been blocked."""
    WIN_MISSED = "forced win let go"
    """The first turn of the win."""
    WIN_ALLOWED = "forced win allowed"
    """The first turn of the opponent's win."""
    WASTED_STONE = "wasted stone"
    """The stones played that neither build a line nor block one."""
    THREE_LEFT_OPEN = "three left open"
    """The opponent's next turn, which makes a threat of a three that the best turn blocks."""
    INITIATIVE_GIVEN_UP = "initiative given up"
    """The best turn, which would have kept the opponent blocking."""
    EMPTY_THREAT = "empty threat"
    """The opponent's block, after which the threat has gained nothing."""
    TWO_LEFT_OPEN = "two left open"
    """The opponent's next turn, which builds on a two that the best turn blocks."""
    THREE_MISSED = "three missed"
    """The best turn, which makes threes on more lines."""
    WEAKER_TURN = "weaker turn"
    """The stones of the best turn that were not played."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Reason:
    """Why a turn went wrong. It prints as, and equals, the name of its cause: "six left open"."""

    cause: Cause
    points: tuple[Point, ...]
    """The points to look at, in the position after the turn."""
    color: Color
    """Whose lines the `windows` are."""
    windows: tuple[Window, ...] = ()
    """The lines that it is about, as windows of six points."""

    def __str__(self) -> str:
        return self.cause.value

    def __repr__(self) -> str:
        return f"<Reason {self.cause}: {names(self.points)}>"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Reason):
            return astuple(self) == astuple(other)
        return self.cause == other

    def __hash__(self) -> int:
        return hash(self.cause)


def six_missed(game: Game, turn: Turn) -> Reason | None:
    """The six that the side to move could have made, if `turn` did not make one."""
    six = six_now(game)
    if not six or after(game, turn).outcome is not None:
        return None
    return _six(Cause.SIX_MISSED, game, six)


def six_left_open(game: Game, turn: Turn) -> Reason | None:
    """The six that the opponent can make after a whole `turn`, if it could have been blocked."""
    following = after(game, turn)
    six = six_now(following)
    return _six(Cause.SIX_LEFT_OPEN, following, six) if six and blocks(game).turns else None


def reason_for(game: Game, played: Line, best: Line) -> Reason:
    """Why `played` is worse than `best`: of all that is true, what is easiest to see."""
    return next(filter(None, _reasons(game, played, best)))


def _reasons(game: Game, played: Line, best: Line) -> Iterator[Reason | None]:
    yield six_missed(game, played.turn)
    yield six_left_open(game, played.turn)
    proved = sorted(_forced_wins(game, played, best), key=lambda pair: pair[0])
    yield from (reason for turns, reason in proved if turns <= SHORT_WIN)
    yield _left_open(Cause.THREE_LEFT_OPEN, 3, game, played, best)
    yield _wasted_stones(game, played, best)
    yield _initiative(game, played, best)
    # Losing matters more than not winning, however long either takes.
    yield from (reason for _, reason in proved if reason.cause is Cause.WIN_ALLOWED)
    yield from (reason for _, reason in proved)
    yield _empty_threat(game, played, best)
    yield _left_open(Cause.TWO_LEFT_OPEN, 2, game, played, best)
    yield _three_missed(game, played, best)
    others = tuple(point for point in best.turn if point not in played.turn)
    yield Reason(Cause.WEAKER_TURN, others, game.to_move)


def _six(cause: Cause, game: Game, six: Turn) -> Reason:
    return Reason(cause, six, game.to_move, windows_of_six(game, six))


def _attack(cause: Cause, game: Game, turn: Turn) -> Reason:
    return Reason(cause, turn, game.to_move, _threats_of(game, turn))


def _threats_of(game: Game, turn: Turn) -> tuple[Window, ...]:
    return after(game, turn).threats(game.to_move).windows


def _forced_wins(game: Game, played: Line, best: Line) -> Iterator[tuple[int, Reason]]:
    if wins(best):
        yield best.win_in or 0, _attack(Cause.WIN_MISSED, game, best.turn)
    if loses(played) and len(played.pv) > 1:
        following = after(game, played.turn)
        yield -(played.win_in or 0), _attack(Cause.WIN_ALLOWED, following, played.pv[1])


def _wasted_stones(game: Game, played: Line, best: Line) -> Reason | None:
    """The stones that share no live window with another stone, and touch none of their side."""
    me, following = game.to_move, after(game, played.turn)
    own = [point for point in all_stones(following) if following[point] is me]

    def works(stone: Point) -> bool:
        return (
            any(distance(stone, other) == 1 for other in own)
            or any(stones_in(following, w) > 1 for w in following.live_windows(me, stone))
            or any(stones_in(game, w) for w in game.live_windows(me.opponent, stone))
        )

    wasted = tuple(stone for stone in played.turn if stone not in best.turn and not works(stone))
    return Reason(Cause.WASTED_STONE, wasted, me) if wasted else None


def _left_open(cause: Cause, stones: int, game: Game, played: Line, best: Line) -> Reason | None:
    """The opponent's lines of so many `stones` that its answer builds on, and `best` blocks."""
    if len(played.pv) < 2:
        return None
    following, answer = after(game, played.turn), played.pv[1]
    built = [
        window
        for window in windows_touched(following, following.to_move, answer)
        if stones_in(following, window) == stones
    ]
    # A line is not blocked while the answer can still build on one of its windows.
    left = [set(window) for window in built if not touches(best.turn, window)]
    windows = tuple(w for w in built if all(len(other.intersection(w)) < 2 for other in left))
    return Reason(cause, answer, following.to_move, windows) if windows else None


def _three_missed(game: Game, played: Line, best: Line) -> Reason | None:
    def made_by(turn: Turn) -> tuple[Window, ...]:
        following = after(game, turn)
        windows = windows_touched(following, game.to_move, turn)
        return tuple(window for window in windows if stones_in(following, window) >= 3)

    better = made_by(best.turn)
    if len(runs(better)) <= len(runs(made_by(played.turn))):
        return None
    return Reason(Cause.THREE_MISSED, best.turn, game.to_move, better)


def _initiative(game: Game, played: Line, best: Line) -> Reason | None:
    if _threats_of(game, played.turn) or not _threats_of(game, best.turn):
        return None
    return _attack(Cause.INITIATIVE_GIVEN_UP, game, best.turn)


def _empty_threat(game: Game, played: Line, best: Line) -> Reason | None:
    threats = _threats_of(game, played.turn)
    if not threats or _threats_of(game, best.turn) or len(played.pv) < 2:
        return None
    if not all(touches(played.pv[1], window) for window in threats):
        return None
    block = tuple(point for point in played.pv[1] if any(point in window for window in threats))
    return Reason(Cause.EMPTY_THREAT, block, game.to_move, threats)
