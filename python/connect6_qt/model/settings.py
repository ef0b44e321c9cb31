"""Where the app keeps its settings and the player's data."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QSettings, QStandardPaths

from connect6_core import Color
from connect6_qt.model.game_options import BOARD_SIZES, GameOptions, TimeControl

T = TypeVar("T")

_SETTINGS_VERSION = 1
"""Releases share the file, so a key never changes its meaning, and unknown keys are kept."""
_LARGEST_INT = 2**31 - 1
"""Qt's functions take no larger number."""
_RECENT, _MOST_RECENT = "files/recent", 10
_PROGRAMS, _LAST_PROGRAM = "outside/known", "outside/command"
_SIDES = {"black": Color.BLACK, "white": Color.WHITE, "none": None}


def _default_folder() -> Path:
    """The folder named by CONNECT6_HOME, or else the platform's place for an app's data."""
    if home := os.environ.get("CONNECT6_HOME"):
        return Path(home)
    place = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(place)) / "Connect6"


class Settings:
    """The data folder and the settings file in it. The folder is made on first writing."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or _default_folder()
        self._settings = QSettings(str(self.folder / "settings.ini"), QSettings.Format.IniFormat)
        self.first_start = not self._settings.allKeys()
        """Whether the app has never run with this folder."""

    def subfolder(self, name: str) -> Path:
        """A folder inside the data folder, made if need be. Raises OSError if it cannot be."""
        folder = self.folder / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def get(self, key: str, default: T) -> T:
        """A setting of the same type as `default`, or `default` if it is unset or damaged."""
        value: Any = self._settings.value(key)
        try:
            if isinstance(value, str) and isinstance(default, bool):
                value = {"true": True, "false": False}[value]
            elif isinstance(value, str) and isinstance(default, int | float):
                value = type(default)(value)
            elif isinstance(value, str) and isinstance(default, list):
                value = [value]
        except (KeyError, ValueError):
            return default
        if isinstance(value, int) and abs(value) > _LARGEST_INT:
            return default
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        """Stores a bool, number, string, list of strings or QByteArray."""
        self._settings.setValue("version", max(self.get("version", 0), _SETTINGS_VERSION))
        self._settings.setValue(key, value)

    def sync(self) -> None:
        """Writes the settings now."""
        self._settings.sync()

    def recent_files(self) -> list[Path]:
        """The files opened or saved last, also by other windows, the latest first."""
        self.sync()
        return self.paths(_RECENT)

    def add_recent_file(self, path: Path) -> None:
        """Puts `path` at the head of the recent files."""
        paths = dict.fromkeys([path.absolute(), *self.recent_files()])
        self.set(_RECENT, [str(path) for path in paths][:_MOST_RECENT])
        self.sync()

    def paths(self, key: str) -> list[Path]:
        """A setting that lists files."""
        names: list[object] = self.get(key, [])
        return [Path(name) for name in names if isinstance(name, str) and name]

    def program_key(self, command: str) -> str:
        """What a game's file calls an outside engine. No record can name a command to be run."""
        if command and command not in (known := self._programs()):
            self.set(_PROGRAMS, [*known, command])
            self.sync()
        return _digest(command)

    def program(self, key: str) -> str | None:
        """The command with that key; None unless the player has played against it."""
        return next((line for line in ("", *self._programs()) if _digest(line) == key), None)

    def last_program(self) -> str:
        """The command of the outside engine that was chosen last."""
        return self.options().engine or self.get(_LAST_PROGRAM, "")

    def _programs(self) -> list[str]:
        commands: list[object] = self.get(_PROGRAMS, [])
        return [command for command in commands if isinstance(command, str)]

    def options(self) -> GameOptions:
        """The options that the player chose last."""
        stored = {
            key: self.get(f"game/{key}", v) for key, v in options_to_fields(GameOptions()).items()
        }
        try:
            return options_from_fields(stored)
        except (KeyError, ValueError):
            return GameOptions()

    def set_options(self, options: GameOptions) -> None:
        """Remembers the player's choice of options."""
        if options.engine:
            self.set(_LAST_PROGRAM, options.engine)
        for key, value in options_to_fields(options).items():
            self.set(f"game/{key}", value)


def _digest(command: str) -> str:
    return command and hashlib.sha256(command.encode(errors="replace")).hexdigest()[:16]


def options_to_fields(options: GameOptions) -> dict[str, Any]:
    """The options as plain values."""
    return {
        "computer": str(options.computer or "none"),
        "level": options.level,
        "seconds": float(options.seconds),
        "engine": options.engine,
        "clock": float(options.clock.seconds if options.clock else 0),
        "increment": float(options.clock.increment if options.clock else 0),
        "protocol": options.protocol,
        "ponder": options.ponder,
        "size": options.size if options.size in BOARD_SIZES else GameOptions.size,
        "coached": options.coached,
    }


def options_from_fields(fields: dict[str, Any]) -> GameOptions:
    """The reverse of `options_to_fields`. Raises KeyError, TypeError or ValueError."""
    clock = TimeControl(fields["clock"], fields["increment"]) if fields["clock"] else None
    computer = _SIDES[fields["computer"]]
    return GameOptions(
        computer,
        fields["level"],
        fields["seconds"],
        str(fields["engine"]),
        clock,
        fields["protocol"],
        bool(fields["ponder"]),
        fields["size"],
        bool(fields["coached"]),
    )
