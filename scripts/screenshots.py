"""Takes the pictures of the README and the manual again: `python scripts/screenshots.py [NAME...]`.

It needs no display and leaves your own settings and games alone. Each picture is a function
marked `@picture`, which gets a new app and returns the widget to photograph. The Chinese one needs
a font such as Noto Sans CJK.
"""

from __future__ import annotations

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import connect6_core as c6
from connect6_core.analysis.puzzles import after_pass
from connect6_core.analysis.summary import summary
from connect6_core.game import Turn, after
from connect6_qt import translations
from connect6_qt.app import App
from connect6_qt.model import GameOptions, Settings, navigation
from connect6_qt.model.display import Look
from connect6_qt.practice.course import Course
from connect6_qt.practice.practice import LESSONS, PUZZLES, RATED, Practice
from connect6_qt.practice.puzzle import points
from connect6_qt.storage.collection import Collection, Source

Scene = Callable[[App], QWidget]

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
SCENES: dict[str, Scene] = {}
LANGUAGES = {"chinese": "zh_TW"}
# A game of the engine against itself.
GAME = c6.Game(
    "J10 J8 J9 L8 K9 H11 I11 I10 L10 K10 L11 K11 M12 I9 H10 G11 J12 M9 H12 H9 G10 G8 I8 H7 H8 "
    "G13 H14 I7 H13 J6 J7 J5 L6 H5 L5 I6 K6 I4 K4 M6 F7 L4 N4 M4 N6 O5 O6 M3 I15 M5 P5 N5 J15 "
    "I14 J14 L13 K14 O10 I16 K12 K15 J11 K13 N12 L15 L12 H15 M15 N15"
)
# Level 5 against level 6.
LOST_GAME = c6.Game(
    "J10 J9 I10 K8 H9 H11 I12 I11 G12 G13 H13 J13 G14 H14 H15 H12 I15 L8 L9 K10 L10 K7 H16 M9 H17 "
    "L6 N8 M5 M7 J6 M8 L5 K6 J7 E13 I7 J8 F14 G15 D12 I17 I13 F16 J12 D13 E17 D18"
)


def picture(scene: Scene) -> Scene:
    """Registers a scene under its function's name."""
    SCENES[scene.__name__.replace("_", "-")] = scene
    return scene


def first_stones(stones: int) -> c6.Game:
    """The first stones of GAME."""
    return c6.Game(GAME.stones[:stones])


@picture
def window(app: App) -> QWidget:
    app.session.new_game(GameOptions(level=4), first_stones(39))
    return app.window


@picture
def win(app: App) -> QWidget:
    app.display.set_appearance("dark")
    app.display.set_look(Look.FLAT)
    app.session.new_game(GameOptions(level=4), GAME)
    return app.window


@picture
def turns(app: App) -> QWidget:
    record = c6.Record(GAME, black="Level 6", white="Level 6", event="Engine game")
    node = record.tree.main_line()[11]
    assert node.parent is not None
    node.parent.play("G8", "F7").play("E6", "I7")
    node.parent.play("G8", "M10")
    app.document.open(record, "engine-game.sgf")
    app.session.go_to(node)
    app.session.set_comment(node, "White builds a second group below.")
    navigation.step(app.session, -1)
    app.display.set_studying(True)
    return app.window


@picture
def collection(app: App) -> QWidget:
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
    app.document.open(c6.Record(c6.Game("J10")), "engine-games.sgf")
    app.explorer.open(Collection(Source("engine-games.sgf"), records))
    app.display.set_studying(True)
    settle(app)
    app.explorer.point_at(app.explorer.turns[0].turn)
    return app.window


@picture
def chinese(app: App) -> QWidget:
    app.practice.open(LESSONS)
    app.practice.open_chapter(1)
    return app.window


def play_from(app: App, game: c6.Game) -> None:
    """Puts `game` on the board, with the person to play."""
    computer = c6.Color.WHITE if game.outcome else game.to_move.opponent
    app.session.new_game(GameOptions(computer=computer, level=6), game)


