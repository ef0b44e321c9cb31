"""A box with a title, a few sentences and buttons."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout

from connect6_qt.accessibility import announce
from connect6_qt.widgets import heading, plain_label


class Card(QFrame):
    """As tall as its text needs. A `prompt` is tinted, since it waits for an answer.

    A `large` card is for the great moments, and has more room and a bigger title.
    """

    def __init__(self, *, prompt: bool = False, large: bool = False) -> None:
        super().__init__()
        self.setObjectName("prompt" if prompt else "card")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self._sign = QLabel()
        self.title = heading(larger=4 if large else 0)
        self.text = plain_label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.header = QHBoxLayout()
        self.header.addWidget(self._sign)
        self.header.addWidget(self.title, 1)
        self.buttons: list[QPushButton] = []
        self._foot = QHBoxLayout()
        if not large:
            self._foot.addStretch()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(*((12, 10) if large else (9, 6)) * 2)
        self.column.setSpacing(8 if large else 4)
        self.column.addLayout(self.header)
        self.column.addWidget(self.text, 1)
        self.column.addLayout(self._foot)

    def add_buttons(self, *buttons: QPushButton) -> None:
        """Puts buttons at the foot."""
        for button in buttons:
            self._foot.insertWidget(len(self.buttons), button)
            self.buttons.append(button)

    def say(self, title: str, text: str = "", sign: QIcon | None = None) -> None:
        """Shows these words, and reads them out if they are new."""
        self._sign.setVisible(sign is not None)
        if sign is not None:
            self._sign.setPixmap(sign.pixmap(16))
        self.text.setVisible(bool(text))
        if (title, text) != (self.title.text(), self.text.text()):
            self.title.setText(title)
            self.text.setText(text)
            announce(self, f"{title}. {text}")
