"""Takes the pictures of docs/practice.md again: `python scripts/screenshots_practice.py`."""

from __future__ import annotations

import screenshots
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

import connect6_core as c6
from connect6_qt.learn import practice
from connect6_qt.learn.practice.puzzle import Turn, after, after_pass, points, shipped
from connect6_qt.learn.practice.stage import LESSONS, PUZZLES, Stage
from connect6_qt.window import MainWindow

screenshots.SCENES.clear()


def play(stage: Stage, turn: Turn) -> None:
    """Places a turn, and waits for the computer."""
    stage.attempt.pace = 0
    for point in turn:
        stage.attempt.place(point)
    while stage.attempt.busy:
        QTest.qWait(5)


def open_chapter(window: MainWindow, which: int, name: str) -> Stage:
    """The stage at the chapter with this id."""
    stage = practice.install(window).open(which)
    stage.open_chapter([chapter.id for chapter in stage.course.chapters].index(name))
    return stage


@screenshots.picture
def practice_lesson(window: MainWindow) -> QWidget:
    stage = open_chapter(window, LESSONS, "counting")
    for index, turn in enumerate(("M10", "H10 M10", "K12 L8")):
        stage.open_exercise(index)
        play(stage, points(turn))
    return window


@screenshots.picture
def practice_puzzle(window: MainWindow) -> QWidget:
    earlier = [puzzle for puzzle in shipped() if puzzle.turns == 4][:27]
    for number, puzzle in enumerate(earlier):
        practice.install(window).progress.note(puzzle.id, unaided=number % 5 != 3)
    stage = open_chapter(window, PUZZLES, "win-4")
    assert stage.course.exercise and stage.course.exercise.solution
    play(stage, stage.course.exercise.solution.turn)
    stage.attempt.hint()
    return window


@screenshots.picture
def practice_defence(window: MainWindow) -> QWidget:
    stage = open_chapter(window, PUZZLES, "defend-3")
    stage.open_exercise(7)
    game = stage.attempt.game
    tries = c6.Engine(threads=1, hash_mb=1, seed=0).search(game, nodes=20_000, lines=40).lines
    quiet = (
        line.turn for line in tries if not after(game, line.turn).threats(game.to_move).windows
    )
    wins = ((t, c6.solve(after(game, t), kind="double", nodes=20_000, threads=1)) for t in quiet)
    play(stage, next((turn for turn, proof in wins if proof.win_in), after_pass(game).last_turn))
    return window


if __name__ == "__main__":
    screenshots.main()
