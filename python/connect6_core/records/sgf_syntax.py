"""The syntax of SGF: where games start and end, the tokens of one, and escapes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from connect6_core.records import limits

# Groups that repeat possessively are atomic too: before Python 3.11.5, a plain one that fails
# halfway keeps what it has taken.
_TEXT = r"[^\\\]]*+(?>\\.[^\\\]]*+)*+"
#: Where a `]` was not escaped, as in PB[ada[3d]], the value goes on to the last one.
_REST = r"(?>\][^\[\]()]*+(?=\]))*+"
_VALUE = rf"\[{_TEXT}{_REST}\]"
VALUE = re.compile(rf"\[({_TEXT})({_REST})\]", re.DOTALL)
#: The whole token; a property's name; its one plain value, or else its values in their brackets;
#: or a round bracket, or what is out of place. A node may hold any stones, so `;` means nothing.
TOKEN = re.compile(
    r"([\s;]*+(?:([A-Za-z]{1,64}+)(?:\[([^\\\[\]]*+)\](?=\n?+;?+[A-Z]++\[|[()])"
    rf"|((?>\s*+{_VALUE})++))|([()]|.++|\Z)))",
    re.DOTALL,
)
#: The start of a game, which may lack its `;`, or of a bare list of nodes.
START = re.compile(
    r"\(\s*+(?:;(?=\s*+(?:[a-z]++\s*+\[|[;()]))|[a-z]{1,2}\[|[a-z]++\[[^\]]{0,99}+\]\s*+(?-i:;|[A-Z]))"
    r"|;\s*+[a-z]{1,2}\["
    r"|(?<![^\s(\ufeff])(?:[bw]|ff|gm|ca|sz|ap|pb|pw|re|ev|dt)\[",
    re.IGNORECASE,
)
#: Only a game starts like this, so one that was cut off cannot swallow the next.
_SURE_START = re.compile(r"\(\s*+;\s*+(?:FF|GM|CA)\[[\w-]*+\]", re.IGNORECASE)
_LIKELY_START = re.compile(
    r"^\(;?\s*+(?:(?:FF|GM|AP|SZ|EV|PB|PW|RU|GN|DT|RE)\[|B\[(?:jj|j10)\])",
    re.IGNORECASE | re.MULTILINE,
)
_TO_BRACKET = re.compile(rf"(?>[^()\[]++|{_VALUE})*+", re.DOTALL)
_STRAY_BRACKET = re.compile(r"[^\[\]\n]*+\]")
_ESCAPED = re.compile(r"\\(?:\n|(.))")
_PART = re.compile(r":((?>[^\\:]++|\\.)*+)", re.DOTALL)


class Composed(str):
    """A value with an escaped colon. It remembers the parts that its other colons separate."""

    parts: list[str]


def find_games(text: str) -> Iterator[tuple[int, int]]:
    """Where each game starts and stops, whether or not it is sound."""
    starts = (match.start() for match in _SURE_START.finditer(text))
    for at, stop in pairwise(chain([0], starts, [len(text)])):
        damaged = False
        found = START.search(text, at, stop)
        while found:
            start = found.start()
            end = None if damaged else _end(text, start, stop)
            if end is None:
                # Once a game has no end, only the look of a line tells where the next starts.
                damaged, likely = True, _LIKELY_START.search(text, start + 1, stop)
                limit = likely.start() if likely else stop
                end = _end(text, start, limit) or limit
            # Where a `)` came too soon, the rest of the game must not pass for another.
            found = START.search(text, end, stop)
            if found and text[found.start()] != "(":
                closing = _end(text, found.start(), stop) or stop
                if text[closing - 1] == ")" or "\n" not in text[end : found.start()]:
                    end, found = closing, START.search(text, closing, stop)
            if stray := _STRAY_BRACKET.match(text, end, found.start() if found else stop):
                end = stray.end()
            yield start, end


def _end(text: str, at: int, stop: int) -> int | None:
    """The offset after the `)` that closes the game, or None. A bare list needs none."""
    depth = bare = int(text[at] != "(")
    limit = min(stop, at + limits.MAX_GAME_CHARACTERS + 1)
    while run := _TO_BRACKET.match(text, at, limit):
        at = run.end() + 1
        if at > limit or text[at - 1] == "[":
            break
        depth += 1 if text[at - 1] == "(" else -1
        if depth == 0 or depth > limits.MAX_NESTING:
            return stop if depth else at
    return stop if at > limit and (limit < stop or depth == bare) else None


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


def unescape(text: str) -> str:
    """The text that stands between the brackets of a value."""
    if "\\:" not in text:
        return _ESCAPED.sub(r"\1", text)
    parts = [_ESCAPED.sub(r"\1", part) for part in _PART.findall(":" + text)]
    composed = Composed(":".join(parts))
    composed.parts = parts
    return composed
