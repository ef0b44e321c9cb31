"""A stand-in for an outside engine, with its quirks and, on request, a fault.

Run as `python mock_engine.py FAULT`. It plays the first empty points, appends what it hears to
heard.txt in its working directory, and holds a connection to the port in port.txt, if there is
one, for as long as it lives. Like Cloudict, it does not leave at the end of its input.
"""

import contextlib
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

LETTERS = "ABCDEFGHIJKLMNOPQRS"


def player(folder, fault="none", **options):
    """The options of a match player that runs this file."""
    return {"cmd": [sys.executable, "-S", __file__, fault], "dir": str(folder), **options}


class Lifelines:
    """Tells when the mock engines in `folder` start, and whether they have all gone."""

    def __init__(self, folder):
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.settimeout(30)
        self._lines = []
        (folder / "port.txt").write_text(str(self._server.getsockname()[1]))

    def wait_for(self, count):
        self._lines += [self._server.accept()[0] for _ in range(count)]

    def all_gone(self):
        assert self._lines
        try:
            for line in self._lines:
                line.settimeout(10)
                with contextlib.suppress(ConnectionResetError):
                    line.recv(1)
        except TimeoutError:
            return False
        finally:
            for line in [*self._lines, self._server]:
                line.close()
        return True


def misbehave(fault, taken):
    if fault == "hang":
        time.sleep(60)
    elif fault == "exit":
        print("out of patterns", file=sys.stderr)
        sys.exit(3)
    elif fault == "close":
        os.close(1)
        time.sleep(60)
    elif fault.startswith("flood"):
        stream = sys.stderr if fault == "flood-errors" else sys.stdout
        for _ in range(100_000):
            stream.write("x" * 999 + ("x" if fault == "flood-one-line" else "\n"))
    return {"occupied": min(taken, default="") + "SS", "babble": "\x1b?"}.get(fault)


def forgetful_lines():
    """The input as a slow program reads it that calls fflush(stdin) after each line on Windows."""
    while time.sleep(0.02) or (ahead := os.read(0, 4096)):
        yield ahead.decode().splitlines(keepends=True)[0]


def main(fault):
    port = Path("port.txt")
    lifeline = port.exists() and socket.create_connection(("127.0.0.1", int(port.read_text())))
    if fault == "stillborn":
        sys.exit("No module named numpy")
    if fault == "parent":
        subprocess.Popen([sys.executable, "-S", __file__, "deaf"], stdin=subprocess.DEVNULL)
        fault = "hang"
    print("    name - print the name\n    move XXXX - tell the engine a turn", flush=True)
    taken = set()
    for line in {"deaf": (), "forgetful": forgetful_lines()}.get(fault, sys.stdin):
        with Path("heard.txt").open("a") as log:
            log.write(line)
        command, _, argument = line.strip().partition(" ")
        if command == "quit":
            return
        if command.startswith("name"):
            print("name Mock", end="\r\n", flush=True)
        elif command == "new":
            taken = set()
        elif command in ("black", "white", "move"):
            taken |= {argument[:2], argument[2:]} - {"", "@@"}
        if command in ("next", "move") or line == "new black\n":
            free = [c + r for r in LETTERS for c in LETTERS if c + r not in taken]
            turn = free[: 2 if taken else 1]
            answer = misbehave(fault, taken) or "".join(turn)
            taken.update(turn)
            print(f"Searching 1/1\nmove {answer}", flush=True)
    time.sleep(60)
    del lifeline


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "none")
