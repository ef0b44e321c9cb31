"""A notice across the top of the window that does not interrupt the game."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QToolButton

from connect6_qt.resources import line_icon
from connect6_qt.widgets import plain_label


class Banner(QFrame):
    """Shows one message until it is closed or replaced."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.label = plain_label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = QToolButton()
        close.setIcon(line_icon("close"))
        close.setAccessibleName(self.tr("Close this notice"))
        close.clicked.connect(self.hide)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 4, 8, 4)
        layout.addWidget(self.label, 1)
        layout.addWidget(close)
        self.hide()

    def show_message(self, text: str) -> None:
        """Shows `text`, as plain text."""
        self.label.setText(text)
        self.show()
