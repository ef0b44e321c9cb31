"""The frame. It only lays out what it is given."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QMainWindow,
    QMenuBar,
    QStackedWidget,
    QStatusBar,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from connect6_qt.model import Display, Settings, Stage
from connect6_qt.storage.document import Document

_GEOMETRY = "window/geometry"


class MainWindow(QMainWindow):
    """Shows the stage that the display names, between the bars."""

    dropped = Signal(object)
    """The QMimeData of files or text."""

    def __init__(self, settings: Settings, display: Display, document: Document) -> None:
        super().__init__()
        self._settings, self._display, self._document = settings, display, document
        self._stack = QStackedWidget()
        self._stages: Mapping[Stage, QWidget] = {}
        self._may_close: Callable[[], bool] = lambda: True
        self.setAcceptDrops(True)
        document.changed.connect(self._show_title)
        display.stage_changed.connect(self._show_stage)
        display.board_wanted.connect(self._focus_board)
        self._show_title()

    def lay_out(
        self,
        menus: QMenuBar,
        toolbar: QToolBar,
        banners: Sequence[QWidget],
        stages: Mapping[Stage, QWidget],
        status_bar: QStatusBar,
    ) -> None:
        """Fills the window, and gives it the size and place that it had last."""
        self._stages = stages
        for stage in stages.values():
            self._stack.addWidget(stage)
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for banner in banners:
            layout.addWidget(banner)
        layout.addWidget(self._stack, 1)
        self.setMenuBar(menus)
        self.addToolBar(toolbar)
        self.setCentralWidget(centre)
        self.setStatusBar(status_bar)
        if not self.restoreGeometry(self._settings.get(_GEOMETRY, QByteArray())):
            self.resize(QSize(1160, 800).boundedTo(self.screen().availableSize() * 0.94))
        self._show_stage()
        self._focus_board()

    def ask_before_closing(self, may_close: Callable[[], bool]) -> None:
        """The window closes only if `may_close` agrees."""
        self._may_close = may_close

    def store_geometry(self) -> None:
        """Remembers the window's size and place."""
        self._settings.set(_GEOMETRY, self.saveGeometry())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if any(url.isLocalFile() for url in data.urls()) or (data.hasText() and not data.hasUrls()):
            # Never a move, which would have the source delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_close())

    def _show_stage(self) -> None:
        self._stack.setCurrentWidget(self._stages[self._display.stage])

    def _focus_board(self) -> None:
        self._stages[self._display.stage].setFocus()

    def _show_title(self) -> None:
        name = self._document.name
        # Qt reads "[*]" as the place of the mark for unsaved changes; doubled, it is plain text.
        title = f"{name.replace('[*]', '[*][*]')}[*] – Connect6" if name else "Connect6"
        if title != self.windowTitle():
            self.setWindowModified(False)
            self.setWindowTitle(title)
        # Beside the name of a collection, the mark would suggest that its file has been changed.
        self.setWindowModified(self._document.path is not None and self._document.unsaved)
