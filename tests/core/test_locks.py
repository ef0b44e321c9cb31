import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from connect6_core.locks import BusyError, reserved

HOLDER = """
import pathlib, sys
from connect6_core.locks import reserved
with reserved(pathlib.Path(sys.argv[1])):
    print(flush=True)
    input()
"""


def is_busy(path):
    try:
        with reserved(path):
            return False
    except BusyError as error:
        assert str(error) == f"{path} is in use by another run"
        return True


@pytest.mark.parametrize("name", ["new.sgf", "."])
def test_one_run_at_a_time_and_no_file_is_left(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with reserved(tmp_path / name):
        # Twice, since a run that is refused must not take the lock away.
        assert is_busy(Path(name)) and is_busy(Path(name))
        assert not is_busy(Path("other.sgf"))
    assert not is_busy(Path(name))
    assert not list(tmp_path.iterdir())


def test_the_lock_ends_with_its_process(tmp_path):
    path, pipe = tmp_path / "match.sgf", subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", HOLDER, path], stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        assert is_busy(path)
        holder.kill()
    assert not is_busy(path)


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_folder_without_flock_is_reserved_all_the_same(tmp_path, monkeypatch, number):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    script = f"import fcntl\ndef refuse(*_): raise OSError({number}, '')\nfcntl.flock = refuse"
    path, pipe = tmp_path / "match.sgf", subprocess.PIPE
    command = [sys.executable, "-c", script + HOLDER, path]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as holder:
        holder.stdout.readline()
        assert is_busy(path) and is_busy(path)
        holder.kill()
    assert not is_busy(path)
    assert not list(tmp_path.iterdir())


def test_a_missing_folder_is_named_and_not_made(tmp_path):
    with pytest.raises(FileNotFoundError, match="no such folder"):
        is_busy(tmp_path / "absent" / "match.sgf")
    assert not list(tmp_path.iterdir())


def test_a_device_is_shared():
    with reserved(Path(os.devnull)):
        assert not is_busy(Path(os.devnull))
