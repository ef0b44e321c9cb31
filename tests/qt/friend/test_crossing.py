"""What two friends did at once may overrule the end of a game. Nothing else changes that game."""

import contextlib

import pytest

import connect6_core as c6
from connect6_core.locks import BusyError
from connect6_qt.friend.exchange import Exchange
from connect6_qt.friend.protocol import Wish
from connect6_qt.model import Stage, editing
from friend_player import play, sees
from qt_driver import kept


@pytest.fixture
def apart(monkeypatch):
    """A context in which no act gets through. At its end all have."""

    @contextlib.contextmanager
    def apart(players):
        for player in players:
            sees(player, delivered=True)
        with monkeypatch.context() as patch:
            patch.setattr(Exchange, "send_acts", lambda *_: None)
            yield
        for player in players:
            sees(player, delivered=True)

    return apart


def one_turn_from_six(players):
    """White is to play, and has asked to take a turn back."""
    play(players, "J10 A1 A2 K12 L14 A3 A4 M10 N12")
    players[1].offer("undo")
    sees(players[0], asked=True)


def stay(player):
    pass


def leave(player):
    player.app.session.new_game()


def study(player):
    game_id = player.app.session.game_id
    leave(player)
    player.app.autosave.open(game_id)


@pytest.mark.parametrize("go", [stay, leave, study])
def test_if_both_resign_the_later_one_is_told_that_they_won(meet, apart, go):
    ann, bo = players = meet()
    play(players, "J10")
    with apart(players):
        ann.resign()
        bo.resign()
        go(bo)
    assert ann.app.notices.notice == ""
    assert bo.app.notices.notice == (
        "Ann acted before the end of your game reached them, and that counts. You won against Ann."
    )
    for player in players:
        (record,) = kept(player.app)
        assert (record.result, record.ending) == (c6.Outcome.WHITE, "resignation")
    assert bo.view()["result"] == ("None" if go is leave else "white")


def test_the_summary_is_of_the_game_with_the_stones_that_came_late(meet, apart, qtbot):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    with apart(players):
        ann.place("H8")
        bo.say("Enough")
        bo.resign()
        ann.place("H9")
        qtbot.waitUntil(lambda: bo.app.post_mortem.summary is not None)
    sees(bo, stones="J10 K11 K9 H8 H9", result="black")
    qtbot.waitUntil(lambda: len(bo.app.post_mortem._entries) == 3)
    assert bo.app.notices.notice == ""


@pytest.mark.parametrize("go", [stay, leave, study])
def test_a_won_game_goes_on_without_help_if_a_turn_was_taken_back_first(meet, apart, go):
    ann, bo = players = meet()
    one_turn_from_six(players)
    with apart(players):
        ann.answer(True)
        bo.user.click("A5 A6")
        bo.user.press("Review")
        bo.user.settle()
        bo.app.hints.set_live(True)
        go(bo)
    assert bo.app.notices.notice.endswith("and that counts. The game goes on.")
    assert bo.friend.game.on_board == (go is not leave)
    if go is leave:
        bo.show()
    sees(bo, stones="J10 A1 A2 K12 L14", result="None", can_place=True)
    assert not (bo.app.display.studying or bo.app.review.entries or bo.app.hints.advice)
    play(players, "B1 B2")
    (record,) = kept(bo.app)
    assert any(node.game().outcome for node in record.tree.root.walk())


def test_the_notice_goes_when_the_game_ends_again(meet, apart):
    ann, bo = players = meet()
    one_turn_from_six(players)
    with apart(players):
        ann.answer(True)
        ann.resign()
        bo.user.click("A5 A6")
    assert (bo.app.session.record.ending, bo.app.notices.notice) == ("resignation", "")


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_file_that_another_window_had_catches_up(meet, apart, open_player, goes_on):
    ann, bo = players = meet()
    one_turn_from_six(players)
    game_id = bo.app.session.game_id
    with apart(players):
        if goes_on:
            ann.answer(True)
        else:
            ann.resign()
        bo.user.click("A5 A6")
        leave(bo)
        second = open_player("far")
        second.app.autosave.open(game_id)
    second.app.close()
    if goes_on:
        bo.app.autosave.open(game_id)
    else:
        bo.show()
    assert bo.app.session.kind.allows_help != goes_on
    assert [(r.game, r.ending) for r in kept(bo.app)] == [(r.game, r.ending) for r in kept(ann.app)]


@pytest.mark.parametrize("studied", [False, True])
def test_a_game_that_ended_off_the_board_is_shown_with_its_end(meet, open_player, studied):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    game_id = ann.app.session.game_id
    leave(ann)
    bo.resign()
    sees(bo, delivered=True)
    if studied:
        ann.app.autosave.open(game_id)
    ann.show()
    sees(ann, status="You won! White resigned.")
    assert ann.app.ending.isVisible()
    with pytest.raises(BusyError):
        open_player().app.autosave.open(game_id)


