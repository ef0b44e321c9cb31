"""The book's file, and the script that makes it."""

import runpy
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core.opening import file
from connect6_core.point import inverse

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/compatibility/samples/small.c6book"
FEW = ["J10 A1 S2", "J10 A1 S3", "J10 I9 K9", "J10 I9 K10"]


def make(path, *arguments):
    """Run the script on a few first turns."""
    main = runpy.run_path(str(ROOT / "scripts/make_book.py"))["main"]
    named = [file.name_of(c6.Game(stones))[0] for stones in FEW]
    turns = {name: file.game_named(name).setup[1] for name in named}
    main.callback.__globals__["first_turns"] = lambda: turns
    options = ["--book", str(path), "--nodes", "3000", *map(str, arguments)]
    main(options, standalone_mode=False)
    return file.read(path)


def test_the_stored_sample_opens_whole():
    book = file.read(SAMPLE)
    assert [entry.win_in is None for entry in book.page("J10/").entries] == [1, 1, 0, 0]
    [win] = book.page(file.name_of(c6.Game(FEW[0]))[0]).entries
    assert (win.score, win.win_in > 1) == (1.0, True)
    assert len(book.hints_after(win.turn)) > len(book.hints_after([c6.Point(0, 9)]))
    assert len(book.pages) == 9


def test_the_script_goes_on_from_what_it_has_saved(tmp_path):
    path = tmp_path / "book"
    first = make(path, "--prove", 1, "--positions", 5)
    assert all(entry.win_in is None for entry in first.page("J10/").entries)
    second = make(path, "--prove", 1, "--positions", 8)
    assert first.pages.keys() < second.pages.keys()
    for entry in second.page("J10/").entries:
        name = file.name_of(c6.Game(["J10", *entry.turn]))[0]
        assert entry.score == -second.page(name).entries[0].score


@pytest.mark.parametrize("symmetry", range(8))
def test_a_position_has_one_name(symmetry):
    game = c6.Game("J10 K11 H9 A2 L10").transformed(symmetry)
    name, [to_book] = file.name_of(game)
    assert name == file.name_of(c6.Game("J10 H9 K11 L10 A2"))[0]
    assert file.game_named(name).key == game.transformed(to_book).key
    assert game.transformed(to_book).transformed(inverse(to_book)) == game


@pytest.mark.parametrize(
    ("cut", "complaint"), [(slice(1, None), "no opening book"), (slice(-9), "damaged")]
)
def test_a_damaged_book_is_named(tmp_path, cut, complaint):
    (tmp_path / "book").write_bytes(SAMPLE.read_bytes()[cut])
    with pytest.raises(ValueError, match=complaint):
        file.read(tmp_path / "book")
