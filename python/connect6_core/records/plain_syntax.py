"""The grammar of plain text. A line is empty, or holds fields, play, a result or a title."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby, islice, pairwise

from connect6_core.records import limits, notation
from connect6_core.records.notation import BLACK, WHITE, bare_word, field_of, narrow, quote

Part = tuple[str, str]
"""A kind and a text. Besides the fields of `field_of`, the kinds are these.

- Play: "stones" (with any sides and later numbers among them), "number", "first" (a 0 or 1 before
  a lone stone), "side", "aside" (stones in brackets or after a semicolon) and "end" (a result).
- Around it: "blank", "comment", "result", "title", "heading" (such as "Game 2"), "tag" (before the
  field that a tag holds), and "point" (after a player's name that looks like one).
- Faults, whose text is the reason: "bad", "doubt", and "unclear", which is a title with points in
  it if a number 1 follows.
"""
Item = tuple[str, str, int]
"""A `Part` and its place."""

_FLAGS = re.IGNORECASE | re.DOTALL
_ROUND = r"\((?>[^()]++|\((?>[^()]++|\([^()]*+\))*+\))*+\)"
_BRACKETS = rf"{_ROUND}|\[(?>[^\[\]]++|\[[^\[\]]*+\])*+\]|\{{[^{{}}]*+\}}"
_REMARK = r"(?<!\S)(?:#++(?!\d)|//)[^\n]*+"
_SIZE_REMARK = re.compile(r"(?i)#++(?: *+(?:board ?)?size\W++|.*\b(?=(\d\d?)[x×]\1\b))(?!19)(\d+)")
_SAYS = r"(?:[Bb]lack|[Ww]hite|[BW黑白])[:：] ?"
#: What may stand before a stone in a run of them: a number after the first, and a side.
_BEFORE = rf"(?:(?:[2-9]|[1-9]\d\d?)\. ?(?:{_SAYS}|)|)(?:[BWbw] ?|)"
_STONES = rf"[A-Za-z]\d++(?>[ ,]*+{_BEFORE}[A-Za-z]\d++)*+(?=(?: 1-0| 0-1| \*)? *+$)"
_A_STONE = r"[A-T](?:1\d|[1-9])"
#: Lines of only play, as most are, are taken many at once. So are turns such as `White: K11 K9`.
#: Any other line comes alone, with the brackets that it opens.
_LINES = re.compile(
    rf"(?:(?:(\d{{1,3}})\. ?)?((?:[BWbw] ?)?{_STONES}(?> *+\n{_BEFORE}{_STONES})*+) *+([^\n]*+)"
    rf"|({_SAYS})({_A_STONE}(?: {_A_STONE}(?>\n{_SAYS}{_A_STONE}(?: {_A_STONE})?$)*+)?$)"
    rf"|((?>[^\n({{#/]++|{_REMARK}|(?=\(\s*+[A-Ta-t]?\d|\{{)(?>{_BRACKETS})|[^\n])*+))\n?(\s*\n)?",
    re.MULTILINE | re.ASCII,
)
_TAG = re.compile(r'[ \t\ufeff]*+\[[ \t]*+([^\W\d][\w ]*+)["“](.*?)["”][ \t]*+\]')
START = re.compile("^" + _TAG.pattern, re.MULTILINE)
_SKIPPED = re.compile(rf"(\{{[^{{}}]*+\}}|\([^()]*+\))|{_REMARK}|```\w*|[\ufeff\u200b]")
#: A colon between two points, as in L11:L09, ends no label.
_LABEL = re.compile(
    r"[\s*•-]*+((?!\d++\W)\w[\w #/.'-]{0,39}?(?: ?[(（][\w ]{1,12}[)）])?)[*\s]{0,40}+"
    r"(?:[：=]|(?<![A-Ta-t]\d)(?<![A-Ta-t]\d\d):|:(?![A-Ta-t]\d))\**+"
)
_PLAYER = re.compile(r"(Black|White|[黑白]方)[:：] ?((?![BWbw].\d)[^\W\d]{2}[\w ]*\w)")
_NEXT_LABEL = re.compile(r"[\s,;|，；](\w{1,12}(?: [12])?)\s?[:：=]")
_HEADING = re.compile(r"\W*+(?:(?:game|match) ?#?\d|第.{1,4}[局盘盤]|g\d++ ?:)", _FLAGS)
_OPENING = re.compile(r"(?<![\w.])0?1\s*+[.)]\s*+(?:black|b)?\W*+[a-t]\d|(?<=: )j10.{6}", _FLAGS)
_GAP = r"""[\s,.:"'|、。+*`=_~]|/(?!\*)|-(?!- ?[a-z]\d)"""
_SCORE = r"(?<![\w/-])(?:1 ?[-:] ?0|0 ?[-:] ?1|1[/⁄]2 ?- ?1[/⁄]2|0\.5-0\.5)(?![\w/-])"
_WORD = rf"(?:{_SCORE}|[bw]\+\w*+|player ?[12]\b|(?![bw]?[a-z]\d)[^\W\d_]\w*+)"
_TOKEN = re.compile(
    rf"(?P<stones>(?a:[a-z])\d++(?>(?: |\n{_SAYS}|(?>{_GAP})*+{_BEFORE})(?a:[a-z])\d++)*+)[!?]*+"
    r"|(?P<cell>\d{1,9}+)[,;\t|] ?\d++(?![-/])"
    rf"|(?>\((?=\d++\)))?+(?!{_SCORE})(?P<number>\d{{1,9}}+)\)?"
    rf"|(?P<words>[bw](?=[a-z]\d)|{_WORD}(?>(?>{_GAP})*+{_WORD})*+[:!]?|(?<=\s)[*?]$)"
    rf"|(?P<brackets>{_BRACKETS})|(?P<semicolon>;)|(?!{_GAP}).\w*+",
    _FLAGS,
)
POINT = re.compile(r"(?<![a-z])[bw]?[a-t](?:1\d|0?[1-9])(?!\d)", _FLAGS)
#: What no player is called: the centre, or two points.
_SURE = re.compile(r"\W?j10\W?\Z|\W?[a-t]\d\d?[\s,;]+[a-t]\d", _FLAGS).match
_TWO_POINTS = re.compile(r"\W*+(?>white|w)?+\W*+[a-z]\d++\W*+[a-z]\d", _FLAGS)
_AFTER_TURN = re.compile(
    r"[a-z]\d\d? ?[a-z]\d\d?; |^\d.*[a-z]\d\d? ?[a-z]\d\d?;|^1\W+\w++;", _FLAGS
)
_REAL_WORD = re.compile(r"(?<!\w)[^\W\d]{2,}(?!\w)|[^\W\d\x00-\x7f]|[^\W\d]{4}|:$")
#: Words that may stand before stones, such as "Turn 3" or "White moved:".
_SIDE = re.compile(
    rf"[\d)]*(?:move|turn|round)?\d*:?(?:({BLACK})|({WHITE}))?(?:move[sd]?|play(?:s|ed))?[-:(]*"
)
#: A line without points that is still play: "4.", "4. resign", "{Solid.}" or "; Solid".
_IN_GAME = re.compile(r"\d{1,3}[.)]\s*+(?:\Z|resign|[a-z]\d)|\{.*\}|;", _FLAGS)
_BEFORE_RESULT = re.compile(rf"^(?![Gg]ame \d)|[:,;(\[]|\s-\s|(?={_SCORE})")
_OF_A_RESULT = re.compile(
    r"(?<!to )(?<!and )\b(?:wins?|won|lose[sr]|lost|resign|draw|beat|defeat|victor|forfeit)|[胜勝]",
    _FLAGS,
)
#: Names that look like points: "A2 vs B1", "A2 - B1 1-0" and "A2 1-0 B1"; then "A2 wins".
_PAIRING = re.compile(rf"\svs?\.?\s|^\w\d++ (?:- \w\d++ {_SCORE}|{_SCORE} \w\d++)$", _FLAGS)
_NAME_WINS = re.compile(r"\w\d++ ?(?:wins|won|loses|lost|resign(?:s|ed)|获?胜|认输)", _FLAGS)
#: Stones that are not read: "(3, 4) (5, 6)", "white KKKI", Cyrillic columns, or a diagram.
_OTHER_NOTATION = re.compile(
    r"(?:(?i:black|white)?\W*+(?>(?:1?\d, ?1?\d|[Α-я]1?\d)\b\W*+)++|(?i:black|white) [A-S]{4})\Z"
    r"|(?=.*?[A-Zxo●○]).*?(?:(?<!\S)(?:\S ){12}\S|[-+.]{5}[XOxo●○][-+.XOxo●○]{5})"
)
NAME_COLUMNS = "if this is a table, name its columns in a first row, such as 'moves,winner'"


def items(text: str, respell: Callable[[str, int], str] | None = None) -> Iterator[Item]:
    """The parts of `text`. `respell` gets each line and its end, and may raise ValueError."""
    parts = _lines(text, respell)
    for sided, run in groupby(parts, lambda item: item[0] in ("black?", "white?", "blank")):
        yield from (_names_or_turns if sided else iter)(run)


def _lines(text: str, respell: Callable[[str, int], str] | None) -> Iterator[Item]:
    for found in _LINES.finditer(text):
        (number, stones, end, side, turns, line, blank), place = found.groups(), found.start()
        if len(stones or turns or line) > limits.MAX_GAME_CHARACTERS:
            yield "bad", limits.TOO_LONG, place
        elif stones:
            yield from [(*_number(number, stones), place)] if number else ()
            yield "stones", stones, found.start(2)
            yield from [("end", end.strip(), found.start(3))] if end else ()
        elif turns:
            yield "black?" if side_of(side) == "B" else "white?", turns, place
        elif respell:
            try:
                for kind, part, _ in _lines(respell(line, found.end(6)), None):
                    yield kind, part, place
            except ValueError as error:
                yield "bad", str(error), place
        elif line:
            for kind, part in _short_line(line) if len(line) < 200 else _line(line):
                yield kind, part, place
        if blank:
            yield "blank", "", place


def _names_or_turns(run: Iterator[Item]) -> Iterator[Item]:
    """`Black: C4` and `White: D2` are names, unless they are the first of turns written so."""
    head = list(islice(run, 12))
    shape = "".join(kind[0].upper() if _SURE(text) else kind[0] for kind, text, _ in head if text)
    names = len(found[1]) if (found := re.match(r"(bw|wb|b|w)(?:[bB](?:W|ww)|\Z)", shape)) else 0
    for kind, text, place in chain(head, run):
        if not text:
            yield kind, text, place
        elif (names := names - 1) >= 0:
            yield from ((kind[:-1], text, place), ("point", text, place))
        else:
            yield from ((*part, place) for part in tokens(f"{kind[0]} {narrow(text)}"))


@lru_cache(maxsize=1024)
def _short_line(line: str) -> tuple[Part, ...]:
    """As `_line`, but quicker: a collection repeats its headers, but for the players' names."""
    return (field(*name.groups()),) if (name := _PLAYER.fullmatch(line)) else tuple(_line(line))


def _line(line: str) -> Iterator[Part]:
    """Tags, then labelled fields or a title, and then play: a line may have any of them."""
    at = 0
    while tag := _TAG.match(line, at):
        yield "tag", tag[1]
        yield field(tag[1].strip(), tag[2].replace('\\"', '"').replace("\\\\", "\\"))
        if bare_word(tag[1]) == "player1name":  # Only pente.org has this tag.
            yield "lettering", "skip-i"
        at = tag.end()
    if size := _SIZE_REMARK.match(line):
        yield "size", size[2]
    if at == len(line) or not (line := _SKIPPED.sub(r"\1", line[at:]).strip()):
        return
    if re.match(r'\[\w[\w ]*+"', line):
        yield "bad", 'a tag must have the form [Name "text"]'
        return
    label, cuts = _LABEL.match(line), []
    if not label or field_of(label[1]) != "note":
        opening = _OPENING.search(line)
        head = line[: opening.start()] if opening else ""
        play = len(head) if _REAL_WORD.search(head) and _has_words(head) else len(line)
        labels = _NEXT_LABEL.finditer(line, label.end(), play) if label else ()
        cuts = [*(found.start(1) for found in labels if field_of(found[1]) != "other"), play]
    for start, stop in pairwise([0, *cuts, len(line)]):
        if part := line[start:stop].rstrip(" \t,;|，；" * (stop < len(line))):
            yield from _part(part)


def field(label: str, value: str) -> Part:
    """What a label, a tag or a column says. Notes and unknown fields keep their label."""
    kind = field_of(label)
    if kind in ("other", "id") and (size := notation.STATED_SIZE.search(value[:40])):
        return "size", size[0]
    if kind in ("moves", "turn") or (label.lower() == "game" and not value.isdigit()):
        kind = "note"
    return kind, f"{label}: {value}" if kind in ("other", "note") else value


def _part(written: str) -> Iterator[Part]:
    """One field, or else play or words. Names are taken as they are `written`."""
    line, found = narrow(written), _LABEL.match(written)
    label, value = (narrow(found[1]), written[found.end() :].strip()) if found else ("", "")
    kind, has_point, rest = field_of(label), POINT.search(line), narrow(value)
    names_game = POINT.fullmatch(label) and _OPENING.match(line, len(label) + 2)
    is_heading = _HEADING.match(line) or names_game or (kind == "other" and _is_result(label))
    # What looks like a label may be play: "Turn 3: J10", or "J10 K11: K9".
    is_play = has_point and kind == "other" and not (POINT.fullmatch(label) or _has_words(label))
    if _OTHER_NOTATION.match(line):
        yield "doubt", f"{quote(line)} is not read; write stones like J10"
    elif kind in ("black", "white") and value:
        yield kind + "?" if POINT.match(rest.lstrip("([")) else kind, value
    elif (kind == "moves" or is_heading) and POINT.match(rest.lstrip("0123456789. ([")):
        yield from chain(_words(label + ":") if is_heading else (), _play(rest))
    elif value and not (is_heading or is_play or _is_result(line)):
        if kind == "other" and POINT.match(rest):
            yield "doubt", f"the label {quote(label)} is not known, so no stone is played"
        yield field(label, value)
    elif _NAME_WINS.match(line):
        yield "result", line
    elif (has_point and (value or not label)) or _IN_GAME.match(line) or side_of(line):
        yield from _play(line)
    else:
        yield from _words(line)


def _play(line: str) -> Iterable[Part]:
    """A line with points, which may be a title if it starts with words or pairs two names."""
    kind, text = next(tokens(line), ("", ""))
    if (kind != "bad" or NAME_COLUMNS in text) and not _PAIRING.search(line):
        return tokens(line)
    reason = f"{quote(line)} is not play; if it is a title, put '# ' before it"
    return [("unclear", reason), *(it for it in _words(line) if it[0] != "bad")]


def _words(line: str) -> Iterator[Part]:
    """A line without stones or fields. A result may follow a title: "Game 2: White wins"."""
    starts = (found.end() for found in _BEFORE_RESULT.finditer(line[:200]))
    start = next((start for start in starts if _is_result(line[start:])), None)
    title = line[:start]
    if size := notation.STATED_SIZE.search(title):
        yield "size", size[0]
    elif notation.LIKE_A_FIELD.search(title) and not _OF_A_RESULT.search(line):
        yield "doubt", f"{quote(title)} is not read; write a field like 'Black: Ada'"
    elif _HEADING.match(title) or _REAL_WORD.search(title):
        yield "heading" if _HEADING.match(title) else "title", title
    elif start is None and any(map(str.isalpha, line)):
        yield "bad", f"{quote(line.lower())} is not a point"
    elif re.search(r"[-=_*~]{3}", title):
        yield "blank", ""
    if start is not None or _OF_A_RESULT.search(line):
        yield "result", line[start:]  # It may name a player. If not, it is reported.


def tokens(line: str) -> Iterator[Part]:
    """The parts of play."""
    stones, one_semicolon = "", line.count(";") == 1
    for token in _TOKEN.finditer(line):
        kind, text = token.lastgroup, token[token.lastgroup or 0]
        # After stones, a bare 0 or 1 is a slip, as in "J1 0", and starts no game.
        is_slip = line.startswith(("0 ", "1 ") if stones[3:] else "0 ", token.start())
        is_stray = stones and (is_slip or token.end() == len(line))
        if kind == "stones":
            yield kind, (stones := text)
        elif kind == "cell" or (is_stray and (kind == "number" or side_of(text))):
            yield "bad", f"{text!r} has no stone; {NAME_COLUMNS}"
        elif kind == "number":
            yield _number(text, line, token.end())
        elif kind == "semicolon":
            if not token.start() or (one_semicolon and stones and _starts_comment(line)):
                yield _comment(line[token.start() :])
                return
        elif kind and _is_result(text):
            yield "end" if stones else "result", text
        elif kind and (side := side_of(text.strip("()[]{}"))):
            yield "side", side
        elif kind == "brackets":
            yield _comment(text)
        elif not (kind and _SIDE.fullmatch(bare_word(text))):
            yield "bad", f"{quote(text.lower())} is not a point"


def _number(digits: str, text: str, at: int = 0) -> Part:
    """A number, and what follows it in `text` from `at` on."""
    return "first" if int(digits) <= 1 and not _TWO_POINTS.match(text, at) else "number", digits


def _starts_comment(line: str) -> bool:
    """Whether a line's only semicolon does more than part stones, as in `J10; K11` or `K11;K9`."""
    kind = next(tokens(line.partition(";")[2]), ("end",))[0]
    apart = " ;" in line or (kind == "stones" and bool(_AFTER_TURN.search(line)))
    return kind == "bad" or (kind in ("stones", "number") and apart)


def _comment(text: str) -> Part:
    """Stones in brackets or after a semicolon may be played. With words, they are a comment."""
    if notation.STATED_SIZE.fullmatch(text[1:-1]):
        return "size", text
    has_words = text[0] == "{" or _REAL_WORD.search(re.sub(r"(?i)black|white", "", text))
    return "aside" if POINT.search(text) and not has_words else "comment", text


@lru_cache(maxsize=256)
def side_of(text: str) -> str:
    """The letter of the side that words such as "White moved:" name; else empty."""
    found = _SIDE.fullmatch(bare_word(text[:40]))
    return "BW"[found.lastindex - 1] if found and found.lastindex else ""


def _has_words(text: str) -> bool:
    return any(kind in ("bad", "result") for kind, _ in tokens(narrow(text[:200])))


@lru_cache(maxsize=256)
def _is_result(text: str) -> bool:
    """Whether `text` says how a game ended, in more than the name of a side."""
    says = notation.parse_result(text) not in (None, (None, "")) and not side_of(text)
    return text in ("*", "?") or (says and bare_word(text[:40]) not in ("0", "d"))
