"""The computer as a player: it thinks on a thread, then puts its stones down one by one."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

import connect6_core as c6
from connect6_core import Game, Point
from connect6_qt.session.opponents import Opponent, TimeLeft
from connect6_qt.session.terms import Terms


@dataclass(eq=False)
class _Request:
    game: Game
    terms: Terms
    clock: TimeLeft
    hurry: c6.Stop = field(default_factory=lambda: c6.Stop())
    cancel: c6.Stop = field(default_factory=lambda: c6.Stop())
    began: float = field(default_factory=time.monotonic)


class Computer(QObject):
    """Answers one position at a time. An answer to a cancelled question is dropped."""

    decided = Signal()
    """The search is over, and the stones will follow."""
    stone_ready = Signal(object)
    failed = Signal(str)
    _answered = Signal(object, object)

    def __init__(
        self, make_opponent: Callable[[Terms], Opponent], pace: float, parent: QObject
    ) -> None:
        """`pace` is the least time in seconds before each stone, so that the eye can follow."""
        super().__init__(parent)
        self._make_opponent = make_opponent
        self._pace = pace
        self._request: _Request | None = None
        self._stones: list[Point] = []
        # One worker, so that a search begins only when the cancelled one has let go of the engine.
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="computer")
        self._opponent: tuple[Terms, Opponent] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._hand_over)
        self._answered.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def searching(self) -> bool:
        """Whether a question is still open."""
        return self._request is not None

    @property
    def busy(self) -> bool:
        """Whether it is searching or still has stones to put down."""
        return self.searching or bool(self._stones)

    def ask(self, game: Game, terms: Terms, clock: TimeLeft) -> None:
        """Starts to think about `game`."""
        self.cancel()
        self._request = request = _Request(game.copy(), terms, clock)
        answer = self._worker.submit(self._think, request)
        answer.add_done_callback(partial(self._answered.emit, request))

    def hurry(self) -> None:
        """Asks for the best turn found so far."""
        if self._request is not None:
            self._request.hurry.set()

    def cancel(self) -> list[Point]:
        """Stops thinking, and returns the stones that were chosen but not yet put down."""
        if self._request is not None:
            self._request.cancel.set()
            self._request.hurry.set()
        self._timer.stop()
        stones, self._stones, self._request = self._stones, [], None
        return stones

    def close(self) -> None:
        """Stops thinking and waits for the thread to end."""
        self.cancel()
        self._worker.submit(self._dismiss)
        self._worker.shutdown()

    def _think(self, request: _Request) -> tuple[Point, ...]:
        if request.cancel.is_set():
            return ()
        if self._opponent is None or self._opponent[0] != request.terms:
            self._dismiss()
            self._opponent = request.terms, self._make_opponent(request.terms)
        try:
            opponent = self._opponent[1]
            turn = opponent.choose(
                request.game.copy(), request.clock, request.hurry, request.cancel
            )
            request.game.play(*turn)
        except BaseException:
            self._dismiss()
            raise
        return turn

    def _dismiss(self) -> None:
        opponent, self._opponent = self._opponent, None
        if opponent is not None:
            opponent[1].close()

    def _receive(self, request: _Request, answer: Future[tuple[Point, ...]]) -> None:
        if request is not self._request:
            return
        self._request = None
        if error := answer.exception():
            self.failed.emit(str(error) or type(error).__name__)
            return
        self._stones = list(answer.result())
        wait = 0 if request.hurry.is_set() else self._pace - (time.monotonic() - request.began)
        self._timer.start(max(0, round(1000 * wait)))
        self.decided.emit()

    def _hand_over(self) -> None:
        stone = self._stones.pop(0)
        if self._stones:
            self._timer.start(round(1000 * self._pace))
        self.stone_ready.emit(stone)
