"""Decides what is marked on the game's board, so that no two kinds of marks crowd each other."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QGraphicsItem

from connect6_core import Game, Line
from connect6_core.analysis import Cause, Entry, Judgement
from connect6_core.analysis.hints import Hint
from connect6_core.game import Turn
from connect6_core.point import on_board
from connect6_core.records import Node
from connect6_qt.board import BoardView, marks
from connect6_qt.model import Display, Session
from connect6_qt.model.warning import SixWarning
from connect6_qt.study.coach import Coach
from connect6_qt.study.explorer import Explorer
from connect6_qt.study.hint_steps import HintStep, HintSteps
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
        steps: HintSteps,
        coach: Coach,
    ) -> None:
        super().__init__(board)
        self._board, self._session, self._display = board, session, display
        self._warning, self._hints, self._review, self._explorer = warning, hints, review, explorer
        self._steps, self._coach = steps, coach
        self._drawn: dict[str, object] = {}
        exploring = explorer.changed, explorer.pointed_changed
        for signal in (hints.changed, *exploring, steps.changed, coach.changed):
            signal.connect(self._mark_study)
        for signal in (session.changed, display.changed, warning.changed):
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
        steps = self._steps
        hint, step = None if turn or line else steps.hint, steps.step
        entry = review.current if studying and not (turn or line or step) else None
        fault, answered, blunder = review.blame(node), not review.hides_answer, self._coach.blunder
        best = hints.candidates if line and not onwards else ()
        ranked = [self._explorer.as_listed(one.turn) for one in best]
        if line and ranked:
            line = Line(ranked[0], line.score, line.win_in, line.pv)
        self._draw("ranks", ranked, lambda: marks.ranks(ranked))
        # At a fork after a four, the choices are the very points that carry the crosses.
        crossed = self._display.threats and game.threats(game.to_move.opponent).windows
        ways = choices(node) if studying and not (turn or onwards or crossed or step) else {}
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
        self._draw(
            "steps",
            hint and (game.key, hint, step),
            lambda: _hint_marks(game, hint, step, steps.turn) if hint else (),
        )
        self._draw(
            "review",
            entry and (entry, fault, answered),
            lambda: _reason(game, entry, fault, answered) if entry else (),
        )
        self._draw("coach", blunder, lambda: harm_marks(game, blunder) if blunder else ())
        self._draw("fork", ways, lambda: _letters(ways))


def harm_marks(game: Game, entry: Entry) -> list[QGraphicsItem]:
    """The opponent's lines that a fault left open, and where it strikes. No better turn shows."""
    reason = entry.reason
    if reason is None or reason.cause not in _OPPONENT_STRIKES:
        return []
    free = (point for point in reason.points if game[point] is None)
    strikes = (marks.Danger(point, entry.color.opponent) for point in free)
    return [*marks.outlines(reason.windows, reason.color), *strikes]


def answer_marks(game: Game, entry: Entry) -> list[QGraphicsItem]:
    """Ticks on the better turn, and the lines at stake."""
    reason, ring = entry.reason, marks.tone(entry.best_score, entry.best_win_in)
    ticks = (marks.Suggestion(p, entry.color, ring, tick=True) for p in entry.best if not game[p])
    return [*(marks.outlines(reason.windows, reason.color) if reason else ()), *ticks]


def _reason(game: Game, entry: Entry, fault: Judgement | None, answer: bool) -> list[QGraphicsItem]:
    """A fault's sign on the stones played, its reason, and perhaps the better turn."""
    if (reason := entry.reason) is None:
        return []
    items = answer_marks(game, entry) if answer else harm_marks(game, entry)
    if answer and reason.cause in _OPPONENT_STRIKES:
        free = (point for point in reason.points if point not in entry.best)
        items += (marks.Danger(point, entry.color.opponent) for point in free)
    if fault is not None:
        wasted = reason.points if reason.cause is Cause.WASTED_STONE else entry.turn
        items += (marks.FaultSign(point, fault) for point in wasted if point not in entry.best)
    return items


def _hint_marks(game: Game, hint: Hint, step: HintStep, turn: Turn) -> list[QGraphicsItem]:
    """The stones that a hint speaks of; then the points to look at, or the turn."""
    items: list[QGraphicsItem] = [marks.Ring(point, stone=True) for point in hint.points]
    if step is HintStep.WHERE:
        items += (marks.Ring(point, stone=False) for point in hint.where)
    ring = marks.tone(0.0, hint.win_in)
    return [*items, *(marks.Suggestion(point, game.to_move, ring) for point in turn)]


def _letters(ways: dict[str, Node]) -> list[QGraphicsItem]:
    # A point that several turns share gets the first one's letter.
    letters = {point: letter for letter, node in reversed(ways.items()) for point in node.stones}
    return [marks.Letter(point, letter) for point, letter in letters.items()]
