"""The library's feedback on a turn, put into words."""

from __future__ import annotations

from dataclasses import dataclass, replace

from PySide6.QtCore import QCoreApplication

from connect6_core import Game, Outcome, Point, Stop
from connect6_core.analysis import drills, puzzles
from connect6_core.analysis.puzzles import Feedback, Result, Solution
from connect6_core.game import Turn, after
from connect6_qt import words
from connect6_qt.practice.exercise import Remark

translate = QCoreApplication.translate


def on_attack(game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Remark:
    """Answers a turn in a puzzle that asks for a win."""
    return worded(after(game, turn), puzzles.try_win(game, turn, known, stop), known)


def on_defence(game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Remark:
    """Answers a turn in a puzzle that asks for a defence."""
    return worded(after(game, turn), puzzles.try_defence(game, turn, known, stop), known)


@dataclass(frozen=True)
class LessonJudge:
    """Answers a turn in a lesson."""

    goal: drills.Goal
    done: str
    missed: str = ""
    answered: bool = False
    """Whether the computer answers a right turn."""

    def __call__(self, game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Remark:
        played, feedback = after(game, turn), drills.try_drill(game, turn, self.goal)
        if feedback.result is Result.SOLVED:
            line = (_beside(played, turn[-1]),) if self.answered else ()
            headline = translate("Practice", "Well done")
            return Remark(replace(feedback, line=line), headline, self.done)
        remark = worded(played, feedback, known)
        return replace(remark, text=f"{remark.text} {self.missed}".strip())


def _beside(game: Game, stone: Point) -> Turn:
    """Two empty points next to `stone`."""

    def distance(point: Point) -> int:
        return (point.column - stone.column) ** 2 + (point.row - stone.row) ** 2

    return tuple(sorted(game.empty_points(), key=distance)[:2])


def worded(played: Game, feedback: Feedback, known: Solution | None) -> Remark:
    """The usual words for feedback on the turn that has led to `played`."""
    if feedback.result is Result.WINS:
        headline, text = _wins(played, feedback.solution, known)
        turns = feedback.solution.win_in if feedback.solution else 0
    else:
        headline, text = _words(played, feedback)
        turns = abs(feedback.win_in or 0)
    answer = words.turn(feedback.line[0] if feedback.line else ())
    text = text.format(opponent=words.color(played.to_move), answer=answer, turns=turns)
    return Remark(feedback, headline, text)


def _wins(played: Game, rest: Solution | None, known: Solution | None) -> tuple[str, str]:
    if played.threats(played.to_move.opponent).stones_to_block > 2:
        text = translate(
            "Practice", "It takes three stones to block, and {opponent} has two. Now make six."
        )
    elif rest is None:
        text = translate("Practice", "{opponent} answers {answer}. Go on.")
    else:
        text = translate("Practice", "{opponent} answers {answer}. Now win in {turns}.")
    if rest is not None and known is not None and rest.win_in >= known.win_in:
        return translate("Practice", "That wins too, but more slowly"), text
    return translate("Practice", "That wins"), text


def _words(played: Game, feedback: Feedback) -> tuple[str, str]:
    solved = translate("Practice", "Solved")
    match feedback.result:
        case Result.SOLVED if played.outcome is not None:
            return solved, translate("Practice", "You have won.")
        case Result.SOLVED if feedback.win_in:
            return solved, translate("Practice", "Better than a defence: that turn wins.")
        case Result.SOLVED:
            return solved, translate("Practice", "You have stopped {opponent}'s attack.")
        case Result.LOSES if feedback.win_in == -1:
            text = translate("Practice", "{opponent} makes six with {answer}.")
            return translate("Practice", "You left a four open"), text
        case Result.LOSES:
            text = translate("Practice", "Now {opponent} wins in {turns}.")
            return translate("Practice", "That loses"), text
        case Result.DELAYS:
            text = translate(
                "Practice", "{opponent} blocks with {answer}, and the danger is still there."
            )
            return translate("Practice", "That only gains time"), text
        case Result.ATTACK_OVER:
            text = translate("Practice", "{opponent} answers {answer}, and your attack is over.")
            return translate("Practice", "The attack runs out"), text
        case Result.MISSES if played.outcome is Outcome.DRAW:
            return words.result(played.outcome), ""
        case Result.MISSES:
            return translate("Practice", "Not quite"), ""
        case _:
            text = translate(
                "Practice", "That might work, but there is a clearer way. It costs you nothing."
            )
            return translate("Practice", "Hard to say"), text
