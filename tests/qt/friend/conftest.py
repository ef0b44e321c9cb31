import pytest

from connect6_qt.friend import connection
from friend_player import QUICK, Process
from mailbox_server import Line


@pytest.fixture(autouse=True)
def line(mailbox, monkeypatch):
    """The way from this process to the mailbox server."""
    line = Line(mailbox.port)
    monkeypatch.setenv("CONNECT6_MAILBOX", line.url)
    monkeypatch.setattr(connection, "TIMING", QUICK)
    yield line
    line.close()


@pytest.fixture
def start(tmp_path, mailbox):
    """Starts `connect6` with these arguments, always on one data folder."""
    started = []

    def start(*arguments):
        started.append(Process(tmp_path / "far", mailbox.url, *arguments))
        return started[-1]

    yield start
    for process in started:
        if process.process.returncode is None:
            assert "Traceback" not in process.kill()
