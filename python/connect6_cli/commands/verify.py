"""`connect6 verify`."""

from __future__ import annotations

import json
from pathlib import Path

import click

from connect6_cli import options
from connect6_cli.batch import check_sgf_output
from connect6_cli.proofs import proof_fields, proved_text
from connect6_core import Record, annotate, verify, write_games
from connect6_core.point import SIZE, names


@click.command("verify")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "-o",
    "--output",
    "out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the proof's main lines to this file as SGF.",
)
@options.as_json
def command(file: Path, out: Path | None, as_json: bool) -> None:
    """Check a proof against every legal defence.

    FILE was written by `connect6 solve --kind any -o FILE`. Nothing is searched. A proof that is
    false or damaged gets one line that names the place, and exit status 2.
    """
    if out is not None and out.exists() and out.samefile(file):
        raise ValueError(f"{out}: writing there would lose the proof")
    check_sgf_output(out)
    proof = verify(file)
    game = proof.game
    if out is not None:
        write_games(
            out, Record(game) if proof.win_in is None else annotate(game, proof), format="sgf"
        )
    parts = dict(zip(("black", "white", "stones"), (*game.setup, game.stones), strict=True))
    if as_json:
        position = {name: list(map(str, stones)) for name, stones in parts.items()}
        click.echo(json.dumps({"size": game.size} | position | proof_fields(proof)))
        return
    black, white, played = map(names, parts.values())
    set_up = f"black {black}; white {white}" if black else ""
    board = f" on {game.size}×{game.size}" if game.size != SIZE else ""
    click.echo(f"verified{board}: {'; then '.join(filter(None, [set_up, played]))}")
    click.echo(proved_text(proof))
