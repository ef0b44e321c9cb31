"""`solve` and `analyze` at a terminal."""

import re

import pytest

from analysed import WIN_IN_2
from connect6_cli import terminal

SMALL = ("--threads", 1, "--hash", 1)


@pytest.fixture(autouse=True)
def _at_a_terminal(monkeypatch):
    monkeypatch.setattr(terminal, "is_terminal", lambda: True)
    monkeypatch.setenv("COLUMNS", "120")


def test_solve_draws_the_board_and_numbers_the_turns(connect6):
    out = connect6("solve", WIN_IN_2)
    assert "Black wins in at most 2, starting with" in out
    assert re.search(r"9\. \w+ \w+  10\. \w+ \w+  11\. ", out)
    assert out.count("*") == 2 and out.count("A B C D E F G H I J K L M N O P Q R S") == 1


@pytest.mark.parametrize("columns", ["120", "44"])
def test_analyze_leaves_one_board_with_percentages(connect6, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    out = connect6("analyze", "H8 I9 I7", "--size", 15, "--depth", 3, *SMALL)
    assert re.findall(r"([a-e])  \w+ \w+: \d\d?%", out) == ["a", "b", "c"]
    assert out.count("depth") == out.count("Black (X) to play") == 1
    assert max(map(len, out.splitlines())) <= int(columns)


def test_json_stays_json(connect6):
    assert connect6.json("solve", WIN_IN_2)["win_in"] == 2
