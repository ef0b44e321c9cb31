"""One kind of fault that the player keeps making, with an example from their games."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from connect6_core.analysis import Cause
from connect6_core.game import after
from connect6_qt import words
from connect6_qt.board.excerpt import paint_excerpt
from connect6_qt.board.position import Position
from connect6_qt.practice.drills import Fault
from connect6_qt.practice.reviewed_games import Habit
from connect6_qt.widgets import button, heading, plain_label, row_of

translate = QCoreApplication.translate

_DIAGRAM_SIDE = 132


class HabitCard(QFrame):
    """Says what it is, how often it happened and what to do about it."""

    def __init__(
        self, habit: Habit, show: Callable[[], object], drill: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        (game, fault), (name, advice) = habit.cases[0], _words(habit.cause)
        self.title = heading(f"{name} ×{len(habit.cases)}")
        example = self.tr(
            "{date}, turn {number}\n\nYou played {played} (blue dots).\n{best} was better (rings)."
        )
        example = example.format(
            date=words.one_line(game.date)[:20],
            number=fault.entry.number,
            played=words.turn(fault.entry.turn),
            best=words.turn(fault.entry.best),
        )
        picture = QHBoxLayout()
        picture.addWidget(_Diagram(fault))
        picture.addWidget(plain_label(example, wrap=True, muted=True), 1)
        column = QVBoxLayout(self)
        column.addWidget(self.title)
        column.addWidget(plain_label(advice, wrap=True))
        column.addStretch()
        column.addLayout(picture)
        buttons = button(self.tr("Drill it"), drill), button(self.tr("Open the game"), show)
        for each in buttons:
            each.setAutoDefault(False)
        column.addLayout(row_of(*buttons))


class _Diagram(QWidget):
    def __init__(self, fault: Fault) -> None:
        super().__init__()
        self._fault = fault
        self.setFixedSize(_DIAGRAM_SIDE, _DIAGRAM_SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        game, entry, _ = self._fault
        lines = chain.from_iterable(entry.reason.windows if entry.reason else ())
        position = Position.of(after(game, entry.turn))
        with QPainter(self) as painter:
            focus = *lines, *game.last_turn
            paint_excerpt(painter, QRectF(self.rect()), position, focus, entry.best)


def _words(cause: Cause) -> tuple[str, str]:
    """A kind's name, and the advice."""
    return {
        Cause.SIX_MISSED: (
            translate("Habits", "Missing your six"),
            translate("Habits", "Before anything else, look for four of yours with room for six."),
        ),
        Cause.SIX_LEFT_OPEN: (
            translate("Habits", "Not blocking a four"),
            translate("Habits", "Check the lines through your opponent's last two stones."),
        ),
        Cause.WIN_MISSED: (
            translate("Habits", "Missing a forced win"),
            translate("Habits", "Look for fours that take both stones to block, turn after turn."),
        ),
        Cause.WIN_ALLOWED: (
            translate("Habits", "Letting your opponent win"),
            translate("Habits", "Ask what your opponent could force next, and stop that first."),
        ),
        Cause.WASTED_STONE: (
            translate("Habits", "Wasting a stone"),
            translate("Habits", "Make each stone build a line of yours or block one of theirs."),
        ),
        Cause.THREE_LEFT_OPEN: (
            translate("Habits", "Leaving a three open"),
            translate("Habits", "An open three becomes an attack in one turn. Block it early."),
        ),
        Cause.INITIATIVE_GIVEN_UP: (
            translate("Habits", "Giving up the attack"),
            translate("Habits", "While your opponent must block, keep building as you threaten."),
        ),
        Cause.EMPTY_THREAT: (
            translate("Habits", "Making empty threats"),
            translate("Habits", "Save a four until you have something to follow it with."),
        ),
        Cause.TWO_LEFT_OPEN: (
            translate("Habits", "Letting a two grow"),
            translate(
                "Habits", "Two stones in an open line can be four next turn. Get in the way."
            ),
        ),
        Cause.THREE_MISSED: (
            translate("Habits", "Building too slowly"),
            translate("Habits", "Look for points that add to two of your lines at once."),
        ),
    }[cause]
