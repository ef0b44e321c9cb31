"""Turns in the letters of the engine protocols: SAU's `White: KIKK`, Cloudict's `white KKKI`.

They are respelled as points, and then read as plain text.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from connect6_core.point import SIZE, SIZES
from connect6_core.records import plain
from connect6_core.records.draft import Reading, Source
from connect6_core.records.notation import WITH_I, lettered, not_a_point, parse_result, quote
from connect6_core.records.plain_syntax import items

_GAP = r"[ \t:：,;]*+"
#: Black's first turn, which no player's name looks like.
START = re.compile(
    rf"\b(?:black|move){_GAP}(?P<turn>([a-s]{{2}}){_GAP}(?:@@|\2\b)|jj\b"
    r"|(?<=\w )(?-i:[A-S]{2}(?=\s++white [A-S]{4}\b)))"
    rf"(?={_GAP}(?:$|\d|white|move))",
    re.IGNORECASE | re.MULTILINE,
)
_TURN = re.compile(
    rf"(?>\d++[.)]?+{_GAP})?+\b(black|white|move)\b{_GAP}([a-z]{{2}}(?:{_GAP}[a-z@]{{2}})?|[a-z@]{{3}})(?![\w@])"
    rf"(?={_GAP}(?:$|\d|black|white|move|#))",
    re.IGNORECASE,
)
_TURN_LIKE = re.compile(r":\s*+[A-S]{4}\s*+$|@@")
_WHITE_NEXT = re.compile(r"[\W\d]*+(?:white|move)\W++[a-s]{2}\W?[a-s]{2}\b", re.IGNORECASE)
_COMMAND = re.compile(
    r"\s*+(?:new \w+|next|depth \d+|(?:un)?vcf|searching \d+/\d+|quit|exit)\s*+", re.IGNORECASE
)


def scan(source: Source) -> Iterator[Reading]:
    """Each game of the text."""
    first = next(START.finditer(source.text))
    # SAU counts the rows from the top, and Cloudict from the bottom.
    symmetry = 0 if re.search("[:：@]", first[0]) else 2
    sizes = (text for kind, text, _ in items(source.text[: first.start()]) if kind == "size")
    size = next((n for text in sizes for n in SIZES if re.match(rf"{n}\b|{n}\D", text)), SIZE)
    by_letters = {name: str(p.transformed(symmetry, size)) for p, name in lettered(size).items()}
    taken: set[str] = set()

    def respell(line: str, end: int) -> str:
        def points(turn: re.Match[str]) -> str:
            names = [*dict.fromkeys(re.findall("[a-z@]{1,2}", turn[2].lower().replace("@@", "")))]
            stones = [by_letters[name] for name in names if name in by_letters]
            is_name = turn[2].istitle() and not first["turn"].istitle()
            if is_name or (len(stones) < len(names) and parse_result(turn[0])):
                return turn[0]  # "White: Ella", or "White wins".
            if len(stones) < len(names):
                raise ValueError(not_a_point(turn[2], size))
            side = turn[1][0].lower().strip("m")
            # A single black stone opens a game, unless it is the last of one.
            opens = side != "w" and len(names) == 1
            if opens and taken and names[0] not in taken:
                opens = bool(_WHITE_NEXT.match(source.text, end - len(line) + turn.end()))
            if opens:
                taken.clear()
            taken.update(names)
            return f" {'1. ' * opens}{side} {' '.join(stones)} "

        if end < first.end() and not _TURN_LIKE.search(line):
            return line
        line = "" if _COMMAND.fullmatch(line) else _TURN.sub(points, line).strip()
        if _TURN_LIKE.search(line):
            raise ValueError(f"expected a turn like 'White: KJJK', not {quote(line)}")
        return line

    source.lettering = WITH_I  # That of the respelled points.
    return plain.scan(source, respell)
