"""Checking recorded stones against the rules, and saying what is wrong with them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from connect6_core.errors import IllegalStoneError
from connect6_core.game import Game
from connect6_core.point import POINTS, Color, Point

#: The letters that records use for the sides.
LETTER = {Color.BLACK: "B", Color.WHITE: "W"}
COLOR = {letter: color for color, letter in LETTER.items()}


class BadStoneError(Exception):
    """A recorded stone that cannot be played. `index` counts the line's stones from 0."""

    def __init__(self, reason: str, index: int) -> None:
        super().__init__(reason, index)
        self.reason = f"stone {index + 1}: {reason}"
        self.index = index


def place(game: Game, stone: Point, letter: str | None, index: int) -> None:
    """Place the recorded stone number `index`, whose side is "B", "W" or not stated."""
    if game.outcome is not None:
        raise BadStoneError(f"{stone} comes after the end of the game", index)
    if game[stone] is not None:
        raise BadStoneError(f"{stone} is already taken", index)
    if letter in COLOR and COLOR[letter] != game.to_move:
        reason = f"{stone} is {COLOR[letter]}, but {game.to_move} is to play"
        if game.stones and all(len(turn) == 1 for turn in game.turns):
            reason += "; turns of one stone look like Go or Gomoku, not Connect6"
        raise BadStoneError(reason, index)
    game.place(stone)


def is_spare(game: Game, letter: str | None) -> bool:
    """Whether a stone here only fills up a turn whose first stone made six."""
    if game.outcome is None or game.outcome.winner is None or not game.stones:
        return False
    if letter in COLOR and COLOR[letter] != game.outcome.winner:
        return False
    before = game.copy()
    before.undo()
    return before.stones_left == 2


def replay(stones: Sequence[Point], letters: str = "") -> Game:
    """The game with these stones, less a spare last one. Raises BadStoneError.

    `letters` is empty, or has a B, W or ? for each stone.
    """
    if sides().startswith(letters):
        try:
            return Game(stones)
        except IllegalStoneError:
            pass
    game = Game()
    for index, stone in enumerate(stones):
        letter = letters[index] if letters else None
        if index < len(stones) - 1 or not is_spare(game, letter):
            place(game, stone, letter, index)
    return game


def lettered_turns(game: Game) -> list[tuple[str, tuple[Point, ...]]]:
    """The turns of `game`, each with its side's letter."""
    first = (Game.from_position(*game.setup) if any(game.setup) else Game()).to_move
    letters = LETTER[first], LETTER[first.opponent]
    return [(letters[number % 2], turn) for number, turn in enumerate(game.turns)]


@cache
def sides() -> str:
    """The side of each stone in one long game, and so in the start of every game."""
    game = Game()
    letters = []
    for point in POINTS:
        letter = LETTER[game.to_move]
        game.place(point)
        if game.outcome is None:
            letters.append(letter)
        else:
            game.undo()
    return "".join(letters)
