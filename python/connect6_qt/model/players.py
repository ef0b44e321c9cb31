"""Who plays the computer's side, and what each player is called."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Record
from connect6_core.arena import command
from connect6_core.arena.options import EngineOptions, ProgramOptions
from connect6_core.arena.players import EngineSeat, ProgramSeat, Seat
from connect6_core.checks import thread_count
from connect6_core.engine import FULL_STRENGTH
from connect6_qt import words
from connect6_qt.model.game_options import GameOptions

translate = QCoreApplication.translate

_LEVEL_NAME = "Connect6 level "
_PATIENCE = 60.0
"""Seconds that an outside engine may stay silent in a game without clocks."""


def take_seat(options: GameOptions) -> Seat:
    """Seats the player whom `options` give the computer's side, as a match would."""
    if options.engine:
        line = command.split(options.engine)
        # Engines look for their data in the folder they are started in.
        folder = command.folder(line)
        return ProgramSeat(
            ProgramOptions(tuple(line), dir=folder, timeout=_PATIENCE, protocol=options.protocol)
        )
    seconds = options.seconds if options.level == FULL_STRENGTH and not options.clock else None
    threads = thread_count(None)
    return EngineSeat(EngineOptions(time=seconds, threads=threads, level=options.level, book=True))


def program_name(text: str) -> str:
    """A short name for an outside engine's command line; empty if that cannot be read."""
    try:
        return command.name(command.split(text))
    except ValueError:
        return ""


def record_name(options: GameOptions, side: Color) -> str:
    """The name under which a side is first written into a record; people have none."""
    if side is not options.computer:
        return ""
    return program_name(options.engine) if options.engine else f"{_LEVEL_NAME}{options.level}"


def people(options: GameOptions, record: Record) -> set[Color]:
    """The sides that neither the computer plays now, nor one of our levels did in the record."""
    names = zip(Color, (record.black, record.white), strict=True)
    return {side for side, name in names if not name.startswith(_LEVEL_NAME)} - {
        options.computer,
        options.friend,
    }


def captions(options: GameOptions, record: Record, side: Color) -> tuple[str, str]:
    """A side's name in the window, and the smaller words that go with it."""
    if side is options.computer and options.engine:
        return program_name(options.engine), translate("Players", "Outside engine")
    if side is options.computer:
        level = translate("Players", "Level {number}").format(number=options.level)
        return translate("Players", "Computer"), level
    if side is options.person:
        return translate("Players", "You"), words.color(side)
    name = words.one_line(record.black if side is Color.BLACK else record.white)
    return (name, words.color(side)) if name else (words.color(side), "")
