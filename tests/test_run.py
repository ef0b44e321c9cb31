"""The launcher's decisions. What it builds and installs is tested by .ci/run."""

import http.server
import importlib.util
import os
import shutil
import sys
import threading
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks Qt's libraries")


@pytest.fixture
def run():
    """A fresh copy of run.py, whose set-up steps are listed in `run.steps` and not run."""
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[1] / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.steps, module.real_step = [], module.step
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


@pytest.mark.parametrize(("packages_install", "blamed"), [(False, "packages"), (True, "linker")])
def test_the_linker_is_blamed_only_for_the_build(run, packages_install, blamed):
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


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


class Rustup(http.server.BaseHTTPRequestHandler):
    """Stands in for Rust's download site. Its installer makes a cargo that only has a version."""

    def do_HEAD(self):
        self.send_response(self.server.status)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.server.downloads += 1
        self.wfile.write(
            b"""#!/bin/sh
            PATH=/bin:/usr/bin
            mkdir -p "$CARGO_HOME/bin" && cd "$CARGO_HOME/bin"
            printf '#!/bin/sh\\necho cargo 1.999.0' >cargo && chmod +x cargo
            test -z "$CUT_OFF"
            """
        )

    def log_message(self, *_):
        pass


@pytest.fixture
def site(run, tmp_path, monkeypatch):
    """The stand-in, for a system whose only program is `bin/cc`. The real puccinialin runs."""
    if os.name == "nt":
        pytest.skip("the stand-in is a shell script")
    server = http.server.HTTPServer(("127.0.0.1", 0), Rustup)
    server.status, server.downloads = 200, 0
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    program(tmp_path / "bin/cc", "")
    run.TOOLS, run.RUST, run.step = tmp_path / "tools", tmp_path / "tools/rust", run.real_step
    program(run.TOOLS / "puccinialin/bin/python", f'exec "{sys.executable}" "$@"')
    run.sync_command = lambda venv: [tmp_path / "bin/cc"]
    with mock.patch.dict(
        os.environ,
        PATH=str(tmp_path / "bin"),
        CARGO_HOME=str(tmp_path / "cargo"),
        RUSTUP_UPDATE_ROOT=f"http://127.0.0.1:{server.server_port}",
        no_proxy="*",
    ):
        yield server
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize("cargo", [None, "echo cargo 1.63.0", "echo no toolchain >&2; exit 1"])
def test_rust_is_set_up_in_the_clone_once(run, site, tmp_path, capfd, cargo):
    if cargo:
        program(tmp_path / "bin/cargo", cargo)
    for first in (True, False):
        with mock.patch.dict(os.environ):
            run.find_rust()
            assert shutil.which("cargo") == str(run.RUST / "cargo/bin/cargo")
            assert os.environ["RUSTUP_HOME"] == str(run.RUST / "rustup")
        out, err = capfd.readouterr()
        assert (site.downloads, out) == (1, "")
        assert "static.rust-lang.org" in err.splitlines()[0] if first else not err
    assert not (tmp_path / "cargo").exists()


@pytest.mark.parametrize("place", ["bin", "cargo/bin"])
def test_the_systems_rust_is_used(run, site, tmp_path, place):
    program(tmp_path / place / "cargo", "echo cargo 1.100.0")
    run.find_rust()
    assert shutil.which("cargo") == str(tmp_path / place / "cargo")
    assert not run.RUST.exists()


def test_a_download_of_rust_that_fails_is_made_again(run, site, capfd):
    for site.status in (503, 200):
        with mock.patch.dict(os.environ, CUT_OFF="yes"):
            assert run.main(["--help"]) == 2
        assert "could not download Rust" in capfd.readouterr().err.splitlines()[-1]
    run.find_rust()
    assert "Installing rust" in capfd.readouterr().err


def test_nothing_is_downloaded_without_a_linker(run, site, tmp_path):
    (tmp_path / "bin/cc").unlink()
    with pytest.raises(run.SetupError, match="no C linker"):
        run.find_rust()
    assert not site.downloads


@pytest.mark.parametrize(
    ("rust", "python", "status"), [(0, 0, 0), (101, 0, 101), (0, 1, 1), (101, 1, 101)]
)
def test_the_tests_pass_only_if_both_suites_do(run, monkeypatch, rust, python, status):
    statuses = [rust, python]
    monkeypatch.setattr(run.subprocess, "call", lambda command, cwd: statuses.pop(0))
    assert run.test([]) == status
    assert statuses == []
