"""`connect6 train`."""

from __future__ import annotations

import json
import math
from pathlib import Path

import click

from connect6_cli.output import progress


@click.command("train")
@click.argument("shards", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The network file, such as best.c6net. Its .checkpoint and .png go beside it.",
)
@click.option("--steps", type=click.IntRange(1), default=20_000, show_default=True)
@click.option(
    "--batch",
    type=click.IntRange(1, 65536),
    default=256,
    show_default=True,
    help="Samples in a step.",
)
@click.option(
    "--rate",
    type=click.FloatRange(0, 1, min_open=True),
    default=0.005,
    show_default=True,
    help="The highest learning rate.",
)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@click.option(
    "--start",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Begin with the weights in another run's checkpoint.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the losses as JSON.")
def command(
    shards: tuple[Path, ...],
    output: Path,
    steps: int,
    batch: int,
    rate: float,
    seed: int,
    start: Path | None,
    as_json: bool,
) -> None:
    """Fit a network to self-play SHARDS, given as files or folders.

    Run it again to go on from its last checkpoint. Needs the optional extra 'train'.
    """
    from connect6_core.training import fit, samples
    from connect6_core.training.shards import find_shards

    if output.suffix != ".c6net":
        raise ValueError(f"the output must end in .c6net, not {output.name!r}")
    if math.isnan(rate):
        raise ValueError("the rate must be a number above 0, not nan")
    output.parent.mkdir(parents=True, exist_ok=True)
    training, validation = samples.load(find_shards(shards))

    def summary(losses: fit.Losses) -> str:
        return f"value {losses.validation_value:.4f}, policy {losses.validation_policy:.4f}"

    with progress("Training", steps) as update:
        curve = fit.fit(
            training,
            validation,
            output,
            fit.Plan(steps, batch, rate, seed),
            start=start,
            on_progress=lambda step, curve: update(step, summary(curve[-1]) if curve else ""),
        )
    if as_json:
        losses = [point._asdict() for point in curve]
        click.echo(json.dumps({"samples": len(training), "losses": losses}))
    else:
        click.echo(
            f"{output}: fitted to {len(training)} positions; on validation, {summary(curve[-1])}."
        )
