"""Writing SGF: our own dialect, which holds everything, and Little Golem's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import cycle

from connect6_core.errors import RecordError
from connect6_core.game import dealt
from connect6_core.point import Outcome, Point
from connect6_core.records import sgf
from connect6_core.records.draft import SIDES
from connect6_core.records.notation import LETTER, lettered
from connect6_core.records.record import FORFEIT, RESIGNATION, TIME, VOID, Record
from connect6_core.records.sgf_syntax import escape, escape_value
from connect6_core.records.tree import Node, bare_line

_NAME = re.compile(r"[A-Z]{1,64}")
_RESERVED = frozenset(("B", "W", "C", *sgf.SETUP))
_RESULTS = {Outcome.BLACK: "B+", Outcome.WHITE: "W+", Outcome.DRAW: "0"}
_ENDINGS = {RESIGNATION: "R", TIME: "T", FORFEIT: "F"}


def write_sgf(record: Record) -> str:
    """One game as FF[4] with GM[511], one stone a node."""
    tree, letters = record.tree, lettered(record.tree.size)
    parts = [f"(;FF[4]GM[511]SZ[{tree.size}]CA[UTF-8]"]
    fields = [(name, getattr(record, field)) for name, field in sgf.FIELDS.items()]
    parts += (_line(name, text) for name, text in (*fields, ("RE", _result(record))) if text)
    for name, points in zip(("AB", "AW"), tree.setup, strict=True):
        if points:
            parts.append(name + "".join(f"[{letters[point]}]" for point in points))
    if own := next((name for name in sgf.HEADER if name in tree.root.properties), None):
        raise RecordError(f"the property {own} is written from the record's own fields")
    parts.append(_notes(tree.root) + "\n")
    if line := bare_line(tree):
        sides = SIDES[sum(map(len, tree.setup)) :]
        parts += (f";{side}[{letters[stone]}]" for side, stone in zip(sides, line, strict=False))
    else:
        parts += _turns(tree.root, letters)
    return "".join(parts) + ")\n"


def write_little_golem(record: Record) -> str:
    """The game played as Little Golem exports it, one turn a node."""
    parts = ["(;FF[4]", _line("EV", record.event or "null")]
    parts += _line("PB", record.black), _line("PW", record.white)
    if source := record.tree.root.properties.get("SO"):
        parts.append(_properties({"SO": source}))
    for side, turn in zip(cycle("BW"), dealt(record.game).turns):
        parts.append(f";{side}[{''.join(map(str, turn)).lower()}]")
    if resigned(record):
        parts.append(";W[resign]" if record.result == Outcome.BLACK else ";B[resign]")
    return "".join(parts) + ")\n"


def resigned(record: Record) -> bool:
    """Whether the loser's `resign` value tells the result."""
    decided = record.result in (Outcome.BLACK, Outcome.WHITE)
    return decided and record.ending == RESIGNATION and record.tree.outcome is None


def _turns(root: Node, letters: Mapping[Point, str]) -> Iterator[str]:
    pending: list[Node | str] = [root]
    while pending:
        if isinstance(node := pending.pop(), str):
            yield node
            continue
        if node.color:
            *first, last = (f";{LETTER[node.color]}[{letters[stone]}]" for stone in node.stones)
            yield from (stone + _properties(node.first_properties) for stone in first)
            yield last + _notes(node)
        children = node.children
        if ends_game := bool(children) and node.main_child is None:
            # Programs take the first variation for the main line, so that one has no stones.
            yield "\n(;)"
        for child in reversed(children):
            pending += [")", child, "\n("] if ends_game or children[1:] else [child]


def _result(record: Record) -> str:
    if (result := record.result) is None:
        return "Void" if record.ending == VOID else record.ending
    return _RESULTS[result] + (_ENDINGS.get(record.ending, record.ending) if result.winner else "")


def _line(name: str, text: str) -> str:
    return f"{name}[{escape(text)}]".replace("\n", " ")


def _notes(node: Node) -> str:
    return _properties(node.properties) + (f"C[{escape(node.comment)}]" if node.comment else "")


def _properties(properties: Mapping[str, tuple[str, ...]]) -> str:
    parts = []
    for name, texts in properties.items():
        if name in _RESERVED or not _NAME.fullmatch(name):
            raise RecordError(f"{name!r} cannot be the name of an extra SGF property")
        if not isinstance(texts, tuple | list) or not all(isinstance(t, str) for t in texts):
            raise RecordError(f"the property {name} must be a tuple of strings, not {texts!r}")
        parts.append(name + "".join(f"[{escape_value(name, text)}]" for text in texts or ("",)))
    return "".join(parts)
