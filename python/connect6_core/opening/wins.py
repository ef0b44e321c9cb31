"""Gets the steps of the wins that the book announces. It holds only the turns hard to find."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from connect6_core import _native
from connect6_core.game import Game, Turn, all_stones, mid_turn, six_now
from connect6_core.goals import ANY_LENGTH, MEMORY_MB, Budget, Goal, Limits, prove
from connect6_core.opening import file
from connect6_core.opening.lookup import MOST_STONES, known_win
from connect6_core.point import POINTS, SIZE, indices_of, inverse
from connect6_core.symmetry import key_of, turned

_SHARE, _MOST_NODES = 0.6, 10_000_000
"""For a win in the turns announced. The rest is for a win of any length."""


class BookWin(NamedTuple):
    """A win that the book announces."""

    goal: Goal
    symmetry: int
    """Turns the game into the book's orientation."""


class BookProof:
    """A win that the book announces, known only by its first turn until its steps are needed."""

    def __init__(self, win: BookWin, threads: int) -> None:
        self._win, self._threads = win, threads
        self._written: _native.Proof | None = None
        self.win_in = win.goal.turns

    @property
    def game(self) -> _native.Game:
        """As `_native.Proof.game`."""
        return self._win.goal.game._rules.copy()

    def line(self) -> list[list[int]]:
        """As `_native.Proof.line`."""
        return [indices_of(self._win.goal.turn)]

    def written_out(self, stop: _native.Stop | None) -> _native.Proof | None:
        """The proof with its steps, unless `stop` is set first."""
        if self._written is None:
            prover = _native.Prover(self._threads, MEMORY_MB)
            self._written = prove_at_any_length(prover, self._win, Budget(Limits(stop=stop)))
        return self._written


def announced(game: Game) -> BookWin | None:
    """The book's win for the side to move: one that starts here, or that it has begun to play."""
    if game.size != SIZE or six_now(game):
        return None
    if win := known_win(game):
        return begun_by(game, win.turn)
    earlier, turns = game.copy(), 0
    if mid_turn(earlier):
        earlier.undo()
    while earlier.stones:
        turn = earlier.undo_turn()
        turns += earlier.to_move is game.to_move
        if earlier.to_move is game.to_move and (begun := begun_by(earlier, turn)):
            left = begun.goal.turns - turns
            if left > 0:
                return begun._replace(goal=Goal(game, game.to_move, turns=left))
    return None


def announced_loss(game: Game) -> BookWin | None:
    """The book's win for the side that has just played its first turn."""
    if not game.stones or mid_turn(game):
        return None
    earlier = game.copy()
    turn = earlier.undo_turn()
    begun = begun_by(earlier, turn)
    return begun and begun._replace(goal=Goal(game, earlier.to_move, turns=begun.goal.turns - 1))


def begun_by(game: Game, turn: Turn) -> BookWin | None:
    """The book's win that starts with `turn`, in any of the position's mirror images."""
    earlier = game.copy()
    whole = (earlier.undo(), *turn) if mid_turn(game) else turn
    if game.size != SIZE or not 1 < len(all_stones(earlier)) <= MOST_STONES:
        return None
    name, symmetries = key_of(earlier)
    for entry, symmetry in product(file.built_in().page(name).entries, symmetries):
        if (entry.win_in or 0) > 0 and turned(whole, symmetry) == entry.turn:
            return BookWin(Goal(game, game.to_move, turn, entry.win_in or 0), symmetry)
    return None


def prove_as_announced(
    prover: _native.Prover,
    win: BookWin,
    budget: Budget,
    on_tick: Callable[[int], object] | None = None,
    others: Sequence[Goal] = (),
) -> _native.Proof | None:
    """Proves the win, or one of `others`, with a part of the budget. If that is not enough,
    `prover` is left with the book's hints and its own lemmas, to look for a longer win."""
    prover.add_hints(_hints_for(*win))
    limits = budget.left(_SHARE, _MOST_NODES)
    proof = budget.charge(prove(prover, [win.goal, *others], limits, on_tick))
    prover.forget_notes()
    return proof


def prove_at_any_length(
    prover: _native.Prover, win: BookWin, budget: Budget, share: float = 1.0
) -> _native.Proof | None:
    """Proves the win as announced, or else a longer one with a `share` of what is then left."""
    if proof := prove_as_announced(prover, win, budget):
        return proof
    longer = win.goal._replace(turns=ANY_LENGTH)
    return budget.charge(prove(prover, [longer], budget.left(share)))


def _hints_for(goal: Goal, symmetry: int) -> list[_native.Hint]:
    """The book's hints, in the game's own orientation."""
    places = [point.transformed(inverse(symmetry)).index for point in POINTS]

    def back(stones: list[int]) -> list[int]:
        return [places[at] for at in stones]

    own = (point for point in all_stones(goal.game) if goal.game[point] is goal.winner)
    return [
        _native.Hint(back(hint.attacker), back(hint.defender), back(hint.turn), hint.nodes)
        for hint in file.built_in().hints_after(turned((*own, *goal.turn), symmetry))
    ]
