"""What the book says about a position."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from connect6_core.game import Game, Turn, all_stones, mid_turn
from connect6_core.opening import file
from connect6_core.opening.file import BookEntry, BookPage
from connect6_core.point import CENTRE, SIZE, Point, inverse
from connect6_core.symmetry import key_of, turned

MOST_STONES = 41
"""No position in a book has more stones."""


def book(game: Game) -> tuple[BookEntry, ...]:
    """The opening book's turns for the side to move, best first; none outside the book.

    Of turns that are mirror images in this position, one is given. In mid-turn the entries are
    second stones. A turn that is not listed is not thereby worse. The book is for 19×19 alone.
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, not {type(game).__name__}")
    return page_of(game).entries


def page_of(game: Game, *, every_image: bool = False) -> BookPage:
    """The position's page, in the game's own orientation."""
    if game.size != SIZE or game.outcome is not None or len(all_stones(game)) > MOST_STONES:
        return BookPage()
    if mid_turn(game):
        before = game.copy()
        first = before.undo()
        page = page_of(before, every_image=True)
        whole = (entry for entry in page.entries if first in entry.turn)
        seconds = (replace(e, turn=tuple(p for p in e.turn if p != first)) for e in whole)
        return page._replace(entries=tuple(entry for entry in seconds if entry.turn))
    name, symmetries = key_of(game)
    return _turned_page(name, symmetries if every_image else symmetries[:1])


def known_win(game: Game) -> BookEntry | None:
    """The turn with which the book has proved that the side to move wins."""
    return next((entry for entry in page_of(game).entries[:1] if (entry.win_in or 0) > 0), None)


def first_turns() -> dict[Turn, BookEntry]:
    """The book's first turns for White, in every mirror image, by their sorted stones."""
    return {entry.turn: entry for entry in page_of(Game([CENTRE]), every_image=True).entries}


def sound_partners() -> dict[Point, tuple[Point, ...]]:
    """For each point, those with which it makes a first turn for White that is not proved lost."""
    free, known = Game([CENTRE]).empty_points(), first_turns()

    def is_sound(first: Point, second: Point) -> bool:
        entry = known.get((min(first, second), max(first, second)))
        return first != second and (entry is None or entry.win_in is None)

    return {first: tuple(second for second in free if is_sound(first, second)) for first in free}


@lru_cache(maxsize=64)
def _turned_page(name: str, symmetries: tuple[int, ...]) -> BookPage:
    page = file.built_in().page(name)
    entries = {
        (turn := turned(entry.turn, inverse(symmetry))): BookEntry(turn, entry.score, entry.win_in)
        for entry in page.entries
        for symmetry in symmetries
    }
    return page._replace(entries=tuple(entries.values()))
