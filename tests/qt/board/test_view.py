"""The board widget on its own."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QGraphicsEllipseItem

from connect6_core import Color, Game, Point
from connect6_qt.board import BoardView, marks
from connect6_qt.board.geometry import centre
from qt_driver import points

Key = Qt.Key


@pytest.fixture
def board(qtbot):
    board = BoardView()
    qtbot.addWidget(board)
    board.resize(640, 640)
    with qtbot.waitExposed(board):
        board.show()
    return board


def colour_at(board, name, offset=0):
    spot = board.pixel_of(Point.parse(name)) + QPoint(offset, offset)
    return board.viewport().grab().toImage().pixelColor(spot)


def is_blue(colour):
    return colour.blue() > colour.red() + 100


@pytest.mark.parametrize("size", [(280, 280), (701, 433), (900, 1100)])
def test_clicks_find_their_point_at_any_size(qtbot, board, size):
    board.resize(*size)
    clicked = []
    board.point_clicked.connect(clicked.append)
    wanted = points("A1 S1 A19 S19 J10")
    for point in wanted:
        assert board.viewport().rect().contains(board.pixel_of(point))
        qtbot.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=board.pixel_of(point))
    assert tuple(clicked) == wanted
    a1, s19 = board.pixel_of(wanted[0]), board.pixel_of(wanted[3])
    assert a1.x() < s19.x() and a1.y() > s19.y()


def test_only_the_latest_turn_has_blue_dots(board):
    board.set_game(Game("J10 K11 K9"))
    assert [is_blue(colour_at(board, name)) for name in ("J10", "K11", "K9")] == [False, True, True]
    assert colour_at(board, "J10").lightness() < 70
    assert colour_at(board, "K11", offset=-7).lightness() > 200


def test_the_ghost_shows_only_over_an_empty_point(qtbot, board):
    board.set_game(Game("J10"))
    board.set_ghost(Color.WHITE)
    wood = colour_at(board, "C3", offset=5)
    with qtbot.waitSignal(board.point_hovered) as hover:
        qtbot.mouseMove(board.viewport(), board.pixel_of(Point.parse("C3")))
    assert hover.args == [Point.parse("C3")]
    assert colour_at(board, "C3", offset=5).lightness() > wood.lightness()
    qtbot.mouseMove(board.viewport(), board.pixel_of(Point.parse("J10")))
    qtbot.waitUntil(lambda: board.ghost is None)


@pytest.mark.parametrize(
    ("typed", "name"), [("k11", "K11"), ("a1", "A1"), ("S19", "S19"), ("b25", "B5"), ("z", "J10")]
)
def test_typing_a_point_moves_the_cursor(qtbot, board, typed, name):
    qtbot.keyClick(board, Key.Key_Space)
    qtbot.keyClicks(board, typed)
    assert str(board.hovered) == name


def test_the_first_enter_only_shows_the_cursor_and_it_stays_on_the_board(qtbot, board):
    clicked = []
    board.point_clicked.connect(clicked.append)
    qtbot.keyClick(board, Key.Key_Return)
    for _ in range(5):
        qtbot.keyClick(board, Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(board, Key.Key_Return)
    assert tuple(clicked) == points("J19")


def test_an_overlay_is_drawn_in_board_coordinates_and_cleared(board):
    dot = QGraphicsEllipseItem(-30, -30, 60, 60)
    dot.setBrush(Qt.GlobalColor.blue)
    dot.setPos(centre(Point.parse("C17")))
    board.set_overlay("test", [dot])
    assert is_blue(colour_at(board, "C17"))
    board.set_overlay("test")
    assert not is_blue(colour_at(board, "C17"))


@pytest.mark.parametrize("symmetry", range(8))
def test_a_turned_board_keeps_the_names_of_its_points(qtbot, board, symmetry):
    point, clicked = Point.parse("C5"), []
    spot = board.pixel_of(point.transformed(symmetry))
    board.point_clicked.connect(clicked.append)
    ghost, band = marks.Ghost(point, Color.BLACK), marks.window_outline((point, point))
    board.set_overlay("test", [ghost, band])
    board.set_game(Game([point]))
    board.set_symmetry(symmetry)
    qtbot.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert clicked == [point]
    assert board.mapFromScene(ghost.scenePos()) == spot
    assert board.mapFromScene(band.mapToScene(centre(point))) == spot
    board.set_overlay("test")
    assert board.grab().toImage().pixelColor(spot + QPoint(-7, 7)).lightness() < 90
    qtbot.keyClick(board, Qt.Key.Key_Right)
    moved = board.pixel_of(board.hovered) - spot
    assert (moved.x() > 0, moved.y()) == (True, 0)


@pytest.mark.parametrize(("size", "symmetry"), [(6, 0), (9, 5), (14, 3), (15, 6)])
def test_a_smaller_board_fills_the_view_and_takes_clicks(qtbot, board, size, symmetry):
    corners = [Point(column, row) for column in (0, size - 1) for row in (0, size - 1)]
    clicked = []
    board.point_clicked.connect(clicked.append)
    board.set_symmetry(symmetry)
    qtbot.mouseMove(board.viewport(), board.pixel_of(Point.parse("S19")))
    board.set_overlay("old", [marks.Ghost(Point.parse("S19"), Color.BLACK)])
    board.set_game(Game(corners[:1], size=size))
    spots = [board.pixel_of(point) for point in corners]
    for spot in (*spots, QPoint(5, 5), QPoint(635, 635)):
        qtbot.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert clicked == corners
    assert max(spot.x() for spot in spots) - min(spot.x() for spot in spots) > 360
    assert is_blue(colour_at(board, "A1"))
    band = marks.window_outline(corners[:2])
    board.set_overlay("test", [band])
    assert board.mapFromScene(band.mapToScene(centre(corners[1]))) == spots[1]


def test_the_cursor_keeps_to_a_smaller_board(qtbot, board):
    board.set_game(Game(size=9))
    qtbot.keyClick(board, Key.Key_Space)
    assert str(board.hovered) == "E5"
    qtbot.keyClicks(board, "k12")
    assert str(board.hovered) == "E2"
    for _ in range(3):
        qtbot.keyClick(board, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert str(board.hovered) == "I2"
