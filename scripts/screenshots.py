"""Takes the pictures of the README and the manual again: `python scripts/screenshots.py [NAME...]`.

It needs no display and leaves your own settings and games alone. Each picture is a function
marked `@picture`, which gets a new window and returns the widget to photograph.
"""

from __future__ import annotations

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

import connect6_core as c6
from connect6_core.analysis.puzzles import after_pass
from connect6_core.game import Turn, after
from connect6_qt import theme, translations
from connect6_qt.dialogs.options import OptionsDialog
from connect6_qt.model import Settings, Terms, TimeControl
from connect6_qt.practice.puzzle import points, shipped
from connect6_qt.practice.stage import LESSONS, PUZZLES, Stage
from connect6_qt.storage.collection import Collection
from connect6_qt.study.coach import Coach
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
# Level 5 against level 6.
LOST_GAME = c6.Game(
    "J10 J9 I10 K8 H9 H11 I12 I11 G12 G13 H13 J13 G14 H14 H15 H12 I15 L8 L9 K10 L10 K7 H16 M9 H17 "
    "L6 N8 M5 M7 J6 M8 L5 K6 J7 E13 I7 J8 F14 G15 D12 I17 I13 F16 J12 D13 E17 D18"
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
    window.practice.open(LESSONS).open_chapter(1)
    return window


def coach_at(window: MainWindow, game: c6.Game) -> Coach:
    """Puts `game` on the board, with the person to play."""
    computer = c6.Color.WHITE if game.outcome else game.to_move.opponent
    window.session.new_game(Terms(computer=computer, level=6), game)
    return window.coach


def settle(coach: Coach) -> None:
    """Waits for the analysis to end."""
    while coach.service.busy:
        QApplication.processEvents()
        time.sleep(0.01)


def point_at(window: MainWindow, point: c6.Point) -> None:
    """Moves the pointer onto a point of the board."""
    QTest.qWait(20)
    QTest.mouseMove(window.board.viewport(), window.board.pixel_of(point))


@picture
def learn_threats(window: MainWindow) -> QWidget:
    coach_at(window, opening(57)).threats.trigger()
    point_at(window, c6.Point.parse("I16"))
    return window


@picture
def learn_hints(window: MainWindow) -> QWidget:
    coach = coach_at(window, opening(21))
    coach.hint.trigger()
    settle(coach)
    return window


@picture
def learn_win(window: MainWindow) -> QWidget:
    coach = coach_at(window, opening(55))
    coach.find_win.trigger()
    for _ in range(3):
        settle(coach)
        coach.explainer.advance()
    settle(coach)
    return window


@picture
def learn_review(window: MainWindow) -> QWidget:
    coach = coach_at(window, LOST_GAME)
    coach.review.trigger()
    settle(coach)
    return window


def play(stage: Stage, turn: Turn) -> None:
    """Places a turn, and waits for the computer."""
    stage.attempt.pace = 0
    for point in turn:
        stage.attempt.place(point)
    while stage.attempt.busy:
        QTest.qWait(5)


def open_chapter(window: MainWindow, which: int, name: str) -> Stage:
    """The stage at the chapter with this id."""
    stage = window.practice.open(which)
    stage.open_chapter([chapter.id for chapter in stage.course.chapters].index(name))
    return stage


@picture
def practice_lesson(window: MainWindow) -> QWidget:
    stage = open_chapter(window, LESSONS, "counting")
    for index, turn in enumerate(("M10", "H10 M10", "K12 L8")):
        stage.open_exercise(index)
        play(stage, points(turn))
    return window


@picture
def practice_puzzle(window: MainWindow) -> QWidget:
    earlier = [puzzle for puzzle in shipped() if puzzle.turns == 4][:27]
    for number, puzzle in enumerate(earlier):
        window.practice.progress.note(puzzle.id, unaided=number % 5 != 3)
    stage = open_chapter(window, PUZZLES, "win-4")
    assert stage.course.exercise and stage.course.exercise.solution
    play(stage, stage.course.exercise.solution.turn)
    stage.attempt.hint()
    return window


@picture
def practice_defence(window: MainWindow) -> QWidget:
    stage = open_chapter(window, PUZZLES, "defend-3")
    stage.open_exercise(7)
    game = stage.attempt.game
    tries = c6.Engine(threads=1, hash_mb=1, seed=0).search(game, nodes=20_000, lines=40).lines
    quiet = (
        line.turn for line in tries if not after(game, line.turn).threats(game.to_move).windows
    )
    wins = ((t, c6.solve(after(game, t), kind="double", nodes=20_000, threads=1)) for t in quiet)
    play(stage, next((turn for turn, proof in wins if proof.win_in), after_pass(game).last_turn))
    return window


def take(name: str, folder: Path) -> None:
    """Stages one scene in a window of its own, and saves the picture."""
    with tempfile.TemporaryDirectory() as home:
        storage = Settings(Path(home))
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
