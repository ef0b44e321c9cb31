"""Takes the pictures of docs/learning.md again: `python scripts/screenshots_learning.py [NAME...]`.

It works as `screenshots.py` does, with scenes of its own.
"""

from __future__ import annotations

import time

import screenshots
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from screenshots import opening, picture

import connect6_core as c6
from connect6_qt.learn.coach import Coach
from connect6_qt.session import Terms
from connect6_qt.window import MainWindow

screenshots.SCENES.clear()
# Level 7 against level 9.
LOST_GAME = c6.Game(
    "J10 K10 I11 K11 L12 J12 M13 L13 L14 L9 L15 J11 M11 N10 M14 J8 I9 K7 H8 J6 J7 J5 J9 K6 N13 "
    "L5 M6 G6 H6 I6 I7 G8 N11 I10 O11 O10 M12 P9 K14 N12 P12 N7 O12 O8 N15 L7 N16 K8 L10 L8 O13 "
    "L4 M16 I2 I5 I3 J3 K5 O16 M5 O14 G5 H5"
)


def coach_at(window: MainWindow, game: c6.Game) -> Coach:
    """Puts `game` on the board, with the person to play."""
    computer = c6.Color.WHITE if game.outcome else game.to_move.opponent
    window.session.new_game(Terms(computer=computer, level=4), game)
    coach = window.findChild(Coach)
    assert coach is not None
    return coach


def settle(coach: Coach) -> None:
    """Waits for the analysis to end."""
    while coach.service.busy:
        QApplication.processEvents()
        time.sleep(0.01)


def point_at(window: MainWindow, point: c6.Point) -> None:
    """Moves the pointer onto a point of the board."""
    QTest.qWait(20)
    QTest.mouseMove(window.board.viewport(), window.board.pixel_of(point))


@picture
def learn_threats(window: MainWindow) -> QWidget:
    coach_at(window, opening(57)).threats.trigger()
    point_at(window, c6.Point.parse("I16"))
    return window


@picture
def learn_hints(window: MainWindow) -> QWidget:
    coach = coach_at(window, opening(21))
    coach.hint.trigger()
    settle(coach)
    return window


@picture
def learn_win(window: MainWindow) -> QWidget:
    coach = coach_at(window, opening(55))
    coach.find_win.trigger()
    for _ in range(3):
        settle(coach)
        coach.explainer.advance()
    settle(coach)
    return window


@picture
def learn_review(window: MainWindow) -> QWidget:
    coach = coach_at(window, LOST_GAME)
    coach.review.trigger()
    settle(coach)
    return window


if __name__ == "__main__":
    screenshots.__doc__ = __doc__
    screenshots.main()
