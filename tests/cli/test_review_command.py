import json
from pathlib import Path

import pytest

from analysed import IGNORED_FOUR
from connect6_cli.main import main
from connect6_core import Game, Outcome, Record, read_games, write_games
from connect6_core.analysis import examiner


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(examiner, "NODES", 1000)
    write_games("one.sgf", Game(IGNORED_FOUR))
    write_games("two.sgf", [Game("J10"), Game(IGNORED_FOUR)])
    Path("bad.sgf").write_text("(;FF[4];B[jj];W[jj])")
    return lambda *args: (main(["review", *args]), *capsys.readouterr())


def test_a_file_a_collection_and_typed_stones_give_the_same_table(review):
    status, out, err = result = review("one.sgf")
    assert (status, err) == (0, "")
    assert "  6  white  A7 S7     loses in 1  losing      six left open (" in out
    assert review(IGNORED_FOUR) == review("two.sgf", "--game", "2") == result


@pytest.mark.parametrize(
    ("stones", "details", "ending"),
    [
        (IGNORED_FOUR, {}, "Black won on the board, with turn 7."),
        ("J10", {}, "The game is not finished."),
        ("J10", {"result": Outcome.WHITE, "ending": "resignation"}, "White won by resignation."),
        ("J10", {"result": Outcome.BLACK, "ending": "time"}, "Black won on time."),
        ("J10", {"result": Outcome.DRAW}, "Drawn."),
        ("J10", {"ending": "void"}, "No result (void)."),
    ],
)
def test_the_players_and_the_ending_come_first(review, stones, details, ending):
    write_games("named.sgf", Record(Game(stones), black="Ann", white="李", **details))
    assert review("named.sgf")[1].splitlines()[:2] == ["Ann (Black) against 李 (White)", ending]


def test_json(review):
    turns = json.loads(review("one.sgf", "--json")[1])["turns"]
    expected = {"number": 6, "color": "white", "turn": ["A7", "S7"], "reason": "six left open"}
    assert (len(turns), turns[5] | expected) == (7, turns[5])
    assert turns[6]["pv"] == [["N10", "O10"]]


def test_annotated_sgf(review):
    assert review("one.sgf", "--output", "one.sgf", "--force")[0] == 0
    (record,) = read_games("one.sgf")
    assert record.game == Game(IGNORED_FOUR)
    assert record.tree.main_line()[-1].comment == "Review: good (wins in 1)"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["missing.sgf"], "missing.sgf"),
        (["J10 J10"], "J10"),
        (["bad.sgf"], "bad.sgf: "),
        (["two.sgf"], "choose one with --game"),
        (["two.sgf", "--game", "3"], "there is no game 3"),
        (["two.sgf", "--game", "1", "-o", "two.sgf"], "would lose games"),
        (["one.sgf", "-o", "nowhere/out.sgf"], "there is no folder"),
        (["one.sgf", "--effort", "0"], "--effort"),
    ],
)
def test_bad_input_gets_one_line(review, arguments, complaint):
    status, out, err = review(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err
    assert len(read_games("two.sgf")) == 2
