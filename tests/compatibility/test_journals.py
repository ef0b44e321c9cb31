"""The journals of contests: version 1, as releases 1.0.0 and 1.1.0 wrote it, and version 2."""

import json
import sys
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_cli.main import main

pytestmark = pytest.mark.usefixtures("samples")

CORNER = """\
def first(game):
    return game.empty_points()[: game.stones_left]


def last(game):
    return game.empty_points()[-game.stones_left :]
"""
FIRST, LAST = "function=corner.py:first", "function=corner.py:last"


@pytest.fixture(autouse=True)
def corner(samples, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("corner.py").write_text(CORNER, newline="\n")


def opening(game):
    return " ".join(map(str, game.stones[: game.opening_stones]))


def test_other_players_go_on_from_version_1_with_its_openings():
    before = Path("functions.sgf").read_bytes()
    options = {"output": "functions.sgf", "resume": True}
    with pytest.warns(UserWarning, match="from an earlier release, and cannot tell if corner"):
        result = c6.match(FIRST, LAST, 5, **options)
    *kept, new = map(opening, result.games)
    assert kept == ["K11 K12 K10"] * 2 + ["L6 L5 K7 L4 N7 L7 J7"] * 2
    assert new not in kept
    assert Path("functions.sgf").read_bytes().startswith(before)
    assert c6.match(FIRST, LAST, 5, **options) == result

    Path("corner.py").write_text(f"{CORNER}# Better\n")
    with pytest.raises(ValueError, match=r"corner\.py has changed"):
        c6.match(FIRST, LAST, 6, **options)


def test_a_tournament_that_was_killed_goes_on_from_version_1(capsys):
    before = Path("cut-off.sgf").read_bytes()
    assert len(c6.parse_games(before)) == 3
    players = f"name=A,{FIRST}", f"name=B,{LAST}", f"name=C,{FIRST}"
    assert main(["tournament", *players, "-n", "2", "-o", "cut-off.sgf", "--resume", "--json"]) == 0
    pairings = json.loads(capsys.readouterr().out)["pairings"]
    assert [(pairing["wins"], pairing["losses"]) for pairing in pairings] == [(1, 1)] * 3
    assert Path("cut-off.sgf").read_bytes().startswith(before)
    assert [(r.black + r.white, r.game.stones[:3]) for r in c6.read_games("cut-off.sgf")] == [
        (sides, c6.Game("K11 K12 K10").stones) for sides in ("AB", "BA", "AC", "CA", "BC", "CB")
    ]


def test_version_2_has_a_size_and_fingerprints():
    players, options = (FIRST, "level=1,hash=1,seed=1"), {"output": "small.sgf", "resume": True}
    result = c6.match(*players, 3, size=9, **options)
    assert [game.game for game in result.games] == [r.game for r in c6.read_games("small.sgf")]
    assert result.games[2].game == c6.Game("D4 D5 D3 A7 C5 E4 B6 A1 B1 C3 E6 C1 D1 E5 E7 E1 F1", 9)
    assert (result.wins, result.losses) == (1, 2)

    Path("corner.py").write_text(f"{CORNER}# Better\n")
    with pytest.raises(ValueError, match=r"corner\.py has changed"):
        c6.match(*players, 4, size=9, **options)
