"""The settings of a player, and the compact text that gives them."""

from __future__ import annotations

import math
import os
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from connect6_core.arena import command
from connect6_core.arena.client import DEFAULT_TIMEOUT, OutsideEngine
from connect6_core.arena.process import Listener
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.arena.protocols.host import TimeLeft as TimeLeft
from connect6_core.engine import FULL_STRENGTH, Engine

_LARGEST_NUMBER = 2**63 - 1
_LONGEST_SECONDS = 1e9


@dataclass(frozen=True)
class EngineOptions:
    """Our own engine, and the limits on each of its turns."""

    name: str = ""
    time: float | None = None
    nodes: int | None = None
    depth: int | None = None
    clock: TimeLeft | None = None
    threads: int = 1
    hash: int = 64
    level: int = FULL_STRENGTH
    network: str | None = None
    seed: int | None = None
    book: bool = False

    def create(self) -> Engine:
        """A new engine with these options."""
        return Engine(
            threads=self.threads,
            hash_mb=self.hash,
            level=self.level,
            seed=self.seed,
            network=self.network,
            book=self.book,
        )


@dataclass(frozen=True)
class ProgramOptions:
    """An outside program. `threads` only tells a match how many cores to leave for it."""

    cmd: str | tuple[str, ...]
    name: str = ""
    dir: str | None = None
    init: tuple[str, ...] = ()
    timeout: float = DEFAULT_TIMEOUT
    protocol: str = "cloudict"
    threads: int = 1
    clock: TimeLeft | None = None

    def create(self, listen: Listener | None = None) -> OutsideEngine:
        """A client for the program, which is not yet started."""
        return OutsideEngine(
            self.cmd,
            PROTOCOLS[self.protocol],
            directory=self.dir,
            init=self.init,
            timeout=self.timeout,
            listen=listen,
        )


@dataclass(frozen=True)
class FunctionOptions:
    """A Python function, named as `bot.py:choose` or `package.module:choose`."""

    function: str
    name: str = ""
    clock: TimeLeft | None = None
    threads: int = 1


Options = EngineOptions | ProgramOptions | FunctionOptions


def positive_number(key: str, value: Any) -> float:
    """`value` as seconds, or a `ValueError` that names `key`."""
    number = _number(value)
    if not 0 < number <= _LONGEST_SECONDS:
        raise ValueError(f"{key} must be a number of seconds above 0, not {value!r}")
    return number


def whole_number(key: str, value: Any, least: int = 1) -> int:
    """`value` as an integer from `least` up, or a `ValueError` that names `key`."""
    text = str(value)
    if not re.fullmatch(r"[0-9]{1,19}", text) or not least <= int(text) <= _LARGEST_NUMBER:
        raise ValueError(f"{key} must be a whole number from {least} up, not {value!r}")
    return int(text)


def parse_player(spec: str | Mapping[str, Any]) -> Options:
    """The player that `key=value,key=value` describes, or a mapping with the same keys."""
    settings = _split(spec) if isinstance(spec, str) else spec
    if settings.get("cmd") is not None:
        return ProgramOptions(**_convert(settings, ProgramOptions, "an outside program"))
    if settings.get("function") is not None:
        return FunctionOptions(**_convert(settings, FunctionOptions, "a function"))
    return engine_options(settings)


def engine_options(settings: Mapping[str, Any]) -> EngineOptions:
    """Our engine's options from text or numbers. None leaves an option at its default."""
    kind = "our engine (a player without cmd= or function=)"
    return EngineOptions(**_convert(settings, EngineOptions, kind))


def _convert(settings: Mapping[str, Any], target: type, kind: str) -> dict[str, Any]:
    given = {key: value for key, value in settings.items() if value is not None}
    known = [field.name for field in fields(target)]
    for key in given:
        if key not in known:
            raise ValueError(f"{key!r} is not an option of {kind}; it has {', '.join(known)}")
    return {key: _CONVERTERS[key](key, value) for key, value in given.items()}


def describe(options: Options) -> str:
    """A player's name: the one given, or else what sets it apart."""
    if options.name:
        return options.name
    if isinstance(options, FunctionOptions):
        return Path(options.function).name
    if isinstance(options, ProgramOptions):
        words = command.words(options.cmd, options.dir)
        return ", ".join([" ".join(Path(word).name for word in words), *options.init])
    changed = (
        f"{field.name}={_show(value)}"
        for field in fields(options)
        if (value := getattr(options, field.name)) != field.default
    )
    return " ".join(["Connect6", *changed])


def _show(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return "+".join(map(_show, value))
    return f"{value:g}" if isinstance(value, float) else Path(str(value)).name


def _split(spec: str) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if spec.strip() in ("", "default"):
        return settings
    # Only a lone comma before "key=" separates; a doubled one stands for a comma.
    for item in re.split(r"(?<!,),(?=\s*[\w-]+=)", spec):
        key, equals, value = (part.strip() for part in item.replace(",,", ",").partition("="))
        if not equals:
            raise ValueError(
                f"a player is key=value pairs, such as time=0.1,threads=2 or cmd=./engine "
                f"or function=bot.py:choose, not {spec!r}; put quotes around one that has spaces"
            )
        if (inner := re.search(rf"\s({'|'.join(_CONVERTERS)})=", value)) and key != "init":
            slip = f"{inner[1]}= is read as a part of {key}=; to set it, put a comma before it"
            if key not in ("cmd", "name"):
                raise ValueError(slip)
            warnings.warn(slip, stacklevel=1)
        if key == "init":
            settings.setdefault(key, []).append(value)
        elif key in settings:
            raise ValueError(f"{key} is given twice in {spec!r}")
        else:
            settings[key] = value
    return settings


def _number(value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        return math.nan


def _clock(key: str, value: Any) -> TimeLeft:
    parts = list(value) if isinstance(value, tuple | list) else str(value).split("+")
    seconds, increment, *rest = [*map(_number, parts), 0.0, 0.0]
    if len(rest) > 2 or not (0 < seconds <= _LONGEST_SECONDS >= increment >= 0):
        raise ValueError(f"{key} must be SECONDS or SECONDS+INCREMENT, not {value!r}")
    return seconds, increment


def _text(key: str, value: Any) -> str:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or not text.strip() or re.search(r"[\0\r\n]", text):
        raise ValueError(f"{key} must be one line of text, not {value!r}")
    return text


def _lines(key: str, value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, tuple | list) else [value]
    return tuple(_text(key, item) for item in items)


def _switch(key: str, value: Any) -> bool:
    words = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}
    if str(value).lower() not in words:
        raise ValueError(f"{key} must be on or off, not {value!r}")
    return words[str(value).lower()]


def _protocol(key: str, value: Any) -> str:
    if (name := str(value).lower()) not in PROTOCOLS:
        raise ValueError(f"{key} must be one of {', '.join(PROTOCOLS)}, not {value!r}")
    return name


_CONVERTERS: dict[str, Callable[[str, Any], Any]] = {
    "name": _text,
    "time": positive_number,
    "nodes": whole_number,
    "depth": whole_number,
    "clock": _clock,
    "threads": whole_number,
    "hash": whole_number,
    "level": whole_number,
    "network": lambda key, value: os.path.expanduser(_text(key, value)),  # noqa: PTH111
    "seed": lambda key, value: whole_number(key, value, least=0),
    "book": _switch,
    "cmd": lambda key, value: (_lines if isinstance(value, tuple | list) else _text)(key, value),
    "function": _text,
    "dir": _text,
    "init": _lines,
    "timeout": positive_number,
    "protocol": _protocol,
}
