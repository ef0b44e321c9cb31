"""Game as a Python object: turns, half turns, copies, equality, set-ups and errors."""

import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import connect6_core as c6
import naive
from connect6_core import Color, Game, IllegalStoneError, Outcome, Point, PointError
from connect6_core.game import after, color_of_stone, dealt, mid_turn, six_now, stones_to_add
from positions import games, with_shape

WON = with_shape("black", "A1 B1 C1 D1 E1 F1")
CLONES = [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]


def text(points):
    return " ".join(map(str, points))


def state(game):
    """All that a game shows of itself."""
    board = (game.setup, game.stones, game.turns, game.last_turn, tuple(game.empty_points()))
    return (*board, game.key, game.to_move, game.stones_left, game.outcome, str(game))


def test_colours_and_outcomes():
    assert [(str(color), str(color.opponent)) for color in Color] == [
        ("black", "white"),
        ("white", "black"),
    ]
    winners = {str(outcome): outcome.winner for outcome in Outcome}
    assert winners == {"black": Color.BLACK, "white": Color.WHITE, "draw": None}


def test_a_new_game():
    game = Game()
    assert (game.to_move, game.stones_left, game.outcome) == (Color.BLACK, 1, None)
    assert game.stones == game.turns == game.last_turn == ()
    assert len(game.empty_points()) == 361


@pytest.mark.parametrize(
    "stones",
    [
        "J10 K11 K9",
        " j10\tk11\nk9 ",
        ["J10", Point(10, 10), "k9"],
        (name for name in ["J10", "K11", "K9"]),
    ],
)
def test_ways_to_give_the_stones(stones):
    game = Game(stones)
    assert game.stones == (Point(9, 9), Point(10, 10), Point(10, 8))
    assert (game["j10"], game[Point(10, 8)], game["A1"]) == (Color.BLACK, Color.WHITE, None)


def test_a_half_played_turn_is_a_real_state():
    game = Game("J10 K11 K9")
    assert text(game.last_turn) == "K11 K9"
    game.place("A1")
    assert (game.to_move, game.stones_left, text(game.last_turn)) == (Color.BLACK, 1, "A1")
    assert [text(turn) for turn in game.turns] == ["J10", "K11 K9", "A1"]
    game.play("B2")
    assert (game.to_move, game.stones_left, text(game.last_turn)) == (Color.WHITE, 2, "A1 B2")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("J10", ""),
        ("J10 K11", "J10"),
        ("J10 K11 K9", "J10"),
        ("J10 K11 K9 A1", "J10 K11 K9"),
        (WON, WON[:-1]),
    ],
)
def test_undo_turn_goes_back_to_the_start_of_the_latest_turn(before, after):
    game = Game(before)
    game.undo_turn()
    assert state(game) == state(Game(after))


@pytest.mark.parametrize("clone", CLONES)
@given(stones=games())
def test_copies_are_whole_and_independent(clone, stones):
    game = Game(stones)
    twin = clone(game)
    assert twin == game
    assert state(twin) == state(game)
    for _ in stones:
        twin.undo()
    assert state(twin) == state(Game())
    assert state(game) == state(Game(stones))


def test_equality_is_by_turns_and_the_key_by_position():
    game = Game("J10 K11 K9 A1 A2 B1 B2")
    assert game == Game("J10 K9 K11 A2 A1 B1 B2")
    transposed = Game("J10 B1 B2 A1 A2 K11 K9")
    assert game != transposed
    assert game.key == transposed.key
    assert game.key != Game("J10 A1 A2 K11 K9 B1 B2").key
    assert game != Game("J10 K11 K9 A1 A2 B1")
    assert game != "J10 K11 K9 A1 A2 B1 B2"
    with pytest.raises(TypeError):
        hash(game)


@given(games())
def test_each_position_of_a_game_has_its_own_key(stones):
    assert len({Game(stones[:n]).key for n in range(len(stones) + 1)}) == len(stones) + 1


