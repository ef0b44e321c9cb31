"""The list of turns, collections, setting up, and the dialogs of play."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocumentFragment, QWheelEvent
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

import connect6_core as c6
from connect6_qt.model import TimeControl
from connect6_qt.storage.collection import Collection
from qt_driver import points

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def turns(user, window):
    """The Turns page, over a two-player game of three turns."""
    user.press("Two players")
    user.click("J10 K11 K9 A1 A2")
    user.press("Turns")
    return window.viewing.turns_page


def rows(tree):
    items = (tree.topLevelItem(row) for row in range(tree.topLevelItemCount()))
    return [[item.text(column) for column in range(tree.columnCount())] for item in items]


def click_row(qtbot, view, row, twice=False):
    QApplication.processEvents()
    spot = view.visualRect(view.model().index(row, 0)).center()
    qtbot.mouseClick(view.viewport(), LEFT, pos=spot)
    if twice:
        qtbot.mouseDClick(view.viewport(), LEFT, pos=spot)


def turn_wheel(view, eighths):
    spot, still = QPointF(50, 50), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    phase = Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(spot, spot, QPoint(), QPoint(0, eighths), *still, phase, False)
    QApplication.sendEvent(view.viewport(), event)


def test_clicks_keys_and_the_wheel_walk_through_the_game(qtbot, user, window, turns):
    assert [row[1] for row in rows(turns.turns)] == ["Start", "J10", "K11 K9", "A1 A2"]
    click_row(qtbot, turns.turns, 1)
    seen = [len(user.session.game.turns)]
    for key in (Key.Key_Down, Key.Key_Right, Key.Key_Up, Key.Key_Home, Key.Key_End):
        user.key(key)
        seen.append(len(user.session.game.turns))
    for view, eighths in ((turns.turns, 120), (window.board, 60), (window.board, 60)):
        turn_wheel(view, eighths)
        seen.append(len(user.session.game.turns))
    assert seen == [1, 2, 3, 2, 0, 3, 2, 2, 1]
    assert turns.turns.currentItem().text(1) == "J10"


def test_variations_are_listed_chosen_promoted_and_deleted(qtbot, user, window, turns):
    click_row(qtbot, turns.turns, 1)
    user.click("B1 B2")
    assert rows(turns.turns)[-1] == ["2", "B1 B2", "variation 2 of 2"]
    assert [item.letter for item in window.board.overlay("variations")] == ["a", "a"]
    user.press("Make main line")
    assert user.session.record.game == c6.Game("J10 B1 B2")
    click_row(qtbot, turns.variations, 1)
    assert user.stones == "J10 K11 K9"
    with user.answering("Delete", saying="K11 K9"):
        user.press("Delete…")
    assert [row[1:] for row in rows(turns.turns)][1:] == [["J10", ""], ["B1 B2", ""]]


def test_a_comment_stays_with_its_turn(qtbot, user, turns):
    turns.comment.setFocus()
    qtbot.keyClicks(turns.comment, "too slow")
    user.key(Key.Key_Home)
    click_row(qtbot, turns.turns, 1)
    assert turns.comment.toPlainText() == ""
    assert [node.comment for node in user.session.line()] == ["", "", "", "too slow"]


def test_back_to_the_game(user, puppet):
    puppet.will_play("K11 K9")
    user.play("J10")
    user.key(Key.Key_PageUp)
    assert user.status == "Turn 1 of 2 · White to play: 2 stones to place"
    user.press("Back to the game")
    assert (user.stones, user.button("Back to the game")) == ("J10 K11 K9", None)


def test_a_position_is_set_up_and_played_on(user, window, puppet):
    stage = window.setting_up.stage
    window.setting_up.action.trigger()
    QApplication.processEvents()
    user.click("A1 B1 C1 D1 D1", stage.board)
    assert not user.button("Play from here").isEnabled()
    user.press("White")
    user.click("A5 B5", stage.board)
    assert stage.verdict.text().startswith("White to play")
    puppet.will_play("D1 E1")
    user.press("Play from here")
    user.wait()
    assert [set(side) for side in user.session.game.setup] == [
        set(points("A1 B1 C1")),
        set(points("A5 B5")),
    ]
    assert (user.stones, user.session.can_undo) == ("D1 E1", False)


def test_the_right_button_sets_up_the_other_colour(user, window):
    window.setting_up.action.trigger()
    stage = window.setting_up.stage
    user.click("A1 A2", stage.board, Qt.MouseButton.RightButton)
    assert stage.verdict.text().startswith("No game reaches this position")
    user.click("J10", stage.board)
    assert stage.verdict.text().startswith("Black to play")


def test_the_keyboards_cursor_comes_with_tab_and_not_with_the_end_of_a_stage(qtbot, user, window):
    window.setting_up.action.trigger()
    user.press("Cancel")
    assert window.board.hasFocus() and window.board.hovered is None
    window.playing.two_players_box.setFocus()
    for _ in range(9):
        if not window.board.hasFocus():
            QTest.keyClick(window.windowHandle(), Key.Key_Tab)
    assert window.board.hovered == c6.Point.parse("J10")


def test_the_rules_are_offered_until_a_game_has_been_played(user, window, open_window):
    user.press("New to Connect6? How to play")
    assert window.helping.dialog.isVisible()
    window.helping.dialog.close()
    user.click("J10")
    user.session.resign()
    assert not open_window().helping.offer.isVisible()


def test_results_of_a_later_version_are_passed_over(window, home):
    home.mkdir(exist_ok=True)
    row = '{"version": %d, "game": "a", "date": "2003-01-01", "level": 2, "result": "won"}\n'
    (home / "results.jsonl").write_text(row % 2 + "[" * 100_000 + "\n" + row % 1)
    assert len(window.scoring.results.all()) == 1


def test_cancelling_the_set_up_leaves_the_game(user, window):
    user.click("J10")
    window.setting_up.action.trigger()
    user.press("Clear the board")
    user.key(Key.Key_Escape)
    user.qtbot.waitUntil(lambda: window.stage is None)
    assert user.stones == "J10"


@pytest.fixture
def games(qtbot, user, window, tmp_path):
    """The Games page with three good games; the second mirrors the first for two turns."""
    path = tmp_path / "club.sgf"
    path.write_text(
        "(;PB[Cy]PW[Ann]RE[B+R];B[j10];W[k11k10];B[a1a2])"
        "(;PB[ann]PW[Bo]RE[W+R];B[j10];W[i10i11];B[b1b2];W[c1c2])"
        "(;PB[Bad]PW[Game];B[j10];W[j10j11])"
        "(;PB[Bo]PW[Cy];B[j10];W[a1s19])"
    )
    with user.answering("OK", saying="game 3"):
        window.files.opening.open_files([path])
    return window.files.opening.page


def test_a_collection_is_sorted_and_filtered(qtbot, games):
    header = games.games.horizontalHeader()
    qtbot.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 8))
    assert [row.black for row in games.model.rows] == ["ann", "Bo", "Cy"]
    qtbot.keyClicks(games.filter, "ANN")
    assert [row.black for row in games.model.rows] == ["ann", "Cy"]
    assert games.title.accessibleName() == "2 of 3 games · club.sgf"


def test_the_table_keeps_qts_contract_and_its_selection(games):
    model, failures = games.model, QAbstractItemModelTester.FailureReportingMode.Warning
    QAbstractItemModelTester(model, failures, model)
    games.games.selectRow(0)
    for column in range(model.columnCount()):
        for order in Qt.SortOrder:
            games.games.sortByColumn(column, order)
            (chosen,) = games.games.selectionModel().selectedRows()
            assert model.rows[chosen.row()].black == "Cy"
    games.filter.setText("nobody")
    assert model.rowCount() == 0


def test_a_name_with_markup_is_text_in_its_tool_tip(games):
    name = "<b>Ann</b> &amp; <img src=x>"
    games.set_collection(Collection("club", [c6.Record(c6.Game("J10"), black=name)]))
    tip = games.model.index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == name


def test_a_collection_leaves_a_game_in_progress_alone(qtbot, user, window, tmp_path):
    c6.write_games(tmp_path / "two.sgf", [c6.Game("J10"), c6.Game("K10")])
    user.click("A1")
    window.files.opening.open_files([tmp_path / "two.sgf"])
    qtbot.waitUntil(lambda: len(window.files.opening.page.model.rows) == 2)
    assert (user.stones, user.session.terms.computer) == ("A1", c6.Color.WHITE)


def test_the_explorer_follows_the_board_in_any_symmetry(qtbot, user, games):
    user.click("J10")
    assert [row[1:] for row in rows(games.next_turns)] == [["2", "50%", "50%"], ["1", "0%", "0%"]]
    click_row(qtbot, games.next_turns, 0)
    assert [item.ghost for item in user.window.board.overlay("explorer")] == [c6.Color.WHITE] * 2
    click_row(qtbot, games.next_turns, 0, twice=True)
    user.press("Only games that reached this position (2)")
    assert [row.number for row in games.model.rows] == [1, 2]
    click_row(qtbot, games.games, 1, twice=True)
    assert user.stones == "J10 I10 I11"
    assert user.window.files.document.path is None
    user.session.step(9)
    assert user.status.startswith("End of the record: White won")


def test_clocks_are_switched_on_in_the_dialog(user, window):
    def edit(dialog):
        user.press("Play with clocks", dialog)
        dialog.minutes.setValue(3)
        dialog.seconds.setValue(1.5)
        user.press("OK", dialog)

    with user.in_dialog(edit):
        window.playing.options.trigger()
    assert window.table.cards[0].accessibleDescription() == "3:00"
    for terms in (user.session.terms, window.storage.terms()):
        assert (terms.clock, terms.seconds) == (TimeControl(180, 5), 1.5)


def test_a_failing_opponent_gets_a_message(user, puppet):
    puppet.will_play(OSError("It <b>crashed</b>."))
    with user.answering("OK", saying="It <b>crashed</b>."):
        user.click("J10")
    assert "could not play" in user.status


def test_the_next_level_is_offered_after_two_wins(user, window, puppet):
    for _ in range(2):
        assert user.button("Try level 3") is None
        user.press("New game")
        puppet.will_play("S1 S3", "S5 S7", "S9 S11")
        user.play("A1 B1 C1 D1 E1 F1")

    def look(dialog):
        assert rows(dialog.table)[1] == ["Level 2 · Gentle", "2", "·", "·", "·"]
        dialog.reject()

    with user.in_dialog(look):
        window.scoring.action.trigger()
    user.press("Try level 3")
    assert (user.stones, window.playing.level.currentText()) == ("", "Level 3 · Casual")
