"""The game's things, named in the user's language."""

from __future__ import annotations

import errno
import math
from collections.abc import Iterable
from pathlib import PurePath
from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QProcess

from connect6_core import Color, Outcome, Point

if TYPE_CHECKING:
    from connect6_qt.model.terms import Terms

translate = QCoreApplication.translate

_OWN_ENGINE = "Connect6 level "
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
)


def color(side: Color) -> str:
    """Black or White."""
    return translate("Words", "Black") if side is Color.BLACK else translate("Words", "White")


def turn(stones: Iterable[Point]) -> str:
    """A turn's points, such as "K11 K9"."""
    return " ".join(map(str, stones))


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


def engine_name(command: str) -> str:
    """A short name for an outside engine: that of its program, or of the script that it runs."""
    parts = [PurePath(part) for part in QProcess.splitCommand(command)]
    scripts = [part for part in parts if part.suffix in (".py", ".jar", ".js", ".sh")]
    return (scripts or parts or [PurePath()])[0].stem


def record_name(terms: Terms, side: Color) -> str:
    """The name under which a side is first written into a record; people have none."""
    if side is not terms.computer:
        return ""
    return engine_name(terms.engine) if terms.engine else f"{_OWN_ENGINE}{terms.level}"


def is_own_engine(name: str) -> bool:
    """Whether a record's player is one of our levels."""
    return name.startswith(_OWN_ENGINE)


def clock(seconds: float) -> str:
    """Time on a clock, such as "4:07". It reads 0:00 only when the time is up."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def losses(phrases: Iterable[str]) -> str:
    """What the library says that a format cannot hold, as one list."""
    return translate("Words", ", ").join(map(_loss, phrases))


def _loss(phrase: str) -> str:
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
