"""The syntax of SGF: finding the games in a text, parsing one with sgfmill, and escapes."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise

from connect6_core.records import limits
from connect6_core.records.notation import quote
from connect6_core.records.tree import Properties

with warnings.catch_warnings():
    # One of sgfmill's docstrings makes Python 3.12 and later print a warning as it is compiled.
    warnings.filterwarnings("ignore", ".*invalid escape sequence")
    from sgfmill import sgf_grammar

# Groups that repeat possessively are atomic too: before Python 3.11.5, a plain one that fails
# halfway keeps what it has taken.
VALUE = r"\[[^\\\]]*+(?>\\.[^\\\]]*+)*+\]"
#: The start of a game, or of a bare list of nodes.
START = re.compile(
    r"\(\s*+;(?=\s*+(?:[a-z]++\s*+\[|[;()]))|;\s*+[a-z]{1,2}\[|(?<![^\s(])(?:[bw]|ff|gm)\[",
    re.IGNORECASE,
)
_START_OR_CONTEST = re.compile(START.pattern + r"|\{\[C6\]", re.IGNORECASE)
#: Only a game starts like this, so one that was cut off cannot swallow the next.
_SURE_START = re.compile(r"\(\s*+;\s*+(?:FF|GM|CA)\[[\w-]*+\]", re.IGNORECASE)
_LIKELY_START = re.compile(
    r"^\(;\s*+(?:(?:AP|SZ|EV|PB|PW|RU|GN|DT|RE)\[|B\[(?:jj|j10)\])", re.IGNORECASE | re.MULTILINE
)
_TO_BRACKET = re.compile(rf"(?>[^()\[]++|{VALUE})*+", re.DOTALL)
_VALUE_OR_NAME = re.compile(rf"({VALUE})|[A-Za-z]++", re.DOTALL)
_VALUE_OR_NODE = re.compile(rf"{VALUE}|(;)", re.DOTALL)
_NO_LOWER_CASE_NAME = re.compile(rf"(?>[^a-z\[]++|{VALUE})*+", re.DOTALL)
_WELL_FORMED = re.compile(
    rf"(?>[\s()]*+;(?>\s*+[A-Z]{{1,64}}+(?>\s*+{VALUE})++)*+)*+[\s()]*+", re.DOTALL | re.ASCII
)
_ESCAPED = re.compile(r"\\(?:\n|(.))")
_PART = re.compile(r":((?>[^\\:]++|\\.)*+)", re.DOTALL)


class SgfError(Exception):
    """A fault at `offset` in one game's text."""

    def __init__(self, reason: str, offset: int = 0) -> None:
        super().__init__(reason, offset)
        self.reason = reason
        self.offset = offset


class Composed(str):
    """A value with an escaped colon. It remembers the parts that its other colons separate."""

    parts: list[str]


@dataclass(slots=True)
class Branch:
    """A run of nodes, and the variations after it."""

    nodes: list[Properties]
    variations: list[Branch] = field(default_factory=list)


def find_games(text: str) -> Iterator[tuple[int, str | SgfError]]:
    """Each game's offset, with its text or with what makes it unreadable."""
    starts = (match.start() for match in _SURE_START.finditer(text))
    for start, stop in pairwise(chain([0], starts, [len(text)])):
        yield from _find_games(text, start, stop, recover=True)


def _find_games(
    text: str, position: int, stop: int, recover: bool
) -> Iterator[tuple[int, str | SgfError]]:
    while found := _START_OR_CONTEST.search(text, position, stop):
        start = found.start()
        if text[start] == "{":
            yield start, SgfError("this game is in another format than the first; split the file")
            position = found.end()
            continue
        bare = text[start] != "("
        try:
            position = _game_end(text, start, stop, bare)
        except SgfError as error:
            # The game has no end, so only the look of a line can tell where the next starts.
            yield start, error
            if recover:
                starts = (match.start() for match in _LIKELY_START.finditer(text, start + 1, stop))
                for first, last in pairwise(chain(starts, [stop])):
                    yield from _find_games(text, first, last, recover=False)
            return
        yield start, text[start:position]


