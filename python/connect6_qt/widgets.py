"""Small helpers for building widgets."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QMenu,
    QMessageBox,
    QProgressDialog,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QToolButton,
    QTreeWidget,
    QVBoxLayout,
    QWidget,
)

from connect6_qt.resources import line_icon

Keys = QKeySequence.StandardKey | str

_PATIENCE_MILLISECONDS = 1500


def plain_label(text: str = "", *, wrap: bool = False, muted: bool = False) -> QLabel:
    """A label that never reads its text as markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setProperty("muted", muted)
    return label


def plain_tip(text: str) -> str:
    """A tool tip that shows `text` as it is. Qt has no plain tool tips: it guesses at markup."""
    return f"<span>{html.escape(text)}</span>" if text else ""


def reading_label(text: str = "", larger: int = 2) -> QLabel:
    """A label for whole paragraphs, some points `larger` than the controls around it."""
    label = plain_label(text, wrap=True)
    if larger:
        label.setStyleSheet(f"font-size: {label.fontInfo().pointSize() + larger}pt")
    return label


def heading(text: str = "", larger: int = 0) -> QLabel:
    """A bold label of plain text."""
    label = reading_label(text, larger)
    label.setProperty("heading", True)
    return label


class ShortLabel(QLabel):
    """One line of plain text, shortened to the room there is. With no text it is hidden."""

    def __init__(self, *, muted: bool = False) -> None:
        super().__init__()
        self._text = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("muted", muted)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_text(self, text: str) -> None:
        """Sets the whole text."""
        self._text = " ".join(text.split())
        self.setAccessibleName(self._text)
        self.setVisible(bool(self._text))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        elide = Qt.TextElideMode.ElideRight
        self.setText(self.fontMetrics().elidedText(self._text, elide, self.width()))
        self.setToolTip("" if self.text() == self._text else plain_tip(self._text))


def panel_column(panel: QWidget) -> QVBoxLayout:
    """The layout of a stage's panel."""
    column = QVBoxLayout(panel)
    column.setContentsMargins(16, 16, 16, 16)
    column.setSpacing(10)
    return column


def scrolling(body: QWidget) -> QScrollArea:
    """`body` with a scroll bar where it needs one, and no frame or background of its own."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(body)
    body.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def button(text: str, act: Callable[[], object], tip: str = "") -> QPushButton:
    """A push button that a click leaves without the focus, so that the board keeps the keys."""
    made = QPushButton(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setToolTip(tip)
    made.clicked.connect(lambda: act())
    return made


def icon_button(icon: str, name: str, act: Callable[[], object]) -> QToolButton:
    """A small button with a line icon, and `name` as its tool tip."""
    made = QToolButton()
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setIcon(line_icon(icon))
    made.setToolTip(name)
    made.setAccessibleName(name)
    made.clicked.connect(lambda: act())
    return made


def show_tab(tabs: QTabBar, index: int, visible: bool) -> None:
    """As `setTabVisible`, which cancels a layout that is due if it is given nothing new."""
    if tabs.isTabVisible(index) != visible:
        tabs.setTabVisible(index, visible)


def row_of(*widgets: QWidget | None, spacing: int = 6) -> QHBoxLayout:
    """Widgets side by side. None stands for the room that is left over."""
    row = QHBoxLayout()
    row.setSpacing(spacing)
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def plain_list(name: str, columns: int) -> QTreeWidget:
    """A list with columns as wide as their contents, and no header."""
    rows = QTreeWidget(columnCount=columns)
    rows.setAccessibleName(name)
    rows.setRootIsDecorated(False)
    rows.setUniformRowHeights(True)
    rows.setHeaderHidden(True)
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    rows.header().setMinimumSectionSize(16)
    rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return rows


def without_mnemonic(text: str) -> str:
    """A menu's text for a button or a tab. Chinese has its key letter in brackets: "(&F)"."""
    return re.sub(r"\(&\w\)|&", "", text)


def add_action(
    menu: QMenu,
    text: str,
    slot: Callable[[], object],
    *keys: Keys,
    icon: str = "",
    tip: str = "",
    checkable: bool = False,
) -> QAction:
    """Adds an action to `menu`, with every shortcut that the platform has for `keys`."""
    action = menu.addAction(text)
    action.triggered.connect(lambda: slot())
    action.setIconText(without_mnemonic(text))
    action.setToolTip(action.iconText())
    action.setCheckable(checkable)
    shortcuts: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        shortcuts += [shortcut for shortcut in found if shortcut not in shortcuts]
    action.setShortcuts(shortcuts)
    if icon:
        action.setIcon(line_icon(icon))
        action.setIconVisibleInMenu(False)
    if tip:
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{tip} ({shortcut})" if shortcut else tip)
    return action


def message_box(parent: QWidget, headline: str, text: str) -> QMessageBox:
    """A message box for plain text, which deletes itself when closed."""
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle("Connect6")
    box.setTextFormat(Qt.TextFormat.PlainText)
    # Not the informative text: some versions of Qt read that as markup whatever the format.
    box.setText(f"{headline}\n\n{text}" if text else headline)
    return box


@contextmanager
def please_wait(text: str) -> Iterator[None]:
    """Shows `text` in a window of its own, if the block runs the event loop for long."""
    dialog = QProgressDialog(text, "", 0, 0, minimumDuration=_PATIENCE_MILLISECONDS)
    dialog.setCancelButton(None)
    dialog.setValue(0)
    try:
        yield
    finally:
        dialog.reset()
        dialog.deleteLater()


def warn(parent: QWidget, headline: str, text: str) -> None:
    """Reports a problem, and returns without waiting for the user."""
    box = message_box(parent, headline, text)
    box.setIcon(QMessageBox.Icon.Warning)
    box.open()


def ask(parent: QWidget, headline: str, text: str, *answers: str, safe: bool = True) -> int | None:
    """Asks a question, and returns the index of the answer chosen, or None for Cancel.

    Enter gives the first answer if that is `safe`, and else cancels.
    """
    box = message_box(parent, headline, text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    roles = (QMessageBox.ButtonRole.AcceptRole, QMessageBox.ButtonRole.DestructiveRole)
    buttons = [box.addButton(answer, roles[index > 0]) for index, answer in enumerate(answers)]
    cancel = box.addButton(QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(buttons[0] if safe else cancel)
    box.exec()
    box.deleteLater()
    return next((i for i, button in enumerate(buttons) if button is box.clickedButton()), None)


def confirm(parent: QWidget, headline: str, text: str, accept: str) -> bool:
    """Asks before something is lost for good, so Enter cancels."""
    return ask(parent, headline, text, accept, safe=False) == 0
