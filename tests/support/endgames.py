"""Nearly full boards with some life left in them, and their solution by brute force."""

import random
from functools import cache
from itertools import combinations

import naive
from connect6_core import Game

LEAST_FORCED = {"double": (2, 2), "single": (1, 1), "quiet": (0, 1), "any": (0, 0)}
"""The stones that a win's first turn must force, and its later ones."""


def game_of(board):
    """The real Game with the position of a naive.Board."""
    return Game.from_position(
        sorted(board.stones["black"]), sorted(board.stones["white"]), size=board.size
    )


@cache
def endgame(seed, empties, size=naive.SIZE):
    """A naive.Board with so many empty points, in crossing lines that either side may own."""
    chance = random.Random(f"{seed} {empties}")
    while (board := _fill(_lines(chance, empties, size), chance, size=size)) is None:
        pass
    return board


@cache
def diagram(text, stones_left=2):
    """A board that is full but for a diagram, whose rows go up from A1.

    In it, x is the side to move, o its opponent and . empty; # is filled to take no part.
    """
    marks = {
        naive.NAMES[x, y]: mark
        for y, row in enumerate(text.split())
        for x, mark in enumerate(row)
        if mark != "#"
    }
    if list(marks.values()).count(".") % 2 != stones_left % 2:
        marks["S19"] = "."
    mover = naive.color_of_stone(len(naive.POINTS) - list(marks.values()).count("."))
    colors = {"x": mover, "o": naive.OPPONENT[mover], ".": None}
    chosen, chance = {point: colors[mark] for point, mark in marks.items()}, random.Random(0)
    while True:
        board = _fill(chosen, chance, most=0)
        if board is not None and all(
            window <= chosen.keys()
            for side in naive.OPPONENT
            for window in board.live_windows(side)
            if len(window & board.stones[side]) > 1
        ):
            return board


def _lines(chance, empties, size):
    """Points of a few lines, each mapped to a colour or to None for empty."""
    points, side = naive.points_of(size), min(size, 9)
    left, bottom = (chance.choice([0, (size - side) // 2, size - side]) for _ in range(2))
    area = [naive.NAMES[left + x, bottom + y] for x in range(side) for y in range(side)]
    mover = naive.color_of_stone(len(points) - empties)
    chosen, gaps = {}, []
    for _ in range(150):
        direction = chance.choice(naive.DIRECTIONS)
        line = naive.ray(chance.choice(area), direction, chance.choice([6, 6, 6, 7]))
        line = [point for point in line if point in points]
        owner = mover if chance.random() < 0.8 else naive.OPPONENT[mover]
        crosses = not gaps or not set(gaps).isdisjoint(line) or chance.random() < 0.1
        if len(line) < 6 or not crosses or any(chosen.get(p) not in (None, owner) for p in line):
            continue
        unused = [point for point in line if point not in chosen]
        count = chance.choice([2, 3, 3]) - sum(chosen.get(point) == owner for point in line)
        if count >= 0 and 0 <= len(unused) - count <= empties - len(gaps):
            chance.shuffle(unused)
            chosen |= dict.fromkeys(unused[:count], owner) | dict.fromkeys(unused[count:])
            gaps += unused[count:]
    spare = [point for point in points[::5] if point not in chosen]
    return chosen | dict.fromkeys(spare[: empties - len(gaps)])


def _fill(chosen, chance, most=3, size=naive.SIZE):
    """The rest of the board in a pattern with few lines, or None if a six comes of it.

    It tries to leave at most `most` stones in each live window that is not wholly `chosen`.
    """
    colors = {
        point: "black" if (x + 2 * y) % 4 < 2 else "white"
        for point, (x, y) in naive.COORDINATES.items()
        if max(x, y) < size
    } | chosen
    touched = {window for point in chosen for window in naive.THROUGH[point]}
    for window in [window for window in naive.windows_of(size) if window in touched] * 2:
        stones = [colors[point] for point in window if colors[point]]
        plain = sorted(window - chosen.keys())
        if plain and len(stones) > most and len(set(stones)) == 1:
            colors[chance.choice(plain)] = naive.OPPONENT[stones[0]]

    count = sum(color is not None for color in colors.values())
    wanted = sum(naive.color_of_stone(number) == "black" for number in range(count))
    excess = list(colors.values()).count("black") - wanted
    common = "black" if excess > 0 else "white"
    plain = [point for point in colors if point not in chosen and colors[point] == common]
    if len(plain) < abs(excess):
        return None
    colors |= dict.fromkeys(chance.sample(plain, abs(excess)), naive.OPPONENT[common])
    board = naive.Board(
        **{side: [p for p, color in colors.items() if color == side] for side in naive.OPPONENT},
        size=size,
    )
    sixes = (window <= own for own in board.stones.values() for window in naive.WINDOWS)
    return None if any(sixes) else board


def wins(board, kind="any", within=99):
    """Whether the side to move has a win of `kind` in so many turns, trying every turn."""
    bits = {point: 1 << at for at, point in enumerate(board.empty_points())}
    own_windows, other_windows = (
        {sum(bits.get(point, 0) for point in window) for window in board.live_windows(color)}
        for color in (board.to_move, naive.OPPONENT[board.to_move])
    )
    first, later = LEAST_FORCED[kind]

    def gaps(windows, own, other, most):
        left = (window & ~own for window in windows if not window & other)
        return [gap for gap in left if gap.bit_count() <= most]

    def turns(taken, stones):
        return map(sum, combinations([bit for bit in bits.values() if not bit & taken], stones))

    @cache
    def attack(own, other, stones, least, within):
        if gaps(own_windows, own, other, stones):
            return within >= 1
        return within >= 2 and any(
            holds_up(own | turn, other, least, within) for turn in turns(own | other, stones)
        )

    def holds_up(own, other, least, within):
        threats = gaps(own_windows, own, other, 2)
        if gaps(other_windows, other, own, 2) or (least and not threats):
            return False

        def blocks(stones):
            return (t for t in turns(own | other, stones) if all(t & gap for gap in threats))

        if (own | other).bit_count() + 2 > len(bits) or (least == 2 and any(blocks(1))):
            return False
        return all(attack(own, other | block, 2, later, within - 1) for block in blocks(2))

    return attack(0, 0, board.stones_left, first, within)


def loses(board, within):
    """Whether the opponent of the side to move makes six in so many turns, whatever is played."""
    turns = combinations(board.empty_points(), board.stones_left)
    return all(loses_by(board, turn, within) for turn in turns)


def loses_by(board, turn, within):
    """Whether the opponent makes six in so many turns after `turn`."""
    after = board.copy()
    for point in turn:
        if not after.outcome:
            after.place(str(point))
    return not after.outcome and wins(after, "any", within)