def _game_end(text: str, start: int, stop: int, bare: bool) -> int:
    depth = int(bare)
    position = start
    while True:
        run = _TO_BRACKET.match(text, position, stop)
        assert run is not None  # The pattern matches the empty string.
        position = run.end()
        if position - start > limits.MAX_GAME_CHARACTERS:
            raise SgfError(limits.TOO_LONG)
        if position == stop:
            if bare and depth == 1:
                return stop
            raise SgfError("the game is cut off: a closing ')' is missing")
        if text[position] == "[":
            raise SgfError("the game is cut off: a closing ']' is missing", position - start)
        depth += 1 if text[position] == "(" else -1
        if depth == 0:
            return position if bare else position + 1
        if depth > limits.MAX_NESTING:
            raise SgfError(limits.TOO_DEEP, position - start)
        position += 1


def parse(game: str) -> Branch:
    """The nodes of one game that `find_games` gave. Raises SgfError."""
    if len(game) > limits.MAX_GAME_ITEMS:
        items = _VALUE_OR_NODE.finditer(game)
        if next(islice(items, limits.MAX_GAME_ITEMS, None), None):
            raise SgfError(limits.TOO_MANY_ITEMS)
    prefix = _missing_start(game)
    if prefix:
        game = f"{prefix}{game})"
    if not _NO_LOWER_CASE_NAME.fullmatch(game):
        game = _VALUE_OR_NAME.sub(_upper_case_name, game)
    try:
        tree = sgf_grammar.parse_sgf_game(game.encode("utf-8", "replace"))
    except ValueError as error:
        # sgfmill does not say where it stopped.
        good = _WELL_FORMED.match(game)
        if good is None or good.end() == len(game):
            raise SgfError(f"this is not valid SGF: {error}") from None
        reason = f"this is not valid SGF: {quote(game[good.end() :])} is out of place"
        raise SgfError(reason, good.end() - len(prefix)) from None

    top = Branch([])
    pending = [(tree, top)]
    while pending:
        tree, branch = pending.pop()
        branch.nodes += (
            {name: tuple(map(_unescape, values)) for name, values in node.items()}
            for node in tree.sequence
        )
        if len(tree.children) == 1:
            # Brackets around a sole continuation mean nothing.
            pending.append((tree.children[0], branch))
        else:
            branch.variations = [Branch([]) for _ in tree.children]
            pending.extend(zip(tree.children, branch.variations, strict=True))
    return top


def node_offset(game: str, number: int) -> int:
    """Where the node `number`, counted from 0 in the order written, starts in `game`."""
    starts = [match.start() for match in _VALUE_OR_NODE.finditer(game) if match[1]]
    return ([0, *starts] if _missing_start(game) == "(;" else starts)[number]


def escape(text: str) -> str:
    """`text` as it stands between the brackets of a value."""
    text = text.replace("\\", "\\\\").replace("]", "\\]")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # So that no program takes a part of the text for the start of a game.
    return re.sub(r"(\(\s*+);", r"\1\\;", text) if ";" in text else text


def escape_value(name: str, text: str) -> str:
    """As `escape`, for a property that may be composed of parts with colons between them."""
    if isinstance(text, Composed):
        parts = text.parts
    elif name in ("AP", "FG", "LB"):
        parts = text.split(":", 1)
    else:
        return escape(text)
    return ":".join(escape(part).replace(":", "\\:") for part in parts)


def _unescape(value: bytes) -> str:
    text = value.decode()
    if "\\" not in text:
        return text
    if "\\:" not in text:
        return _ESCAPED.sub(r"\1", text)
    parts = [_ESCAPED.sub(r"\1", part) for part in _PART.findall(":" + text)]
    composed = Composed(":".join(parts))
    composed.parts = parts
    return composed


def _missing_start(game: str) -> str:
    return {"(": "", ";": "("}.get(game[0], "(;")


def _upper_case_name(match: re.Match[str]) -> str:
    """Read `b` and `Pb` as B and PB, but the old long form `AddBlack` as AB."""
    name = match[0]
    if match[1]:
        return name
    if len(name) <= 2 or name.islower():
        return name.upper()
    return "".join(filter(str.isupper, name)).ljust(len(name))
