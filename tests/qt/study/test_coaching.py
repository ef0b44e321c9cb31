"""Hints in steps, the coach, the ending card and learning from mistakes, as a player meets them."""

from dataclasses import replace

import pytest

from analysed import CLOSED_FOUR, ONE_FOUR, OPEN_FOUR, WIN_IN_2, game
from connect6_core import Color, Line, Point
from connect6_core.analysis import Advice, Entry, Judgement, Merit
from connect6_core.analysis.hints import Topic, hint_for
from connect6_qt.board import marks
from connect6_qt.model import GameOptions, Stage
from connect6_qt.study import hint_phrases, mistakes, phrases
from connect6_qt.study.mistakes import Phase
from qt_driver import Driver, points

AS_WHITE = GameOptions(computer=Color.BLACK, level=2)


@pytest.fixture(autouse=True)
def _no_pause(monkeypatch):
    monkeypatch.setattr(mistakes, "PACE", 0)


@pytest.fixture
def lost(user, app, puppet):
    """White, the player, ignores a four at turn 6 and loses."""
    app.session.new_game(AS_WHITE, game(ONE_FOUR))
    puppet.will_play("N10 O10")
    user.play("A7 S7")
    user.settle()


def rings(user, stone):
    return {name for name, ring in user.marked("steps", marks.Ring).items() if ring.stone == stone}


def test_a_hint_says_what_then_where_then_the_turn(user, app):
    app.session.new_game(AS_WHITE, game(OPEN_FOUR))
    user.press("Hint")
    user.settle()
    assert app.hint_card.text.text() == "Black has four in a row. Block both ends."
    assert (rings(user, True), rings(user, False)) == ({"J10", "K10", "L10", "M10"}, set())
    assert not app.study.isVisible()
    user.press("Show me where")
    assert rings(user, False) == {"H10", "I10", "N10", "O10"}
    assert not user.marked("steps", marks.Suggestion)
    user.press("Hint")
    first, second = user.marked("steps", marks.Suggestion)
    user.click(first)
    assert set(user.marked("steps", marks.Suggestion)) == {second}
    user.press("Play it")
    assert not app.session.game.threats(Color.BLACK).windows
    assert not (app.hint_card.isVisible() or app.table.board.overlay("steps"))


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (CLOSED_FOUR, "Black has four in a row. One stone blocks it."),
        ("J10 A1 S1 K10 L10 A19 S19 N10 C16", "Black can fill the gap and make six. One stone"),
        (f"{WIN_IN_2} I10 E6", "Black can make six on more than one line. There are too many"),
        (f"{OPEN_FOUR} A7", "Black has four in a row. One stone is not enough"),
    ],
)
def test_a_four_is_described_as_it_stands(position, said):
    assert hint_phrases.urgent(game(position), Color.WHITE).startswith(said)


@pytest.mark.parametrize("topic", Topic)
def test_every_topic_has_a_sentence(topic):
    turn = points("I10 N10")
    hint = hint_for(game(OPEN_FOUR), Advice((Line(turn, 0.0, None, (turn,)),), None, 1))
    assert hint_phrases.what_matters(game(OPEN_FOUR), replace(hint, topic=topic), None)[-1] == "."


@pytest.mark.parametrize(("level", "win_in"), [(2, None), (9, -9)])
def test_a_long_loss_is_spoken_of_only_against_a_high_level(user, app, level, win_in):
    app.session.new_game(replace(AS_WHITE, level=level), game("J10 K11 K9 A1 S1"))
    turn = points("I9 H8")
    proved = Advice.proved_by(Line(turn, -1.0, -9, (turn,)))
    app.analysis.analyst._memory.learn(app.session.game, proved)
    user.press("Hint")
    app.hints.ask()
    user.settle()
    assert app.hint_steps.hint.win_in == app.hints.advice.win_in == win_in
    app.review.set_deep(True)
    assert app.hints.advice.win_in == -9


def test_the_coach_marks_asks_and_offers_to_take_back(user, app, puppet):
    app.session.new_game(replace(AS_WHITE, coached=True), game(ONE_FOUR))
    assert "Black has four in a row" in app.coach_card.text.text()
    assert set(user.marked("threats", marks.Block)) == {"N10", "O10"}
    user.click("A7 S7")
    user.press("Play it anyway")
    user.settle()
    assert app.blunder_prompt.text.text() == "Black can still make six."
    assert set(user.marked("coach", marks.Danger)) == {"N10", "O10"}
    assert not puppet.questions
    user.press("Take it back")
    assert user.stones == ONE_FOUR and not app.blunder_prompt.isVisible()
    user.click("A7 S7")
    user.press("Play it anyway")
    user.settle()
    puppet.will_play("N10 O10")
    user.press("Keep it")
    user.wait()
    assert user.session.outcome.winner is Color.BLACK


