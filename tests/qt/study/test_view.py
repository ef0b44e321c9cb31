"""Threats, hints, forced wins and the review as a user meets them."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLabel

import connect6_core as c6
from analysed import (
    CLOSED_FOUR,
    IGNORED_FOUR,
    LOST_BUT_CAN_BLOCK,
    ONE_FOUR_IGNORED,
    OPEN_FOUR,
    OVERLOOKED_SIX,
    WIN_IN_2,
    game,
)
from connect6_core.analysis import Advice
from connect6_qt.board import marks
from connect6_qt.model import GameOptions, Stage
from connect6_qt.panels.prompts import SixPrompt
from connect6_qt.storage.collection import Collection, Source
from qt_driver import points, rows

CTRL = Qt.KeyboardModifier.ControlModifier


def set_up(app, position):
    app.session.new_game(GameOptions(computer=None), game(position))


def reviewed(user, position):
    set_up(user.app, position)
    user.menu("Review the game")
    user.settle()
    return user.app.study.card


def crosses(user):
    return {name: mark.firm for name, mark in user.marked("threats", marks.Block).items()}


def test_the_study_view_gives_no_help_in_a_game_until_asked(user, app):
    user.new_game("Two players")
    user.click(OPEN_FOUR)
    user.press("Study")
    user.point_at("N10")
    assert not (app.analysis.busy or app.session.stakes.helped or app.study.card.text.text())
    assert app.study.bar.black is None
    assert not any(map(app.table.board.overlay, ("threats", "lines", "hint", "review")))


def test_threat_marks_show_which_blocks_go_together(user, app):
    set_up(app, LOST_BUT_CAN_BLOCK)
    user.key(Qt.Key.Key_T, CTRL)
    assert crosses(user) == {"H8": False, "H9": True, "H14": True, "H15": False}
    user.point_at("H15")
    assert crosses(user) == {"H9": True, "H15": True}
    assert not app.table.board.overlay("lines")
    user.click("H15")
    assert crosses(user) == {"H9": True}
    user.menu("Show the lines through the pointer")
    user.point_at("A1")
    assert len(app.table.board.overlay("lines")) == 6


def test_the_warning_covers_nothing_and_can_be_heeded_or_overruled(user, app, open_app):
    set_up(app, OPEN_FOUR)
    user.menu("Warn me before I miss a block")
    user.click("A7")
    QApplication.processEvents()
    prompt, board = app.window.findChild(SixPrompt), app.table.board
    assert not board.geometry().intersects(
        QRect(prompt.mapTo(app.table, prompt.rect().topLeft()), prompt.size())
    )
    assert (user.stones, crosses(user)["N10"]) == (OPEN_FOUR, True)
    user.press("Think again")
    assert not prompt.isVisible()
    user.click("A7")
    user.press("Play it anyway")
    assert (user.stones, crosses(user)) == (f"{OPEN_FOUR} A7", {})
    app.close()
    assert open_app().warning.enabled


def test_the_best_turn_is_marked_and_a_click_plays_it(user, app):
    set_up(app, WIN_IN_2)
    user.press("Study")
    user.press("Show the best turns")
    user.settle()
    panel, best = app.study.best_turns, app.hints.advice.lines[0]
    assert panel.headline.accessibleName() == "Black can force a win in 2."
    assert (rows(panel.rows)[0][1], app.study.bar.black) == ("Wins in 2", 100)
    assert set(user.marked("hint", marks.Suggestion)) == set(map(str, best.turn))
    assert not user.marked("hint", marks.Ghost)
    app.hints.point_at(0)
    assert sorted(mark.label for mark in user.marked("hint", marks.Ghost).values()) == list("2233")
    user.click_row(panel.rows, 0)
    assert app.session.game.last_turn == best.turn
    assert not (app.table.board.overlay("hint") or panel.rows.isVisible())


def test_a_lost_hint_is_grey_and_leads_back_to_where_it_went_wrong(user, app):
    app.session.new_game(GameOptions(computer=c6.Color.BLACK), game(WIN_IN_2, "I10 E6"))
    app.hints.ask()
    user.settle()
    assert app.study.best_turns.headline.accessibleName() == "Black can force a win in 1."
    assert [mark.ring for mark in user.marked("hint", marks.Suggestion).values()] == [
        marks.LOSING
    ] * 2
    user.press("Go back to where it went wrong")
    user.settle()
    entry = app.review.current
    assert (entry.color, entry.judgement.is_fault or entry.last_chance) == (c6.Color.WHITE, True)
    assert bool(user.button("Try again")) is (entry.reason is not None)


def test_a_win_is_stepped_through_and_added_to_the_record(qtbot, user, app):
    set_up(app, WIN_IN_2)
    user.key(Qt.Key.Key_F4)
    user.settle()
    user.key(Qt.Key.Key_Right)
    user.settle()
    assert "It takes three stones to block" in app.win_view.story.text()
    user.click("B5 B6", app.win_view.board)
    user.settle()
    assert app.win_view.headline.text().startswith("Black has")
    user.press("Add to the record")
    assert (app.display.stage, user.stones) == (Stage.GAME, WIN_IN_2)
    (attack,) = app.session.node.children
    assert points("B5 B6") in [defence.stones for defence in attack.children]
    assert "Black can force a win in 2." in app.session.node.comment


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_a_win_that_starts_in_mid_turn_is_added_as_it_was_walked(user, app, steps):
    set_up(app, f"{WIN_IN_2} {c6.solve(game(WIN_IN_2), threads=1).turn[0]}")
    user.key(Qt.Key.Key_F4)
    for _ in range(steps):
        user.settle()
        user.key(Qt.Key.Key_Right)
    user.settle()
    walked = app.walkthrough.game
    user.press("Add to the record")
    assert len(walked.stones) == len(game(WIN_IN_2).stones) + 2 * steps
    assert walked in [node.game() for node in app.session.record.tree.root.walk()]


def test_the_window_says_that_it_works_at_a_defence_that_the_book_lacks(user, app):
    set_up(app, "J10 A1 S2")
    user.key(Qt.Key.Key_F4)
    user.settle()
    user.key(Qt.Key.Key_Right)
    user.settle()
    app.walkthrough.advance()
    assert app.win_view.story.text() == "Working out the best defence…"
    user.settle()
    assert app.win_view.story.text().startswith("Black to play")


def add_the_win(user):
    user.key(Qt.Key.Key_F4)
    user.settle()
    user.key(Qt.Key.Key_Right)
    user.settle()
    user.press("Add to the record")


def test_a_game_goes_on_as_the_main_line_after_a_win_is_added(user, app):
    set_up(app, WIN_IN_2)
    add_the_win(user)
    user.click("C1 Q1")
    app.session.resign()
    record = app.session.record
    assert (record.game, record.ending) == (game(WIN_IN_2, "C1 Q1"), "resignation")
    assert len(record.tree.main_line()[-2].children) == 2


def test_a_win_does_not_prolong_a_game_that_was_lost_on_time(user, app):
    app.document.open(c6.Record(game(WIN_IN_2), result=c6.Outcome.WHITE, ending="time"))
    add_the_win(user)
    assert app.session.record.game == game(WIN_IN_2)
    assert "Black can force a win in 2." in app.session.node.comment


def test_a_review_opens_with_its_summary_and_leads_to_each_moment(user, app):
    set_up(app, ONE_FOUR_IGNORED)
    user.menu("Review the game")
    user.press("Cancel")
    user.settle()
    assert app.review.entries == ()
    user.press("Review")
    user.settle()
    card = app.study.card
    assert card.title.text().startswith("Accuracy: Black ")
    user.press("Turn 6, White: Failed to block")
    assert card.title.text() == "6. A7 S7: Failed to block"
    assert set(user.marked("review", marks.FaultSign)) == {"A7", "S7"}
    assert len(user.marked("review", marks.Suggestion)) == 2
    user.press("Show how")
    assert app.win_view.headline.text() == "Black wins in 1"
    user.press("Back to the game")
    user.press("Summary")
    assert card.title.text().startswith("Accuracy")


def test_a_failed_block_is_named_in_a_lost_game(user, app):
    card = reviewed(user, f"{LOST_BUT_CAN_BLOCK} H15 H8")
    app.review.show(11)
    assert card.title.text() == "11. H15 H8: Failed to block"
    assert "White can still make six" in card.text.text()
    assert all(m.ring != marks.WINNING for m in user.marked("review", marks.Suggestion).values())


def test_what_the_review_has_proved_is_shown_as_the_best_turn_at_once(user, app):
    reviewed(user, f"{WIN_IN_2} C1 Q1")
    app.review.show(8)
    assert app.hints.advice.win_in == 2
    assert app.study.bar.black == 100


def test_a_turn_is_judged_again_once_its_position_is_proved(user, app):
    app.document.open(c6.Record(c6.Game("J10 K11 K9")), "game.sgf")
    app.display.set_studying(True)
    user.settle()
    assert app.review.current.win_in is None
    proved = Advice.proved_by(c6.Line(points("I9 H8"), 1.0, 9, (points("I9 H8"),)))
    app.analysis.analyst._memory.learn(app.session.game, proved)
    app.hints.ask()
    user.qtbot.waitUntil(lambda: "force a win in 9" in app.study.card.text.text())


def test_a_review_is_saved_with_the_record(user, app, tmp_path):
    reviewed(user, IGNORED_FOUR)
    user.press("Add to the record")
    app.document.save(tmp_path / "game.sgf")
    (record,) = c6.read_games(tmp_path / "game.sgf")
    fault = record.tree.main_line()[5]
    assert "Failed to block" in fault.comment
    assert (record.game, len(fault.parent.children)) == (game(IGNORED_FOUR), 2)


def test_the_graph_chooses_turns(qtbot, user, app):
    reviewed(user, IGNORED_FOUR)
    graph = app.study.graph
    spot = graph.place_of(app.review.entries[2]).toPoint()
    qtbot.mouseClick(graph, Qt.MouseButton.LeftButton, pos=spot)
    user.key(Qt.Key.Key_Right)
    assert len(app.session.game.turns) == 4


@pytest.mark.parametrize(("black", "kept"), [("Ann", True), ("Connect6 level 1", False)])
def test_only_a_persons_missed_wins_go_to_practice(user, app, black, kept):
    app.document.open(c6.Record(game(OVERLOOKED_SIX), black=black))
    user.menu("Review the game")
    user.settle()
    puzzles = [puzzle.game() for puzzle in app.practice.stream.due()]
    assert (game(CLOSED_FOUR, "A7 S7") in puzzles) is kept


def test_everything_is_in_view_at_once_at_1024_by_700_and_has_a_name(user, app):
    app.explorer.open(Collection(Source("club"), [c6.Record(game(IGNORED_FOUR))]))
    reviewed(user, IGNORED_FOUR)
    app.review.show(6)
    user.settle()
    study = app.study
    parts = (study.graph, study.best_turns, study.tree, study.card, study.explorer, study.controls)
    assert app.window.size().toTuple() == (1024, 700)
    for part, below in pairwise(parts):
        assert part.isVisible() and below.isVisible()
        assert part.mapTo(study, part.rect().bottomLeft()).y() < below.mapTo(study, QPoint()).y()
        assert part.height() >= part.minimumSizeHint().height() or part is study.tree
    assert study.explorer.next_turns.height() < 1.2 * study.explorer.next_turns.row_height
    assert study.tree.height() // study.tree.sizeHintForRow(0) >= 7
    assert study.card.text.height() >= study.card.text.heightForWidth(study.card.text.width())
    for button in study.findChildren(QAbstractButton):
        assert not button.isVisible() or button.text() or button.accessibleName()
    views = (view for view in study.findChildren(QAbstractItemView) if view.isVisible())
    assert all(view.accessibleName() for view in views)


def test_the_end_of_a_game_is_said_once_in_the_panel(user, app):
    set_up(app, IGNORED_FOUR)
    user.key(Qt.Key.Key_T, CTRL)
    user.press("Study")
    user.settle()
    texts = [label.text() for label in app.table.findChildren(QLabel) if label.isVisible()]
    assert "Black won" in texts
    assert len(set(filter(None, texts))) == len(list(filter(None, texts)))


def test_the_study_view_scrolls_only_where_it_would_be_crushed(user, app):
    app.explorer.open(Collection(Source("club"), [c6.Record(game(IGNORED_FOUR))]))
    reviewed(user, IGNORED_FOUR)
    study = app.study
    assert study.visibleRegion().boundingRect() == study.rect()
    app.window.setFixedSize(800, 450)
    user.settle()
    assert study.visibleRegion().boundingRect().height() < study.height()
    for button in study.controls.findChildren(QAbstractButton):
        assert not button.isVisible() or button.height() > button.iconSize().height()
