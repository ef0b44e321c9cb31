"""`connect6 solve`."""

from __future__ import annotations

from typing import Any

import click

from connect6_cli import batch, options
from connect6_cli.position import line_json, line_text, position_arguments, position_in, with_line
from connect6_core import Proof, Record, Verdict, solve
from connect6_core.analysis.examiner import winning_line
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
    turn: int | None,
    time: float | None,
    nodes: int | None,
    threads: int | None,
    kind: Kind,
    **chosen: Any,
) -> None:
    """Prove a forced win for the side to move.

    POSITION is a record file, - for standard input, or stones such as "J10 K11 K9".
    """

    def work(record: Record) -> batch.Finding:
        game = position_in(record, turn)
        proof = solve(game, time=time, nodes=nodes, threads=threads, kind=kind)
        line = line_json(proof.line)
        fields: dict[str, object] = {
            "to_move": str(game.to_move),
            "verdict": str(proof.verdict),
            "win_in": proof.win_in,
            "turn": line[0] if line else None,
            "line": line,
            "nodes": proof.nodes,
        }
        text = _text(proof, str(game.to_move).capitalize(), kind)
        return batch.Finding(text, fields, with_line(record, game, winning_line(proof)))

    batch.run(" ".join(position), batch.Choice(**chosen), work)


def _text(proof: Proof, side: str, kind: Kind) -> str:
    if proof.turn is not None:
        start = f"win: {side} wins in {proof.win_in}, starting with {names(proof.turn)}"
        return f"{start}\nline: {line_text(proof.line)}"
    if proof.verdict is Verdict.NONE:
        return f"none: {side} has no win {_KINDS[kind]}"
    return f"unknown: no win for {side} was found or ruled out in {proof.nodes:,} nodes"
