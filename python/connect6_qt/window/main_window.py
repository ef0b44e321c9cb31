"""The frame that holds the board, the side panel, the menus and the bars."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QMainWindow,
    QMessageBox,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from connect6_qt import theme, words
from connect6_qt.accessibility import announce
from connect6_qt.model import Session, Settings
from connect6_qt.panels.banner import Banner
from connect6_qt.panels.side_panel import SidePanel
from connect6_qt.panels.table import Table
from connect6_qt.practice.practice import Practice
from connect6_qt.study.coach import Coach
from connect6_qt.widgets import message_box
from connect6_qt.window.files import Files
from connect6_qt.window.helping import Helping
from connect6_qt.window.language import Language
from connect6_qt.window.playing import Playing
from connect6_qt.window.scoring import Scoring
from connect6_qt.window.setting_up import SettingUp
from connect6_qt.window.status_bar import StatusBar
from connect6_qt.window.viewing import Viewing

_PANEL_WIDTH = 364


class MainWindow(QMainWindow):
    """One game in one window.

    A feature adds itself as a page of `side_panel`, a button (`add_tool`, `add_offer`) or a stage
    in the game's place (`show_stage`). The board takes plain keys, so a shortcut needs a modifier
    or a function key.
    """

    stage_changed = Signal(object)
    """The widget that has taken the game's place, or None when the game is back."""
    shutting_down = Signal()
    """Emitted once. Every thread must be stopped and joined in a direct slot."""

    def __init__(self, storage: Settings, session: Session | None = None) -> None:
        super().__init__()
        self.storage = storage
        self.session = session or Session(storage.terms())
        self._shut_down = False
        self._fault_box: QMessageBox | None = None
        theme.apply(storage.get("view/appearance", "system"))
        self.setWindowTitle("Connect6")
        self.setAcceptDrops(True)
        self._build_centre()
        self._build_bars()

        self.files = Files(self)
        self.playing = Playing(self)
        self.scoring = Scoring(self)
        self.setting_up = SettingUp(self)
        self.viewing = Viewing(self)
        self.language = Language(self)
        self.helping = Helping(self)
        self.coach = Coach(self)
        self.practice = Practice(self)
        self.coach.reviewer.win_missed.connect(self.practice.progress.add_missed_win)
        self.add_tool(self.viewing.turns_action)

        if not self.restoreGeometry(storage.get("window/geometry", QByteArray())):
            self.resize(QSize(1120, 800).boundedTo(self.screen().availableSize() * 0.94))
        self.board.setFocus()

    def _build_centre(self) -> None:
        self.table = Table(self.session)
        self.board = self.table.board
        self.side_panel = SidePanel()
        self.side_panel.page_closed.connect(lambda: self.board.setFocus())
        self._splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._splitter.addWidget(self.table)
        self._splitter.addWidget(self.side_panel)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.setSizes([1, self.storage.get("window/panel", _PANEL_WIDTH)])
        self._splitter.splitterMoved.connect(
            lambda: self.storage.set("window/panel", self.side_panel.width())
        )
        self._stages = QStackedWidget()
        self._stages.addWidget(self._splitter)
        self.banner = Banner()

        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.banner)
        layout.addWidget(self._stages, 1)
        self.setCentralWidget(centre)

    def _build_bars(self) -> None:
        menus = self.menuBar()
        self.file_menu = menus.addMenu(self.tr("&File"))
        self.edit_menu = menus.addMenu(self.tr("&Edit"))
        self.game_menu = menus.addMenu(self.tr("&Game"))
        self.view_menu = menus.addMenu(self.tr("&View"))
        self.learn_menu = menus.addMenu(self.tr("&Learn"))
        self.help_menu = menus.addMenu(self.tr("&Help"))

        self.toolbar = QToolBar(self.tr("Game controls"), movable=False)
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toolbar.setIconSize(QSize(16, 16))
        self.toolbar.toggleViewAction().setVisible(False)
        self.addToolBar(self.toolbar)
        self._spacer: QWidget | None = None
        self.status_bar = StatusBar(self.session)
        self.setStatusBar(self.status_bar)

    def begin(self, files: Sequence[Path] = ()) -> None:
        """Puts the first game on the board: that in `files`, or the one left unfinished."""
        self.files.begin(files)

    def add_tool(self, action: QAction) -> None:
        """Adds a button at the right of the toolbar."""
        if self._spacer is None:
            self._spacer = QWidget()
            self._spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            self.toolbar.addWidget(self._spacer)
        self.toolbar.addAction(action)

    def add_offer(self, action: QAction) -> None:
        """Adds a button to the status bar, shown while `action` is visible."""
        self.status_bar.add_offer(action)

    def notify(self, text: str) -> None:
        """Shows a notice above the board until the user closes it."""
        self.banner.show_message(text)
        announce(self.banner, text)

    @property
    def stage(self) -> QWidget | None:
        """The widget that stands in the game's place, if one does."""
        return self._stages.currentWidget() if self._stages.currentIndex() else None

    def show_stage(self, stage: QWidget, status: str = "") -> None:
        """Shows `stage` in place of the game, which is paused meanwhile."""
        if stage is not self.stage:
            self._remove_stage()
            self._stages.setCurrentIndex(self._stages.addWidget(stage))
            self.session.set_paused(True)
            stage.setFocus()
            self.stage_changed.emit(stage)
        self.set_stage_status(status)

    def set_stage_status(self, status: str) -> None:
        """Sets what the status bar says while a stage is shown."""
        if self.stage is not None:
            self.status_bar.set_override(status)

    def leave_stage(self) -> None:
        """Goes back to the game. The stage is hidden, not deleted."""
        if self.stage is not None:
            self._remove_stage()
            self.status_bar.set_override(None)
            self.session.set_paused(False)
            self.board.setFocus()
            self.stage_changed.emit(None)

    def _remove_stage(self) -> None:
        if (stage := self.stage) is not None:
            self._stages.removeWidget(stage)

    def report_fault(self, error: BaseException) -> None:
        """Tells the user of a fault in the app itself, one at a time."""
        if self._fault_box is not None:
            return
        headline = self.tr("Something went wrong in Connect6. You can go on playing.")
        self._fault_box = box = message_box(self, headline, words.problem(error))
        box.setDetailedText("".join(traceback.format_exception(error)))
        box.finished.connect(lambda: setattr(self, "_fault_box", None))
        box.open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if any(url.isLocalFile() for url in data.urls()) or (data.hasText() and not data.hasUrls()):
            # Never a move, which would have the source delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.opening.open_data(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._shut_down or self.files.keeping.may_close():
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Stops every thread and stores what is remembered. Asks nothing."""
        if not self._shut_down:
            self._shut_down = True
            self.session.close()
            self.shutting_down.emit()
            self.storage.set("window/geometry", self.saveGeometry())
            self.storage.sync()
