"""The board with the two players at it."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from connect6_core import Color
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardView
from connect6_qt.model import Session
from connect6_qt.model.status import status
from connect6_qt.panels.player_card import PlayerCard

_GAP = 8
_CARD_WIDTH = 148


class Table(QWidget):
    """Shows a session on a board, and passes the player's stones to it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.board = BoardView(self)
        self.cards = [PlayerCard(session, color, self) for color in Color]
        self.setFocusProxy(self.board)
        self.board.point_clicked.connect(session.place)
        self.board.wheel_stepped.connect(session.step)
        session.position_changed.connect(self._show_position)
        session.changed.connect(self._show_state)
        self._show_position()
        self._show_state()

    def minimumSizeHint(self) -> QSize:
        return QSize(380, 400)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _show_position(self) -> None:
        session = self._session
        self.board.set_game(session.history.game)
        node, said = session.node, status(session)
        if node.color is not None:
            played = self.tr("{color} played {points}. {status}")
            said = played.format(
                color=words.color(node.color), points=words.turn(node.stones), status=said
            )
        announce(self.board, said)

    def _show_state(self) -> None:
        session = self._session
        self.board.set_ghost(session.history.game.to_move if session.can_place else None)
        self._arrange()

    def _arrange(self) -> None:
        """Seats the players left and right of the board if they fit there, else above it."""
        width, height = self.width(), self.height()
        black, white = self.cards
        side = height
        if width >= side + 2 * (_CARD_WIDTH + 2 * _GAP):
            left, tall = (width - side) // 2, black.height_for(upright=True)
            gap = min((left - _CARD_WIDTH) // 2 - _GAP, 5 * _GAP)
            self.board.setGeometry(left, 0, side, side)
            black.setGeometry(left - gap - _CARD_WIDTH, (height - tall) // 2, _CARD_WIDTH, tall)
            white.setGeometry(left + side + gap, (height - tall) // 2, _CARD_WIDTH, tall)
            return
        flat = black.height_for(upright=False)
        side = min(width, height - flat - _GAP)
        left, top = (width - side) // 2, (height - side - flat + _GAP) // 2
        self.board.setGeometry(left, top + flat, side, side)
        inset = side // 36
        card = (side - _GAP) // 2 - inset
        black.setGeometry(left + inset, top, card, flat)
        white.setGeometry(left + side - inset - card, top, card, flat)
