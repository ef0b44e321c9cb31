"""How long the window stalls while analysis uses every core, and how long a review takes.

`python benchmarks/analysis.py` opens a window of its own. A timer asks to run every millisecond
while the pointer sweeps the board; a stall is the time from one of its ticks to the next. "Own
work" is the most processor time that the window's thread used in one, whatever else was running.
"""

from __future__ import annotations

import gc
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import connect6_core as c6
from connect6_qt.app import App
from connect6_qt.launch import avoid_stalls
from connect6_qt.model import GameOptions, Settings, navigation

SECONDS = 4.0
STONES = 61
MERGED_GAMES = 5000


def long_game() -> c6.Game:
    """The first 61 stones of a game between weak players, whose faults make a review work."""
    seed = 0
    while True:
        engine, game = c6.Engine(threads=1, hash_mb=1, level=3, seed=seed), c6.Game("J10")
        while game.outcome is None and len(game.stones) < STONES:
            game.play(*engine.search(game).turn)
        if game.outcome is None:
            return game
        seed += 1


def measure(name: str, app: App, over: Callable[[float], bool]) -> None:
    """Runs the window until `over(seconds)`, and prints its stalls."""
    ticks, worked = [time.perf_counter()], [time.thread_time()]
    loop = QEventLoop()

    def tick() -> None:
        ticks.append(time.perf_counter())
        worked.append(time.thread_time())
        seconds = ticks[-1] - ticks[0]
        point = c6.Point(5 + int(seconds * 20) % 9, 5 + int(seconds * 3) % 9)
        if point != app.table.board.hovered:
            QTest.mouseMove(app.table.board.viewport(), app.table.board.pixel_of(point))
        if over(seconds):
            loop.quit()

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    stalls = [1000 * (later - earlier) for earlier, later in pairwise(ticks)]
    typical = statistics.quantiles(stalls, n=100)[-1]
    work = 1000 * max(later - earlier for earlier, later in pairwise(worked))
    print(f"{name:24} {ticks[-1] - ticks[0]:7.1f} {typical:14.1f} {max(stalls):12.1f} {work:13.1f}")


def type_in_a_large_tree(app: App) -> None:
    """Prints the window's own work for each key of a comment, in a tree of many merged games."""
    dice, record = random.Random(6), c6.Record()
    near = [c6.Point(column, row) for column in range(5, 14) for row in range(5, 14)]
    for _ in range(MERGED_GAMES):
        game = c6.Game("J10")
        for point in dice.sample(near, 41):
            if game.outcome is None and game[point] is None:
                game.place(point)
        node = record.tree.root
        for turn in game.turns[:-1]:
            node = node.play(*turn)
    gc.freeze()  # As the app does once it has read a large file.
    app.document.open(record, "merged")
    QTest.qWait(300)
    costs = []
    for letter in "a comment typed at a fair pace":
        began = time.thread_time()
        QTest.keyClicks(app.study.controls.comment, letter)
        QApplication.processEvents()
        costs.append(1000 * (time.thread_time() - began))
    print(
        f"A key of a comment among {MERGED_GAMES:,} merged games, own work: "
        f"median {statistics.median(costs):.1f} ms, most {max(costs):.1f} ms"
    )
    measure("Autosaving that tree", app, lambda seconds: seconds > SECONDS)


def main() -> None:
    """Prints a row for an idle window, and one for each kind of analysis."""
    qt, game = QApplication([]), long_game()
    with tempfile.TemporaryDirectory() as home:
        app = App(Settings(Path(home)))
        app.window.resize(1024, 700)
        app.window.show()
        avoid_stalls()
        session = app.session
        try:
            session.new_game(GameOptions(computer=None), game)
            session.go_to(session.history.line()[3])
            app.display.set_threats(True)
            QTest.qWait(300)
            print(f"{'':24} seconds  99% under, ms  longest, ms  own work, ms")
            measure("No analysis", app, lambda seconds: seconds > SECONDS)
            QTimer.singleShot(0, lambda: app.hints.set_live(True))
            measure("Live analysis", app, lambda seconds: seconds > SECONDS)
            steps = QTimer(interval=200)
            steps.timeout.connect(lambda: navigation.step(session, 1))
            steps.start()
            measure("The same, stepping on", app, lambda seconds: seconds > SECONDS)
            steps.stop()
            app.hints.set_live(False)
            QTimer.singleShot(0, app.review.start)
            measure(f"Review of {STONES} stones", app, lambda _: bool(app.review.entries))
            type_in_a_large_tree(app)
        finally:
            app.close()
            app.window.close()
    qt.quit()


if __name__ == "__main__":
    main()
