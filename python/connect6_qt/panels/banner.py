"""A notice across the top of the window that does not interrupt the game."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout

from connect6_qt.accessibility import announce
from connect6_qt.model import Notices
from connect6_qt.widgets import icon_button, plain_label


class Banner(QFrame):
    """Shows the latest notice until it is closed."""

    def __init__(self, notices: Notices) -> None:
        super().__init__()
        self._notices = notices
        self.setObjectName("banner")
        self.label = plain_label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        close = icon_button("close", self.tr("Close this notice"), notices.dismiss)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(14, 4, 8, 4)
        layout.addWidget(self.label, 1)
        layout.addWidget(close)
        notices.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        text = self._notices.notice
        self.label.setText(text)
        self.setVisible(bool(text))
        announce(self, text)
