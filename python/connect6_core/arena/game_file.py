"""The SGF file of a match or a tournament, kept in the order of the games' numbers."""

from __future__ import annotations

import re
import time
from collections.abc import Mapping
from pathlib import Path

from connect6_core.arena.results import Place
from connect6_core.files import append, write_atomically
from connect6_core.records import sgf_syntax

_VALUE_OR_BRACKET = re.compile(rb"\[(?:[^\\\]]+|\\.)*+\]?|\(|\)\s*", re.DOTALL)
_NUMBER = re.compile(rb"EV\[[^\]]*game (\d+)\]")
_REST_PER_REWRITE = 20
"""After a rewrite that took T seconds, the next waits for this many times T."""


class GameFile:
    """Puts each game in its place, and keeps what a user has changed in the others.

    `saved` has the text of the earlier games, in the order in which they ended. If games were
    added to the file by hand, removed or moved, new ones just go at its end.
    """

    def __init__(self, path: Path, saved: Mapping[Place, bytes]) -> None:
        self._path = path
        self._games = dict(saved)
        self._last = max(saved, default=None)
        self._waiting: list[Place] = []
        self._next_rewrite = 0.0

    def add(self, place: Place, text: bytes) -> None:
        """Add a game. It may wait for `flush`."""
        self._games[place] = text
        self._waiting.append(place)
        if self._waiting == [place] and (self._last is None or self._last < place):
            self._append()
        elif time.monotonic() >= self._next_rewrite:
            self.sort()
        self._last = max(place, self._last or place)

    def flush(self) -> None:
        """Write the games that wait."""
        if self._waiting:
            self.sort()

    def complete(self) -> None:
        """Add the games that the file lacks because it was cut short or lost.

        Raises ValueError if it has been saved in a form that more SGF would spoil.
        """
        found = self._read()
        held = self._identify(found)
        if held is None and not sgf_syntax.START.search(found.decode(errors="replace")):
            raise ValueError(
                f"{self._path} is no longer SGF in UTF-8; rename it, and it will be written anew"
            )
        if held is not None and len(held) < len(self._games):
            self.sort()

    def sort(self) -> None:
        """Write all the games in order."""
        started = time.monotonic()
        found = self._read()
        held = self._identify(found)
        if held is None:
            self._append()
            return
        whole = b"".join(held.get(place, self._games[place]) for place in sorted(self._games))
        if whole != found:
            write_atomically(self._path, whole)
        self._waiting = []
        self._next_rewrite = time.monotonic() + _REST_PER_REWRITE * (time.monotonic() - started)

    def _read(self) -> bytes:
        return self._path.read_bytes() if self._path.is_file() else b""

    def _append(self) -> None:
        if self._waiting:
            append(self._path, b"".join(self._games[place] for place in sorted(self._waiting)))
            self._waiting = []

    def _identify(self, data: bytes) -> dict[Place, bytes] | None:
        """The text of each game in the file, if they are the first that ended and nothing else."""
        *texts, rest = _split(data)
        places = list(self._games)
        held, missing = places[: len(texts)], places[len(texts) :]
        if rest and not any(self._games[place].startswith(rest) for place in missing):
            return None
        numbers = [(found := _NUMBER.search(text)) and int(found[1][:20]) for text in texts]
        for order in (sorted(held), held):
            if numbers == [place.number for place in order]:
                return dict(zip(order, texts, strict=True))
        return None


def _split(data: bytes) -> list[bytes]:
    """The bytes of each game, with any that come before it, and last whatever is left."""
    texts, start, depth = [], 0, 0
    for token in _VALUE_OR_BRACKET.finditer(data):
        depth += {b"(": 1, b")": -1}.get(token[0][:1], 0)
        if depth == 0 and token[0].startswith(b")"):
            texts.append(data[start : token.end()])
            start = token.end()
    return [*texts, data[start:]]
