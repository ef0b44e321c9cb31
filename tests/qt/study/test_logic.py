"""The study's words and models."""

from dataclasses import replace

import pytest

import connect6_core as c6
from analysed import (
    CLOSED_FOUR,
    IGNORED_FOUR,
    LOST_BUT_CAN_BLOCK,
    ONE_FOUR_IGNORED,
    OPEN_FOUR,
    WIN_IN_2,
    game,
)
from connect6_core import Color, Outcome, Point
from connect6_core.analysis import Cause, Entry, Judgement, Reason
from connect6_qt.model import GameOptions, Stage, editing
from connect6_qt.study import phrases
from connect6_qt.study.walkthrough import WalkState
from qt_driver import points

TWO = GameOptions(computer=None)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (CLOSED_FOUR, "Black can make six next turn. One stone blocks it: N10, or O10."),
        (f"{WIN_IN_2} I10 E6", "It takes three stones to block, and a turn has only two."),
        (f"{OPEN_FOUR} A7", "One stone is not enough to block it."),
        (f"{OPEN_FOUR} A7 S7", "Black can make six now."),
        (LOST_BUT_CAN_BLOCK, "to block: H9 H14, or H8 H14, or H9 H15."),
    ],
)
def test_threats_in_words(position, words):
    assert phrases.threat(game(position)).replace("\xa0", " ").endswith(words)


@pytest.mark.parametrize("position", ["J10", IGNORED_FOUR])
def test_nothing_is_said_where_nothing_threatens(position):
    assert phrases.threat(game(position)) == ""


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_a_name_and_a_sentence_that_points_to_the_better_turn(cause):
    turn, best = points("A1 A2"), points("B1 B2")
    reason = Reason(cause, best, Color.BLACK)
    fields = Judgement.MISTAKE, -0.4, None, (turn,), best, 0.2, None, (best,), False, reason
    entry = Entry(3, Color.BLACK, turn, *fields)
    assert phrases.label(entry)
    assert cause is Cause.WASTED_STONE or "B1" not in phrases.harm(entry)
    assert "B1\xa0B2" in phrases.explanation(entry, you=Color.BLACK)


def test_a_cancelled_job_is_silent_and_a_fault_is_reported(user, app):
    heard = []
    with user.answering("OK", saying="division by zero"):
        app.analysis.start(lambda stop, report: report(1), heard.append, heard.append).cancel()
        app.analysis.start(lambda stop, report: 1 / 0, heard.append)
        app.analysis.start(lambda stop, report: report(2) or 3, heard.append, heard.append)
        user.settle()
    assert heard == [None, 2, 3]


def test_a_hint_lasts_one_turn_and_is_ranked_again(user, app):
    session, hints = app.session, app.hints
    session.new_game(TWO, game(OPEN_FOUR))
    hints.ask()
    user.settle()
    session.place(hints.marked.turn[0])
    user.settle()
    (second,) = hints.marked.turn
    session.place(second)
    assert not session.game.threats(Color.BLACK).windows
    assert (hints.advice, app.analysis.busy) == (None, False)


def test_live_analysis_waits_for_the_computer_and_ends_with_the_view(qtbot, user, app, puppet):
    hints = app.hints
    hints.set_live(True)
    assert hints.searching and app.session.stakes.helped
    app.session.place(Point(9, 9))
    assert (hints.searching, hints.advice) == (False, None)
    puppet.will_play("K11 K9")
    qtbot.waitUntil(lambda: hints.advice is not None)
    assert len(hints.marked.turn) == 2
    app.display.set_studying(False)
    user.settle()
    assert not hints.live


def test_any_defence_is_refuted_and_can_be_taken_back(user, app):
    walk = app.walkthrough
    walk.begin(game(WIN_IN_2))
    user.settle()
    assert not walk.can_defend
    walk.advance()
    user.settle()
    for point in points("J10 B5 B5 B6"):
        walk.place(point)
    user.settle()
    assert walk.game.turns[-2] == points("B5 B6")
    assert walk.game.outcome is Outcome.BLACK
    walk.back()
    walk.back()
    assert walk.can_defend
    walk.go_to(0)
    assert walk.game == game(WIN_IN_2)


def test_no_win_is_explained_where_there_is_none(user, app):
    app.walkthrough.begin(game("J10"))
    user.settle()
    assert app.walkthrough.state is WalkState.NOT_SURE
    assert not app.walkthrough.can_advance


def test_a_hinted_turn_is_not_blamed(user, app, monkeypatch):
    hinted = points("A7 S7")
    monkeypatch.setattr(app.analysis.analyst, "was_advised", lambda _, turn: turn == hinted)
    app.session.new_game(TWO, game(ONE_FOUR_IGNORED))
    app.review.start()
    user.settle()
    entry = app.review.entries[5]
    assert entry.judgement is Judgement.LOSING
    assert app.review.blame(app.review.node_of(entry)) is None


