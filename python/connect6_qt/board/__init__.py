"""The board on screen: wood, stones, marks, and the view that takes mouse and keys."""

from connect6_qt.board.geometry import CELL, OVER_STONES, UNDER_STONES, centre
from connect6_qt.board.view import BoardView

__all__ = ["CELL", "OVER_STONES", "UNDER_STONES", "BoardView", "centre"]
