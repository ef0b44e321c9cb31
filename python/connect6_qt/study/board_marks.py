"""Decides what is marked on the game's board, so that no two kinds of marks crowd each other."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsItem

from connect6_core import Game
from connect6_core.analysis import Cause, Entry, Judgement
from connect6_core.point import on_board
from connect6_core.records import Node
from connect6_qt.board import BoardView, marks
from connect6_qt.model import Display, Session
from connect6_qt.model.warning import SixWarning
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.hints import Hints
from connect6_qt.study.review import Review
from connect6_qt.study.turn_controls import choices

_OPPONENT_STRIKES = (
    Cause.SIX_LEFT_OPEN,
    Cause.WIN_ALLOWED,
    Cause.THREE_LEFT_OPEN,
    Cause.TWO_LEFT_OPEN,
)


class BoardMarks(QObject):
    """Threats and the lines through the pointer are choices of their own. Of the rest the board
    shows one at a time: a turn pointed at, a hint, or a fault with its reason."""

    def __init__(
        self,
        board: BoardView,
        session: Session,
        display: Display,
        warning: SixWarning,
        hints: Hints,
        review: Review,
        explorer: Explorer,
    ) -> None:
        super().__init__(board)
        self._board, self._session, self._display = board, session, display
        self._warning, self._hints, self._review, self._explorer = warning, hints, review, explorer
        self._drawn: dict[str, object] = {}
        for signal in (hints.changed, explorer.pointed_changed):
            signal.connect(self._mark_study)
        for signal in (session.position_changed, display.changed, warning.changed):
            signal.connect(self._mark_threats)
        board.point_hovered.connect(self._mark_threats)

    def _draw(self, name: str, state: object, make: Callable[[], Iterable[QGraphicsItem]]) -> None:
        """Makes an overlay again if what it rests on has changed. A false `state` clears it."""
        if self._drawn.get(name) != state:
            self._drawn[name] = state
            self._board.set_overlay(name, make() if state else ())

    def _mark_threats(self) -> None:
        game, hovered = self._session.history.game, self._board.hovered
        # The view may still show the larger board of the game before.
        pointed = hovered if hovered and on_board(hovered, game.size) else None
        wanted = self._display.threats or self._warning.held is not None
        self._draw(
            "threats", wanted and (game.key, pointed), lambda: marks.threat_marks(game, pointed)
        )
        lines = self._display.lines and pointed and game.outcome is None and (game.key, pointed)
        self._draw("lines", lines, lambda: marks.lines_through(game, pointed) if pointed else ())

    def _mark_study(self) -> None:
        session, hints, review = self._session, self._hints, self._review
        game, node, studying = session.history.game, session.node, self._display.studying
        listed = self._explorer.pointed if studying else ()
        turn = tuple(point for point in listed if on_board(point, game.size))
        line = hints.marked if studying and not turn else None
        onwards = hints.pointed is not None
        explained = studying and not (turn or line) and review.subject is node
        entry = review.current if explained else None
        fault = review.blame(node)
        # At a fork after a four, the choices are the very points that carry the crosses.
        crossed = self._display.threats and game.threats(game.to_move.opponent).windows
        ways = choices(node) if studying and not (turn or onwards or crossed) else {}
        self._draw(
            "explorer",
            turn and (game.key, turn),
            lambda: (marks.Ghost(point, game.to_move) for point in turn if game[point] is None),
        )
        self._draw(
            "hint",
            line and (game.key, line, onwards),
            lambda: marks.suggestion_marks(game, line, onwards) if line else (),
        )
        self._draw("review", entry and (entry, fault), lambda: _reason(game, entry, fault))
        self._draw("fork", ways, lambda: _letters(ways))


def _reason(game: Game, entry: Entry | None, fault: Judgement | None) -> list[QGraphicsItem]:
    """A fault's sign on the stones played, ticks on the better turn, and the lines at stake."""
    if entry is None or (reason := entry.reason) is None:
        return []
    items = marks.outlines(reason.windows, reason.color)
    ring = marks.tone(entry.best_score, entry.best_win_in)
    items += (marks.Suggestion(p, entry.color, ring, tick=True) for p in entry.best if not game[p])
    if reason.cause in _OPPONENT_STRIKES:
        free = (point for point in reason.points if point not in entry.best)
        items += (marks.Danger(point, entry.color.opponent) for point in free)
    if fault is not None:
        wasted = reason.points if reason.cause is Cause.WASTED_STONE else entry.turn
        items += (marks.Fault(point, fault) for point in wasted if point not in entry.best)
    return items


def _letters(ways: dict[str, Node]) -> list[QGraphicsItem]:
    # A point that several turns share gets the first one's letter.
    letters = {point: letter for letter, node in reversed(ways.items()) for point in node.stones}
    return [marks.Letter(point, letter) for point, letter in letters.items()]