def test_a_new_game_cancels_the_review_and_a_deleted_turn_ends_it(user, app):
    session, review = app.session, app.review
    for end in (session.new_game, lambda: (user.settle(), editing.remove(session, session.node))):
        session.new_game(TWO, game(IGNORED_FOUR))
        review.start()
        end()
        user.settle()
        assert (review.running, review.entries) == (False, ())


def test_asking_about_a_set_up_is_help_in_the_game_that_waits(user, app, puppet):
    puppet.will_play("K11 K9")
    user.play("J10")
    user.menu("Set up a position")
    assert not app.session.stakes.helped
    user.press("Find a forced win")
    assert app.session.stakes.helped


def test_the_best_turns_of_a_review_are_help_even_before_the_player_has_played(user, app, puppet):
    puppet.will_play("J10")
    app.session.new_game(GameOptions(computer=Color.BLACK))
    user.qtbot.waitUntil(lambda: bool(app.session.game.stones) and not app.session.thinking)
    app.review.start()
    user.settle()
    assert app.hints.advice and app.session.stakes.helped


@pytest.mark.parametrize("played", [True, False])
def test_deleting_a_turn_that_was_played_is_taking_it_back(session, played):
    session.new_game(TWO)
    session.play(points("J10"))
    other = session.record.tree.root.play("A1")
    editing.remove(session, session.node if played else other)
    assert session.stakes.helped == played


def test_a_win_asked_for_between_the_computers_stones_starts_after_them(qtbot, open_app, puppet):
    app = open_app(pace=0.2)
    session, walkthrough = app.session, app.walkthrough
    puppet.will_play("K11 K9")
    session.play(points("J10"))
    qtbot.waitSignal(session.stone_placed).wait()
    assert session.node.half_played
    walkthrough.begin(session.node)
    assert walkthrough.game == session.game == game("J10 K11 K9")


def test_no_win_is_sought_if_the_computers_second_stone_ends_the_game(qtbot, open_app, puppet):
    app = open_app(pace=0.2)
    session = app.session
    puppet.will_play("N10 O10")
    session.new_game(GameOptions(computer=Color.BLACK), game(CLOSED_FOUR, "A7 S7"))
    qtbot.waitSignal(session.stone_placed).wait()
    assert session.node.half_played
    app.walkthrough.begin(session.node)
    assert (session.outcome, app.display.stage) == (Outcome.BLACK, Stage.GAME)


def test_a_review_shows_a_draft_and_says_so_until_it_is_finished(user, app):
    review, states = app.review, []
    app.session.new_game(TWO, game(ONE_FOUR_IGNORED))
    review.changed.connect(lambda: states.append((len(review.entries), review.refining)))
    review.start()
    user.settle()
    assert (7, True) in states
    assert states[-1] == (7, False)


def test_a_finished_verdict_waits_until_it_is_no_longer_read(user, app, monkeypatch):
    review, analyst = app.review, app.analysis.analyst
    app.session.new_game(TWO, game(ONE_FOUR_IGNORED))
    review.start()
    user.settle()
    read = review.entries[2]
    later = tuple(replace(entry, score=entry.score / 2) for entry in review.entries)
    answers = iter([True])
    monkeypatch.setattr(analyst, "knows_more", lambda _: next(answers, False))
    monkeypatch.setattr(analyst, "review", lambda *_, **__: later)
    review.catch_up()
    review.show(3)
    user.settle()
    assert review.current == read
    review.show(4)
    assert review.entries == later


def test_a_saved_review_reopens_with_the_same_bar_and_no_search(user, app, tmp_path):
    entries = c6.review(game(ONE_FOUR_IGNORED), effort=2)
    c6.write_games(tmp_path / "reviewed.sgf", c6.annotate(game(ONE_FOUR_IGNORED), entries))
    user.open(tmp_path / "reviewed.sgf")
    app.display.set_studying(True)
    for entry in entries[:-1]:
        app.review.show(entry.number)
        user.settle()
        assert app.hints.advice.score == pytest.approx(-entry.score, abs=0.001)
    assert app.review.entries == entries


def test_a_single_turn_is_provisional_until_the_search_after_it_ends(user, app):
    review, states = app.review, []
    app.document.open(c6.Record(c6.Game("H8 I9 I7", size=15)), "game.sgf")
    review.changed.connect(lambda: states.append((review.current, review.refining)))
    app.display.set_studying(True)
    user.settle()
    shown = [(entry, refining) for entry, refining in states if entry]
    assert shown[0][1] and not shown[-1][1]
    assert {entry for entry, refining in shown if not refining} == {review.current}
    assert review.current.score == -app.hints.advice.score
