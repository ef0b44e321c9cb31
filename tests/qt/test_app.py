"""Starting and ending the app, in processes of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from connect6_qt import startup

APP = Path(startup.__file__).parent
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def run(*arguments, **variables):
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in names}
    return subprocess.run(
        [sys.executable, *arguments],
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )


@on_linux
def test_no_display_is_explained():
    result = run("-m", "connect6_qt")
    assert result.returncode == 2
    assert "no display" in result.stderr


def test_a_platform_that_cannot_start_does_not_abort():
    result = run("-m", "connect6_qt", QT_QPA_PLATFORM="nonesuch")
    assert result.returncode == 2
    assert result.stderr == (
        "connect6: Qt cannot start with QT_QPA_PLATFORM=nonesuch. Unset it and try again.\n"
    )


def test_missing_pyside_is_explained():
    code = "import sys; sys.modules['PySide6'] = None; import connect6_qt.__main__"
    result = run("-c", code, QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 2
    assert "pip install" in result.stderr
    assert "Traceback" not in result.stderr


@on_linux
def test_the_missing_libraries_are_named_and_no_others(monkeypatch):
    monkeypatch.setattr(startup, "_loads", lambda name: not ("icccm" in name or "keysyms" in name))
    for text in (
        startup.explain_platform_failure(["xcb-cursor0 is needed"], {"DISPLAY": ":7"}),
        startup.explain_import_error(ImportError("cannot open shared object file")),
    ):
        assert text.endswith("sudo apt-get install libxcb-icccm4 libxcb-keysyms1")
    monkeypatch.setattr(startup, "_loads", lambda name: True)
    assert ":7 does not answer" in startup.explain_platform_failure([], {"DISPLAY": ":7"})


def test_the_apps_logic_loads_no_widgets():
    folders = ("model", "storage")
    names = [f"{p.parent.name}.{p.stem}" for f in folders for p in (APP / f).glob("[a-z]*.py")]
    names += [f"study.{name}" for name in ("explorer", "hints", "review", "walkthrough")]
    names += ["practice.practice"]
    imports = "; ".join(f"import connect6_qt.{name}" for name in names)
    result = run("-c", f"{imports}; import sys; print('PySide6.QtWidgets' in sys.modules)")
    assert result.stdout == "False\n", result.stderr


IN_MID_SEARCH = """
import signal, sys
from PySide6.QtCore import QTimer
from connect6_core import Game
from connect6_qt import launch
from connect6_qt.model import GameOptions
from connect6_qt.app import App

def begin(app, files):
    app.session.new_game(GameOptions(level=10, seconds=600), Game("J10 K11 K9 I10 H12"))
    QTimer.singleShot(150, lambda: (print(app.session.thinking), {ending}))

App.begin = begin
sys.exit(launch.main([]))
"""


@pytest.mark.parametrize(
    ("ending", "status"), [("app.window.close()", 0), ("signal.raise_signal(signal.SIGINT)", 130)]
)
def test_ending_in_mid_search_is_clean(ending, status):
    result = run("-c", IN_MID_SEARCH.format(ending=ending), QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, result.stdout) == (status, "True\n")
    assert "Traceback" not in result.stderr
