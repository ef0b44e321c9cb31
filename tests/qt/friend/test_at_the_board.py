"""Two windows in one game, worked with mouse and keys."""

import pytest
from PySide6.QtCore import Qt

import connect6_core as c6
from connect6_qt.friend import shelf
from connect6_qt.model import Stage, TimeControl, navigation
from friend_player import Player, play, saying, sees
from qt_driver import Driver, kept

WON = "J10 A1 A3 K10 L10 A5 A7 M10 N10 S1 S3 O10"


@pytest.fixture
def meet(open_app, qtbot, tmp_path):
    """Ann invites, and has Black. Gives both as Players, each with a `user`."""

    def meet(clock=None):
        players = Player(open_app()), Player(open_app(home=tmp_path / "far"))
        for player, name in zip(players, ("Ann", "<b>Bo</b>"), strict=True):
            player.user = Driver(qtbot, player.app)
            player.user.menu("Play a friend")
            qtbot.keyClicks(player.app.lobby.name, name)
        ann, bo = players
        with qtbot.waitSignal(ann.app.friend.code_given, timeout=30_000):
            if clock:
                ann.app.friend.invite(c6.Color.BLACK, clock)
            else:
                ann.app.lobby.color.setCurrentText("Black")
                ann.user.press("Get a code")
        qtbot.keyClicks(bo.app.lobby.code, ann.app.lobby.progress.title.text())
        bo.user.press("Join")
        sees(ann, connected=True, color="black", focus=True)
        sees(bo, connected=True, color="white", focus=True)
        return players

    return meet


def test_stones_show_one_by_one_and_taking_back_is_asked_for(meet):
    ann, bo = players = meet()
    bo.user.click("A1")
    ann.user.click("J10 J11")
    sees(bo, stones="J10", status="Your turn (White): 2 stones to place")
    bo.user.press("Practice")
    assert bo.app.notices.notice == "Ann is waiting for you."
    bo.user.press("Practice")
    assert not bo.app.notices.notice
    bo.user.click("A1")
    sees(ann, stones="J10 A1", status="White to play: 1 more stone to place")
    bo.user.press("Undo")
    sees(ann, stones="J10", asked=False)

    play(players, "K11 K9 H8")
    bo.user.press("Undo")
    sees(ann, asked=True)
    assert ann.app.friend_panel.question.title.text() == "<b>Bo</b> asks to take a turn back"
    ann.user.press("Decline")
    sees(bo, chat=saying("declined"), stones="J10 K11 K9 H8")
    bo.user.press("Undo")
    sees(ann, asked=True)
    ann.user.press("Accept")
    for player in players:
        sees(player, stones="J10")
        assert player.app.session.record.game == c6.Game("J10")


def test_there_is_no_help_until_the_end_and_then_both_can_review(meet):
    ann, bo = players = meet()
    ann.app.display.set_threats(True)
    ann.app.warning.set_enabled(True)
    play(players, "J10 A1 A3 K10 L10 A5 A7")
    helps = ("Hint", "Live analysis", "Find a forced win", "Review the game", "Study")
    for text in (*helps, "Set up a position", "Mark threats", "Redo", "Pause", "Options…"):
        assert not ann.user.action(text).isEnabled(), text
    ann.app.hints.set_live(True)
    assert not (ann.app.display.studying or ann.app.display.threats or ann.app.hints.searching)
    navigation.step(ann.app.session, -2)
    ann.user.click("B2")
    play(players, "M10 N10 S1 S3 O10")
    sees(ann, status=saying("You won!"))
    sees(bo, status=saying("Your friend won."))
    for player in players:
        (record,) = kept(player.app)
        assert (record.black, record.white, record.game) == ("Ann", "<b>Bo</b>", c6.Game(WON))
        player.user.press("Review")
        player.user.settle()
        assert len(player.app.review.entries) == 7
        assert not player.app.results.all()


def test_a_draw_a_rematch_a_resignation_and_chat(meet, qtbot, open_app, home):
    ann, bo = players = meet()
    play(players, "J10")
    qtbot.keyClicks(bo.app.friend_panel.line, "<i>hi</i> & {name}")
    qtbot.keyClick(bo.app.friend_panel.line, Qt.Key.Key_Return)
    sees(ann, chat="<b>Bo</b>: <i>hi</i> & {name}")
    ann.user.press("Offer a draw")
    sees(bo, asked=True)
    bo.user.press("Accept")
    sees(ann, status="A draw by agreement.", result="draw")

    ann.user.press("Rematch, with colours swapped")
    ann.app.session.set_comment(ann.app.session.node, "Too soon")
    ann.user.menu("Set up a position")
    sees(bo, asked=True)
    bo.user.press("Accept")
    sees(ann, color="white", stones="", focus=True)
    play(players, "K11")
    with bo.user.answering("Resign"):
        bo.user.press("Resign")
    sees(ann, status="You won! White wins: Black resigned.")
    games = {str(r.result): r for r in kept(ann.app)}
    assert games["draw"].tree.root.end().comment == "Too soon"
    assert (games["white"].white, games["white"].ending) == ("Ann", "resignation")

    sees(ann, connected=lambda _: ann.app.friend._held.saved.settled)
    ann.app.close()
    assert not list((home / "friends").iterdir())


