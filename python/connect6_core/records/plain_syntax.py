"""The parts of plain text: stones, numbers, sides, results, tags and titles."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from connect6_core.records import limits
from connect6_core.records.notation import (
    BLACK,
    WHITE,
    bare_word,
    narrow,
    not_a_point,
    parse_result,
    quote,
)

Item = tuple[str, str, int]
"""A kind, a text and a place.

The kinds of a game's body are "stones" (with any later numbers among them), "number", "first" (a
0 or 1 before a lone stone), "side", "brackets", "end" (a result after stones on its line) and "bad"
(the text is the reason). Around a body stand "blank", "title", "result", "unread" (stones in a
diagram or another notation), "unclear" (words with points among them), "cell" (after a whole game
in quotes, which nothing may go on), a Record's fields, and "tag", before a PGN tag's value.
"""

_FLAGS = re.IGNORECASE | re.DOTALL
_ROUND = r"\((?>[^()]++|\((?>[^()]++|\([^()]*+\))*+\))*+\)"
_SQUARE = r"\[(?>[^\[\]]++|\[[^\[\]]*+\])*+\]"
_BRACKETS = rf"{_ROUND}|{_SQUARE}|\{{[^{{}}]*+\}}"
_REMARK = r"(?<!\S)#++(?!\S)[^\n]*+"
#: A line, and the empty ones after it. A variation or a comment in braces may span several.
_LINE = re.compile(
    rf"((?>[^\n({{#]++|{_REMARK}|(?=\(\s*+[A-Ta-t]?\d|\{{)(?>{_BRACKETS})|[^\n])*+)\n?(\s*\n)?"
)
_TAG = re.compile(r'[ \t\ufeff]*+\[[ \t]*+([A-Za-z][\w ]*+)"(.*?)"[ \t]*+\]')
START = re.compile("^" + _TAG.pattern, re.MULTILINE)
#: Remarks after "# ", rules of underscores and the like, and the fences of pasted Markdown.
_DECORATION = re.compile(r"#(?<!\S#)#*+(?!\S)[^\n]*+|`(?<!.`)``\w*|`|=|_|~|\ufeff|\u200b")
_GAP = r"""[\s,;.:"'|/、。+*-]"""
_SCORE = r"(?<![\w/-])(?:1 ?[-:] ?0|0 ?[-:] ?1|1[/⁄]2 ?- ?1[/⁄]2|0\.5-0\.5)(?![\w/-])"
_WORD = rf"(?:{_SCORE}|[bw]\+\w*+|(?![bw]?[a-z]\d)[^\W\d]\w*+)"
_TOKEN = re.compile(
    rf"(?P<stones>[a-z]\d++(?>{_GAP}*+(?>[1-9][0-9]{{0,2}}+(?<!\D1)\. ?)?+[a-z]\d++)*+)[!?]*+"
    rf"|(?>\((?=\d++\)))?+(?!{_SCORE})(?P<number>\d{{1,9}}+)\)?"
    rf"|(?P<words>[bw](?=[a-z]\d)|{_WORD}(?>{_GAP}*+{_WORD})*+[:!]?|(?<=\s)[*?]$)"
    rf"|(?P<brackets>{_BRACKETS})|(?!{_GAP}).\w*+",
    _FLAGS,
)
_POINT = re.compile(r"(?<![a-z])[bw]?[a-t](?:1\d|0?[1-9])(?!\d)", _FLAGS)
_TWO_POINTS = re.compile(r"\W*+(?>white|w)?+\W*+[a-z]\d++\W*+[a-z]\d", _FLAGS)
_REAL_WORD = re.compile(r"(?<!\w)[^\W\d]{2,}(?!\w)|[^\W\d\x00-\x7f]|[^\W\d]{4}")
_SIDE = re.compile(
    rf"[\d)]*(?:move|turn|round)?\d*:?(?:({BLACK})|({WHITE}))?(?:move[sd]?|play(?:s|ed))?[-:(]*"
)
#: What stands before the stones on their line: up to the number 1, or else up to a colon.
_LABEL = re.compile(r".*?(?=(?<![\w.])0?1\s*[.)]\s*\Z)|.*:", _FLAGS)
#: A line without points that is still a part of the game: "4.", "4. resign" or "{Solid.}".
_IN_GAME = re.compile(r"\d{1,3}[.)]\s*+(?:\Z|resign|[a-z]\d)|\{.*\}", _FLAGS)
_BEFORE_RESULT = re.compile(rf"^|[:,;(\[]|\s-\s|(?={_SCORE})")
_OF_A_RESULT = re.compile(
    r"(?<!to )(?<!and )\b(?:wins?|won|lose[sr]|lost|resign|draw|beat|defeat|victor|forfeit)"
    r"|[胜勝]",
    _FLAGS,
)
_DIAGRAM = re.compile(r"(?:\S ){15}\S|[-+.]{5}[xo●○][-+.xo●○]{5}", _FLAGS)
#: A line that may be a turn in another notation: "(3, 4) (5, 6)", "white KKKI", or in Cyrillic.
_OTHER_NOTATION = re.compile(
    r"(?i:black|white)?\W*+(?>(?:1?\d, ?1?\d|[Α-я]1?\d)\b\W*+)++|(?i:black|white) [A-S]{4}"
)
#: A field whose value may look like a point, as in "Event: C6 Open".
_FIELD = re.compile(r"(?:event|site|place|date) *+:", _FLAGS)
_RULE = re.compile(r"[-=_*~]{3}")
_QUOTED_GAME = re.compile(r'"(?>[a-z]\d++[ ,;]?+){3,}+"\Z', _FLAGS)
_LAST_CELL = re.compile(r'[,;|\t"-][\d,;|\t"-]++\Z')
_NAME_COLUMNS = "if this is a table, name its columns in a first row, such as 'moves,winner'"
#: What tags and labels tell, by their names as `bare_word` leaves them.
_FIELDS = {name: name for name in ("black", "white", "date", "event", "place", "result")}
_FIELDS |= {"player1name": "black", "player2name": "white", "site": "place", "winner": "result"}


def items(text: str, respell: Callable[[str, int], str] | None = None) -> Iterator[Item]:
    """The parts of `text`. `respell` gets each line and its end, and may raise ValueError."""
    for found in _LINE.finditer(text):
        line, place = found[1], found.start()
        try:
            if len(line) > limits.MAX_GAME_CHARACTERS:
                raise ValueError(limits.TOO_LONG)
            yield from _line(respell(line, found.end(1)) if respell else line, place)
        except ValueError as error:
            yield "bad", str(error), place
        if found[2]:
            yield "blank", "", place


def _line(written: str, place: int) -> Iterator[Item]:
    at = 0
    while tag := _TAG.match(written, at):
        name, value, at = bare_word(tag[1]), re.sub(r'\\([\\"])', r"\1", tag[2]), tag.end()
        yield "tag", f"{name}:{value}", place
        yield _FIELDS.get(name, "blank"), value, place
    line = _DECORATION.sub(" ", narrow(written[at:])).strip()
    point = None if _FIELD.match(line) else _POINT.search(line)
    head = line[: point.start()] if point else line
    if re.match(r'\[\w[\w ]*+"', line):
        yield "bad", 'a tag must have the form [Name "text"]', place
    elif not point and not _IN_GAME.match(line) and not (line.isalpha() and side_of(line)):
        yield from _words(line, written[at:], place)
    elif not point or not is_title(head):
        yield from tokens(line, place)
    elif (label := _LABEL.match(head)) and is_title(label[0]):
        yield from _words(label[0].rstrip(": "), "", place)
        yield from tokens(line[label.end() :], place)
    elif (first := next(tokens(line, place)))[0] == "bad":
        yield "unclear", f"{first[1]}; if this is a title, put '# ' before it", place
    else:
        yield from tokens(line, place)
    if line.endswith('"') and _QUOTED_GAME.search(line):
        yield "cell", f"more stones follow a game in quotes; {_NAME_COLUMNS}", place


def _words(line: str, written: str, place: int) -> Iterator[Item]:
    """A line without stones. Names are taken as they are `written`."""
    label, _, value = written.replace("：", ":").partition(":")
    # A result may follow a title: "Game 2: White wins".
    starts = (found.end() for found in _BEFORE_RESULT.finditer(line[:200]))
    start = next((start for start in starts if _is_result(line[start:])), None)
    if start is not None:
        if start:
            yield "title", line[:start], place
        yield "result", line[start:], place
    elif side := line.endswith(":") and side_of(line):
        yield "side", side, place
    elif _OTHER_NOTATION.fullmatch(line):
        yield "unread", f"{quote(line)} is not read; write stones like J10", place
    elif value and bare_word(label) in _FIELDS:
        yield _FIELDS[bare_word(label)], value.strip(), place
    elif _DIAGRAM.search(line) and re.search("[a-z●○]", line, _FLAGS):
        yield "unread", "a diagram is not read, and may have stones that the list lacks", place
    elif _OF_A_RESULT.search(line):
        yield "result", line, place  # It may name a player. If not, it is reported.
    elif _REAL_WORD.search(line):
        yield "title", line, place
    elif any(map(str.isalpha, line)):
        yield "bad", not_a_point(line.lower()), place
    elif _RULE.search(written):
        yield "blank", "", place


def tokens(line: str, place: int) -> Iterator[Item]:
    """The parts of a line of the game, or of what is in brackets."""
    result = "result"
    for token in _TOKEN.finditer(line):
        kind = token.lastgroup
        text = token[kind or 0]
        if kind == "number" and result == "end" and _LAST_CELL.match(line, token.start() - 1):
            yield "bad", f"{text!r} has no stone; {_NAME_COLUMNS}", place
        elif kind == "number":
            lone = int(text) <= 1 and not _TWO_POINTS.match(line, token.end())
            yield "first" if lone else kind, text, place
        elif kind == "stones":
            yield kind, text, place
            result = "end"
        elif kind and _is_result(text):
            yield result, text, place
        elif kind == "brackets" and not side_of(text[1:-1]):
            yield kind, text, place
        elif kind and result == "end" and side_of(text) and token.end() == len(line):
            yield "bad", f"{text!r} has no stone; {_NAME_COLUMNS}", place
        elif kind and (side := side_of(text.strip("()[]{}"))):
            yield "side", side, place
        elif not (kind and _SIDE.fullmatch(bare_word(text))):
            yield "bad", not_a_point(text.lower()), place


def side_of(text: str) -> str:
    """The letter of the side that a label such as "White moved:" names; else empty."""
    found = _SIDE.fullmatch(bare_word(text[:40]))
    return "BW"[found.lastindex - 1] if found and found.lastindex else ""


def is_title(text: str) -> bool:
    """Whether `text` has words other than those of a label before stones."""
    return bool(_REAL_WORD.search(text)) and not _SIDE.fullmatch(bare_word(text[:40]))


def _is_result(text: str) -> bool:
    """Whether `text` says how a game ended, in more than the name of a side."""
    known = parse_result(text)
    words = bare_word(text[:40])
    return text in ("*", "?") or (
        known not in (None, (None, "")) and not side_of(words) and words not in ("0", "d")
    )
