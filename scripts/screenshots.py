"""Takes the pictures of the README and the manual again: `python scripts/screenshots.py [NAME...]`.

It needs no display and leaves your own settings and games alone. Each picture is a function
marked `@picture`, which gets a new window and returns the widget to photograph.
"""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import connect6_core as c6
from connect6_qt import theme, translations
from connect6_qt.dialogs.options import OptionsDialog
from connect6_qt.learn import practice
from connect6_qt.learn.practice.stage import LESSONS
from connect6_qt.session import Storage, Terms, TimeControl
from connect6_qt.session.collection import Collection
from connect6_qt.window import MainWindow

Scene = Callable[[MainWindow], QWidget]

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SCENES: dict[str, Scene] = {}
LANGUAGES = {"chinese": "zh_TW"}
# A game of the engine against itself.
GAME = c6.Game(
    "J10 J8 J9 L8 K9 H11 I11 I10 L10 K10 L11 K11 M12 I9 H10 G11 J12 M9 H12 H9 G10 G8 I8 H7 H8 "
    "G13 H14 I7 H13 J6 J7 J5 L6 H5 L5 I6 K6 I4 K4 M6 F7 L4 N4 M4 N6 O5 O6 M3 I15 M5 P5 N5 J15 "
    "I14 J14 L13 K14 O10 I16 K12 K15 J11 K13 N12 L15 L12 H15 M15 N15"
)


def picture(scene: Scene) -> Scene:
    """Registers a scene under its function's name."""
    SCENES[scene.__name__.replace("_", "-")] = scene
    return scene


def opening(stones: int) -> c6.Game:
    """The first stones of GAME."""
    return c6.Game(GAME.stones[:stones])


@picture
def window(window: MainWindow) -> QWidget:
    window.session.new_game(Terms(level=4), opening(39))
    return window


@picture
def win(window: MainWindow) -> QWidget:
    theme.apply("dark")
    window.session.new_game(Terms(level=4), GAME)
    return window


@picture
def rules(window: MainWindow) -> QWidget:
    window.helping.rules.trigger()
    assert window.helping.dialog is not None
    return window.helping.dialog


@picture
def turns(window: MainWindow) -> QWidget:
    record = c6.Record(GAME, black="Level 6", white="Level 6", event="Engine game")
    node = record.tree.main_line()[11]
    assert node.parent is not None
    node.parent.play("G8", "F7")
    node.parent.play("G8", "M10")
    window.files.document.open(record, "engine-game.sgf", node=node)
    node.comment = "White builds a second group below."
    window.viewing.numbers.trigger()
    window.viewing.show_turns()
    return window


@picture
def collection(window: MainWindow) -> QWidget:
    records = []
    for seed in range(120):
        levels = {c6.Color.BLACK: 2 + seed % 4, c6.Color.WHITE: 2 + seed // 4 % 4}
        engines = {
            color: c6.Engine(threads=1, hash_mb=1, level=level, seed=seed)
            for color, level in levels.items()
        }
        game = c6.Game("J10")
        while game.outcome is None:
            game.play(*engines[game.to_move].search(game, nodes=500).turn)
        black, white = (f"Level {level}" for level in levels.values())
        records.append(c6.Record(game, black=black, white=white))
    window.session.new_game(Terms(computer=None), c6.Game("J10"))
    page = window.files.opening.page
    page.set_collection(Collection("engine-games.sgf", records))
    window.side_panel.open_page(page)
    page.next_turns.setCurrentIndex(page.next_turns.model().index(0, 0))
    return window


@picture
def set_up(window: MainWindow) -> QWidget:
    window.session.new_game(start=opening(15))
    window.setting_up.action.trigger()
    return window


@picture
def clocks(window: MainWindow) -> QWidget:
    dialog = OptionsDialog(Terms(clock=TimeControl(600, 5)), "", window)
    dialog.show()
    return dialog


@picture
def chinese(window: MainWindow) -> QWidget:
    practice.install(window).open(LESSONS).open_chapter(1)
    return window


def take(name: str, folder: Path) -> None:
    """Stages one scene in a window of its own, and saves the picture."""
    with tempfile.TemporaryDirectory() as home:
        storage = Storage(Path(home))
        storage.set("view/appearance", "light")
        window = MainWindow(storage)
        window.resize(1024, 700)
        window.show()
        try:
            widget = SCENES[name](window)
            QTest.qWait(50)
            image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
            if not image.save(str(folder / f"{name}.png")):
                raise OSError(f"cannot write {name}.png in {folder}")
        finally:
            window.shut_down()
            window.close()


def main() -> None:
    """Takes the pictures named on the command line, or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SCENES))
    parser.add_argument("--into", type=Path, default=IMAGES, help="the folder for the pictures")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in SCENES]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_SCALE_FACTOR", "1.5")
    app = QApplication([])
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or SCENES:
        with translations.speaking(app, LANGUAGES.get(name, translations.ENGLISH)):
            take(name, arguments.into)
        print(arguments.into / f"{name}.png")
    app.quit()


if __name__ == "__main__":
    main()
