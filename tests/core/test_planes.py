"""A game as NumPy arrays."""

import numpy as np
from hypothesis import given

import naive
from connect6_core import Game
from positions import games


def test_the_axes_are_plane_row_column():
    planes = Game("C1 A2 S5").planes()
    assert (planes.shape, planes.dtype) == ((4, 19, 19), np.float32)
    assert np.argwhere(planes[:2]).tolist() == [[0, 0, 2], [1, 1, 0], [1, 4, 18]]


@given(games())
def test_planes_and_mask_agree_with_the_model(stones):
    game, board = Game(stones), naive.Board(stones)
    own, enemy, two_left, black = game.planes().reshape(4, 361).tolist()
    assert own == [board[point] == board.to_move for point in naive.POINTS]
    assert enemy == [board[point] == naive.OPPONENT[board.to_move] for point in naive.POINTS]
    assert two_left == [board.stones_left == 2] * 361
    assert black == [board.to_move == "black"] * 361
    assert game.legal_mask().dtype == bool
    assert game.legal_mask().tolist() == [not (board.outcome or board[p]) for p in naive.POINTS]


@given(games())
def test_the_bits_of_a_symmetry_flip_columns_flip_rows_and_transpose(stones):
    game = Game(stones)
    for symmetry in range(8):
        planes = game.planes()
        planes = planes[:, :, ::-1] if symmetry & 1 else planes
        planes = planes[:, ::-1] if symmetry & 2 else planes
        planes = planes.swapaxes(1, 2) if symmetry & 4 else planes
        assert np.array_equal(game.transformed(symmetry).planes(), planes)


def test_the_arrays_belong_to_the_caller():
    game = Game("J10")
    planes, mask = game.planes(), game.legal_mask()
    game.place("A1")
    assert (planes[:2].sum(), mask.sum()) == (1, 360)
    planes[:], mask[:] = 1, False
    assert (game.planes()[:2].sum(), game.legal_mask().sum()) == (2, 359)
