"""A short cut through SGF for the games that fill large collections: clean, with no set-up.

It checks every stone, but makes no tree: few games of a collection are ever opened. The same
nodes come up again and again in such games, so each is parsed once and remembered.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from connect6_core.errors import IllegalStoneError, RecordError
from connect6_core.game import Game
from connect6_core.point import Point
from connect6_core.records import sgf_values
from connect6_core.records.record import Record
from connect6_core.records.replay import BadStoneError, replay, sides
from connect6_core.records.sgf_syntax import VALUE, SgfError, parse
from connect6_core.records.tree import deferred, noted_line

#: No game this short can pass a limit, even if half is a comment that 1,000 turns share.
_LONGEST = 16_000
_FLAGS = re.DOTALL | re.ASCII


def _properties(*unless: str) -> str:
    names = "|".join(sorted({"B", "W", *sgf_values.SETUP, *unless}))
    return rf"(?>\s*+(?=[A-Z])(?!(?:{names})\[)[A-Z]{{1,64}}+(?>{VALUE})++)*+"


_STONES = r";\s*+[BW]\[[a-zA-Z0-9]{2,6}+\]"
_NOTES = _properties(*sgf_values.HEADER, *sgf_values.GAME_INFO)
_GAME = re.compile(
    rf"(\(\s*+;{_properties()})(?>\s*+\(?+\s*+{_STONES}{_NOTES}|\s*+\)(?!\s*+;))++", _FLAGS
)
_TOKEN = re.compile(rf"({_STONES}|[()])(?>\s*+[A-Z]++(?>{VALUE})++)*+", _FLAGS)
_RESIGNATIONS = (";B[resign]", ";W[resign]")


def read(text: str, in_full: Callable[[str], Record]) -> Record | None:
    """The record in one game's text. None if it is not that simple, or if anything is wrong.

    `in_full` reads the variations and the notes on turns, when they are first asked for.
    """
    match = _GAME.fullmatch(text) if len(text) <= _LONGEST else None
    if match is None:
        return None
    tokens = _TOKEN.findall(text, match.end(1))
    bare = "(" not in tokens and text.count("[", match.end(1)) == len(tokens) - 1
    end = tokens.index(")")
    main_line = tokens[:end] if bare else [token for token in tokens[:end] if token != "("]
    resigned = main_line.pop()[1] if main_line and main_line[-1] in _RESIGNATIONS else None
    try:
        root = parse(match[1] + ")").nodes[0]
        header = {name: root.pop(name) for name in sgf_values.HEADER if name in root}
        sgf_values.check_board(header)
        nodes = list(map(_node, main_line))
        stones = list(chain.from_iterable([turn for _, turn in nodes]))
        game = replay(stones, "".join([letters for letters, _ in nodes]))
        if "(" in tokens and (resigned or not _are_variations_sound(game, tokens)):
            return None
    except (SgfError, RecordError, BadStoneError, IllegalStoneError):
        return None
    if len(stones) < 3:
        return None  # Too few to show that the game is Connect6.
    tree = noted_line(game, {0: root}) if bare else deferred(game, lambda: in_full(text).tree)
    return sgf_values.make_record(tree, header, resigned)


def _are_variations_sound(main_line: Game, tokens: list[str]) -> bool:
    """Whether every variation is legal, and none joins the main line and makes it longer."""
    game, length, key = main_line.copy(), len(main_line.stones), main_line.key
    end = tokens.index(")")
    order = sides()
    forks = []
    played = 0
    for token in tokens[:end]:
        if token == "(":
            forks.append(played)
        else:
            played += len(_node(token)[1])
    if played != length:
        return False
    for token in tokens[end:-1]:
        if token == "(":
            forks.append(played)
        elif token == ")":
            fork = forks.pop()
            for _ in range(played - fork):
                game.undo()
            played = fork
        else:
            letters, stones = _node(token)
            if not order.startswith(letters, played):
                return False
            for stone in stones:
                if played == length and game.key == key:
                    return False
                game.place(stone)
                played += 1
    return True


@lru_cache(maxsize=2**15)
def _node(text: str) -> tuple[str, tuple[Point, ...]]:
    """A side's letter for each stone, and the stones."""
    side, _, value = text[:-1].partition("[")
    if value.lower() in sgf_values.RESIGN:
        raise RecordError("a resignation has no stones")
    stones = sgf_values.stones_in(value)
    return side[-1] * len(stones), tuple(stones)
