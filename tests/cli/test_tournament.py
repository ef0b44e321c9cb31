import json
import re
from collections import Counter
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_cli.main import main
from connect6_core.arena.journal import Journal
from connect6_core.rating import LEVEL_RATINGS

IDLE = "function=job_samples:first_empty_points"
PLAYERS = f"{IDLE},name=Idle", "nodes=300,hash=1,name=Ours", f"{IDLE},name=先手"


def meetings(path="t.sgf"):
    return Counter((record.black, record.white) for record in c6.read_games(path))


def test_everyone_meets_everyone_with_both_colours_on_the_same_openings(connect6):
    report = connect6.json("tournament", *PLAYERS, "-n", 4, "-o", "t.sgf")
    assert list(meetings().values()) == [2] * 6
    records = list(c6.read_games("t.sgf"))
    assert len({(record.event, record.game.stones[:3]) for record in records}) == 4
    idle, ours, _ = players = report["players"]
    assert (ours["name"], ours["wins"], ours["games"], idle["games"]) == ("Ours", 8, 8, 8)
    assert ours["elo"] > 0 > idle["elo"] and idle["elo_error"] > 0
    assert ours["elo_error"] is ours["elo_interval"][1] is None
    assert sum(player["elo"] for player in players) == pytest.approx(0, abs=0.02)
    assert [(p["first"], p["second"], p["losses"]) for p in report["pairings"][::2]] == [
        ("Idle", "Ours", 4),
        ("Ours", "先手", 0),
    ]


def test_the_crosstable_of_a_gauntlet(connect6):
    idle, ours, other = PLAYERS
    table = connect6("tournament", "--gauntlet", ours, idle, other, "-n", 2, "-o", "t.sgf")
    assert table.splitlines() == [
        "   Player         Elo  +/-  Games   Score    1    2    3",
        "1  Ours     above +56    -      4  100.0%    .  2-0  2-0",
        "2  Idle    below +162    -      2    0.0%  0-2    .    .",
        "3  先手    below +162    -      2    0.0%  0-2    .    .",
        "Saved   t.sgf",
    ]


def test_a_clean_sweep_gets_a_bound(connect6):
    idle, ours, _ = PLAYERS
    report = connect6.json("tournament", ours, idle, "-n", 6)
    (low, none), (also_none, high) = (player["elo_interval"] for player in report["players"])
    assert [player["elo_error"] for player in report["players"]] == [none, also_none] == [None] * 2
    # Six wins are as unlikely as the interval allows where one has a chance of 0.726.
    assert low == pytest.approx(-high) == pytest.approx(169.4 / 2, abs=0.1)


def test_a_gauntlet_ends_with_a_rating_on_the_levels_scale(connect6):
    gauntlet = "tournament", "--gauntlet", PLAYERS[0], "level=4,hash=1", "level=9,nodes=9", "-n", 2
    *_, saved, rating = connect6(*gauntlet).splitlines()
    # Only the plain level counts. Two losses are plausible up to 83 above it.
    high = LEVEL_RATINGS[4] + 83
    assert saved.startswith("Saved")
    assert rating.startswith("Rating  Idle: ")
    assert rating.endswith(f": below {high} on the levels' scale (95%), since it lost every game")
    report = connect6.json(*gauntlet)
    assert (report["rating"], report["rating_error"]) == (None, None)
    assert report["rating_interval"] == [None, pytest.approx(high, abs=0.5)]
    assert "rated on 19x19 only" in connect6(*gauntlet, "--size", 9)


def test_a_forfeit_says_where_the_file_has_its_game(connect6):
    Path("cheat.py").write_text("def choose(game): return game.stones[:2]")
    players = *PLAYERS[:2], "function=cheat.py:choose,name=Cheat"
    report = connect6("tournament", *players, "-n", 2, "-o", "t.sgf")
    assert "game 2 against Idle (--game 4): Cheat played" in report
    records = list(c6.read_games("t.sgf"))
    assert [record.event[-1] for record in records] == list("121212")
    assert (records[3].black, records[3].white) == ("Cheat", "Idle")


def test_copies_are_counted_and_get_no_error_bar(connect6):
    table = connect6("tournament", IDLE, IDLE, IDLE, "-n", 6, "--openings", "none")
    assert len(re.findall(r"\+0 +\? +12 ", table)) == 3
    assert "Repeats 12 of the 18 games" in table
    assert len(list(Path().glob("tournament-*.sgf"))) == 1


def test_each_pairing_ends_with_its_own_test(connect6):
    idle, ours, other = PLAYERS
    report = connect6.json("tournament", "--gauntlet", ours, idle, other, "--sprt", 0, 400)
    assert [(p["games"], p["sprt"]["accepted"]) for p in report["pairings"]] == [(10, "H1")] * 2


def test_it_resumes_after_ctrl_c(connect6, monkeypatch, capsys):
    arguments = ["tournament", *PLAYERS, "-n", "2", "-o", "t.sgf", "--resume"]
    with monkeypatch.context() as patch:
        saved, add = [], Journal.add

        def add_three(journal, *game):
            if len(saved) == 3:
                raise KeyboardInterrupt
            saved.append(add(journal, *game))

        patch.setattr(Journal, "add", add_three)
        assert main([*arguments, "--json"]) == 130
    out, err = capsys.readouterr()
    assert "there is no t.sgf to resume, so a new tournament begins" in err
    report = json.loads(out)
    assert ([p["games"] for p in report["pairings"]], report["finished"]) == ([2, 1, 0], False)
    assert connect6(*arguments) == connect6("tournament", *PLAYERS, "-n", 2, "-o", "u.sgf").replace(
        "u.sgf", "t.sgf"
    )
    assert list(meetings().values()) == [1] * 6

    assert "pairings was 3 and is now 2" in connect6.refuses(*arguments, "--gauntlet")
    assert "players was 3 and is now 4" in connect6.refuses(*arguments, "level=1")
    assert "not the journal of a match" in connect6.refuses("match", *arguments[2:])
    journal = Path("t.sgf.journal")
    journal.write_text(journal.read_text().replace('"players": [1, 2]', '"players": [1, 9]'))
    assert "line 2: the journal is damaged" in connect6.refuses(*arguments)


def test_one_player_is_refused(connect6):
    assert "two players or more" in connect6.refuses("tournament", "level=1")
