"""The launcher's decisions. What it builds and installs is tested by .ci/run."""

import importlib.util
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")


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
    run.WITHOUT_JAX = {}
    assert run.needs_qt(line.split()) == qt
    assert run.selection_for(line.split()) == selection.split()


@pytest.mark.parametrize(("system", "machine"), [("darwin", "x86_64"), ("win32", "ARM64")])
def test_the_trainer_is_left_out_where_there_is_no_jax(run, system, machine):
    run.sys = SimpleNamespace(platform=system)
    run.platform = SimpleNamespace(machine=lambda: machine)
    assert " ".join(run.selection_for(["test"])) == "--all-extras --group dev --no-extra train"
    with pytest.raises(run.SetupError, match="needs JAX"):
        run.selection_for(["train"])


@pytest.mark.parametrize(("packages_install", "blamed"), [(False, "packages"), (True, "Rust")])
def test_rust_is_blamed_only_for_the_build(run, packages_install, blamed):
    run.find_rust, run.sync_command = lambda: None, lambda venv: ["uv", "sync"]
    run.step = lambda *command: packages_install and "--no-install-project" in command
    with pytest.raises(run.SetupError, match=blamed):
        run.install()


@ON_LINUX
@pytest.mark.parametrize("root", [[], ["sudo"]])
def test_a_missing_library_is_installed_where_the_user_may(run, lacking, root):
    lacking("apt-get", root=root)
    run.provide_qt_libraries()
    command = run.steps[-1]
    assert ("sudo" in command, "install" in command) == (bool(root), True)
    assert [word for word in command if word.startswith("lib")] == ["libxcb-icccm4"]


@ON_LINUX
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
