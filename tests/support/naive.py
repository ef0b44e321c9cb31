"""The rules of Connect6 in the plainest form, to check the real ones against.

It imports nothing from the project. A point is its name, such as "J10", and a colour is "black" or
"white".
"""

from functools import cache
from itertools import combinations

SIZE = 19
COLUMNS = "ABCDEFGHIJKLMNOPQRS"
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))
OPPONENT = {"black": "white", "white": "black"}

NAMES = {(x, y): f"{COLUMNS[x]}{y + 1}" for y in range(SIZE) for x in range(SIZE)}
COORDINATES = {name: place for place, name in NAMES.items()}
POINTS = tuple(COORDINATES)


def ray(start, direction, length):
    """The first `length` points from `start` in a direction, or fewer if the board ends."""
    (x, y), (dx, dy) = COORDINATES[start], direction
    places = ((x + dx * step, y + dy * step) for step in range(length))
    return [NAMES[place] for place in places if place in NAMES]


_RAYS = (ray(point, direction, 6) for point in POINTS for direction in DIRECTIONS)
WINDOWS = tuple(frozenset(points) for points in _RAYS if len(points) == 6)
THROUGH = {point: [window for window in WINDOWS if point in window] for point in POINTS}


@cache
def points_of(size):
    """The points of a smaller board, which has A1 in its corner too."""
    return tuple(point for point, place in COORDINATES.items() if max(place) < size)


@cache
def windows_of(size):
    points = set(points_of(size))
    return tuple(window for window in WINDOWS if window <= points)


def color_of_stone(number):
    """The colour of a game's stone, counting from 0: black, white, white, black, black, ..."""
    return "black" if number % 4 in (0, 3) else "white"


def names(points):
    """Any points, as a set of names."""
    return frozenset(map(str, points))


class Board:
    """A position. `stones` maps each colour to the set of its points."""

    def __init__(self, played=(), *, black=(), white=(), size=SIZE):
        self.size = size
        self.stones = {"black": set(names(black)), "white": set(names(white))}
        self.winner = None
        for point in played:
            self.place(str(point))

    @classmethod
    def of(cls, game):
        """The position of a real Game."""
        black, white = game.setup
        return cls(game.stones, black=black, white=white, size=game.size)

    def copy(self):
        twin = Board(black=self.stones["black"], white=self.stones["white"], size=self.size)
        twin.winner = self.winner
        return twin

    def __len__(self):
        return len(self.stones["black"]) + len(self.stones["white"])

    def __getitem__(self, point):
        return next((color for color, points in self.stones.items() if point in points), None)

    @property
    def to_move(self):
        return color_of_stone(len(self))

    @property
    def outcome(self):
        return self.winner or ("draw" if len(self) == self.size**2 else None)

    @property
    def stones_left(self):
        if self.outcome:
            return 0
        if len(self) + 1 == self.size**2:
            return 1
        return 2 if color_of_stone(len(self) + 1) == self.to_move else 1

    def empty_points(self):
        taken = self.stones["black"] | self.stones["white"]
        return [point for point in points_of(self.size) if point not in taken]

    def place(self, point):
        if self.outcome or point not in points_of(self.size) or self[point]:
            raise ValueError(f"{point} cannot be played")
        color = self.to_move
        self.stones[color].add(point)
        if any(window <= self.stones[color] for window in THROUGH[point]):
            self.winner = color

    def winning_line(self):
        own = self.stones[self.winner] if self.winner else set()
        return {point for window in WINDOWS if window <= own for point in window}

    def live_windows(self, color):
        enemy = self.stones[OPPONENT[color]]
        return [window for window in windows_of(self.size) if window.isdisjoint(enemy)]

    def can_make_six(self, color):
        """Whether a colour would make six if its opponent did not mind."""
        to_come = sum(color_of_stone(at) == color for at in range(len(self), self.size**2))
        own = self.stones[color]
        return any(len(window - own) <= to_come for window in self.live_windows(color))

    def threats(self, color):
        own = self.stones[color]
        return [window for window in self.live_windows(color) if len(window & own) >= 4]

    def gaps(self, color):
        """The empty points of each threat."""
        return [window - self.stones[color] for window in self.threats(color)]

    def blocks(self, color):
        """The stones to block a colour's threats (3 for three or more), and every way to do it."""
        gaps = self.gaps(color)
        candidates = set().union(*gaps)
        for count in range(3):
            choices = map(frozenset, combinations(candidates, count))
            found = {choice for choice in choices if all(choice & gap for gap in gaps)}
            if found:
                return count, found
        return 3, set()
