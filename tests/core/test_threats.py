"""Threats, stones to block and live windows, against known shapes and the naive model."""

import pytest
from hypothesis import given, settings

import naive
from connect6_core import Color, Game, Point
from naive import names
from positions import games, with_shape


def sets(groups):
    """Groups of points in a form that ignores order but keeps repeats."""
    return sorted(sorted(names(group)) for group in groups)


@pytest.mark.parametrize("color", Color)
@pytest.mark.parametrize(
    ("shape", "count", "blocks"),
    [
        pytest.param("H10 I10 J10", 0, [], id="open three"),
        pytest.param("H10 I10 J10 K10", 2, ["F10 L10", "G10 L10", "G10 M10"], id="open four"),
        pytest.param("H10 I10 J10 K10 L10", 2, ["G10 M10"], id="open five"),
        pytest.param("A1 B1 C1 D1", 1, ["E1", "F1"], id="four at an edge"),
        pytest.param("H10 I10 L10 M10", 1, ["J10", "K10"], id="gapped four"),
        pytest.param("A5 B4 C3 D2 E1", 0, [], id="five on a short diagonal"),
        pytest.param("A6 B5 C4 D3", 1, ["E2", "F1"], id="four on a diagonal of six"),
        pytest.param("A5 B5 C5 D5 E1 E2 E3 E4", 1, ["E5"], id="fours that share a point"),
        pytest.param("A1 B1 C1 D1 E1 P19 Q19 R19 S19", 2, ["F1 N19", "F1 O19"], id="two edges"),
        pytest.param("H10 I10 J10 K10 A1 B1 C1 D1", 3, [], id="an open and a closed four"),
        pytest.param("H10 I10 J10 K10 H4 I4 J4 K4", 3, [], id="two open fours"),
    ],
)
def test_known_shapes(color, shape, count, blocks):
    game = Game(with_shape(str(color), shape))
    for symmetry in range(8):
        threats = game.transformed(symmetry).threats(color)
        expected = [[Point.parse(p).transformed(symmetry) for p in b.split()] for b in blocks]
        assert (threats.stones_to_block, sets(threats.blocks)) == (count, sets(expected))
    assert game.threats(color.opponent).stones_to_block == 0


@settings(max_examples=100)
@given(games())
def test_threats_agree_with_the_model_while_stones_are_taken_back(stones):
    game = Game(stones)
    for length in range(len(stones), 0, -5):
        while len(game.stones) > length:
            game.undo()
        board = naive.Board(stones[:length])
        for color in Color:
            threats = game.threats(color)
            count, blocks = board.blocks(str(color))
            assert sets(threats.windows) == sets(board.threats(str(color)))
            assert threats.stones_to_block == count
            assert sets(threats.blocks) == sets(filter(None, blocks))


@given(games())
def test_live_windows_agree_with_the_model(stones):
    game, board = Game(stones), naive.Board(stones)
    for color in Color:
        live = board.live_windows(str(color))
        assert sets(game.live_windows(color)) == sets(live)
        for point in ["A1", "S19", "J10", *stones[-2:]]:
            through = [window for window in live if point in window]
            assert sets(game.live_windows(color, through=point)) == sets(through)
