"""Ask an outside program for turns, over the Cloudict or the SAU protocol."""

from __future__ import annotations

import os
import queue
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from connect6_core.arena import command as commands
from connect6_core.arena.notation import Dialect, legal_turn
from connect6_core.arena.process import Listener, Process
from connect6_core.arena.traffic import LastLines, quote
from connect6_core.engine import Stop
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game, after, dealt, mid_turn
from connect6_core.point import Point, names

DEFAULT_TIMEOUT = 60.0
FLAG_FELL = "ran out of time"
_WAKE_SECONDS = 0.05
# Replies start at column 0: Cloudict's banner has indented lines that begin with these words.
_REPLY = re.compile(r"(name|move)(\s|$)")


class EngineError(Exception):
    """An engine failed to give a legal turn. The text follows its name: "exited with status 1"."""

    last_lines = ""
    """For an outside program, the last lines each way, in its own notation."""


class OutOfTimeError(EngineError):
    """An engine took longer than it was allowed."""


class StoppedError(Exception):
    """The wait for an engine was called off."""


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
        *,
        directory: str | None = None,
        init: Sequence[str] = (),
        timeout: float = DEFAULT_TIMEOUT,
        dialect: Dialect = Dialect.CLOUDICT,
        listen: Listener | None = None,
    ) -> None:
        self._directory = directory and os.path.expanduser(directory)  # noqa: PTH111
        words = commands.split(command, self._directory) if isinstance(command, str) else command
        self._arguments = commands.located(words, self._directory)
        self._listen = listen
        self._last_lines = LastLines()
        self._init = tuple(init)
        self._timeout = timeout
        self._dialect = dialect
        self._process: Process | None = None
        self._lock = threading.Lock()
        # The game as the program last saw it.
        self._known: Game | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self, stop: Stop | None = None) -> None:
        """Start the program, unless it runs, and wait for its `name`.

        Raises `OSError` if it cannot be run at all, and `EngineError` if it does not answer.
        """
        with self._lock:
            if self._process is not None:
                return
            self._last_lines = LastLines()
            try:
                self._process = Process(
                    self._arguments,
                    self._directory,
                    lambda line: bool(_REPLY.match(line)),
                    self._note,
                )
            except OSError as error:
                place = f" in {self._directory}" if self._directory else ""
                raise OSError(f"cannot run {self._arguments[0]}{place}: {error.strerror}") from None
        question = "name?" if self._dialect is Dialect.SAU else "name"
        with self._asking([*self._init, question]) as process:
            self._await(process, "name", stop, None)

    def can_play(self, game: Game) -> bool:
        """Whether the protocol can put this position to the program now."""
        try:
            self._question(game)
        except ValueError:
            return False
        return True

    def turn(
        self, game: Game, stop: Stop | None = None, clock: float | None = None
    ) -> tuple[Point, ...]:
        """The program's turn in `game`, which is legal there and is not played.

        `clock`, the seconds that it has left, takes the place of the time-out. Raises
        `EngineError` if the program fails, and `ValueError` unless it `can_play`.
        """
        lines = self._question(game)
        self.start(stop)
        with self._asking(lines) as process:
            turn = self._read_turn(game, self._await(process, "move", stop, clock))
        self._known = after(game, turn)
        return turn

    def close(self) -> None:
        """End the program, and whatever it started."""
        self._end("quit")

    def _end(self, farewell: str | None) -> None:
        with self._lock:
            process, self._process, self._known = self._process, None, None
            if process is not None:
                process.end(farewell)

    def _note(self, way: str, line: str) -> None:
        self._last_lines.add(way, line)
        if self._listen is not None:
            self._listen(way, line)

    def _question(self, game: Game) -> list[str]:
        if game.outcome is not None:
            raise ValueError("the game is over")
        return self._sau_lines(game) if self._dialect is Dialect.SAU else _cloudict_lines(game)

    def _sau_lines(self, game: Game) -> list[str]:
        before = game.copy()
        if before.stones:
            before.undo_turn()
        if not any(game.setup) and not mid_turn(game):
            if not game.stones:
                return ["new black"]
            latest = f"move {self._dialect.write(game.turns[-1])}"
            if not before.stones:
                return ["new white", latest]
            if self._process is not None and before == self._known:
                return [latest]
        raise ValueError("an SAU engine can only play a game straight through from the empty board")

    def _read_turn(self, game: Game, text: str) -> tuple[Point, ...]:
        letters = text.split()[0] if text else ""
        try:
            stones = self._dialect.read(letters)
        except PointError as error:
            raise EngineError(f"answered {quote(text)}, which is not a turn: {error}") from None
        try:
            return legal_turn(game, stones)
        except IllegalStoneError as error:
            played = f"{letters} ({names(stones)})"
            raise EngineError(f"played {played}, which is illegal: {error}") from None

    @contextmanager
    def _asking(self, lines: Sequence[str]) -> Iterator[Process]:
        """Send `lines`. Any failure to get a good answer ends the program."""
        process = self._process
        if process is None:
            raise StoppedError
        try:
            process.send(lines)
            yield process
        except BaseException as error:
            self._end(None)
            if isinstance(error, EngineError):
                error.last_lines = str(self._last_lines)
            raise

    def _await(self, process: Process, word: str, stop: Stop | None, clock: float | None) -> str:
        """What follows `word` in the program's next reply."""
        deadline = time.monotonic() + (self._timeout if clock is None else clock)
        while True:
            try:
                line = process.replies.get(timeout=_WAKE_SECONDS)
            except queue.Empty:
                # A grandchild may hold the output open after the program has gone.
                line = "" if process.exit_status() in (None, 0) else None
            if self._process is not process or (stop is not None and stop.is_set()):
                raise StoppedError
            if line is None or process.flooded:
                raise EngineError(self._cause_of_silence(process))
            if time.monotonic() > deadline:
                missing = "turn" if word == "move" else "name"
                late = f"gave no {missing} within {self._timeout:g} s"
                raise OutOfTimeError(late if clock is None else FLAG_FELL)
            if line.startswith(word):
                return line.removeprefix(word).strip()

    def _cause_of_silence(self, process: Process) -> str:
        if process.flooded:
            return "flooded its output"
        status = process.exit_status(patience=0.5)
        if status is None:
            return "closed its output"
        # Windows documents its crashes in hexadecimal: 0xc0000135 is a missing DLL.
        shown = f"{status:#x}" if status >= 1 << 31 else status
        cause = f"exited with status {shown}" if status >= 0 else f"was ended by signal {-status}"
        complaint = self._last_lines.complaint
        return f"{cause}, saying {quote(complaint)}" if complaint else cause


def _cloudict_lines(game: Game) -> list[str]:
    """The whole game and a request for a turn, as ConnectMore sends them."""
    game = dealt(game)
    if mid_turn(game):
        raise ValueError("an outside engine cannot finish a half-played turn")
    if not game.stones:
        return ["new black"]
    lines = ["new xxx", *(f"{game[t[0]]} {Dialect.CLOUDICT.write(t)}" for t in game.turns)]
    return [*lines, "next"]
