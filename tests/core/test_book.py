"""The book that ships, and the levels' use of it."""

import pickle
import random
from collections import Counter
from itertools import pairwise
from types import SimpleNamespace

import pytest

import connect6_core as c6
from connect6_core.opening import file, lookup, wins
from connect6_core.symmetry import key_of, turned
from fights import after

CENTRE = c6.Game("J10")
LOST = [entry for entry in c6.book(CENTRE) if entry.win_in]


def engine(seed=0, **options):
    return c6.Engine(1, 4, seed=seed, book=True, **options)


def test_it_holds_every_first_turn_best_first():
    entries = c6.book(CENTRE)
    assert len(entries) == 8262 and len(LOST) >= 8000
    assert all(a.score >= b.score for a, b in pairwise(entries))
    assert all((abs(entry.score) == 1) == (entry.win_in is not None) for entry in entries)
    assert len(lookup.first_turns()) == 360 * 359 // 2
    assert file.BUILT_IN.stat().st_size < 3_000_000


def test_the_picture_shows_where_white_can_go():
    partners = lookup.sound_partners()
    assert c6.Point.parse("K9") in partners[c6.Point.parse("I9")]
    assert c6.Point.parse("S19") not in partners[c6.Point.parse("A1")]


@pytest.mark.parametrize("symmetry", range(8))
def test_it_is_free_of_symmetry_and_stone_order(symmetry):
    entries = c6.book(c6.Game("J10 I9 K10"))
    turned = c6.book(c6.Game("J10 K10 I9").transformed(symmetry))
    assert len(entries) > 1
    assert [({p.transformed(symmetry) for p in e.turn}, e.score) for e in entries] == [
        (set(e.turn), e.score) for e in turned
    ]
    assert c6.book(c6.Game.from_position("J10", "I9 K10")) == entries


def test_in_mid_turn_it_gives_second_stones():
    seconds = c6.book(c6.Game("J10 K11"))
    assert len(seconds) == 359 and {len(entry.turn) for entry in seconds} == {1}
    [win] = c6.book(c6.Game("J10 A1 S2"))
    [second] = c6.book(c6.Game(["J10", "A1", "S2", win.turn[1]]))
    assert (second.turn, second.win_in) == (win.turn[:1], win.win_in)


@pytest.mark.parametrize(
    "stones", ["", "A1", "J10 A1 S2 A2 A3", "J10 A1 S1 K10 L10 A9 S9 M10 N10 A5 S5 O10"]
)
def test_it_is_empty_elsewhere(stones):
    assert c6.book(c6.Game(stones)) == ()


@pytest.mark.parametrize("entry", random.Random(0).sample(LOST, 3), ids=str)
def test_level_10_wins_a_proved_opening_in_the_turns_announced(entry):
    game = after(CENTRE, entry.turn).transformed(5)
    black, white, announced = engine(), c6.Engine(1, 1, seed=0), []
    while game.outcome is None:
        if game.to_move is c6.Color.BLACK:
            result = black.search(game, nodes=3_000_000)
            announced.append(result.win_in)
        else:
            result = white.search(game, nodes=5_000)
        game.play(result.turn)
    assert game.outcome is c6.Outcome.BLACK and announced[0] == -entry.win_in
    assert all(a > b for a, b in pairwise(announced))


def test_level_10_varies_among_sound_first_turns():
    known, player = lookup.first_turns(), engine()
    turns = [player.search(CENTRE, time=5).turn for _ in range(40)]
    assert all(known[turn].score > c6.book(CENTRE)[0].score - 0.21 for turn in turns)
    assert len(Counter(key_of(after(CENTRE, turn)).name for turn in turns)) >= 2
    player.clear()
    assert player.search(CENTRE, time=5).turn == turns[0]


def test_a_turn_that_the_search_likes_is_dropped_if_it_is_proved_lost(monkeypatch):
    player = engine()
    monkeypatch.setattr(type(player._book), "choose", lambda *_: [])
    far = c6.Engine(1, 1)._engine.search(
        CENTRE._rules, None, 1, None, None, 1, [[0, 1]], None, None
    )
    player._engine = SimpleNamespace(search=lambda *_: far)
    assert lookup.first_turns()[tuple(sorted(player.search(CENTRE, nodes=100).turn))].win_in is None


@pytest.mark.parametrize("level", range(6, 10))
def test_the_upper_levels_open_soundly_and_with_variety(level):
    known = lookup.first_turns()
    turns = [engine(seed, level=level).search(CENTRE).turn for seed in range(40)]
    scores = {known[tuple(sorted(turn))].score for turn in turns}
    assert len(scores) >= 4
    assert min(scores) > -0.4


