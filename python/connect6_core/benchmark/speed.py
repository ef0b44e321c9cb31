"""The engine's speed, as ratios within one run, and a signature of its search."""

from __future__ import annotations

import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from connect6_core import _native
from connect6_core.engine import Engine, rules_of
from connect6_core.game import Game
from connect6_core.point import names

# Undecided positions from the opening to the middle game.
POSITIONS = (
    "J10 H8 H10 G9 H9",
    "J10 K9 K11 I10 K8 J9 L9 M9 L11",
    "J10 K9 K10 I9 K11 H8 J8 H6 I8 I7 L12 G9 L10",
    "J10 I10 J11 H9 I11 K9 K10 K8 L9 M10 K12 L11 K13 L10 J12 M11 L12",
    "J10 I9 J9 L8 K9 I10 I11 I8 H11 K7 J8 H10 I12 L6 M7 M5 J7 M6 H9 K6 L7",
    "J10 L11 L8 K12 J11 I10 J12 K8 L9 J7 K10 I8 M9 K13 L14 M13 M15 M14 N14 N13 K14 K9 M11 I7 L12",
)
_SIGNATURE_DEPTH = 6
_HASH_MB = 64
_ROUNDS = 200_000


@dataclass(frozen=True)
class Speed:
    """One run's figures."""

    profile: str
    cpu_path: str
    signature: str
    threads: int
    one_thread: float
    """Nodes a second."""
    all_threads: float
    separate_engines: float
    """Nodes a second of as many one-thread engines at once: what the machine can give."""
    place_and_undo_ns: float
    vector_evaluation_ns: float
    scalar_evaluation_ns: float


def signature() -> str:
    """A digest of fixed searches. It is the same on every machine until the search changes."""
    digest = 0
    for stones in POSITIONS:
        result = Engine(1, 1, seed=0).search(Game(stones), depth=_SIGNATURE_DEPTH)
        turns = [names(turn) for turn in result.pv]
        digest = zlib.crc32(f"{turns} {result.nodes} {result.score:.6f}".encode(), digest)
    return f"{digest:08x}"


def measure(threads: int, seconds: float) -> Speed:
    """Search each position for `seconds` in each of three ways, by turns, to even out any load."""
    alone = [Engine(1, _HASH_MB, seed=0) for _ in range(threads)]
    ways = (alone[:1], [Engine(threads, _HASH_MB, seed=0)], alone)
    rates = [0.0] * len(ways)
    for stones in POSITIONS:
        for way, engines in enumerate(ways):
            rates[way] += _rate(engines, Game(stones), seconds) / len(POSITIONS)
    steps = _native.time_steps(rules_of(Game(POSITIONS[-1])), _ROUNDS)
    one, together, apart = rates
    place, vector, scalar = (step * 1e9 for step in steps)
    return Speed(
        _native.PROFILE,
        _native.CPU_PATH,
        signature(),
        threads,
        one,
        together,
        apart,
        place,
        vector,
        scalar,
    )


def _rate(engines: list[Engine], game: Game, seconds: float) -> float:
    for engine in engines:
        engine.clear()
    with ThreadPoolExecutor(len(engines)) as pool:
        results = pool.map(lambda engine: engine.search(game, time=seconds), engines)
        return sum(result.nodes / result.time for result in results)
