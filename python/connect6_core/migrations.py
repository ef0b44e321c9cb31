"""How to open what an earlier release stored."""

from __future__ import annotations

import re
from typing import Any

_TURNS = r"1\.(?: [A-S]\d++(?> \d++\.(?> [A-S]\d++){1,2})*+)?"
_WRITTEN_TEXT = re.compile(rf"[A-S]\d++(?> [A-S]\d++)*+\n?|(?>{_TURNS}(?:\n|\Z))++")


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
