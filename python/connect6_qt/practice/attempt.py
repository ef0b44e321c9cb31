"""A player's way through one exercise. It has no widgets."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core import Game, Point, Stop
from connect6_core.game import Turn
from connect6_qt import words
from connect6_qt.model.worker import Job, Worker
from connect6_qt.practice.exercise import Exercise, Ruling, Solution, Verdict, Windows
from connect6_qt.practice.judge import find_win

T = TypeVar("T")


class _Question(NamedTuple):
    """A position in which the player has a turn to find, and the ruling that led to it."""

    game: Game
    solution: Solution | None
    ruling: Ruling | None = None


class Attempt(QObject):
    """Takes the player's stones, has them judged on a thread, and plays the computer's answers."""

    changed = Signal()
    ruled = Signal(object)
    """The Ruling just made."""
    solved = Signal(str, bool)
    """The exercise's id, and whether it was done with no hint and no miss."""

    def __init__(self, parent: QObject | None = None, pace: float = 0.35) -> None:
        """`pace` is the time in seconds before each of the computer's stones."""
        super().__init__(parent)
        self.exercise: Exercise | None = None
        self.game = Game()
        self.ruling: Ruling | None = None
        self.hints: Turn = ()
        self._questions: list[_Question] = []
        self._placed: list[Point] = []
        self._unaided = True
        self._due: list[Point] = []
        self._line: list[Turn] = []
        self._job: Job | None = None
        self._worker = Worker("practice", self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._put_down)
        self.pace = pace

    @property
    def thinking(self) -> bool:
        """Whether a turn is being judged, or the win looked for."""
        return self._job is not None

    @property
    def busy(self) -> bool:
        """Whether the computer is thinking or still has stones to put down."""
        return self.thinking or bool(self._due)

    @property
    def verdict(self) -> Verdict | None:
        """That of the latest ruling, while it stands."""
        return self.ruling.verdict if self.ruling else None

    @property
    def can_place(self) -> bool:
        """Whether it is the player's turn."""
        return bool(self._questions) and not self.busy and self.verdict in (None, Verdict.GO_ON)

    @property
    def stones_left(self) -> int:
        """The stones that the player has to place before the next ruling."""
        return 1 if self.exercise and self.exercise.one_stone else self.game.stones_left

    @property
    def can_undo(self) -> bool:
        """Whether the player has placed anything."""
        return bool(self._placed) or len(self._questions) > 1

    @property
    def can_hint(self) -> bool:
        """Whether a hint would show anything new."""
        solution = self._questions[-1].solution if self._questions else None
        wanted = not self.busy and self.verdict is not Verdict.SOLVED
        return wanted and solution is not None and len(self.hints) < len(solution.turn)

    @property
    def can_show_more(self) -> bool:
        """Whether the line that refutes the player's turn goes on."""
        return bool(self._line)

    @property
    def windows(self) -> Windows:
        """The windows to outline."""
        if self.ruling is not None:
            return self.ruling.windows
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
                judge = partial(self.exercise.judge, game.copy(), tuple(self._placed), solution)
                self._work(judge, self._adopt_ruling)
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
            self._unaided = False
            self.changed.emit()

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
        self._timer.stop()
        self._job, self._due, self._line = None, [], []

    def _ask_again(self) -> None:
        self._cancel()
        question = self._questions[-1] if self._questions else _Question(Game(), None)
        self.game, self.ruling, self._placed = question.game.copy(), question.ruling, []

    def _work(self, work: Callable[[Stop], T], adopt: Callable[[T], None]) -> None:
        def done(answer: T) -> None:
            self._job = None
            adopt(answer)

        self._job = self._worker.submit(lambda stop, _: work(stop), done, self._fail)

    def _fail(self, error: BaseException) -> None:
        self._job = None
        headline = self.tr("The computer could not judge this")
        self._adopt_ruling(Ruling(Verdict.UNSURE, headline, words.problem(error)))

    def _adopt_solution(self, solution: Solution | None) -> None:
        if solution is None:
            text = self.tr("It was not found again quickly, so there is no hint.")
            self.ruling = Ruling(Verdict.GO_ON, self.tr("This win is deep"), text)
        else:
            headline = self.tr("There is a win in {turns}").format(turns=solution.win_in)
            self.ruling = Ruling(Verdict.GO_ON, headline)
        self._questions[0] = _Question(self.game.copy(), solution, self.ruling)
        self.changed.emit()

    def _adopt_ruling(self, ruling: Ruling) -> None:
        self.ruling, self._line = ruling, list(ruling.line[1:])
        if ruling.verdict in (Verdict.WRONG, Verdict.SHORT):
            self._unaided = False
        elif ruling.verdict is Verdict.GO_ON:
            game = self.game.copy()
            game.play(*ruling.line[0])
            self._questions.append(_Question(game, ruling.solution, ruling))
            self._placed, self.hints = [], ()
        elif ruling.verdict is Verdict.SOLVED and self.exercise is not None:
            self.solved.emit(self.exercise.id, self._unaided)
        self.ruled.emit(ruling)
        self._play(ruling.line[:1])

    def _play(self, turns: tuple[Turn, ...]) -> None:
        self._due += [point for turn in turns for point in turn]
        if self._due:
            self._timer.start(round(1000 * self.pace))
        self.changed.emit()

    def _put_down(self) -> None:
        self.game.place(self._due.pop(0))
        self._play(())
