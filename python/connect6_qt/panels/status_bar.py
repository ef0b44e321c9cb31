"""The status bar: how the game stands, and the buttons that suit the moment."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QStatusBar, QWidget

from connect6_qt.accessibility import announce
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Display, Notices, Session, Stage
from connect6_qt.model.status import status
from connect6_qt.widgets import plain_label

_NOTE_WIDTH = 360
_NOTE_MILLISECONDS = 5000


class StatusBar(QStatusBar):
    """Follows a session, unless a stage has something else to say."""

    def __init__(
        self, session: Session, display: Display, notices: Notices, offers: Sequence[QAction]
    ) -> None:
        """Each of `offers` gets a button, which shows while the action is visible."""
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self._display = display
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
        for action in offers:
            self._add_offer(action)
        session.changed.connect(self._refresh)
        display.changed.connect(self._refresh)
        notices.noted.connect(self._show_note)
        self._refresh()

    def _add_offer(self, action: QAction) -> None:
        button = QPushButton()
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._offer_layout.addWidget(button)

        def follow() -> None:
            button.setText(action.iconText().replace("&", "&&"))
            button.setToolTip(action.toolTip())
            button.setEnabled(action.isEnabled())
            button.setVisible(action.isVisible())

        button.clicked.connect(action.trigger)
        action.changed.connect(follow)
        follow()

    def _show_note(self, text: str, lasting: bool) -> None:
        elide = Qt.TextElideMode.ElideMiddle
        self.note.setText(self.fontMetrics().elidedText(text, elide, _NOTE_WIDTH))
        self._note_timer.stop()
        if text and not lasting:
            self._note_timer.start()
            announce(self.note, text)

    def _refresh(self) -> None:
        session, own = self._session, self._display.stage is Stage.GAME
        color = session.outcome.winner if session.outcome else session.history.game.to_move
        self._stone.setVisible(own and color is not None)
        if color is not None:
            self._stone.setPixmap(stone_icon(color).pixmap(16))
        self._offers.setVisible(own)
        self.label.setText(status(session) if own else self._display.status)
