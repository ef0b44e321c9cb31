"""Gets the steps of the wins that the book announces. It holds only the turns hard to find."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from connect6_core import _native
from connect6_core.game import Game, all_stones, mid_turn, six_now
from connect6_core.goals import Budget, Goal, prove
from connect6_core.opening import file
from connect6_core.opening.lookup import MOST_STONES, known_win
from connect6_core.point import POINTS, SIZE, inverse
from connect6_core.symmetry import key_of, turned

_SHARE, _MOST_NODES = 0.6, 10_000_000
"""For a win in the turns announced. The rest is for a win of any length."""


class BookWin(NamedTuple):
    """A win that the book announces."""

    goal: Goal
    symmetry: int
    """Turns the game into the book's orientation."""


def announced(game: Game) -> BookWin | None:
    """The book's win for the side to move: one that starts here, or that it has begun to play."""
    if game.size != SIZE or six_now(game):
        return None
    earlier, turns = game.copy(), 0
    if mid_turn(earlier):
        earlier.undo()
    if win := known_win(game):
        goal = Goal(game, game.to_move, win.turn, win.win_in or 0)
        return BookWin(goal, key_of(earlier).symmetries[0])
    while earlier.stones:
        turn = earlier.undo_turn()
        turns += earlier.to_move is game.to_move
        if earlier.to_move is not game.to_move or not 1 < len(all_stones(earlier)) <= MOST_STONES:
            continue
        name, symmetries = key_of(earlier)
        for entry in file.built_in().page(name).entries[:1]:
            images = (at for at in symmetries if turned(turn, at) == entry.turn)
            symmetry = next(images, None)
            if entry.win_in and entry.win_in > turns and symmetry is not None:
                return BookWin(Goal(game, game.to_move, turns=entry.win_in - turns), symmetry)
    return None


def prove_as_announced(
    prover: _native.Prover,
    win: BookWin,
    budget: Budget,
    on_tick: Callable[[int], object] | None = None,
) -> _native.Proof | None:
    """Proves the win with a part of the budget. If that is not enough, `prover` is
    left with the book's hints and its own lemmas, to look for a longer win."""
    prover.add_hints(_hints_for(*win))
    proof = budget.charge(prove(prover, [win.goal], budget.left(_SHARE, _MOST_NODES), on_tick))
    prover.forget_notes()
    return proof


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
