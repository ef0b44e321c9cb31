"""The study view: everything about the position, in one panel."""

from __future__ import annotations

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSplitter, QVBoxLayout, QWidget

from connect6_qt.model import Display, Session, Settings
from connect6_qt.study.best_turns import BestTurns
from connect6_qt.study.chances_bar import ChancesBar
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.explorer_view import ExplorerView
from connect6_qt.study.graph import Graph, ReviewStarter
from connect6_qt.study.hints import Hints
from connect6_qt.study.mistakes import Mistakes
from connect6_qt.study.review import Review
from connect6_qt.study.turn_card import TurnCard
from connect6_qt.study.turn_controls import Fork, TurnControls
from connect6_qt.study.turn_tree import TurnTree
from connect6_qt.study.walkthrough import Walkthrough

_LOWEST_GRAPH = 44
_LEAST_HEIGHT = 400
"""With less room than this the view scrolls, since its parts would be crushed."""
_PANES = "view/panes"
_HEIGHTS, _OPENING_HEIGHTS = (44, 310, 160), (44, 190, 280)
"""The shares of the graph, the turns and the openings: as a rule, and while the turns are few."""
_FEW_TURNS = 7
_TWO_COLUMNS = 660
"""From this width on, the explorer has a column of its own."""


class StudyView(QWidget):
    """Only lays out: each part follows its own models."""

    def __init__(
        self,
        session: Session,
        display: Display,
        settings: Settings,
        hints: Hints,
        review: Review,
        walkthrough: Walkthrough,
        explorer: Explorer,
        mistakes: Mistakes,
    ) -> None:
        super().__init__()
        self.setObjectName("study")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(_LEAST_HEIGHT)
        self._roomy, self._settings = False, settings
        self.best_turns = BestTurns(session, hints, review, walkthrough, explorer, self)
        self.bar = ChancesBar(session, hints)
        self.graph = Graph(review)
        self.card = TurnCard(session, display, review, walkthrough, mistakes)
        self.tree = TurnTree(session, review)
        self.explorer = ExplorerView(explorer, display)
        self.controls = TurnControls(session, display)
        self.tree.menu_wanted.connect(self.controls.show_menu)
        self.graph.setMinimumHeight(_LOWEST_GRAPH)
        turns = _column(self.best_turns, self.tree, Fork(session), self.card, growing=self.tree)
        self.panes = _splitter(Qt.Orientation.Vertical, self.graph, turns, self.explorer)
        self.panes.restoreState(settings.get(_PANES, QByteArray()))
        self.panes.splitterMoved.connect(self._remember_panes)
        starter = ReviewStarter(session, review)
        main = _column(self.bar, starter, self.panes, self.controls, growing=self.panes)
        self._columns = _splitter(Qt.Orientation.Horizontal, main)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._columns)
        explorer.changed.connect(self._share_out)

    def heightForWidth(self, width: int) -> int:
        # A scroll area would otherwise give each list all the height that it would like.
        return _LEAST_HEIGHT

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= _TWO_COLUMNS
        if roomy != self._roomy:
            self._roomy = roomy
            (self._columns if roomy else self.panes).addWidget(self.explorer)
            self.explorer.set_roomy(roomy)
            if roomy:
                self._columns.setSizes([self.width() // 2] * 2)
            else:
                self.panes.restoreState(self._settings.get(_PANES, QByteArray()))
                self._share_out()

    def _share_out(self) -> None:
        """Until the player drags a divider, a short list of turns leaves room for the openings."""
        dragged = not self._settings.get(_PANES, QByteArray()).isEmpty()
        if not (dragged or self._roomy or self.explorer.underMouse()):
            few = len(self.tree.rows) <= _FEW_TURNS and self.graph.isHidden()
            self.panes.setSizes(_OPENING_HEIGHTS if few else _HEIGHTS)

    def _remember_panes(self) -> None:
        if not self._roomy:
            self._settings.set(_PANES, self.panes.saveState())


def _column(*parts: QWidget, growing: QWidget) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for part in parts:
        layout.addWidget(part, part is growing)
    return column


def _splitter(orientation: Qt.Orientation, *panes: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=7)
    for pane in panes:
        splitter.addWidget(pane)
    return splitter
