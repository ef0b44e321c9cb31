"""A board with a panel beside it. Every stage uses this, so the board never moves or shrinks."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from connect6_qt.board.view import BoardView
from connect6_qt.model import Display

_NARROWEST_PANEL = 300
_ROOM_FOR_PANEL = 820
"""In a wider window, the board and this much room are centred together."""
_USUAL_PANEL = 520
_SMALLEST_BOARD = 380


class BoardStage(QWidget):
    """The board takes all the height it can, and `panel` gets what is left."""

    def __init__(self, display: Display, widest_panel: int = _USUAL_PANEL) -> None:
        super().__init__()
        self._display = display
        self._widest_panel = widest_panel
        self.board = BoardView(self)
        self.panel = QFrame(self)
        self.panel.setObjectName("sidePanel")
        self.setFocusProxy(self.board)
        display.changed.connect(self._follow_display)
        self._follow_display()

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST_BOARD + _NARROWEST_PANEL, _SMALLEST_BOARD + 60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        side = min(height, width - _NARROWEST_PANEL)
        left = max(0, (width - side - _ROOM_FOR_PANEL) // 2)
        self.board.setGeometry(left, (height - side) // 2, side, side)
        self.panel.setGeometry(left + side, 0, min(width - left - side, self._widest_panel), height)

    def _follow_display(self) -> None:
        self.board.set_symmetry(self._display.symmetry)
        self.board.set_look(self._display.look)
