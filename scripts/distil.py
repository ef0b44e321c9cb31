"""Train a network from a large teacher: `python scripts/distil.py FOLDER SHARDS...`. Needs a GPU.

Three stages write to FOLDER. First come side lines: a few labelled turns each, from positions that
searches visit. Then a teacher learns from those and from SHARDS. Last, the start's network learns
from the teacher, and is saved as student.c6net. Run it again to go on from the stage that stopped.
"""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

import click
import jax
import numpy as np

from connect6_cli.output import progress
from connect6_core import networks
from connect6_core.files import write_atomically
from connect6_core.jobs import run_jobs
from connect6_core.locks import reserved
from connect6_core.point import SIZE
from connect6_core.training import checkpoint, gradient, model, optimiser, samples
from connect6_core.training.shards import find_shards
from connect6_core.training.store import ShardStore
from distillation import fit_student, fit_teacher, teacher, visits

SHIPPED = Path(__file__).resolve().parents[1] / "rust/engine/network.checkpoint"
# Reading a loss waits for the GPU, so it is done only this often.
STEPS_BETWEEN_REPORTS = 200
VALIDATION_BATCHES = 16
LINES_PER_JOB = 50
COUNT = click.IntRange(1)


def play_side_lines(folder: Path, count: int, games: samples.Samples, network: Path) -> None:
    """Fill `folder` with shards of that many side lines."""
    folder.mkdir(exist_ok=True)
    store = ShardStore(folder, count, {"size": SIZE, "network": networks.digest(network)})
    numbers = store.to_play()
    jobs = iter(lambda: list(islice(numbers, LINES_PER_JOB)), [])
    played = run_jobs(partial(visits.side_lines, games=games, network=network), jobs)
    with progress("Side lines", count) as update, closing(played):
        for line in chain.from_iterable(played):
            store.add(line)
            update(store.done)


@contextmanager
def reporting(title: str, steps: int) -> Iterator[Callable[[int, jax.Array], None]]:
    """A function to call after each step, which shows the losses and checks them."""
    with progress(title, steps) as update:

        def on_step(step: int, losses: jax.Array) -> None:
            if step == steps or not step % STEPS_BETWEEN_REPORTS:
                if not np.isfinite(losses).all():
                    raise gradient.diverged()
                update(step, "value {:.4f}, policy {:.4f}".format(*losses))

        yield on_step


@jax.jit
def judge_by_engine(net: model.Weights, positions: Any) -> tuple[jax.Array, jax.Array]:
    """As `teacher.forward`, by an engine's network."""
    return model.forward(net, positions.patterns, positions.sizes, positions.second)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("shards", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--start", type=Path, default=SHIPPED, help="The checkpoint to begin with.")
@click.option("--side-lines", type=COUNT, default=700_000, help="How many to play.")
@click.option("--width", type=COUNT, default=128, help="The teacher's channels.")
@click.option("--teacher-steps", type=COUNT, default=20_000)
@click.option("--student-steps", type=COUNT, default=50_000)
@click.option("--batch", type=click.IntRange(16), default=2048, help="Samples in a step.")
def main(
    folder: Path,
    shards: tuple[Path, ...],
    start: Path,
    side_lines: int,
    width: int,
    teacher_steps: int,
    student_steps: int,
    batch: int,
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with reserved(folder):
        earlier = checkpoint.load(start)
        net, network = model.layers(earlier.weights), folder / "start.c6net"
        write_atomically(network, model.export(net))
        games = samples.load(find_shards(shards))[0]
        roots = visits.undecided(games)
        play_side_lines(folder / "side-lines", side_lines, roots, network)
        training, validation = samples.load(find_shards([*shards, folder / "side-lines"]))

        if not (folder / "teacher.npz").exists():
            with reporting("Teacher", teacher_steps) as on_step:
                fresh = teacher.initial_weights(width)
                fitted = fit_teacher.fit(fresh, net, training, teacher_steps, batch, on_step)
            np.savez(file := io.BytesIO(), allow_pickle=False, **fitted)
            write_atomically(folder / "teacher.npz", file.getvalue())
        with np.load(folder / "teacher.npz") as stored:
            teaching = jax.device_put(dict(stored))

        with reporting("Student", student_steps) as on_step:
            student = fit_student.fit(
                earlier.weights, teaching, games, student_steps, batch, on_step
            )
        output, learnt = folder / "student.c6net", model.layers(student)
        notes = {"run": {"start": earlier.digest}, "curve": []}
        checkpoint.save(checkpoint.beside(output), student, optimiser.start(student), notes)
        write_atomically(output, model.export(learnt))

    held_back = [fit_teacher.draw(validation, seed, batch) for seed in range(VALIDATION_BATCHES)]
    for name, judge in (
        ("start", partial(judge_by_engine, net)),
        ("teacher", partial(jax.jit(teacher.forward), teaching, net)),
        ("student", partial(judge_by_engine, learnt)),
    ):
        losses = [gradient.losses(judge(at), targets) for at, targets in held_back]
        click.echo("{}: value {:.4f}, policy {:.4f}".format(name, *np.mean(losses, axis=0)))


if __name__ == "__main__":
    main()
