"""Measures the prover and the book. Seconds are the processor's, so other load hardly matters."""

from __future__ import annotations

import csv
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

import click

import connect6_core as c6

NODES_A_TURN = 1_500_000
DEFENCE_NODES = 30_000
NONE_PROVED = "no position was proved: allow more --seconds"
TABLE = click.Path(exists=True, path_type=Path)


def stones_in(table: Path) -> list[str]:
    """The `stones` column of a table."""
    return [row["stones"] for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t")]


class Timed(NamedTuple):
    """One run of the prover. The check of its proof is part of it."""

    verdict: c6.Verdict
    is_proved: bool
    nodes: int
    work: float
    """The processor's seconds."""
    clock: float


def prove(game: c6.Game, seconds: float, threads: int = 1) -> Timed:
    """Stops after so many of the processor's seconds."""
    stop, started, began = c6.Stop(), time.process_time(), time.monotonic()

    def watch(_: c6.Proof) -> None:
        if time.process_time() - started > seconds:
            stop.set()

    proof = c6.solve(game, kind="any", threads=threads, stop=stop, on_progress=watch)
    work, clock = time.process_time() - started, time.monotonic() - began
    return Timed(proof.verdict, proof.win_in is not None, proof.nodes, work, clock)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("table", type=TABLE)
@click.option("--seconds", default=10.0)
def positions(table: Path, seconds: float) -> None:
    """How many positions of a table with a `stones` column are proved on one thread."""
    times = []
    for number, stones in enumerate(stones_in(table), 1):
        run = prove(c6.Game(stones), seconds)
        click.echo(f"{number}: {run.verdict}, {run.nodes:,} nodes, {run.work:.2f} s")
        times += [run.work] if run.is_proved and run.work <= seconds else []
    if not times:
        raise click.ClickException(NONE_PROVED)
    click.echo(f"{len(times)} of {number} proved, in a median of {statistics.median(times):.2f} s")


@main.command()
@click.argument("table", type=TABLE)
@click.option("--rounds", default=3)
@click.option("--seconds", default=10.0, help="Leaves out a position that takes longer on either.")
def threads(table: Path, rounds: int, seconds: float) -> None:
    """A table's positions on two threads, and in two processes at once. Needs two idle cores."""
    pairs = []
    with ProcessPoolExecutor(2) as processes:
        # One thread repeats itself, so each round takes another image of the position.
        for stones, symmetry in product(stones_in(table), range(rounds)):
            game = c6.Game(stones).transformed(symmetry)
            one, _ = processes.map(prove, [game] * 2, [seconds] * 2)
            if one.is_proved and (two := prove(game, 2 * seconds, 2)).is_proved:
                click.echo(f"{stones}, image {symmetry}: {one.clock:.2f} s and {two.clock:.2f} s")
                pairs.append((one, two))
    if not pairs:
        raise click.ClickException(NONE_PROVED)
    nodes = sum(two.nodes for _, two in pairs) / sum(one.nodes for one, _ in pairs)
    share = sum(one.clock for one, _ in pairs) / sum(2 * two.clock for _, two in pairs)
    click.echo(f"two threads: {nodes:.2f} times the nodes, {share:.0%} of two processes' speed")


@main.command()
@click.option("--games", default=100)
@click.option("--near", is_flag=True, help="Only first turns with a stone near the centre.")
def book(games: int, near: bool) -> None:
    """Whether level 10 wins proved openings in the turns announced, against the search."""
    centre, chance = c6.Game("J10"), random.Random(0)
    lost = [entry.turn for entry in c6.book(centre) if entry.win_in]
    if near:
        lost = [t for t in lost if any(max(abs(p.column - 9), abs(p.row - 9)) <= 2 for p in t)]
    kept = won = most = 0
    for turn in chance.sample(lost, games):
        game = c6.Game(["J10", *turn]).transformed(chance.randrange(8))
        black, white = c6.Engine(1, 16, seed=0, book=True), c6.Engine(1, 4, seed=0)
        announced = []
        while game.outcome is None and len(game.turns) < 60:
            if game.to_move is c6.Color.BLACK:
                result = black.search(game, nodes=NODES_A_TURN)
                announced.append(result.win_in or 1000)
                most = max(most, result.nodes)
            else:
                result = white.search(game, nodes=DEFENCE_NODES)
            game.play(result.turn)
        won += game.outcome is c6.Outcome.BLACK
        counts_down = all(a > b for a, b in pairwise(announced))
        kept += game.outcome is c6.Outcome.BLACK and counts_down
        if not counts_down:
            click.echo(f"{game!r}: announced {announced}")
    click.echo(
        f"{won} of {games} won, {kept} ever nearer as announced; at most {most:,} nodes a turn"
    )


if __name__ == "__main__":
    main()
