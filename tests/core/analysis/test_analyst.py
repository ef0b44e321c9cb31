import csv
from concurrent.futures import CancelledError
from importlib.resources import files

import pytest

import connect6_core as c6
from analysed import IGNORED_FOUR, OPEN_FOUR, WIN_IN_2, game
from connect6_core.analysis import MARGIN, Analyst, Judgement, examiner
from connect6_core.analysis.memory import Memory
from connect6_core.analysis.walkthrough import WalkPosition
from connect6_core.game import after


@pytest.fixture
def analyst(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 2000)
    return Analyst(threads=1, hash_mb=1)


def advise(analyst, position):
    return analyst.advise(position, 0.02, c6.Stop())


def test_hints_against_a_four_all_block_it_and_are_in_order(analyst):
    position = game(OPEN_FOUR)
    advice = advise(analyst, position)
    blocks = list(map(set, position.threats(c6.Color.BLACK).blocks))
    assert all(set(line.turn) in blocks for line in advice.lines)
    scores = [line.score for line in advice.lines]
    assert scores == sorted(scores, reverse=True)
    assert scores[0] - scores[-1] < MARGIN


def test_where_there_is_a_win_only_wins_are_hinted(analyst):
    advice = advise(analyst, game(WIN_IN_2))
    assert advice.win_in == 2
    assert all(line.win_in > 0 for line in advice.lines)
    assert advise(analyst, game(WIN_IN_2, "I10 E6")).win_in == -1


def test_a_second_stone_counts_as_advised_only_after_an_advised_first(analyst):
    start = game("J10 K11 K9")
    good = advise(analyst, start).lines[0].turn[1]
    for first, advised in ((good, True), (c6.Point(0, 0), False)):
        half = start.copy()
        half.place(first)
        (second,) = advise(analyst, half).lines[0].turn
        assert analyst.was_advised(start, (second, first)) is advised


def test_following_even_the_last_hint_is_never_a_mistake_or_a_missed_win(analyst):
    played = game("J10")
    while played.outcome is None and len(played.turns) < 16:
        played.play(*advise(analyst, played).lines[:3][-1].turn)
    judgements = {entry.judgement for entry in analyst.review(played)[1:]}
    assert Judgement.GOOD in judgements
    assert not judgements & {Judgement.MISTAKE, Judgement.MISSED_WIN}


def test_looking_at_a_position_need_not_count_as_a_hint(analyst):
    start = game("J10 K11 K9")
    advice = analyst.advise(start, 0.02, c6.Stop(), hint=False)
    assert not analyst.was_advised(start, advice.best.turn)
    assert analyst.known(start).best.turn == advice.best.turn


def test_a_proof_is_known_along_its_line_and_after_either_stone(analyst):
    start = game(WIN_IN_2)
    assert analyst.known(start) is None
    line = analyst.find_win(start, 5, c6.Stop())
    known = [analyst.known(after(start, sum(line.pv[:count], ()))).win_in for count in range(3)]
    assert known == [2, -1, 1]
    for first, second in (line.turn, line.turn[::-1]):
        half = analyst.known(after(start, [first]))
        assert (half.win_in, half.best.turn) == (2, (second,))


def test_hints_and_reviews_know_a_proof_that_they_could_not_find(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 1)
    rows = (files("connect6_core.benchmark") / "wins.tsv").read_text().splitlines()
    longest = max(csv.DictReader(rows, delimiter="\t"), key=lambda row: int(row["win_in"]))
    start, analyst, stop = game(longest["stones"]), Analyst(threads=1, hash_mb=1), c6.Stop()
    set_up = c6.Game.from_position(*([p for p in start.stones if start[p] is c] for c in c6.Color))
    played = after(set_up, start.empty_points()[:2])
    assert analyst.review(played)[0].best_win_in is None
    assert not analyst.knows_more(played)

    line = analyst.find_win(start, 10, stop)
    assert analyst.knows_more(played)
    assert analyst.advise(start, 0.001, stop).win_in == line.win_in
    (entry,) = analyst.review(played)
    assert (entry.judgement, entry.best_win_in) == (Judgement.MISSED_WIN, line.win_in)
    assert not analyst.knows_more(played)


