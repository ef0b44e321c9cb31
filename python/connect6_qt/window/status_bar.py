"""The status bar: how the game stands, and the buttons that suit the moment."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QStatusBar, QWidget

from connect6_core import Color
from connect6_qt.accessibility import announce
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Session
from connect6_qt.model.status import status
from connect6_qt.widgets import plain_label

_NOTE_WIDTH = 360
_NOTE_MILLISECONDS = 5000


class StatusBar(QStatusBar):
    """Follows a session, unless a stage has something else to say."""

    def __init__(self, session: Session) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self._override: str | None = None
        self._icons = {color: stone_icon(color) for color in Color}
        self._stone = QLabel()
        self.label = plain_label()
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.note = plain_label(muted=True)
        self.note.setMaximumWidth(_NOTE_WIDTH)
        self.note.setMinimumWidth(1)
        self._note_timer = QTimer(self, singleShot=True, interval=_NOTE_MILLISECONDS)
        self._note_timer.timeout.connect(self.note.clear)
        self._offers = QWidget()
        self._offer_layout = QHBoxLayout(self._offers)
        self._offer_layout.setContentsMargins(0, 0, 0, 0)

        # One permanent widget, so that a menu's empty status tip cannot blank the line.
        row = QWidget()
        row.setMinimumHeight(self.fontMetrics().height() + 12)
        layout = QHBoxLayout(row)
        layout.setContentsMargins(12, 0, 8, 0)
        layout.setSpacing(8)
        layout.addWidget(self._stone)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.note)
        layout.addWidget(self._offers)
        self.addPermanentWidget(row, 1)
        session.changed.connect(self._refresh)
        self._refresh()

    def add_offer(self, action: QAction) -> QPushButton:
        """Adds a button that mirrors `action`, also in being visible."""
        button = QPushButton()
        self._offer_layout.insertWidget(0, button)

        def follow() -> None:
            button.setText(action.iconText().replace("&", "&&"))
            button.setToolTip(action.toolTip())
            button.setEnabled(action.isEnabled())
            button.setVisible(action.isVisible())

        button.clicked.connect(action.trigger)
        action.changed.connect(follow)
        follow()
        return button

    def flash(self, text: str, lasting: bool = False) -> None:
        """Shows a short note beside the status, for a few seconds or until the next."""
        elide = Qt.TextElideMode.ElideMiddle
        self.note.setText(self.fontMetrics().elidedText(text, elide, _NOTE_WIDTH))
        self._note_timer.stop()
        if text and not lasting:
            self._note_timer.start()
            announce(self.note, text)

    def set_override(self, text: str | None) -> None:
        """Shows `text` instead of the game's state; None goes back to the game."""
        self._override = text
        self._refresh()

    def _refresh(self) -> None:
        session, own = self._session, self._override is None
        color = session.outcome.winner if session.outcome else session.history.game.to_move
        self._stone.setVisible(own and color is not None)
        if color is not None:
            self._stone.setPixmap(self._icons[color].pixmap(16))
        self._offers.setVisible(own)
        self.label.setText(status(session) if self._override is None else self._override)
