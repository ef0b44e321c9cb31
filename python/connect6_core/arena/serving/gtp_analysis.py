"""The stream of `lz-analyze`."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from connect6_core.arena.protocols.gtp import vertex
from connect6_core.engine import Engine, SearchResult, Stop
from connect6_core.game import Game
from connect6_core.point import Point


class AnalysisStream:
    """Searches `game` until it is closed, and sends the best lines every `interval` seconds."""

    def __init__(
        self, engine: Engine, game: Game, lines: int, interval: float, send: Callable[[str], None]
    ) -> None:
        self._send = send
        self._latest = ""
        self._stop, self._closed = Stop(), threading.Event()
        self._threads = ThreadPoolExecutor(2, "connect6-analysis")
        self._jobs = [self._threads.submit(self._report, interval)]
        if game.outcome is None:
            self._jobs.append(self._threads.submit(self._search, engine, game, lines))

    def close(self) -> None:
        """Stop at once. Nothing is sent afterwards."""
        self._closed.set()
        self._stop.set()
        self._threads.shutdown()
        for job in self._jobs:
            job.result()

    def _search(self, engine: Engine, game: Game, lines: int) -> None:
        self._note(engine.search(game, lines=lines, stop=self._stop, on_progress=self._note))

    def _note(self, result: SearchResult) -> None:
        self._latest = info(result)

    def _report(self, interval: float) -> None:
        while not self._closed.wait(interval):
            if self._latest:
                self._send(self._latest)


def info(result: SearchResult) -> str:
    """A line of the stream. A front end shows one entry on a point, so each gets its own stone."""
    entries: dict[Point, str] = {}
    visits = max(1, result.nodes // len(result.lines))
    for line in result.lines:
        turn = line.turn if line.turn[0] not in entries else line.turn[::-1]
        if turn[0] not in entries:
            stones = [*turn, *(point for later in line.pv[1:] for point in later)]
            entries[turn[0]] = (
                f"info move {vertex(turn[0])} visits {visits} "
                f"winrate {round(5000 * (1 + line.score))} order {len(entries)} "
                f"pv {' '.join(map(vertex, stones))}"
            )
    return " ".join(entries.values())
