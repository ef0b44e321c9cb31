"""A collection beside the game: its filter, its table and the turns played next."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QAbstractItemModelTester

import connect6_core as c6
from connect6_qt import words
from connect6_qt.board import marks
from connect6_qt.model import navigation
from connect6_qt.storage.collection import Collection, Filter, Source
from connect6_qt.study.explorer_view import GAMES
from qt_driver import Driver, points


@pytest.fixture
def view(user, app, tmp_path):
    """The explorer with three good games; the second mirrors the first for two turns."""
    path = tmp_path / "club.sgf"
    path.write_text(
        "(;PB[Cy]PW[Ann]RE[B+R];B[j10];W[k11k10];B[a1a2])"
        "(;PB[ann]PW[Bo]RE[W+R];B[j10];W[i10i11];B[b1b2];W[c1c2])"
        "(;PB[Bad]PW[Game];B[j10];W[j10j11])"
        "(;PB[Bo]PW[Cy];B[j10];W[a1s19])"
    )
    with user.answering("OK", saying="game 3"):
        user.open(path)
    user.settle()
    return app.study.explorer


def test_the_table_is_sorted_and_filtered_and_keeps_its_selection(qtbot, user, app, view):
    view.tabs.setCurrentIndex(GAMES)
    table = view.games
    QAbstractItemModelTester(
        table.games, QAbstractItemModelTester.FailureReportingMode.Warning, table
    )
    table.selectRow(0)
    header = table.horizontalHeader()
    spot = QPoint(header.sectionPosition(1) + 20, 8)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    user.settle()
    assert [row.black for row in table.games.rows] == ["ann", "Bo", "Cy"]
    assert [index.row() for index in table.selectionModel().selectedRows()] == [2]
    view.player.setEditText("ANN")
    user.settle()
    assert [row.black for row in table.games.rows] == ["ann", "Cy"]
    assert view.tabs.tabText(GAMES) == "Games (2)"


@pytest.mark.parametrize(
    ("player", "color", "turns"),
    [
        ("Bo", "either side", {"I10 I11", "A1 S19"}),
        ("Bo", "as White", {"I10 I11"}),
        ("Ann", "as White", {"K10 K11"}),
    ],
)
def test_the_turns_follow_the_filter_and_are_named_as_played(user, view, player, color, turns):
    user.click("J10")
    view.player.setEditText(player)
    view.color.setCurrentText(color)
    user.settle()
    assert {words.turn(one.turn) for one in view.next_turns.turns if one.played} == turns


def test_a_whole_name_finds_that_player_alone():
    records = [c6.Record(black=name) for name in ("Li", "Lin", "Ali Li")]
    collection = Collection(Source("club"), records)
    assert [collection.select(Filter(text)) for text in ("li", "l")] == [[0], [0, 1, 2]]


def test_a_name_with_markup_is_text_in_its_tool_tip(user, app, view):
    name = "<b>Ann</b> &amp; <img src=x>"
    app.explorer.open(Collection(Source("club"), [c6.Record(c6.Game("J10"), black=name)]))
    user.settle()
    tip = view.games.games.index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == name


def test_a_collection_leaves_a_game_in_progress_alone(user, app, tmp_path):
    c6.write_games(tmp_path / "two.sgf", [c6.Game("J10"), c6.Game("K10")])
    user.click("A1")
    user.open(tmp_path / "two.sgf")
    assert len(app.explorer.rows) == 2
    assert (user.stones, user.session.options.computer) == ("A1", c6.Color.WHITE)


def test_a_collection_opened_beside_another_game_lists_its_games(user, app, tmp_path):
    c6.write_games(tmp_path / "two.sgf", [c6.Game("J10"), c6.Game("K10")])
    app.document.open(c6.Record(c6.Game("A1 A2 A3")))
    user.open(tmp_path / "two.sgf")
    assert app.study.explorer.games.isVisible()


def test_the_menu_leads_from_a_list_of_games_to_the_openings(user, view):
    view.tabs.setCurrentIndex(GAMES)
    user.menu("Openings")
    user.settle()
    assert view.next_turns.isVisible()
    assert user.button("Back to the main line") is None


def test_a_game_opens_at_the_position_with_its_stones_where_they_were(user, app, view):
    assert app.table.board.hasFocus()
    user.click("J10")
    user.settle()
    assert [one.played.games for one in view.next_turns.turns if one.played] == [2, 1]
    view.next_turns.setCurrentIndex(view.next_turns.model().index(0, 0))
    assert [m.side for m in user.marked("explorer", marks.Ghost).values()] == [c6.Color.WHITE] * 2
    user.click_row(view.next_turns, 0)
    board = app.table.board
    places = {board.pixel_of(point).toTuple() for point in user.session.game.last_turn}
    view.tabs.setCurrentIndex(GAMES)
    user.press("From here")
    user.settle()
    assert [row.number for row in app.explorer.rows] == [1, 2]
    for row, turn in ((0, "K11 K10"), (1, "I10 I11")):
        user.click_row(view.games, row, twice=True)
        user.settle()
        assert user.stones == f"J10 {turn}"
        assert {board.pixel_of(point).toTuple() for point in points(turn)} == places
    assert app.document.path is None
    navigation.step(user.session, 9)
    assert user.status.startswith("End of the record: White won")


def test_the_collection_and_its_filter_are_remembered_until_closed(qtbot, app, view, open_app):
    view.player.setEditText("Cy")
    view.color.setCurrentText("as Black")
    for games in ([1], []):
        app.window.close()
        user = Driver(qtbot, app := open_app())
        assert not app.study.isVisible()
        user.press("Study")
        user.settle()
        assert [row.number for row in app.explorer.rows] == games
        app.explorer.open(None)
