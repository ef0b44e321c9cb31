"""The card that tells the player what came of a turn."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from connect6_core.analysis.puzzles import Result
from connect6_qt.practice.exercise import Remark
from connect6_qt.resources import line_icon
from connect6_qt.widgets import heading, reading_label

_RIGHT, _WRONG, _OPEN = QColor(24, 160, 88), QColor(224, 66, 40), QColor(214, 158, 24)
_NEUTRAL = QColor(47, 120, 222)
_ARROW, _CROSS = "M4 12h15M13 6l6 6-6 6", "m6 6 12 12M18 6 6 18"
_LOOKS = {
    Result.SOLVED: (_RIGHT, "m4.5 12.5 5 5 10-11"),
    Result.WINS: (_NEUTRAL, _ARROW),
    Result.DELAYS: (_NEUTRAL, _ARROW),
    Result.LOSES: (_WRONG, _CROSS),
    Result.MISSES: (_WRONG, _CROSS),
    Result.ATTACK_OVER: (_OPEN, "M4 12h14M19 5.5v13"),
    Result.UNSURE: (_OPEN, "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.1"),
}


class RemarkCard(QWidget):
    """Shows a remark, with a sign and a tint for its result. With none it is hidden."""

    def __init__(self) -> None:
        super().__init__()
        self._result = Result.WINS
        self._sign = QLabel()
        self.headline = heading(larger=2)
        self.text = reading_label()
        layout = QGridLayout(self)
        layout.setContentsMargins(10, 9, 10, 9)
        layout.setVerticalSpacing(4)
        layout.setColumnStretch(1, 1)
        layout.addWidget(self._sign, 0, 0, Qt.AlignmentFlag.AlignTop)
        layout.addWidget(self.headline, 0, 1)
        layout.addWidget(self.text, 1, 1)

    def show_remark(self, remark: Remark | None) -> None:
        """Shows `remark`."""
        self.setVisible(remark is not None)
        if remark is not None:
            self._result = remark.feedback.result
            self.headline.setText(remark.headline)
            self.text.setText(remark.text)
            self.text.setVisible(bool(remark.text))
            self._draw_sign()
            self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._draw_sign()

    def paintEvent(self, event: QPaintEvent) -> None:
        tint = QColor(_LOOKS[self._result][0])
        tint.setAlpha(44)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(tint)
            painter.drawRoundedRect(self.rect(), 6, 6)

    def _draw_sign(self) -> None:
        icon = line_icon(_LOOKS[self._result][1])
        self._sign.setPixmap(icon.pixmap(QSize(16, 16), self.devicePixelRatioF()))