def test_a_new_player_is_offered_the_coach_who_lets_a_good_turn_pass(
    qtbot, user, app, open_app, puppet
):
    user.press("Play with the coach")
    assert app.status_bar.rated.text() == "Not rated"
    puppet.will_play("K11 K9")
    user.click("J10")
    qtbot.waitUntil(lambda: user.stones == "J10 K11 K9")
    app.settings.set_options(GameOptions())
    app.window.close()
    assert open_app().coach.present


def test_the_coach_speaks_of_an_open_three_though_the_win_is_long(user, app):
    options = GameOptions(level=2, coached=True)
    app.session.new_game(options, game("J10 K9 H10 G11 H11 G9 I11"))
    user.click("E5 F5")
    user.settle()
    assert app.blunder_prompt.text.text() == "White can now attack from the marked three."


def test_the_coach_is_offered_after_two_losses(user, app):
    for offered in (False, True):
        app.session.new_game()
        app.session.resign()
        assert bool(user.button("Play with the coach", app.ending)) is offered
    user.press("Play with the coach")
    assert app.coach.present


def test_mark_threats_is_remembered(qtbot, user, app, open_app):
    user.menu("Mark threats")
    app.window.close()
    assert Driver(qtbot, open_app()).action("Mark threats").isChecked()


def test_the_ending_says_where_the_game_was_decided(user, app, lost):
    assert app.ending.decision.text() == "You failed to block at turn 6, and that decided the game."
    assert app.table.board.position.lost


def test_resigning_a_won_game_blames_no_turn_of_the_winner(user, app):
    app.session.new_game(GameOptions(), game(ONE_FOUR, "A7 S7"))
    app.session.resign()
    user.settle()
    assert app.ending.decision.text() == "You had a won position on the board."


def test_ones_own_six_is_no_alarm(user, app):
    app.session.new_game(GameOptions(), game(ONE_FOUR, "A7 S7"))
    user.click("N10 O10")
    assert app.table.board.position.winning and not app.table.board.position.lost


def test_a_bad_try_is_refuted_and_a_good_one_praised(qtbot, user, app, lost):
    view, model, record = app.mistakes_view, app.mistakes, app.session.record.game
    user.press("Learn from your mistakes")
    user.settle()
    while model.fault.entry.number != 6:
        user.press("Skip")
    assert "N10" not in view.story.text()
    assert {type(item) for item in view.board.overlay("review")} == {marks.Played}
    user.click("C3", view.board)
    user.press("Undo")
    user.click("B2 B4", view.board)
    qtbot.waitUntil(lambda: not model.busy)
    assert (model.phase, model.game.outcome.winner) == (Phase.REFUTED, Color.BLACK)
    user.press("Try again")
    user.click(" ".join(map(str, model.fault.entry.best)), view.board)
    user.settle()
    assert (view.headline.text(), model.found) == ("Well found!", 1)
    user.press("Back to the review")
    assert (app.display.stage, app.session.record.game) == (Stage.GAME, record)


def test_the_review_keeps_the_answer_to_your_fault_until_asked(user, app, lost):
    user.press("Review")
    user.settle()
    app.review.show(6)
    assert "would have blocked" not in app.study.card.text.text()
    assert not user.marked("review", marks.Suggestion)
    user.press("Try again")
    assert (app.mistakes.phase, app.mistakes.game) == (Phase.ASKING, game(ONE_FOUR))
    user.press("Back to the review")
    user.press("Show the answer")
    assert "would have blocked" in app.study.card.text.text()
    for name in (*user.marked("review", marks.Suggestion), *user.marked("review", marks.FaultSign)):
        assert app.table.board.explanation(Point.parse(name))
    assert "Black has room for six" in app.table.board.explanation(Point.parse("K10"))
    assert not app.table.board.explanation(Point.parse("S19"))


@pytest.mark.parametrize(
    ("merit", "win_in", "label"),
    [
        (None, None, ""),
        (Merit.BEST, None, "Best"),
        (Merit.ONLY, None, "Only turn"),
        (None, -3, "Already lost"),
    ],
)
def test_only_turns_that_stand_out_are_labelled(merit, win_in, label):
    turn = points("A1 A2")
    fields = Judgement.GOOD, 0.0, win_in, (turn,), turn, 0.0, win_in, (turn,)
    assert phrases.label(Entry(3, Color.BLACK, turn, *fields, merit=merit)) == label
