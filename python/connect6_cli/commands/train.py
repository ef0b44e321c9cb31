"""`connect6 train`."""

from __future__ import annotations

import json
import math
import signal
from pathlib import Path

import click

from connect6_cli import options, overwriting
from connect6_cli.output import progress
from connect6_cli.signals import Interrupt, handled


@click.command("train")
@click.argument("shards", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The network file, such as best.c6net. Its .checkpoint and .png go beside it.",
)
@click.option(
    "--steps", type=click.IntRange(1, 10**9), default=20_000, metavar="N", help="Steps in all."
)
@click.option(
    "--batch", type=click.IntRange(1, 65536), default=256, metavar="N", help="Samples in a step."
)
@click.option(
    "--rate",
    type=click.FloatRange(0, 1, min_open=True),
    default=0.005,
    metavar="X",
    help="The highest learning rate.",
)
@click.option(
    "--seed",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="Picks the first weights and the order of the samples.",
)
@click.option(
    "--start",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Begin with the weights in another run's checkpoint.",
)
@options.force
@options.as_json
def command(
    shards: tuple[Path, ...],
    output: Path,
    steps: int,
    batch: int,
    rate: float,
    seed: int,
    start: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Fit a network to self-play games.

    SHARDS are files or folders that 'connect6 selfplay' wrote. Run it again to go on from its last
    checkpoint. Needs the optional extra 'train'.
    """
    if output.suffix != ".c6net":
        raise ValueError(f"the output must end in .c6net, not {output.name!r}")
    if math.isnan(rate):
        raise ValueError("the rate must be a number above 0, not nan")

    # JAX crashes if KeyboardInterrupt is raised while it loads, so let Ctrl-C end the process.
    with handled(signal.SIGINT, signal.SIG_DFL):
        # This comes first, since it names the extra if that is missing.
        from connect6_core.training import fit

        # isort: split
        from connect6_core.training import checkpoint, samples
        from connect6_core.training.shards import find_shards

    # With a checkpoint, these files are a run's, and `fit` tells whether that is this one.
    if is_new := not checkpoint.beside(output).exists():
        for path in (output, output.with_suffix(".png")):
            overwriting.confirm(path, force)
    training, validation = samples.load(find_shards(shards))

    def summary(losses: fit.Losses) -> str:
        return f"value {losses.validation_value:.4f}, policy {losses.validation_policy:.4f}"

    def report(step: int, curve: list[fit.Losses]) -> None:
        update(step, summary(curve[-1]) if curve else "")
        if interrupt.pressed:
            raise KeyboardInterrupt

    # JAX also crashes if Python exits while it compiles, so Ctrl-C waits for the end of a step.
    with handled(signal.SIGINT, interrupt := Interrupt()), progress("Training", steps) as update:
        curve = fit.fit(
            training,
            validation,
            output,
            fit.Plan(steps, batch, rate, seed),
            start=start,
            replace=is_new or force,
            on_progress=report,
        )
    if as_json:
        losses = [point._asdict() for point in curve]
        click.echo(json.dumps({"samples": len(training), "losses": losses}))
    else:
        click.echo(
            f"{output}: fitted to {len(training)} positions; on validation, {summary(curve[-1])}."
        )
