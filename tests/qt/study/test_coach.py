"""The analysis features as a user meets them in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from analysed import CLOSED_FOUR, IGNORED_FOUR, OPEN_FOUR, OVERLOOKED_SIX, WIN_IN_2, game
from connect6_core import Color, Line, Point, Record
from connect6_core.analysis import Advice, Analyst, examiner
from connect6_qt.model import Terms
from connect6_qt.study import hinter
from connect6_qt.study.marks import Mark

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def coach(window, monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 1000)
    monkeypatch.setattr(hinter, "HINT_SECONDS", 0.02)
    coach = window.coach
    coach.service.analyst = Analyst(threads=1, hash_mb=1)
    return coach


@pytest.fixture
def settle(qtbot, coach):
    return lambda: qtbot.waitUntil(lambda: not coach.service.busy, timeout=20_000)


def set_up(window, position):
    window.session.new_game(Terms(computer=None), game(position))


def marked(window, overlay):
    items = window.board.overlay(overlay)
    return {str(item.point): item.label for item in items if isinstance(item, Mark)}


def test_all_is_off_until_asked_for(window, coach):
    set_up(window, OPEN_FOUR)
    assert not (window.side_panel.isVisible() or coach.service.busy or coach.offer.isVisible())
    assert not any(map(window.board.overlay, ("threats", "windows", "hints", "review")))


def test_threats_and_live_windows(qtbot, window, user, coach):
    set_up(window, OPEN_FOUR)
    user.key(Qt.Key.Key_T, CTRL)
    assert set(marked(window, "threats")) == {"H10", "I10", "N10", "O10"}
    qtbot.wait(1)
    qtbot.mouseMove(window.board.viewport(), window.board.pixel_of(Point.parse("N10")))
    texts = [label.text() for label in coach.threats_page.windows.values()]
    assert texts == ["Black: 24, the best with 4 of 6 stones", "White: 19, all empty"]
    assert len(window.board.overlay("windows")) == 8
    user.press("Close this page")
    assert not window.board.overlay("threats") + window.board.overlay("windows")


def test_the_warning_can_be_heeded_or_overruled_and_is_remembered(window, user, coach, open_window):
    set_up(window, OPEN_FOUR)
    coach.warn.trigger()
    with user.answering("Think again", "you cannot stop Black"):
        user.click("A7")
    assert (user.stones, "N10" in marked(window, "warning")) == (OPEN_FOUR, True)
    with user.answering("Play it anyway"):
        user.click("A7")
    assert (user.stones, marked(window, "warning")) == (f"{OPEN_FOUR} A7", {})
    window.shut_down()
    assert open_window().coach.warn.isChecked()


def test_a_hint_is_shown_followed_and_played(qtbot, window, user, coach, settle):
    set_up(window, WIN_IN_2)
    user.press("Hint")
    settle()
    page, best = coach.hints_page, coach.hinter.advice.lines[0]
    assert page.headline.text() == "Proved: Black wins in 2"
    assert all(marked(window, "hints")[str(point)].startswith("1") for point in best.turn)
    qtbot.mouseMove(window.board.viewport(), window.board.pixel_of(best.turn[0]))
    assert sorted(marked(window, "hints").values()) == list("112233")
    user.press("Play it")
    assert window.session.game.last_turn == best.turn
    assert (marked(window, "hints"), page.rows.isVisible()) == ({}, False)


@pytest.mark.parametrize(
    ("win_in", "status"), [(-2, "No defence holds."), (None, "No defence was found.")]
)
def test_a_hint_that_loses_says_why(window, user, coach, settle, monkeypatch, win_in, status):
    turn = (Point.parse("I10"), Point.parse("N10"))
    advice = Advice((Line(turn, -1.0, -2, (turn,)),), win_in, 1)
    monkeypatch.setattr(Analyst, "advise", lambda *_: advice)
    set_up(window, OPEN_FOUR)
    user.press("Hint")
    settle()
    assert coach.hints_page.status.text().startswith(status)


def test_live_analysis_ends_with_its_page_and_with_the_window(qtbot, window, user, coach, settle):
    set_up(window, "J10")
    user.key(Qt.Key.Key_F3)
    qtbot.waitUntil(lambda: bool(marked(window, "hints")))
    user.press("Close this page")
    settle()
    assert (coach.live.isChecked(), marked(window, "hints")) == (False, {})
    coach.live.trigger()
    assert coach.service.busy
    window.shut_down()
    settle()


def test_live_analysis_goes_on_behind_threats_and_yields_to_a_review(qtbot, window, coach, settle):
    set_up(window, OPEN_FOUR)
    coach.live.trigger()
    coach.threats.trigger()
    qtbot.waitUntil(lambda: bool(marked(window, "hints") and marked(window, "threats")))
    coach.review.trigger()
    settle()
    assert (len(coach.reviewer.entries), marked(window, "hints")) == (5, {})
    window.side_panel.close_page(coach.review_page)
    qtbot.waitUntil(lambda: bool(marked(window, "hints")))


def test_a_win_is_explained_beside_the_game(qtbot, window, user, coach, settle):
    set_up(window, WIN_IN_2)
    user.key(Qt.Key.Key_F4)
    settle()
    user.press("Next turn")
    settle()
    assert "three cannot be met" in coach.stage.story.text()
    user.click("B5 B6", coach.stage.board)
    settle()
    assert coach.stage.headline.text() == "Black has six in a row"
    user.key(Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: window.stage is None)
    assert user.stones == WIN_IN_2


def test_one_click_reviews_a_finished_game(window, user, coach, settle):
    set_up(window, IGNORED_FOUR)
    user.press("Review the game")
    user.press("Cancel")
    settle()
    assert coach.reviewer.entries == ()
    user.press("Review this game")
    settle()
    page = coach.review_page
    coach.reviewer.show(6)
    assert page.title.text() == "Turn 6, White A7 S7: Losing turn"
    assert sorted(marked(window, "review").values()) == ["", "", "✓", "✓"]
    user.press("Explain the win")
    assert coach.stage.headline.text() == "Proved: Black wins in 1"
    user.press("Back to the game", coach.stage)
    user.press("Try again from here")
    assert (user.stones, window.session.can_place) == (OPEN_FOUR, True)
    assert marked(window, "review") == {}


def test_the_graph_chooses_turns(qtbot, window, user, coach, settle):
    set_up(window, IGNORED_FOUR)
    coach.review.trigger()
    settle()
    graph = coach.review_page.graph
    qtbot.wait(1)
    spot = graph.place_of(coach.reviewer.entries[2]).toPoint()
    qtbot.mouseClick(graph, Qt.MouseButton.LeftButton, pos=spot)
    qtbot.keyClick(graph, Qt.Key.Key_Right)
    assert len(window.session.game.turns) == 4


def test_missed_wins_go_to_practice(qtbot, window, coach, settle):
    kept = window.practice.progress.missed_wins
    set_up(window, OVERLOOKED_SIX)
    coach.review.trigger()
    settle()
    qtbot.waitUntil(lambda: game(CLOSED_FOUR, "A7 S7") in [puzzle.game() for puzzle in kept()])


def test_the_computers_missed_wins_in_an_opened_game_are_not_the_players(window, coach, settle):
    missed = []
    coach.reviewer.win_missed.connect(missed.append)
    window.files.document.open(Record(game(OVERLOOKED_SIX), black="Connect6 level 1"))
    coach.review.trigger()
    settle()
    QTest.qWait(100)
    assert "missed win" in [str(entry.judgement) for entry in coach.reviewer.entries]
    assert Color.BLACK not in [position.to_move for position in missed]


def test_a_new_game_closes_the_old_review(user, window, coach, settle):
    set_up(window, OVERLOOKED_SIX)
    coach.review.trigger()
    settle()
    window.session.new_game()
    assert not window.side_panel.isVisible()


def test_every_control_has_a_name(coach):
    pages = (coach.threats_page, coach.hints_page, coach.review_page, coach.stage)
    for page in pages:
        assert all(button.text() for button in page.findChildren(QAbstractButton))
    views = (coach.hints_page.rows, coach.review_page.rows, coach.stage.rows)
    assert all(view.accessibleName() for view in (*views, coach.review_page.graph))
