import contextlib
import errno
import itertools
import os
import stat
from pathlib import Path

import pytest

from connect6_core import files
from connect6_core.files import remove_leftovers, write_atomically

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_creates_and_replaces_leaving_nothing_else(tmp_path):
    # As long as a name may be; on Windows the whole path has that limit.
    path = tmp_path / ("long" * (20 if os.name == "nt" else 60) + ".sgf")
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


def test_a_file_system_that_cannot_sync_takes_the_file(tmp_path, monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)
    write_atomically(tmp_path / "game.sgf", b"new")
    assert (tmp_path / "game.sgf").read_bytes() == b"new"


def test_the_data_is_synced_before_the_rename(tmp_path, monkeypatch):
    path, synced = tmp_path / "game.sgf", []
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((os.fstat(fd).st_size, path.exists()))
    )
    write_atomically(path, b"new")
    assert synced[0] == (3, False)


@pytest.mark.parametrize(("refusals", "content"), [(2, b"new"), (3, b"old")])
def test_a_file_that_windows_holds_open_is_waited_for(tmp_path, monkeypatch, refusals, content):
    path, replace, tries = tmp_path / "game.sgf", Path.replace, itertools.count(1)
    path.write_bytes(b"old")

    def reluctant(source, target):
        if next(tries) <= refusals:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(files, "_WAITS", (0, 0))
    monkeypatch.setattr(Path, "replace", reluctant)
    with pytest.raises(PermissionError) if content == b"old" else contextlib.nullcontext():
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [content]


def test_only_a_files_own_leftovers_are_removed(tmp_path):
    kept = {tmp_path / name for name in ("[a].sgf", ".a.sgf.0a.tmp")}
    for file in (*kept, tmp_path / ".[a].sgf.0a.tmp"):
        file.touch()
    remove_leftovers(tmp_path / "[a].sgf")
    assert set(tmp_path.iterdir()) == kept


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="needs the superuser")
def test_the_owner_and_group_are_kept(tmp_path):
    path = tmp_path / "game.sgf"
    path.touch()
    os.chown(path, 1234, 5678)
    write_atomically(path, b"new")
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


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
def test_a_new_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").touch()
    write_atomically(tmp_path / "ours", b"new")
    assert (tmp_path / "ours").stat().st_mode == (tmp_path / "usual").stat().st_mode


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    reader = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(path, b"game")
    assert os.read(reader, 10) == b"game"
    os.close(reader)


@pytest.mark.parametrize("limit", [0, 5, 1 << 16, 100_000, 1 << 60])
def test_a_limit_on_reading_takes_no_memory_of_its_own(tmp_path, limit):
    data = bytes(range(256)) * 1000
    (tmp_path / "data").write_bytes(data)
    with (tmp_path / "data").open("rb") as file:
        assert files.read_at_most(file, limit) == data[:limit]
