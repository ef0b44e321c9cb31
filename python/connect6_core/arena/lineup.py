"""From what the user gives to the players of a contest: checked, named and described."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from connect6_core.arena import command
from connect6_core.arena.functions import NamedFunction
from connect6_core.arena.options import (
    EngineOptions,
    FunctionOptions,
    ProgramOptions,
    describe,
    parse_player,
)
from connect6_core.arena.players import FunctionPlayer, Player
from connect6_core.arena.protocols import PROTOCOLS
from connect6_core.engine import Engine
from connect6_core.game import Game
from connect6_core.point import Stones

PlayerSpec = str | Mapping[str, Any] | Engine | Callable[[Game], Stones]


def player_of(spec: object) -> Player:
    """The player that `spec` describes. Whatever is wrong with it is refused before any game."""
    if type(spec) is Engine:
        return EngineOptions(**spec._settings)
    if isinstance(spec, Engine):
        # A subclass may search in a way of its own, which a new engine would lack.
        return FunctionPlayer(spec.search, type(spec).__name__)
    if callable(spec):
        return FunctionPlayer(spec, getattr(spec, "__name__", type(spec).__name__))
    if not isinstance(spec, str | Mapping):
        raise TypeError(
            f'a player is text such as "time=0.1", a mapping, an Engine or a function: {spec!r}'
        )
    player = parse_player(spec)
    if isinstance(player, FunctionOptions):
        function = NamedFunction(player.function)
        return FunctionPlayer(function, describe(player), player.threads, player.clock)
    if isinstance(player, EngineOptions):
        replace(player, hash=1).create()
    else:
        try:
            player.create()
        except ValueError as error:
            raise ValueError(f"cmd={player.cmd}: {error}") from None
    return player


def check_board(player: Player, size: int, has_openings: bool) -> None:
    """Raise `ValueError` if the games cannot be put to `player` in its protocol."""
    if not isinstance(player, ProgramOptions):
        return
    protocol = PROTOCOLS[player.protocol]
    try:
        protocol.check_size(size)
    except ValueError as error:
        raise ValueError(f"{error}; play with --size {protocol.sizes[-1]}") from None
    if has_openings and not protocol.takes_openings:
        raise ValueError(
            f"the {protocol.title} protocol cannot set up an opening; "
            "play from the empty board, with --openings none"
        )


def anchored(player: Player) -> Player:
    """`player` with absolute paths, since a cluster's workers start in other folders."""
    if isinstance(player, EngineOptions) and player.network is not None:
        return replace(player, network=str(Path(player.network).absolute()))
    if isinstance(player, ProgramOptions):
        words, folder = command.anchored(command.words(player.cmd, player.dir), player.dir)
        return replace(player, cmd=words, dir=folder, name=describe(player))
    return player


def names_of(players: Sequence[Player]) -> tuple[str, ...]:
    """A name for each player. Those that would share one get their place in the list too."""
    names = [p.name if isinstance(p, FunctionPlayer) else describe(p) for p in players]
    return tuple(
        f"{name} ({place})" if names.count(name) > 1 else name
        for place, name in enumerate(names, 1)
    )


def settings_of(player: Player) -> dict[str, object]:
    """The options that a resumed contest must repeat."""
    if isinstance(player, FunctionPlayer):
        named = player.choose.text if isinstance(player.choose, NamedFunction) else None
        return {"script": player.name, "function": named, "clock": player.clock}
    return asdict(player)