def test_a_player_loses_on_their_own_clock_and_never_while_the_friend_is_away(meet, line, qtbot):
    ann, bo = players = meet(TimeControl(60, 2))
    play(players, "J10")
    assert ann.view()["clocks"][0] == 62
    # Ann's guess at Bo's time runs out, and that decides nothing.
    ann.app.session.clock.set(c6.Color.WHITE, 0.001)
    sees(ann, clocks=lambda clocks: clocks[1] > 1, result="None")
    ann.app.friend.close()
    stopped = sees(bo, connected=False)["clocks"]
    qtbot.wait(100)
    assert bo.view()["clocks"] == stopped


def test_a_player_on_another_stage_is_told_that_their_clock_runs(meet):
    ann, bo = meet(TimeControl(60))
    bo.user.menu("Lessons")
    ann.user.click("J10")
    sees(bo, status="Your friend is waiting, and your clock is running!")
    with bo.user.answering("OK", saying="These games will have to wait"):
        bo.user.menu("Your games")


def test_time_runs_out(meet):
    players = meet(TimeControl(0.3))
    play(players, "J10")
    for player in players:
        sees(player, status=saying("White ran out of time"), clocks=[0.3, 0])


def test_a_game_that_is_left_waits_and_goes_on(meet, home):
    ann, bo = players = meet(TimeControl(600))
    play(players, "J10 K11 K9")
    with ann.user.answering("Put it aside", "finish it later"):
        ann.user.press("New game")
    sees(bo, connected=False)
    assert ann.app.session.options.computer and not ann.app.friend_panel.isVisible()
    assert [record.game for record in kept(ann.app)] == [c6.Game("J10 K11 K9")]
    ann.user.menu("Play a friend")
    assert ann.app.lobby.games.currentText().endswith(": your turn")
    ann.user.press("Play on")
    assert 500 < sees(ann, connected=True)["clocks"][0] <= 600
    play(players, "H8")

    ann.app.session.new_game()
    ann.app.autosave.open(*ann.app.archive.read().game_ids)
    sees(ann, connected=True, stones="J10 K11 K9 H8")

    ann.app.session.new_game()
    ann.user.menu("Play a friend")
    with ann.user.answering("Remove"):
        ann.user.press("Remove")
    assert not list((home / "friends").iterdir())


def test_a_full_disk_is_reported_and_a_game_that_fell_behind_is_refused(
    meet, open_app, monkeypatch
):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    write = shelf.Slot.write

    def fill(slot, data):
        if "far" not in slot.files[0].parts:
            raise OSError(28, "No space left on device")
        write(slot, data)

    with monkeypatch.context() as patch:
        patch.setattr(shelf.Slot, "write", fill)
        play(players, "H8")
        assert "cannot be saved automatically (No space" in ann.app.notices.notice
        ann.app.close()
    again = Player(open_app())
    sees(again, problem=saying("remembers this game differently"))
    assert bo.view()["stones"] == "J10 K11 K9 H8"


def test_leaving_the_lobby_calls_the_invitation_off(app, user, qtbot):
    user.click("J10")
    user.menu("Play a friend")
    with qtbot.waitSignal(app.friend.code_given, timeout=30_000), user.answering("Put it aside"):
        user.press("Get a code")
    qtbot.waitUntil(lambda: app.window.focusWidget() is user.button("Copy the code"))
    user.press("Back to the game")
    assert (app.display.stage, app.friend.aim, user.stones) == (Stage.GAME, None, "J10")


def test_what_is_tried_after_the_game_is_kept_as_a_variation(meet, open_app):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    bo.resign()
    sees(ann, result="black", connected=lambda _: ann.app.friend._held.saved.settled)
    navigation.step(ann.app.session, -1)
    ann.user.click("A1 A2")
    ann.app.close()
    (record,) = kept(open_app())
    assert (record.game, record.result) == (c6.Game("J10 K11 K9"), c6.Outcome.BLACK)
    assert record.tree.node_at((0, 1)).game() == c6.Game("J10 A1 A2")
