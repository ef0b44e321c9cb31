"""A pair of game clocks with increment."""

from __future__ import annotations

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from connect6_core import Color
from connect6_core.records import Node
from connect6_qt.model.game_options import TimeControl

SHORT_OF_TIME = 10
"""Seconds. From here on a clock is red."""
_TIME_LEFT = {Color.BLACK: "BL", Color.WHITE: "WL"}
"""SGF's properties for a side's seconds after its turn."""


class Clock(QObject):
    """Counts each side's time, and notes it at each turn so that Undo can give it back."""

    ran_out = Signal(object)
    """The Color whose time is up."""
    ticked = Signal()
    """A display of whole seconds should be refreshed."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.control: TimeControl | None = None
        self.running: Color | None = None
        self._left: dict[Color, float] = {}
        self.timed_from = 0
        """How many turns were played before these clocks were set."""
        self._since = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    def reset(
        self,
        control: TimeControl | None,
        left: dict[Color, float] | None = None,
        timed_from: int = 0,
    ) -> None:
        """Stops and sets both clocks: to `left` if given, else to the full time."""
        self.run(None)
        self.control = control
        self._left = dict(left or dict.fromkeys(Color, control.seconds)) if control else {}
        self.timed_from = timed_from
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

    def finish_turn(self, color: Color) -> None:
        """Stops the clocks and gives `color` its increment."""
        if self.control is not None:
            self.run(None)
            self._left[color] += self.control.increment

    def note_in(self, node: Node) -> None:
        """Writes into a whole turn the time that its player has left."""
        if self.control is not None and node.color is not None and not node.half_played:
            node.properties[_TIME_LEFT[node.color]] = (f"{self._left[node.color]:.2f}",)
            node.tree.root.properties["TM"] = (f"{self.control.seconds:g}",)
            node.tree.root.properties["OT"] = (f"{self.control.increment:g} fischer",)

    def rewind(self, node: Node) -> None:
        """Stops the clocks and sets them as they stood after the whole turns up to `node`."""
        if self.control is None:
            return
        self.run(None)
        turns = node.path()
        self.timed_from = min(self.timed_from, len(turns))
        self._left = dict.fromkeys(Color, self.control.seconds)
        for turn in turns[self.timed_from :]:
            if turn.color is not None and (seconds := _time_left(turn, turn.color)):
                self._left[turn.color] = seconds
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


def _time_left(node: Node, color: Color) -> float | None:
    try:
        seconds = float(node.properties[_TIME_LEFT[color]][0])
    except (LookupError, ValueError):
        return None
    return seconds if 0 < seconds < math.inf else None
