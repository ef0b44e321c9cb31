from dataclasses import replace

import pytest

import connect6_core as c6
from analysed import IGNORED_FOUR, WIN_IN_2, game
from connect6_core.analysis import examiner
from connect6_core.records import format_games


@pytest.fixture(autouse=True)
def _small_budget(monkeypatch):
    monkeypatch.setattr(examiner, "NODES", 500)


def test_a_review_keeps_the_record_and_does_not_pile_up():
    record = c6.Record(game(IGNORED_FOUR), black="Ann")
    record.tree.main_line()[5].comment = "Hm]"
    entries = c6.review(record.game)
    (noted,) = c6.parse_games(format_games(c6.annotate(record, entries)))
    assert (noted.game, noted.black) == (record.game, "Ann")
    node = noted.tree.main_line()[5]
    assert node.comment.startswith("Hm]\nReview: losing (loses in 1); six left open (")
    assert node.properties["BM"] == ("2",)
    assert node.parent.children[1].stones == entries[5].best
    assert c6.annotate(noted, entries) == noted
    assert record.tree.main_line()[5].comment == "Hm]"


def test_a_game_that_stops_in_mid_turn_keeps_its_main_line():
    played = game(IGNORED_FOUR)
    for _ in range(3):
        played.undo()
    assert c6.annotate(played, c6.review(played)).game == played


def test_a_proof_becomes_a_variation_with_a_comment():
    record, proof = c6.Record(game(WIN_IN_2, "A7 S7")), c6.solve(game(WIN_IN_2), threads=1)
    noted = c6.annotate(record, proof)
    fork = noted.tree.main_line()[-2]
    assert noted.game == record.game
    assert fork.comment.startswith("Analysis: black wins in 2: ")
    assert fork.children[1].end().game().outcome is c6.Outcome.BLACK
    assert c6.annotate(noted, proof) == noted


@pytest.mark.parametrize("result", [None, c6.Outcome.WHITE])
@pytest.mark.parametrize("first_stones", [0, 1])
def test_a_proof_from_the_end_is_a_variation(result, first_stones):
    position = game(WIN_IN_2, *map(str, c6.solve(game(WIN_IN_2), threads=1).turn[:first_stones]))
    proof = c6.solve(position, threads=1)
    (noted,) = c6.parse_games(format_games(c6.annotate(c6.Record(position, result=result), proof)))
    assert (noted.game, noted.result) == (position, result)
    assert "wins in 2" in noted.tree.main_line()[-1].comment
    assert c6.Outcome.BLACK in [node.game().outcome for node in noted.tree.root.walk()]
    assert c6.annotate(noted, proof) == noted


def test_only_our_own_words_and_marks_are_replaced():
    record = c6.Record(game(IGNORED_FOUR))
    theirs = "Review: ask Ben about this\nAnalysis: mine\u2028still mine\n"
    for node in record.tree.main_line():
        node.comment = theirs
    record.tree.main_line()[0].properties["BM"] = ("1",)
    entries = c6.review(record.game)
    milder = [replace(entry, judgement=c6.Judgement.GOOD, reason=None) for entry in entries]
    proof = c6.solve(record.tree.main_line()[5].game(), threads=1)
    for findings in (entries, proof, milder):
        (record,) = c6.parse_games(format_games(c6.annotate(record, findings)))
    nodes = record.tree.main_line()
    assert all(node.comment.startswith(theirs) for node in nodes)
    assert all(node.comment.count("Review: ") == 2 for node in nodes)
    assert "Review: good" in nodes[5].comment and "Analysis: black wins" in nodes[5].comment
    assert ["BM" in node.properties for node in nodes] == [True] + [False] * (len(nodes) - 1)


def test_the_words_of_an_earlier_release_stay_and_are_not_doubled():
    played = game(IGNORED_FOUR)
    entries = c6.review(played)
    old = c6.annotate(played, entries)
    for node in old.tree.root.walk():
        node.properties.pop("ADDED", None)
    comments = [node.comment for node in old.tree.root.walk()]
    assert [node.comment for node in c6.annotate(old, entries).tree.root.walk()] == comments


def test_the_analysis_of_another_game_is_refused():
    entries = c6.review(game("J10 K11 K9"))
    with pytest.raises(ValueError, match="has 2 turns, but the game has 1"):
        c6.annotate(game("J10"), entries)
    with pytest.raises(ValueError, match="its turn 2 is K11 K9, not A1 A2"):
        c6.annotate(game("J10 A1 A2"), entries)
    with pytest.raises(ValueError, match="not in the record's main line"):
        c6.annotate(game("J10"), c6.solve(game(WIN_IN_2), threads=1))
    with pytest.raises(ValueError, match="no proof"):
        c6.annotate(game("J10"), c6.solve(game("J10"), nodes=1))
    with pytest.raises(TypeError, match="Record or a Game"):
        c6.annotate("J10", entries)


@pytest.mark.parametrize("kind", ["double", "any"])
@pytest.mark.parametrize("result", [None, *c6.Outcome])
def test_a_proof_that_repeats_the_last_turns_does_not_prolong_the_game(kind, result):
    proof = c6.solve(game(WIN_IN_2), kind=kind, threads=1, nodes=100_000)
    record = c6.Record(game(WIN_IN_2, *map(str, proof.turn)), result=result)
    noted = c6.annotate(record, proof)
    assert (noted.game, noted.result) == (record.game, result)
    assert "wins in 2" in noted.tree.main_line()[-2].comment
