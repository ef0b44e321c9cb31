"""`connect6 solve`, and the naming of a position that it shares with `analyze`."""

import pytest

from connect6_core import Game, write_games
from fights import CALM, SINGLE, after

FOUR = "J10 A1 A3 K10 L10 A5 S1 M10 S19 I10 B9"
OVER = FOUR + " N10 O10"


@pytest.fixture(autouse=True)
def records(connect6):
    write_games("one.sgf", Game(FOUR))
    write_games("two.sgf", [Game("J10"), Game(OVER)])


def test_typed_stones_and_files_name_the_same_position(connect6):
    out = connect6("solve", FOUR)
    assert out == "win: Black wins in 1, starting with N10 O10\nline: N10 O10\n"
    assert connect6("solve", *FOUR.lower().split()) == connect6("solve", "one.sgf") == out
    assert connect6("solve", "two.sgf", "--game", 2, "--turn", 6) == out


def test_json_holds_a_line_to_the_six(connect6):
    answer = connect6.json("solve", SINGLE, "--threads", 1, "--time", 100)
    assert (answer["verdict"], answer["to_move"]) == ("win", "black")
    assert answer["turn"] == answer["line"][0]
    assert len(answer["line"]) <= 2 * answer["win_in"] - 1
    assert str(after(Game(SINGLE), *answer["line"]).outcome) == "black"


def test_none_and_unknown_are_told_apart(connect6):
    out = connect6("solve", SINGLE, "--kind", "double")
    assert out == "none: Black has no win by double threats\n"
    assert connect6("solve", CALM, "--time", 0).startswith("unknown: no win or loss for White")
    assert "in 50 nodes;" in connect6("solve", CALM, "--nodes", 50, "--threads", 1, "--kind=quiet")
    answer = connect6.json("solve", CALM, "--time", 0)
    assert (answer["verdict"], answer["turn"], answer["win_in"]) == ("unknown", None, None)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "POSITION"),
        (["J10 J10"], "J10"),
        (["J10 Z9"], "Z9"),
        (["missing.sgf"], "missing.sgf"),
        ([OVER], "over"),
        (["two.sgf"], "--game"),
        (["two.sgf", "--game", 3], "no game 3"),
        (["one.sgf", "--turn", 7], "no turn 7"),
        (["J10", "--time", "nan"], "time"),
        (["J10", "--threads", 0], "threads"),
        (["J10", "--kind", "triple"], "--kind"),
    ],
)
def test_bad_input_gets_one_line(connect6, arguments, complaint):
    assert complaint in connect6.refuses("solve", *arguments)


def test_a_win_from_the_book_is_written_whole_however_short_the_search(connect6):
    assert connect6.json("solve", "J10 A1 S2", "--nodes", 1, "-o", "book.c6proof")["win_in"] > 2
    assert connect6.json("verify", "book.c6proof")["verdict"] == "win"
