"""A friend who has release 1.1.0: its own code for the connection, taken from the history."""

import subprocess
import sys
from pathlib import Path

import pytest

RELEASE = "48a4791"
SCRIPT = """
import sys, threading
import connect6_qt.friend
connect6_qt.friend.__path__.insert(0, sys.argv[1])
from connect6_qt.friend import connection, mailbox, protocol, troubles

assert protocol.VERSION == 1
server, kind, value = sys.argv[2:]
aim = {"invite": connection.Invite, "join": lambda: connection.Join(value),
       "find": lambda: connection.Find(bytes.fromhex(value))}[kind]()

def hear(news):
    if isinstance(news, connection.Met):
        news.send(protocol.Hello("Old", 0, 0, None))
    elif getattr(news, "code", ""):
        print(news.code, flush=True)

try:
    mailbox.converse(server, aim, connection.TIMING, hear, threading.Event())
except Exception as error:
    print(troubles.explain(error, server), flush=True)
"""


def start(folder, server, kind, value=""):
    """The process prints its code if it invites, and then what its player is told."""
    for name in ("address", "connection", "mailbox", "protocol", "troubles"):
        command = ["git", "show", f"{RELEASE}:python/connect6_qt/friend/{name}.py"]
        try:
            source = subprocess.check_output(command, cwd=Path(__file__).parent)
        except (OSError, subprocess.CalledProcessError):
            pytest.skip("this copy has no history")
        (folder / f"{name}.py").write_bytes(source)
    command = [sys.executable, "-c", SCRIPT, folder, server, kind, value]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
