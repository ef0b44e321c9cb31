"""Hints in steps, the pitch to a level, tries and totals."""

import pytest

import connect6_core as c6
from analysed import CLOSED_FOUR, IGNORED_FOUR, ONE_FOUR, OPEN_FOUR, WIN_IN_2, game
from connect6_core.analysis import Advice, Analyst, Cause, Judgement, examiner
from connect6_core.analysis.hints import hint_for
from connect6_core.analysis.pitch import horizon_of, pitched_advice, pitched_entry
from connect6_core.analysis.reasons import reason_for
from connect6_core.analysis.summary import totals
from connect6_core.point import names

BLACK, WHITE = c6.Color


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 2000)


def turn(text):
    return tuple(map(c6.Point.parse, text.split()))


def line(text, score=0.0, win_in=None):
    pv = tuple(map(turn, text.split(",")))
    return c6.Line(pv[0], score, win_in, pv)


@pytest.mark.parametrize(
    ("position", "best", "win_in", "topic", "points"),
    [
        ("", "J10", None, "centre", ""),
        ("J10", "K11 K9", None, "stay close", "J10"),
        ("J10", "A2 S2", None, "open space", "J10"),
        ("J10 A1 S2", "K10 C16", None, "make two", "J10"),
        ("J10 A1 S2", "K10 L10", None, "make three", "J10"),
        ("J10 J13 K13", "L13 C16", None, "block two", "J13 K13"),
        ("J10 A1 S2 K10 L10", "M10 I10", None, "block three", "J10 K10 L10"),
        ("J10 A1 S2 K10 L10 A19 S18", "M10 C16", None, "make four", "J10 K10 L10"),
        (WIN_IN_2, "I10 E6", 2, "force win", "E3 E4 E5 J10 K10 L10"),
        (OPEN_FOUR, "I10 N10", -5, "block six", "J10 K10 L10 M10"),
        (f"{OPEN_FOUR} I10", "N10", None, "block six", "J10 K10 L10 M10"),
        (f"{OPEN_FOUR} A7", "N10", -1, "too many threats", "J10 K10 L10 M10"),
        (f"{CLOSED_FOUR} A7 S7", "N10 O10", 1, "make six", "J10 K10 L10 M10"),
    ],
)
def test_a_hint_names_what_matters_and_where(position, best, win_in, topic, points):
    position = game(position)
    hint = hint_for(position, Advice((line(best, 0.0, win_in),), win_in, 1))
    assert (hint.topic, set(names(hint.points).split())) == (topic, set(points.split()))
    assert set(hint.where) & set(hint.turn)
    assert all(position[point] is None for point in hint.where)
    assert all(position[point] is hint.color for point in hint.points)


def test_a_beginner_is_told_to_block_and_not_that_the_game_is_lost():
    advice = Advice.proved_by(line("I10 N10", -1.0, -5))
    hint = hint_for(game(OPEN_FOUR), advice, horizon_of(2))
    assert (hint.topic, hint.to_block, hint.win_in) == ("block six", 2, None)
    shown = pitched_advice(advice, horizon_of(2))
    assert (shown.win_in, shown.best.win_in, shown.score) == (None, None, -0.6)
    assert hint_for(game(OPEN_FOUR), advice, horizon_of(10)).win_in == -5


def entry(position, judgement, played, best):
    reason = reason_for(position, played, best) if Judgement(judgement).is_fault else None
    fields = played.score, played.win_in, played.pv, best.turn, best.score, best.win_in, best.pv
    return c6.Entry(1, position.to_move, played.turn, Judgement(judgement), *fields, reason=reason)


@pytest.mark.parametrize(
    ("position", "judgement", "played", "best", "expected"),
    [
        ("J10", "losing", line("J13 K13, I9 K9", -1, -14), line("K11 K9"), ("good", None)),
        ("J10", "losing", line("A2 S2", -1, -9), line("K11 K9"), ("mistake", "wasted stone")),
        (
            OPEN_FOUR,
            "forced",
            line("A7 S7, N10 O10", -1, -1),
            line("I10 N10", -1, -5),
            ("losing", "six left open"),
        ),
        (OPEN_FOUR, "forced", line("A7 S7", -1, -1), line("I10 N10", -1, -2), ("forced", None)),
        (
            WIN_IN_2,
            "missed win",
            line("R3 C17"),
            line("I10 E6", 1, 2),
            ("missed win", "forced win let go"),
        ),
    ],
)
def test_a_low_level_is_blamed_only_for_what_it_could_see(
    position, judgement, played, best, expected
):
    position = game(position)
    full = entry(position, judgement, played, best)
    shown = pitched_entry(position, full, horizon_of(2))
    assert (shown.judgement, shown.reason) == expected
    assert max(abs(shown.win_in or 0), abs(shown.best_win_in or 0)) <= 2
    assert pitched_entry(position, full, None) is full


@pytest.mark.parametrize("tried", ["I10 E6", "E2 M10"])
def test_any_good_try_is_accepted(tried):
    attempt = Analyst(1).attempt(game(WIN_IN_2), turn(tried), c6.Stop(), horizon_of(2))
    assert (attempt.accepted, bool(attempt.refutation)) == (True, False)


def test_a_bad_try_is_refuted():
    attempt = Analyst(1).attempt(game(ONE_FOUR), turn("A7 S7"), c6.Stop())
    assert not attempt.accepted
    assert set(attempt.refutation[0]) == set(turn("N10 O10"))


def test_reasons_are_counted_for_each_side_and_over_games():
    entries = c6.review(game(IGNORED_FOUR))
    found = c6.summary(entries)
    assert (found.reasons[WHITE]["six left open"], found.reasons[BLACK]["six left open"]) == (1, 0)
    assert found.decided.color is WHITE and found.decided in found.moments
    games, accuracy, reasons = totals([(entries, WHITE)] * 2)
    assert (games, accuracy, reasons[Cause.SIX_LEFT_OPEN]) == (2, found.accuracy[WHITE], 2)
    with pytest.raises(TypeError, match="entries"):
        c6.summary(game(IGNORED_FOUR))