def settle(app: App) -> None:
    """Waits for the work in the background to end."""
    while app.analysis.busy or app.explorer.busy:
        QApplication.processEvents()
        time.sleep(0.01)


@picture
def learn_hint(app: App) -> QWidget:
    play_from(app, first_stones(57))
    for _ in range(2):
        app.hint_steps.advance()
    return app.window


@picture
def learn_threats(app: App) -> QWidget:
    play_from(app, first_stones(57))
    app.display.set_threats(True)
    app.display.set_studying(True)
    return app.window


@picture
def learn_win(app: App) -> QWidget:
    play_from(app, first_stones(55))
    app.walkthrough.begin(app.session.node)
    for _ in range(3):
        settle(app)
        app.walkthrough.advance()
    return app.window


@picture
def learn_review(app: App) -> QWidget:
    play_from(app, LOST_GAME)
    app.review.start()
    settle(app)
    app.review.show_answers()
    app.review.show(summary(app.review.entries).moments[0].number)
    return app.window


def play(practice: Practice, turn: Turn) -> None:
    """Places a turn, and waits for the computer."""
    practice.attempt.pacer.pace = 0
    for point in turn:
        practice.attempt.place(point)
    while practice.attempt.busy:
        QTest.qWait(5)


def open_chapter(app: App, which: int, name: str) -> Practice:
    """Practice at the chapter with this id."""
    practice = app.practice
    practice.open(which)
    assert isinstance(practice.course, Course)
    practice.open_chapter([chapter.id for chapter in practice.course.chapters].index(name))
    return practice


@picture
def practice_lesson(app: App) -> QWidget:
    practice = open_chapter(app, LESSONS, "counting")
    for index, turn in enumerate(("M10", "H10 M10", "K12 L8")):
        practice.open_exercise(index)
        play(practice, points(turn))
    return app.window


@picture
def practice_puzzle(app: App) -> QWidget:
    random.seed(1)
    stream = app.practice.stream
    for _ in range(4):
        stream.advance()
        stream.note_solved(unaided=True)
    stream.advance()
    practice = app.practice
    practice.open(RATED)
    assert practice.course.exercise and practice.course.exercise.solution
    play(practice, practice.course.exercise.solution.turn)
    practice.attempt.hint()
    return app.window


@picture
def opening(app: App) -> QWidget:
    practice = open_chapter(app, LESSONS, "opening")
    while practice.opening_map.busy:
        QApplication.processEvents()
        time.sleep(0.01)
    return app.window


@picture
def practice_defence(app: App) -> QWidget:
    practice = open_chapter(app, PUZZLES, "defend-3")
    practice.open_exercise(7)
    game = practice.attempt.game
    tries = c6.Engine(threads=1, hash_mb=1, seed=0).search(game, nodes=20_000, lines=40).lines
    quiet = (
        line.turn for line in tries if not after(game, line.turn).threats(game.to_move).windows
    )
    wins = ((t, c6.solve(after(game, t), kind="double", nodes=20_000, threads=1)) for t in quiet)
    play(practice, next((turn for turn, proof in wins if proof.win_in), after_pass(game).last_turn))
    return app.window


def take(name: str, folder: Path) -> None:
    """Stages one scene in a window of its own, and saves the picture."""
    with tempfile.TemporaryDirectory() as home:
        settings = Settings(Path(home))
        settings.set("view/appearance", "light")
        app = App(settings)
        app.window.resize(1024, 700)
        app.window.show()
        try:
            widget = SCENES[name](app)
            settle(app)
            QTest.qWait(50)
            image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
            if not image.save(str(folder / f"{name}.png")):
                raise OSError(f"cannot write {name}.png in {folder}")
        finally:
            app.close()
            # Dialogs too: one left open would take the pointer in a later scene.
            QApplication.closeAllWindows()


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
