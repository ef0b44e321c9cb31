import re
from itertools import islice

import pytest

import connect6_core as c6
from connect6_core.arena.openings import _is_even, generate, read_openings, shape
from connect6_core.records import limits


@pytest.fixture(scope="module")
def book():
    return list(islice(generate(1), 12))


def test_openings_are_varied_and_distinct(book):
    assert {len(opening) for opening in book} == {3, 5, 7}
    assert {opening[0] == c6.Point.parse("J10") for opening in book} == {True, False}
    assert len({shape(c6.Game(opening)) for opening in book}) == len(book)


def test_openings_are_not_already_won(book):
    for opening in book:
        proof = c6.solve(c6.Game(opening), nodes=40_000, threads=1, kind="any")
        assert proof.win_in is None
        assert abs(c6.Engine(1, 4, seed=0).search(c6.Game(opening), nodes=40_000).score) < 0.4


@pytest.mark.parametrize("size", range(6, 19))
def test_openings_suit_every_board(size):
    openings = list(islice(generate(1, size=size), 2))
    assert len({shape(c6.Game(opening, size)) for opening in openings}) == 2
    assert all(c6.Game(opening, size).stones_left == 2 for opening in openings)


def test_a_seed_fixes_the_openings(book):
    _is_even.cache_clear()
    assert list(islice(generate(1), 3)) == book[:3]
    assert list(islice(generate(2), 3)) != book[:3]
    assert list(islice(generate(1, avoid=[book[0], book[2]]), 3)) == [book[1], *book[3:5]]


def test_a_shape_ignores_symmetry_and_place_but_not_colour():
    game = c6.Game("J10 K11 L10")
    assert {shape(game.transformed(symmetry)) for symmetry in range(8)} == {shape(game)}
    assert shape(c6.Game("C3 E3 D4")) == shape(game)
    assert shape(c6.Game("K11 J10 L10")) != shape(game)


def test_openings_come_from_lines_or_records(tmp_path):
    games = [c6.Game("J10 K11 K9"), c6.Game("C3 D4 E5 F6 G7")]
    lines, records = tmp_path / "book.txt", tmp_path / "book.sgf"
    lines.write_bytes(b"\xef\xbb\xbf# Two\r\nj10, k11, k9\r\n\r\nC3 D4 E5 F6 G7  # corner\r\n")
    c6.write_games(records, games)
    assert read_openings(lines) == read_openings(records) == [game.stones for game in games]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "no openings"),
        ("J10\nJ10 K11", "line 2: an opening must end with a whole turn"),
        ("J10\n\nJ10 J10 K9", "line 3: "),
        ("J10\nJ10 Z99 K9", "line 2: "),
        ("A1 S1 S3 B1 C1 S5 S7 D1 E1 S9 S11 F1", "line 1: this game is over"),
    ],
)
def test_a_bad_opening_is_located(tmp_path, text, complaint):
    path = tmp_path / "book.txt"
    path.write_text(text)
    with pytest.raises(ValueError, match=complaint):
        read_openings(path)


def test_a_file_of_openings_has_the_limit_of_a_record(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 20)
    (tmp_path / "book.txt").write_text("J10 K11 K9\n" * 3)
    with pytest.raises(ValueError, match=re.escape(f"book.txt: {limits.TOO_LARGE}")):
        read_openings(tmp_path / "book.txt")
