"""Points: their names, numbers and symmetries."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import naive
from connect6_core import Point, PointError

EVERY_POINT = [Point.from_index(index) for index in range(361)]


@pytest.mark.parametrize(
    ("name", "column", "row", "index"),
    [
        ("A1", 0, 0, 0),
        ("S1", 18, 0, 18),
        ("A2", 0, 1, 19),
        ("I3", 8, 2, 46),
        ("J10", 9, 9, 180),
        ("S19", 18, 18, 360),
    ],
)
def test_known_points(name, column, row, index):
    point = Point.parse(name)
    assert (str(point), point.column, point.row, point.index) == (name, column, row, index)


def test_every_way_to_make_a_point_gives_the_same_object():
    for point, (name, place) in zip(EVERY_POINT, naive.COORDINATES.items(), strict=True):
        assert str(point) == name
        assert Point(*place) is Point.parse(name) is Point.parse(name.lower()) is point
        assert (
            pickle.loads(pickle.dumps(point)) is copy.copy(point) is copy.deepcopy(point) is point
        )


def test_points_hash_and_sort():
    assert len(set(EVERY_POINT)) == 361
    assert sorted(EVERY_POINT[200:] + EVERY_POINT[:200]) == EVERY_POINT
    assert Point(0, 0) <= Point(0, 0) < Point(1, 0)


def test_a_point_cannot_be_changed():
    with pytest.raises(AttributeError):
        Point(9, 9).column = 3
    with pytest.raises(AttributeError):
        del Point(9, 9).column
    assert Point(9, 9).column == 9


@pytest.mark.parametrize(
    "text", ["", "J", "10", "T1", "A0", "A20", "A-1", "J1O", "10J", "J10K11", "J1_0", "J１０", "ſ1"]
)
def test_a_misspelt_point_is_named_in_the_error(text):
    with pytest.raises(PointError) as caught:
        Point.parse(text)
    assert isinstance(caught.value, ValueError)
    assert text in str(caught.value)


@given(st.tuples(st.sampled_from("AIJSTaist@é "), st.integers(-1, 21).map(str)).map("".join))
def test_text_is_the_point_it_spells_or_an_error(text):
    if text.upper() in naive.COORDINATES:
        assert str(Point.parse(text)) == text.upper()
    else:
        with pytest.raises(PointError):
            Point.parse(text)


@pytest.mark.parametrize("place", [(-1, 0), (0, -1), (19, 0), (0, 19), (-1, 1), (2**70, 0)])
def test_coordinates_off_the_board(place):
    with pytest.raises(PointError):
        Point(*place)


@pytest.mark.parametrize("index", [-1, 361, 2**70])
def test_an_index_off_the_board(index):
    with pytest.raises(PointError):
        Point.from_index(index)


@pytest.mark.parametrize("value", [1.5, "3", None])
def test_coordinates_are_whole_numbers(value):
    with pytest.raises(TypeError):
        Point(value, 0)
    with pytest.raises(TypeError):
        Point.from_index(value)


def test_the_symmetries_are_the_eight_of_the_square():
    places = [(point.column, point.row) for point in EVERY_POINT]
    expected = set()
    for _ in range(4):
        places = [(18 - y, x) for x, y in places]
        expected |= {tuple(places), tuple((y, x) for x, y in places)}
    images = [[point.transformed(symmetry) for point in EVERY_POINT] for symmetry in range(8)]
    assert {tuple((point.column, point.row) for point in image) for image in images} == expected
    assert images[0] == EVERY_POINT


@pytest.mark.parametrize("symmetry", [-1, 8])
def test_there_are_no_other_symmetries(symmetry):
    with pytest.raises(ValueError, match="symmetry"):
        Point(1, 2).transformed(symmetry)


def test_a_point_formats_and_parses_as_its_name():
    point = Point.parse("a1")
    assert (f"{point:>4}", Point.parse(point)) == ("  A1", point)
