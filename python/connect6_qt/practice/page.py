"""The column beside the board: which exercise, what to do, and the buttons."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from connect6_core import Color
from connect6_qt.board.diagram import stone_icon
from connect6_qt.practice.card import RemarkCard
from connect6_qt.practice.picker import Picker
from connect6_qt.resources import line_icon
from connect6_qt.widgets import heading, plain_label, reading_label, row_of, scrolling


class Page(QFrame):
    """Only the widgets and their layout; `PracticeView` fills them in and works them."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("sidePanel")
        self._icons = {color: stone_icon(color) for color in Color}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 4, 12, 12)
        layout.setSpacing(8)
        self._build_choice(layout)
        self._build_buttons()
        self._build_text(layout)
        layout.addLayout(row_of(self.hint, self.undo, self.restart))

    def show_side(self, color: Color | None) -> None:
        """Says which colour the player has."""
        self._stone.setVisible(color is not None)
        self.side.setVisible(color is not None)
        if color is not None:
            self._stone.setPixmap(self._icons[color].pixmap(16))
            black = color is Color.BLACK
            self.side.setText(self.tr("You play Black") if black else self.tr("You play White"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the tabs need the room, the way back is only its icon."""
        styles = Qt.ToolButtonStyle
        self.leave.setToolButtonStyle(styles.ToolButtonTextBesideIcon)
        if self.tabs.sizeHint().width() + self.leave.sizeHint().width() + 32 > self.width():
            self.leave.setToolButtonStyle(styles.ToolButtonIconOnly)

    def _build_choice(self, layout: QVBoxLayout) -> None:
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setAccessibleName(self.tr("Lessons or puzzles"))
        self.tabs.addTab(self.tr("Lessons"))
        self.tabs.addTab(self.tr("Puzzles"))
        self.tabs.addTab(self.tr("Today"))
        self.tabs.addTab(self.tr("Opening"))
        self.leave = QToolButton()
        self.leave.setIcon(line_icon("close"))
        self.leave.setText(self.tr("Back to the game"))
        self.leave.setToolTip(self.leave.text())
        self.leave.setShortcut(QKeySequence("Esc"))
        self.chapters = QComboBox()
        self.chapters.setAccessibleName(self.tr("Topic"))
        self.chapters.setMaxVisibleItems(16)
        self.picker = Picker()
        self.picker.setAccessibleName(self.tr("Exercises"))
        header = QHBoxLayout()
        header.addWidget(self.tabs, 1)
        header.addWidget(self.leave)
        layout.addLayout(header)
        layout.addWidget(self.chapters)
        layout.addWidget(self.picker)
        self.standing = plain_label(wrap=True, muted=True)
        self.progress = _button(self.tr("Your progress"), self.tr("See what goes wrong most often"))
        figures = row_of(self.standing, None, self.progress)
        figures.setStretch(0, 9)
        layout.addLayout(figures)

    def _build_text(self, layout: QVBoxLayout) -> None:
        self.heading = heading(larger=4)
        self._stone = QLabel()
        self.side = plain_label()
        self.text = reading_label()
        self.card = RemarkCard()
        side = QHBoxLayout()
        side.addWidget(self._stone)
        side.addWidget(self.side, 1)
        self.remove = _button(self.tr("Remove"), self.tr("Never show this drill again"))
        side.addWidget(self.remove)
        body = QWidget()
        column = QVBoxLayout(body)
        column.setContentsMargins(2, 6, 2, 0)
        column.setSpacing(8)
        column.addWidget(self.heading)
        column.addLayout(side)
        column.addWidget(self.text)
        column.addWidget(self.card)
        column.addLayout(row_of(self.more, self.retry, None, self.next))
        column.addStretch()
        self.reading = scrolling(body)
        layout.addWidget(self.reading, 1)

    def _build_buttons(self) -> None:
        self.hint = _button(self.tr("Hint"), self.tr("Show one stone of a solution"))
        self.undo = _button(self.tr("Take back"), self.tr("Take back your turn"))
        self.restart = _button(self.tr("Start over"), self.tr("Set the position up again"), "Alt+O")
        self.more = _button(self.tr("Show how"), self.tr("Play on, a turn for each side"), "Alt+S")
        self.retry = _button(self.tr("Try again"), self.tr("Take back your turn"), "Alt+T")
        self.next = _button(self.tr("Next"), self.tr("Go on to the next exercise"), "PgDown")


def _button(text: str, tip: str, key: str = "") -> QPushButton:
    button = QPushButton(text)
    button.setShortcut(QKeySequence(key))
    keys = button.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    button.setToolTip(f"{tip} ({keys})" if keys else tip)
    return button
