"""`connect6 bench`."""

import re
from pathlib import Path

import pytest

from connect6_core.benchmark import positions, speed
from fights import CALM

FOUR = "J10 A1 A3 K10 L10 A5 S1 M10 S19 I10 B9"


@pytest.fixture(autouse=True)
def small(connect6, monkeypatch):
    monkeypatch.setattr(speed, "_ROUNDS", 500)
    monkeypatch.setattr(speed, "_HASH_MB", 1)
    monkeypatch.setattr(speed, "_SIGNATURE_DEPTH", 2)
    Path("wins.tsv").write_text(f"stones\twin_in\n{FOUR}\t1\n{CALM}\t9\n")


def test_speed_comes_with_the_build_and_a_signature(connect6):
    out = connect6("bench", "--time", 0.02, "--threads", 2)
    labels = [line[:12].strip() for line in out.splitlines()]
    assert labels[:5] == ["build", "CPU path", "signature", "one thread", "2 threads"]
    run = connect6.json("bench", "--time", 0.02, "--threads", 2)
    assert run["signature"] == speed.signature()
    assert all(run[name] in out for name in ("profile", "cpu_path", "signature"))
    assert all(value > 0 for value in run.values() if not isinstance(value, str))


def test_a_set_is_scored_and_its_misses_named(connect6):
    out = connect6("bench", "wins.tsv", "--time", 0.005)
    assert re.sub(r", median \S+ ms", "", out).splitlines() == [
        "wins.tsv: 1 of 2 proved (50.0%); missed lines: 3",
        "wins.tsv: 1 of 2 announced and won (50.0%); missed lines: 3",
    ]


def test_positions_alone_takes_the_own_sets(connect6, monkeypatch):
    monkeypatch.setattr(positions, "OWN_SETS", (Path("wins.tsv"),))
    scores = connect6.json("bench", "--positions", "--time", 0.005)["scores"]
    assert [(s["file"], s["positions"], s["missed"]) for s in scores] == [("wins.tsv", 2, [3])] * 2


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["missing.tsv"], "missing.tsv"),
        (["wins.tsv", "empty.tsv"], "empty.tsv"),
        (["--time", 0], "time"),
        (["--time", "nan"], "time"),
        (["--threads", 0], "threads"),
        (["wins.tsv", "--threads", 2], "for the speed only"),
    ],
)
def test_bad_input_gets_one_line(connect6, arguments, complaint):
    Path("empty.tsv").touch()
    assert complaint in connect6.refuses("bench", *arguments)
