"""A child program that is spoken to line by line, and cannot hang or outlive its parent."""

from __future__ import annotations

import contextlib
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO

_CHUNK = 1 << 16
_LONGEST_LINE = 4096
_FLOOD_BYTES = 4 << 20
_QUIT_SECONDS = 0.2


def command_line(command: str | Sequence[str], directory: str | None) -> list[str]:
    """A command as arguments. Its program is sought in `directory`, here, then on the PATH."""
    folders = [Path(directory), Path()] if directory else [Path()]

    def find(name: str) -> str | None:
        paths = (folder / os.path.expanduser(name) for folder in folders)  # noqa: PTH111
        found = (str(path.absolute()) for path in paths if os.path.isfile(path))  # noqa: PTH113
        return next(found, None)

    if not isinstance(command, str):
        words = list(command)
    elif find(command):
        words = [command]
    elif sys.platform == "win32":
        words = [word.strip('"') for word in shlex.split(command, posix=False)]
    else:
        words = shlex.split(command)
    if not words:
        raise ValueError("the engine's command is empty")
    return [find(words[0]) or words[0], *words[1:]]


class Process:
    """A running program. No method blocks for long, whatever the program does.

    `replies` receives the lines of standard output that `wanted` accepts, then None when the
    output ends or floods.
    """

    def __init__(
        self, arguments: Sequence[str], directory: str | None, wanted: Callable[[str], bool]
    ) -> None:
        self.replies: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self.flooded = False
        self.last_complaint = ""
        self._wanted = wanted
        self._received = 0
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._family = _Family()
        try:
            self._child = self._family.start(arguments, directory)
        except BaseException:
            self._family.end()
            raise
        child = self._child
        self._complaints = _spawn(self._read, child.stderr, self._complain)
        _spawn(self._read_replies, child.stdout)
        _spawn(self._write, child.stdin)

    def send(self, lines: Sequence[str]) -> None:
        """Queue lines for the program, and renew its allowance of output."""
        self._received = 0
        self._outbox.put("".join(f"{line}\n" for line in lines).encode())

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
            self._family.end()
            self._child.kill()
            self._child.wait()
            self._outbox.put(None)

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (data := self._outbox.get()) is not None:
                while data:
                    data = data[pipe.write(data) :]

    def _read_replies(self, pipe: IO[bytes]) -> None:
        self._read(pipe, self._reply)
        self.replies.put(None)

    def _read(self, pipe: IO[bytes], take: Callable[[str], None]) -> None:
        partial = b""
        with contextlib.suppress(OSError), pipe:
            while chunk := pipe.read(_CHUNK):
                self._received += len(chunk)
                if self._received > _FLOOD_BYTES:
                    self.flooded = True
                    self.replies.put(None)
                    return
                *lines, partial = (partial + chunk).split(b"\n")
                partial = partial[:_LONGEST_LINE]
                for line in lines:
                    take(line[:_LONGEST_LINE].decode(errors="replace").rstrip())
            take(partial.decode(errors="replace").rstrip())

    def _reply(self, line: str) -> None:
        if self._wanted(line):
            self.replies.put(line)

    def _complain(self, line: str) -> None:
        self.last_complaint = line or self.last_complaint


def _spawn(target: Callable[..., None], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=arguments, daemon=True, name="connect6-pipe")
    thread.start()
    return thread


if sys.platform == "win32":

    class _Family:
        """A program and its descendants, to be ended together."""

        _root: subprocess.Popen[bytes] | None = None

        def start(self, arguments: Sequence[str], directory: str | None) -> subprocess.Popen[bytes]:
            pipe = subprocess.PIPE
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
            self._root = subprocess.Popen(
                arguments, 0, stdin=pipe, stdout=pipe, stderr=pipe, cwd=directory,
                creationflags=flags,
            )  # fmt: skip
            return self._root

        def end(self) -> None:
            if self._root is not None and self._root.poll() is None:
                subprocess.run(
                    ["taskkill", "/F", "/T", "/PID", str(self._root.pid)],
                    capture_output=True,
                    creationflags=subprocess.CREATE_NO_WINDOW,
                )

else:

    class _Family:
        """A program and its descendants, to be ended together.

        They form a process group, led by a shell that kills the group when its input ends. So
        they go even if this process is killed; Cloudict would otherwise spin for ever.
        """

        def __init__(self) -> None:
            self._leader = subprocess.Popen(
                ["/bin/sh", "-c", "trap '' HUP; read _; kill -s KILL -- -$$"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,
            )

        def start(self, arguments: Sequence[str], directory: str | None) -> subprocess.Popen[bytes]:
            pipe = subprocess.PIPE
            return subprocess.Popen(
                arguments, 0, stdin=pipe, stdout=pipe, stderr=pipe, cwd=directory,
                process_group=self._leader.pid,
            )  # fmt: skip

        def end(self) -> None:
            if self._leader.returncode is None:
                with contextlib.suppress(OSError):
                    os.killpg(self._leader.pid, signal.SIGKILL)
                self._leader.communicate()
