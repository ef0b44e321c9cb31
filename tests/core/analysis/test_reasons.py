"""Reasons and summaries, from lines that are given, so that no evaluation has a say."""

from dataclasses import replace

import pytest

import connect6_core as c6
from analysed import CLOSED_FOUR, OPEN_FOUR, WIN_IN_2, game
from connect6_core.analysis import Cause, Judgement, last_chance
from connect6_core.analysis.reasons import reason_for
from connect6_core.point import names

BLACK, WHITE = c6.Color
# Each side has an open three, and Black is to play.
THREES = "J10 J13 K13 K10 L10 L13 A19"
# The same, but White's three is all there is.
FACING = "J10 J13 K13 K9 H7 L13 A19"
TWOS = "J10 J13 K13 K10 S1 A19 A1"


def line(text, win_in=None):
    pv = tuple(tuple(map(c6.Point.parse, turn.split())) for turn in text.split(","))
    return c6.Line(pv[0], 0.0, win_in, pv)


@pytest.mark.parametrize(
    ("position", "played", "best", "cause", "points", "color"),
    [
        (f"{CLOSED_FOUR} A7 S7", line("C1 Q1"), line("N10 O10", 1), "six missed", "N10 O10", BLACK),
        (CLOSED_FOUR, line("A7 S7", -1), line("N10 K11"), "six left open", "N10 O10", BLACK),
        (OPEN_FOUR, line("H10 O10", -1), line("I10 N10", -4), "six left open", "I10 N10", BLACK),
        (WIN_IN_2, line("R3 C17"), line("I10 E6", 2), "forced win let go", "I10 E6", BLACK),
        (
            THREES,
            line("K9 K8, I13 M13", -2),
            line("M10 M13", 6),
            "forced win allowed",
            "I13 M13",
            WHITE,
        ),
        (THREES, line("M13 S2"), line("M10 M13", 6), "wasted stone", "S2", BLACK),
        (THREES, line("B4 D5"), line("M10 M13"), "wasted stone", "B4 D5", BLACK),
        (THREES, line("B3 C3"), line("M10 M13"), "initiative given up", "M10 M13", BLACK),
        ("J10", line("J11 B3"), line("J11 K10"), "wasted stone", "B3", WHITE),
        (FACING, line("J9 J8, M13 M12", -7), line("M13 J9"), "three left open", "M13 M12", WHITE),
        (THREES, line("M13 I13"), line("M10 M13", 6), "initiative given up", "M10 M13", BLACK),
        (
            FACING,
            line("M13 I13, K12 K11", -7),
            line("M13 J9"),
            "forced win allowed",
            "K12 K11",
            WHITE,
        ),
        (FACING, line("M13 I13"), line("M13 J9", 8), "forced win let go", "M13 J9", BLACK),
        (THREES, line("M10 K9, I10 N10"), line("M13 K9"), "empty threat", "I10 N10", BLACK),
        (TWOS, line("J9 K9, L13 L12"), line("L13 J9"), "two left open", "L13 L12", WHITE),
        (TWOS, line("L13 I13"), line("L13 L10"), "three missed", "L13 L10", BLACK),
        (TWOS, line("L13 I13"), line("L13 J9"), "weaker turn", "J9", BLACK),
    ],
)
def test_the_reason_is_what_is_easiest_to_see(position, played, best, cause, points, color):
    reason = reason_for(game(position), played, best)
    assert (str(reason), names(reason.points), reason.color) == (cause, points, color)


def test_a_six_is_shown_with_its_own_line_alone():
    reason = reason_for(game(WIN_IN_2, "I10 E6 A7 S7"), line("C16 Q3"), line("M10 N10", 1))
    (window,) = reason.windows
    assert set(reason.points) < set(window)


def review(*turns):
    """Entries from (chances of the turn played, chances of the best), Black first."""
    entries = []
    for number, (played, best) in enumerate(turns, 1):
        judgement = Judgement.MISTAKE if best - played >= 15 else Judgement.GOOD
        color = BLACK if number % 2 else WHITE
        scores = ((played / 50 - 1, None, ()), (best / 50 - 1, None, ()))
        entries.append(c6.Entry(number, color, (), judgement, *scores[0], (), *scores[1]))
    return entries


def test_the_last_chance_is_the_last_turn_worth_a_fifth():
    entries = review((50, 50), (30, 50), (70, 70), (10, 20), (90, 90), (1, 19))
    assert last_chance(entries, WHITE).number == 4
    assert last_chance(entries[4:], WHITE) is None


def test_accuracy_falls_with_the_chances_given_away_and_ignores_forced_turns():
    entries = review((50, 50), (35, 50), (65, 65), (35, 35), (99, 99), (1, 1))
    assert c6.summary(entries).accuracy == {BLACK: 100, WHITE: 75}
    entries[3] = replace(entries[3], judgement=Judgement.FORCED)
    assert c6.summary(entries).accuracy[WHITE] == 50
    assert c6.summary(()).accuracy == {BLACK: None, WHITE: None}


def test_the_moments_are_the_last_chance_and_the_worst_faults_in_order():
    entries = review((10, 50), (70, 90), (5, 30), (45, 95), (55, 55), (15, 25), (99, 99), (0, 0))
    entries[5] = replace(entries[5], last_chance=True)
    assert [entry.number for entry in c6.summary(entries).moments] == [1, 4, 6]
    reason = c6.Reason(Cause.SIX_LEFT_OPEN, (), BLACK)
    entries[7] = replace(entries[7], judgement=Judgement.LOSING, reason=reason)
    assert [entry.number for entry in c6.summary(entries).moments] == [4, 6, 8]


def test_a_fault_in_a_hopeless_game_decided_nothing():
    entries = review((10, 50), (90, 90), (0, 1))
    entries[2] = replace(entries[2], judgement=Judgement.LOSING)
    assert [entry.number for entry in c6.summary(entries).moments] == [1]
