"""Hints, explained wins and the review, without widgets."""

import pytest

from analysed import CLOSED_FOUR, IGNORED_FOUR, OPEN_FOUR, OVERLOOKED_SIX, WIN_IN_2, game
from connect6_core import Color, Outcome, Point
from connect6_core.analysis import Analyst, Judgement, examiner
from connect6_qt.model import Terms
from connect6_qt.study import explainer as explainer_module
from connect6_qt.study import hinter as hinter_module
from connect6_qt.study import phrases
from connect6_qt.study.explainer import Explainer, State
from connect6_qt.study.hinter import Hinter
from connect6_qt.study.reviewer import Reviewer
from connect6_qt.study.service import Service
from connect6_qt.study.threats import blocking_points, leaves_a_four, runs
from qt_driver import points

TWO = Terms(computer=None)


@pytest.fixture
def service(qtbot, monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 1000)
    monkeypatch.setattr(hinter_module, "HINT_SECONDS", 0.02)
    monkeypatch.setattr(explainer_module, "SEARCH_SECONDS", 0.02)
    service = Service(Analyst(threads=1, hash_mb=1))
    yield service
    service.close()


@pytest.fixture
def settle(qtbot, service):
    return lambda: qtbot.waitUntil(lambda: not service.busy, timeout=20_000)


@pytest.mark.parametrize(
    ("position", "words", "blocks"),
    [
        ("J10", "Black has no four.", ""),
        (CLOSED_FOUR, "White must spend 1 stone.", "N10 O10"),
        (OPEN_FOUR, "White must spend 2 stones.", "H10 I10 N10 O10"),
        (f"{WIN_IN_2} I10 E6", "three cannot be met.", ""),
        (f"{OPEN_FOUR} A7 S7", "Black can make six now.", "H10 I10 N10 O10"),
    ],
)
def test_threats_in_words_and_points(position, words, blocks):
    assert phrases.threat(game(position), Color.BLACK).endswith(words)
    assert blocking_points(game(position), Color.BLACK) == set(points(blocks))


def test_windows_along_one_line_are_joined():
    windows = game(WIN_IN_2, "I10 E6").threats(Color.BLACK).windows
    assert sorted(runs(windows)) == [points("E1 E8"), points("G10 N10")]
    assert len(runs(game("").live_windows(Color.BLACK, "J10"))) == 4


@pytest.mark.parametrize(
    ("position", "stone", "warned"),
    [
        (OPEN_FOUR, "A7", True),
        (OPEN_FOUR, "N10", False),
        (f"{OPEN_FOUR} O10", "H10", True),
        (f"{OPEN_FOUR} A7", "S7", False),
        (CLOSED_FOUR, "A7", False),
        (f"{CLOSED_FOUR} A7", "S7", True),
        (f"{WIN_IN_2} I10 E6", "A7", False),
        ("J10 A1 A2 K10 L10 A3 A4 M10 C16", "A5", False),
        ("J10 A1 A2 K10 L10 A3 A4 M10 C16 A5", "A6", False),
        ("J10 A1 A2 K10 L10 A3 A4 M10 C16 A5", "A7", True),
    ],
)
def test_the_warning_comes_with_the_stone_that_gives_the_game_away(position, stone, warned):
    assert leaves_a_four(game(position), Point.parse(stone)) is warned


def test_a_cancelled_job_is_silent_and_a_fault_is_reported(service, settle):
    heard, faults = [], []
    service.failed.connect(faults.append)
    service.start(lambda stop, report: report(1), heard.append, heard.append).cancel()
    service.start(lambda stop, report: 1 / 0, heard.append)
    service.start(lambda stop, report: report(2) and 3, heard.append, heard.append)
    settle()
    assert heard[:2] == [None, 2]
    assert [type(fault) for fault in faults] == [ZeroDivisionError]