def test_they_answer_a_stone_near_the_centre_as_one_on_it():
    centred, shifted = (engine(level=8).search(c6.Game(stone)).turn for stone in ("J10", "E15"))
    assert shifted == tuple(c6.Point(point.column - 5, point.row + 5) for point in centred)


def test_they_take_no_proof_from_the_book():
    assert engine(level=6).search(c6.Game("J10 A1 S2")).nodes > 0


def test_it_is_off_by_default_below_level_6_and_among_given_turns():
    game = c6.Game("J10 A1 S2")
    assert engine().search(game, nodes=100).win_in
    for player, among in [(c6.Engine(1, 1), None), (engine(level=5), None), (engine(), ["A2 A3"])]:
        assert player.search(game, nodes=100, among=among).win_in is None
    with pytest.raises(TypeError, match="book must be True or False"):
        c6.Engine(book="my.book")


@pytest.mark.parametrize("symmetry", [0, 5])
def test_solve_starts_from_the_win_that_the_book_has(symmetry):
    game = c6.Game("J10 J13 K13").transformed(symmetry)
    proof = c6.solve(game, nodes=3_000_000, threads=1)
    assert (proof.verdict, set(proof.turn)) == ("win", set(c6.book(game)[0].turn))


def test_a_hard_win_is_proved_again_by_following_the_book_s_turns():
    # The prover takes over 11 million nodes if it searches each position anew.
    game = c6.Game("J10 I8 J8")
    proof = c6.solve(game, nodes=4_000_000, threads=1, kind="any")
    assert proof.verdict == "win" and proof.win_in <= c6.book(game)[0].win_in


def test_solve_answers_from_the_book_however_little_it_may_search(tmp_path):
    game = c6.Game("J10 J13 K13").transformed(3)
    [entry], proof = c6.book(game), c6.solve(game, nodes=1, threads=1)
    assert (proof.verdict, proof.win_in, proof.line) == ("win", entry.win_in, (entry.turn,))
    stop = c6.Stop()
    stop.set()
    assert proof.reply("A1", "S1", stop=stop).verdict == "unknown"
    assert 0 < proof.reply("A1", "S1").win_in < entry.win_in
    proof.save(tmp_path / "book.c6proof")
    assert 0 < c6.verify(tmp_path / "book.c6proof").win_in <= entry.win_in


def test_a_win_from_the_book_pickles_and_is_never_saved_without_its_steps(tmp_path, monkeypatch):
    proof = c6.solve(c6.Game("J10 I8 J8"), nodes=1, threads=1)
    assert pickle.loads(pickle.dumps(proof)) == proof
    monkeypatch.setattr(wins, "MEMORY_MB", 1)
    with pytest.raises(MemoryError, match="more memory than the prover may use"):
        proof.save(tmp_path / "book.c6proof")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("first", ["G11", "M11", "G9", "M9"])
def test_in_mid_turn_the_book_s_win_is_the_image_that_has_the_first_stone(first):
    opening = c6.Game("J10 J9 J11")
    game = c6.Game([*opening.stones, first])
    win = wins.announced(game)
    [entry] = file.built_in().page(key_of(opening).name).entries
    assert turned((c6.Point(first), *win.goal.turn), win.symmetry) == entry.turn
    assert c6.solve(game, turn=win.goal.turn, nodes=1).win_in == entry.win_in


def test_solve_judges_a_turn_from_the_book():
    game = c6.Game("J10 I8 J8")
    [entry] = c6.book(game)
    lost = c6.solve(c6.Game("J10"), turn="I8 J8", nodes=1)
    assert (lost.verdict, lost.win_in, lost.line[1]) == ("loss", -entry.win_in, entry.turn)
    assert lost.reply("I8", "J8").win_in == entry.win_in
    assert c6.solve(game, turn=entry.turn, nodes=1).win_in == entry.win_in


def test_the_loss_after_the_book_s_winning_turn_is_proved_with_its_turns():
    game = c6.Game("J10 I8 J8")
    [entry] = c6.book(game)
    game.play(entry.turn)
    assert -entry.win_in < c6.solve(game, nodes=4_000_000, threads=1).win_in < 0


def test_a_side_that_has_thrown_the_book_s_win_away_can_be_proved_lost():
    game = c6.Game("J10 A1 S2")
    game.play(c6.book(game)[0].turn)
    for turn in ("C3 C4", "S19 R17", "E16 F16", "A19 S10", "G16 C5", "A10 Q19", "C6 H16"):
        game.play(turn)
    proof = c6.solve(game, threads=1)
    assert proof.win_in == -1 and proof.nodes < 200_000
