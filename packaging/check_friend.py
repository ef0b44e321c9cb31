"""Have two copies of an installed `connect6` play each other: `check_friend.py PROGRAM`.

The mailbox server and the relay are started on loopback, by a Python that has them.
"""

from __future__ import annotations

import contextlib
import json
import os
import socket
import sqlite3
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
    """Raise if it does not happen. A file that is not ready counts as not yet."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, sqlite3.Error):
            if happened():
                return
        time.sleep(0.2)
    raise AssertionError(f"{what} did not happen")


def answers(port: int) -> bool:
    """Whether something listens on this port of loopback."""
    with socket.socket() as probe:
        return probe.connect_ex((HERE, port)) == 0


@contextlib.contextmanager
def serving(python: Path, plugin: str, *options: str) -> Iterator[int]:
    """The port on loopback of one of Twisted's servers."""
    with socket.create_server((HERE, 0)) as free:
        port = free.getsockname()[1]
    command: list[str | Path] = [python, "-m", "twisted", "--log-level=error", plugin, *options]
    with running([*command, f"--port=tcp:{port}:interface={HERE}"]):
        wait_until(lambda: answers(port), f"the start of {plugin}")
        yield port


def query(home: Path, statement: str, *values: bytes) -> list[bytes]:
    """The first column of what a statement gives, in a player's database."""
    address = f"{(home / 'player.sqlite').as_uri()}?mode=rw"
    with contextlib.closing(sqlite3.connect(address, uri=True)) as sql, sql:
        return [row[0] for row in sql.execute(statement, values)]


def check(program: Path, environment: Mapping[str, str], server_python: Path) -> None:
    """They meet by a code. One is killed, and brings a stone when they find each other again."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(server_python, "wormhole-mailbox", "--channel-db=:memory:") as mailbox,
        serving(server_python, "transitrelay") as relay,
    ):
        shared = {
            "CONNECT6_MAILBOX": f"ws://{HERE}:{mailbox}/v1",
            "CONNECT6_RELAY": f"tcp:{HERE}:{relay}",
            "QT_QPA_PLATFORM": "offscreen",
        }
        homes = [Path(scratch, name) for name in ("inviter", "joiner")]
        first, second = ({**environment, **shared, "CONNECT6_HOME": str(home)} for home in homes)

        def stored(home: Path) -> list[bytes]:
            return query(home, "SELECT saved FROM friends")

        with running([program, "--invite", "black"], first) as inviter:
            assert inviter.stdout is not None
            with running([program, "--join", inviter.stdout.readline()], second):
                wait_until(lambda: all(map(stored, homes)), "the meeting")
        saved = json.loads(stored(homes[0])[0])
        saved["log"]["acts"][0].append(STONE)
        query(homes[0], "UPDATE friends SET saved = ?", json.dumps(saved).encode())
        with running([program], first), running([program], second):
            wait_until(lambda: b'"J10"' in stored(homes[1])[0], "the stone's arrival")


if __name__ == "__main__":
    check(Path(sys.argv[1]), os.environ, Path(sys.executable))
    print("A game with a friend works.")
