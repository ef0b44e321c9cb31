"""Finds a forced win and walks through it, against any defence."""

from __future__ import annotations

import enum
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Line, Point, Verdict
from connect6_core.analysis.notes import add_proof
from connect6_core.analysis.walkthrough import WalkPosition
from connect6_core.game import Turn, after
from connect6_core.records import Node
from connect6_qt.model import Display, Session, Stage
from connect6_qt.model.worker import Job
from connect6_qt.study import phrases
from connect6_qt.study.analysis import Analysis

SEARCH_SECONDS = 10.0
_LONGER_SEARCHES = (60.0, 300.0, 1800.0)


class WalkState(enum.Enum):
    """What a Walkthrough is doing."""

    SEARCHING = enum.auto()
    CHECKING = enum.auto()
    """A proof file is being read and checked."""
    NOT_SURE = enum.auto()
    DRAWN = enum.auto()
    """Neither side can make six."""
    READY = enum.auto()
    REFUTING = enum.auto()
    UNREFUTED = enum.auto()
    """The answer to a defence was not found in time; another may be tried."""


class Walkthrough(QObject):
    """The steps taken so far, and the stones of a defence that is being tried."""

    changed = Signal()
    refused = Signal(object, object)
    """The Path of a proof that could not be opened, and the exception that says why."""

    def __init__(self, session: Session, display: Display, analysis: Analysis) -> None:
        super().__init__()
        self._session, self._display, self._analysis = session, display, analysis
        self._job: Job | None = None
        self._start = Game()
        self._node: Node | None = None
        self._line: Line | None = None
        self._came_from = Stage.GAME
        self._state = WalkState.NOT_SURE
        self._steps: list[WalkPosition] = []
        self._defence: Turn = ()
        self._seconds = SEARCH_SECONDS
        display.stage_changed.connect(self._stop)

    @property
    def state(self) -> WalkState:
        """What it is doing."""
        return self._state

    @property
    def seconds(self) -> float:
        """The time that the latest search was given."""
        return self._seconds

    @property
    def longer_search(self) -> float | None:
        """The seconds that `look_longer` would take, if it would do anything."""
        longer = (seconds for seconds in _LONGER_SEARCHES if seconds > self._seconds)
        return next(longer, None) if self._state is WalkState.NOT_SURE else None

    @property
    def steps(self) -> tuple[WalkPosition, ...]:
        """The positions of the walk so far; none until a win is found."""
        return tuple(self._steps)

    @property
    def defence(self) -> Turn:
        """The stones of a defence that has not been answered yet."""
        return self._defence

    @property
    def came_from(self) -> Stage:
        """The stage that `leave` goes back to."""
        return self._came_from

    @property
    def can_add(self) -> bool:
        """Whether there is a win, and it starts from a turn of the game on the board."""
        return self._line is not None and self._node is not None

    @property
    def game(self) -> Game:
        """The position to show."""
        return after(self._steps[-1].game if self._steps else self._start, self._defence)

    @property
    def can_advance(self) -> bool:
        """Whether there is a next turn to show."""
        return bool(self._steps) and self._job is None and self._steps[-1].game.outcome is None

    @property
    def can_defend(self) -> bool:
        """Whether a defender's stone may be placed."""
        return self.can_advance and self._steps[-1].defending

    @property
    def can_go_back(self) -> bool:
        """Whether anything has been played."""
        return len(self._steps) > 1 or bool(self._defence)

    def begin(self, start: Node | Game, line: Line | None = None) -> None:
        """Shows the stage with a proved `line` from a turn or a position, or looks for one."""
        stakes, shown = self._session.stakes, start is self._session.node
        # A set-up begins with the stones of the game, so asking about it is help too.
        if not (stakes.allow_help() if isinstance(start, Node) else stakes.allow_aid()):
            return
        self._show_stage()
        if shown:
            # Leaving the game has finished any turn that the computer had begun.
            start = self._session.node
            if self._session.history.game.outcome is not None:
                self.leave()
                return
        self._node = start if isinstance(start, Node) else None
        game = start.game() if isinstance(start, Node) else start.copy()
        self._reset(game)
        if line is not None:
            self._found(line)
        else:
            self._search(SEARCH_SECONDS)

    def look_longer(self) -> None:
        """Searches again, with more time, after a search that found nothing."""
        if seconds := self.longer_search:
            self._search(seconds)

    def _search(self, seconds: float) -> None:
        analyst, position, self._seconds = self._analysis.analyst, self._start.copy(), seconds
        self._job = self._analysis.start(
            lambda stop, _: analyst.find_win(position, seconds, stop), self._found
        )
        self._enter(WalkState.SEARCHING)

    def open_proof(self, path: Path) -> None:
        """Shows the stage with the proof in a file, once it has been checked."""

        def fail(error: BaseException) -> None:
            self.leave()
            self.refused.emit(path, error)

        self._node = None
        self._show_stage()
        self._reset(Game())
        analyst = self._analysis.analyst
        self._job = self._analysis.submit(
            lambda stop, _: analyst.open_proof(path, stop), self._set_out, fail
        )
        self._enter(WalkState.CHECKING)

    def leave(self) -> None:
        """Goes back to the stage that was in view before."""
        self._display.show_stage(self._came_from)

    def add_to_record(self) -> None:
        """Adds the win to the game as a variation, with the defences that are on the board."""
        node, line = self._node, self._line
        if node is None or line is None:
            return
        text = phrases.proof_comment(self._start.to_move, line)
        stones = (step.game.stones for step in self._steps)
        walked = [later[len(earlier) :] for earlier, later in pairwise(stones)]
        with self._session.editing():
            add_proof(node, line, text, walked)
        self._display.set_studying(True)
        self._session.go_to(node)

    def _show_stage(self) -> None:
        if self._display.stage is not Stage.WIN:
            self._came_from = self._display.stage
        self._display.show_stage(Stage.WIN)

    def _reset(self, game: Game) -> None:
        self._start, self._steps, self._line = game, [], None
        self._stop()

    def _stop(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job, self._defence = None, ()

    def advance(self) -> None:
        """Plays the attacker's turn, or the most stubborn defence."""
        if self.can_advance:
            self._defence = ()
            self._work(self._steps[-1], None)

    def place(self, point: Point) -> None:
        """Places a stone of the defender. A whole defence is answered at once."""
        if self.can_defend and self.game[point] is None:
            self._defence += (point,)
            if len(self._defence) == self._steps[-1].game.stones_left:
                self._work(self._steps[-1], self._defence)
            else:
                self._enter(WalkState.READY)

    def back(self) -> None:
        """Takes back the defence being tried, or else one turn."""
        if self.can_go_back:
            if not self._defence:
                self._steps.pop()
            self._stop()
            self._enter(WalkState.READY)

    def step(self, turns: int) -> None:
        """Goes on by one turn, or back by so many."""
        if turns > 0:
            self.advance()
        elif turns == -1:
            self.back()
        else:
            self.go_to(max(0, len(self._steps) - 1 + turns))

    def go_to(self, turns: int) -> None:
        """Goes back to the position after so many turns of the walk."""
        if self._steps:
            self._stop()
            del self._steps[turns + 1 :]
            self._enter(WalkState.READY)

    def _work(self, step: WalkPosition, defence: Turn | None) -> None:
        step = step._replace(game=step.game.copy())
        self._job = self._analysis.start(lambda stop, _: step.advance(stop, defence), self._arrive)
        is_slow = bool(defence) or (step.defending and len(step.line) < 2)
        self._enter(WalkState.REFUTING if is_slow else WalkState.READY)

    def _found(self, found: Line | Verdict | None) -> None:
        self._job = None
        if isinstance(found, Line):
            self._line = found
            self._set_out(WalkPosition.first(self._start, found))
        else:
            self._enter(WalkState.DRAWN if found is Verdict.DRAW else WalkState.NOT_SURE)

    def _set_out(self, first: WalkPosition) -> None:
        self._job, self._steps = None, [first]
        self._enter(WalkState.READY)

    def _arrive(self, step: WalkPosition | None) -> None:
        tried, self._job, self._defence = self._defence, None, ()
        if step is None:
            self._enter(WalkState.UNREFUTED)
            return
        self._steps.append(step)
        if tried:
            self._work(step, None)
        else:
            self._enter(WalkState.READY)

    def _enter(self, state: WalkState) -> None:
        self._state = state
        self.changed.emit()
