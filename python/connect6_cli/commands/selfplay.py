"""`connect6 selfplay`."""

from __future__ import annotations

import json
import secrets
from pathlib import Path

import click

from connect6_cli import options
from connect6_cli.output import progress
from connect6_core.training.selfplay import selfplay
from connect6_core.training.shards import read_shard, shards_in


@click.command("selfplay")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "-n",
    "--games",
    type=click.IntRange(1, 10**8),
    default=10_000,
    metavar="N",
    help="Games that FOLDER should hold in the end.",
)
@click.option(
    "--nodes", type=click.IntRange(1), default=5000, metavar="N", help="Nodes for each turn."
)
@click.option(
    "--seed",
    type=int,
    metavar="N",
    help="Picks the games.  [default: that of FOLDER's games, or else a new one]",
)
@options.size
@options.network
@options.workers
@options.cluster
@options.as_json
def command(
    folder: Path,
    games: int,
    nodes: int,
    seed: int | None,
    size: int,
    network: Path | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Play games for training.

    They are written to shards in FOLDER. Run it again to go on after a stop: only the games that
    were under way are played anew.
    """
    seed = _seed_for(folder) if seed is None else seed
    with progress("Self-play", games) as update:
        played = selfplay(
            folder,
            games,
            nodes=nodes,
            seed=seed,
            size=size,
            network=network,
            workers=workers,
            cluster=cluster,
            on_progress=update,
        )
    if as_json:
        click.echo(json.dumps({"games": games, "played": played}))
    else:
        click.echo(f"{folder} has enough games. Asked for: {games}; played now: {played}.")


def _seed_for(folder: Path) -> int:
    """Two folders with one seed would hold the same games, so a new folder gets its own."""
    shards = shards_in(folder)
    seed = read_shard(shards[0]).settings.get("seed") if shards else None
    return seed if isinstance(seed, int) else secrets.randbelow(10**9)
