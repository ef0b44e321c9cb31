"""`connect6 solve`."""

from __future__ import annotations

import json

import click

from connect6_cli import options
from connect6_cli.position import line_json, line_text, load, position_arguments
from connect6_core import Verdict, solve
from connect6_core.point import names
from connect6_core.proof import KINDS, USUAL_SECONDS, Kind

_KINDS = {
    "double": "by double threats",
    "single": "by threats",
    "quiet": "by threats, even after a quiet turn",
}


@click.command("solve")
@position_arguments
@click.option(
    "--time",
    type=float,
    metavar="SECONDS",
    help=f"Seconds at most; {USUAL_SECONDS:g} if there is no other limit.",
)
@options.nodes
@options.threads
@click.option(
    "--kind",
    type=click.Choice(KINDS),
    default="quiet",
    help="Allow only double threats, single ones too, or also a quiet first turn.",
)
@options.as_json
def command(
    position: tuple[str, ...],
    number: int | None,
    turn: int | None,
    time: float | None,
    nodes: int | None,
    threads: int | None,
    kind: Kind,
    as_json: bool,
) -> None:
    """Prove a forced win for the side to move.

    POSITION is a record file, - for standard input, or stones such as "J10 K11 K9".
    """
    game = load(position, number, turn)
    proof = solve(game, time=time, nodes=nodes, threads=threads, kind=kind)
    side = str(game.to_move).capitalize()
    if as_json:
        line = line_json(proof.line)
        answer = {
            "to_move": str(game.to_move),
            "verdict": str(proof.verdict),
            "win_in": proof.win_in,
            "turn": line[0] if line else None,
            "line": line,
            "nodes": proof.nodes,
        }
        click.echo(json.dumps(answer))
    elif proof.turn is not None:
        click.echo(f"win: {side} wins in {proof.win_in}, starting with {names(proof.turn)}")
        click.echo(f"line: {line_text(proof.line)}")
    elif proof.verdict is Verdict.NONE:
        click.echo(f"none: {side} has no win {_KINDS[kind]}")
    else:
        click.echo(f"unknown: no win for {side} was found or ruled out in {proof.nodes:,} nodes")
