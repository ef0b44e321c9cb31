"""Finds a forced win and walks through it, against any defence. No widgets."""

from __future__ import annotations

import enum

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Line, Point, Verdict
from connect6_core.analysis.examiner import after
from connect6_core.analysis.walkthrough import Step
from connect6_core.game import Turn
from connect6_qt.model.worker import Job
from connect6_qt.study.service import Service

SEARCH_SECONDS = 10.0


class State(enum.Enum):
    """What an Explainer is doing."""

    SEARCHING = enum.auto()
    NO_WIN = enum.auto()
    NOT_SURE = enum.auto()
    READY = enum.auto()
    REFUTING = enum.auto()
    UNREFUTED = enum.auto()
    """The answer to a defence was not found in time; another may be tried."""


class Explainer(QObject):
    """The steps taken so far, and the stones of a defence that is being tried."""

    changed = Signal()

    def __init__(self, service: Service, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._service = service
        self._job: Job | None = None
        self._start = Game()
        self.state = State.NOT_SURE
        self.steps: list[Step] = []
        self.defence: Turn = ()

    @property
    def game(self) -> Game:
        """The position to show."""
        return after(self.steps[-1].game if self.steps else self._start, self.defence)

    @property
    def can_advance(self) -> bool:
        """Whether there is a next turn to show."""
        return bool(self.steps) and self._job is None and self.steps[-1].game.outcome is None

    @property
    def can_defend(self) -> bool:
        """Whether a defender's stone may be placed."""
        return self.can_advance and self.steps[-1].defending

    @property
    def can_go_back(self) -> bool:
        """Whether anything has been played."""
        return len(self.steps) > 1 or bool(self.defence)

    def begin(self, game: Game, line: Line | None = None) -> None:
        """Explains a proved `line` of the side to move, or looks for one."""
        self._start, self.steps = game.copy(), []
        self.stop()
        if line is not None:
            self._found(line)
            return
        analyst, position = self._service.analyst, game.copy()
        self._job = self._service.start(
            lambda stop, _: analyst.find_win(position, SEARCH_SECONDS, stop), self._found
        )
        self._enter(State.SEARCHING)

    def stop(self) -> None:
        """Drops the work under way."""
        if self._job is not None:
            self._job.cancel()
        self._job, self.defence = None, ()

    def advance(self) -> None:
        """Plays the attacker's turn, or the most stubborn defence."""
        if self.can_advance:
            self.defence = ()
            self._work(self.steps[-1], None)

    def place(self, point: Point) -> None:
        """Places a stone of the defender. A whole defence is answered at once."""
        if self.can_defend and self.game[point] is None:
            self.defence += (point,)
            if len(self.defence) == self.steps[-1].game.stones_left:
                self._work(self.steps[-1], self.defence)
            else:
                self._enter(State.READY)

    def back(self) -> None:
        """Takes back the defence being tried, or else one turn."""
        if self.can_go_back:
            if not self.defence:
                self.steps.pop()
            self.stop()
            self._enter(State.READY)

    def go_to(self, turns: int) -> None:
        """Goes back to the position after so many turns of the walk."""
        if self.steps:
            self.stop()
            del self.steps[turns + 1 :]
            self._enter(State.READY)

    def _work(self, step: Step, defence: Turn | None) -> None:
        step = step._replace(game=step.game.copy())
        self._job = self._service.start(lambda stop, _: step.advance(stop, defence), self._arrive)
        self._enter(State.REFUTING if defence else State.READY)

    def _found(self, found: Line | Verdict | None) -> None:
        self._job = None
        if isinstance(found, Line):
            self.steps = [Step.first(self._start, found)]
            self._enter(State.READY)
        else:
            self._enter(State.NO_WIN if found is Verdict.NONE else State.NOT_SURE)

    def _arrive(self, step: Step | None) -> None:
        tried, self._job, self.defence = self.defence, None, ()
        if step is None:
            self._enter(State.UNREFUTED)
            return
        self.steps.append(step)
        if tried:
            self._work(step, None)
        else:
            self._enter(State.READY)

    def _enter(self, state: State) -> None:
        self.state = state
        self.changed.emit()
