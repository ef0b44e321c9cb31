import pytest

from connect6_core import Game, Point


@pytest.fixture(scope="session")
def full_board():
    """A drawn game of 361 stones."""
    points = [Point.from_index(index) for index in range(361)]
    waiting = {"black": [], "white": []}
    for point in points:
        waiting["black" if (point.column // 2 + point.row) % 2 == 0 else "white"].append(point)
    game = Game()
    while game.outcome is None:
        game.place(waiting[str(game.to_move)].pop())
    assert len(game.stones) == 361
    return game
