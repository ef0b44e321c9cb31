"""`connect6 selfplay`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from connect6_cli.output import progress
from connect6_core.training.selfplay import selfplay


@click.command("selfplay")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "-n",
    "--games",
    type=click.IntRange(1, 10**8),
    default=10_000,
    show_default=True,
    help="Games that FOLDER should hold in the end.",
)
@click.option(
    "--nodes", type=click.IntRange(1), default=5000, show_default=True, help="Nodes for each turn."
)
@click.option(
    "--seed", type=int, default=0, show_default=True, help="Use another for each new folder."
)
@click.option(
    "--network",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play with this network. A cluster's workers need it at the same path.",
)
@click.option("--workers", type=click.IntRange(1), help="Games at once.  [default: the cores]")
@click.option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler at this address.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    folder: Path,
    games: int,
    nodes: int,
    seed: int,
    network: Path | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Play games for training, and write them to shards in FOLDER.

    Run it again to go on after a stop: only the games that were under way are played anew.
    """
    with progress("Self-play", games) as update:
        played = selfplay(
            folder,
            games,
            nodes=nodes,
            seed=seed,
            network=network,
            workers=workers,
            cluster=cluster,
            on_progress=update,
        )
    if as_json:
        click.echo(json.dumps({"games": games, "played": played}))
    else:
        click.echo(f"{folder} holds {games} games; {played} were played now.")
