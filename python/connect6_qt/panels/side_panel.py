"""The panel beside the board. It is hidden until one of its pages is asked for."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QStackedWidget,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from connect6_qt.resources import line_icon
from connect6_qt.widgets import without_mnemonic


class SidePanel(QFrame):
    """Pages that open as tabs. Design a page for 340 by 520 pixels; it gets margins from here."""

    page_opened = Signal(object)
    page_closed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("sidePanel")
        self.setMinimumWidth(300)
        self._actions: dict[QWidget, QAction] = {}
        self._open: list[QWidget] = []
        self._tabs = QTabBar()
        self._tabs.setDrawBase(False)
        self._tabs.setExpanding(False)
        self._tabs.setAccessibleName(self.tr("Side panel"))
        self._tabs.currentChanged.connect(self._show_tab)
        self._pages = QStackedWidget()
        self.close_button = QToolButton()
        self.close_button.setIcon(line_icon("close"))
        self.close_button.setToolTip(self.tr("Close this page"))
        self.close_button.setAccessibleName(self.close_button.toolTip())
        self.close_button.clicked.connect(
            lambda: self.close_page(self._open[self._tabs.currentIndex()])
        )

        header = QHBoxLayout()
        header.addWidget(self._tabs, 1)
        header.addWidget(self.close_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 4, 12, 12)
        layout.setSpacing(10)
        layout.addLayout(header)
        layout.addWidget(self._pages, 1)
        self.hide()

    @property
    def current_page(self) -> QWidget | None:
        """The page in front, if any is open."""
        return self._pages.currentWidget() if self._open else None

    def add_page(self, page: QWidget, title: str) -> QAction:
        """Adds a closed page. Returns a checkable action that opens and closes it."""
        action = QAction(title, self, checkable=True)
        action.setIconText(without_mnemonic(title))
        action.triggered.connect(lambda: self._toggle(page))
        page.setAccessibleName(page.accessibleName() or action.iconText())
        self._actions[page] = action
        self._pages.addWidget(page)
        return action

    def is_open(self, page: QWidget) -> bool:
        """Whether `page` has a tab, in front or not."""
        return page in self._open

    def open_page(self, page: QWidget) -> None:
        """Opens `page` if need be, and brings it to the front."""
        opening = page not in self._open
        if opening:
            self._open.append(page)
            self._tabs.addTab(self._actions[page].iconText())
        self._actions[page].setChecked(True)
        self._tabs.setCurrentIndex(self._open.index(page))
        self._pages.setCurrentWidget(page)
        self.show()
        if opening:
            self.page_opened.emit(page)

    def close_page(self, page: QWidget) -> None:
        """Closes `page`; the panel goes with its last page."""
        if page in self._open:
            index = self._open.index(page)
            self._open.remove(page)
            self._tabs.removeTab(index)
            self._show_tab(self._tabs.currentIndex())
            self._actions[page].setChecked(False)
            self.setVisible(bool(self._open))
            self.page_closed.emit(page)

    def _toggle(self, page: QWidget) -> None:
        if page is self.current_page:
            self.close_page(page)
        else:
            self.open_page(page)

    def _show_tab(self, index: int) -> None:
        if 0 <= index < len(self._open):
            self._pages.setCurrentWidget(self._open[index])
