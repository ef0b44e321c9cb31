"""How to open what an earlier release stored."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

_TURNS = r"1\.(?: [A-S]\d++(?> \d++\.(?> [A-S]\d++){1,2})*+)?"
_WRITTEN_TEXT = re.compile(rf"[A-S]\d++(?> [A-S]\d++)*+\n?|(?>{_TURNS}(?:\n|\Z))++")
_EARLY_WIDTHS = {
    1: {"point": 24, "region": 0, "hidden": 64, "value": 16, "pattern": 96, "deep": 0},
    2: {"point": 48, "region": 16, "hidden": 64, "value": 32, "pattern": 128, "deep": 64},
}
_ADAMS_FIELDS = {"count": "steps", "mu": "mean", "nu": "square"}


def is_written_text(text: str) -> bool:
    """Whether `text` is spelled just as 1.0.0 and 1.1.0 wrote or copied plain text.

    Its columns have an I, but unlike today's it never says so.
    """
    return bool(_WRITTEN_TEXT.fullmatch(text))


def journal_header(header: dict[str, Any]) -> dict[str, Any]:
    """The first line of a match's or a tournament's journal, in the present version.

    Version 1 knew one board, and kept no fingerprints. It still shows that our engine was older.
    """
    if header["version"] != 1:
        return header
    settings = {"size": 19, **header["settings"]}
    versions: dict[str, dict[str, str]] = {}
    for key in list(settings):
        player, _, option = key.partition(".")
        if option == "level":
            versions[player] = {"release": "1.1.0 or earlier"}
            settings.setdefault(f"{player}.book", False)
            settings.pop(f"{player}.network_digest", None)
    return {**header, "version": 2, "settings": settings, "versions": versions}


def shard_settings(version: int, settings: dict[str, Any]) -> dict[str, Any]:
    """A shard's settings, in the present version. Version 1 knew one board."""
    return {**settings, "size": 19} if version == 1 else settings


def checkpoint(
    arrays: Mapping[str, Any], notes: dict[str, Any]
) -> tuple[Mapping[str, Any], dict[str, Any]]:
    """A checkpoint's arrays and notes, in the present version.

    Before version 4 there are no lines, and before version 3 no widths are stated. Version 1 has
    Adam's state, which is only some of the optimiser's: the note `fields` lists those.
    """
    notes = {"widths": _EARLY_WIDTHS.get(notes["version"]), **notes, "fields": None}
    notes["widths"] = {"line": 0, **notes["widths"]}
    if notes["version"] == 1:
        parts = ((*name.partition("."), array) for name, array in arrays.items())
        arrays = {_ADAMS_FIELDS.get(a, a) + dot + b: array for a, dot, b, array in parts}
        notes["fields"] = ["mean", "square"]
    return arrays, notes
