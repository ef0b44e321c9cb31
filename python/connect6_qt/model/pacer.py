"""Hands out stones one at a time, so that the eye can follow."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core import Point


class Pacer(QObject):
    """A queue of stones that come `pace` seconds apart."""

    stone_due = Signal(object)
    """The next Point. By then `busy` says whether more will follow."""

    def __init__(self, pace: float, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = pace
        self._stones: list[Point] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._hand_out)

    @property
    def busy(self) -> bool:
        """Whether stones are still to come."""
        return bool(self._stones)

    def add(self, stones: Iterable[Point], waited: float = 0.0) -> None:
        """Queues stones. The seconds already `waited` count towards the pause before the first."""
        self._stones += stones
        if self._stones and not self._timer.isActive():
            self._timer.start(round(1000 * max(0.0, self.pace - waited)))

    def cancel(self) -> list[Point]:
        """Empties the queue, and returns what was in it."""
        self._timer.stop()
        stones, self._stones = self._stones, []
        return stones

    def _hand_out(self) -> None:
        stone = self._stones.pop(0)
        self.add(())
        self.stone_due.emit(stone)
