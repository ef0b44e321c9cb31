"""Turns keys into a point on the board, and the wheel into whole steps."""

from __future__ import annotations

import contextlib

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent

from connect6_core import Point
from connect6_core.errors import PointError
from connect6_core.point import centre_of, inverse, on_board

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}
COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
_NOTCH = 120


class KeyboardCursor:
    """A point steered by the arrow keys (three lines with Shift), or by typing its name."""

    def __init__(self, size: int) -> None:
        self.point = centre_of(size)
        self._size = size
        self._digits = ""

    def press(self, event: QKeyEvent, symmetry: int) -> bool:
        """Acts on a key, and says whether it was one of the cursor's. Arrows go by the screen."""
        if event.modifiers() & COMMAND_KEYS:
            return False
        text = event.text()
        if event.key() in ARROWS:
            self.forget_typing()
            stride = 3 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            across, up = ARROWS[event.key()]
            seen = self.point.transformed(symmetry, self._size)
            self.point = Point(
                min(max(seen.column + across * stride, 0), self._size - 1),
                min(max(seen.row + up * stride, 0), self._size - 1),
            ).transformed(inverse(symmetry), self._size)
            return True
        if text.isalpha():
            self.forget_typing()
            return self._go(f"{text}{self.point.row + 1}")
        if text.isdigit():
            column = str(self.point)[0]
            for digits in (self._digits + text, text):
                if self._go(column + digits):
                    self._digits = digits
                    return True
        return False

    def forget_typing(self) -> None:
        """Makes the next digit begin a row's number."""
        self._digits = ""

    def _go(self, name: str) -> bool:
        with contextlib.suppress(PointError):
            if on_board(point := Point.parse(name), self._size):
                self.point = point
                return True
        return False


class WheelSteps:
    """Adds up the small movements of a touchpad into notches of a wheel."""

    def __init__(self) -> None:
        self._turned = 0

    def steps(self, event: QWheelEvent) -> int:
        """The whole notches that `event` completes; downwards is positive."""
        self._turned -= event.angleDelta().y()
        steps = int(self._turned / _NOTCH)
        self._turned -= steps * _NOTCH
        return steps
