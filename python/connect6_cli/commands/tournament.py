"""`connect6 tournament`: rank several engines."""

from __future__ import annotations

from typing import Any

import click

from connect6_cli.commands import _contest
from connect6_core.arena.gauntlet import rate_on_levels
from connect6_core.arena.journal import TOURNAMENT
from connect6_core.arena.runner import Contest
from connect6_core.arena.tournament import Standings, pairs_of

_HELP = f"""Rank several engines, each playing all the others.

{_contest.PLAYERS_HELP}
\b
connect6 tournament level=2 level=3 level=4 -n 20
connect6 tournament --gauntlet function=bot.py:choose level=1 level=3 level=5 -n 20
"""


@click.command("tournament", help=_HELP)
@click.argument("players", nargs=-1, required=True)
@click.option(
    "--gauntlet",
    is_flag=True,
    help="Play only the first player against the others, and rate it on the levels' scale.",
)
@_contest.shared_options("tournament")
def command(players: tuple[str, ...], gauntlet: bool, **options: Any) -> None:
    """Play the tournament, and print its crosstable."""

    def report(contest: Contest) -> _contest.Report:
        standings = Standings(contest.names, contest.matches)
        rated = contest.players, contest.matches, contest.size
        line, values = rate_on_levels(*rated) if gauntlet else ("", {})
        return _contest.Report(str(standings), standings.values() | values, line)

    _contest.run(TOURNAMENT, players, pairs_of(len(players), gauntlet), report, **options)
