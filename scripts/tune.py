"""Tune the search's parameters by SPSA: `python scripts/tune.py tune.json --pairs 10000`.

Each pair of games sets the parameters a random step one way against the same step the other way,
and moves them towards the winner. Run it again to go on after a stop. Copy the values that it
prints into rust/engine/src/search/tuning.rs, and accept them by a match.
"""

from __future__ import annotations

import json
import math
import random
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import click

from connect6_cli import options
from connect6_cli.output import progress
from connect6_core import Engine, Game, Stop, _native
from connect6_core.arena.openings import Opening, generate
from connect6_core.files import write_atomically
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved

# A trial step, as a share of the parameter's range.
STEP = 1 / 7
# The share of that step by which one game's win moves a parameter, at the start and at the end.
FIRST_RATE, LAST_RATE = 0.02, 0.004
# Games this long are nearly always drawn.
MOST_STONES = 101

RANGES = {name: (least, most) for name, _, least, most in _native.parameters()}
Values = dict[str, float]


@dataclass(frozen=True)
class Trial:
    """A pair of games between `values` plus `steps` and `values` minus them."""

    opening: Opening
    values: Values
    steps: Values
    seed: int


def play(trial: Trial, stop: Stop, *, time: float, network: Path | None) -> tuple[Trial, int]:
    """The trial, and the wins of its plus side less its losses."""
    chance = random.Random(trial.seed)
    engines = []
    for sign in (1, -1):
        engine = Engine(1, 4, seed=chance.getrandbits(64), network=network)
        for name, value in trial.values.items():
            # Rounding at random lets a whole number be tuned by fractions.
            tried = math.floor(value + sign * trial.steps[name] + chance.random())
            engine._engine.tune(name, tried)
        engines.append(engine)
    first, second = (
        result(Game(trial.opening), order, time, stop) for order in (engines, engines[::-1])
    )
    return trial, first - second


def result(game: Game, engines: list[Engine], time: float, stop: Stop) -> int:
    """1 if the engine that moves first proves a win, -1 if the other does, and else 0."""
    for engine in engines:
        engine.clear()
    side = 0
    while len(game.stones) < MOST_STONES and not stop.is_set():
        found = engines[side].search(game, time=time, stop=stop)
        if (found.win_in or 0) > 0:
            return -1 if side else 1
        game.play(*found.turn)
        side = 1 - side
    return 0


def trials(values: Values, seed: int) -> Iterator[Trial]:
    """Trials without end, each around `values` as they are by then."""
    chance = random.Random(seed)
    for opening in generate(seed):
        steps = {
            name: chance.choice((-STEP, STEP)) * (most - least)
            for name, (least, most) in RANGES.items()
        }
        yield Trial(opening, dict(values), steps, chance.getrandbits(64))


def tune(file: Path, pairs: int, time: float, network: Path | None, workers: int | None) -> Values:
    """The values after `pairs` trials in all, of which `file` keeps count."""
    state = json.loads(file.read_bytes() if file.exists() else '{"pairs": 0, "values": {}}')
    values = {name: state["values"].get(name, value) for name, value, *_ in _native.parameters()}
    before = state["pairs"]
    jobs = islice(trials(values, before), max(pairs - before, 0))
    work = partial(play, time=time, network=network)
    with progress("Tuning", pairs) as update, closing(run_jobs(work, jobs, workers=workers)) as run:
        for done, (trial, lead) in enumerate(run, before + 1):
            move(values, trial, lead * FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (done / pairs))
            write_atomically(file, json.dumps({"pairs": done, "values": values}).encode())
            update(done)
    return values


def move(values: Values, trial: Trial, share: float) -> None:
    """Add that share of the trial's steps to `values`, within their ranges."""
    for name, (least, most) in RANGES.items():
        values[name] = min(max(values[name] + share * trial.steps[name], least), most)


@click.command(help=__doc__)
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--pairs", type=click.IntRange(1), default=10_000, help="Pairs of games in all.")
@click.option("--time", type=click.FloatRange(0, min_open=True), default=0.01, help="For a turn.")
@options.network
@options.workers
def main(file: Path, pairs: int, time: float, network: Path | None, workers: int | None) -> None:
    with reserved(file):
        for name, value in tune(file, pairs, time, network, workers).items():
            click.echo(f"{name} = {round(value)}")


if __name__ == "__main__":
    main()
