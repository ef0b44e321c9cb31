from concurrent.futures import CancelledError
from itertools import pairwise

import pytest

import connect6_core as c6
from analysed import IGNORED_FOUR, LOST_BUT_CAN_BLOCK, ONE_FOUR, OVERLOOKED_SIX, WIN_IN_2, game
from connect6_core.analysis import MARGIN, REAL_CHANCE, Analyst, Judgement, examiner
from connect6_core.analysis.entry import chances
from connect6_core.game import after, positions_of, six_now
from positions import full_board


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 2000)


def from_here(position, stones):
    """A game with `position` set up, so that only `stones` are reviewed."""
    played = c6.Game(position)
    start = c6.Game.from_position(
        *([point for point in played.stones if played[point] is color] for color in c6.Color)
    )
    for stone in stones.split():
        start.place(stone)
    return start


def self_play(seed):
    engine, played = c6.Engine(1, 1, level=2, seed=seed), c6.Game("J10")
    while played.outcome is None and len(played.stones) < 40:
        played.play(*engine.search(played).turn)
    return played


def test_an_ignored_four_loses():
    ignored, six = c6.review(from_here(ONE_FOUR, "A7 S7 N10 O10"))
    assert (str(ignored.judgement), ignored.win_in) == ("losing", -1)
    assert (str(ignored.reason), six.reason) == ("six left open", None)
    assert not six_now(after(game(ONE_FOUR), ignored.best))
    assert (str(six.judgement), six.win_in, six.best) == ("good", 1, six.turn)


def test_an_overlooked_six_is_a_missed_win():
    entry = c6.review(game(OVERLOOKED_SIX))[-2]
    assert (str(entry.judgement), entry.best_win_in) == ("missed win", 1)
    assert set(map(str, entry.best)) == set(map(str, entry.reason.points)) == {"N10", "O10"}
    assert str(entry.reason) == "six missed"


def test_a_failed_block_is_named_but_not_blamed_in_a_lost_game():
    (failed,) = c6.review(from_here(LOST_BUT_CAN_BLOCK, "H15 H8"))
    assert (str(failed.judgement), str(failed.reason)) == ("forced", "six left open")
    assert set(map(str, failed.reason.points)) == {"H9", "H14"}
    assert not six_now(after(game(LOST_BUT_CAN_BLOCK), failed.best))
    (blocked,) = c6.review(from_here(LOST_BUT_CAN_BLOCK, "H14 H9"))
    assert (blocked.judgement, blocked.reason) == (Judgement.FORCED, None)


@pytest.mark.parametrize("turn", ["I10 E6", "E2 M10", "E6 M10"])
def test_every_winning_turn_is_good_and_the_defence_is_forced(turn):
    attack, defence = c6.review(from_here(WIN_IN_2, f"{turn} A7 S7"))
    assert (attack.judgement, attack.win_in) == (Judgement.GOOD, 2)
    assert (defence.judgement, defence.win_in, defence.last_chance) == (Judgement.FORCED, -1, False)


def test_a_slower_win_is_not_a_missed_one():
    entry = c6.review(from_here(f"{WIN_IN_2} I10 E6 A7 S7", "C16 Q3"))[0]
    assert (entry.judgement, entry.win_in, entry.best_win_in) == (Judgement.GOOD, 2, 1)
    assert str(entry.reason) == "six missed"


def test_the_only_block_is_forced():
    (entry,) = c6.review(from_here("J10 A1 S1 K10 L10 A19 S19 M10 N10", "O10 I10"))
    assert (entry.judgement, entry.best) == (Judgement.FORCED, entry.turn)


def test_the_one_way_to_block_is_the_only_turn_and_a_win_is_best():
    (entry,) = c6.review(from_here("J10 K11 K9 K10 L10 L11 L9 M10 N10", "O10 I10"))
    assert entry.merit is c6.Merit.ONLY
    attack, defence = c6.review(from_here(WIN_IN_2, "I10 E6 A7 S7"))
    assert (attack.merit, defence.merit) == (c6.Merit.BEST, None)


def test_the_opening_that_a_match_imposed_is_not_blamed(tmp_path):
    players = (c6.Engine(level=1, seed=seed) for seed in (1, 2))
    c6.match(*players, games=2, openings=["J10 K11 K9 A1 S19"], output=tmp_path / "match.sgf")
    record = c6.read_games(tmp_path / "match.sgf")[0]
    assert c6.review(record.game)[2].judgement.is_fault
    entries = c6.review(record)
    assert [entry.imposed for entry in entries[:4]] == [True, True, True, False]
    assert not any(e.judgement.is_fault or e.reason or e.last_chance for e in entries[:3])


