"""Playing, Undo and Redo, with no widgets."""

import time
from itertools import pairwise

import pytest

from connect6_core import Color, Game, Outcome
from connect6_qt.model import GameOptions, Session, editing, navigation
from connect6_qt.model.status import status
from qt_driver import play, points, stones

TWO = GameOptions(computer=None)


def branches(node):
    return [" ".join(map(str, child.stones)) for child in node.children]


def test_the_computer_answers_stone_by_stone(qtbot, session, puppet):
    seen = []
    session.position_changed.connect(lambda: seen.append(stones(session)))
    puppet.will_play("K11 K9")
    play(qtbot, session, "J10")
    assert seen == ["J10", "J10 K11", "J10 K11 K9"]


def test_stones_out_of_turn_or_on_a_stone_are_refused(qtbot, session, puppet):
    assert session.place(*points("J10"))
    assert not session.place(*points("A1"))
    puppet.will_play("K11 K9")
    qtbot.waitUntil(lambda: session.can_place)
    assert not session.place(*points("K11"))
    assert stones(session) == "J10 K11 K9"


def test_undo_after_the_first_stone_takes_that_stone_and_leaves_no_branch(qtbot, session, puppet):
    puppet.will_play("K11 K9")
    play(qtbot, session, "J10 A1")
    session.undo()
    assert stones(session) == "J10 K11 K9"
    assert session.node.children == []
    session.redo()
    assert stones(session) == "J10 K11 K9 A1"


def test_undo_takes_both_turns_and_redo_needs_no_search(qtbot, session, puppet):
    puppet.will_play("K11 K9", "L11 L9")
    play(qtbot, session, "J10 A1 A2")
    session.undo()
    assert stones(session) == "J10 K11 K9"
    session.undo()
    assert (stones(session), session.kind.can_undo) == ("", False)
    session.redo()
    session.redo()
    assert stones(session) == "J10 K11 K9 A1 A2 L11 L9"
    assert (session.thinking, session.history.can_redo, len(puppet.questions)) == (False, False, 2)


def test_undo_while_thinking_stops_the_search_and_drops_its_answer(qtbot, session, puppet):
    puppet.will_play("K11 K9")
    play(qtbot, session, "J10 A1")
    session.place(*points("A2"))
    qtbot.waitUntil(lambda: len(puppet.questions) == 2)
    session.undo()
    assert not session.thinking
    qtbot.wait(40)
    assert stones(session) == "J10 K11 K9"


def test_undo_between_the_computers_two_stones_keeps_both_for_redo(qtbot, puppet):
    session = Session(GameOptions(), puppet.seat, pace=60)
    session.place(*points("J10"))
    qtbot.waitUntil(lambda: bool(puppet.questions))
    session.play_now()
    qtbot.waitUntil(lambda: len(session.game.stones) == 2)
    session.undo()
    assert stones(session) == ""
    session.redo()
    assert (len(session.game.stones), session.thinking) == (3, False)
    session.close()


def test_undo_after_the_computers_win(qtbot, session, puppet):
    puppet.will_play("A1 B1", "C1 D1", "E1 F1")
    with qtbot.waitSignal(session.game_ended):
        play(qtbot, session, "J10 S1 S3 S5 S7")
    assert status(session) == "The computer won. White wins with six in a row."
    session.undo()
    assert stones(session) == "J10 A1 B1 S1 S3 C1 D1"


def test_undo_after_a_win_with_the_first_stone(qtbot, session, puppet):
    puppet.will_play("S1 S3", "S5 S7", "S9 S11")
    play(qtbot, session, "A1 B1 C1 D1 E1 F1")
    assert session.outcome is Outcome.BLACK
    assert not session.place(*points("G1"))
    session.undo()
    assert stones(session).endswith("S9 S11")


def test_the_computers_opening_cannot_be_undone(qtbot, session, puppet):
    puppet.will_play("J10")
    session.new_game(GameOptions(computer=Color.BLACK))
    assert not session.kind.can_undo
    qtbot.waitUntil(lambda: session.can_place)
    assert not (session.kind.can_undo or session.kind.in_progress)
    session.undo()
    assert stones(session) == "J10"


def test_two_players_undo_one_stone_at_a_time_in_the_order_played(qtbot, session):
    session.new_game(TWO)
    play(qtbot, session, "J10 K11 K9")
    session.undo()
    session.undo()
    play(qtbot, session, "K9 K11")
    assert branches(session.node.parent) == ["K11 K9"]
    session.undo()
    assert stones(session) == "J10 K9"


def test_what_is_played_after_undo_becomes_the_main_line(qtbot, session):
    session.new_game(TWO)
    play(qtbot, session, "J10 K11 K9")
    session.undo()
    play(qtbot, session, "A1")
    assert branches(session.node.parent) == ["K11 A1", "K11 K9"]
    assert not session.history.can_redo


def test_playing_after_looking_back_starts_a_variation(qtbot, session):
    session.new_game(TWO)
    play(qtbot, session, "J10 K11 K9 A1 A2")
    navigation.step(session, -2)
    assert status(session) == "Turn 1 of 3 · White to play: 2 stones to place"
    play(qtbot, session, "B1 B2")
    assert branches(session.node.parent) == ["K11 K9", "B1 B2"]
    assert session.record.game == Game("J10 K11 K9 A1 A2")


