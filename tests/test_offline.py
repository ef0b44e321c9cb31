"""The tests cannot leave this machine. These raise Python's audit events, and open no socket."""

import subprocess
import sys

import pytest

ELSEWHERE = [
    ("socket.getaddrinfo", "relay.invalid", 4000, 0, 0, 0),
    ("socket.getaddrinfo", b"localhost.invalid", 4000, 0, 0, 0),
    ("socket.gethostbyname", "relay.invalid"),
    ("socket.connect", None, ("192.0.2.1", 4000)),
    ("socket.connect", None, ("2001:db8::1", 4000, 0, 0)),
    ("socket.sendto", None, ("192.0.2.1", 53)),
]


@pytest.mark.parametrize("event", ELSEWHERE)
def test_other_hosts_are_refused(event):
    with pytest.raises(PermissionError, match="loopback"):
        sys.audit(*event)


def test_a_child_is_held_too_and_may_use_loopback():
    code = "import sys; sys.audit('socket.connect', None, ('127.0.0.1', 1)); print('allowed');"
    code += f"sys.audit(*{ELSEWHERE[0]})"
    child = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert child.stdout.strip() == "allowed"
    assert "may not reach relay.invalid" in child.stderr
