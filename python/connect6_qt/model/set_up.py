"""A position that is being set up stone by stone."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Game, Point
from connect6_core.game import all_stones
from connect6_core.point import SIZE, names
from connect6_qt.model.settings import Settings

Stones = Mapping[Point, Color]

_UNFINISHED = "set_up/unfinished"
"""The board's size, Black's stones and White's; empty if there is no such position."""


class SetUp(QObject):
    """Any stones at all, with Undo and Redo."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[Stones] = [{}]
        self._undone: list[Stones] = []
        self._size = SIZE

    @property
    def size(self) -> int:
        """The board's."""
        return self._size

    @property
    def stones(self) -> Stones:
        """What is on the board."""
        return self._steps[-1]

    @property
    def can_undo(self) -> bool:
        """Whether there is an earlier position."""
        return len(self._steps) > 1

    @property
    def can_redo(self) -> bool:
        """Whether a change was taken back."""
        return bool(self._undone)

    def side(self, color: Color) -> list[Point]:
        """The stones of one colour."""
        return [point for point, own in self.stones.items() if own is color]

    def game(self) -> Game | None:
        """A game in this position, or None if no game can reach it."""
        try:
            return Game.from_position(*map(self.side, Color), size=self._size)
        except ValueError:
            return None

    def begin(self, game: Game) -> None:
        """Starts from the stones of `game`. Undo leads back to a position that was left."""
        stones = {point: color for point in all_stones(game) if (color := game[point])}
        left = self.can_undo and game.size == self._size and self.stones not in ({}, stones)
        self._steps, self._size = [self.stones] if left else [], game.size
        self._change(stones)

    def take_over(self, other: SetUp) -> None:
        """Goes on from where `other` is, with its Undo and Redo."""
        self._steps, self._undone, self._size = [*other._steps], [*other._undone], other._size
        self.changed.emit()

    def store(self, settings: Settings) -> None:
        """Keeps the position for the next start."""
        settings.set(_UNFINISHED, [str(self._size), *(names(self.side(color)) for color in Color)])

    def restore(self, settings: Settings) -> bool:
        """Takes the position that was stored, if there is one. No other window then gets it."""
        try:
            size, *sides = map(str, settings.get(_UNFINISHED, list[object]()))
            board, stones = Game(size=int(size)), dict[Point, Color]()
            for color, side in zip(Color, sides, strict=True):
                stones |= {board.point(board.index(name)): color for name in side.split()}
        except ValueError:
            return False
        settings.set(_UNFINISHED, "")
        settings.sync()
        self._steps, self._size = [{}], board.size
        self._change(stones)
        return True

    def toggle(self, point: Point, color: Color) -> None:
        """Lifts the stone on `point`, or puts one there."""
        stones = dict(self.stones)
        if stones.pop(point, None) is None:
            stones[point] = color
        self._change(stones)

    def clear(self) -> None:
        """Lifts every stone."""
        if self.stones:
            self._change({})

    def undo(self) -> None:
        """Takes back the last change."""
        if self.can_undo:
            self._undone.append(self._steps.pop())
            self.changed.emit()

    def redo(self) -> None:
        """Puts back what `undo` took."""
        if self.can_redo:
            self._steps.append(self._undone.pop())
            self.changed.emit()

    def _change(self, stones: Stones) -> None:
        self._steps.append(stones)
        self._undone.clear()
        self.changed.emit()