@pytest.mark.parametrize(
    ("before", "method", "args", "error", "named"),
    [
        ("J10", "place", ["J10"], IllegalStoneError, "J10"),
        ("J10", "place", ["T1"], PointError, "T1"),
        ("J10", "place", [None], TypeError, ""),
        ("J10", "place", [180], IllegalStoneError, "J10"),
        ("J10", "place", [361], PointError, "361"),
        ("J10", "place", [-1], PointError, "-1"),
        ("J10", "place", [True], TypeError, "bool"),
        ("J10", "place", [(3, 4)], TypeError, "tuple"),
        ("J10", "play", [b"A1"], TypeError, "bytes"),
        ("J10", "play", ["A1 A2 A3"], IllegalStoneError, "not 3"),
        ("J10", "play", ["A1", "J10"], IllegalStoneError, "J10"),
        ("J10", "play", ["A1", "a1"], IllegalStoneError, "A1"),
        ("J10", "play", ["A1", "A20"], PointError, "A20"),
        ("J10", "play", ["A1", 5.0], TypeError, ""),
        ("J10", "play", [], IllegalStoneError, ""),
        ("J10", "play", ["A1"], IllegalStoneError, ""),
        ("J10", "play", ["A1", "A2", "A3"], IllegalStoneError, ""),
        ("", "play", ["A1", "A2"], IllegalStoneError, ""),
        ("J10 K11", "play", ["A1", "A2"], IllegalStoneError, ""),
        (WON[:-1], "play", ["F1", "S19"], IllegalStoneError, ""),
        (WON, "place", ["S19"], IllegalStoneError, "over"),
        (WON, "play", ["S19", "S18"], IllegalStoneError, "over"),
        (WON, "play", [], IllegalStoneError, ""),
        ("", "undo", [], IllegalStoneError, ""),
        ("", "undo_turn", [], IllegalStoneError, ""),
        ("J10", "__getitem__", ["Z9"], PointError, "Z9"),
        ("J10", "threats", [7], ValueError, ""),
        ("J10", "transformed", [8], ValueError, "symmetry"),
        ("", "transformed", [-1], ValueError, "symmetry"),
    ],
)
def test_an_error_changes_nothing(before, method, args, error, named):
    game = Game(before)
    with pytest.raises(error) as caught:
        getattr(game, method)(*args)
    assert named in str(caught.value)
    assert state(game) == state(Game(before))


@pytest.mark.parametrize(
    ("stones", "error"),
    [("J10 J10", IllegalStoneError), ("J10 K0", PointError), ([*WON, "S19"], IllegalStoneError)],
)
def test_a_bad_list_of_stones(stones, error):
    assert issubclass(error, ValueError)
    with pytest.raises(error):
        Game(stones)


@given(games(), st.integers(0, 90))
def test_a_set_up_plays_on_like_the_game_it_came_from(stones, cut):
    cut = min(cut, max(len(stones) - 1, 0))
    start, whole = Game(stones[:cut]), Game(stones)
    black, white = ([p for p in start.stones if start[p] is color] for color in Color)
    game = Game.from_position(black, white)
    assert (game.key, game.to_move, game.stones_left) == (
        start.key,
        start.to_move,
        start.stones_left,
    )
    assert (game.stones, [set(side) for side in game.setup]) == ((), [set(black), set(white)])
    for stone in stones[cut:]:
        game.place(stone)
    assert (game.key, game.outcome, game.stones) == (whole.key, whole.outcome, whole.stones[cut:])
    assert all(len({game[point] for point in turn}) == 1 for turn in game.turns)
    assert all(state(clone(game)) == state(game) for clone in CLONES)
    assert game.transformed(5).key == whole.transformed(5).key


def test_undo_stops_at_the_set_up():
    game = Game.from_position(["J10"], ["K11"])
    game.play("K9")
    game.undo_turn()
    assert game == Game.from_position(["J10"], ["K11"]) != Game.from_position(["J10"], ["K9"])
    with pytest.raises(IllegalStoneError):
        game.undo()
    assert game["K11"] is Color.WHITE


