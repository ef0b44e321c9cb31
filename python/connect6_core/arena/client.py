"""Ask an outside program for turns, in any protocol."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from connect6_core.arena import command as commands
from connect6_core.arena.link import EngineError, Link
from connect6_core.arena.process import Listener
from connect6_core.arena.protocols.host import Host, TimeLeft
from connect6_core.engine import Stop
from connect6_core.game import Game, Turn
from connect6_core.point import SIZE

__all__ = ["CLOCK_GRACE", "DEFAULT_TIMEOUT", "FLAG_FELL", "EngineError", "OutsideEngine"]

DEFAULT_TIMEOUT = 60.0
CLOCK_GRACE = 0.1
"""Seconds allowed for the operating system's scheduling before a flag falls."""
FLAG_FELL = "ran out of time"


class OutsideEngine:
    """An outside program as a player. Use it as a context manager, or call `close`.

    `command` is a command line or a list of arguments, run in `directory`. `init` holds lines
    sent at start-up, and `timeout` is the seconds allowed for starting and for each turn.
    `listen` gets every line to and from the program.

    One thread at a time calls `start` and `turn`. Any thread may set their `stop` or call
    `close`, and they then raise `StoppedError`. The protocols cannot interrupt a search, so a
    stop or a failure ends the program; the next call starts it again.
    """

    def __init__(
        self,
        command: str | Sequence[str],
        protocol: type[Host],
        *,
        directory: str | None = None,
        init: Sequence[str] = (),
        timeout: float = DEFAULT_TIMEOUT,
        listen: Listener | None = None,
    ) -> None:
        if init and not protocol.takes_init:
            raise ValueError(f"a {protocol.title} program takes no init lines")
        self._directory = directory and os.path.expanduser(directory)  # noqa: PTH111
        self._arguments = commands.located(commands.words(command, directory), self._directory)
        self._protocol = protocol
        self._init = tuple(init)
        self._timeout = timeout
        self._listen = listen
        self._is_started = False
        self._reset()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self, stop: Stop | None = None, size: int = SIZE) -> None:
        """Start the program, unless it runs, and wait until it is ready for a board of `size`.

        Raises `OSError` if it cannot be run at all, and `EngineError` if it does not answer.
        """
        if not self._is_started:
            self._is_started = True
            with self._asking(self._timeout, f"gave no name within {self._timeout:g} s", stop):
                self._host.greet(self._init, size)

    def can_play(self, game: Game) -> bool:
        """Whether the protocol can put this position to the program now."""
        try:
            self._check(game)
        except ValueError:
            return False
        return True

    def turn(self, game: Game, stop: Stop | None = None, clock: TimeLeft | None = None) -> Turn:
        """The rest of the program's turn in `game`, which is legal there and is not played.

        Its `clock` takes the place of the time-out. Raises `EngineError` if the program fails,
        and `ValueError` unless it `can_play`.
        """
        self._check(game)
        self.start(stop, game.size)
        seconds, complaint = self._timeout, f"gave no turn within {self._timeout:g} s"
        if clock is not None:
            seconds, complaint = clock[0] + CLOCK_GRACE, FLAG_FELL
        with self._asking(seconds, complaint, stop):
            return self._host.turn(game, clock)

    def close(self) -> None:
        """End the program, and whatever it started."""
        self._link.close(self._protocol.farewell)
        self._reset()

    def _reset(self) -> None:
        self._link = Link(self._arguments, self._directory, self._protocol.is_whole, self._listen)
        self._host = self._protocol(self._link)
        self._is_started = False

    def _check(self, game: Game) -> None:
        if game.outcome is not None:
            raise ValueError("the game is over")
        self._protocol.check_size(game.size)
        self._host.check(game)

    @contextmanager
    def _asking(self, seconds: float, complaint: str, stop: Stop | None) -> Iterator[None]:
        """Any failure to get a good answer in time ends the program."""
        link = self._link
        link.allow(seconds, complaint, stop)
        try:
            yield
        except BaseException as error:
            link.close()
            self._reset()
            if isinstance(error, EngineError):
                error.last_lines = str(link.last_lines)
            raise
