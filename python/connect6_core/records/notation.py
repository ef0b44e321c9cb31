"""How the formats spell points, results and the names of fields."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache

from connect6_core.errors import IllegalStoneError
from connect6_core.game import Game
from connect6_core.point import COLUMNS, POINTS, SIZE, Color, Outcome, Point, centre_of, points_of
from connect6_core.records.record import FORFEIT, RESIGNATION, TIME, VOID

#: The columns are lettered A to S, or A to T without I.
LETTERINGS = WITH_I, SKIP_I = "with-i", "skip-i"
LETTERS = COLUMNS.lower()
LETTER = {Color.BLACK: "B", Color.WHITE: "W"}

#: For each lettering, the points by column and row number: k9 or k09.
BY_NUMBER = {
    lettering: {f"{columns[p.column]}{p.row + 1:0{width}}": p for p in POINTS for width in (1, 2)}
    for lettering, columns in ((WITH_I, LETTERS), (SKIP_I, LETTERS.replace("i", "") + "t"))
}

Result = tuple[Outcome | None, str]
"""Who won, and how the game ended."""

BLACK = "black|b|黑[方棋]?|黒|(?:first|1st)(?:player)?|player1|先手"
WHITE = "white|w|白[方棋]?|(?:second|2nd)(?:player)?|player2|[后後]手"
_SIDE = f"(?:(?P<black>{BLACK})|{WHITE})"
_WINNER_IS = "(?:win(?:ner)?|won|victory)(?:for|is|by)?|result|outcome|[结結]果|[胜勝][者方]"
_WINS = "(?:has|is)?(?:the)?(?:winner|wins?|won|victory|[获獲]?[胜勝][利ち]?|[赢贏]了?)"
_RESIGNS = "resign(?:ation|s|ed)?|g[ai]ves?up|surrender(?:s|ed)?|concede[sd]?|[认認][输輸]|投了"
_TIME = "(?:ranoutof)?timed?(?:out)?|超[时時]"
_FORFEITS = "forfeit(?:s|ed)?"
#: The phrases of a result, as `bare_word` leaves them. "side" and "other" stand for the winner.
_PHRASES: list[tuple[re.Pattern[str], Outcome | str | None, str]] = [
    (re.compile(pattern), winner, ending)
    for pattern, winner, ending in (
        (f"^{_SIDE}$", "side", ""),
        (f"{_SIDE}(?:{_RESIGNS})", "other", RESIGNATION),
        (f"{_SIDE}(?:{_TIME})", "other", TIME),
        (f"{_SIDE}(?:{_FORFEITS})", "other", FORFEIT),
        (f"{_SIDE}(?:has)?(?:loses|lost|[负負败敗])", "other", ""),
        (f"{_SIDE}{_WINS}", "side", ""),
        (f"(?:{_WINNER_IS}):?{_SIDE}(?:{_WINS}|$)", "side", ""),
        ("1[-:]0", Outcome.BLACK, ""),
        ("0[-:]1", Outcome.WHITE, ""),
        ("1[/⁄]2[-:]1[/⁄]2|05[-:]05|a?drawn?|tied?|jigo|平局|和[棋局]|^[0d]$", Outcome.DRAW, ""),
        ("^(?:void|流局)$", None, VOID),
        (f"(?:by|on)?(?:{_RESIGNS})", None, RESIGNATION),
        (f"(?:by|on)?(?:{_TIME})", None, TIME),
        (f"(?:by|on)?(?:{_FORFEITS})", None, FORFEIT),
        (r"[-:,;()\[\]{}]|result|outcome|[结結]果|(?:the)?game(?:is)?(?:over)?", None, ""),
        (r"(?:by)?agree(?:d|ment)|(?:with|by)six(?:inarow)?|after\d+(?:move|turn)s", None, ""),
    )
]  # fmt: skip
_UNKNOWN = ("", "?", "*", "-", "unknown", "none", "null", "n/a", "unfinished", "未知")
_AFTER_PLUS = {"r": RESIGNATION, "resign": RESIGNATION, "t": TIME, "f": FORFEIT}
_AFTER_PLUS |= {TIME: TIME, FORFEIT: FORFEIT}
_OF_PLAYER = "(?:player|team|name|[选選棋]手|参赛队|[队隊方]|姓?名称?)*"
_FIELDS = {
    "black": f"(?:player|team|[执執])?(?:{BLACK}|p1|pb){_OF_PLAYER}",
    "white": f"(?:player|team|[执執])?(?:{WHITE}|p2|pw){_OF_PLAYER}",
    "outcome": "(?:game)?(?:result|outcome)|(?:比赛|对局)?[结結]果|[胜勝][负負]",
    "winner": "winner|[获獲]?[胜勝][者方]",
    "date": "date|(?:比赛|对局)?(?:日期|[时時][间間])",
    "event": "event|tournament|(?:[赛賽]事|比[赛賽])(?:名[称稱])?",
    "place": "place|site|venue|location|(?:比赛|对局)?地[点點]",
    "size": "(?:board)?size|sz|棋[盘盤](?:大小|尺寸)?|路[数數]",
    "lettering": "lettering",
    "id": "id|(?:game|match)(?:id|no|number|#)?|(?:对局)?[编編][号號]|局[号號数]|对局",
    "moves": "moves|stones|棋[谱譜]|[着著招走]法|落子",
    "turn": "(?:turn|move)(?:no|number|#)?|ply|回合数?|手[数數]|步数",
    "note": "comments?|notes?|remarks?|opening|next|(?:side)?to(?:move|play)|[备備][注註]|注释",
}
_FIELD = re.compile("|".join(f"(?P<{field}>{names})" for field, names in _FIELDS.items()))
#: The fields that a game has once.
ONCE = frozenset(("black", "white", "outcome", "winner", "date", "event", "place", "size", "id"))
#: Text that names a player, a result or a size, though not where or how a field can.
LIKE_A_FIELD = re.compile(
    r"(?im)^\W{0,3}(?:black|white|player ?[12]|result|(?:board )?size|[黑白]方|[先后]手|结果)"
    r"[^\w'’\n]++(?!to |and |is )\w|\((?:black|white)\)|手胜[;；,，]"
)
#: A size that explains itself, in a title or under any label: 15x15, 15路 or "size 15".
STATED_SIZE = re.compile(r"(?<![\d.])([6-9]|[1-9]\d) ?(?:[xX×] ?\1(?!\d)|路)|(?<=[Ss]ize )\d\d?\b")
#: The blocks that have other forms of spaces, digits, letters and punctuation.
_FORMS = (*range(0xA0, 0xBF), *range(0x2000, 0x2500), 0x3000, *range(0xFE10, 0xFFF0))
_NARROW = {code: unicodedata.normalize("NFKC", chr(code)) for code in _FORMS}
_NARROW |= dict.fromkeys(map(ord, "‐‑–—−"), "-")


@cache
def lettered(size: int) -> dict[Point, str]:
    """Each point of a board as SGF writes it, with the rows from the top."""
    return {p: LETTERS[p.column] + LETTERS[size - 1 - p.row] for p in points_of(size)}


def lettering_of(names: list[str], size: int, of_file: Callable[[], str] = str) -> tuple[str, str]:
    """The lettering of points such as "k10", or "" if they show none; and any doubt about it.

    `of_file` tells what the rest of the file shows, if it is needed.
    """
    if not names or "i" in (columns := "".join(names)):
        return WITH_I if names else "", ""
    centred = [way for way in LETTERINGS if BY_NUMBER[way].get(names[0]) is centre_of(size)]
    only_six = _ends(names, SKIP_I, size) and not _ends(names, WITH_I, size)
    proved = ("t" in columns and size == SIZE) or (only_six and centred != [WITH_I])
    doubt = f"the game opens at {names[0].upper()} and has no I; it was read as "
    if centred == [WITH_I] and not proved:
        return WITH_I, doubt + "A-S with I" if only_six else ""
    if (proved and centred == [SKIP_I]) or of_file() == SKIP_I:
        return SKIP_I, ""
    # Play that spreads from K10 hardly ever passes over I. If it stays to the right of I, both
    # letterings give the same shape.
    if proved or (centred == [SKIP_I] and min(names) < "i" and not of_file()):
        return SKIP_I, doubt + "A-T without I"
    return "", doubt + "A-S with I" if centred == [SKIP_I] else ""


def _ends(names: list[str], lettering: str, size: int) -> bool:
    game = Game(size=size)
    with suppress(IllegalStoneError, KeyError):
        for name in names:
            game.place(BY_NUMBER[lettering][name])
    return game.outcome is not None and len(game.stones) + 1 >= len(names)


@lru_cache(maxsize=256)
def field_of(label: str) -> str:
    """What a label, a tag or a column names: a key of `_FIELDS`, or "other"."""
    # In "Player 1 (White)", the brackets come first.
    parts = re.sub(r"[-*`)]|^#(?=.)", "", bare_word(label[:40])).split("(")
    found = next(filter(None, map(_FIELD.fullmatch, reversed(parts))), None)
    return (found and found.lastgroup) or "other"


def ending_of(words: str) -> str:
    """How a game was won, from what follows "B+" in SGF."""
    return _AFTER_PLUS.get(words.strip().lower(), words.rstrip().replace("\n", " "))


@lru_cache(maxsize=256)
def parse_result(text: str) -> Result | None:
    """What `text` says of the result, or None unless all of it is understood."""
    side, plus, how = re.sub(r"(?i)^\s*result\s*:", "", text).strip().partition("+")
    if plus and (named := re.fullmatch(_SIDE, side.strip().lower())):
        return Outcome.BLACK if named["black"] else Outcome.WHITE, ending_of(how)
    if (words := bare_word(text[:200])) in _UNKNOWN:
        return None, ""
    results, ending, at = set(), "", 0
    while at < len(words):
        matches = ((pattern.match(words, at), winner, how) for pattern, winner, how in _PHRASES)
        found, winner, how = next((match for match in matches if match[0]), (None, None, ""))
        if found is None:
            return None
        if winner is not None and not isinstance(winner, Outcome):
            winner = Outcome.BLACK if bool(found["black"]) == (winner == "side") else Outcome.WHITE
        results |= {winner} - {None}
        at, ending = found.end(), ending or how
    if len(results) > 1 or not (results or ending):
        return None
    return results.pop() if results else None, ending


@lru_cache(maxsize=256)
def bare_word(text: str) -> str:
    """A keyword without what typing adds: case, spaces, quotes, full stops, full-width forms."""
    return re.sub(r"[\s_.。!\"'\ufeff]", "", narrow(text).lower())


def narrow(text: str) -> str:
    """`text` with full-width forms, dashes and other special forms as plain characters."""
    return text if text.isascii() else text.translate(_NARROW)


def quote(text: str) -> str:
    """A short, one-line excerpt of a file's text for a message."""
    return repr(text if len(text) <= 24 else text[:24] + "…")


def not_a_point(text: str, size: int = SIZE) -> str:
    """The reason to give for `text` where a point should stand."""
    return f"{quote(text)} is not a point of the {size}×{size} board"
