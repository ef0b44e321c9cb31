"""`connect6 match`: play one engine against another."""

from __future__ import annotations

from typing import Any

import click

from connect6_cli.commands import _contest
from connect6_core.arena.journal import MATCH
from connect6_core.arena.results import match_values

_HELP = f"""Play one engine against another.

{_contest.PLAYERS_HELP}
\b
connect6 match level=5 level=4
connect6 match time=0.1 "cmd=./gameEngine,dir=cloudict,init=depth 4,init=vcf"
"""


@click.command("match", help=_HELP, context_settings={"allow_extra_args": True})
@click.argument("first")
@click.argument("second")
@_contest.shared_options("match")
def command(first: str, second: str, **options: Any) -> None:
    """Play the match, and print its report."""
    if click.get_current_context().args:
        raise click.UsageError("a match has two players; put quotes around one that has spaces")
    _contest.run(
        MATCH,
        [first, second],
        [(0, 1)],
        lambda contest: _contest.Report(
            str(contest.matches[0, 1]), match_values(contest.matches[0, 1])
        ),
        **options,
    )
