"""The status bar: how the game stands, and the buttons that suit the moment."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QStatusBar, QWidget

from connect6_qt.accessibility import announce
from connect6_qt.board.diagram import stone_icon
from connect6_qt.model import Display, Notices, Session, Stage
from connect6_qt.model.status import status
from connect6_qt.widgets import button, plain_label

_NOTE_WIDTH = 360
_NOTE_MILLISECONDS = 5000
PATIENCE_MILLISECONDS = 1200
"""“Play now” appears after this long, so that it does not blink with every quick turn."""


class StatusBar(QStatusBar):
    """Follows a session, unless a stage has something else to say."""

    def __init__(self, session: Session, display: Display, notices: Notices) -> None:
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
        self.rated = plain_label(muted=True)
        self._play_now = button(
            self.tr("Play now"), session.play_now, self.tr("Make the computer play at once")
        )
        self._pause = button(self.tr("Pause"), lambda: session.set_on_break(True))
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(self._play_now.show)

        # One permanent widget, so that a menu's empty status tip cannot blank the line.
        row = QWidget()
        row.setMinimumHeight(self.fontMetrics().height() + 12)
        layout = QHBoxLayout(row)
        layout.setContentsMargins(12, 0, 8, 0)
        layout.setSpacing(8)
        layout.addWidget(self._stone)
        layout.addWidget(self.label, 1)
        layout.addWidget(self.note)
        layout.addWidget(self.rated)
        layout.addWidget(self._play_now)
        layout.addWidget(self._pause)
        self.addPermanentWidget(row, 1)
        session.changed.connect(self._refresh)
        display.changed.connect(self._refresh)
        notices.noted.connect(self._show_note)
        self._refresh()

    def _show_note(self, text: str, lasting: bool) -> None:
        elide = Qt.TextElideMode.ElideMiddle
        self.note.setText(self.fontMetrics().elidedText(text, elide, _NOTE_WIDTH))
        self._note_timer.stop()
        if text and not lasting:
            self._note_timer.start()
            announce(self.note, text)

    def _show_stakes(self, game_shown: bool) -> None:
        session, rated = self._session, self._session.stakes.rated
        against_computer = session.played.options.computer is not None
        self.rated.setVisible(game_shown and against_computer and not session.history.closed)
        self.rated.setText(self.tr("Rated") if rated else self.tr("Not rated"))
        self.rated.setToolTip(
            self.tr("A game is rated if you play a level on the empty 19×19 board, with no help.")
        )

    def _refresh(self) -> None:
        session, own = self._session, self._display.stage is Stage.GAME
        color = session.outcome.winner if session.outcome else session.history.game.to_move
        self._stone.setVisible(own and color is not None)
        if color is not None:
            self._stone.setPixmap(stone_icon(color).pixmap(16))
        self._show_stakes(own)
        self._pause.setVisible(session.kind.can_pause and not session.paused)
        if not (session.can_play_now and session.thinking):
            self._patience.stop()
            self._play_now.setVisible(session.can_play_now)
        elif not self._patience.isActive():
            self._patience.start()
        if own:
            self.label.setText(status(session))
        elif not session.kind.allows_help and session.clock.running is session.kind.person:
            self.label.setText(self.tr("Your friend is waiting, and your clock is running!"))
        else:
            self.label.setText(self._display.status)
