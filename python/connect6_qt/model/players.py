"""Who plays the computer's side, and what each player is called."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from connect6_core import Color, Record
from connect6_core.arena import command
from connect6_core.arena.options import EngineOptions, ProgramOptions
from connect6_core.arena.players import EngineSeat, ProgramSeat, Seat
from connect6_core.checks import thread_count
from connect6_core.engine import FULL_STRENGTH
from connect6_qt import words
from connect6_qt.model.game_options import LEVELS, GameOptions
from connect6_qt.model.kinds import Kind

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


def rename(record: Record, old: GameOptions, new: GameOptions) -> None:
    """Gives the computer's side the name of its new player, unless the user has named it."""
    for color in Color:
        if getattr(record, str(color)) == record_name(old, color):
            setattr(record, str(color), record_name(new, color))


def options_by_names(record: Record, options: GameOptions) -> GameOptions:
    """`options` with the level that the record names as a player, or else for two people."""
    levels = {f"{_LEVEL_NAME}{level}": level for level in LEVELS}
    for color in Color:
        if level := levels.get(getattr(record, str(color))):
            return replace(options, computer=color, level=level, engine="", clock=None)
    return replace(options, computer=None, clock=None)


def level_played(kind: Kind) -> int | None:
    """The level that plays or played in a game, if one of ours does."""
    options = kind.options if kind.is_own else options_by_names(kind.history.record, kind.options)
    return None if options.computer is None or options.engine else options.level


def people(kind: Kind) -> set[Color]:
    """The player's own side; or else those that none of our levels played in the record."""
    record = kind.history.record
    names = zip(Color, (record.black, record.white), strict=True)
    others = {side for side, name in names if not name.startswith(_LEVEL_NAME)}
    return {kind.person} if kind.person else others


def captions(kind: Kind, side: Color) -> tuple[str, str]:
    """A side's name in the window, and the smaller words that go with it."""
    options, record = kind.options, kind.history.record
    if side is options.computer and options.engine:
        return program_name(options.engine), translate("Players", "Outside engine")
    if side is options.computer:
        level = translate("Players", "Level {number}").format(number=options.level)
        return translate("Players", "Computer"), level
    if side is kind.person:
        return translate("Players", "You"), words.color(side)
    name = words.one_line(record.black if side is Color.BLACK else record.white)
    return (name, words.color(side)) if name else (words.color(side), "")
