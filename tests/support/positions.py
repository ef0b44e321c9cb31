"""Games for tests: built around a shape, drawn at random, or played to a full board."""

from hypothesis import strategies as st

import naive


def interleave(black, white):
    """The stones of both colours in an order of play, as far as they both last."""
    stacks = {"black": list(black), "white": list(white)}
    stones = []
    while stack := stacks[naive.color_of_stone(len(stones))]:
        stones.append(stack.pop(0))
    return stones


def with_shape(color, shape):
    """Stones in an order of play that ends as `color` places the last point of `shape`.

    The other colour's stones stand far apart, and in no window with a stone of the shape.
    """
    shape = shape.split() if isinstance(shape, str) else list(shape)
    taken = set(shape)
    spare = []
    for point in naive.POINTS[::7]:
        windows = naive.THROUGH[point]
        if all(window.isdisjoint(taken) and len(window & set(spare)) < 2 for window in windows):
            spare.append(point)
    stones = interleave(shape, spare) if color == "black" else interleave(spare, shape)
    return stones[: stones.index(shape[-1]) + 1]


def full_board():
    """361 stones, in an order of play, that make no line longer than two."""
    places = naive.COORDINATES.items()
    black = [point for point, (x, y) in places if (x + 2 * y) % 4 < 2]
    return interleave(black, [point for point in naive.POINTS if point not in black])


@st.composite
def games(draw):
    """The stones of a game that may be over, rich in lines, and often at an edge or in a corner."""
    random = draw(st.randoms(use_true_random=True))
    size = draw(st.sampled_from([7, 9, 12, 19]))
    left, bottom = (draw(st.sampled_from([0, (19 - size) // 2, 19 - size])) for _ in range(2))
    area = [naive.NAMES[left + x, bottom + y] for x in range(size) for y in range(size)]
    length = random.randint(0, min(len(area), 90))
    board, stones, plans = naive.Board(), [], {"black": [], "white": []}
    while len(stones) < length and not board.outcome:
        plan = plans[board.to_move]
        if not plan:
            line = naive.ray(random.choice(area), random.choice(naive.DIRECTIONS), 7)
            plan += random.sample(line, min(len(line), random.randint(1, 7)))
        point = plan.pop()
        if board[point] is None:
            board.place(point)
            stones.append(point)
    return stones
