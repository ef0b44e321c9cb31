"""`connect6 review`: judges the turns of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from functools import partial
from typing import Any

import click

from connect6_cli import batch, options, reading
from connect6_cli.output import printable, progress
from connect6_cli.signals import Interrupt
from connect6_core import Color, Record
from connect6_core.analysis import Entry, Judgement, Summary, annotate, review
from connect6_core.analysis.analyst import MOST_EFFORT
from connect6_core.analysis.entry import standing
from connect6_core.analysis.notes import english, remarks
from connect6_core.analysis.reviewing import ReviewStoppedError
from connect6_core.analysis.summary import summary, totals
from connect6_core.point import names
from connect6_core.records import record as endings

_DRAFT = "Stopped early: these judgements are provisional."
_ENDINGS = {
    endings.RESIGNATION: " by resignation",
    endings.TIME: " on time",
    endings.FORFEIT: " by forfeit",
}


@click.command("review")
@reading.source_argument("GAME")
@batch.game_options
@click.option(
    "--effort",
    type=click.IntRange(1, MOST_EFFORT),
    default=1,
    metavar="N",
    help="Work N times as long, to find deeper wins.",
)
@click.option(
    "--summary",
    "only_totals",
    is_flag=True,
    help="With --player, print that player's totals alone.",
)
@options.threads
@options.as_json
def command(
    source: str, effort: int, only_totals: bool, threads: int | None, **chosen: Any
) -> None:
    """Judge the turns of a game.

    GAME is a record, a folder, - for standard input, or stones such as "J10 K11 K9".
    Each turn is good, forced, a mistake, losing, or a missed win. "Wins in" and "loses in" are
    proved; a percentage is an estimate of the winning chances of the side that played.
    """
    request = batch.Request(**chosen)
    if only_totals and request.player is None:
        raise click.UsageError("--summary needs --player NAME")
    reviewed: list[tuple[Record, Sequence[Entry]]] = []

    def work(record: Record, interrupt: Interrupt) -> batch.Finding:
        with nullcontext(None) if request.is_collection else progress("Review", 100) as update:
            report = None if update is None else lambda share: update(100 * share)
            run = partial(review, record, effort=effort, threads=threads, on_progress=report)
            try:
                entries, finished = run(stop=interrupt.stop()), True
            except ReviewStoppedError as stopped:
                entries, finished = stopped.entries, False
        if finished and only_totals:
            reviewed.append((record, entries))
        found = summary(entries)
        rows = [] if request.is_collection else [batch.players(record)]
        rows += [_ending(record), *(_table(entries, found) if entries or finished else ())]
        rows += [] if finished else [_DRAFT if entries else "Stopped with no turn judged."]
        text = "\n".join(row.rstrip() for row in rows).strip("\n")
        fields = _fields(record, entries, found) | {"finished": finished}
        annotated = partial(annotate, record, entries) if finished else None
        return batch.Finding(text, fields, annotated)

    conclude = partial(_totals, request.player or "", reviewed) if only_totals else None
    batch.run(source, request, work, conclude=conclude)


def _totals(
    name: str, reviewed: Sequence[tuple[Record, Sequence[Entry]]], finished: bool
) -> tuple[str, dict[str, object]]:
    parts = []
    for record, entries in reviewed:
        for color, whole_name in reading.sides_of(name, record).items():
            parts.append((entries, color))
            name = whole_name
    _, accuracy, counts = totals(parts)
    games, reasons = len(reviewed), {str(cause): count for cause, count in counts.most_common()}
    title = f"{printable(name)}: {games:,} game{'s' * (games != 1)}"
    rows = [title if accuracy is None else f"{title}, accuracy {accuracy}%"]
    rows += [f"{count:5,}  {reason}" for reason, count in reasons.items()] or ["No faults found."]
    fields = {"player": name, "games": games, "accuracy": accuracy, "reasons": reasons}
    rows += [] if finished else ["Stopped early: the other games are not counted."]
    return "\n".join(rows), fields | {"finished": finished}


def _fields(record: Record, entries: Sequence[Entry], found: Summary) -> dict[str, object]:
    # Points, colours, judgements and reasons all go by their names.
    return {
        "black": record.black,
        "white": record.white,
        "result": record.result,
        "ending": record.ending,
        "accuracy": {str(color): share for color, share in found.accuracy.items()},
        "reasons": {str(color): dict(counts) for color, counts in found.reasons.items()},
        "decided": found.decided and found.decided.number,
        "moments": [entry.number for entry in found.moments],
        "turns": [
            asdict(entry) | {"reason": entry.reason, "points": entry.reason and entry.reason.points}
            for entry in entries
        ],
    }


def _ending(record: Record) -> str:
    result, game = record.result, record.game
    how = _ENDINGS.get(record.ending, f" ({printable(record.ending)})" if record.ending else "")
    if result is None:
        return f"No result ({printable(record.ending)})." if how else "The game is not finished."
    if result.winner is None:
        return f"Drawn{how or (': the board is full' if game.outcome is result else '')}."
    if game.outcome is result and not how:
        how = f" on the board, with turn {len(game.turns)}"
    return f"{str(result.winner).capitalize()} won{how}."


def _table(entries: Sequence[Entry], found: Summary) -> Iterator[str]:
    if not entries:
        yield "The game has no turns."
        return
    yield ""
    for entry in entries:
        turn = f"{entry.number:3}  {entry.color}  {names(entry.turn):7}"
        verdict = f"{standing(entry.score, entry.win_in):>11}  {entry.judgement!s:10}"
        yield f"{turn}  {verdict}  {'; '.join(remarks(entry))}"
    yield ""
    for color in Color:
        counts = Counter(entry.judgement for entry in entries if entry.color is color)
        parts = [f"{kind} {counts[kind]}" for kind in Judgement if kind.is_fault]
        if (accuracy := found.accuracy[color]) is not None:
            parts.insert(0, f"accuracy {accuracy}%")
        yield f"{str(color).capitalize()}: {', '.join(parts)}"
    if found.moments:
        yield "Deciding moments:"
    for entry in found.moments:
        yield f"{entry.number:3}  {entry.color}  {names(entry.turn):7}  {english(entry)}"
