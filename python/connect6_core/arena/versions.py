"""What a player is made of, so that one result never mixes two versions of it."""

from __future__ import annotations

import inspect
import sys
from functools import partial
from pathlib import Path

from connect6_core import __version__, networks
from connect6_core.arena import command
from connect6_core.arena.fingerprints import Files, digest, fingerprints
from connect6_core.arena.functions import NamedFunction
from connect6_core.arena.options import EngineOptions, ProgramOptions
from connect6_core.arena.players import FunctionPlayer, Player

Version = dict[str, str]
"""Our release, and fingerprints by the name of their file."""

_RELEASE, _NETWORK = "release", "built-in network"


def files_of(player: Player, on_cluster: bool) -> Files:
    """The files that each game reads anew, and that must therefore stay as they are now."""
    if isinstance(player, EngineOptions):
        return fingerprints([Path(player.network).absolute()] if player.network else [])
    if isinstance(player, ProgramOptions):
        words = command.words(player.cmd, player.dir)
        # Each worker has a PATH of its own.
        return fingerprints(command.files(words, player.dir, search_path=not on_cluster))
    return player.choose.files if on_cluster and isinstance(player.choose, NamedFunction) else {}


def version_of(player: Player) -> Version:
    """What must be the same for a resumed contest to have the same player."""
    version: Version = {}
    files = files_of(player, on_cluster=isinstance(player, FunctionPlayer))
    if isinstance(player, EngineOptions):
        version[_RELEASE] = __version__
        if player.network is None:
            version[_NETWORK] = networks.digest(None)
    elif isinstance(player, FunctionPlayer) and not files:
        version = _source_of(player.choose)
    for path, fingerprint in files.items():
        version[path.name] = version.get(path.name, "") + fingerprint
    return version


def change(before: Version, now: Version) -> str:
    """What differs between two versions of a player, in words; empty if nothing is known to."""
    if _RELEASE in before and before[_RELEASE] != now.get(_RELEASE):
        return f"our release was {before[_RELEASE]} and is now {now.get(_RELEASE)}"
    if before.get(_NETWORK) != now.get(_NETWORK):
        return f"the {_NETWORK} has changed"
    return change_of_file(before, now)


def change_of_file(before: Version, now: Version) -> str:
    """The same for the user's own files alone."""
    own = (name for name in before if name in now and name not in (_RELEASE, _NETWORK))
    return next((f"{name} has changed" for name in own if before[name] != now[name]), "")


def _source_of(function: object) -> Version:
    """The version of a callable: its module's file, or in a script or a notebook its own text."""
    while isinstance(function, partial):
        function = function.func
    made = function if inspect.isroutine(function) else type(function)
    file = getattr(sys.modules.get(made.__module__), "__file__", None)
    if file and made.__module__ != "__main__":
        return {path.name: text for path, text in fingerprints([Path(file)]).items()}
    try:
        return {"its source": digest(inspect.getsource(made).encode())}
    except (OSError, TypeError):
        return {}
