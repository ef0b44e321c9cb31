"""`connect6 engine`: play for a window or a contest platform."""

from __future__ import annotations

import sys

import click

from connect6_cli import options
from connect6_core.arena.options import engine_options
from connect6_core.arena.serving import serve
from connect6_core.checks import cores


@click.command("engine")
@click.option(
    "--protocol",
    type=click.Choice(["cloudict", "sau", "gtp"], case_sensitive=False),
    default="cloudict",
    help="The host's protocol. Its greeting chooses between the first two.",
)
@options.size
@click.option(
    "--time",
    "seconds",
    metavar="SECONDS",
    help="The longest a turn may take.  [default: 3, or what a GTP clock allows]",
)
@click.option("--threads", metavar="N", help="Threads that search.  [default: one a core]")
@click.option("--level", metavar="N", help="Strength, from 1 to 10.  [default: 10]")
@click.option("--hash", "hash_mb", metavar="MB", help="Size of the hash table.  [default: 64]")
@click.option("--network", metavar="FILE", help="A network to use instead of the built-in one.")
@click.option("--seed", metavar="N", help="Seed for the random choices of the lower levels.")
@click.option("--no-book", is_flag=True, help="Do not play from the opening book.")
@click.option(
    "--ignore-depth/--obey-depth",
    default=True,
    help="What to do when the host asks for a depth. ConnectMore always asks for a weak 4 to 6.",
)
def command(
    protocol: str,
    size: int,
    seconds: str | None,
    threads: str | None,
    level: str | None,
    hash_mb: str | None,
    network: str | None,
    seed: str | None,
    no_book: bool,
    ignore_depth: bool,
) -> None:
    """Speak an engine protocol: Cloudict's, SAU's or GTP.

    Commands come one a line on standard input; "help" lists them, or in GTP "list_commands".
    """
    player = engine_options(
        {
            "time": seconds,
            "threads": cores() if threads is None else threads,
            "level": level,
            "hash": hash_mb,
            "network": network,
            "seed": seed,
            "book": not no_book,
        }
    )
    serve(
        sys.stdin.buffer,
        sys.stdout.buffer,
        player,
        protocol,
        size=size,
        obey_depth=not ignore_depth,
    )
