"""Whether the numbers in a list of stones fit some way of counting. If not, a stone is missing."""

from __future__ import annotations

from collections.abc import Sequence

Number = tuple[int, int, int]
"""A number as it is written, how many stones stand before it, and its place."""

#: Each way as how many stones a number covers, and how many fewer the first does: turns, rounds
#: that start with Black or with White, pairs of stones, and single stones.
_WAYS = ((2, 1), (4, 1), (4, 3), (2, 0), (1, 0))


def misfit(numbers: Sequence[Number], stones: int) -> Number | None:
    """The first number that is wrong by the way that fits longest, or None if a way fits all."""
    # A lone number before several turns is the game's.
    if not numbers or (len(numbers) == 1 and numbers[0][1] == 0 and stones > 2):
        return None
    furthest = 0
    for size, lack in _WAYS:
        fitting = _fitting(numbers, stones, size, lack)
        if fitting == len(numbers):
            return None
        furthest = max(furthest, fitting)
    return numbers[furthest]


def _fitting(numbers: Sequence[Number], stones: int, size: int, lack: int) -> int:
    """How many of the numbers fit one way."""
    first, count, _ = numbers[0]
    # People count from 1 or from 0, and may leave the opening without a number.
    start = first - (count + lack) // size if first <= 1 else 1
    previous = step = -1
    for index, (number, count, _) in enumerate(numbers):
        unit, within = divmod(count + lack, size)
        if number != start + unit or (within and count and number != previous):
            return index
        previous, step = number, number - previous
    too_many = len(numbers) > 1 and step == 1 and (stones - 1 + lack) // size > unit
    # 1, 2, 4 would count stones, but more likely turn 3 is missing.
    return len(numbers) - (too_many or (size == 1 and step == 2 and len(numbers) == 3))
