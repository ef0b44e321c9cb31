"""The frame of the command: dispatch, errors, exit statuses and progress."""

import io
import logging
import os
import subprocess
import sys
import types

import click
import pytest

from connect6_cli import commands, options, output
from connect6_cli.main import engine_main, main
from connect6_core import __version__
from connect6_core.errors import MissingExtraError, RecordError


@pytest.fixture
def install(monkeypatch):
    """Makes a click command the only one, under its own name."""

    def install(command):
        monkeypatch.setattr(commands, "names", lambda: [command.name])
        monkeypatch.setattr(commands, "load", lambda name: command)

    return install


@pytest.fixture
def windows(monkeypatch):
    """The arguments of each window opened. Each ends with status 7."""
    opened = []
    package = types.ModuleType("connect6_qt")
    package.launch = types.SimpleNamespace(main=lambda argv, **_: opened.append(argv) or 7)
    monkeypatch.setitem(sys.modules, "connect6_qt", package)
    return opened


def raising(error):
    @click.command("fail")
    def command():
        raise error

    return command


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"connect6 {__version__}\n"


def test_help_lists_every_command_and_loads_no_heavy_library():
    script = (
        "import sys; from connect6_cli.main import main; main(['--help']);"
        "print({'PySide6', 'jax', 'distributed', 'matplotlib'} & set(sys.modules))"
    )
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert set(commands.names()) <= {line.split()[0] for line in lines if line.strip()}
    assert lines[-1] == "set()"


@pytest.mark.parametrize("name", commands.names())
def test_every_command_has_help(name, capsys):
    assert main([name, "--help"]) == 0
    assert capsys.readouterr().out.startswith(f"Usage: connect6 {name}")


def test_no_arguments_open_the_window(windows):
    assert main([]) == 7
    assert windows == [[]]


def test_files_and_folders_open_in_the_window(windows, tmp_path):
    path = tmp_path / "my game.sgf"
    path.write_text("J10")
    assert main([str(path)]) == 7
    assert main([str(path), str(tmp_path)]) == 7
    assert windows == [[str(path)], [str(path), str(tmp_path)]]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["fial"], "did you mean 'fail'?"),
        (["FAIL"], "did you mean 'fail'?"),
        (["zzz"], "'connect6 --help' lists the commands"),
        (["lost.sgf"], "lost.sgf: no such file"),
        ([__file__, "more"], "more"),
        (["--nope"], "--nope"),
        (["fail", "--nope"], "(see 'connect6 fail --help')"),
    ],
)
def test_bad_arguments_get_one_line(args, words, install, windows, capsys):
    install(raising(AssertionError()))
    assert main(args) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), windows) == ("", 1, [])
    assert words in err


@pytest.mark.parametrize(
    ("error", "line"),
    [
        (ValueError("two\n  lines"), "two lines"),
        (ValueError("a \x1b[2J name"), "a \\x1b[2J name"),
        (RecordError("no stones", 3, 12), "game 3, line 12: no stones"),
        (FileNotFoundError(2, "No such file", "a.sgf"), "a.sgf: No such file"),
        (OSError(28, "No space left"), "No space left"),
        (MemoryError(), "out of memory"),
        (MissingExtraError("train"), str(MissingExtraError("train"))),
    ],
)
def test_errors_get_one_line(error, line, install, capsys):
    install(raising(error))
    assert main(["fail"]) == 2
    assert capsys.readouterr() == ("", f"connect6: {line}\n")


@pytest.mark.parametrize(
    ("error", "status"),
    [(KeyboardInterrupt(), 130), (click.Abort(), 130), (click.exceptions.Exit(3), 3)],
)
def test_quiet_endings(error, status, install, capsys):
    install(raising(error))
    assert main(["fail"]) == status
    assert capsys.readouterr() == ("", "")


def test_the_bundle_is_not_told_to_add_an_extra(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "bundle lacks" in str(MissingExtraError("train"))


def test_dask_logs_nothing_while_a_command_uses_a_cluster(install, caplog):
    log = logging.getLogger("a stand-in for Dask's")
    install(click.command("play")(options.cluster(lambda cluster: log.error(cluster or "here"))))
    assert main(["play", "--cluster", "unused"]) == main(["play"]) == 0
    assert caplog.messages == ["here"]


@pytest.mark.parametrize("error", ["KeyboardInterrupt", "ZeroDivisionError"])
def test_ctrl_c_during_the_imports_is_quiet_but_a_bug_is_not(tmp_path, error):
    (tmp_path / "click.py").write_text(f"raise {error}")
    done = subprocess.run([sys.executable, "-m", "connect6_cli"], cwd=tmp_path, capture_output=True)
    assert done.returncode != 0
    assert bool(done.stderr) == (error != "KeyboardInterrupt")


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "connect6_cli", "--version"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_text_that_the_console_cannot_show_is_escaped(install, monkeypatch):
    install(click.command("name")(lambda: print("先手")))
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", newline="")
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["name"]) == 0
    assert console.buffer.getvalue() == b"\\u5148\\u624b\n"


def test_engine_main_is_the_engine_command(install, monkeypatch, capsys):
    install(click.command("engine")(click.option("--level")(lambda level: print(level))))
    monkeypatch.setattr(sys, "argv", ["connect6-engine", "--level", "3"])
    assert engine_main() == 0
    assert capsys.readouterr().out == "3\n"


def test_wildcards_are_expanded_where_the_shell_does_not(install, tmp_path, monkeypatch, capsys):
    install(click.command("list")(click.argument("words", nargs=-1)(lambda words: print(*words))))
    monkeypatch.chdir(tmp_path)
    for name in ("b.sgf", "a.sgf", "[a].txt"):
        (tmp_path / name).touch()
    monkeypatch.setattr(sys, "argv", ["connect6", "list", "*.sgf", "[a].*", "name?"])
    assert main() == 0
    files = "a.sgf b.sgf [a].txt" if os.name == "nt" else "*.sgf [a].*"
    assert capsys.readouterr().out == f"{files} name?\n"


def test_progress_is_silent_off_a_terminal(capsys):
    with output.progress("Playing", 10) as update:
        update(5, "note")
    assert capsys.readouterr() == ("", "")


def test_progress_on_a_terminal_keeps_text_as_text_and_results_apart(monkeypatch, capsys):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "120")
    with output.progress("[red]Playing", 10) as update:
        update(5, note="[/b] leads")
        print("result")
    assert all(text in terminal.getvalue() for text in ("[red]Playing", "5/10", "[/b] leads"))
    assert capsys.readouterr().out == "result\n"
