"""`connect6 bench`."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path

import click

from connect6_cli import options
from connect6_cli.output import progress
from connect6_core.benchmark import positions, speed
from connect6_core.checks import seconds, thread_count

_SPEED_SECONDS = 0.4
_POSITION_SECONDS = 1.0


@click.command("bench")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--positions",
    "use_positions",
    is_flag=True,
    help="Score sets of wins and defences instead: the FILES, or else the engine's own.",
)
@click.option(
    "--time", type=float, metavar="SECONDS", help="For each search; by default 0.4, or 1 for sets."
)
@options.threads
@options.as_json
def command(
    files: tuple[Path, ...],
    use_positions: bool,
    time: float | None,
    threads: int | None,
    as_json: bool,
) -> None:
    """Measure the engine's speed, or score it on positions.

    Use a quiet machine. The speed on --threads is compared with the speed on one.
    """
    if time is not None and seconds("time", time) < 0.001:
        raise ValueError("time must be at least 0.001 seconds")
    if files or use_positions:
        if threads is not None:
            raise click.UsageError("--threads is for the speed only, not for sets of positions")
        _score_sets(files or positions.OWN_SETS, time or _POSITION_SECONDS, as_json)
        return
    with progress("Measuring", None):
        run = speed.measure(thread_count(threads), time or _SPEED_SECONDS)
    if as_json:
        click.echo(json.dumps(asdict(run)))
        return
    node_ns = 1e9 / run.one_thread
    rows = {
        "build": run.profile,
        "CPU path": run.cpu_path,
        "signature": run.signature,
        "one thread": f"{run.one_thread:,.0f} nodes/s",
        f"{run.threads} threads": f"{run.all_threads:,.0f} nodes/s, "
        f"{run.all_threads / run.one_thread:.2f}x one thread, "
        f"{run.all_threads / run.separate_engines:.0%} of separate engines",
        "node": f"{node_ns:.0f} ns, {node_ns / run.place_and_undo_ns:.1f}x "
        f"placing and undoing a pair ({run.place_and_undo_ns:.0f} ns)",
        "evaluation": f"{run.vector_evaluation_ns:.0f} ns, "
        f"{run.scalar_evaluation_ns / run.vector_evaluation_ns:.1f}x as fast as the scalar path",
    }
    for name, value in rows.items():
        click.echo(f"{name:12}{value}")


def _score_sets(paths: tuple[Path, ...], time: float, as_json: bool) -> None:
    sets = [positions.read_set(path) for path in paths]
    scores = []
    for path, chosen in zip(paths, sets, strict=True):
        with progress(path.name, len(chosen.positions)) as update:
            new = positions.run_set(chosen, time, update)
        scores += [{"file": str(path), **asdict(score)} for score in new]
        for score in new if not as_json else ():
            click.echo(f"{path.name}: {_describe(score)}")
    if as_json:
        click.echo(json.dumps({"scores": scores}))


def _describe(score: positions.Score) -> str:
    passed = score.positions - len(score.missed)
    text = f"{passed} of {score.positions} {score.measure} ({passed / score.positions:.1%})"
    if score.median_ms is not None:
        text += f", median {score.median_ms:.1f} ms"
    for label, lines in (
        ("missed lines", score.missed),
        ("of those, proved lost", score.proved_lost),
    ):
        if lines:
            text += f"; {label}: {', '.join(map(str, lines))}"
    return text
