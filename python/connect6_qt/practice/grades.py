"""The puzzles as chapters of exercises."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QCoreApplication

from connect6_core.analysis.puzzles import Solution
from connect6_qt.practice.exercise import Chapter, Exercise
from connect6_qt.practice.puzzle import Puzzle, Task, points, shipped
from connect6_qt.practice.remarks import on_attack, on_defence

translate = QCoreApplication.translate

_LONG = {Task.WIN: 7, Task.DEFEND: 5}
"""The last grade of each task, which holds the longer puzzles too."""


def grades() -> list[Chapter]:
    """The puzzles that ship with the app: wins by length, then defences."""
    chapters = []
    for (task, turns), puzzles in groupby(shipped(), _grade):
        if task is Task.DEFEND and turns == _LONG[task]:
            title = translate("Practice", "Stop a win in {turns} or more")
        elif task is Task.DEFEND:
            title = translate("Practice", "Stop a win in {turns}")
        elif turns == _LONG[task]:
            title = translate("Practice", "Win in {turns} or more")
        else:
            title = translate("Practice", "Win in {turns}")
        exercises = tuple(map(_exercise, puzzles))
        chapters.append(Chapter(f"{task.value}-{turns}", title.format(turns=turns), exercises))
    return chapters


def rated_exercise(puzzle: Puzzle, is_back: bool) -> Exercise:
    """A rated puzzle, which does not give away what kind of turn it starts with."""
    text = translate("Practice", "Force a win, and play it out to the six.")
    if is_back:
        text = translate("Practice", "You missed this one before. Play the win out to the six.")
    return replace(_exercise(puzzle), text=text)


def _grade(puzzle: Puzzle) -> tuple[Task, int]:
    return puzzle.task, min(puzzle.turns, _LONG[puzzle.task])


def _exercise(puzzle: Puzzle) -> Exercise:
    turn = points(puzzle.solution)
    if puzzle.task is Task.DEFEND:
        heading = translate("Practice", "Stop a win in {turns}").format(turns=puzzle.turns)
        text = translate(
            "Practice",
            "Your opponent is ready to keep you blocking, turn after turn, until you cannot keep "
            "up. Stop the attack before it starts.",
        )
        return Exercise(puzzle.id, heading, text, puzzle.game, on_defence, Solution(turn))
    if puzzle.turns == 2:
        text = translate(
            "Practice", "Make threats that take three stones to block. Then make six in a row."
        )
    else:
        text = translate(
            "Practice",
            "Make your opponent block with both stones, turn after turn, until two are not "
            "enough. The turn that makes six counts too.",
        )
    heading = translate("Practice", "Win in {turns}").format(turns=puzzle.turns)
    return Exercise(puzzle.id, heading, text, puzzle.game, on_attack, Solution(turn, puzzle.turns))
