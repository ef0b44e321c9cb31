"""A box with a title, a few sentences and buttons."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout

from connect6_qt.accessibility import announce
from connect6_qt.widgets import heading, plain_label


class Card(QFrame):
    """As tall as its text needs. A `prompt` is tinted, since it waits for an answer."""

    def __init__(self, *, prompt: bool = False) -> None:
        super().__init__()
        self.setObjectName("prompt" if prompt else "card")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self._sign = QLabel()
        self.title = heading()
        self.text = plain_label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.header = QHBoxLayout()
        self.header.addWidget(self._sign)
        self.header.addWidget(self.title, 1)
        self._buttons = QHBoxLayout()
        self._buttons.addStretch()
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(9, 6, 9, 6)
        self.column.setSpacing(4)
        self.column.addLayout(self.header)
        self.column.addWidget(self.text, 1)
        self.column.addLayout(self._buttons)

    def add_buttons(self, *buttons: QPushButton) -> None:
        """Puts buttons at the foot."""
        for button in buttons:
            self._buttons.insertWidget(self._buttons.count() - 1, button)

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
