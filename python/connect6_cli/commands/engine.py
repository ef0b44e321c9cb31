"""`connect6 engine`: play for a window or a contest platform."""

from __future__ import annotations

import sys

import click


@click.command("engine")
@click.option(
    "--time", "seconds", metavar="SECONDS", help="The longest a turn may take.  [default: 3]"
)
@click.option("--threads", metavar="N", help="Threads that search.  [default: one a core]")
@click.option("--level", metavar="N", help="Strength, from 1 to 10.  [default: 10]")
@click.option("--hash", "hash_mb", metavar="MB", help="Size of the hash table.  [default: 64]")
@click.option("--network", metavar="FILE", help="A network to use instead of the built-in one.")
@click.option("--seed", metavar="N", help="Seed for the random choices of the lower levels.")
@click.option("--no-book", is_flag=True, help="Do not play from the opening book.")
@click.option(
    "--ignore-depth",
    is_flag=True,
    help="Search for the whole time, whatever depth the host asks for.",
)
def command(
    seconds: str | None,
    threads: str | None,
    level: str | None,
    hash_mb: str | None,
    network: str | None,
    seed: str | None,
    no_book: bool,
    ignore_depth: bool,
) -> None:
    """Speak the Cloudict and SAU engine protocols.

    Commands come one a line on standard input; type "help" for a list.
    """
    from connect6_core.arena.options import engine_options
    from connect6_core.arena.server import serve
    from connect6_core.checks import cores
    from connect6_core.engine import USUAL_SECONDS

    options = engine_options(
        {
            "time": USUAL_SECONDS if seconds is None else seconds,
            "threads": cores() if threads is None else threads,
            "level": level,
            "hash": hash_mb,
            "network": network,
            "seed": seed,
            "book": not no_book,
        }
    )
    serve(sys.stdin.buffer, sys.stdout.buffer, options, ignore_depth=ignore_depth)
