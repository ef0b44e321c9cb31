"""The study view: everything about the position, in one panel."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from connect6_qt.model import Display, Session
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
_TREE_SHARE, _EXPLORER_SHARE = 2, 3
_TWO_COLUMNS = 660
"""From this width on, the explorer has a column of its own."""


class StudyView(QWidget):
    """Only lays out: each part follows its own models."""

    def __init__(
        self,
        session: Session,
        display: Display,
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
        self._roomy = False
        self.best_turns = BestTurns(session, hints, review, walkthrough, self)
        self.bar = ChancesBar(session, hints)
        self.graph = Graph(review)
        self.card = TurnCard(session, display, review, walkthrough, mistakes)
        self.tree = TurnTree(session, review)
        self.explorer = ExplorerView(explorer)
        self.controls = TurnControls(session, display)
        self.tree.menu_wanted.connect(self.controls.show_menu)
        self._column = QVBoxLayout()
        self._column.setSpacing(5)
        self._columns = QHBoxLayout(self)
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.setSpacing(12)
        self._columns.addLayout(self._column, 1)
        for widget, stretch in (
            (self.bar, 0),
            (ReviewStarter(session, review), 0),
            (self.graph, 0),
            (self.best_turns, 0),
            (self.tree, _TREE_SHARE),
            (Fork(session), 0),
            (self.card, 0),
            (self.explorer, _EXPLORER_SHARE),
            (self.controls, 0),
        ):
            self._column.addWidget(widget, stretch)

    def heightForWidth(self, width: int) -> int:
        # A scroll area would otherwise give each list all the height that it would like.
        return _LEAST_HEIGHT

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= _TWO_COLUMNS
        height = self.height()
        self.graph.setFixedHeight(max(_LOWEST_GRAPH, (height - 300) // 5))
        self.explorer.set_room(None if roomy else height // 3)
        if roomy == self._roomy:
            return
        self._roomy = roomy
        if roomy:
            self._column.removeWidget(self.explorer)
            self._columns.addWidget(self.explorer, 1)
        else:
            self._columns.removeWidget(self.explorer)
            self._column.insertWidget(self._column.count() - 1, self.explorer, _EXPLORER_SHARE)
