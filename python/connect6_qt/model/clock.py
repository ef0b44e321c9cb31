"""A pair of game clocks with increment."""

from __future__ import annotations

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from connect6_core import Color
from connect6_qt.model.game_options import TimeControl

SHORT_OF_TIME = 10
"""Seconds. From here on a clock is red."""


class Clock(QObject):
    """Counts each side's time, and remembers it turn by turn so that Undo can give it back."""

    ran_out = Signal(object)
    """The Color whose time is up."""
    ticked = Signal()
    """A display of whole seconds should be refreshed."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.control: TimeControl | None = None
        self.running: Color | None = None
        self._left: dict[Color, float] = {}
        self._after_turn: dict[int, dict[Color, float]] = {}
        self._since = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def reset(self, control: TimeControl | None, left: dict[Color, float] | None = None) -> None:
        """Stops and sets both clocks: to `left` if given, else to the full time."""
        self.run(None)
        self.control = control
        self._left = dict(left or dict.fromkeys(Color, control.seconds)) if control else {}
        self._after_turn = {0: dict(self._left)}
        self.ticked.emit()

    def left(self, color: Color) -> float | None:
        """The seconds that `color` has, or None in a game without clocks."""
        if self.control is None:
            return None
        spent = time.monotonic() - self._since if color is self.running else 0.0
        return max(0.0, self._left[color] - spent)

    def run(self, color: Color | None) -> None:
        """Runs that side's clock, or neither."""
        if self.control is None or color is self.running:
            return
        if self.running is not None:
            self._left[self.running] = self.left(self.running) or 0.0
        self.running, self._since = color, time.monotonic()
        self._schedule()
        self.ticked.emit()

    def set(self, color: Color, seconds: float) -> None:
        """Sets one side's time."""
        if self.control is not None:
            self._left[color] = seconds
            if color is self.running:
                self._since = time.monotonic()
                self._schedule()
            self.ticked.emit()

    def finish_turn(self, color: Color, number: int) -> None:
        """Stops the clocks and gives `color` its increment for the turn of that number."""
        if self.control is not None:
            self.run(None)
            self._left[color] += self.control.increment
            self._after_turn = {n: left for n, left in self._after_turn.items() if n < number}
            self._after_turn[number] = dict(self._left)

    def rewind(self, turns: int) -> None:
        """Stops the clocks and sets them as they stood after so many whole turns."""
        if self.control is None:
            return
        self.run(None)
        left = self._after_turn[max(n for n in self._after_turn if n <= turns)]
        # A game restored after its flag fell has no earlier time to go back to.
        self._left = {color: seconds or self.control.seconds for color, seconds in left.items()}
        self.ticked.emit()

    def _schedule(self) -> None:
        self._timer.stop()
        if self.running is not None:
            self._timer.start(math.ceil((self.left(self.running) or 0.0) % 1 * 1000) + 1)

    def _tick(self) -> None:
        color = self.running
        if color is not None and not self.left(color):
            self.run(None)
            self.ran_out.emit(color)
        else:
            self._schedule()
            self.ticked.emit()
