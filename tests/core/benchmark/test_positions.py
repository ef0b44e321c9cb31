"""Reading and scoring sets of positions."""

import pytest

from connect6_core import Game
from connect6_core.benchmark.positions import OWN_SETS, read_set, run_set
from connect6_core.point import names
from fights import CALM, own_wins

# White is to move, against an open four; in the second, against two.
HOLDS = "J10 A1 A3 K10 L10 A5 S1 M10 S19"
LOST = "J10 A1 A3 K10 L10 A5 S1 C15 C14 S3 S5 C13 F5 H19 K19 M10 C12"


@pytest.fixture
def table(tmp_path):
    def table(text, encoding="utf-8"):
        (tmp_path / "set.tsv").write_bytes(text.encode(encoding))
        return tmp_path / "set.tsv"

    return table


def test_the_own_sets_are_wins_and_defences_each_once():
    sets = [read_set(path) for path in OWN_SETS]
    assert [chosen.wins for chosen in sets] == [True, False]
    for chosen in sets:
        assert len({row.game.key for row in chosen.positions}) == len(chosen.positions) >= 100


@pytest.mark.parametrize(
    ("text", "encoding", "line"),
    [
        ("stones\twin_in\nJ10 K11 K9\t3\n", "utf-8", 2),
        ("Win in;Stones\r\n3;j10 k11 k9\r\n;\r\n", "utf-8-sig", 2),
        ('My set\n\nstones,win_in\n\n"J10, K11, K9",3', "utf-16", 5),
    ],
)
def test_tables_as_spreadsheets_save_them(table, text, encoding, line):
    assert read_set(table(text, encoding)) == (True, [(line, Game("J10 K11 K9"))])


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no header"),
        ("stones\twin_in\n", "no positions"),
        ("stones\nJ10\n", "either 'win_in' or 'holds'"),
        ("stones\twin_in\tholds\nJ10\n", "either 'win_in' or 'holds'"),
        ("stones\twin_in\nJ10\t1\nJ10 J10\t1\n", "line 3.*J10"),
        ("win_in\tstones\n4\n", "line 2.*in progress"),
        (f"stones\twin_in\n{HOLDS} B8 B9 N10 O10\t1\n", "line 2.*in progress"),
    ],
)
def test_a_bad_table_is_refused(table, text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_set(table(text))


def test_wins_are_proved_and_played_out(table):
    rows = "".join(f"{names(game.stones)}\t3\n" for game in own_wins(1)[:2])
    done = []
    proved, won = run_set(read_set(table(f"stones\twin_in\n{rows}")), 30, done.append)
    assert (proved.positions, proved.missed, won.missed, done) == (2, [], [], [1, 2])
    assert proved.median_ms > 0


def test_a_position_without_a_win_is_a_miss(table):
    scores = run_set(read_set(table(f"stones\twin_in\n\n{CALM}\t3\n")), 0.005, lambda done: None)
    assert [score.missed for score in scores] == [[3], [3]]


def test_a_defence_that_cannot_hold_is_a_miss_and_proved_lost(table):
    chosen = read_set(table(f"stones\tholds\n{HOLDS}\t-\n{LOST}\t-\n"))
    (held,) = run_set(chosen, 0.2, lambda done: None)
    assert (held.positions, held.missed, held.proved_lost) == (2, [3], [3])
