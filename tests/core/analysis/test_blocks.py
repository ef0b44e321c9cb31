from hypothesis import given

import connect6_core as c6
import naive
from analysed import CLOSED_FOUR, OPEN_FOUR, WIN_IN_2, game
from connect6_core.analysis.threats import blocks, leaves_six_open, runs
from connect6_core.point import names
from positions import games


def test_the_outer_blocks_of_an_open_four_do_not_go_together():
    found = blocks(game(OPEN_FOUR))
    partners = {str(point): set(map(str, others)) for point, others in found.partners.items()}
    assert partners == {
        "H10": {"N10"},
        "I10": {"N10", "O10"},
        "N10": {"H10", "I10"},
        "O10": {"I10"},
    }
    assert names(found.firm) == "I10 N10"


def test_after_the_first_stone_only_what_completes_the_block_is_left():
    assert list(map(names, blocks(game(OPEN_FOUR, "H10")).turns)) == ["N10"]
    assert blocks(game(OPEN_FOUR, "A7")).turns == ()
    assert blocks(game(CLOSED_FOUR, "N10")).turns == ()
    assert names(blocks(game(CLOSED_FOUR)).firm) == "N10 O10"
    assert blocks(game(WIN_IN_2, "I10 E6")).firm == ()


@given(games())
def test_a_stone_leaves_six_open_when_it_gives_up_the_last_answer(stones):
    def copes(board, color):
        in_hand = board.stones_left if board.to_move == color else 0
        six = any(len(gap) <= in_hand for gap in board.gaps(color))
        return board.outcome or six or board.blocks(naive.OPPONENT[color])[0] <= in_hand

    board = naive.Board(stones)
    color = board.to_move
    gaps = set().union(*board.gaps("black"), *board.gaps("white"))
    for name in [] if board.outcome else [*sorted(gaps)[:4], board.empty_points()[0]]:
        expected = copes(board, color) and not copes(naive.Board([*stones, name]), color)
        assert leaves_six_open(c6.Game(stones), c6.Point.parse(name)) is bool(expected)


def test_overlapping_windows_make_one_run():
    windows = game(WIN_IN_2, "I10 E6").threats(c6.Color.BLACK).windows
    assert list(map(names, runs(windows))) == ["E1 E8", "G10 N10"]
