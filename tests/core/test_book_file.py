"""The book's file, and the script that makes it."""

import runpy
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core.opening import file
from connect6_core.point import inverse
from connect6_core.symmetry import key_of

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/compatibility/samples/small.c6book"
FEW = ["J10 A1 S2", "J10 A1 S3", "J10 I9 K9", "J10 I9 K10"]


@pytest.fixture
def script():
    """The script's names, with only a few first turns."""
    names = runpy.run_path(str(ROOT / "scripts/make_book.py"))["main"].callback.__globals__
    turns = {name: file.game_named(name).setup[1] for name in map(name_of, FEW)}
    names["first_turns"] = lambda: turns
    return names


def name_of(stones):
    return key_of(c6.Game(stones)).name


def make(script, path, *arguments):
    options = ["--book", path, "--nodes", 3000, "--prove", 1, "--minutes", 0, *arguments]
    script["main"](list(map(str, options)), standalone_mode=False)
    return file.read(path)


def test_the_stored_sample_opens_whole():
    book = file.read(SAMPLE)
    assert [entry.win_in is None for entry in book.page("J10/").entries] == [1, 1, 0, 0]
    [win] = book.page(name_of(FEW[0])).entries
    assert (win.score, win.win_in > 1) == (1.0, True)
    assert len(book.hints_after(win.turn)) > len(book.hints_after([c6.Point(0, 9)]))
    assert len(book.pages) == 9


def test_the_script_goes_on_from_what_it_has_saved(script, tmp_path):
    path = tmp_path / "book"
    first = make(script, path, "--no-reuse", "--positions", 5)
    assert all(entry.win_in is None for entry in first.page("J10/").entries)
    second = make(script, path, "--positions", 8)
    assert first.pages.keys() < second.pages.keys()
    for entry in second.page("J10/").entries:
        assert entry.score == -second.page(name_of(["J10", *entry.turn])).entries[0].score


def test_a_new_book_has_the_shipped_proofs_and_not_its_searches(script, tmp_path, monkeypatch):
    shipped = file.read(SAMPLE)
    monkeypatch.setattr(file, "built_in", lambda: shipped)
    book = make(script, tmp_path / "book", "--positions", 0)
    known = {name for name in book.pages if book.page(name).entries}
    assert known == {"J10/", *map(name_of, FEW[:2])} and book.hints == shipped.hints
    assert [entry.score for entry in book.page("J10/").entries] == [-1, -1]


def test_open_first_turns_get_their_time_once_and_the_likeliest_first(script, tmp_path, capsys):
    won = {name_of(stones): file.read(SAMPLE).pages[name_of(stones)] for stones in FEW[:2]}
    first, second = map(name_of, FEW[2:])

    def work(seconds):
        script["Maker"](tmp_path / "b", file.Book(won), 1, 64).work_at_open_turns(seconds)
        return [row.partition(",")[0] for row in capsys.readouterr().out.splitlines()]

    maker = script["Maker"](tmp_path / "b", file.Book(won), 1, 64)
    maker.folder.mkdir()
    for name, difficulty in ((first, 30.0), (second, 20.0)):
        maker.note_effort(name, script["Effort"](0.0, difficulty))
    assert [f"J10/{turn}" for turn in work(0.1)] == [second, first]
    assert work(0.1) == [] and len(work(10**-3 + max(efforts(script, tmp_path)))) == 2


def efforts(script, folder):
    return [e.seconds for e in script["Maker"](folder / "b", file.Book(), 1, 64).efforts.values()]


def test_a_proof_corrects_the_scores_above_it_and_drops_the_searches_below(script, tmp_path):
    book, lost, sound = file.Book(), name_of(FEW[0]), name_of(FEW[2])
    below = script["following"](lost, c6.Game("I9 K9").stones)
    for name, turn in ((lost, "I9 K9"), (below, "A19 S19"), (sound, "J9 J11")):
        entry = file.BookEntry(c6.Game(turn).stones, 0.2, None)
        book.set_page(name, file.BookPage(3000, 0, (entry,)))
    maker = script["Maker"](tmp_path / "book", book, 1, 64)
    maker.work_at(lost, 100)
    book = file.read(tmp_path / "book")
    assert [entry.score for entry in book.page("J10/").entries] == [-0.2, -1]
    assert book.page("J10/").entries[1].win_in == -book.page(lost).entries[0].win_in
    assert below not in book.pages and not list(maker.folder.glob("*.sqlite"))


@pytest.mark.parametrize("symmetry", range(8))
def test_a_position_has_one_name(symmetry):
    game = c6.Game("J10 K11 H9 A2 L10").transformed(symmetry)
    name, [to_book] = key_of(game)
    assert name == name_of("J10 H9 K11 L10 A2")
    assert file.game_named(name).key == game.transformed(to_book).key
    assert game.transformed(to_book).transformed(inverse(to_book)) == game


@pytest.mark.parametrize(
    ("cut", "complaint"), [(slice(1, None), "no opening book"), (slice(-9), "damaged")]
)
def test_a_damaged_book_is_named(tmp_path, cut, complaint):
    (tmp_path / "book").write_bytes(SAMPLE.read_bytes()[cut])
    with pytest.raises(ValueError, match=complaint):
        file.read(tmp_path / "book")
