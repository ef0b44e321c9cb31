"""Plays from the book, and carries through the wins that it announces."""

from __future__ import annotations

import math
import random
from typing import NamedTuple

from connect6_core import _native
from connect6_core.checks import cores
from connect6_core.game import Game, Turn, after, mid_turn
from connect6_core.goals import Budget, Limits
from connect6_core.opening.file import BookEntry
from connect6_core.opening.lookup import known_win, page_of
from connect6_core.opening.wins import announced, prove_at_any_length
from connect6_core.point import CENTRE, Point, indices_of, inverse, points_at
from connect6_core.symmetry import key_of, turned

_MARGIN = 0.1
"""A sound turn scores within this of the best."""
_FIRST_MARGIN = 0.2
"""The same for White's first turn, where one turn is so far ahead that games would not differ."""
_LEVEL_MARGINS = {6: 0.4, 7: 0.35, 8: 0.3, 9: 0.3}
"""The same for the lower levels that use the book."""
_HALVING = 0.4
"""A turn that scores this share of the margin less than another is played half as often."""
_LEVEL_STONES = 4
"""Those levels leave the book once the board has more."""
_SHIFT = 5
"""They answer a first stone that is this near to the centre as if it were there."""
_HOPELESS = -0.9
_NODES_A_SECOND = 700_000
_DEEP_ENOUGH = 2_000_000
"""A page with so many nodes behind it is trusted, however long there is to think."""
_MEMORY_MB = 128
_SHARE = 0.5
"""Of what is left of a turn's limits after the turns announced: for a win of any length."""


class Choice(NamedTuple):
    """A turn to play without a search."""

    line: tuple[Turn, ...]
    score: float
    win_in: int | None


class BookPlayer:
    """One engine's use of the book. `nodes` counts the prover's work on the latest turn."""

    def __init__(
        self, threads: int, seed: int | None, network: _native.Network | None = None
    ) -> None:
        # More threads than cores would spend a short turn on starting up.
        self._threads, self._network = min(threads, cores()), network
        self._chance = _chance(seed)
        self._proof: _native.Proof | None = None
        """The win whose first turn was played last."""
        self.nodes = 0

    def choose(
        self, game: Game, seconds: float | None, nodes: int | None, stop: _native.Stop | None
    ) -> list[Choice]:
        """The turn to play, then others that the book has; or none, if a search will do better."""
        self.nodes = 0
        page = page_of(game)
        if not page.entries:
            return self._follow(game, Limits(seconds, nodes, stop))
        effort = min(_DEEP_ENOUGH, nodes or math.inf, (seconds or math.inf) * _NODES_A_SECOND)
        if page.entries[0].win_in is None and page.searched < effort:
            return []
        return self._from_book(game)

    def overrule(self, game: Game, turn: Turn) -> list[Choice]:
        """The book's turns, if it has a proof that the opponent wins after the search's `turn`."""
        is_lost = known_win(after(game, turn)) is not None
        return self._from_book(game) if is_lost else []

    def _from_book(self, game: Game) -> list[Choice]:
        return _draw(game, _FIRST_MARGIN if len(game.stones) == 1 else _MARGIN, self._chance)

    def _follow(self, game: Game, limits: Limits) -> list[Choice]:
        self._proof = proof = self._reply(game) or self._prove(game, Budget(limits))
        if proof is None:
            return []
        return [Choice(tuple(map(points_at, proof.line())), 1.0, proof.win_in)]

    def _reply(self, game: Game) -> _native.Proof | None:
        if self._proof is None or mid_turn(game) or not game.stones:
            return None
        before = game.copy()
        defence = before.undo_turn()
        attacked = after(Game._around(self._proof.game), points_at(self._proof.turn))
        is_next = before.key == attacked.key and len(defence) == before.stones_left
        return self._proof.reply(indices_of(defence)) if is_next else None

    def _prove(self, game: Game, budget: Budget) -> _native.Proof | None:
        if (win := announced(game)) is None:
            return None
        prover = _native.Prover(self._threads, _MEMORY_MB, game.size, self._network)
        proof = prove_at_any_length(prover, win, budget, _SHARE)
        self.nodes = budget.spent
        return proof


class LevelBook:
    """The use of the book below full strength: sound and varied first turns, and no proofs."""

    nodes = 0

    def __init__(self, level: int, seed: int | None) -> None:
        self._margin, self._chance = _LEVEL_MARGINS.get(level), _chance(seed)

    def choose(
        self, game: Game, seconds: float | None, nodes: int | None, stop: _native.Stop | None
    ) -> list[Choice]:
        """As `BookPlayer.choose`."""
        if self._margin is None or not 0 < len(game.stones) <= _LEVEL_STONES or any(game.setup):
            return []
        right, up = game.stones[0].column - CENTRE.column, game.stones[0].row - CENTRE.row
        if len(game.stones) > 1 or max(abs(right), abs(up)) > _SHIFT:
            choices = _draw(game, self._margin, self._chance)
            return [] if any(choice.win_in for choice in choices) else choices
        (turn,), score, _ = _draw(Game([CENTRE]), self._margin, self._chance)[0]
        return [Choice((tuple(Point(p.column + right, p.row + up) for p in turn),), score, None)]

    def overrule(self, game: Game, turn: Turn) -> list[Choice]:
        """Nothing: a level's mistakes are its own."""
        return []


def _chance(seed: int | None) -> random.Random:
    return random.Random(seed) if seed is not None else random.SystemRandom()


def _draw(game: Game, margin: float, chance: random.Random) -> list[Choice]:
    """One of the book's best turns, drawn by chance, then the rest that it has hope for."""
    entries = [entry for entry in page_of(game).entries if entry.score > _HOPELESS]
    if not entries:
        return []
    best = entries[0]
    near = [best] if best.win_in else [e for e in entries if e.score >= best.score - margin]
    [chosen] = chance.choices(near, [2 ** (entry.score / margin / _HALVING) for entry in near])
    first, *others = key_of(game).symmetries
    mirror = chance.choice([first, *others])

    def choice(entry: BookEntry) -> Choice:
        turn = turned(turned(entry.turn, first), inverse(mirror))
        return Choice((turn,), entry.score, entry.win_in)

    return [choice(chosen), *(choice(entry) for entry in entries if entry is not chosen)]