@pytest.mark.parametrize(
    ("black", "white"),
    [
        ("", "A1"),
        ("A1 A2", ""),
        ("A1 A2", "B1"),
        ("A1", "B1 B2 B3"),
        ("A1", "A1"),
        ("A1", "B1 B1"),
        ("A1 A2 A3 A4 A5 A6", "C1 C2 C3 C4 C5 C6"),
    ],
)
def test_a_set_up_that_no_game_can_reach(black, white):
    with pytest.raises(IllegalStoneError):
        Game.from_position(black.split(), white.split())


@pytest.mark.parametrize(
    "given",
    [
        ["A1 B1"],
        ["a1, b1"],
        [0, 1],
        [np.int64(0), np.uint8(1)],
        [np.array(0), "B1"],
        [np.array([0, 1])],
        [np.str_("A1 B1")],
        [(Point(0, 0), Point(1, 0))],
    ],
)
def test_a_turn_is_played_in_whatever_form_it_is_given(given):
    game = Game("J10")
    game.play(*given)
    assert text(game.last_turn) == "A1 B1"


@pytest.mark.parametrize("index", [int, np.int16, np.int64])
def test_an_index_goes_wherever_a_point_goes(index):
    game = Game([index(180)])
    game.place(index(0))
    assert game == Game("J10 A1") == Game(np.array([180, 0]))
    assert game[index(0)] is Color.WHITE
    assert Point.parse(index(180)) is Point(9, 9)
    assert game.live_windows(Color.BLACK, index(181)) == game.live_windows(Color.BLACK, "K10")
    assert Game.from_position([index(180)], [index(0)]).key == game.key
    assert c6.Engine(1, 1).search(game, depth=1, among=[index(5)]).turn == (Point(5, 0),)
    assert c6.GameTree().root.place(index(180)).play(index(0), index(1)).game() == Game("J10 A1 B1")


@given(games())
def test_six_now_is_the_shortest_six_of_the_side_to_move(stones):
    game, board = Game(stones), naive.Board(stones)
    sizes = [len(gap) for gap in board.gaps(board.to_move) if 0 < len(gap) <= board.stones_left]
    assert len(six_now(game)) == min(sizes, default=0)
    if sizes:
        assert after(game, six_now(game)).outcome.winner is game.to_move


@given(games())
def test_a_set_up_is_dealt_into_turns_that_reach_it(stones):
    game = Game(stones)
    sides = ([point for point in game.stones if game[point] is color] for color in Color)
    set_up = Game.from_position(*sides)
    replayed = dealt(set_up)
    assert (replayed.key, replayed.outcome, replayed.setup) == (game.key, game.outcome, ((), ()))
    assert color_of_stone(len(stones)) is game.to_move
    assert mid_turn(game) is (game.stones_left == 1 and bool(stones))
    assert not mid_turn(set_up)


@pytest.mark.parametrize(
    ("black", "white", "lacking"),
    [
        (0, 0, None),
        (1, 2, None),
        (3, 3, None),
        (2, 1, (Color.WHITE, 1)),
        (2, 3, (Color.BLACK, 1)),
        (0, 1, (Color.BLACK, 1)),
        (6, 0, (Color.WHITE, 6)),
    ],
)
def test_stones_to_add(black, white, lacking):
    assert stones_to_add(black, white) == lacking


def test_it_prints_as_a_board_with_row_19_on_top():
    empty, game = str(Game()).splitlines(), str(Game("A19 S1 R1")).splitlines()
    rows = [line.split()[0] for line in game if line.split() and line.split()[0].isdigit()]
    assert rows == [str(row) for row in range(19, 0, -1)]
    changed = [new.split()[0] for old, new in zip(empty, game, strict=True) if old != new]
    assert [label for label in changed if label.isdigit()] == ["19", "1"]


def test_the_library_loads_neither_qt_nor_numpy():
    script = (
        "import sys, connect6_core as c6; c6.Game('J10').threats(c6.Color.BLACK);"
        "print({'PySide6', 'numpy', 'rich', 'click', 'chardet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("name", c6.__all__)
def test_every_public_name_is_documented(name):
    assert getattr(c6, name).__doc__
