"""`connect6 analyze`."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from time import monotonic
from typing import Any

import click

from connect6_cli import batch, options, pictures, terminal
from connect6_cli.position import (
    line_json,
    line_text,
    position_arguments,
    position_in,
    with_line,
    worth,
)
from connect6_cli.signals import Interrupt
from connect6_core import Engine, Game, Line, Point, Record, SearchResult, Stop, solve
from connect6_core.analysis.advice import SEEMS_DECIDED, SEEN_TO_WIN, Advice, in_order
from connect6_core.analysis.memory import Memory
from connect6_core.analysis.proved import winning_line
from connect6_core.engine import USUAL_SECONDS
from connect6_core.files import write_atomically
from connect6_core.game import unordered
from connect6_core.point import names

_SEARCH_SHARE = 0.15
_LETTERS = "abcde"
"""A board shows no more turns than these."""
_TURNS_SHOWN = 6
_FROM_BOOK = "this is the opening book's value, which has more behind it than this search"
_NOT_PROVED = "this looks decided, but is not proved; try `connect6 solve`"


@click.command("analyze")
@position_arguments
@click.option(
    "--time", type=float, metavar="SECONDS", help="Seconds at most; 3 if there is no other limit."
)
@click.option("--depth", type=click.IntRange(1), metavar="N", help="Turns ahead at most.")
@options.nodes
@click.option(
    "--lines",
    type=click.IntRange(1),
    default=3,
    metavar="N",
    help="How many turns to show; they are the best found, not all that are as good.",
)
@options.threads
@click.option(
    "--hash", "hash_mb", type=click.IntRange(1), default=64, metavar="MB", help="The table's size."
)
@click.option("--seed", default=0, metavar="N", help="Seed for the choice among equal turns.")
@options.network
@options.as_json
def command(
    source: str,
    turn: int | None,
    time: float | None,
    depth: int | None,
    nodes: int | None,
    lines: int,
    threads: int | None,
    hash_mb: int,
    seed: int,
    network: Path | None,
    **chosen: Any,
) -> None:
    """Find the best turns in a position.

    POSITION is a record, a folder, - for standard input, or stones such as "J10 K11 K9".
    A terminal shows the board, and the winning chances of the side to move. A pipe gets scores as
    the search deepens: the expected result, from -0.99 to 0.99. A proof is shown as "wins in" or
    "loses in". The opening book's turns stand until the search has gone far deeper.
    Once the search sees a win or a loss, the prover gets the time that is left.
    -o NAME.png or NAME.svg draws the best turns. Ctrl-C prints the best so far.
    """
    request, engine = batch.Request(**chosen), Engine(threads, hash_mb, seed=seed, network=network)

    if time is None and depth is None and nodes is None:
        time = USUAL_SECONDS

    def work(record: Record, interrupt: Interrupt) -> batch.Finding:
        game, stop = position_in(record, turn), interrupt.stop()
        # The book's scores are those of the built-in network.
        memory, is_drawn = Memory(book=network is None), terminal.is_terminal()
        engine.clear()

        def report(found: SearchResult) -> None:
            show(_as_known(memory, game, found, lines))
            # Deeper search adds little to a win that it sees; the prover can settle it.
            used = max(found.time / (time or math.inf), found.nodes / (nodes or math.inf))
            if abs(found.score) >= SEEN_TO_WIN and used >= _SEARCH_SHARE:
                stop.set()

        with _progress(game, is_drawn, is_quiet=request.as_json or request.is_collection) as show:
            found = engine.search(
                game,
                time=time,
                depth=depth,
                nodes=nodes,
                lines=lines,
                stop=stop,
                on_progress=report,
            )
            result = _as_known(memory, game, found, lines)
            if _is_claim(result) and (time or nodes) and not interrupt.pressed:
                found = _prove(memory, game, found, time, nodes, threads, network, interrupt.stop())
                if (result := _as_known(memory, game, found, lines)).win_in is not None:
                    show(result)
        shown = [_plain(line) for line in result.lines]
        counts = {"depth": result.depth, "nodes": result.nodes, "time": result.time}
        best = {**shown[0], "win_in": result.win_in}
        fields = {"to_move": str(game.to_move), **best, **counts, "lines": shown}
        notes = [_NOT_PROVED] * _is_claim(result)
        if (known := memory.ranked(game)) and known.from_book and not known.won:
            notes.append(_FROM_BOOK)
        rows = [_lines(result)] * request.is_collection
        rows += [f"best for {game.to_move}: {names(result.turn)} ({worth(result)})", *notes]
        text = terminal.drawn(_frame(game, result, notes)) if is_drawn else "\n".join(rows)
        annotated = partial(with_line, record, game, result.lines[0])
        return batch.Finding(text, fields, annotated, partial(_draw, game, result))

    batch.run(source, request, work, exports=pictures.ENDINGS)


@contextmanager
def _progress(
    game: Game, is_drawn: bool, *, is_quiet: bool
) -> Iterator[Callable[[SearchResult], object]]:
    if is_quiet:
        yield lambda _: None
    elif is_drawn:
        with terminal.redrawn(terminal.Frame(game, {}, [])) as redraw:
            yield lambda result: redraw(_frame(game, result))
    else:
        yield lambda result: click.echo(_lines(result))


def _as_known(memory: Memory, game: Game, found: SearchResult, count: int) -> SearchResult:
    """A search's result, with what the book and the prover know better."""
    memory.learn(game, Advice.found_by(found))
    known = memory.ranked(game)
    assert known is not None
    listed = {unordered(line.turn) for line in known.lines}
    others = (line for line in found.lines if unordered(line.turn) not in listed)
    lines = in_order([*known.lines, *(memory.line(game, x.turn) or x for x in others)][:count])
    best = lines[0]
    return replace(
        found, turn=best.turn, score=best.score, win_in=known.win_in, pv=best.pv, lines=lines
    )


