from xml.etree import ElementTree

import pytest

from connect6_core import Game
from connect6_core.picture import svg

SVG = "{http://www.w3.org/2000/svg}"


def circles(picture, **attributes):
    return [
        (circle.get("cx"), circle.get("cy"))
        for circle in ElementTree.fromstring(picture).iter(SVG + "circle")
        if attributes.items() <= circle.attrib.items()
    ]


def numbers(picture):
    texts = ElementTree.fromstring(picture).findall(SVG + "text")
    return [text.text for text in texts]


def test_a1_is_at_the_bottom_left_and_the_last_turn_is_blue():
    picture = svg(Game("A1 S1 A19"))
    assert circles(picture, fill="url(#c6-black)") == [("54", "774")]
    assert circles(picture, fill="url(#c6-white)") == [("774", "774"), ("54", "54")]
    assert circles(picture, fill="#2f8cff") == [("774", "774"), ("54", "54")]


@pytest.mark.parametrize(
    ("kind", "expected"), [(False, ""), (True, "1234"), ("stones", "1234"), ("turns", "1223")]
)
def test_numbers(kind, expected):
    assert numbers(svg(Game("J10 K11 K9 A1"), kind)) == list(expected)


def test_set_up_stones_are_drawn_without_numbers():
    game = Game.from_position("J10", "K11 K9")
    game.place("A1")
    assert numbers(svg(game, True)) == ["1"]
    assert len(circles(svg(game), fill="url(#c6-black)")) == 2


def test_the_winning_line_is_ringed():
    game = Game("A1 S1 S2 A2 A3 S4 S5 A4 A5 S7 S8 A6")
    assert {x for x, _ in circles(svg(game), stroke="#e8402a")} == {"54"}
    assert len(circles(svg(game), stroke="#e8402a")) == 6


def test_a_caption_stays_text():
    caption = '</text><b>&amp; "x" ]]> \\ 王'
    assert numbers(svg(Game(), caption=caption + "\0")) == [caption + " "]


def test_notebooks_show_the_picture():
    game = Game("J10")
    assert game._repr_svg_() == svg(game)


@pytest.mark.parametrize("options", [{"numbers": "moves"}, {"width": 0}])
def test_bad_options(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        svg(Game(), **options)


def test_a_smaller_board_has_its_own_rim():
    picture = Game("A1 I9", size=9).svg()
    assert 'viewBox="0 0 428 428"' in picture and ">I<" in picture and ">J<" not in picture
    assert circles(picture, fill="url(#c6-black)") == [("54", "374")]
    assert circles(picture, fill="url(#c6-white)") == [("374", "54")]


def test_marks_label_points_as_text_or_shapes():
    picture = Game("J10 K11").svg(True, marks={"K11": "<a>", "A1": 7, "B1": "△", "C1": "x" * 20})
    assert numbers(picture) == ["1", "<a>", "7", "xxxxxxx…"]
    assert len(ElementTree.fromstring(picture).findall(SVG + "path")) == 1
    assert picture._repr_svg_() == picture
    with pytest.raises(ValueError, match="K11 is off the 9×9 board"):
        Game(size=9).svg(marks={"K11": "a"})