def test_a_better_turn_is_checked_at_least_as_hard_as_the_turn_played():
    played, analyst = self_play(1), Analyst(threads=1)
    pairs = zip(positions_of(played), analyst.review(played), strict=False)
    unproved = [(at, e) for at, e in pairs if e.judgement.is_fault and not e.best_win_in]
    assert unproved
    for position, entry in unproved:
        better, replaced = (analyst.known(after(position, t)) for t in (entry.best, entry.turn))
        assert better.score == pytest.approx(-entry.best_score)
        assert better.nodes >= replaced.nodes or replaced.win_in


def test_a_draft_of_every_turn_comes_first():
    played, drafts = self_play(2), []
    entries = Analyst(threads=1).review(played, on_draft=drafts.append)
    assert len(drafts) > 1
    assert {len(draft) for draft in drafts} == {len(entries)}


def test_a_stopped_review_leaves_its_draft():
    played, stop = self_play(2), c6.Stop()
    with pytest.raises(CancelledError) as stopped:
        Analyst(threads=1).review(played, stop, on_draft=lambda _: stop.set())
    assert [entry.turn for entry in stopped.value.entries] == list(played.turns)


def test_a_wasted_turn_is_a_fault():
    assert c6.review(game("J10 K11 K9 A1 S19"))[-1].judgement.is_fault


@pytest.mark.parametrize("seed", range(3))
def test_every_entry_meets_its_definition(seed):
    played, position = self_play(seed), c6.Game()
    entries = c6.review(played)
    assert [entry.turn for entry in entries] == list(played.turns)
    for number, entry in enumerate(entries, 1):
        assert (entry.number, entry.color) == (number, position.to_move)
        position.copy().play(*entry.best)
        if entry.judgement is Judgement.MISTAKE:
            assert entry.best_score - entry.score >= MARGIN
        elif entry.judgement is Judgement.MISSED_WIN:
            assert entry.best_win_in > 0 >= (entry.win_in or 0)
        elif entry.judgement is Judgement.LOSING:
            assert entry.win_in < 0
            assert entry.best_win_in is None or entry.reason == "six left open"
        assert entry.reason.points if entry.judgement.is_fault else not entry.reason or entry.win_in
        position.play(*entry.turn)
    marked = [entry for entry in entries if entry.last_chance]
    if played.outcome is not None:
        losers = [entry for entry in entries if entry.color is not played.outcome.winner]
        real = [e for e in losers if chances(e.best_score, e.best_win_in) >= REAL_CHANCE]
        assert marked == real[-1:]
    assert len(marked) <= 1
    for entry, following in pairwise(entries):
        assert entry.score == pytest.approx(-following.best_score, abs=0.001)
        is_blamed = following.judgement.is_fault and following.reason != "six left open"
        assert not ((entry.win_in or 0) > 0 and is_blamed)
    assert any(entry.judgement.is_fault for entry in entries)


def test_threads_do_not_change_a_review():
    played = self_play(7)
    assert c6.review(played, threads=1) == c6.review(played, threads=3)


def test_games_of_any_length():
    assert c6.review(c6.Game()) == ()
    assert [str(entry.judgement) for entry in c6.review(c6.Game("J10"))] == ["good"]
    stones = full_board()
    last = c6.review(from_here(stones[:-6], " ".join(stones[-6:])))[-1]
    assert (last.judgement, last.score, last.last_chance) == (Judgement.FORCED, 0, False)


@pytest.mark.parametrize("stone", ["N10", "M11"])
def test_a_half_turn_is_judged_with_its_best_second_stone(stone):
    (entry,) = c6.review(from_here(ONE_FOUR, stone))
    assert entry.turn == entry.pv[0][:1] == (c6.Point.parse(stone),)
    assert not six_now(after(game(ONE_FOUR), entry.pv[0]))


def test_progress_rises_to_one_and_stop_cancels():
    shares, stop = [], c6.Stop()
    c6.review(game(IGNORED_FOUR), on_progress=shares.append)
    assert shares == sorted(set(shares))
    assert len(shares) > 5 and shares[-1] == 1
    with pytest.raises(CancelledError):
        c6.review(game(IGNORED_FOUR), stop=stop, on_progress=lambda _: stop.set())


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"game": "J10"}, TypeError),
        ({"effort": 0}, ValueError),
        ({"threads": 0}, ValueError),
        ({"stop": True}, TypeError),
        ({"on_progress": 1}, TypeError),
    ],
)
def test_bad_arguments_are_named(arguments, error):
    with pytest.raises(error, match=next(iter(arguments))):
        c6.review(**{"game": c6.Game("J10"), **arguments})


def test_only_a_proof_is_certain():
    assert [chances(score, None) for score in (-1, 0, 0.24, 1)] == [1, 50, 62, 99]
    assert [chances(1, 3), chances(-1, -3)] == [100, 0]
