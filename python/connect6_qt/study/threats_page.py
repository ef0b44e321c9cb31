"""The side panel's page on threats, and their marks on the board."""

from __future__ import annotations

from PySide6.QtWidgets import QCheckBox

from connect6_core import Color
from connect6_qt.accessibility import announce
from connect6_qt.board import BoardView
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Session
from connect6_qt.study import marks, phrases
from connect6_qt.study.parts import Page, sign_icon, with_icon
from connect6_qt.widgets import heading, plain_label


class ThreatsPage(Page):
    """The fours stay marked while the page is open; live windows show while it is in front."""

    def __init__(self, session: Session, board: BoardView) -> None:
        super().__init__()
        self._session, self._board = session, board
        self._open = False
        self.sentences = {color: plain_label(wrap=True) for color in Color}
        self.windows = {color: plain_label() for color in Color}
        self._windows_heading = heading()
        self.warn = QCheckBox(self.tr("Warn me before I leave a four standing"))
        self._fill()
        session.position_changed.connect(self._refresh)
        board.point_hovered.connect(self._show_windows)
        self.watched.connect(self._show_windows)

    def _fill(self) -> None:
        column = self.column
        for color, label in self.sentences.items():
            label.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
            column.addLayout(with_icon(stone_icon(color), label))
        four = self.tr(
            "A four is four or five stones in a window of six points that holds no enemy stone. "
            "Black's have a solid outline, White's a dashed one."
        )
        column.addWidget(plain_label(four, wrap=True, muted=True))
        for color, text in (
            (Color.BLACK, self.tr("Blocks a four of Black")),
            (Color.WHITE, self.tr("Blocks a four of White")),
        ):
            column.addLayout(with_icon(sign_icon(color), plain_label(text, muted=True)))
        column.addSpacing(14)
        column.addWidget(self._windows_heading)
        for label in self.windows.values():
            column.addWidget(label)
        windows = self.tr(
            "Point at the board to see where six can still be made through that point: "
            "black lines for Black, dashed white ones for White. Thicker lines hold more stones."
        )
        column.addWidget(plain_label(windows, wrap=True, muted=True))
        column.addStretch()
        column.addWidget(self.warn)

    def set_open(self, is_open: bool) -> None:
        """Shows or removes the marks."""
        self._open = is_open
        self._refresh()

    def _refresh(self) -> None:
        game = self._session.history.game
        items = marks.threat_marks(game) if self._open else []
        self._board.set_overlay("threats", items)
        if not self._open:
            return
        if items:
            self._session.assisted = True
        for color, label in self.sentences.items():
            text = self.tr("The game is over.") if game.outcome else phrases.threat(game, color)
            if text != label.text() and game.threats(color).windows:
                announce(label, text)
            label.setText(text)
        self._show_windows()

    def _show_windows(self) -> None:
        game, point = self._session.history.game, self._board.hovered if self.in_view else None
        self._board.set_overlay("windows", [] if point is None else marks.window_marks(game, point))
        self._windows_heading.setText(
            self.tr("Live windows")
            if point is None
            else self.tr("Live windows through {point}").format(point=point)
        )
        for color, label in self.windows.items():
            label.setVisible(point is not None)
            if point is not None:
                label.setText(phrases.windows_through(game, point, color))
