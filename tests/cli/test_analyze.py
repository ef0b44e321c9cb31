"""`connect6 analyze`."""

import re

import pytest

from connect6_core import Engine, Game, Line, SearchResult, book
from fights import CALM, after

SMALL = ("--threads", 1, "--hash", 1)
FOUR = "J10 A1 A3 K10 L10 A5 S1 M10 S19 I10 B9"
LOST = "J10 A1 A3 K10 L10 A5 S1 C15 C14 S3 S5 C13 F5 H19 K19 M10 C12"


def test_lines_are_shown_as_they_deepen(connect6):
    out = connect6("analyze", CALM, "--depth", 3, "--lines", 2, *SMALL)
    assert re.findall(r"^depth (\d)", out, re.M) == ["1", "2", "3"]
    shown = re.findall(r"^ +([+-]\d\.\d\d)  (\w+ \w+)", out, re.M)
    assert len(shown) == 6
    assert out.endswith(f"best for white: {shown[4][1]} ({shown[4][0]})\n")


def test_proofs_are_shown_in_turns(connect6):
    assert connect6("analyze", FOUR, *SMALL).endswith("best for black: N10 O10 (wins in 1)\n")
    assert connect6("analyze", LOST, *SMALL).endswith("(loses in 1)\n")


@pytest.mark.parametrize(
    ("score", "shown"), [(0.9998, "+0.99"), (-1.0, "-0.99"), (-0.001, "+0.00")]
)
def test_an_estimate_is_never_printed_as_certain(connect6, monkeypatch, score, shown):
    turn = Game("A1").stones
    line = Line(turn, score, None, (turn,))
    result = SearchResult(turn, score, None, (turn,), 1, 1, 0.0, (line,))
    monkeypatch.setattr(Engine, "search", lambda *args, **kwargs: result)
    best, *note = connect6("analyze", "H8 I9", "--size", 15, "--nodes", 100, *SMALL).splitlines()
    assert best == f"best for white: A1 ({shown})"
    assert ["is not proved" in line for line in note] == [True] * (abs(score) > 0.99)


def test_the_prover_settles_what_the_search_only_sees(connect6):
    out = connect6("analyze", "J10 J14 K14 I9 K9", "--nodes", 3_000_000, *SMALL)
    assert re.search(r"^best for white: .* \(loses in \d+\)\n\Z", out, re.M)
    last_report = out.rpartition("depth ")[2]
    assert len(re.findall(r"^ +loses in \d+ ", last_report, re.M)) == 3


def test_json_is_the_final_result_and_repeats(connect6):
    first, again = (connect6.json("analyze", CALM, "--nodes", 5000, *SMALL) for _ in range(2))
    assert first | {"time": 0} == again | {"time": 0}
    assert (first["to_move"], first["nodes"], len(first["lines"])) == ("white", 5000, 3)
    assert first | first["lines"][0] == first
    for line in first["lines"]:
        after(Game(CALM), *line["pv"])
        assert line["pv"][0] == line["turn"]


def test_in_mid_turn_it_names_one_stone(connect6):
    assert len(connect6.json("analyze", "J10 K11", "--depth", 1, *SMALL)["turn"]) == 1


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--time", -1], "time"),
        (["--depth", 0], "depth"),
        (["--nodes", 10**30], "nodes"),
        (["--lines", 0], "lines"),
        (["--threads", 0], "threads"),
        (["--hash", 2**40], "memory"),
        (["--seed", 10**30], "seed"),
        (["--network", "missing.c6net"], "missing.c6net"),
        (["--network", __file__], "not a Connect6 network"),
    ],
)
def test_bad_input_gets_one_line(connect6, arguments, complaint):
    assert complaint in connect6.refuses("analyze", "J10", *arguments)


def test_what_the_book_has_proved_is_known(connect6):
    (entry, *_) = book(Game("J10 J13 K13"))
    found = connect6.json("analyze", "J10 J13 K13", "--nodes", 100, *SMALL)
    assert (found["win_in"], set(found["turn"])) == (entry.win_in, set(map(str, entry.turn)))
    lost = connect6.json("analyze", "J10 J13 K13", *found["turn"], "--nodes", 100, *SMALL)
    assert lost["win_in"] == 1 - entry.win_in
