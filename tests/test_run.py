"""The launcher's decisions. What it builds and installs is tested by .ci/run."""

import importlib.util
from pathlib import Path

import pytest


@pytest.fixture
def run():
    """A fresh copy of run.py, whose set-up steps are listed in `run.steps` and not run."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.steps = []
    module.step = lambda *command: module.steps.append(command) or True
    return module


@pytest.fixture
def lacking(run, monkeypatch):
    """Pretends that the system lacks one of Qt's libraries and has the given programs."""

    def load(library):
        if library == "libxcb-icccm.so.4":
            raise OSError(library)

    def lacking(*programs, root):
        monkeypatch.setattr("ctypes.CDLL", load)
        run.has_fonts = lambda: True
        run.as_root = lambda: root
        monkeypatch.setattr(run.shutil, "which", lambda name: name if name in programs else None)

    return lacking


@pytest.mark.parametrize(
    ("line", "qt", "selection"),
    [
        ("", True, ""),
        ("game.sgf", True, ""),
        ("test", True, "--all-extras --group dev"),
        ("--help", False, ""),
        ("engine", False, ""),
        ("convert a.sgf b.PNG", True, ""),
        ("train shards", False, "--extra train"),
        ("match a b --cluster=localhost:8786", False, "--extra cluster"),
    ],
)
def test_each_command_gets_what_it_needs(run, line, qt, selection):
    assert run.needs_qt(line.split()) == qt
    assert run.selection_for(line.split()) == selection.split()


@pytest.mark.parametrize("root", [[], ["sudo"]])
def test_a_missing_library_is_installed_where_the_user_may(run, lacking, root):
    lacking("apt-get", root=root)
    run.provide_qt_libraries()
    command = run.steps[-1]
    assert ("sudo" in command, "install" in command) == (bool(root), True)
    assert [word for word in command if word.startswith("lib")] == ["libxcb-icccm4"]


@pytest.mark.parametrize(
    ("program", "line"),
    [
        ("apt-get", "sudo apt-get install libxcb-icccm4"),
        ("dnf", "sudo dnf install 'libxcb-icccm.so.4()(64bit)'"),
        ("pacman", "libxcb-icccm.so.4"),
    ],
)
def test_a_missing_library_is_named_elsewhere(run, lacking, program, line, capsys):
    lacking(program, root=None)
    run.provide_qt_libraries()
    out, err = capsys.readouterr()
    assert (run.steps, out) == ([], "")
    assert line in err


def test_no_rust_gets_one_line(run, lacking, monkeypatch, capsys):
    lacking(root=None)
    monkeypatch.setenv("PATH", "")
    assert run.main(["--help"]) == 2
    assert "rustup.rs" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rust", "python", "status"), [(0, 0, 0), (101, 0, 101), (0, 1, 1), (101, 1, 101)]
)
def test_the_tests_pass_only_if_both_suites_do(run, monkeypatch, rust, python, status):
    statuses = [rust, python]
    monkeypatch.setattr(run.subprocess, "call", lambda command, cwd: statuses.pop(0))
    assert run.test([]) == status
    assert statuses == []
