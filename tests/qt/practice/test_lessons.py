"""What the lessons say is true, by the naive rules, and their judges agree."""

from itertools import combinations

import pytest

import connect6_core as c6
import naive
from connect6_core.analysis.puzzles import Result
from connect6_core.game import after
from connect6_qt.dialogs.help_pages import pages
from connect6_qt.practice.lessons import lessons
from connect6_qt.practice.puzzle import points
from connect6_qt.practice.remarks import LessonJudge
from proof_checker import check_proof

STEPS = {e.id.removeprefix("lesson/"): e for lesson in lessons() for e in lesson.exercises}


def board(name, turn=""):
    return naive.Board.of(after(STEPS[name].game(), points(turn)))


def rule(name, turn):
    step = STEPS[name]
    return step.answer(step.game(), points(turn), step.solution, c6.Stop())


def accepted(name, among=None):
    """Every single stone that is right, or every pair of the points named in `among`."""
    free = (among or "").split() or board(name).empty_points()
    turns = map(" ".join, combinations(free, 1 if STEPS[name].one_stone else 2))
    return {turn for turn in turns if rule(name, turn).feedback.result is Result.SOLVED}


def live(position, color, stones):
    own = position.stones[color]
    return [window for window in position.live_windows(color) if len(window & own) >= stones]


def test_there_is_a_lesson_for_the_rules_for_each_tip_and_for_the_opening():
    tips = pages()["Five tips"]
    assert len(lessons()) == 2 + len(tips)
    assert all(t.heading.startswith(c.title) for t, c in zip(tips, lessons()[1:-1], strict=True))
    assert len(STEPS) == sum(len(lesson.exercises) for lesson in lessons())


@pytest.mark.parametrize("name", STEPS)
def test_the_hint_is_right_in_either_order_and_a_far_turn_is_not(name):
    step = STEPS[name]
    right = (
        Result.SOLVED if isinstance(step.answer, LessonJudge) or "opening" in name else Result.WINS
    )
    for turn in (step.solution.turn, step.solution.turn[::-1]):
        assert rule(name, " ".join(map(str, turn))).feedback.result is right
    if isinstance(step.answer, LessonJudge):
        assert step.game().to_move is c6.Color.BLACK
        far = rule(name, "A19" if step.one_stone else "A19 S1")
        assert (far.feedback.result is Result.SOLVED) == (name in ("first-stone", "two-stones"))
        assert far.text and "{" not in far.text


@pytest.mark.parametrize(
    ("name", "black", "white"),
    [
        ("six", 2, 0),
        ("seven", 1, 0),
        ("block-one", 0, 1),
        ("block-two", 0, 2),
        ("make-three", 0, 0),
        ("gapped-six", 1, 0),
        ("gapped-block", 0, 1),
        ("far-fours", 0, 2),
        ("win-first", 1, 2),
        ("one-for-two", 0, 1),
        ("block-and-attack", 0, 1),
        ("block-that-attacks", 0, 1),
        ("room-for-six", 0, 0),
        ("shut-in", 0, 0),
        ("two-threes", 0, 0),
        ("double-threat", 0, 0),
    ],
)
def test_no_position_has_threats_that_its_text_leaves_out(name, black, white):
    assert (board(name).blocks("black")[0], board(name).blocks("white")[0]) == (black, white)


def test_the_rules():
    assert len(board("first-stone")) == 0
    assert [len(turn) for turn in rule("first-stone", "A1").feedback.line] == [2]
    stones = board("two-stones", "A1 S19").stones
    assert (len(stones["black"]), len(stones["white"])) == (3, 2)
    assert accepted("six", "F10 G10 L10 M10") == {"F10 G10", "G10 L10", "L10 M10"}
    assert accepted("seven") == {"J10"}
    assert len(board("seven", "J10").winning_line()) == 7


def test_counting_threats():
    assert accepted("block-one") == {"M10", "N10"}
    assert list(map(naive.names, STEPS["block-one"].windows)) == board("block-one").threats("white")
    assert len(board("block-two").threats("white")) == 3
    assert accepted("block-two", "G10 H10 M10 N10") == {"G10 M10", "H10 M10", "H10 N10"}
    assert board("make-three", "K12 L8").blocks("black")[0] == 3
    assert "can still block" in rule("make-three", "L12 L8").text


def test_watching_fours():
    black = board("gapped-six").stones["black"]
    rays = (naive.ray(point, way, 3) for point in black for way in naive.DIRECTIONS)
    assert not any(black.issuperset(ray) for ray in rays)
    assert board("gapped-six", "H8 K11").winner == "black"
    assert accepted("gapped-block") == {"J11", "K10"}
    missed = rule("gapped-block", "A1").feedback.windows
    assert list(map(naive.names, missed)) == board("gapped-block").threats("white")
    assert len(board("far-fours").threats("white")) == 2
    assert accepted("far-fours", "E6 E9 L11 O14") == {"E6 L11", "E6 O14", "E9 L11", "E9 O14"}
    assert rule("win-first", "H12 M12").feedback.result is Result.MISSES
    assert board("win-first", "I10 L10").winner == "black"


def test_splitting_stones():
    assert len(board("one-for-two").threats("white")) == 2
    assert accepted("one-for-two") == {"J10"}
    split = board("block-and-attack", "M12 L9")
    assert (split.blocks("white")[0], split.blocks("black")[0]) == (0, 2)
    assert rule("block-and-attack", "H9 L9").headline == "You left a four open"
    assert board("block-that-attacks").gaps("white") == [{"K12", "L12"}]
    assert accepted("block-that-attacks", "K12 L12 J7 F7") == {"L12 J7", "L12 F7"}
    assert board("block-that-attacks", "L12 J7").blocks("black")[0] == 3


def test_windows_of_six():
    assert all("J12" in window for window in live(board("room-for-six"), "black", 3))
    assert accepted("room-for-six") == {"F12", "G12", "H12", "L12", "M12", "N12"}
    outlined = set(map(naive.names, STEPS["shut-in"].windows))
    assert outlined == set(live(board("shut-in"), "white", 3))
    assert accepted("shut-in") == {"L10", "M10"}
    assert len(rule("shut-in", "H10").feedback.windows) == 1
    assert accepted("two-threes") == {"K10"}
    for next_stone in ("J10", "K11"):
        assert board("two-threes", f"K10 {next_stone}").threats("black")


def test_keeping_the_initiative():
    assert board("double-threat", "H10 K10").blocks("black")[0] == 2
    assert "a stone to spare" in rule("double-threat", "H10 M10").text
    for name, turns in (("chain-of-three", 3), ("chain-of-four", 4)):
        game = STEPS[name].game()
        proof = c6.solve(game, kind="double", threads=1, nodes=10**6)
        assert proof.win_in == turns == STEPS[name].solution.win_in
        assert check_proof(game, proof) > 0
