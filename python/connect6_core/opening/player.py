"""Plays from the book, and carries through the wins that it announces."""

from __future__ import annotations

import math
import random
import time
from typing import NamedTuple

from connect6_core import _native
from connect6_core.checks import cores
from connect6_core.game import Game, Turn, after, all_stones, mid_turn, six_now
from connect6_core.goals import Goal, prove, stones_of
from connect6_core.opening import file
from connect6_core.opening.file import BookEntry, name_of, turned
from connect6_core.opening.lookup import MOST_STONES, known_win, page_of
from connect6_core.point import CENTRE, Point, inverse, points_at
from connect6_core.proof_file import Steps

_MARGIN = 0.1
"""A sound turn scores within this of the best."""
_LEVEL_MARGINS = {6: 0.4, 7: 0.35, 8: 0.3, 9: 0.25}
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
_SHARES = (0.6, 0.2)
"""Of a turn's limits: for a win in the turns announced, and failing that for any win."""


class Choice(NamedTuple):
    """A turn to play without a search."""

    line: tuple[Turn, ...]
    score: float
    win_in: int | None


class _Held(NamedTuple):
    """A proof that is being played out, in the book's orientation."""

    steps: Steps
    at: int
    key: int
    """The key of the position after the turn of step `at`."""


class BookPlayer:
    """One engine's use of the book. `nodes` counts the prover's work on the latest turn."""

    def __init__(
        self, threads: int, seed: int | None, network: _native.Network | None = None
    ) -> None:
        # More threads than cores would spend a short turn on starting up.
        self._threads, self._network = min(threads, cores()), network
        self._chance = _chance(seed)
        self._held: _Held | None = None
        self.nodes = 0

    def choose(
        self, game: Game, seconds: float | None, nodes: int | None, stop: _native.Stop | None
    ) -> list[Choice]:
        """The turn to play, then others that the book has; or none, if a search will do better."""
        self.nodes = 0
        page = page_of(game)
        if not page.entries:
            return self._follow(game, seconds, nodes, stop)
        effort = min(_DEEP_ENOUGH, nodes or math.inf, (seconds or math.inf) * _NODES_A_SECOND)
        if page.entries[0].win_in is None and page.searched < effort:
            return []
        return _draw(game, _MARGIN, self._chance)

    def overrule(self, game: Game, turn: Turn) -> list[Choice]:
        """The book's turns, if it has a proof that the opponent wins after the search's `turn`."""
        is_lost = known_win(after(game, turn)) is not None
        return _draw(game, _MARGIN, self._chance) if is_lost else []

    def _follow(
        self, game: Game, seconds: float | None, nodes: int | None, stop: _native.Stop | None
    ) -> list[Choice]:
        announced = None if six_now(game) else _announced(game)
        if announced is None:
            return []
        symmetry, turns = announced
        game = game.transformed(symmetry)
        found = self._answer(game) or self._prove(game, turns, seconds, nodes, stop)
        if found is None:
            return []
        steps, at = found
        line = tuple(map(points_at, steps.checked.line(at, game._rules)))
        self._held = _Held(steps, at, after(game, line[0]).key)
        line = tuple(turned(turn, inverse(symmetry)) for turn in line)
        return [Choice(line, 1.0, steps.checked.win_in(at))]

    def _answer(self, game: Game) -> tuple[Steps, int] | None:
        before = game.copy()
        before.undo_turn()
        if self._held is None or mid_turn(game) or before.key != self._held.key:
            return None
        at = self._held.steps.checked.answer(self._held.at, game._rules)
        return None if at is None else (self._held.steps, at)

    def _prove(
        self,
        game: Game,
        turns: int,
        seconds: float | None,
        nodes: int | None,
        stop: _native.Stop | None,
    ) -> tuple[Steps, int] | None:
        started, used = time.monotonic(), 0.0
        hints = file.built_in().hints_after(points_at(stones_of(game, game.to_move)))
        goals = Goal(game, game.to_move, turns=turns), Goal(game, game.to_move)
        for goal, share in zip(goals, _SHARES, strict=True):
            # Notes made under a limit on the turns would mislead without it.
            prover = _native.Prover(self._threads, _MEMORY_MB, game.size, self._network)
            prover.add_hints(hints)
            used += share
            left = None if seconds is None else max(0, started + used * seconds - time.monotonic())
            found, spent = prove(prover, [goal], left, nodes and int(share * nodes), stop)
            self.nodes += spent
            if found is not None:
                steps = Steps(game, _native.write_steps([found[1]]))
                return steps, steps.top
        return None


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
    first, *others = name_of(game)[1]
    mirror = chance.choice([first, *others])

    def choice(entry: BookEntry) -> Choice:
        turn = turned(turned(entry.turn, first), inverse(mirror))
        return Choice((turn,), entry.score, entry.win_in)

    return [choice(chosen), *(choice(entry) for entry in entries if entry is not chosen)]


def _announced(game: Game) -> tuple[int, int] | None:
    """If the side to move has played a turn that the book says wins: the symmetry that gives the
    book's orientation, and the turns that are left."""
    earlier, turns = game.copy(), 0
    if mid_turn(earlier):
        earlier.undo()
    while earlier.stones:
        turn = earlier.undo_turn()
        turns += earlier.to_move is game.to_move
        if earlier.to_move is not game.to_move or not 1 < len(all_stones(earlier)) <= MOST_STONES:
            continue
        name, symmetries = name_of(earlier)
        for entry in file.built_in().page(name).entries[:1]:
            images = (at for at in symmetries if turned(turn, at) == entry.turn)
            if entry.win_in and entry.win_in > 0 and (symmetry := next(images, None)) is not None:
                return symmetry, entry.win_in - turns
    return None
