"""The prover and the opening book, as the window uses them."""

from pathlib import Path

import pytest

import connect6_core as c6
from analysed import game
from connect6_core.analysis import Judgement, examiner
from connect6_core.opening import file, lookup
from connect6_core.opening.file import Book, BookEntry, BookPage
from connect6_core.symmetry import key_of, turned
from connect6_qt.model import GameOptions, Stage
from qt_driver import points

QUIET = Path(__file__).parents[2] / "compatibility" / "samples" / "quiet.c6proof"


@pytest.fixture
def small_book(monkeypatch):
    """Four first turns for White, of which the last loses."""
    book = Book()

    def enter(position, *entries):
        name, symmetries = key_of(game(position))
        images = (BookEntry(turned(points(t), symmetries[0]), *rest) for t, *rest in entries)
        book.set_page(name, BookPage(entries=tuple(images)))

    sound = [("I11 K11", 0.1, None), ("J11 K11", 0.0, None), ("J9 K11", -0.2, None)]
    enter("J10", *sound, ("J14 K14", -1.0, -12))
    enter("J10 J14 K14", ("I9 K9", 1.0, 12))
    monkeypatch.setattr(file, "built_in", lambda: book)
    lookup._turned_page.cache_clear()
    yield
    lookup._turned_page.cache_clear()


@pytest.mark.parametrize("far", [True, False])
def test_a_proof_opens_and_beats_any_defence(user, app, far):
    proof, walk = c6.verify(QUIET), app.walkthrough
    user.open(QUIET)
    assert (app.display.stage, walk.game) == (Stage.WIN, proof.game)
    assert app.analysis.analyst.known(proof.game).win_in == proof.win_in
    attacks = 0
    while walk.game.outcome is None:
        if walk.can_defend:
            shown = walk.game
            windows = shown.threats(shown.to_move.opponent).windows
            blocks = [] if far else [p for w in windows for p in w if shown[p] is None]
            stones = list(dict.fromkeys([*blocks, *shown.empty_points()]))[: shown.stones_left]
            user.click(" ".join(map(str, stones)), app.win_view.board)
        else:
            user.press("Next turn")
        user.settle()
        attacks += 1
    assert walk.game.outcome.winner is walk.steps[0].attacker and attacks <= abs(proof.win_in)
    assert user.stones == ""


def test_a_damaged_proof_gets_a_message_and_the_game_comes_back(user, app, tmp_path):
    (tmp_path / "cut.c6proof").write_bytes(QUIET.read_bytes()[:-20])
    with user.answering("OK", saying="damaged"):
        user.open(tmp_path / "cut.c6proof")
    assert app.display.stage is Stage.GAME and not app.session.paused


def test_the_study_view_shows_the_book(user, app, small_book):
    app.session.new_game(GameOptions(computer=None), game("J10"))
    app.hints.ask()
    user.settle()
    panel = app.study.best_turns
    assert panel.headline.accessibleName() == "The book has turns for White: see Openings"
    listed = app.study.explorer.next_turns
    verdicts = [listed.texts(turn)[1].removeprefix("Book: ") for turn in listed.turns]
    assert verdicts == ["55%", "50%", "40%", "Loses in 12"] and not panel.rows.isVisible()
    assert app.study.bar.black == 45
    user.click_row(listed, 3)
    app.hints.ask()
    user.settle()
    assert panel.headline.accessibleName() == "Black can force a win in 12."
    assert listed.texts(listed.turns[0])[1] == "Book: Wins in 12"


def test_a_review_knows_the_book_and_excuses_another_way_to_win(small_book, monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 1000)
    _, lost, other = c6.review(game("J10 J14 K14 I10 J9"), threads=1)
    assert (lost.judgement, lost.win_in) == (Judgement.LOSING, -12)
    assert other.best_win_in and other.judgement is Judgement.GOOD
    assert c6.review(game("J10 J14 K14 A1 S1"), threads=1)[2].judgement is Judgement.MISSED_WIN