def test_if_each_accepts_the_others_new_game_both_play_the_same_one(meet, apart):
    ann, bo = players = meet()
    bo.resign()
    sees(ann, result="black")
    with apart(players):
        ann.app.friends.challenge(ann.friend, c6.Color.BLACK, None, 9)
        bo.app.friends.challenge(bo.friend, c6.Color.BLACK, None, 15)
    with apart(players):
        for player in players:
            player.answer(True)
    play(players, "O15")
    assert [player.view()["color"] for player in players] == ["white", "black"]
    assert [player.app.session.game.size for player in players] == [15, 15]


def test_an_offer_of_a_new_game_stands_until_it_is_answered(meet):
    ann, bo = meet()
    bo.resign()
    bo.offer("rematch")
    bo.app.display.show_stage(Stage.FRIEND)
    buttons = bo.app.lobby.roster.buttons
    assert [button.text() for button in buttons if button.isVisible()] == ["Last game", "Remove"]
    assert not bo.friend.game.can_offer(Wish.REMATCH)
    sees(ann, asked=True)
    ann.answer(False)
    sees(bo, chat=lambda text: "declined" in text)
    assert buttons[0].isVisible()


@pytest.mark.parametrize("first", [stay, study])
@pytest.mark.parametrize("then", [leave, study])
@pytest.mark.parametrize("goes_on", [False, True])
def test_what_the_player_changed_in_a_finished_game_stays(meet, first, then, goes_on):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    if first is study:
        game_id = ann.app.session.game_id
        leave(ann)
    bo.resign()
    sees(bo, delivered=True)
    session = ann.app.session
    if first is study:
        ann.app.autosave.open(game_id)
    editing.remove(session, session.node)
    if goes_on:
        session.go_on()
        ann.user.click("A1 A2")
    changed = session.record.game
    then(ann)
    ann.show()
    (record,) = kept(ann.app)
    assert (session.record.game, record.game, record.result) == (changed, changed, None)


def end_by_six(players):
    play(players, "J10 A1 A2 K12 L14 A3 A4 M10 N12 A5 A6")


def end_by_agreement(players):
    play(players, "J10 K11 K9")
    players[0].offer("draw")
    sees(players[1], asked=True)
    players[1].answer(True)


def end_in_mid_turn(players):
    play(players, "J10 K11")
    players[1].resign()


def finish(players, end):
    end(players)
    for player in players:
        sees(player, result=lambda result: result != "None", delivered=True)


@pytest.mark.parametrize("end", [end_by_six, end_by_agreement, end_in_mid_turn])
def test_the_last_game_comes_back_as_it_ended_and_in_silence(meet, end):
    ann, _ = players = meet()
    finish(players, end)
    session, cues = ann.app.session, []
    ended = ann.view()["status"], session.outcome, session.record.game
    leave(ann)
    ann.app.cues.due.connect(cues.append)
    ann.show()
    assert (ann.view()["status"], session.outcome, session.record.game) == ended
    assert (ann.app.ending.isVisible(), cues) == (True, [])


@pytest.mark.parametrize(
    ("end", "result"),
    [
        (end_by_six, "draw"),
        (end_by_agreement, "black"),
        (end_by_agreement, None),
        (end_in_mid_turn, "draw"),
    ],
)
def test_a_result_that_the_player_changed_stays(meet, end, result):
    ann, _ = players = meet()
    finish(players, end)
    editing.set_details(ann.app.session, {"result": result, "ending": ""})
    leave(ann)
    ann.show()
    assert ann.app.session.record.result == result


def test_the_notice_outlasts_a_rematch_and_goes_with_the_friend(meet, apart):
    _, bo = players = meet()
    play(players, "J10")
    with apart(players):
        for player in players:
            player.resign()
            player.offer("rematch")
    assert bo.friend.game.state.number == 2
    assert bo.app.notices.notice.endswith("You won against Ann.")
    bo.app.friends.forget(bo.friend)
    assert bo.app.notices.notice == ""


def test_a_game_that_goes_on_keeps_the_players_own_file(meet, apart, open_player, tmp_path):
    ann, bo = players = meet()
    one_turn_from_six(players)
    document = bo.app.document
    document.save(tmp_path / "mine.sgf")
    with apart(players):
        ann.answer(True)
        bo.user.click("A5 A6")
    assert (document.path, document.unsaved) == (tmp_path / "mine.sgf", True)
    with pytest.raises(BusyError):
        open_player("far").app.autosave.open(bo.app.session.game_id)


def test_a_game_that_comes_back_keeps_the_players_own_file(meet, tmp_path):
    ann, _ = players = meet()
    play(players, "J10 K11 K9")
    document = ann.app.document
    document.save(tmp_path / "mine.sgf")
    leave(ann)
    ann.show()
    assert (document.path, document.unsaved) == (tmp_path / "mine.sgf", False)
    play(players, "H8")
    assert document.unsaved
    assert [record.game for record in kept(ann.app)] == [c6.Game("J10 K11 K9 H8")]
