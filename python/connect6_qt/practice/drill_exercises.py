"""The player's drills as exercises: what each asks, and how a try is answered."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QCoreApplication

from connect6_core import Game, Stop
from connect6_core.analysis import Cause
from connect6_core.analysis.puzzles import Feedback, Result, Solution
from connect6_core.analysis.retries import try_again
from connect6_core.game import Turn, after, same_turn
from connect6_qt.practice import remarks
from connect6_qt.practice.drills import FAILED_DEFENCES, MISSED_WINS, Drill
from connect6_qt.practice.exercise import Exercise, Remark
from connect6_qt.practice.puzzle import points

translate = QCoreApplication.translate


def drill_exercise(drill: Drill) -> Exercise:
    """The position, with the answer hidden."""
    solution = Solution(points(drill.best), drill.turns) if drill.best else None
    if drill.cause in MISSED_WINS:
        heading = translate("Drills", "Find the win that you missed")
        text = translate("Drills", "You could win here. Play it out to the six.")
        return Exercise(drill.id, heading, text, drill.game, remarks.on_attack, solution)
    if drill.cause in FAILED_DEFENCES:
        heading = translate("Drills", "Find the defence")
        text = translate(
            "Drills", "In your game, {played} let your opponent win in {turns}. Stop that."
        )
    else:
        heading = translate("Drills", "Find a better turn")
        text = translate("Drills", "In your game you played {played}. There was better.")
    text = text.format(played=drill.played, turns=drill.turns)
    return Exercise(drill.id, heading, text, drill.game, partial(_answer, drill), solution)


def _answer(drill: Drill, game: Game, turn: Turn, known: Solution | None, stop: Stop) -> Remark:
    if same_turn(turn, points(drill.best)):
        feedback = Feedback(Result.SOLVED)
    else:
        feedback = try_again(game, turn, Cause(drill.cause), stop, drill.horizon)
    if feedback.result is not Result.LOSES and same_turn(turn, points(drill.played)):
        text = translate("Drills", "That is the turn that you played in the game.")
        return Remark(Feedback(Result.MISSES), translate("Drills", "There is better"), text)
    if feedback.result is Result.SOLVED:
        text = translate("Drills", "That is better than what you played in the game.")
        return Remark(feedback, translate("Drills", "Well found"), text)
    if feedback.result is Result.MISSES:
        text = translate("Drills", "Look at your opponent's answer, and try again.")
        return Remark(feedback, translate("Drills", "There is better"), text)
    return remarks.worded(after(game, turn), feedback, known)
