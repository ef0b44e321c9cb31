"""The computer as a player: it thinks on a thread, then puts its stones down one by one."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core import Game, Point, Stop
from connect6_core.game import Turn
from connect6_qt import words
from connect6_qt.model.opponents import Opponent, TimeLeft
from connect6_qt.model.terms import Terms
from connect6_qt.model.worker import Job, Worker


class Computer(QObject):
    """Answers one position at a time. An answer to a cancelled question is dropped."""

    decided = Signal()
    """The search is over, and the stones will follow."""
    stone_ready = Signal(object)
    failed = Signal(str)

    def __init__(
        self, make_opponent: Callable[[Terms], Opponent], pace: float, parent: QObject
    ) -> None:
        """`pace` is the least time in seconds before each stone, so that the eye can follow."""
        super().__init__(parent)
        self._make_opponent = make_opponent
        self._pace = pace
        self._job: Job | None = None
        self._hurry = Stop()
        self._stones: list[Point] = []
        # One worker, so that a search begins only when the cancelled one has let go of the engine.
        self._worker = Worker("computer", self)
        self._opponent: tuple[Terms, Opponent] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._hand_over)

    @property
    def searching(self) -> bool:
        """Whether a question is still open."""
        return self._job is not None

    @property
    def busy(self) -> bool:
        """Whether it is searching or still has stones to put down."""
        return self.searching or bool(self._stones)

    def ask(self, game: Game, terms: Terms, clock: TimeLeft) -> None:
        """Starts to think about `game`."""
        self.cancel()
        self._hurry = Stop()
        think = partial(self._think, game.copy(), terms, clock, self._hurry)
        receive = partial(self._receive, time.monotonic())
        self._job = self._worker.submit(lambda cancel, _: think(cancel), receive, self._fail)

    def hurry(self) -> None:
        """Asks for the best turn found so far."""
        self._hurry.set()

    def cancel(self) -> list[Point]:
        """Stops thinking, and returns the stones that were chosen but not yet put down."""
        if self._job is not None:
            self._job.cancel()
        self._hurry.set()
        self._timer.stop()
        stones, self._stones, self._job = self._stones, [], None
        return stones

    def close(self) -> None:
        """Stops thinking and waits for the thread to end."""
        self.cancel()
        self._worker.close()
        self._dismiss()

    def _think(self, game: Game, terms: Terms, clock: TimeLeft, hurry: Stop, cancel: Stop) -> Turn:
        if self._opponent is None or self._opponent[0] != terms:
            self._dismiss()
            self._opponent = terms, self._make_opponent(terms)
        try:
            turn = self._opponent[1].choose(game.copy(), clock, hurry, cancel)
            game.play(*turn)
        except BaseException:
            self._dismiss()
            raise
        return turn

    def _dismiss(self) -> None:
        opponent, self._opponent = self._opponent, None
        if opponent is not None:
            opponent[1].close()

    def _receive(self, began: float, turn: Turn) -> None:
        self._job, self._stones = None, list(turn)
        wait = 0 if self._hurry.is_set() else self._pace - (time.monotonic() - began)
        self._timer.start(max(0, round(1000 * wait)))
        self.decided.emit()

    def _fail(self, error: BaseException) -> None:
        self._job = None
        self.failed.emit(words.problem(error))

    def _hand_over(self) -> None:
        stone = self._stones.pop(0)
        if self._stones:
            self._timer.start(round(1000 * self._pace))
        self.stone_ready.emit(stone)
