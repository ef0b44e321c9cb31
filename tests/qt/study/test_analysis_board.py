"""The analysis board: openings and their practice, the best turns, marks, keys and dividers."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

import connect6_core as c6
from connect6_core.analysis.puzzles import Result
from connect6_core.marks import marks_of
from connect6_core.records import format_games, parse_games
from connect6_qt import words
from connect6_qt.board import marks
from connect6_qt.model import GameOptions
from connect6_qt.storage.collection import Collection, Source
from connect6_qt.study import hints
from qt_driver import points

RIGHT = Qt.MouseButton.RightButton


def answer(user, turn):
    attempt = user.app.practice.attempt
    attempt.pacer.pace = 0
    user.click(turn, user.app.practice_view.board)
    user.qtbot.waitUntil(lambda: not attempt.busy)
    return attempt


def test_the_book_and_a_collection_share_a_row_and_can_be_practised(user, app):
    best = c6.book(c6.Game("J10"))[0]
    line = c6.Game(["J10", *best.turn, "A1", "A2"])
    games = [c6.Record(line.transformed(s), black=str(n)) for n, s in enumerate((3, 3, 6))]
    user.menu("Openings")
    app.explorer.open(Collection(Source("club"), games))
    user.settle()
    first, *others = app.explorer.turns
    assert (first.book, first.played.games, first.sound) == (best, 3, True)
    assert set(first.turn) == set(games[0].game.turns[1])
    assert others and not any(other.covers(best.turn) for other in others)
    app.study.grab()
    user.press("Practise from here")
    attempt = answer(user, "A1 S19")
    assert attempt.remark.headline == "That leaves the sound turns" and attempt.missed
    user.press("Another line")
    answer(user, words.turn(first.turn))
    assert attempt.result is Result.WINS
    assert any(attempt.game.transformed(s).key == line.key for s in range(8))


def test_the_book_stays_out_of_a_game_under_way(user, app):
    app.session.new_game(GameOptions(computer=None))
    user.click("J10")
    user.press("Study")
    user.settle()
    assert not (app.explorer.turns or app.study.explorer.isVisible())


def test_live_analysis_says_how_deep_and_numbers_three_turns(user, app, monkeypatch):
    monkeypatch.setattr(hints, "LIVE_SECONDS", 0.5)
    app.document.open(c6.Record(c6.Game("H8 G9 I9", size=15)))
    user.menu("Live analysis")
    assert app.study.best_turns.thought.text().startswith("Thinking…")
    user.settle()
    assert app.study.best_turns.thought.text() == f"Depth {app.hints.advice.depth}"
    numbered = user.marked("ranks", marks.Rank)
    assert len(app.hints.candidates) == 3
    for rank, line in enumerate(app.hints.candidates, 1):
        assert {n for n, mark in numbered.items() if rank in mark.ranks} == set(map(str, line.turn))


def test_a_search_for_a_win_names_the_side_and_can_go_on(user, app):
    app.document.open(c6.Record(c6.Game("D4 Q16 Q3")))
    user.menu("Find a forced win")
    user.settle()
    assert app.win_view.headline.text() == "No forced win found for Black"
    user.press("Look longer (60 seconds)")
    assert app.win_view.headline.text() == "Looking for a forced win for Black…"
    assert (app.walkthrough.seconds, user.button("Look longer (60 seconds)")) == (60, None)


def test_marks_are_read_placed_and_saved_as_sgf(user, app):
    app.document.open(*parse_games("(;GM[511];B[jj]SQ[aa:ba]CR[zz]LB[cc:x])"))
    app.display.set_studying(True)
    user.key(Qt.Key.Key_End)
    assert set(user.marked("marks", marks.OwnMark)) == {"A19", "B19", "C17"}
    user.click("J10 A19", button=RIGHT)
    user.press("Mark points")
    menu = QApplication.activePopupWidget()
    menu.hide()
    next(action for action in menu.actions() if action.text() == "The next letter").trigger()
    user.click("A1 A2", button=RIGHT)
    text = format_games(app.session.record)
    saved = marks_of(parse_games(text)[0].tree.main_line()[0])
    assert saved == dict(zip(points("J10 B19 C17 A1 A2"), "△□xAB", strict=True))
    assert "TR[jj]" in text and "CR[zz]" in text and app.document.unsaved
    user.key(Qt.Key.Key_Left)
    assert not app.table.board.overlay("marks")


def test_marking_a_point_keeps_all_the_marks_of_the_others(user, app):
    app.document.open(*parse_games("(;GM[511];B[jj]TR[jj][aa]SQ[aa:ba]LB[jj:key][dd:])"))
    app.display.set_studying(True)
    user.click("C17", button=RIGHT)
    kept = {"SQ": ("aa:ba",), "LB": ("jj:key", "dd:")}
    assert user.session.node.properties == {"TR": ("jj", "aa", "cc"), **kept}


def test_left_and_right_step_also_in_a_game_under_way(user, app):
    app.session.new_game(GameOptions(computer=None))
    user.click("J10 K11 K9")
    seen = []
    for key in ("Left", "Right", "Right", "Left"):
        user.key(Qt.Key[f"Key_{key}"])
        seen.append(len(app.session.game.turns))
    assert seen == [1, 2, 2, 1]


def test_the_divider_beside_the_board_is_remembered(qtbot, app, open_app):
    side, grip = app.table.board.width(), app.table.grip
    qtbot.mousePress(grip, Qt.MouseButton.LeftButton, pos=QPoint(1, 50))
    qtbot.mouseMove(grip, QPoint(-100, 50))
    qtbot.mouseRelease(grip, Qt.MouseButton.LeftButton)
    app.close()
    assert open_app().table.board.width() == side - 100
