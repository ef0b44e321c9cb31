"""The book's file, which holds each position under the name of its key.

It is the line `Connect6 book 1`, then xz-compressed text. A position's line is
`black/white:searched tried;turn worth;…`, with two counts of nodes. A worth is a score, or without
a decimal point the turns of a proof. The hints follow, as `winner / loser / turn / nodes`.
"""

from __future__ import annotations

import lzma
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from connect6_core._native import Hint
from connect6_core.game import Game, Turn
from connect6_core.point import Point, brief_worth, indices_of, names, points_at

BUILT_IN = Path(__file__).with_name("book.c6book")

_HEADER = b"Connect6 book 1\n"


@dataclass(frozen=True, slots=True)
class BookEntry:
    """A turn that the book knows."""

    turn: Turn
    score: float
    """The expected result for the side that plays it. Only a proof reaches -1 or 1."""
    win_in: int | None
    """N if this turn is proved to win in N, -N if it is proved to lose in N, else None."""

    def __repr__(self) -> str:
        return f"<BookEntry {names(self.turn)}: {brief_worth(self.score, self.win_in)}>"


class BookPage(NamedTuple):
    """What the book holds about one position."""

    searched: int = 0
    """The nodes of search behind it, those of later positions included."""
    tried: int = 0
    """The nodes after which the prover gave up."""
    entries: tuple[BookEntry, ...] = ()
    """Best first."""


@dataclass
class Book:
    """Pages and hints. They stay text until they are asked for, which makes loading quick."""

    pages: dict[str, str] = field(default_factory=dict)
    hints: list[str] = field(default_factory=list)

    def page(self, name: str) -> BookPage:
        """The page of the position with this name; an empty one if there is none."""
        return _page(self.pages.get(name, "0 0"))

    def set_page(self, name: str, page: BookPage) -> None:
        """Adds a page or replaces it, and puts its entries in order."""
        entries = sorted(page.entries, key=lambda entry: (-entry.score, entry.win_in or 0))
        self.pages[name] = ";".join([f"{page.searched} {page.tried}", *map(_entry_text, entries)])

    def hints_after(self, winner: Iterable[Point]) -> list[Hint]:
        """The hints whose winner has all these stones. A hint is a turn that was hard to find."""
        lines = self.hints
        for point in winner:
            name = f"{point} "
            lines = [line for line in lines if name in line[: line.index("/")]]
        parts = (line.split("/") for line in lines)
        return [Hint(indices_of(a), indices_of(b), indices_of(t), int(n)) for a, b, t, n in parts]

    def add_hints(self, hints: Iterable[Hint]) -> None:
        """Adds those that are new."""
        if lines := set(map(_hint_text, hints)):
            self.hints = sorted({*self.hints, *lines})

    def encode(self) -> bytes:
        """The contents of its file."""
        pages = (f"{name}:{text}" for name, text in sorted(self.pages.items()))
        return _HEADER + lzma.compress("\n".join([*pages, *self.hints]).encode())


def read(path: Path) -> Book:
    """The book in a file."""
    data = path.read_bytes()
    if not data.startswith(_HEADER):
        raise ValueError(f"{path}: this is no opening book, or one for a newer Connect6")
    try:
        lines = lzma.decompress(data[len(_HEADER) :]).decode().splitlines()
    except (lzma.LZMAError, UnicodeError):
        raise ValueError(f"{path}: the book is damaged") from None
    pages = dict(line.split(":", 1) for line in lines if ":" in line)
    return Book(pages, lines[len(pages) :])


@cache
def built_in() -> Book:
    """The book that ships with the package."""
    return read(BUILT_IN)


def game_named(name: str) -> Game:
    """The position with this name."""
    black, white = name.split("/")
    return Game.from_position(black, white)


def _hint_text(hint: Hint) -> str:
    stones = (names(points_at(part)) for part in (hint.attacker, hint.defender, hint.turn))
    return " / ".join([*stones, str(hint.nodes)])


def _entry_text(entry: BookEntry) -> str:
    worth = f"{entry.score:z.2f}" if entry.win_in is None else str(entry.win_in)
    return f"{names(entry.turn)} {worth}"


def _page(text: str) -> BookPage:
    counts, *listed = text.split(";")
    entries = []
    for entry in listed:
        stones, _, worth = entry.rpartition(" ")
        win_in = None if "." in worth else int(worth)
        score = float(worth) if win_in is None else win_in / abs(win_in)
        entries.append(BookEntry(points_at(indices_of(stones)), score, win_in))
    searched, tried = map(int, counts.split())
    return BookPage(searched, tried, tuple(entries))
