"""The tree of turns, its variations and comments."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

import connect6_core as c6
from connect6_qt import words
from connect6_qt.board import marks
from connect6_qt.model import navigation

Key = Qt.Key


@pytest.fixture
def tree(user, app):
    """The tree of an opened record of three turns."""
    app.document.open(c6.Record(c6.Game("J10 K11 K9 A1 A2")), "game")
    user.press("Study")
    return app.study.tree


def outline(tree):
    return [
        "  " * row.depth + (f"+{row.more}" if row.more else words.turn(row.node.stones))
        for row in tree.rows
    ]


def choose_in_menu(user, tree, row, text):
    QApplication.processEvents()
    spot = tree.visualRect(tree.model().index(row, 0)).center()
    tree.customContextMenuRequested.emit(QPoint(spot))
    menu = QApplication.activePopupWidget()
    (action,) = (action for action in menu.actions() if action.text() == text)
    menu.hide()
    action.trigger()


def test_clicks_keys_and_the_wheel_walk_through_the_game(user, tree):
    assert outline(tree) == ["", "J10", "K11 K9", "A1 A2"]
    user.click_row(tree, 1)
    seen = [len(user.session.game.turns)]
    for key in (Key.Key_Right, Key.Key_Right, Key.Key_Left, Key.Key_Home, Key.Key_End):
        user.key(key)
        seen.append(len(user.session.game.turns))
    for eighths in (120, 60, 60):
        user.turn_wheel(eighths)
        seen.append(len(user.session.game.turns))
    assert seen == [1, 2, 3, 2, 0, 3, 2, 2, 1]
    assert tree.currentIndex().data().startswith("Black J10")


def test_the_keys_that_step_work_wherever_the_focus_is(user, app, tree):
    typing = app.study.controls.comment
    for widget in (app.table.board, tree, typing, user.button("Computer first")):
        widget.setFocus()
        back = Key.Key_PageUp if widget is typing else Key.Key_Left
        user.key(back)
        assert user.stones == "J10 K11 K9", widget
        user.key(Key.Key_PageDown)
        assert user.stones == "J10 K11 K9 A1 A2", widget


def test_variations_are_a_tree_with_choices_at_the_fork_and_a_way_back(user, tree):
    user.click_row(tree, 1)
    user.click("B1 B2 C1 C2")
    user.key(Key.Key_Left)
    user.click("D1 D2")
    assert outline(tree)[2:] == ["K11 K9", "  B1 B2", "  C1 C2", "    D1 D2", "A1 A2"]
    user.press("Back to the main line")
    assert (user.stones, user.button("Back to the main line")) == ("J10 K11 K9", None)
    assert outline(tree)[2:] == ["K11 K9", "  B1 B2", "A1 A2"]
    user.key(Key.Key_Left)
    letters = {name: mark.letter for name, mark in user.marked("fork", marks.Letter).items()}
    assert letters == {"K11": "a", "K9": "a", "B1": "b", "B2": "b"}
    user.press("b  B1 B2")
    assert user.stones == "J10 B1 B2"
    user.key(Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    assert user.stones == "J10 K11 K9"


def test_a_turns_menu_promotes_and_deletes(user, tree):
    user.click_row(tree, 1)
    user.click("B1 B2")
    choose_in_menu(user, tree, 3, "Make this the main line")
    assert user.session.record.game == c6.Game("J10 B1 B2")
    with user.answering("Delete", saying="K11 K9"):
        choose_in_menu(user, tree, 3, "Delete from here…")
    assert outline(tree) == ["", "J10", "B1 B2"]


def test_many_variations_are_folded_into_a_menu(user, tree):
    for column in "BCDEFG":
        user.click_row(tree, 1)
        user.click(f"{column}1 {column}2")
    assert outline(tree)[6:] == ["  E1 E2", "  G1 G2", "  +1", "A1 A2"]
    user.click_row(tree, 8)
    menu = QApplication.activePopupWidget()
    menu.actions()[0].trigger()
    menu.close()
    assert user.stones == "J10 F1 F2"


def test_a_comment_stays_with_its_turn(qtbot, user, app, tree):
    comment = app.study.controls.comment
    comment.setFocus()
    qtbot.keyClicks(comment, "too slow")
    user.key(Key.Key_Home)
    user.click_row(tree, 1)
    assert comment.toPlainText() == ""
    assert [node.comment for node in user.session.history.line()] == ["", "", "", "too slow"]


@pytest.mark.parametrize("how", ["play_on", "play_now"])
def test_a_lone_stone_that_play_leaves_behind_is_no_longer_listed(user, app, puppet, how):
    puppet.will_play("K11 K9")
    user.play("J10 A1")
    navigation.step(user.session, -2)
    getattr(user.session, how)()
    assert [row.node for row in app.study.tree.rows] == list(user.session.record.tree.root.walk())


def test_two_variations_in_a_row_are_told_apart(user, tree):
    user.click("B1 B2")
    user.click_row(tree, 2)
    user.click("C1 C2 D1 D2")
    assert outline(tree)[3:] == ["A1 A2", "  C1 C2", "  D1 D2", "  B1 B2"]
    assert [row.begins for row in tree.rows[3:]] == [False, True, False, True]


@pytest.mark.parametrize("size", [(680, 540), (990, 740), (1160, 740)])
def test_the_way_back_to_the_main_line_is_never_cut_short(user, app, tree, size):
    app.window.resize(*size)
    user.session.place(c6.Point("B1"))
    QApplication.processEvents()
    back = app.study.controls._main_line
    assert back.isVisible() and back.width() >= back.sizeHint().width()
    assert bool(back.text()) is back.icon().isNull()
