"""Puts threats, hints, explained wins and the review into the main window."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMessageBox, QWidget

from connect6_core import Game, Line, Point
from connect6_qt import words
from connect6_qt.study import marks
from connect6_qt.study.explainer import Explainer
from connect6_qt.study.hinter import Hinter
from connect6_qt.study.hints_page import HintsPage
from connect6_qt.study.review_page import ReviewPage
from connect6_qt.study.reviewer import Reviewer
from connect6_qt.study.service import Service
from connect6_qt.study.threats import leaves_a_four
from connect6_qt.study.threats_page import ThreatsPage
from connect6_qt.study.win_stage import WinStage
from connect6_qt.widgets import add_action, message_box

if TYPE_CHECKING:
    from connect6_qt.window import MainWindow

_BULB = "M9.5 20.5h5M9.5 17.5v-1.7a6.3 6.3 0 1 1 5 0v1.7z"
_WARN_SETTING = "learn/warn"


class Coach(QObject):
    """The first part of the Learn menu."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._session = session = window.session
        self.service = Service(parent=self)
        self.hinter = Hinter(session, self.service, self)
        self.reviewer = Reviewer(session, self.service, self)
        self.explainer = Explainer(self.service, self)
        self.threats_page = ThreatsPage(session, window.board)
        self.hints_page = HintsPage(session, self.hinter, window.board)
        self.review_page = ReviewPage(session, self.reviewer, window.board)
        self.stage = WinStage(self.explainer)
        self._build_actions()
        self._connect()
        self._set_warning(window.storage.get(_WARN_SETTING, False))
        self._refresh()

    def _build_actions(self) -> None:
        window, menu, panel = self._window, self._window.learn_menu, self._window.side_panel
        self.hint = add_action(
            menu,
            self.tr("&Hint"),
            self._give_hint,
            "F2",
            icon=_BULB,
            tip=self.tr("Show the best few turns"),
        )
        self.live = add_action(
            menu, self.tr("Live &analysis"), self._toggle_live, "F3", checkable=True
        )
        self.find_win = add_action(
            menu, self.tr("Find a &forced win"), lambda: self._explain_here(None), "F4"
        )
        self.review = add_action(menu, self.tr("&Review the game"), self._review, "Ctrl+R")
        menu.addSeparator()
        self.threats = panel.add_page(self.threats_page, self.tr("&Threats"))
        self.threats.setShortcut("Ctrl+T")
        menu.addAction(self.threats)
        self.warn = add_action(
            menu,
            self.tr("&Warn before leaving a four"),
            lambda: self._choose_warning(self.warn.isChecked()),
            checkable=True,
        )
        panel.add_page(self.hints_page, self.tr("Hints"))
        panel.add_page(self.review_page, self.tr("Review"))
        window.add_tool(self.hint)
        self.offer = QAction(self.tr("Review the game"), self)
        self.offer.setToolTip(self.tr("See where the game was won and lost"))
        self.offer.triggered.connect(self._review)
        window.add_offer(self.offer)

    def _connect(self) -> None:
        window = self._window
        window.shutting_down.connect(self._shut_down)
        window.stage_changed.connect(self._stage_changed)
        window.side_panel.page_opened.connect(self._pages_changed)
        window.side_panel.page_closed.connect(self._pages_changed)
        self.service.failed.connect(window.report_fault)
        self.hinter.changed.connect(self._refresh)
        for page in (self.threats_page, self.hints_page, self.review_page):
            page.watched.connect(self._check_watched)
        self.hints_page.explain.connect(self._explain_here)
        self.review_page.explain.connect(self._explain)
        self.stage.closed.connect(window.leave_stage)
        self.threats_page.warn.clicked.connect(self._choose_warning)
        self._session.position_changed.connect(lambda: window.board.set_overlay("warning"))
        self._session.game_replaced.connect(self._drop_empty_review)
        self._session.guards.append(self._may_place)

    def _shut_down(self) -> None:
        # Pages are hidden as the window is destroyed, when there is nothing left to refresh.
        for page in (self.threats_page, self.hints_page, self.review_page):
            page.blockSignals(True)
        self.service.close()

    def _open(self, page: QWidget) -> None:
        self._window.board.setFocus()
        self._window.side_panel.open_page(page)

    def _refresh(self) -> None:
        session = self._session
        self.hint.setEnabled(self.hinter.possible)
        self.live.setChecked(self.hinter.live)
        for action in (self.live, self.threats):
            action.setEnabled(not session.paused)
        self.find_win.setEnabled(not session.paused and session.history.game.outcome is None)
        self.review.setEnabled(not session.paused and self.reviewer.possible)
        ended = session.outcome or (session.record.result and not session.node.children)
        self.offer.setVisible(
            bool(ended) and self.review.isEnabled() and not self.review_page.in_view
        )

    def _pages_changed(self, page: QWidget) -> None:
        is_open = self._window.side_panel.is_open(page)
        if page is self.threats_page:
            self.threats_page.set_open(is_open)
        elif page is self.hints_page and not is_open:
            self.hinter.set_live(False)
        elif page is self.review_page and not is_open and self.reviewer.running:
            self.reviewer.clear()
        self._check_watched()

    def _check_watched(self) -> None:
        """Hints go on behind other pages, but leave the board and the cores to a review."""
        window = self._window
        shown = window.side_panel.is_open(self.hints_page) and not window.isMinimized()
        self.hinter.set_watched(shown and not self.review_page.in_view)

    def _drop_empty_review(self) -> None:
        if not self.reviewer.possible:
            self._window.side_panel.close_page(self.review_page)

    def _stage_changed(self, stage: QWidget | None) -> None:
        if stage is not self.stage:
            self.explainer.stop()

    def _give_hint(self) -> None:
        self._open(self.hints_page)
        self.hinter.ask()

    def _toggle_live(self) -> None:
        self.hinter.set_live(not self.hinter.live)
        if self.hinter.live:
            self._open(self.hints_page)

    def _review(self) -> None:
        self._open(self.review_page)
        self.reviewer.start()

    def _explain_here(self, line: Line | None) -> None:
        self._session.assisted = True
        self._explain(self._session.game, line)

    def _explain(self, game: Game, line: Line | None) -> None:
        status = self.tr("Nothing that you try here changes your game.")
        self._window.show_stage(self.stage, status)
        self.explainer.begin(game, line)

    def _choose_warning(self, wanted: bool) -> None:
        self._window.storage.set(_WARN_SETTING, wanted)
        self._set_warning(wanted)

    def _set_warning(self, wanted: bool) -> None:
        self.warn.setChecked(wanted)
        self.threats_page.warn.setChecked(wanted)

    def _may_place(self, game: Game, point: Point) -> bool:
        if not (self.warn.isChecked() and leaves_a_four(game, point)):
            return True
        self._session.assisted = True
        board, attacker = self._window.board, game.to_move.opponent
        text = self.tr("After {point} you cannot stop {color} from making six.")
        box = message_box(
            self._window,
            self.tr("This leaves a four standing."),
            text.format(point=point, color=words.color(attacker)),
        )
        again = box.addButton(self.tr("Think again"), QMessageBox.ButtonRole.RejectRole)
        anyway = box.addButton(self.tr("Play it anyway"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(again)
        answers: list[bool] = []
        anyway.clicked.connect(lambda: answers.append(True))
        # The box may hide the four, so its marks stay until the next stone.
        board.set_overlay("warning", marks.threat_marks(game, [attacker]))
        box.exec()
        return bool(answers)
