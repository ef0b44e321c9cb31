"""`connect6 solve`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from connect6_cli import batch, options, terminal
from connect6_cli.output import complain, progress
from connect6_cli.position import position_arguments, position_in
from connect6_cli.proofs import (
    attempt_fields,
    is_proved,
    open_text,
    progress_text,
    proof_fields,
    proved_frame,
    proved_text,
    with_proof,
)
from connect6_cli.signals import Interrupt
from connect6_core import Game, IllegalStoneError, Proof, Record, Verdict, solve
from connect6_core.proof import KINDS, SOLVE_SECONDS, Kind
from connect6_core.proof_file import SUFFIX

_KINDS = {
    "double": "by double threats",
    "single": "by threats",
    "quiet": "by threats, even after a quiet turn",
}
_UNQUOTED_TURN = re.compile(r"--turn-to-try[=\n]([a-z]\d+),?\n([a-z]\d+)(?:\n-|\Z)", re.IGNORECASE)
"""In the arguments, one to a line."""


class _Solve(click.Command):
    """Refuses `--turn-to-try K11 K9`, whose second stone would go to the position."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if found := _UNQUOTED_TURN.search("\n".join(args)):
            raise click.UsageError(f'put the turn in quotes: --turn-to-try "{found[1]} {found[2]}"')
        return super().parse_args(ctx, args)


@click.command("solve", cls=_Solve)
@position_arguments
@click.option(
    "--time",
    type=float,
    metavar="SECONDS",
    help=f"Seconds at most; {SOLVE_SECONDS:g} if there is no other limit.",
)
@options.nodes
@options.threads
@options.network
@click.option(
    "--kind",
    type=click.Choice(KINDS),
    help="Allow only double threats, single ones too, also a quiet first turn, or any turns. "
    "By default the quick kinds are tried first, then any.",
)
@click.option("--turn-to-try", metavar="STONES", help="Prove or refute just this turn.")
@click.option(
    "--store",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the work in this file, and go on from what it holds.",
)
@options.cluster
@options.as_json
def command(
    source: str,
    turn: int | None,
    time: float | None,
    nodes: int | None,
    threads: int | None,
    network: Path | None,
    kind: Kind | None,
    turn_to_try: str | None,
    store: Path | None,
    cluster: str | None,
    **chosen: Any,
) -> None:
    """Prove a forced win for the side to move, a loss or a certain draw.

    POSITION is a record, a folder, - for standard input, or stones such as "J10 K11 K9".

    --turn-to-try, --store and --cluster need no --kind, or any. -o NAME.c6proof writes a proof for
    `connect6 verify`. Ctrl-C prints what is known so far.
    """
    request = batch.Request(**chosen)
    extras = {"--turn-to-try": turn_to_try, "--store": store, "--cluster": cluster}
    widest = kind or "any"
    if widest != "any" and (given := [name for name in extras if extras[name] is not None]):
        raise click.UsageError(f"{given[0]} needs --kind any")
    if store and request.out and os.path.realpath(store) == os.path.realpath(request.out):
        raise ValueError(f"{store}: writing there would lose what the store holds")
    if time is None and nodes is None:
        time = SOLVE_SECONDS

    def work(record: Record, interrupt: Interrupt) -> batch.Finding:
        game = position_in(record, turn)
        run = partial(solve, game, time=time, nodes=nodes, threads=threads, network=network)
        run = partial(run, kind=kind, stop=interrupt.stop())
        run = partial(run, turn=turn_to_try, store=store, cluster=cluster)
        is_watched = widest == "any" and not request.is_collection
        try:
            proof = _watched(run, game, request.as_json) if is_watched else run()
        except IllegalStoneError as error:
            raise batch.UnsuitableError(str(error)) from None
        fields = proof_fields(proof) | (attempt_fields(proof) if widest == "any" else {})
        annotated = partial(_annotated, record, proof)
        text = (
            terminal.drawn(_frame(proof, widest))
            if terminal.is_terminal()
            else _text(proof, widest)
        )
        return batch.Finding(text, fields, annotated, partial(_save, proof))

    batch.run(source, request, work, exports=[SUFFIX])


def _annotated(record: Record, proof: Proof) -> Record:
    _announce_steps(proof)
    return with_proof(record, proof)


def _announce_steps(proof: Proof) -> None:
    """A win that is known only by its first turn takes seconds to write out."""
    if terminal.is_terminal() and len(proof.line) <= 2 < abs(proof.win_in or 0):
        complain("proving the rest of the win, to write it; Ctrl-C twice gives up")


def _save(proof: Proof, path: Path) -> None:
    if is_proved(proof):
        _announce_steps(proof)
        proof.save(path)
    else:
        complain(f"nothing is proved, so {path} is not written")


def _watched(run: Callable[..., Proof], game: Game, as_json: bool) -> Proof:
    if terminal.is_terminal() and not as_json:
        with terminal.redrawn(terminal.Frame(game, {}, ["Proving"])) as redraw:
            return run(on_progress=lambda proof: redraw(_open_frame(proof, "Proving")))
    with progress("Nodes", None) as update:
        return run(on_progress=lambda proof: update(proof.nodes, progress_text(proof)))


def _frame(proof: Proof, kind: Kind) -> terminal.Frame:
    if is_proved(proof):
        return proved_frame(proof)
    if kind == "any":
        return _open_frame(proof, "No win or loss was proved")
    return terminal.Frame(proof.game, {}, [_text(proof, kind)])


def _open_frame(proof: Proof, title: str) -> terminal.Frame:
    rows = [f"{title}: {proof.nodes:,} nodes", "", *open_text(proof, terminal.worth)]
    return terminal.Frame(proof.game, dict.fromkeys(proof.tried or (), "*"), rows)


def _text(proof: Proof, kind: Kind) -> str:
    side, spent = str(proof.game.to_move).capitalize(), f"in {proof.nodes:,} nodes"
    if is_proved(proof):
        return proved_text(proof)
    if proof.verdict is Verdict.NONE:
        return f"none: {side} has no win {_KINDS[kind]}"
    if kind == "any":
        return "\n".join(
            [f"unknown: no win or loss for {side} was proved {spent}", *open_text(proof)]
        )
    advice = "; --kind any allows more quiet turns, and proves losses" * (kind == "quiet")
    return f"unknown: no win for {side} was found or ruled out {spent}{advice}"
