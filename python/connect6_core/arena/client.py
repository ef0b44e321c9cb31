"""Ask an outside program for turns, over the Cloudict or the SAU protocol."""

from __future__ import annotations

import os
import queue
import re
import threading
import time
from collections.abc import Sequence
from typing import Self

from connect6_core.arena.notation import Dialect, legal_turn
from connect6_core.arena.process import Process, command_line
from connect6_core.engine import Stop
from connect6_core.errors import IllegalStoneError, PointError
from connect6_core.game import Game
from connect6_core.point import Color, Point

DEFAULT_TIMEOUT = 60.0
_WAKE_SECONDS = 0.05
# Replies start at column 0: Cloudict's banner has indented lines that begin with these words.
_REPLY = re.compile(r"(name|move)(\s|$)")


class EngineError(Exception):
    """An engine failed to give a legal turn. The text follows its name: "exited with status 1"."""


class OutOfTimeError(EngineError):
    """An engine took longer than it was allowed."""


class StoppedError(Exception):
    """The wait for an engine was called off."""


class OutsideEngine:
    """An outside program as a player. Use it as a context manager, or call `close`.

    `command` is a command line or a list of arguments, run in `directory`. `init` holds lines
    sent at start-up, and `timeout` is the seconds allowed for starting and for each turn.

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
    ) -> None:
        self._directory = directory and os.path.expanduser(directory)  # noqa: PTH111
        self._arguments = command_line(command, self._directory)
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
            try:
                self._process = Process(
                    self._arguments, self._directory, lambda line: bool(_REPLY.match(line))
                )
            except OSError as error:
                place = f" in {self._directory}" if self._directory else ""
                raise OSError(f"cannot run {self._arguments[0]}{place}: {error.strerror}") from None
        self._known = None
        question = "name?" if self._dialect is Dialect.SAU else "name"
        self._ask([*self._init, question], "name", stop)

    def turn(self, game: Game, stop: Stop | None = None) -> tuple[Point, ...]:
        """The program's turn in `game`, which is legal there and is not played.

        Raises `EngineError` if the program fails, and `ValueError` for a position that the
        protocol cannot put to it.
        """
        if game.outcome is not None:
            raise ValueError("the game is over")
        self.start(stop)
        sau = self._dialect is Dialect.SAU
        text = self._ask(self._sau_lines(game) if sau else _cloudict_lines(game), "move", stop)
        try:
            turn = self._read_turn(game, text)
        except EngineError:
            self.close()
            raise
        self._known = game.copy()
        self._known.play(*turn)
        return turn

    def close(self) -> None:
        """End the program, and whatever it started."""
        self._end("quit")

    def _end(self, farewell: str | None) -> None:
        with self._lock:
            process, self._process = self._process, None
            if process is not None:
                process.end(farewell)

    def _sau_lines(self, game: Game) -> list[str]:
        before = game.copy()
        if before.stones:
            before.undo_turn()
        if not any(game.setup) and (not game.stones or game.stones_left == 2):
            if not game.stones:
                return ["new black"]
            latest = f"move {self._dialect.write(game.turns[-1])}"
            if not before.stones:
                return ["new white", latest]
            if before == self._known:
                return [latest]
        raise ValueError("an SAU engine can only play a game straight through from the empty board")

    def _read_turn(self, game: Game, text: str) -> tuple[Point, ...]:
        try:
            stones = self._dialect.read(text.split()[0] if text else "")
        except PointError:
            raise EngineError(f"answered {_quote(text)}, which is not a turn") from None
        try:
            return legal_turn(game, stones)
        except IllegalStoneError as error:
            played = " ".join(map(str, stones))
            raise EngineError(f"played {played}, which is illegal: {error}") from None

    def _ask(self, lines: Sequence[str], word: str, stop: Stop | None) -> str:
        """Send `lines`, and return what follows `word` in the reply."""
        process = self._process
        if process is None:
            raise StoppedError
        try:
            process.send(lines)
            return self._await(process, word, stop)
        except BaseException:
            self._end(None)
            raise

    def _await(self, process: Process, word: str, stop: Stop | None) -> str:
        deadline = time.monotonic() + self._timeout
        while True:
            try:
                line = process.replies.get(timeout=_WAKE_SECONDS)
            except queue.Empty:
                # A grandchild may hold the output open after the program has gone.
                line = "" if process.exit_status() in (None, 0) else None
            if self._process is not process or (stop is not None and stop.is_set()):
                raise StoppedError
            if line is None or process.flooded:
                raise EngineError(_cause_of_silence(process))
            if time.monotonic() > deadline:
                missing = "turn" if word == "move" else "name"
                raise OutOfTimeError(f"gave no {missing} within {self._timeout:g} s")
            if line.startswith(word):
                return line.removeprefix(word).strip()


def _cloudict_lines(game: Game) -> list[str]:
    """The whole game and a request for a turn, as ConnectMore sends them."""
    if game.stones_left != 2 and (game.stones or any(game.setup)):
        raise ValueError("an outside engine cannot finish a half-played turn")
    stones = [*game.setup[0], *game.setup[1], *game.stones]
    if not stones:
        return ["new black"]
    # Deal each colour's stones out in turn, which serves a set-up position too.
    waiting = {color: [point for point in stones if game[point] is color] for color in Color}
    lines, replay = ["new xxx"], Game()
    while any(waiting.values()):
        color, count = replay.to_move, replay.stones_left
        turn, waiting[color] = waiting[color][:count], waiting[color][count:]
        replay.play(*turn)
        lines.append(f"{color} {Dialect.CLOUDICT.write(turn)}")
    return [*lines, "next"]


def _cause_of_silence(process: Process) -> str:
    if process.flooded:
        return "flooded its output"
    status = process.exit_status(patience=0.5)
    if status is None:
        return "closed its output"
    cause = f"exited with status {status}" if status >= 0 else f"was ended by signal {-status}"
    return f"{cause}, saying {_quote(process.last_complaint)}" if process.last_complaint else cause


def _quote(text: str) -> str:
    return repr(text if len(text) <= 120 else text[:120] + "...")