def test_what_a_review_proves_is_known_to_the_hints(analyst):
    entries = analyst.review(game(IGNORED_FOUR))
    position = c6.Game()
    for entry in entries:
        if entry.best_win_in and entry.best_win_in > 0:
            assert 0 < analyst.known(position).win_in <= entry.best_win_in
        assert analyst.known(position).lines
        position.play(entry.turn)


def test_one_turn_is_judged_as_in_a_review(analyst):
    entry = analyst.judge(game(OPEN_FOUR), game("A7 S7").stones, c6.Stop())
    reviewed = c6.review(game(IGNORED_FOUR))[5]
    for field in ("number", "turn", "judgement", "win_in", "reason"):
        assert getattr(entry, field) == getattr(reviewed, field)


def test_stopping_cancels(analyst):
    stop = c6.Stop()
    with pytest.raises(CancelledError):
        analyst.advise(game("J10"), 60, stop, lambda advice: stop.set())
    with pytest.raises(CancelledError):
        analyst.find_win(game("J10 K11 K9"), 60, stop)


def test_no_win_is_found_where_there_is_none(analyst):
    assert analyst.find_win(game("J10"), 0.05, c6.Stop()) in (c6.Verdict.NONE, c6.Verdict.UNKNOWN)


@pytest.mark.parametrize("defend", [None, "blocks", "corner"])
@pytest.mark.parametrize(
    "position", [WIN_IN_2, f"{WIN_IN_2} I10", f"{WIN_IN_2} I10 E6", f"{WIN_IN_2} I10 E6 H10"]
)
def test_a_walk_ends_in_six_against_any_defence(analyst, position, defend):
    stop, start = c6.Stop(), game(position)
    step = WalkPosition.first(start, analyst.find_win(start, 5, stop))
    promised, attacks = step.win_in, 0
    while step.game.outcome is None:
        defence = None
        if not step.defending:
            attacks += 1
        elif defend:
            points = step.game.empty_points()
            if defend == "blocks":
                windows = step.game.threats(step.attacker).windows
                points = [point for point in points if any(point in w for w in windows)]
            defence = tuple(points[: step.game.stones_left])
        step = step.advance(stop, defence)
    assert (step.game.outcome, step.win_in) == (c6.Outcome.BLACK, 0)
    assert attacks <= promised


@pytest.mark.parametrize("keeps_proof", [True, False])
def test_a_walk_follows_a_loss_to_quiet_turns(analyst, keeps_proof):
    stop, start = c6.Stop(), game("J10 H9 S19 K9 L10")
    line = analyst.find_win(start, 100, stop)
    assert line.win_in < 0
    if not keeps_proof:
        line = c6.Line(line.turn, line.score, line.win_in, line.pv[:1])
    step = WalkPosition.first(start, line)
    while step.game.outcome is None:
        step = step.advance(stop)
    assert step.game.outcome is c6.Outcome.BLACK


def test_a_second_look_proves_what_only_seemed_decided():
    looker = examiner.Examiner(1, c6.Stop(), Memory())
    lost = game("J10 A1 S2 J9 L11")
    assert looker.assess(lost).win_in is None
    assert looker.assess(lost, examiner.DEEPEST).lost


def test_a_walk_goes_on_where_its_line_stops():
    turn, stop = (c6.Point.parse("I10"), c6.Point.parse("E6")), c6.Stop()
    step = WalkPosition.first(game(WIN_IN_2), c6.Line(turn, 1.0, 2, (turn,)))
    for _ in range(3):
        step = step.advance(stop)
    assert step.game.outcome is c6.Outcome.BLACK
