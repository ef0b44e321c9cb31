"""The turns known in an opening: the book's and a collection's, as one list."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass

from connect6_core.analysis.entry import MARGIN
from connect6_core.game import Game, Turn
from connect6_core.opening.file import BookEntry
from connect6_core.opening.lookup import page_of
from connect6_core.point import inverse
from connect6_core.records.explorer import NextTurn
from connect6_core.symmetry import key_of, turned


@dataclass(frozen=True, slots=True)
class OpeningTurn:
    """A turn, together with those that are its mirror images in this position."""

    turn: Turn
    """As the collection's games played it, or else as the book has it."""
    forms: frozenset[Turn]
    """Each sorted."""
    book: BookEntry | None
    played: NextTurn | None
    sound: bool
    """Whether the book has it, not as a loss, and less than a mistake below its best turn."""

    def covers(self, turn: Turn) -> bool:
        """Whether `turn` is this one or a mirror image of it."""
        return tuple(sorted(turn)) in self.forms


def opening_turns(game: Game, played: Sequence[NextTurn], book: bool = True) -> list[OpeningTurn]:
    """The turns `played`, the commonest first, and then the book's others, the best first."""
    entries, size = page_of(game).entries if book else (), game.size
    symmetries = key_of(game).symmetries

    def forms_of(turn: Turn) -> frozenset[Turn]:
        first = turned(turn, symmetries[0], size)
        return frozenset(turned(first, inverse(symmetry), size) for symmetry in symmetries)

    in_games = {forms_of(one.turn): one for one in played}
    in_book: dict[frozenset[Turn], BookEntry] = {}
    for listed in entries:
        in_book.setdefault(forms_of(listed.turn), listed)
    turns = []
    for forms, known in (dict(in_games) | in_book).items():
        entry, games = in_book.get(forms), in_games.get(forms)
        sound = entry is not None and _is_sound(entry, entries[0])
        turns.append(OpeningTurn((games or known).turn, forms, entry, games, sound))
    return turns


def choose_reply(turns: Sequence[OpeningTurn], chance: random.Random) -> OpeningTurn | None:
    """One of the collection's turns, as often as it was played; else a sound one of the book's."""
    if games := {turn: turn.played.games for turn in turns if turn.played}:
        return chance.choices(list(games), list(games.values()))[0]
    # The better a turn, the likelier, so that the main lines come up most.
    sound = [turn for turn in turns if turn.sound]
    return (
        chance.choices(sound, [1 / (1 + rank) for rank in range(len(sound))])[0] if sound else None
    )


def _is_sound(entry: BookEntry, best: BookEntry) -> bool:
    return (entry.win_in or 0) >= 0 and best.score - entry.score < MARGIN
