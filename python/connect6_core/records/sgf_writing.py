"""Writing SGF: our own dialect, which holds everything, and Little Golem's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from connect6_core.errors import RecordError
from connect6_core.game import Game
from connect6_core.point import Outcome
from connect6_core.records import sgf_values as values
from connect6_core.records.notation import LETTERED, NUMBERED
from connect6_core.records.record import FORFEIT, RESIGNATION, TIME, VOID, Record
from connect6_core.records.replay import LETTER, lettered_turns
from connect6_core.records.sgf_syntax import escape, escape_value
from connect6_core.records.tree import Node, line_notes

_NAME = re.compile(r"[A-Z]{1,64}")
_RESERVED = frozenset(("B", "W", "C", *values.SETUP))
_RESULTS = {Outcome.BLACK: "B+", Outcome.WHITE: "W+", Outcome.DRAW: "0"}
_ENDINGS = {RESIGNATION: "R", TIME: "T", FORFEIT: "F"}


def write(record: Record) -> str:
    """One game as FF[4] with GM[511], one stone a node."""
    tree = record.tree
    parts = ["(;FF[4]GM[511]SZ[19]CA[UTF-8]"]
    for name, field in values.FIELDS.items():
        if text := getattr(record, field):
            parts.append(_line(name, text))
    if result := _result(record):
        parts.append(_line("RE", result))
    for name, points in zip(("AB", "AW"), tree.setup, strict=True):
        if points:
            parts.append(name + "".join(f"[{LETTERED[point]}]" for point in points))

    notes = line_notes(tree)
    if notes is not None and not any("C" in part for part in notes.values()):
        parts.append(_root_properties(notes.get(0, {})) + "\n")
        nodes = [
            f";{letter}[{LETTERED[stone]}]"
            for letter, turn in lettered_turns(tree.game())
            for stone in turn
        ]
        parts += (
            node + _properties(notes[number]) if number in notes else node
            for number, node in enumerate(nodes, 1)
        )
    else:
        parts.append(_root_properties(tree.root.properties) + _comment(tree.root) + "\n")
        parts += _turns(tree.root)
    return "".join(parts) + ")\n"


def write_little_golem(record: Record, game: Game) -> str:
    """The line `game` of `record` as Little Golem exports it, one turn a node."""
    parts = ["(;FF[4]", _line("EV", record.event or "null")]
    parts += _line("PB", record.black), _line("PW", record.white)
    notes = line_notes(record.tree)
    root = record.tree.root.properties if notes is None else notes.get(0, {})
    if "SO" in root:
        parts.append(_properties({"SO": root["SO"]}))
    for letter, turn in lettered_turns(game):
        parts.append(f";{letter}[{''.join(NUMBERED[stone] for stone in turn)}]")
    if resigned(record, game):
        parts.append(";W[resign]" if record.result == Outcome.BLACK else ";B[resign]")
    return "".join(parts) + ")\n"


def resigned(record: Record, game: Game) -> bool:
    """Whether the loser's `resign` value tells the result."""
    decided = record.result in (Outcome.BLACK, Outcome.WHITE)
    return decided and record.ending == RESIGNATION and game.outcome is None


def _turns(root: Node) -> Iterator[str]:
    pending: list[Node | str] = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            yield node
            continue
        if node.color is not None:
            *first, last = (f";{LETTER[node.color]}[{LETTERED[stone]}]" for stone in node.stones)
            if first:
                yield first[0] + _properties(node.first_properties)
            yield last + _properties(node.properties) + _comment(node)
        if len(node.children) == 1:
            pending.append(node.children[0])
        else:
            for child in reversed(node.children):
                pending += ")", child, "\n("


def _result(record: Record) -> str:
    result = record.result
    if result is None:
        return "Void" if record.ending == VOID else record.ending
    if result == Outcome.DRAW:
        return _RESULTS[result]
    return _RESULTS[result] + _ENDINGS.get(record.ending, record.ending)


def _line(name: str, text: str) -> str:
    return f"{name}[{escape(text)}]".replace("\n", " ")


def _comment(node: Node) -> str:
    return f"C[{escape(node.comment)}]" if node.comment else ""


def _root_properties(properties: Mapping[str, tuple[str, ...]]) -> str:
    for name in values.HEADER:
        if name in properties:
            raise RecordError(f"the property {name} is written from the record's own fields")
    return _properties(properties)


def _properties(properties: Mapping[str, tuple[str, ...]]) -> str:
    parts = []
    for name, texts in properties.items():
        if name in _RESERVED or not _NAME.fullmatch(name):
            raise RecordError(f"{name!r} cannot be the name of an extra SGF property")
        if not isinstance(texts, tuple | list) or not all(isinstance(t, str) for t in texts):
            raise RecordError(f"the property {name} must be a tuple of strings, not {texts!r}")
        parts.append(name + "".join(f"[{escape_value(name, text)}]" for text in texts or ("",)))
    return "".join(parts)
