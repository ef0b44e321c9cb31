import copy
import pickle
import re
import sys

import pytest

from connect6_core import Color, Game, IllegalStoneError, Outcome, Point, RecordError
from connect6_core.records import GameTree, Record, format_games, losses, parse_games

WON = "A1 S1 S2 A2 A3 S4 S5 A4 A5 S7 S8 A6"


def test_a_game_becomes_a_line_of_turns():
    game = Game("J10 K11 K9 A1")
    line = GameTree(game).main_line()
    assert [node.stones for node in line] == list(game.turns)
    assert [node.color for node in line] == [Color.BLACK, Color.WHITE, Color.BLACK]
    assert [node.half_played for node in line] == [False, False, True]
    assert line[1].game() == Game("J10 K11 K9")
    assert line[2].path() == line


def test_a_winning_first_stone_is_a_whole_turn():
    assert not GameTree(Game(WON)).root.end().half_played
    assert not GameTree(Game(WON[:-3])).root.end().place("A6").half_played


def test_playing_from_an_earlier_position_destroys_nothing():
    tree = GameTree(Game("J10 K11 K9 A1 A2"))
    variation = tree.root.children[0].play("I9", "I11")
    assert tree.game() == Game("J10 K11 K9 A1 A2")
    assert variation.address == (0, 1)
    assert tree.node_at([0, 1]) is variation
    variation.promote()
    assert tree.game() == Game("J10 I9 I11")
    assert variation.remove() is tree.root.children[0]
    assert tree == GameTree(Game("J10 K11 K9 A1 A2"))


def test_either_order_of_stones_is_one_branch():
    tree = GameTree(Game("J10 K11 K9 A1 A2"))
    opening, known, _ = tree.main_line()
    half = opening.place("K9")
    half.comment = "Which first?"
    assert half.game() == Game("J10 K9")
    assert half.place("K11") is known
    assert opening.play("K9", "K11") is known
    assert opening.place("K9").play("K11") is known
    assert opening.children == [known]
    assert known.comment == "Which first?"


def test_an_illegal_stone_changes_nothing():
    tree = GameTree(Game("J10 K11"))
    before = tree.copy()
    with pytest.raises(IllegalStoneError):
        tree.root.end().place("J10")
    with pytest.raises(IllegalStoneError):
        tree.root.children[0].play("A1", "J10")
    with pytest.raises(ValueError, match="cannot be removed"):
        tree.root.remove()
    with pytest.raises(ValueError, match="no such variation"):
        tree.node_at([0, -1])
    assert tree == before


def test_a_set_up_position_may_start_in_mid_turn():
    tree = GameTree(Game.from_position("J10", "K11"))
    node = tree.root.place("K9")
    assert (node.color, node.half_played) == (Color.WHITE, False)
    assert node.game()["J10"] is Color.BLACK
    with pytest.raises(ValueError, match="another position"):
        tree.add(Game("J10"))


def test_add_merges_a_game_and_finishes_a_half_played_turn():
    tree = GameTree(Game("J10 K11 K9 A1"))
    node = tree.add(Game("J10 K9 K11 A1 A2"))
    assert node.address == (0, 0, 0)
    assert tree == GameTree(Game("J10 K11 K9 A1 A2"))


@pytest.mark.parametrize(
    "change",
    [
        lambda node: node.play("A1", "A2"),
        lambda node: node.remove(),
        lambda node: setattr(node, "comment", "Hm."),
        lambda node: node.properties.update(XX=("1",)),
        lambda node: node.first_properties.update(XX=("1",)),
    ],
)
def test_copies_are_independent_and_any_change_tells(change):
    record = Record(Game("J10 K11 K9"), black="Ada")
    record.tree.root.comment = "Opened"
    for twin in (record.copy(), copy.deepcopy(record), pickle.loads(pickle.dumps(record))):
        assert twin == record
        change(twin.tree.root.end())
        assert twin != record


def test_the_deepest_tree_needs_no_recursion(full_board):
    nodes = "".join(format_games(full_board).split("\n")[1:]).rstrip(")")
    text = "(;GM[511]" + nodes.replace(";", "(;") + ")" * 362
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(150)
    try:
        (record,) = parse_games(text)
        last = record.tree.root.end()
        twin, twin_last = pickle.loads(pickle.dumps((record, last)))
        same = [twin, copy.deepcopy(record), record.copy(), *parse_games(format_games(record))]
        assert same == [record] * 4
    finally:
        sys.setrecursionlimit(limit)
    assert twin_last is twin.tree.root.end()
    assert record.game == full_board
    assert record.result is Outcome.DRAW


