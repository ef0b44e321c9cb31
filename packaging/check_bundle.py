"""Unpack a bundle and use it as a player without Python would: `check_bundle.py ARCHIVE`."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import check_friend

PATIENCE = 120
GAME = "J10 K11 K9"
BOOK_WIN = "J10 A1 S2"
CHINESE = "這步棋很妙，黑棋好手。"
DATA = (".c6book", ".c6net", ".qm", ".qss", ".svg", ".tsv", ".wav")

# An outside engine that plays only if nothing in its environment leads into the bundle.
FUSSY_ENGINE = """#!/bin/sh
case "$LD_LIBRARY_PATH $QT_PLUGIN_PATH" in *_internal*) exit 1 ;; esac
exec "{connect6}" engine "$@"
"""
# On Windows, a Python program that asks the same of the PATH and of its DLL directory.
FUSSY_WINDOWS_ENGINE = """import contextlib, os, subprocess, sys, win32api
folders = os.environ["PATH"]
with contextlib.suppress(win32api.error):  # Raised under Wine if there is no DLL directory.
    folders += win32api.GetDllDirectory()
assert "_internal" not in folders, folders
sys.exit(subprocess.call([{connect6!r}, "engine", *sys.argv[1:]]))
"""


class Bundle:
    """An unpacked bundle, whose programs run in an empty folder and a bare environment."""

    def __init__(self, archive: Path, scratch: Path) -> None:
        # On Windows a semicolon parts the folders in which DLLs are sought.
        place = scratch / ("my 棋" if sys.platform == "win32" else "games; my 棋")
        shutil.unpack_archive(archive, place)
        (self.folder,) = place.iterdir()
        inside = "Connect6.app/Contents/MacOS" if sys.platform == "darwin" else ""
        self.programs = self.folder / inside
        self.home = scratch / "home"
        self.home.mkdir()
        self.environment = {name: str(self.home) for name in ("HOME", "USERPROFILE", "PATH")}
        self.environment |= {"LANG": "C.UTF-8", "CONNECT6_HOME": str(self.home / "data")}
        if sys.platform == "win32":
            self.environment["SYSTEMROOT"] = os.environ["SYSTEMROOT"]

    def start(self, program: str, *args: str, **variables: str) -> subprocess.Popen[str]:
        """Start one of the programs."""
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [self.programs / program, *args], stdin=pipe, stdout=pipe, stderr=pipe,
            cwd=self.home, env=self.environment | variables, encoding="utf-8", errors="replace",
        )  # fmt: skip

    def run(self, program: str, *args: str, typed: str = "", status: int = 0) -> str:
        """What a program prints: its results, or its complaint if it is meant to fail."""
        with self.start(program, *args) as process:
            try:
                out, err = process.communicate(typed, PATIENCE)
            finally:
                process.kill()
        assert process.returncode == status, f"{program} {args}: {process.returncode}\n{err}"
        return err if status else out


def check_data(bundle: Bundle) -> None:
    """The checkout's translations, puzzles and icons are all there, and Qt's own translations."""
    source = Path(__file__).resolve().parents[1] / "python"
    data = {path.name for path in source.rglob("*") if path.suffix in DATA}
    data |= {name.replace("connect6_", "qtbase_") for name in data}
    missing = data - {path.name for path in bundle.folder.rglob("*")}
    assert data and not missing, f"not in the bundle: {missing}"


def check_links(bundle: Bundle) -> None:
    """No plugin has lost a Qt library to the trimming, also those that only a display loads."""
    plugins = list(bundle.folder.rglob("Qt/plugins/*/*.so"))
    assert {"libqxcb.so", "libqwayland.so"} <= {plugin.name for plugin in plugins}
    links = subprocess.check_output(["ldd", *plugins], text=True)
    assert not (lost := re.findall(r"(libQt\S+) => not found", links)), lost


def check_commands(bundle: Bundle) -> None:
    """The commands find NumPy, Qt, chardet and their data. The trainer says why it is missing."""
    assert "selfplay" in bundle.run("connect6", "--help")
    for engine in ("connect6-engine", "connect6-engine-full"):
        assert bundle.run(engine, typed="new black\nquit\n").startswith("move ")
    (bundle.home / "game.txt").write_text(GAME)
    bundle.run("connect6", "convert", "game.txt", "game.png")
    assert (bundle.home / "game.png").read_bytes().startswith(b"\x89PNG")
    (bundle.home / "big5.sgf").write_bytes(f"(;B[jj]C[{CHINESE}])".encode("big5"))
    bundle.run("connect6", "convert", "big5.sgf", "utf8.sgf")
    assert CHINESE in (bundle.home / "utf8.sgf").read_text("utf-8")
    bundle.run("connect6", "selfplay", "shards", "--games=2", "--nodes=50")
    assert "bundle" in bundle.run("connect6", "train", "shards", "-o", "new.c6net", status=2)


def check_book(bundle: Bundle) -> None:
    """The book knows a win that one node of search cannot find."""
    analysis = json.loads(bundle.run("connect6", "analyze", BOOK_WIN, "--nodes=1", "--json"))
    assert analysis["win_in"], analysis


def check_outside_engine(bundle: Bundle, python: Path) -> None:
    """A match against an outside program is played to its end."""
    connect6, fussy = str(bundle.programs / "connect6"), bundle.home / "fussy"
    if sys.platform == "win32":
        fussy.write_text(FUSSY_WINDOWS_ENGINE.format(connect6=connect6), "utf-8")
        command = f'"{python}" "{fussy}"'
    else:
        fussy.write_text(FUSSY_ENGINE.format(connect6=connect6), "utf-8")
        fussy.chmod(0o755)
        command = f'"{fussy}"'
    players = ("nodes=50", f"cmd={command} --level=1")
    result = json.loads(bundle.run("connect6", "match", *players, "--games=2", "--json"))
    assert (result["games"], result["forfeits"]) == (2, []), result


def check_window(bundle: Bundle) -> None:
    """The window opens a game, and so lists it among the recent files."""
    settings, deadline = bundle.home / "data/settings.ini", time.monotonic() + PATIENCE
    program = "connect6-window" if sys.platform == "win32" else "connect6"
    with bundle.start(program, "game.txt", QT_QPA_PLATFORM="offscreen") as window:
        opened = False
        while not opened and window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
            with contextlib.suppress(OSError):
                opened = b"game.txt" in settings.read_bytes()
        running = window.poll() is None
        window.kill()
        assert opened and running, window.communicate()[1]


def check(archive: Path, python: Path) -> None:
    """Raise if anything is wrong with the bundle. `python` has the packages that built it."""
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Bundle(archive, Path(scratch))
        check_data(bundle)
        if sys.platform == "linux":
            check_links(bundle)
        check_commands(bundle)
        check_book(bundle)
        check_outside_engine(bundle, python)
        check_window(bundle)
        check_friend.check(bundle.programs / "connect6", bundle.environment, python)


if __name__ == "__main__":
    check(Path(sys.argv[1]), Path(sys.executable))
    print("The bundle works.")
