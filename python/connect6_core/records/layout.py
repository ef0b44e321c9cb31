"""Whether the numbers and gaps in a list of stones fit its turns. If not, a stone is missing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise

from connect6_core.point import Point, centre_of
from connect6_core.records.draft import Draft
from connect6_core.records.plain_syntax import NAME_COLUMNS

Number = tuple[int, int, int]
"""A number as it is written, how many stones stand before it, and its place."""

#: Each way as how many stones a number covers, and how many fewer the first does: turns, rounds
#: that start with Black or with White, pairs of stones, and single stones.
_WAYS = ((2, 1), (4, 1), (4, 3), (2, 0), (1, 0))
MAYBE_A_TITLE = "this may be a title or a game; put '# ' before a title, or '1.' before a game"


def misfit(numbers: Sequence[Number], stones: int) -> Number | None:
    """The first number that is wrong by the way that fits longest, or None if a way fits all."""
    # A lone number before several turns is the game's.
    if not numbers or (len(numbers) == 1 and numbers[0][1] == 0 and stones > 2):
        return None
    furthest = max(_fitting(numbers, stones, size, lack) for size, lack in _WAYS)
    return numbers[furthest] if furthest < len(numbers) else None


def could_be_played(text: str) -> bool:
    """Whether the numbers in `text` fit if all its points are stones."""
    names = re.findall(r"[a-z]?\d{1,9}", text.lower())
    counts = [*accumulate(int(name >= "a") for name in names)]
    numbers = [(int(name), counts[at], 0) for at, name in enumerate(names) if name < "a"]
    return misfit(numbers, max(counts, default=0)) is None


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


def check_gaps(draft: Draft, text: str, numbered: bool) -> None:
    """Refuses stones whose gaps and lines in `text` show other turns or games than were read."""
    stones, places, centre = draft.stones, draft.places, centre_of(draft.size)
    at_centre = stones[0] in (centre, Point(centre.column + 1, centre.row))  # In either lettering.
    gaps = [] if numbered and at_centre else re.split(r"[A-Za-z]\d++", text, maxsplit=400)[1:-1]
    for at in (1, 2) if len(gaps) > 2 and not numbered else ():
        if stones[at] is centre and at + 1 < len(gaps) and gaps[at - 1] not in gaps[at : at + 3]:
            draft.fail(MAYBE_A_TITLE, 0)
    # Stones written in twos are joined by the shortest gap, which never comes twice in a row.
    joint = min(gaps[1:], key=lambda gap: 99 if "\n" in gap else len(gap), default="\n")
    pairs = [index for index, gap in enumerate(gaps) if gap == joint and "\n" not in gap]
    if 4 * len(pairs) > len(gaps) > 1 and (joint, joint) not in pairwise(gaps):
        mixed = [index for index in pairs if index % 2 == 0]
        # pente.org pairs the stones from the first, whoever plays them.
        if mixed and not (at_centre and mixed == pairs and mixed[0] == 0):
            pair = f"{stones[mixed[0]]} and {stones[mixed[0] + 1]} are written as one turn"
            draft.fail(f"{pair} but fall to both sides, so a stone may be missing", mixed[0])
    sizes = [*Counter(places).values()]
    wrapped = len(sizes) > 3 and len(set(sizes[:-1])) == 1 and sizes[0] > 3 and not numbered
    if len(sizes) > 1 and set(sizes) <= {3, 5, 7, 9} and not wrapped:
        reason = f"each line may be a game; if so, start it with '1.', or {NAME_COLUMNS}"
        draft.fail(reason, sizes[0])
