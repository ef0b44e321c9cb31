"""A player's way through one exercise. It has no widgets."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Point, Stop
from connect6_core.analysis.puzzles import Feedback, Result, Solution, find_win
from connect6_core.analysis.threats import Window
from connect6_core.game import Turn, after
from connect6_qt import words
from connect6_qt.model.pacer import Pacer
from connect6_qt.model.worker import Job, Worker
from connect6_qt.practice.exercise import Exercise, Remark

T = TypeVar("T")

_GOING_ON = (Result.WINS, Result.DELAYS)
_MISSES = (Result.LOSES, Result.ATTACK_OVER, Result.MISSES)


class _Question(NamedTuple):
    """A position in which the player has a turn to find, and the remark that led to it."""

    game: Game
    solution: Solution | None
    remark: Remark | None = None


class Attempt(QObject):
    """Takes the player's stones, has them judged on a thread, and plays the computer's answers."""

    changed = Signal()
    answered = Signal(object)
    """The Remark just made."""
    hinted = Signal()
    solved = Signal(str, bool)
    """The exercise's id, and whether it was done with no hint and no miss."""
    slipped = Signal()
    """The first hint or miss in this exercise."""

    def __init__(self, parent: QObject | None = None, pace: float = 0.35) -> None:
        """`pace` is the time in seconds before each of the computer's stones."""
        super().__init__(parent)
        self.exercise: Exercise | None = None
        self.game = Game()
        self.remark: Remark | None = None
        self.hints: Turn = ()
        self._questions: list[_Question] = []
        self._placed: list[Point] = []
        self._unaided = True
        self._line: list[Turn] = []
        self._job: Job | None = None
        self._worker = Worker("practice", self)
        self.pacer = Pacer(pace, self)
        self.pacer.stone_due.connect(self._put_down)

    @property
    def thinking(self) -> bool:
        """Whether a turn is being judged, or the win looked for."""
        return self._job is not None

    @property
    def busy(self) -> bool:
        """Whether the computer is thinking or still has stones to put down."""
        return self.thinking or self.pacer.busy

    @property
    def result(self) -> Result | None:
        """What the latest turn came to, while its remark is shown."""
        return self.remark.feedback.result if self.remark else None

    @property
    def missed(self) -> bool:
        """Whether the latest turn has to be taken back."""
        return self.result in (*_MISSES, Result.UNSURE)

    @property
    def can_place(self) -> bool:
        """Whether it is the player's turn."""
        return bool(self._questions) and not self.busy and self.result in (None, *_GOING_ON)

    @property
    def stones_left(self) -> int:
        """The stones that the player has to place before the next remark."""
        return 1 if self.exercise and self.exercise.one_stone else self.game.stones_left

    @property
    def can_undo(self) -> bool:
        """Whether the player has placed anything."""
        return bool(self._placed) or len(self._questions) > 1

    @property
    def can_hint(self) -> bool:
        """Whether a hint would show anything new."""
        solution = self._questions[-1].solution if self._questions else None
        wanted = not self.busy and self.result is not Result.SOLVED
        return wanted and solution is not None and len(self.hints) < len(solution.turn)

    @property
    def can_show_more(self) -> bool:
        """Whether the line that refutes the player's turn goes on."""
        return bool(self._line)

    @property
    def windows(self) -> tuple[Window, ...]:
        """The windows to outline."""
        if self.remark is not None:
            return self.remark.feedback.windows
        return self.exercise.windows if self.exercise else ()

    def begin(self, exercise: Exercise | None) -> None:
        """Sets up `exercise`, or an empty board."""
        self.exercise, self._unaided, self.hints = exercise, True, ()
        self._questions = [_Question(exercise.game(), exercise.solution)] if exercise else []
        self._ask_again()
        if exercise is not None and exercise.solution is None:
            self._work(partial(find_win, self.game.copy()), self._adopt_solution)
        self.changed.emit()

    def place(self, point: Point) -> None:
        """Places the player's stone, or lifts the first of the turn if `point` is that."""
        if not self.can_place or self.exercise is None:
            return
        if point in self._placed:
            self.undo()
        elif self.game[point] is None:
            last = self.stones_left == 1
            self.game.place(point)
            self._placed.append(point)
            if last or self.game.outcome is not None:
                game, solution, _ = self._questions[-1]
                answer = partial(self.exercise.answer, game.copy(), tuple(self._placed), solution)
                self._work(answer, self._adopt_remark)
            self.changed.emit()

    def undo(self) -> None:
        """Goes back to the start of the player's latest turn."""
        if self.can_undo:
            if not self._placed:
                self._questions.pop()
                self.hints = ()
            self._ask_again()
            self.changed.emit()

    def restart(self) -> None:
        """Goes back to the first position. Hints and misses so far still count."""
        if self.can_undo:
            self._questions, self.hints = self._questions[:1], ()
            self._ask_again()
            self.changed.emit()

    def hint(self) -> None:
        """Shows one more stone of a solution, and takes back a turn that is not part of it."""
        if self.can_hint and (solution := self._questions[-1].solution):
            if not self.can_place or not set(self._placed) <= set(solution.turn):
                self._ask_again()
            ordered = sorted(solution.turn, key=lambda point: point not in self._placed)
            self.hints = tuple(ordered[: max(len(self.hints), len(self._placed)) + 1])
            self._slip()
            self.changed.emit()
            self.hinted.emit()

    def show_more(self) -> tuple[Turn, ...]:
        """Plays one more turn for each side of the line that refutes the player's turn."""
        turns, self._line = tuple(self._line[:2]), self._line[2:]
        self._play(turns)
        return turns

    def close(self) -> None:
        """Stops thinking and waits for the thread to end."""
        self._cancel()
        self._questions = []
        self._worker.close()

    def _cancel(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self.pacer.cancel()
        self._job, self._line = None, []

    def _slip(self) -> None:
        if self._unaided:
            self._unaided = False
            self.slipped.emit()

    def _ask_again(self) -> None:
        self._cancel()
        question = self._questions[-1] if self._questions else _Question(Game(), None)
        self.game, self.remark, self._placed = question.game.copy(), question.remark, []

    def _work(self, work: Callable[[Stop], T], adopt: Callable[[T], None]) -> None:
        def done(answer: T) -> None:
            self._job = None
            adopt(answer)

        self._job = self._worker.submit(lambda stop, _: work(stop), done, self._fail)

    def _fail(self, error: BaseException) -> None:
        self._job = None
        headline = self.tr("The computer could not judge this")
        self._adopt_remark(Remark(Feedback(Result.UNSURE), headline, words.problem(error)))

    def _adopt_solution(self, solution: Solution | None) -> None:
        if solution is None:
            text = self.tr("It is too deep for a hint. You are on your own.")
            self.remark = Remark(Feedback(Result.WINS), self.tr("There is a win here"), text)
        else:
            headline = self.tr("There is a win in {turns}").format(turns=solution.win_in)
            self.remark = Remark(Feedback(Result.WINS), headline)
        self._questions[0] = _Question(self.game.copy(), solution, self.remark)
        self.changed.emit()

    def _adopt_remark(self, remark: Remark) -> None:
        feedback = remark.feedback
        self.remark, self._line = remark, list(feedback.line[1:])
        if feedback.result in _MISSES:
            self._slip()
        elif feedback.result in _GOING_ON:
            game = after(self.game, feedback.line[0])
            self._questions.append(_Question(game, feedback.solution, remark))
            self._placed, self.hints = [], ()
        elif feedback.result is Result.SOLVED and self.exercise is not None:
            self.solved.emit(self.exercise.id, self._unaided)
        self.answered.emit(remark)
        self._play(feedback.line[:1])

    def _play(self, turns: tuple[Turn, ...]) -> None:
        self.pacer.add(point for turn in turns for point in turn)
        self.changed.emit()

    def _put_down(self, stone: Point) -> None:
        self.game.place(stone)
        self.changed.emit()
