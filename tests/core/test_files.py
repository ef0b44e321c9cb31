import errno
import os
import stat

import pytest

from connect6_core.files import write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_creates_and_replaces_leaving_nothing_else(tmp_path):
    path = tmp_path / ("long" * 60 + ".sgf")
    write_atomically(path, b"one")
    write_atomically(str(path), b"two")
    assert path.read_bytes() == b"two"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch, failure):
    path = tmp_path / "game.sgf"
    path.write_bytes(b"old")

    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_errors_name_the_file_that_was_asked_for(tmp_path):
    path = tmp_path / "missing" / "game.sgf"
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(path, b"")
    assert caught.value.filename == str(path)


def test_a_read_only_file_is_refused(tmp_path, monkeypatch):
    path = tmp_path / "game.sgf"
    path.write_bytes(b"old")
    # The superuser may write any file, so the system's answer is stood in for.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


@posix
def test_permissions_and_links_are_kept(tmp_path):
    path, link = tmp_path / "game.sgf", tmp_path / "link.sgf"
    path.write_bytes(b"old")
    path.chmod(0o640)
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert path.read_bytes() == b"new"
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(path, b"game")
    assert os.read(reader, 10) == b"game"
    os.close(reader)