def test_the_result_follows_the_board_unless_declared():
    record = Record(Game(WON), result=Outcome.BLACK)
    assert record.result is Outcome.BLACK
    record.tree.root.end().remove()
    assert record.result is None
    record.result = Outcome.WHITE
    record.tree.root.end().place(Point.parse("B1"))
    assert record.result is Outcome.WHITE
    assert Record(Game(WON), ending="void").result is None
    record.result = "black"
    assert record.result is Outcome.BLACK
    with pytest.raises(TypeError, match="'draw' or None"):
        record.result = "1-0"


def first_children(text):
    """The stones that a program sees which always takes the first variation."""
    return re.findall(r";[BW]\[(..)\]", text[: text.index(")")])


@pytest.mark.parametrize("played", ["", "J10", "J10 K11", "J10 K11 K9", "J10 K11 K9 A1"])
def test_a_try_after_the_last_turn_is_a_variation(played):
    record = Record(Game(played), black="Ada", white="Ben")
    before = format_games(record)
    for tried in ("C3 D3 S1 S3 E3 F3 S5 S7 G3 H3", "R17 R15 R13"):
        node = record.tree.root.end()
        for point in tried.split():
            node = node.place(point, variation=True)
        node.comment = tried
        assert not node.in_main_line
    text = format_games(record)
    assert first_children(text) == first_children(before)
    for twin in (record, record.copy(), pickle.loads(pickle.dumps(record)), *parse_games(text)):
        assert twin == record
        assert (twin.game, twin.result) == (Game(played), None)
        assert twin.tree.root.end().game() == Game(played)
        assert sum(bool(node.comment) for node in twin.tree.root.walk()) == 2
    assert "variations" in losses(record, "text")
    assert format_games(record, "text") == format_games(Game(played), "text")


def test_a_variation_that_makes_six_gives_the_game_no_result():
    record = Record(Game(WON[:-9]))
    assert record.tree.add(Game(WON), variation=True).game().outcome is Outcome.BLACK
    assert record.result is None
    assert "RE[" not in format_games(record)


def test_playing_on_prolongs_the_game_by_just_that_turn():
    tree = GameTree(Game("J10"))
    tried = tree.add(Game("J10 K11 K9 A1 A2"), variation=True)
    assert tree != GameTree(Game("J10 K11 K9 A1 A2"))
    tree.root.end().place("K9").place("K11")
    assert tree.game() == Game("J10 K11 K9")
    tree.root.end().play("B1", "B2")
    assert tree.game() == Game("J10 K11 K9 B1 B2")
    tried.promote()
    assert tree.game() == Game("J10 K11 K9 A1 A2")


def test_a_game_can_end_earlier_and_lose_no_turn():
    tree = GameTree(Game("J10 K11 K9 A1 A2"))
    opening, reply, last = tree.main_line()
    reply.end_game_here()
    opening.promote()
    assert tree.main_line() == [opening, reply]
    assert (reply.children, reply.main_child) == ([last], None)
    reply.remove()
    assert tree.copy() == GameTree(Game("J10"))


def test_a_tree_keeps_its_size():
    game = Game("H8 A1 O15", size=15)
    record = Record(game)
    for twin in (record, record.copy(), pickle.loads(pickle.dumps(record))):
        assert twin.game == twin.tree.root.end().game() == game
    assert record != Record(Game("H8 A1 O15"))
    with pytest.raises(IllegalStoneError, match="off the 15×15 board"):
        record.tree.root.end().place("P1")
    with pytest.raises(ValueError, match="size 19, not 15"):
        record.tree.add(Game("H8"))
    assert format_games(record) == "(;FF[4]GM[511]SZ[15]CA[UTF-8]\n;B[hh];W[ao];W[oa])\n"
    for format in ("contest", "littlegolem"):
        with pytest.raises(RecordError, match="only 19×19, not 15×15"):
            format_games(record, format)


def test_a_game_that_has_no_nodes_yet_can_end_at_its_start():
    record = Record(Game("J10 K11 K9"))
    record.tree.root.end_game_here()
    assert record.game == record.copy().game == parse_games(format_games(record))[0].game == Game()
