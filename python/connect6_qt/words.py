"""The game's things, named in the user's language."""

from __future__ import annotations

import errno
import math
from collections.abc import Iterable

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from connect6_core import Color, Game, Outcome, Point
from connect6_core.analysis.threats import rows_of_six
from connect6_core.point import SIZE
from connect6_core.point import names as point_names
from connect6_core.records import format_games

translate = QCoreApplication.translate

_LOSSES = (
    QT_TRANSLATE_NOOP("Words", "players"),
    QT_TRANSLATE_NOOP("Words", "the date"),
    QT_TRANSLATE_NOOP("Words", "the event"),
    QT_TRANSLATE_NOOP("Words", "the place"),
    QT_TRANSLATE_NOOP("Words", "the result"),
    QT_TRANSLATE_NOOP("Words", "how the game ended"),
    QT_TRANSLATE_NOOP("Words", "variations"),
    QT_TRANSLATE_NOOP("Words", "comments"),
    QT_TRANSLATE_NOOP("Words", "line breaks in names"),
    QT_TRANSLATE_NOOP("Words", "some brackets in names, which become full-width ones"),
    QT_TRANSLATE_NOOP("Words", "the set-up position, whose stones are written as turns"),
    QT_TRANSLATE_NOOP("Words", "evaluations (MARK)"),
    QT_TRANSLATE_NOOP("Words", "the review"),
    QT_TRANSLATE_NOOP("Words", "the text outside its games"),
    QT_TRANSLATE_NOOP("Words", "its original bytes, whose encoding was guessed"),
    QT_TRANSLATE_NOOP("Words", "a stone that was placed after the six"),
    QT_TRANSLATE_NOOP("Words", "the parts that could not be read for certain"),
)


def color(side: Color) -> str:
    """Black or White."""
    return translate("Words", "Black") if side is Color.BLACK else translate("Words", "White")


def turn(stones: Iterable[Point]) -> str:
    """A turn's points, such as "K11 K9"."""
    return point_names(stones)


def point_contents(point: Point, side: Color | None) -> str:
    """A point and what is on it, for a screen reader."""
    contents = color(side) if side else translate("Words", "empty")
    return f"{point}, {contents}"


def result(outcome: Outcome | None) -> str:
    """A record's result."""
    return {
        None: translate("Words", "No result"),
        Outcome.BLACK: translate("Words", "Black won"),
        Outcome.WHITE: translate("Words", "White won"),
        Outcome.DRAW: translate("Words", "Draw"),
    }[outcome]


def level(number: int) -> str:
    """A level with its nickname."""
    names = (
        translate("Words", "Newcomer"),
        translate("Words", "Gentle"),
        translate("Words", "Casual"),
        translate("Words", "Steady"),
        translate("Words", "Keen"),
        translate("Words", "Sharp"),
        translate("Words", "Strong"),
        translate("Words", "Expert"),
        translate("Words", "Master"),
        translate("Words", "Full strength"),
    )
    text = translate("Words", "Level {number} · {name}")
    return text.format(number=number, name=names[number - 1])


def rating(value: int, change: int) -> str:
    """A rating, with its latest change if there was one: "1043 (+21)"."""
    return f"{value} ({change:+})".replace("-", "−") if change else str(value)


def game_text(game: Game) -> str:
    """A game for the clipboard: its points, or SGF, which also tells a set-up and a size."""
    return format_games(game) if any(game.setup) or game.size != SIZE else turn(game.stones)


def encoding(name: str) -> str:
    """One of the library's encodings, for a menu."""
    return {
        "gb18030": translate("Words", "Simplified Chinese (GBK)"),
        "cp950": translate("Words", "Traditional Chinese (Big5)"),
        "cp932": translate("Words", "Japanese (Shift-JIS)"),
        "cp949": translate("Words", "Korean (EUC-KR)"),
        "cp1252": translate("Words", "Western European (Windows-1252)"),
    }.get(name, name.upper())


def one_line(text: str) -> str:
    """`text` without line breaks or runs of spaces."""
    return " ".join(text.split())


def in_a_row(game: Game) -> str:
    """The length of a won game's longest line, such as "seven in a row"."""
    longest = max(map(len, rows_of_six(game.winning_line)))
    names = {
        6: translate("Words", "six in a row"),
        7: translate("Words", "seven in a row"),
        8: translate("Words", "eight in a row"),
        9: translate("Words", "nine in a row"),
    }
    return names.get(longest) or translate("Words", "{count} in a row").format(count=longest)


def clock(seconds: float) -> str:
    """Time on a clock, such as "4:07". It reads 0:00 only when the time is up."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def losses(phrases: Iterable[str]) -> str:
    """What the library says that a format cannot hold or a file would lose, as one list."""
    return translate("Words", ", ").join(dict.fromkeys(map(_loss, phrases)))


def _loss(phrase: str) -> str:
    if phrase.removeprefix("the property ") in ("TM", "OT", "BL", "WL"):
        return translate("Words", "the clocks")
    if (name := phrase.removeprefix("the property ")) != phrase:
        return translate("Words", "the property {name}").format(name=name)
    return translate("Words", phrase) if phrase in _LOSSES else phrase


def problem(error: BaseException) -> str:
    """What went wrong, without Python's error numbers."""
    if isinstance(error, OSError) and error.strerror:
        reason = _usual_reasons().get(error.errno or 0, error.strerror)
        return f"{reason}: {error.filename}" if error.filename else reason
    return str(error) or type(error).__name__


def _usual_reasons() -> dict[int, str]:
    return {
        errno.ENOENT: translate("Words", "No such file or folder"),
        errno.EACCES: translate("Words", "Permission denied"),
        errno.ENOSPC: translate("Words", "No space left on device"),
        errno.EROFS: translate("Words", "Read-only file system"),
    }
