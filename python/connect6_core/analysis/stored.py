"""A review as data in a record: one private SGF property a turn.

`REVIEW` holds JSON with `version` 1 and an entry's fields, less the number, colour and turn. Points
are text, with commas between turns or windows.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Annotated, Literal

import msgspec

from connect6_core.analysis.entry import Entry, Judgement, Merit
from connect6_core.analysis.reasons import Cause, Reason
from connect6_core.game import Game, Turn, after, same_turn
from connect6_core.point import Color, Point, names
from connect6_core.records import Node

PROPERTY = "REVIEW"
_Score = Annotated[float, msgspec.Meta(ge=-1, le=1)]


class _Reason(msgspec.Struct):
    cause: Cause
    points: str
    color: Color
    windows: str


class _Entry(msgspec.Struct, omit_defaults=True):
    """Lists of points are text, since SGF would have to escape JSON's brackets."""

    version: Literal[1]
    judgement: Judgement
    score: _Score
    pv: str
    best: str
    best_score: _Score
    best_pv: str
    win_in: int | None = None
    best_win_in: int | None = None
    last_chance: bool = False
    reason: _Reason | None = None
    merit: Merit | None = None
    imposed: bool = False


def store_review(nodes: Sequence[Node], entries: Sequence[Entry]) -> None:
    """Keeps each entry at its turn of a line. Raises ValueError if they are of another game."""
    if len(nodes) != len(entries):
        raise ValueError(f"the review has {len(entries)} turns, but the game has {len(nodes)}")
    for node, entry in zip(nodes, entries, strict=True):
        if not same_turn(node.stones, entry.turn):
            raise ValueError(
                f"the review is of another game: its turn {entry.number} is {names(entry.turn)}, "
                f"not {names(node.stones)}"
            )
    for node, entry in zip(nodes, entries, strict=True):
        node.properties[PROPERTY] = (msgspec.json.encode(_packed(entry)).decode(),)


def stored_review(nodes: Sequence[Node]) -> tuple[Entry, ...] | None:
    """The stored review of a line from the first turn, or None unless every turn has one."""
    if not nodes:
        return None
    game, entries = nodes[0].tree.root.game(), []
    for node in nodes:
        text = "".join(node.properties.get(PROPERTY, ()))
        try:
            entries.append(_unpacked(msgspec.json.decode(text, type=_Entry), game, node.stones))
        except ValueError:
            return None
        game = after(game, node.stones)
    return tuple(entries)


def _packed(entry: Entry) -> _Entry:
    why = entry.reason
    return _Entry(
        version=1,
        judgement=entry.judgement,
        score=entry.score,
        pv=_text(entry.pv),
        best=names(entry.best),
        best_score=entry.best_score,
        best_pv=_text(entry.best_pv),
        win_in=entry.win_in,
        best_win_in=entry.best_win_in,
        last_chance=entry.last_chance,
        reason=_Reason(why.cause, names(why.points), why.color, _text(why.windows))
        if why
        else None,
        merit=entry.merit,
        imposed=entry.imposed,
    )


def _unpacked(row: _Entry, game: Game, turn: Turn) -> Entry:
    """Raises ValueError if it does not fit the position, as when the file was edited."""
    pv, best, best_pv = _groups(row.pv), _points(row.best), _groups(row.best_pv)
    for line in (pv, (best,), best_pv):
        played = game.copy()
        for stones in line:
            played.play(stones)
    if not (pv and best_pv and set(turn) <= set(pv[0])):
        raise ValueError("the review is of another turn")
    reason = None
    if why := row.reason:
        reason = Reason(why.cause, _points(why.points), why.color, _groups(why.windows))
        for point in chain(reason.points, *reason.windows):
            game.index(point)
    return Entry(
        len(game.turns) + 1,
        game.to_move,
        turn,
        row.judgement,
        row.score,
        row.win_in,
        pv,
        best,
        row.best_score,
        row.best_win_in,
        best_pv,
        row.last_chance,
        reason,
        row.merit,
        row.imposed,
    )


def _text(groups: Iterable[Iterable[Point]]) -> str:
    return ",".join(map(names, groups))


def _groups(text: str) -> tuple[tuple[Point, ...], ...]:
    return tuple(filter(None, map(_points, text.split(","))))


def _points(text: str) -> tuple[Point, ...]:
    return tuple(map(Point.parse, text.split()))
