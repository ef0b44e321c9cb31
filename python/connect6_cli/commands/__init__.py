"""The subcommands of `connect6`.

Each module NAME.py holds a click command named `command`, which becomes `connect6 NAME`. A module
is imported only when its command is run or listed. Names that start with `_` are not commands.
"""

from __future__ import annotations

import importlib
import pkgutil

import click


def names() -> list[str]:
    """The name of every command, sorted, without importing any."""
    modules = pkgutil.iter_modules(__path__)
    return sorted(module.name for module in modules if not module.name.startswith("_"))


def load(name: str) -> click.Command:
    """The command called `name`, which is one of `names()`."""
    command: click.Command = importlib.import_module(f"{__name__}.{name}").command
    return command