def test_a_stone_in_hand_survives_looking_back_and_a_try_elsewhere(qtbot, session):
    session.new_game(TWO)
    play(qtbot, session, "J10 K11 K9 A1")
    navigation.step(session, -9)
    navigation.step(session, 9)
    assert stones(session) == "J10 K11 K9 A1"
    navigation.step(session, -1)
    play(qtbot, session, "B1")
    assert branches(session.node.parent) == ["A1", "B1"]
    session.go_on()
    assert (stones(session), branches(session.node.parent)) == ("J10 K11 K9 A1", ["A1"])


def test_the_computer_waits_while_the_player_looks_back(qtbot, session, puppet):
    puppet.will_play("K11 K9")
    play(qtbot, session, "J10")
    navigation.step(session, -1)
    assert not (session.thinking or session.can_place)
    puppet.will_play("A1 A2")
    session.play_now()
    qtbot.waitUntil(lambda: session.can_place)
    assert branches(session.node.parent) == ["K11 K9", "A1 A2"]


def test_play_on_takes_either_side(qtbot, session, puppet):
    session.new_game(TWO)
    play(qtbot, session, "J10 K11 K9 A1 A2")
    navigation.step(session, -1)
    puppet.will_play("B1 B2")
    session.play_on(Color.WHITE)
    qtbot.waitUntil(lambda: session.can_place)
    assert (stones(session), session.options.computer) == ("J10 K11 K9 B1 B2", Color.BLACK)


def test_a_click_that_goes_back_to_the_game_on_the_computer_s_turn_has_it_play(session):
    session.new_game(GameOptions(computer=Color.BLACK))
    session.play_on(Color.BLACK)
    session.place(*points("K12"))
    navigation.step(session, -1)
    assert not session.place(*points("B8"))
    assert (stones(session), session.kind.person, session.thinking) == ("", Color.WHITE, True)


def test_an_answer_to_the_old_game_is_dropped(qtbot, session, puppet):
    puppet.will_play("K11 K9")
    session.place(*points("J10"))
    time.sleep(0.03)  # The answer is now waiting in the event queue.
    session.new_game()
    qtbot.wait(30)
    assert stones(session) == ""


def test_a_guard_can_refuse_a_stone(session):
    session.add_guard(lambda game, point: str(point) != "A1")
    assert not session.place(*points("A1"))
    assert session.place(*points("A2"))


@pytest.mark.parametrize(("turn", "reason"), [(OSError("no memory"), "memory"), ("J10 A1", "J10")])
def test_a_failing_computer_is_reported_and_can_be_asked_again(
    qtbot, session, puppet, turn, reason
):
    puppet.will_play(turn, "K11 K9")
    with qtbot.waitSignal(session.computer_failed) as failure:
        session.place(*points("J10"))
    assert reason in failure.args[0]
    assert (stones(session), session.thinking) == ("J10", False)
    session.play_now()
    qtbot.waitUntil(lambda: stones(session) == "J10 K11 K9")


def test_a_pause_holds_the_computer(session):
    session.place(*points("J10"))
    session.set_away(True)
    assert not session.thinking
    session.set_away(False)
    assert session.thinking


def test_an_edit_that_fails_half_way_still_counts_as_one_to_save(session):
    session.new_game(TWO)
    before = session.edited
    with pytest.raises(ValueError, match="nowhere"), session.editing() as record:
        record.tree.root.play("J10").play("K11", "nowhere")
    assert session.edited > before


def test_the_revision_counts_changes_and_not_looks(qtbot, session):
    session.new_game(TWO)
    seen = [(session.revision, session.edited)]
    for deed in (
        lambda: session.place(*points("J10")),
        lambda: navigation.step(session, -1),
        session.stakes.note_help,
        lambda: session.set_comment(session.node, "a"),
        lambda: editing.set_details(session, {"event": "b"}),
    ):
        deed()
        seen.append((session.revision, session.edited))
    grew = [(b[0] > a[0], b[1] > a[1]) for a, b in pairwise(seen)]
    assert grew == [(True, True), (False, False), (True, False), (True, True), (True, True)]


@pytest.mark.parametrize("name", ["kind", "options", "paused", "history", "revision"])
def test_a_session_changes_only_through_its_methods(session, name):
    with pytest.raises(AttributeError):
        setattr(session, name, None)


@pytest.mark.parametrize(
    ("black", "last", "said"),
    [
        ("A1 B1 C1 E1 F1 G1 S9", "D1", "seven"),
        ("A1 B1 C1 E1 F1 G1 H1", "D1", "eight"),
        ("A1 B1 C1 D1 E1 F2 F3 F4 F5 F6 S9", "F1", "six"),
    ],
)
def test_a_win_is_announced_by_its_longest_line(session, black, last, said):
    white = [f"{column}19" for column in "ACEGIKMOQS"] + ["A17", "C17"]
    session.new_game(TWO, Game.from_position(black, white[: len(black.split()) + 1]))
    session.place(*points(last))
    assert status(session) == f"Black wins with {said} in a row."


def test_a_full_board_is_a_draw(session):
    every = Game().empty_points()
    black = [point for point in every if (point.column + 2 * point.row) % 4 < 2]
    white = [point for point in every if point not in black]
    last = black.pop(), black.pop()
    session.new_game(TWO, Game.from_position(black, white))
    for point in last:
        session.place(point)
    assert status(session) == "A draw: the board is full."
