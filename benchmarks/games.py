"""How long the end of a game holds the window, with few games in the data folder and with many.

`python benchmarks/games.py` fills a temporary data folder, and opens a window of its own. The time
runs from the winning stone until the game is stored and Your games, if open, lists it. A stall is
the time between two ticks of a timer, and "own work" the processor time of the window's thread.
"""

from __future__ import annotations

import random
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

import connect6_core as c6
from connect6_core.rating import LEVEL_RATINGS
from connect6_qt.app import App
from connect6_qt.launch import avoid_stalls
from connect6_qt.model import GameOptions, Settings
from connect6_qt.model.history import History
from connect6_qt.model.kinds import kind_for
from connect6_qt.storage import game_file
from connect6_qt.storage.database import Database
from connect6_qt.storage.results import LOST, WON, GameResult, append

COUNTS = (10, 10_000)
ENDINGS = 5
ALMOST_WON = c6.Game("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11")


def fill(home: Path, count: int) -> None:
    """Stores so many rated games of up to 41 stones, with their results."""
    dice, results = random.Random(1), []
    near = [c6.Point(column, row) for column in range(4, 15) for row in range(4, 15)]
    state = game_file.State(1, "here", GameOptions(), c6.Color.BLACK, closed=True)
    (home / "games").mkdir()
    for number in range(count):
        game, name = c6.Game(), f"20260101-000000-{number:08x}"
        for point in dice.sample(near, 41):
            if game.outcome is None:
                game.place(point)
        record = c6.Record(game, white="Connect6 level 1", result=game.outcome or c6.Outcome.WHITE)
        game_file.write(home / "games" / f"{name}.sgf", game_file.StoredGame(record, state))
        result = dice.choice([WON, LOST])
        results.append(GameResult(name, "2026-01-01", 1, result, False, LEVEL_RATINGS[1]))
    with Database(home).transaction() as sql:
        append(sql, results)


def run(app: App, act: Callable[[], object]) -> tuple[float, float]:
    """Does `act` and waits for rest. Returns the longest stall and own work, in milliseconds."""
    loop, ticks = QEventLoop(), [(time.perf_counter(), time.thread_time())]

    def tick() -> None:
        ticks.append((time.perf_counter(), time.thread_time()))
        if ticks[-1][0] - ticks[0][0] > 0.5 and not (app.reader.busy or app.explorer.busy):
            loop.quit()

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    act()
    loop.exec()
    timer.stop()
    stall, work = (max(b[i] - a[i] for a, b in pairwise(ticks)) for i in (0, 1))
    return 1000 * stall, 1000 * work


def end_a_game(app: App) -> tuple[float, float]:
    """Wins a rated game with its last stone."""
    kind = kind_for(History(c6.Record(ALMOST_WON)), GameOptions())
    run(app, lambda: app.session.load(kind, helped=False, edited=True))
    return run(app, lambda: app.session.place(c6.Point.parse("F1")))


def main() -> None:
    """Prints the worst of several endings, for each number of games."""
    qt = QApplication([])
    print(" games  Your games  longest stall, ms  own work, ms")
    for count in COUNTS:
        with tempfile.TemporaryDirectory() as home:
            fill(Path(home), count)
            app = App(Settings(Path(home)))
            app.window.show()
            avoid_stalls()
            for shown in ("closed", "open"):
                if shown == "open":
                    run(app, app.commands.open.open_own_games)
                stalls, works = zip(*(end_a_game(app) for _ in range(ENDINGS)), strict=True)
                print(f"{count:6,}  {shown:10}  {max(stalls):17.1f}  {max(works):12.1f}")
            app.close()
            app.window.close()
    qt.quit()


if __name__ == "__main__":
    main()