def test_a_hint_lasts_one_turn_and_is_ranked_again(session, service, settle):
    session.new_game(TWO, game(OPEN_FOUR))
    session.assisted = False
    hinter = Hinter(session, service)
    assert not service.busy
    hinter.ask()
    settle()
    assert session.assisted
    session.place(hinter.advice.lines[0].turn[0])
    assert hinter.advice is None
    settle()
    (second,) = hinter.advice.lines[0].turn
    session.place(second)
    assert not session.game.threats(Color.BLACK).windows
    assert (hinter.advice, service.busy) == (None, False)


def test_live_analysis_waits_for_the_computer_and_for_a_viewer(qtbot, session, service, puppet):
    hinter = Hinter(session, service)
    hinter.set_live(True)
    assert hinter.searching
    session.place(Point(9, 9))
    assert (hinter.searching, hinter.advice) == (False, None)
    puppet.will_play("K11 K9")
    qtbot.waitUntil(lambda: hinter.advice is not None)
    assert len(hinter.advice.lines[0].turn) == 2
    hinter.set_watched(False)
    qtbot.waitUntil(lambda: not service.busy)


def test_any_defence_is_refuted_and_can_be_taken_back(service, settle):
    explainer = Explainer(service)
    explainer.begin(game(WIN_IN_2))
    settle()
    assert not explainer.can_defend
    explainer.advance()
    settle()
    for point in points("J10 B5 B5 B6"):
        explainer.place(point)
    settle()
    assert explainer.game.turns[-2] == points("B5 B6")
    assert explainer.game.outcome is Outcome.BLACK
    explainer.back()
    explainer.back()
    assert explainer.can_defend
    explainer.go_to(0)
    assert explainer.game == game(WIN_IN_2)


def test_no_win_is_explained_where_there_is_none(service, settle):
    explainer = Explainer(service)
    explainer.begin(game("J10"))
    settle()
    assert explainer.state in (State.NO_WIN, State.NOT_SURE)
    assert not explainer.can_advance


def test_trying_again_keeps_the_game_and_its_review(session, service, settle):
    session.new_game(TWO, game(IGNORED_FOUR))
    reviewer = Reviewer(session, service)
    reviewer.start()
    settle()
    entry = reviewer.entries[5]
    reviewer.try_again(entry)
    assert (session.game, session.terms.computer) == (game(OPEN_FOUR), Color.BLACK)
    assert reviewer.trying
    for point in entry.best:
        assert session.place(point)
    assert session.record.game == game(IGNORED_FOUR)
    reviewer.show(entry.number)
    assert reviewer.current is entry
    session.edit_tree(lambda history: history.remove(history.node))
    assert reviewer.entries == ()


@pytest.mark.parametrize(("computer", "kept"), [(Color.WHITE, True), (Color.BLACK, False)])
def test_only_a_persons_missed_wins_are_passed_on(qtbot, session, service, settle, computer, kept):
    session.set_paused(True)
    session.new_game(Terms(computer=computer), game(OVERLOOKED_SIX))
    reviewer, missed = Reviewer(session, service), []
    reviewer.win_missed.connect(missed.append)
    reviewer.start()
    settle()
    assert reviewer.entries[-2].judgement is Judgement.MISSED_WIN
    qtbot.waitUntil(lambda: not reviewer._courier.isActive())
    assert (game(CLOSED_FOUR, "A7 S7") in missed) is kept


def test_a_hinted_turn_is_not_blamed(session, service, settle, monkeypatch):
    monkeypatch.setattr(service.analyst, "was_advised", lambda _, turn: turn == points("A7 S7"))
    session.new_game(TWO, game(IGNORED_FOUR))
    reviewer = Reviewer(session, service)
    reviewer.start()
    settle()
    assert reviewer.entries[5].judgement is Judgement.LOSING
    assert not reviewer.is_blamed(reviewer.entries[5])


def test_a_new_game_cancels_the_review(session, service, settle):
    session.new_game(TWO, game(IGNORED_FOUR))
    reviewer = Reviewer(session, service)
    reviewer.start()
    session.new_game()
    settle()
    assert (reviewer.running, reviewer.entries) == (False, ())
