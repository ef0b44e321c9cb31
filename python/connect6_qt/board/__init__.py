"""The board on screen: wood, stones, marks, and the view that takes mouse and keys."""

from connect6_qt.board.stage import BoardStage
from connect6_qt.board.view import BoardView

__all__ = ["BoardStage", "BoardView"]
