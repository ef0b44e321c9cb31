"""One value for each position, from findings that are given."""

import pytest

import connect6_core as c6
from connect6_core.analysis import Advice, Analyst
from connect6_core.analysis.memory import Memory
from connect6_core.game import after
from connect6_core.point import names

START = c6.Game("H8 I9 I7", size=15)


def turn(text):
    return tuple(map(c6.Point.parse, text.split()))


def search(nodes, *scored):
    lines = tuple(c6.Line(turn(text), score, None, (turn(text),)) for text, score in scored)
    return Advice(lines, None, 5, nodes)


def listed(memory, game=START):
    return [(names(line.turn), round(line.score, 2)) for line in memory.recall(game).lines]


@pytest.fixture
def memory():
    memory = Memory()
    memory.learn(START, search(1000, ("G7 G8", 0.3), ("G9 H9", 0.15)))
    return memory


def test_what_is_learnt_later_flows_back_through_every_turn(memory):
    child = after(START, turn("G7 G8"))
    memory.learn(child, search(1000, ("G6 G9", -0.3)))
    memory.learn(after(child, turn("G6 G9")), search(1000, ("F8 E8", -0.6)))
    assert listed(memory, child) == [("G6 G9", 0.6)]
    assert listed(memory) == [("G9 H9", 0.15)]


def test_a_turn_that_the_search_passed_over_counts_too(memory):
    memory.learn(after(START, turn("I8 J8")), search(1000, ("G6 G9", -0.9)))
    assert listed(memory) == [("I8 J8", 0.9)]


def test_a_quick_look_does_not_overrule_a_far_deeper_one_but_a_proof_does(memory):
    child = after(START, turn("G7 G8"))
    memory.learn(child, search(10, ("G6 G9", 0.9)))
    memory.learn(START, search(10, ("A1 A2", 0.9)))
    assert listed(memory)[0] == ("G7 G8", 0.3)
    memory.learn(child, Advice.proved_by(c6.Line(turn("G6 G9"), 1.0, 9, (turn("G6 G9"),))))
    assert listed(memory) == [("G9 H9", 0.15)]
    assert memory.line(START, turn("G8 G7")).win_in == -9


def test_a_settled_value_gives_way_only_to_a_real_change(memory):
    memory.settle(START)
    child = after(START, turn("G7 G8"))
    memory.learn(child, search(1000, ("G6 G9", -0.4)))
    assert memory.recall(START).score == 0.3
    memory.learn(child, search(2000, ("G6 G9", -0.8)))
    assert memory.recall(START).score == 0.8


def test_the_review_the_hint_and_the_books_list_read_one_value():
    analyst, opening, stop = Analyst(threads=1), c6.Game("J10 I8 H9"), c6.Stop()
    entry = analyst.judge(c6.Game("J10"), opening.last_turn, stop)
    advice = analyst.advise(opening, 0.01, stop, reuse=True)
    assert entry.score == -advice.score == pytest.approx(-c6.book(opening)[0].score)


def test_only_the_proofs_own_line_is_taken_from_a_lost_position():
    proved, guessed = (
        c6.Line(turn(first), -1.0, -4, (turn(first), turn("A1 A2"))) for first in ("G7 G8", "G9 H9")
    )
    memory = Memory()
    memory.learn(START, Advice((proved, guessed), -4, 5, 1000))
    assert memory.recall(after(START, proved.turn)).win_in == 4
    assert memory.recall(after(START, guessed.turn)) is None


def test_a_settled_position_stops_listing_a_turn_that_is_refuted(memory):
    memory.settle(START)
    win = c6.Line(turn("G6 G7"), 1.0, 9, (turn("G6 G7"),))
    memory.learn(after(START, turn("G9 H9")), Advice.proved_by(win))
    assert listed(memory) == [("G7 G8", 0.3)]


def test_a_longer_proof_lends_its_defence_to_a_loss_that_had_none():
    memory, lost = Memory(), after(START, turn("G7 G8"))
    memory.learn_line(START, c6.Line(turn("G7 G8"), 1.0, 5, (turn("G7 G8"),)))
    memory.learn(lost, Advice.proved_by(c6.Line(turn("G6 G9"), -1.0, -7, (turn("G6 G9"),))))
    assert (memory.recall(lost).win_in, listed(memory, lost)) == (-4, [("G6 G9", -1)])


@pytest.mark.parametrize("symmetry", range(1, 8))
@pytest.mark.parametrize("win_in", [3, -3])
def test_a_proof_holds_for_every_mirror_image(symmetry, win_in):
    game, memory, pv = after(START, turn("A2 C1")), Memory(), (turn("J8 K8"), turn("L8 G8"))
    memory.learn(game, Advice.proved_by(c6.Line(pv[0], win_in / 3, win_in, pv)))
    image = game.transformed(symmetry)
    memory.consult_book(image)
    known = memory.recall(image)
    assert known.win_in == win_in
    assert known.best.pv == tuple(tuple(p.transformed(symmetry, 15) for p in t) for t in pv)
