"""Options that mean the same in several commands."""

from __future__ import annotations

import logging
from pathlib import Path

import click

from connect6_core.checks import MOST_THREADS
from connect6_core.point import SIZE, SIZES


def _quieten_dask(ctx: click.Context, _: click.Parameter, address: str | None) -> str | None:
    """Dask logs a traceback for each failure that the command goes on to report in one line."""
    if address is not None:
        logging.disable(logging.ERROR)
        ctx.call_on_close(lambda: logging.disable(logging.NOTSET))
    return address


as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
force = click.option("--force", is_flag=True, help="Replace the output file if it exists.")
threads = click.option(
    "--threads",
    type=click.IntRange(1, MOST_THREADS),
    metavar="N",
    help="Threads that search; by default, one a core.",
)
nodes = click.option("--nodes", type=click.IntRange(1), metavar="N", help="Nodes at most.")
network = click.option(
    "--network",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A network to use instead of the built-in one.",
)
size = click.option(
    "--size",
    type=click.IntRange(SIZES[0], SIZES[-1]),
    default=SIZE,
    metavar="N",
    help="Play on a board of N by N points.",
)
workers = click.option(
    "-j",
    "--workers",
    type=click.IntRange(1),
    metavar="N",
    help="Games at once; by default, as many as the cores allow.",
)
cluster = click.option(
    "--cluster",
    metavar="ADDRESS",
    callback=_quieten_dask,
    help="Work on the Dask scheduler at ADDRESS.",
)
