"""The computer's side: its player thinks on a thread, then the stones come one by one."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Point, Stop
from connect6_core.arena.client import EngineError
from connect6_core.arena.link import ResignedError
from connect6_core.arena.options import TimeLeft
from connect6_core.arena.players import Seat
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.game import Turn
from connect6_qt import words
from connect6_qt.model.game_options import GameOptions
from connect6_qt.model.pacer import Pacer
from connect6_qt.model.players import program_name
from connect6_qt.model.worker import Job, Worker


class Computer(QObject):
    """Answers one position at a time. An answer to a cancelled question is dropped."""

    decided = Signal()
    """The search is over, and the stones will follow."""
    stone_ready = Signal(object)
    resigned = Signal()
    failed = Signal(str)

    def __init__(
        self, take_seat: Callable[[GameOptions], Seat], pace: float, parent: QObject
    ) -> None:
        """`pace` is the least time in seconds before each stone."""
        super().__init__(parent)
        self._take_seat = take_seat
        self._job: Job | None = None
        self._pondering: tuple[int, Job] | None = None
        self._hurry = Stop()
        # Jobs run in order, so a search begins only when the one before has let go of the engine.
        self._worker = Worker("computer", self)
        self._seated: tuple[GameOptions, Seat] | None = None
        self._pacer = Pacer(pace, self)
        self._pacer.stone_due.connect(self.stone_ready)

    @property
    def searching(self) -> bool:
        """Whether a question is still open."""
        return self._job is not None

    @property
    def busy(self) -> bool:
        """Whether it is searching or still has stones to put down."""
        return self.searching or self._pacer.busy

    def ask(self, game: Game, options: GameOptions, clock: TimeLeft | None) -> None:
        """Starts to think about `game`."""
        self.cancel()
        self._hurry = Stop()
        think = partial(self._think, game.copy(), options, clock, self._hurry)
        receive = partial(self._receive, time.monotonic())
        self._job = self._worker.submit(lambda cancel, _: think(cancel), receive, self._fail)

    def ponder(self, game: Game, options: GameOptions) -> None:
        """Thinks while the other side is to play in `game`, unless it is doing that already."""
        if self._pondering is None or self._pondering[0] != game.key:
            self.stop_pondering()
            position = game.copy()
            # Whatever fails here fails again on the computer's own turn, and is reported then.
            job = self._worker.submit(
                lambda stop, _: self._seat(options).ponder(position, stop),
                lambda _: None,
                lambda _: None,
            )
            self._pondering = game.key, job

    def stop_pondering(self) -> None:
        """Leaves the other side's time alone."""
        if self._pondering is not None:
            self._pondering[1].cancel()
        self._pondering = None

    def hurry(self) -> None:
        """Asks for the best turn found so far."""
        self._hurry.set()

    def cancel(self) -> list[Point]:
        """Stops thinking, and returns the stones that were chosen but not yet put down."""
        self.stop_pondering()
        if self._job is not None:
            self._job.cancel()
        self._job = None
        self._hurry.set()
        return self._pacer.cancel()

    def close(self) -> None:
        """Stops thinking and waits for the thread to end."""
        self.cancel()
        self._worker.close()
        self._dismiss()

    def _seat(self, options: GameOptions) -> Seat:
        if self._seated is None or self._seated[0] != options:
            self._dismiss()
            self._seated = options, self._take_seat(options)
        return self._seated[1]

    def _think(
        self, game: Game, options: GameOptions, clock: TimeLeft | None, hurry: Stop, cancel: Stop
    ) -> Turn:
        seat, name = self._seat(options), program_name(options.engine)
        if options.engine and game.size not in (protocol := PROTOCOLS[options.protocol]).sizes:
            text = self.tr("The {protocol} protocol has no {size}×{size} board.")
            raise OSError(text.format(protocol=protocol.title, size=game.size))
        if not seat.can_play(game):
            text = self.tr(
                "{name} can only follow a game from its first turn, with nothing undone."
            )
            raise OSError(text.format(name=name))
        try:
            turn = seat.turn(game.copy(), clock, cancel, hurry)
            game.play(*turn)
        except BaseException as error:
            self._dismiss()
            if isinstance(error, EngineError) and not isinstance(error, ResignedError):
                raise OSError(f"{name} {error}.") from error
            raise
        return turn

    def _dismiss(self) -> None:
        seated, self._seated = self._seated, None
        if seated is not None:
            seated[1].close()

    def _receive(self, began: float, turn: Turn) -> None:
        self._job = None
        self._pacer.add(turn, math.inf if self._hurry.is_set() else time.monotonic() - began)
        self.decided.emit()

    def _fail(self, error: BaseException) -> None:
        self._job = None
        if isinstance(error, ResignedError):
            self.resigned.emit()
        else:
            self.failed.emit(words.problem(error))
