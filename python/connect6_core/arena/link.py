"""The line to an outside program, over which a protocol asks and waits."""

from __future__ import annotations

import math
import queue
import threading
import time
from collections.abc import Callable, Sequence

from connect6_core.arena.process import Listener, Process
from connect6_core.arena.traffic import LastLines, quote
from connect6_core.engine import Stop

_WAKE_SECONDS = 0.05


class EngineError(Exception):
    """An engine failed to give a legal turn. The text follows its name: "exited with status 1"."""

    last_lines = ""
    """For an outside program, the last lines each way, in its own notation."""


class OutOfTimeError(EngineError):
    """An engine took longer than it was allowed."""


class ExitedError(EngineError):
    """A program left with status 0, though more was expected of it."""


class ResignedError(EngineError):
    """An engine gave up the game."""


class StoppedError(Exception):
    """The wait for an engine was called off."""


class Link:
    """A program that is started when it is first sent something, and again after each `end`.

    One thread at a time talks to it. Any thread may call `close`.
    """

    def __init__(
        self,
        arguments: Sequence[str],
        directory: str | None,
        is_whole: Callable[[str], bool],
        listen: Listener | None,
    ) -> None:
        self.last_lines = LastLines()
        self._arguments, self._directory = arguments, directory
        self._is_whole, self._listen = is_whole, listen
        self._process: Process | None = None
        self._lock = threading.Lock()
        self._closed = False
        self.allow(math.inf, "", None)

    def allow(self, seconds: float, complaint: str, stop: Stop | None) -> None:
        """Limit reading: after `seconds` it fails with `complaint`, and `stop` calls it off."""
        self.allowed, self._complaint, self._stop = seconds, complaint, stop
        self.renew()

    def renew(self) -> None:
        """Start the time allowed afresh."""
        self._deadline = time.monotonic() + self.allowed

    def send(self, *lines: str) -> None:
        """Send lines. Raises `OSError` if the program cannot be run at all."""
        self._running().send(lines)

    def end_input(self) -> None:
        """Tell the program that no more input will come."""
        self._running().end_input()

    def read(self) -> str:
        """The program's next line. Raises `EngineError` if it fails or its time runs out."""
        while (line := self.read_within(math.inf)) is None:
            pass
        return line

    def read_within(self, seconds: float) -> str | None:
        """As `read`, but None if it is silent for `seconds` after it has read its input."""
        process, since = self._running(), time.monotonic()
        while True:
            try:
                line = process.replies.get(timeout=_WAKE_SECONDS)
                has_ended = line is None
            except queue.Empty:
                # A grandchild may hold the output open after the program has gone.
                line, has_ended = None, process.exit_status() not in (None, 0)
            if self._closed or (self._stop is not None and self._stop.is_set()):
                raise StoppedError
            if has_ended or process.flooded:
                raise self._cause_of_silence(process)
            if (now := time.monotonic()) > self._deadline:
                raise OutOfTimeError(self._complaint)
            if not process.has_read_all:
                since = now
            if line is not None or now - since > seconds:
                return line

    def end(self, farewell: str | None = None) -> None:
        """End the program and whatever it started, after a moment to obey `farewell`."""
        with self._lock:
            process, self._process = self._process, None
            if process is not None:
                process.end(farewell)

    def close(self, farewell: str | None = None) -> None:
        """End the program for good. Whoever waits for it gets `StoppedError`."""
        self._closed = True
        self.end(farewell)

    def _running(self) -> Process:
        with self._lock:
            if self._closed:
                raise StoppedError
            if self._process is None:
                program, folder = self._arguments[0], self._directory
                try:
                    self._process = Process(self._arguments, folder, self._is_whole, self._note)
                except OSError as error:
                    place = f" in {folder}" if folder else ""
                    reason = error.strerror
                    if program.lower().endswith(".py"):
                        reason = f"{reason}; put python before the script's name"
                    raise OSError(f"cannot run {program}{place}: {reason}") from None
            return self._process

    def _note(self, way: str, line: str) -> None:
        self.last_lines.add(way, line)
        if self._listen is not None:
            self._listen(way, line)

    def _cause_of_silence(self, process: Process) -> EngineError:
        if process.flooded:
            return EngineError("flooded its output")
        status = process.exit_status(patience=0.5)
        if status is None:
            return EngineError("closed its output")
        # Windows documents its crashes in hexadecimal: 0xc0000135 is a missing DLL.
        shown = f"{status:#x}" if status >= 1 << 31 else status
        cause = f"exited with status {shown}" if status >= 0 else f"was ended by signal {-status}"
        if complaint := self.last_lines.complaint:
            cause += f", saying {quote(complaint)}"
        return EngineError(cause) if status else ExitedError(cause)
