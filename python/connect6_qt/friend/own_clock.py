"""The time that the player has left against a friend."""

from __future__ import annotations

import math
import time


class OwnClock:
    """Counts only time in which the app was awake, and so is to be read every few seconds.

    If nobody has read it for `silence` seconds, the app was suspended. The friend's side has then
    heard nothing for as long and has paused the game, so that gap costs nothing.
    """

    def __init__(self, left: int, silence: float) -> None:
        self._left, self._silence = float(left), silence
        self._running, self._counted = False, time.monotonic()

    def left(self) -> int:
        """Milliseconds."""
        now = time.monotonic()
        spent, self._counted = now - self._counted, now
        if self._running and spent < self._silence:
            self._left = max(0.0, self._left - 1000 * spent)
        return math.ceil(self._left)

    def set(self, left: int) -> None:
        """Sets the time."""
        self._left, self._counted = left, time.monotonic()

    def run(self, running: bool) -> None:
        """Starts or stops it."""
        self.left()
        self._running = running
