"""The book's file, and the one orientation in which it holds each position. See docs/proofs.md."""

from __future__ import annotations

import lzma
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from connect6_core.game import Game, Turn, all_stones
from connect6_core.point import (
    POINTS,
    SIZE,
    Color,
    Point,
    brief_worth,
    indices_of,
    names,
    points_at,
)

if TYPE_CHECKING:
    from connect6_core._native import _Hint

BUILT_IN = Path(__file__).with_name("book.c6book")

_HEADER = b"Connect6 book 1\n"
_OUTWARDS = sorted(POINTS, key=lambda p: (p.column - SIZE // 2) ** 2 + (p.row - SIZE // 2) ** 2)
RANK = {point: rank for rank, point in enumerate(_OUTWARDS)}
"""Each point's number, counting out from the centre."""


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

    def hints_after(self, winner: Iterable[Point]) -> list[_Hint]:
        """The turns that took the prover long to find, once the winner had these stones."""
        lines = self.hints
        for point in winner:
            name = f"{point} "
            lines = [line for line in lines if name in line[: line.index("/")]]
        parts = (line.split("/") for line in lines)
        return [(indices_of(a), indices_of(b), indices_of(turn), int(n)) for a, b, turn, n in parts]

    def add_hints(self, hints: Iterable[_Hint]) -> None:
        """Adds those that are new."""
        lines = (
            " / ".join([*(names(points_at(part)) for part in stones), str(nodes)])
            for *stones, nodes in hints
        )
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


def name_of(game: Game) -> tuple[str, list[int]]:
    """The position's name in a book, and the symmetries that turn it into the one named.

    Of its eight images, that is the one whose stones come first, counting out from the centre.
    A position on a smaller board has a name that no book holds.
    """
    if game.size != SIZE:
        return "none", [0]
    stones = [(point, game[point] is Color.WHITE) for point in all_stones(game)]
    images = [
        sorted((RANK[point.transformed(symmetry)], is_white) for point, is_white in stones)
        for symmetry in range(8)
    ]
    first = min(images)
    sides = ([_OUTWARDS[rank] for rank, is_white in first if is_white == side] for side in (0, 1))
    return "/".join(map(names, sides)), [at for at, image in enumerate(images) if image == first]


def game_named(name: str) -> Game:
    """The position with this name."""
    black, white = name.split("/")
    return Game.from_position(black, white)


def turned(turn: Turn, symmetry: int) -> Turn:
    """The image of a turn."""
    return tuple(sorted(point.transformed(symmetry) for point in turn))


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
