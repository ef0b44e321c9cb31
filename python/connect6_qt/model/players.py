"""Who plays the computer's side, and what each player is called."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Record
from connect6_core.arena import command
from connect6_core.arena.options import EngineOptions, ProgramOptions
from connect6_core.arena.players import EngineSeat, ProgramSeat, Seat
from connect6_core.checks import thread_count
from connect6_qt import words
from connect6_qt.model.terms import FULL_STRENGTH, Terms

translate = QCoreApplication.translate

_LEVEL_NAME = "Connect6 level "
_PATIENCE = 60.0
"""Seconds that an outside engine may stay silent in a game without clocks."""


def take_seat(terms: Terms) -> Seat:
    """Seats the player whom `terms` give the computer's side, as a match would."""
    if terms.engine:
        line = command.split(terms.engine)
        # Engines look for their data in the folder they are started in.
        folder = command.folder(line)
        return ProgramSeat(
            ProgramOptions(tuple(line), dir=folder, timeout=_PATIENCE, protocol=terms.protocol)
        )
    seconds = terms.seconds if terms.level == FULL_STRENGTH and not terms.clock else None
    threads = thread_count(None)
    return EngineSeat(EngineOptions(time=seconds, threads=threads, level=terms.level, book=True))


def program_name(text: str) -> str:
    """A short name for an outside engine's command line; empty if that cannot be read."""
    try:
        return command.name(command.split(text))
    except ValueError:
        return ""


def record_name(terms: Terms, side: Color) -> str:
    """The name under which a side is first written into a record; people have none."""
    if side is not terms.computer:
        return ""
    return program_name(terms.engine) if terms.engine else f"{_LEVEL_NAME}{terms.level}"


def people(terms: Terms, record: Record) -> set[Color]:
    """The sides that neither the computer plays now, nor one of our levels did in the record."""
    names = zip(Color, (record.black, record.white), strict=True)
    return {side for side, name in names if not name.startswith(_LEVEL_NAME)} - {
        terms.computer,
        terms.friend,
    }


def captions(terms: Terms, record: Record, side: Color) -> tuple[str, str]:
    """A side's name in the window, and the smaller words that go with it."""
    if side is terms.computer and terms.engine:
        return program_name(terms.engine), translate("Players", "Outside engine")
    if side is terms.computer:
        level = translate("Players", "Level {number}").format(number=terms.level)
        return translate("Players", "Computer"), level
    if side is terms.person:
        return translate("Players", "You"), words.color(side)
    name = words.one_line(record.black if side is Color.BLACK else record.white)
    return (name, words.color(side)) if name else (words.color(side), "")
