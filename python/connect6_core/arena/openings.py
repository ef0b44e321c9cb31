"""Openings for matches: generated and balanced, or read from a file."""

from __future__ import annotations

import os
import random
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache

from connect6_core.engine import Engine
from connect6_core.errors import RecordError, RecordWarning
from connect6_core.game import Game, mid_turn
from connect6_core.point import SIZE, Color, Point, centre_of
from connect6_core.proof import solve
from connect6_core.records import Record, parse_games
from connect6_core.records.decoding import decode
from connect6_core.records.reading import read_bytes

Opening = tuple[Point, ...]
Shape = tuple[tuple[int, int, bool], ...]

_LENGTHS = (3, 5, 5, 7, 7)
_FARTHEST_STONE = 3
_ROOM_AT_THE_RIM = 5
"""Points beyond the first stone, where the board has them."""
_SEARCHES = ((2000, 0.2), (40_000, 0.3))
"""Nodes, and the largest score that is even. The first search only saves time."""
_PROVER_NODES = 40_000
# The margin widens with each refusal, so that no evaluation can stall the generator.
_MARGIN_PER_REFUSAL = 0.005
_STONES_LINE = re.compile(r"([A-S]\d\d?[\s,]*)+", re.ASCII | re.IGNORECASE)


def generate(seed: int, avoid: Iterable[Opening] = (), size: int = SIZE) -> Iterator[Opening]:
    """Even openings of 3, 5 or 7 stones, without end. A seed always gives the same ones.

    None is a turned, mirrored or shifted copy of another, or of one in `avoid`.
    """
    chance = random.Random(f"openings {seed}")
    taken = {shape(Game(opening, size)) for opening in avoid}
    seen = set()
    refusals = 0
    while True:
        game = scatter(chance, size)
        if (key := shape(game)) in seen:
            continue
        seen.add(key)
        if key in taken:
            refusals = 0
        elif _is_even(game.stones, size, refusals * _MARGIN_PER_REFUSAL):
            refusals = 0
            yield game.stones
        else:
            refusals += 1


def shape(game: Game) -> Shape:
    """What stays of a position when it is turned, mirrored or shifted."""

    def image(symmetry: int) -> Shape:
        stones = [(p.transformed(symmetry), game[p] is Color.BLACK) for p in game.stones]
        left = min((p.column for p, _ in stones), default=0)
        bottom = min((p.row for p, _ in stones), default=0)
        return tuple(sorted((p.column - left, p.row - bottom, black) for p, black in stones))

    return min(map(image, range(8)))


def scatter(chance: random.Random, size: int = SIZE) -> Game:
    """Three to seven stones at random, close together and not always at the centre."""

    def near(point: Point, reach: int) -> tuple[int, int]:
        column, row = point.column, point.row
        return column + chance.randint(-reach, reach), row + chance.randint(-reach, reach)

    farthest = max(1, (size - 1) // 2 - _ROOM_AT_THE_RIM)
    start = Point(*near(centre_of(size), chance.choice((0, farthest))))
    game = Game([start], size)
    length = chance.choice(_LENGTHS)
    while len(game.stones) < length:
        column, row = near(start, chance.randint(1, _FARTHEST_STONE))
        if 0 <= column < size and 0 <= row < size and game[Point(column, row)] is None:
            game.place(Point(column, row))
    return game


@lru_cache(maxsize=4096)
def _is_even(opening: Opening, size: int, margin: float) -> bool:
    """Whether neither the search nor a short proof gives either side the game."""
    game, engine = Game(opening, size), Engine(threads=1, hash_mb=4, seed=0)
    for nodes, largest in _SEARCHES:
        engine.clear()
        result = engine.search(game, nodes=nodes)
        if result.win_in is not None or abs(result.score) > largest + margin:
            return False
    return not solve(game, nodes=_PROVER_NODES, threads=1, kind="any").win_in


def read_openings(path: str | os.PathLike[str], size: int = SIZE) -> list[Opening]:
    """The openings in a file: one a line, or the games of a record in any format."""

    def warn(doubt: RecordWarning) -> None:
        advice = "; `connect6 convert --lettering` settles it" if doubt.option else ""
        fault = RecordError(doubt.reason + advice, doubt.game, doubt.line)
        warnings.warn(RecordWarning(f"{path}: {fault}"), stacklevel=1)

    try:
        data = read_bytes(path)
        lines = [
            (number, content)
            for number, line in enumerate(decode(data).removeprefix("\ufeff").splitlines(), 1)
            if (content := line.partition("#")[0].strip())
        ]
        if lines and not _STONES_LINE.fullmatch(lines[0][1]):
            games = enumerate(parse_games(data, on_warning=warn), 1)
            return check_openings(((f"{path}, game {n}", record) for n, record in games), size)
    except RecordError as error:
        raise ValueError(f"{path}: {error}") from None
    return check_openings(((f"{path}, line {number}", text) for number, text in lines), size)


def check_openings(sources: Iterable[tuple[str, Game | Record | str]], size: int) -> list[Opening]:
    """The stones of each opening. An error starts with the label that came with its opening."""
    openings = []
    for label, source in sources:
        try:
            game = _game_of(source, size)
            if game.size != size:
                advice = f"; a record states its own, as 'SZ[{size}]' or 'Size: {size}'"
                raise ValueError(
                    f"its board has size {game.size}, but the games' has {size}"
                    + advice * isinstance(source, Record)
                )
            if any(game.setup):
                raise ValueError("an opening must be played from the empty board, not set up")
            if game.outcome is not None:
                raise ValueError("this game is over, so it cannot be an opening")
            if mid_turn(game):
                raise ValueError("an opening must end with a whole turn")
        except ValueError as error:
            raise ValueError(f"{label}: {error}") from None
        openings.append(game.stones)
    if not openings:
        raise ValueError("no openings were given")
    return openings


def _game_of(source: Game | Record | str, size: int) -> Game:
    if isinstance(source, Record):
        return source.game
    return source if isinstance(source, Game) else Game(source, size)
