"""The rules, against the naive model and real games."""

import csv

import pytest
from hypothesis import given

import naive
from connect6_core import Color, Game, IllegalStoneError, Outcome
from naive import names
from positions import full_board, games, interleave, with_shape

COLORS = ["black", "white"]


def assert_same_state(game, board):
    assert game.stones_left == board.stones_left
    assert (game.outcome and str(game.outcome)) == board.outcome
    assert board.outcome or str(game.to_move) == board.to_move


def assert_same_position(game, board):
    assert_same_state(game, board)
    assert [game[p] and str(game[p]) for p in naive.POINTS] == [board[p] for p in naive.POINTS]
    assert sorted(map(str, game.empty_points())) == sorted(board.empty_points())
    assert sorted(map(str, game.winning_line)) == sorted(board.winning_line())


@given(games())
def test_every_stone_and_every_undo_agree_with_the_model(stones):
    game, boards = Game(), [naive.Board()]
    for stone in stones:
        game.place(stone)
        boards.append(boards[-1].copy())
        boards[-1].place(stone)
        assert_same_state(game, boards[-1])
    assert_same_position(game, boards.pop())
    for board in reversed(boards):
        game.undo()
        assert_same_state(game, board)
    assert_same_position(game, naive.Board())
    assert game.key == Game().key


@given(games())
def test_a_symmetry_keeps_the_game(stones):
    game = Game(stones)
    for symmetry in range(8):
        image = game.transformed(symmetry)
        assert image.stones == tuple(point.transformed(symmetry) for point in game.stones)
        assert (image.outcome, image.stones_left) == (game.outcome, game.stones_left)
        assert set(image.winning_line) == {p.transformed(symmetry) for p in game.winning_line}
    assert game == Game(stones)


def test_each_of_the_924_windows_wins():
    assert len(naive.WINDOWS) == 924
    for number, window in enumerate(naive.WINDOWS):
        color, line = COLORS[number % 2], sorted(window)
        line.append(line.pop(number // 2 % 6))
        game = Game(with_shape(color, line))
        assert (str(game.outcome), names(game.winning_line)) == (color, window)


@pytest.mark.parametrize("color", COLORS)
@pytest.mark.parametrize(
    "shape",
    [
        "A1 B1 C1 D1 E1",
        "A1 B1 C1 E1 F1 G1",
        "Q1 R1 S1 A2 B2 C2",
        "A17 A18 A19 B1 B2 B3",
        "Q1 R2 S3 A5 B6 C7",
        "Q1 R2 S3 A4 B5 C6",
        "C1 B2 A3 S3 R4 Q5",
        "C1 B2 A3 S4 R5 Q6",
        "A5 B4 C3 D2 E1 F19",
    ],
)
def test_fives_gaps_and_lines_that_wrap_round_an_edge_do_not_win(color, shape):
    game = Game(with_shape(color, shape))
    assert (game.outcome, tuple(game.winning_line)) == (None, ())


@pytest.mark.parametrize("color", COLORS)
@pytest.mark.parametrize(
    "shape",
    [
        "A1 B1 C1 E1 F1 G1 D1",
        "S9 S10 S11 S12 S13 S15 S16 S17 S18 S19 S14",
        "A2 A3 A4 A5 A6 B1 C1 D1 E1 F1 B2 C3 D4 E5 F6 A1",
    ],
    ids=["seven", "eleven", "three lines"],
)
def test_overlines_and_crossing_lines_win_with_all_their_stones(color, shape):
    game = Game(with_shape(color, shape))
    assert str(game.outcome) == color
    assert sorted(map(str, game.winning_line)) == sorted(shape.split())


def test_a_six_by_the_first_stone_of_a_turn_ends_the_game():
    game = Game(with_shape("black", "A1 B1 C1 D1 E1 F1")[:-1])
    assert (game.to_move, game.stones_left) == (Color.BLACK, 2)
    game.play("F1")
    assert (game.outcome, game.stones_left) == (Outcome.BLACK, 0)
    assert names(game.turns[-1]) == names(game.last_turn) == {"F1"}
    with pytest.raises(IllegalStoneError):
        game.place("S19")
    game.undo()
    assert (game.outcome, game.to_move, game.stones_left) == (None, Color.BLACK, 2)


def test_a_full_board_without_a_line_is_a_draw():
    stones = full_board()
    game = Game(stones[:-1])
    assert (len(stones), game.outcome, game.stones_left) == (361, None, 1)
    game.place(stones[-1])
    assert game.outcome is Outcome.DRAW
    assert_same_position(game, naive.Board(stones))
    game.undo_turn()
    assert_same_position(game, naive.Board(stones[:-2]))


def test_a_six_by_the_361st_stone_is_a_win():
    board = naive.Board(full_board())
    line, swapped = {"A1", "B1", "C1", "D1", "E1", "F1"}, {"A19", "B19"}
    black = board.stones["black"] - swapped | line
    stones = interleave([*sorted(black - {"F1"}), "F1"], sorted(set(naive.POINTS) - black))
    game = Game(stones)
    assert (len(game.stones), game.outcome) == (361, Outcome.BLACK)
    assert_same_position(game, naive.Board(stones))


def test_every_real_game_replays_to_its_recorded_winner(shared):
    rows = []
    for path in (shared / "games").glob("*.csv"):
        rows += csv.DictReader(path.read_text(encoding="utf-8").splitlines())
    assert rows
    for row in rows:
        assert str(Game(row["moves"].split(",")).outcome) == row["winner"], row["game_id"]