def _is_claim(result: SearchResult) -> bool:
    return result.win_in is None and abs(result.score) >= SEEMS_DECIDED


def _frame(game: Game, result: SearchResult, notes: Sequence[str] = ()) -> terminal.Frame:
    rows, marks = [_effort(result)], dict[Point, str]()
    for letter, line in zip(chain(_LETTERS, repeat(" ")), result.lines, strict=False):
        rows += "", f"{letter}  {names(line.turn)}: {terminal.worth(line)}"
        rows += [terminal.numbered(game, line.pv[:_TURNS_SHOWN])] * (len(line.pv) > 1)
        if letter in _LETTERS:
            marks = dict.fromkeys(line.turn, letter) | marks
    return terminal.Frame(game, marks, [*rows, *([""] * bool(notes)), *notes])


def _draw(game: Game, result: SearchResult, path: Path) -> None:
    """The position, with a letter on the stones of each of the best turns."""
    marks: dict[Point, str] = {}
    legend = []
    for letter, line in zip(_LETTERS, result.lines, strict=False):
        legend.append(f"{letter}: {worth(line)}")
        for point in line.turn:
            marks[point] = marks.get(point, "") + letter
    caption = " · ".join([f"{game.to_move.capitalize()} to play", *legend])
    svg = game.svg(marks=marks, caption=caption, width=pictures.WIDTH)
    write_atomically(path, pictures.encode(svg, path.suffix.lower()[1:]))


def _prove(
    memory: Memory,
    game: Game,
    result: SearchResult,
    time: float | None,
    nodes: int | None,
    threads: int | None,
    network: Path | None,
    stop: Stop,
) -> SearchResult:
    """Gives the prover the time and the nodes that the search has left, and counts them."""
    time, nodes = time and time - result.time, nodes and nodes - result.nodes
    if any(left is not None and left <= 0 for left in (time, nodes)):
        return result
    started = monotonic()
    proof = solve(
        game, time=time, nodes=nodes, threads=threads, network=network, stop=stop, kind="any"
    )
    if line := winning_line(proof):
        memory.learn(game, Advice.proved_by(line))
    taken = result.time + monotonic() - started
    return replace(result, nodes=result.nodes + proof.nodes, time=taken)


def _plain(line: Line) -> dict[str, object]:
    pv = line_json(line.pv)
    return {"turn": pv[0], "score": line.score, "win_in": line.win_in, "pv": pv}


def _effort(result: SearchResult) -> str:
    return f"depth {result.depth}, {result.nodes:,} nodes, {result.time:.2f} s"


def _lines(result: SearchResult) -> str:
    rows = [_effort(result)]
    rows += [f"  {worth(line):>11}  {line_text(line.pv)}" for line in result.lines]
    return "\n".join(rows)
