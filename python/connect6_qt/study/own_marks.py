"""The marks that the player puts on points. They belong to the turn shown, and are saved as SGF."""

from __future__ import annotations

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from connect6_core import Point
from connect6_core.marks import SHAPES, marks_of, set_marks
from connect6_qt.board import BoardView, marks
from connect6_qt.model import Display, Session
from connect6_qt.widgets import add_action

_LETTERS = ""


class OwnMarks(QObject):
    """In the study view, a right click puts the chosen mark on a point, or takes a mark off."""

    def __init__(self, board: BoardView, session: Session, display: Display) -> None:
        super().__init__(board)
        self._board, self._session, self._display = board, session, display
        self._chosen = SHAPES["TR"]
        board.point_right_clicked.connect(self._toggle)
        session.position_changed.connect(self._draw)
        self._draw()

    def fill_menu(self, menu: QMenu) -> None:
        """Adds the choice of a mark, and the way to clear them."""
        menu.addAction(self.tr("Right-click a point to mark it with:")).setEnabled(False)
        for mark, name in (
            (SHAPES["TR"], self.tr("A triangle")),
            (SHAPES["SQ"], self.tr("A square")),
            (SHAPES["CR"], self.tr("A circle")),
            (SHAPES["MA"], self.tr("A cross")),
            (_LETTERS, self.tr("The next letter")),
        ):
            action = add_action(menu, name, partial(self._choose, mark), checkable=True)
            action.setChecked(mark == self._chosen)
        menu.addSeparator()
        clear = add_action(menu, self.tr("Clear the marks of this turn"), lambda: self._store({}))
        clear.setEnabled(bool(marks_of(self._session.node)))

    def _choose(self, mark: str) -> None:
        self._chosen = mark

    def _toggle(self, point: Point) -> None:
        if not self._display.studying:
            return
        shown = marks_of(self._session.node)
        if shown.pop(point, None) is None:
            free = (letter for letter in ascii_uppercase if letter not in shown.values())
            shown[point] = self._chosen or next(free, str(len(shown) + 1))
        self._store(shown)

    def _store(self, shown: dict[Point, str]) -> None:
        # Editing may finish a turn of the computer's, and so move on from this one.
        node = self._session.node
        with self._session.editing():
            set_marks(node, shown)

    def _draw(self) -> None:
        game, shown = self._session.history.game, marks_of(self._session.node)
        items = (marks.OwnMark(point, mark, game[point]) for point, mark in shown.items())
        self._board.set_overlay("marks", items)
