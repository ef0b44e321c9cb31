"""`connect6 verify`."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path

import click

from connect6_cli import options, overwriting
from connect6_cli.batch import SGF
from connect6_cli.proofs import proof_fields, proved_text, with_proof
from connect6_core import Proof, Record, verify, write_games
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
@options.force
@options.as_json
def command(file: Path, out: Path | None, force: bool, as_json: bool) -> None:
    """Check a proof against every legal defence.

    FILE was written by `connect6 solve -o NAME.c6proof`. Nothing is searched. A proof that is
    false or damaged gets one line that names the place, and exit status 2.
    """
    if out is not None:
        if out.exists() and out.samefile(file):
            raise ValueError(f"{out}: writing there would lose the proof")
        overwriting.checked_suffix(out, [SGF])
        overwriting.confirm(out, force)
    output = None if out is None else overwriting.Output(out)
    proof = verify(file)
    _print(proof, as_json)
    if output is not None:
        record = with_proof(Record(proof.game), proof)
        output.write(partial(write_games, games=record, format="sgf"))


def _print(proof: Proof, as_json: bool) -> None:
    game = proof.game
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
