"""What a lesson can ask of a turn, and the judge that checks it. `Game` finds the threats."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Game, Point, Stop
from connect6_core.analysis.examiner import after
from connect6_core.game import Turn
from connect6_qt.practice.exercise import Ruling, Solution, Verdict, Windows
from connect6_qt.practice.judge import four_left_standing

translate = QCoreApplication.translate

Goal = Callable[[Game, Color], bool]
"""Whether a position just reached is what the player, of that colour, was asked for."""


def anywhere(played: Game, me: Color) -> bool:
    """Any stones will do."""
    return True


def six(played: Game, me: Color) -> bool:
    """The game is won."""
    return played.outcome is not None and played.outcome.winner is me


def blocked(played: Game, me: Color) -> bool:
    """The opponent has no threat left."""
    return not played.threats(me.opponent).stones_to_block


def forcing(stones: int) -> Goal:
    """No threat is left standing, and the player's own take at least `stones` to block."""
    return lambda played, me: blocked(played, me) and played.threats(me).stones_to_block >= stones


def shut_in(played: Game, me: Color) -> bool:
    """The opponent has no live window with three stones."""
    return not threes(played, me.opponent)


def two_threes(played: Game, me: Color) -> bool:
    """The latest stone is in live windows of three stones on two lines."""
    windows = threes(played, me, played.stones[-1])
    return len({(w[1].column - w[0].column, w[1].row - w[0].row) for w in windows}) > 1


def threes(game: Game, color: Color, through: Point | None = None) -> Windows:
    """The live windows in which `color` has three stones or more."""
    windows = game.live_windows(color, through)
    return tuple(w for w in windows if sum(game[point] is color for point in w) >= 3)


def _beside(game: Game, stone: Point) -> Turn:
    """Two empty points next to `stone`."""

    def distance(point: Point) -> int:
        return (point.column - stone.column) ** 2 + (point.row - stone.row) ** 2

    return tuple(sorted(game.empty_points(), key=distance)[:2])


@dataclass(frozen=True)
class Drill:
    """A judge for one turn with a goal."""

    goal: Goal
    done: str
    missed: str = ""
    """It may hold {count}: the stones that the player's threats take to block."""
    answered: bool = False
    """Whether the computer answers a right turn."""

    def __call__(self, game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Ruling:
        played, me = after(game, turn), game.to_move
        own = played.threats(me)
        standing = played.threats(me.opponent).windows
        if self.goal is shut_in:
            standing = threes(played, me.opponent)
        shown = threes(played, me, turn[-1]) if self.goal is two_threes else own.windows
        if self.goal(played, me):
            line = (_beside(played, turn[-1]),) if self.answered else ()
            headline = translate("Practice", "Well done")
            windows = () if played.outcome else shown
            return Ruling(Verdict.SOLVED, headline, self.done, line, windows=windows)
        missed = self.missed.format(count=own.stones_to_block)
        if played.to_move is not me and (ruling := four_left_standing(played, stop)):
            return replace(ruling, text=f"{ruling.text} {missed}")
        headline = translate("Practice", "Not quite")
        return Ruling(Verdict.WRONG, headline, missed, windows=standing or shown)
