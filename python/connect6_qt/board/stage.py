"""A board with a panel beside it. Every stage uses this, so the board never moves or shrinks."""

from __future__ import annotations

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from connect6_qt.board.view import BoardView
from connect6_qt.model import Display

_NARROWEST_PANEL = 300
_ROOM_FOR_PANEL = 820
"""In a wider window, the board and this much room are centred together."""
_USUAL_PANEL = 520
_SMALLEST_BOARD = 380
_GRIP_WIDTH = 7


class _Grip(QFrame):
    """The divider between the board and the panel."""

    dragged = Signal(int)
    """How many pixels to its right the pointer is."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("grip")
        self.setCursor(Qt.CursorShape.SplitHCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(round(event.position().x()))


class BoardStage(QWidget):
    """The board takes all the height it can, and `panel` gets what is left."""

    def __init__(self, display: Display, widest_panel: int = _USUAL_PANEL) -> None:
        super().__init__()
        self._display = display
        self._widest_panel = widest_panel
        self.board = BoardView(self)
        self.panel = QFrame(self)
        self.panel.setObjectName("sidePanel")
        self.grip = _Grip(self)
        self.grip.dragged.connect(self._drag)
        self.setFocusProxy(self.board)
        display.changed.connect(self._follow_display)
        self._follow_display()

    def fill_panel(self, widget: QWidget) -> None:
        """Gives the whole panel to one widget."""
        layout = QVBoxLayout(self.panel)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(widget)

    def minimumSizeHint(self) -> QSize:
        return QSize(_SMALLEST_BOARD + _NARROWEST_PANEL, _SMALLEST_BOARD + 60)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _largest_side(self) -> int:
        return min(self.height(), self.width() - _NARROWEST_PANEL)

    def _drag(self, pixels: int) -> None:
        side = max(self.board.width() + pixels, _SMALLEST_BOARD)
        self._display.set_board_side(side if side < self._largest_side() else 0)

    def _lay_out(self) -> None:
        width, height, side = self.width(), self.height(), self._largest_side()
        if wanted := self._display.board_side:
            side = min(side, max(wanted, _SMALLEST_BOARD))
        left = max(0, (width - side - _ROOM_FOR_PANEL) // 2)
        self.board.setGeometry(left, (height - side) // 2, side, side)
        self.panel.setGeometry(left + side, 0, min(width - left - side, self._widest_panel), height)
        self.grip.setGeometry(left + side, 0, _GRIP_WIDTH, height)

    def _follow_display(self) -> None:
        self.board.set_symmetry(self._display.symmetry)
        self.board.set_look(self._display.look)
        self._lay_out()
