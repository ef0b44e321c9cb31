"""A short cut through SGF for the games that fill large collections: one line, no set-up.

The same nodes come up again and again in such games, so each is parsed once and remembered.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import accumulate, chain

from connect6_core.errors import RecordError
from connect6_core.point import Point
from connect6_core.records import limits, sgf_values
from connect6_core.records.node import Properties
from connect6_core.records.record import Record
from connect6_core.records.replay import BadStoneError, replay
from connect6_core.records.sgf_syntax import VALUE, SgfError, parse
from connect6_core.records.tree import GameTree

_PROPERTIES = rf"(?:\s*+(?![BW]\[|A[BWE]\[|PL\[)[A-Z]++(?:{VALUE})++)*+"
_NODE = re.compile(rf";\s*+[BW]\[[a-zA-Z0-9]{{2,6}}+\]{_PROPERTIES}", re.DOTALL)
_GAME = re.compile(rf"(\(\s*+;{_PROPERTIES})(?:\s*+{_NODE.pattern}){{3,361}}+\s*+\)", re.DOTALL)

_Node = tuple[str, tuple[Point, ...], Properties]


def read(text: str) -> Record | None:
    """The record in one game's text. None if it is not that simple, or if anything is wrong."""
    match = _GAME.fullmatch(text) if len(text) < limits.MAX_GAME_ITEMS else None
    if match is None:
        return None
    nodes = _NODE.findall(text, match.end(1))
    resigned = nodes.pop()[1] if nodes[-1] in (";B[resign]", ";W[resign]") else None
    try:
        root = parse(match[1] + ")").nodes[0]
        header = {name: root.pop(name) for name in sgf_values.HEADER if name in root}
        sgf_values.check_board(header)
        read_node = _remembered_node if len(text) < 20_000 else _node
        letters, turns, extras = zip(*map(read_node, nodes), strict=True)
        stones = list(chain.from_iterable(turns))
        game = replay(stones, "".join(letters))
    except (SgfError, RecordError, BadStoneError):
        return None
    if len(stones) < 3:
        return None  # Too few to show that the game is Connect6.

    notes = {0: root} if root else {}
    if any(extras):
        if len(game.stones) < len(stones):
            return None
        played = accumulate(map(len, turns))
        notes |= {count: extra for count, extra in zip(played, extras, strict=True) if extra}
    return sgf_values.make_record(GameTree(game, notes), header, resigned)


def _node(text: str) -> _Node:
    """A side's letter for each stone, the stones, and the node's other properties."""
    node, _, more = text.partition("]")
    side, _, value = node.partition("[")
    letter, stones = side[-1], sgf_values.stones_in(value)
    properties = parse(";" + more).nodes[0] if more else {}
    return letter * len(stones), tuple(stones), properties


_remembered_node = lru_cache(maxsize=2**15)(_node)
