"""Check an installed wheel. Run it with that installation's Python, outside the checkout.

Its argument is a file that lists the checkout's files under python/, which must all be installed.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from unittest import mock

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

import connect6_core as c6
from connect6_cli.main import main
from connect6_qt.app import App

PACKAGES = Path(sysconfig.get_path("platlib"))


def run(program: str, *args: str, typed: str = "") -> str:
    """What one of the installed programs prints."""
    path = shutil.which(program, path=sysconfig.get_path("scripts"))
    assert path, f"{program} is not installed"
    return subprocess.check_output([path, *args], input=typed, text=True)


def check_files(listing: Path) -> None:
    """Nothing was dropped on the way into the wheel."""
    assert Path(c6.__file__).is_relative_to(PACKAGES), c6.__file__
    files = [Path(line).relative_to("python") for line in listing.read_text().splitlines()]
    missing = [str(file) for file in files if not (PACKAGES / file).is_file()]
    assert files and not missing, f"not in the wheel: {missing}"


def check_library() -> None:
    """The engine plays a whole game, which survives a file, and the book opens."""
    assert c6.book(c6.Game("J10 A1 S2"))[0].win_in
    game, engine = c6.Game(), c6.Engine(threads=1, hash_mb=8, seed=1)
    while game.outcome is None:
        game.play(*engine.search(game, nodes=500).turn)
    c6.write_games("game.sgf", [game])
    assert [record.game for record in c6.read_games("game.sgf")] == [game]


def check_commands() -> None:
    """Both programs start, and every command loads without the extras."""
    assert c6.__version__ in run("connect6", "--version")
    assert "selfplay" in run("connect6", "--help")
    assert "\nmove " in "\n" + run("connect6-engine", typed="new black\nquit\n")


def check_window() -> None:
    """`connect6` opens the window, and the computer answers a click on the board."""
    os.environ.update(QT_QPA_PLATFORM="offscreen", CONNECT6_HOME=str(Path("home").resolve()))
    begin, apps = App.begin, []

    def begin_and_play(app: App, files: Sequence[Path] = ()) -> None:
        begin(app, files)
        apps.append(app)
        board, left = app.table.board, Qt.MouseButton.LeftButton
        QTest.qWait(100)
        QTest.mouseClick(board.viewport(), left, pos=board.pixel_of(c6.Point.parse("J10")))
        watch = QTimer(app, interval=50)
        watch.timeout.connect(lambda: app.session.thinking or app.window.close())
        watch.start()

    with mock.patch.object(App, "begin", begin_and_play):
        assert main([]) == 0
    assert len(apps[0].session.game.stones) == 3


if __name__ == "__main__":
    check_files(Path(sys.argv[1]))
    check_library()
    check_commands()
    check_window()
    print("The installed wheel works.")
