"""The stage of the game: the board, the two players, and the study view when it is open."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from connect6_core import Color, Point
from connect6_qt import words
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardStage
from connect6_qt.board.position import Position
from connect6_qt.model import Display, Session, navigation
from connect6_qt.model.status import status
from connect6_qt.panels.player_card import PlayerCard
from connect6_qt.widgets import scrolling

_WIDEST_PANEL = 1100
_CALM_WIDTH = 344
"""The width of the cards, when the study view is closed."""


class Table(BoardStage):
    """Shows a session on the board, and passes the player's stones to it."""

    def __init__(
        self, session: Session, display: Display, prompts: Sequence[QWidget], study: QWidget
    ) -> None:
        super().__init__(display, _WIDEST_PANEL)
        self._session, self._study = session, scrolling(study)
        self._studying: bool | None = None
        self.cards = [PlayerCard(session, color) for color in Color]
        self._players = QHBoxLayout()
        for card in self.cards:
            self._players.addWidget(card, 10)
        self._players.insertStretch(0)
        self._players.addStretch()
        asking = QVBoxLayout()
        for prompt in prompts:
            asking.addWidget(prompt)
        # The prompts stand in the room below the cards, so that those stay where they are.
        self._below = QVBoxLayout()
        self._below.addLayout(asking)
        self._below.addWidget(self._study, 1)
        self._below.addStretch()
        self._column = QVBoxLayout(self.panel)
        self._column.addStretch()
        self._column.addLayout(self._players)
        self._column.addLayout(self._below, 1)
        self.board.point_clicked.connect(self._click)
        self.board.wheel_stepped.connect(self._turn_wheel)
        session.position_changed.connect(self._show_position)
        session.changed.connect(self._show_state)
        display.changed.connect(self._arrange)
        self._show_position()
        self._show_state()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_margins()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc leaves a text field. A click on the board would do that too, but places a stone."""
        if event.key() == Qt.Key.Key_Escape:
            self._display.focus_board()
        else:
            super().keyPressEvent(event)

    def _set_margins(self) -> None:
        side = 10 if self._studying else max(10, (self.panel.width() - _CALM_WIDTH) // 2)
        self._column.setContentsMargins(side, 8, side, 6)

    def _click(self, point: Point) -> None:
        session = self._session
        looking_back = session.kind.under_way and not session.history.at_tip
        if session.on_break or (looking_back and not session.can_place):
            # No stone can go here, and a click that did nothing would look like a hang.
            navigation.back_to_play(session)
        else:
            session.place(point)

    def _turn_wheel(self, notches: int) -> None:
        """A stray notch must not take the player out of a game."""
        if not (self._session.kind.under_way and self._session.history.at_tip):
            navigation.step(self._session, notches)

    def _show_position(self) -> None:
        session = self._session
        game, you = session.history.game, session.kind.person
        lost = you is not None and game.outcome is not None and game.outcome.winner is not you
        self.board.set_position(replace(Position.of(game), lost=lost))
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

    def _arrange(self) -> None:
        self.board.set_numbered(self._display.numbers)
        self._set_margins()
        studying = self._display.studying
        if studying == self._studying:
            return
        self._studying = studying
        self._study.setVisible(studying)
        self._set_margins()
        for card in self.cards:
            card.set_upright(not studying)
        self._column.setStretch(0, 0 if studying else 1)
        self._below.setStretch(self._below.count() - 1, 0 if studying else 1)
        self._column.setSpacing(6 if studying else 16)
        self._players.setSpacing(6 if studying else 16)
        for end in (0, self._players.count() - 1):
            self._players.setStretch(end, 0 if studying else 1)
        self.panel.setProperty("bare", not studying)
        self.panel.style().polish(self.panel)
