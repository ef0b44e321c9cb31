from concurrent.futures import CancelledError

import pytest

import connect6_core as c6
from analysed import IGNORED_FOUR, LOST_BUT_CAN_BLOCK, OPEN_FOUR, OVERLOOKED_SIX, WIN_IN_2, game
from connect6_core.analysis import MARGIN, REAL_CHANCE, Advice, Judgement, examiner
from connect6_core.analysis.entry import chances
from connect6_core.analysis.judging import Ruling, in_hindsight
from connect6_core.game import after, six_now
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
    ignored, six = c6.review(from_here(OPEN_FOUR, "A7 S7 N10 O10"))
    assert (str(ignored.judgement), ignored.win_in) == ("losing", -1)
    assert (str(ignored.reason), six.reason) == ("six left open", None)
    blocks = game(OPEN_FOUR).threats(c6.Color.BLACK).blocks
    assert set(ignored.best) in map(set, blocks)
    assert (str(six.judgement), six.win_in, six.best) == ("good", 1, six.turn)


def test_an_overlooked_six_is_a_missed_win():
    entry = c6.review(game(OVERLOOKED_SIX))[-2]
    assert (str(entry.judgement), entry.best_win_in) == ("missed win", 1)
    assert set(map(str, entry.best)) == set(map(str, entry.reason.points)) == {"N10", "O10"}
    assert str(entry.reason) == "six missed"


def test_a_failed_block_is_named_even_in_a_lost_game():
    (failed,) = c6.review(from_here(LOST_BUT_CAN_BLOCK, "H15 H8"))
    assert (str(failed.judgement), str(failed.reason)) == ("losing", "six left open")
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


@pytest.mark.parametrize(
    ("verdict", "best_win_in", "answer", "expected"),
    [
        ("mistake", None, "forced", "good"),
        ("missed win", 5, "forced", "good"),
        ("missed win", 1, "forced", "missed win"),
        ("mistake", None, "losing", "mistake"),
    ],
)
def test_a_turn_that_no_answer_survives_is_no_fault(verdict, best_win_in, answer, expected):
    def ruling(judgement, played, best):
        return Ruling(Judgement(judgement), played, best, Advice((best,), None, 1))

    first, second, third = ((c6.Point(n, 0), c6.Point(n, 1)) for n in range(3))
    played, best = c6.Line(first, 0.1, None, (first,)), c6.Line(second, 0.9, best_win_in, (second,))
    refuted = c6.Line(third, -1, -9, (third,))
    remedy = refuted if answer == "forced" else c6.Line(first, 0.0, None, (first,))
    found = in_hindsight(ruling(verdict, played, best), ruling(answer, refuted, remedy))
    assert (str(found.judgement), found.played.win_in) == (expected, None)
    assert chances(found.played.score, None) == (99 if expected == "good" else 55)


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
            assert entry.best_win_in is None or str(entry.reason) == "six left open"
        assert entry.reason.points if entry.judgement.is_fault else not entry.reason or entry.win_in
        position.play(*entry.turn)
    marked = [entry for entry in entries if entry.last_chance]
    if played.outcome is not None:
        losers = [entry for entry in entries if entry.color is not played.outcome.winner]
        real = [e for e in losers if chances(e.best_score, e.best_win_in) >= REAL_CHANCE]
        assert marked == real[-1:]
    assert len(marked) <= 1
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


@pytest.mark.parametrize(("stone", "judgement"), [("N10", "forced"), ("A7", "losing")])
def test_a_half_turn_is_judged_with_its_best_second_stone(stone, judgement):
    (entry,) = c6.review(from_here(OPEN_FOUR, stone))
    assert (entry.turn, str(entry.judgement)) == ((c6.Point.parse(stone),), judgement)


def test_progress_rises_to_one_and_stop_cancels():
    shares, stop = [], c6.Stop()
    c6.review(game(IGNORED_FOUR), on_progress=shares.append)
    assert shares == sorted(set(shares))
    assert (len(shares), shares[-1]) == (15, 1)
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
