"""Have two copies of an installed `connect6` play each other: `check_friend.py PROGRAM`.

The mailbox server is started on loopback, by a Python that has it.
"""

from __future__ import annotations

import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

HERE = "127.0.0.1"
PATIENCE = 120
STONE = {"type": "stone", "number": 1, "seen": 0, "point": "J10", "stones": 0, "left": 0}


@contextlib.contextmanager
def running(
    command: list[str | Path], environment: Mapping[str, str] | None = None
) -> Iterator[subprocess.Popen[str]]:
    """A process, which is killed at the end."""
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_until(happened: Callable[[], object], what: str) -> None:
    """Raise if it does not happen. An OSError counts as not yet."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError):
            if happened():
                return
        time.sleep(0.2)
    raise AssertionError(f"{what} did not happen")


def answers(port: int) -> bool:
    """Whether something listens on this port of loopback."""
    with socket.socket() as probe:
        return probe.connect_ex((HERE, port)) == 0


def check(program: Path, environment: Mapping[str, str], server_python: Path) -> None:
    """They meet by a code. One is killed, and brings a stone when they find each other again."""
    with socket.create_server((HERE, 0)) as free:
        port = free.getsockname()[1]
    server: list[str | Path] = [server_python, "-m", "twisted", "--log-level=error"]
    server += ["wormhole-mailbox", f"--port=tcp:{port}:interface={HERE}", "--channel-db=:memory:"]
    shared = {"CONNECT6_MAILBOX": f"ws://{HERE}:{port}/v1", "QT_QPA_PLATFORM": "offscreen"}

    with tempfile.TemporaryDirectory() as scratch, running(server):
        homes = [Path(scratch, name) for name in ("inviter", "joiner")]
        first, second = ({**environment, **shared, "CONNECT6_HOME": str(home)} for home in homes)

        def stored(home: Path) -> list[str]:
            return [file.read_text() for file in home.glob("friends/*.json")]

        wait_until(lambda: answers(port), "the server's start")
        with running([program, "--invite", "black"], first) as inviter:
            assert inviter.stdout is not None
            with running([program, "--join", inviter.stdout.readline()], second):
                wait_until(lambda: all(map(stored, homes)), "the meeting")
        (file,) = homes[0].glob("friends/*.json")
        file.write_text(json.dumps(json.loads(file.read_text()) | {"acts": [[STONE], []]}))
        with running([program], first), running([program], second):
            wait_until(lambda: "J10" in stored(homes[1])[0], "the stone's arrival")


if __name__ == "__main__":
    check(Path(sys.argv[1]), os.environ, Path(sys.executable))
    print("A game with a friend works.")
