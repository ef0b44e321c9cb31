"""A child program that is spoken to line by line, and cannot hang or outlive its parent."""

from __future__ import annotations

import contextlib
import locale
import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from typing import IO

from connect6_core.arena.process_group import ProcessGroup

SENT, RECEIVED, COMPLAINT = ">", "<", "!"
Listener = Callable[[str, str], None]
"""Gets `SENT`, `RECEIVED` or `COMPLAINT` (standard error) and the line, on any thread."""

_CHUNK = 1 << 16
_FLOOD_BYTES = 4 << 20
_QUIT_SECONDS = 0.2
_FIRST_PAUSE, _LONGEST_PAUSE = 1e-5, 0.01


class Process:
    """A running program. No method blocks for long, whatever the program does.

    `replies` receives the lines of standard output, then None when the output ends or floods.
    Text that `is_whole` accepts is a line even with no line break after it.

    A line is sent only once the program has read the one before. Many engines call
    `fflush(stdin)`, which on Windows drops whatever they have read ahead.
    """

    def __init__(
        self,
        arguments: Sequence[str],
        directory: str | None,
        is_whole: Callable[[str], bool],
        listen: Listener,
    ) -> None:
        self.replies: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.flooded = False
        self._is_whole = is_whole
        self._listen = listen
        self._received = self._queued = self._delivered = 0
        self._outbox: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        with contextlib.ExitStack() as on_failure:
            self._group = ProcessGroup()
            on_failure.callback(self._group.end)
            self._input = _Input()
            on_failure.callback(self._input.close)
            self._child = self._group.start(arguments, directory, self._input.source)
            on_failure.pop_all()
        self._input.handed_over()
        self._complaints = _spawn(self._read, self._child.stderr, self._complain)
        self._output = _spawn(self._read_replies, self._child.stdout)
        _spawn(self._write)

    def send(self, lines: Sequence[str]) -> None:
        """Queue lines for the program, and renew its allowance of output."""
        self._received = 0
        for line in lines:
            self._queued += 1
            self._outbox.put(line)

    @property
    def has_read_all(self) -> bool:
        """Whether the program has read every line that was sent."""
        return self._delivered == self._queued

    def end_input(self) -> None:
        """Close the program's input, once it has read the lines that are queued."""
        self._outbox.put(None)

    def exit_status(self, patience: float = 0.0) -> int | None:
        """The program's exit status, or None if it still runs after `patience` seconds."""
        try:
            status = self._child.wait(patience)
        except subprocess.TimeoutExpired:
            return None
        self._complaints.join(patience)
        return status

    def end(self, farewell: str | None = None) -> None:
        """End the program and whatever it started, after a moment to obey `farewell`."""
        try:
            if farewell is not None:
                self.send([farewell])
                self.exit_status(_QUIT_SECONDS)
        finally:
            self._group.end()
            self._child.kill()
            self._child.wait()
            self.end_input()
        # Its last words still go to the listener.
        self._output.join(_QUIT_SECONDS)
        self._complaints.join(_QUIT_SECONDS)

    def _write(self) -> None:
        def has_gone() -> bool:
            return self._child.returncode is not None

        with contextlib.suppress(OSError), contextlib.closing(self._input):
            while (line := self._outbox.get()) is not None and not has_gone():
                for part in line.split("\n"):
                    self._listen(SENT, part)
                self._input.deliver(f"{line}\n".encode(errors="replace"), has_gone)
                self._delivered += 1

    def _read_replies(self, pipe: IO[bytes]) -> None:
        self._read(pipe, self._reply)
        self.replies.put(None)

    def _read(self, pipe: IO[bytes], take: Callable[[str], None]) -> None:
        def text(line: bytes) -> str:
            return line.decode(locale.getencoding(), "replace").rstrip()

        partial = b""
        with contextlib.suppress(OSError), pipe:
            while chunk := pipe.read(_CHUNK):
                self._received += len(chunk)
                if self._received > _FLOOD_BYTES:
                    self.flooded = True
                    self.replies.put(None)
                    return
                *lines, partial = (partial + chunk).split(b"\n")
                if len(partial) < _CHUNK and self._is_whole(text(partial)):
                    lines, partial = [*lines, partial], b""
                for line in lines:
                    take(text(line))
            if partial:
                take(text(partial))

    def _reply(self, line: str) -> None:
        self._listen(RECEIVED, line)
        self.replies.put(line)

    def _complain(self, line: str) -> None:
        self._listen(COMPLAINT, line)


def _spawn(target: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=arguments, daemon=True, name="connect6-pipe")
    thread.start()
    return thread


class _Input:
    """The pipe to a program, which reads from `source`."""

    def __init__(self) -> None:
        self.source, self._sink = os.pipe()
        self._open = [self.source, self._sink]

    def close(self) -> None:
        while self._open:
            os.close(self._open.pop())

    if sys.platform == "win32":

        def handed_over(self) -> None:
            """Leave the program as the only reader, so that its end is the end of any wait."""
            os.close(self._open.pop(0))

        def deliver(self, data: bytes, has_gone: Callable[[], bool]) -> None:
            """Write `data`, and wait until the program has read it all or has gone."""
            os.write(self._sink, data)
            os.fsync(self._sink)

    else:

        def handed_over(self) -> None:
            """Keep the reading end too: on macOS, only that tells how much is unread."""
            os.set_blocking(self._sink, False)

        def deliver(self, data: bytes, has_gone: Callable[[], bool]) -> None:
            """Write `data`, and wait until the program has read it all or has gone."""
            import fcntl
            import termios

            pause = _FIRST_PAUSE
            while not has_gone():
                if any(fcntl.ioctl(self.source, termios.FIONREAD, bytes(4))):
                    time.sleep(pause)
                    pause = min(2 * pause, _LONGEST_PAUSE)
                elif data:
                    data = data[os.write(self._sink, data) :]
                else:
                    return
