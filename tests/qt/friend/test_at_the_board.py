"""Two windows in one game, worked with mouse and keys."""

import contextlib

from PySide6.QtCore import Qt

import connect6_core as c6
from connect6_qt.model import Stage, TimeControl, navigation
from friend_player import play, saying, sees
from qt_driver import kept

WON = "J10 A1 A3 K10 L10 A5 A7 M10 N10 S1 S3 O10"


def test_stones_show_one_by_one_and_taking_back_is_asked_for(meet):
    ann, bo = players = meet()
    bo.user.click("A1")
    bo.user.press("Practice")
    ann.user.click("J10 J11")
    sees(bo, stones="J10", call="It is your turn against Ann.")
    bo.user.press("Go to the game")
    sees(bo, call="", status="Your turn (White): 2 stones to place")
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


def test_the_first_stone_is_taken_back_and_the_game_goes_on(meet):
    ann, bo = players = meet()
    play(players, "J10")
    ann.undo()
    sees(bo, asked=True)
    bo.answer(True)
    assert bo.view()["stones"] == ""
    sees(ann, stones="")
    play(players, "K11")


def test_there_is_no_help_until_the_end_and_then_both_can_review(meet):
    ann, bo = players = meet()
    ann.app.display.set_threats(True)
    ann.app.warning.set_enabled(True)
    play(players, "J10 A1 A3 K10 L10 A5 A7")
    helps = ("Hint", "Live analysis", "Find a forced win", "Review the game", "Study")
    for text in (*helps, "Set up a position", "Mark threats", "Redo", "Pause", "Coach"):
        assert not ann.user.action(text).isEnabled(), text
    ann.app.hints.set_live(True)
    assert not (ann.app.display.studying or ann.app.display.threats or ann.app.hints.searching)
    turns = ann.app.friend_panel.turns
    assert turns.isVisible() and len(turns.rows) == 5
    ann.user.click_row(turns, 2)
    assert ann.user.stones == "J10 A1 A3"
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
    ann.say("Well played")
    sees(bo, chat="Ann: Well played")
    assert bo.app.friend_panel.chat.isVisible() and bo.app.friend_panel.line.isVisible()


def test_a_draw_a_rematch_a_resignation_and_chat(meet, qtbot):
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
    sees(ann, status="You won! Black resigned.")
    games = {str(r.result): r for r in kept(ann.app)}
    assert games["draw"].tree.root.end().comment == "Too soon"
    assert (games["white"].white, games["white"].ending) == ("Ann", "resignation")
    sees(ann, footer=saying("Won 1, lost 0, drawn 1"))
    sees(bo, footer=saying("Won 0, lost 1, drawn 1"))


def test_a_player_loses_on_their_own_clock_and_never_while_the_friend_is_away(meet, qtbot):
    ann, bo = players = meet(TimeControl(60, 2))
    play(players, "J10")
    assert ann.view()["clocks"][0] == 62
    # Ann's guess at Bo's time runs out, and that decides nothing.
    ann.app.session.clock.set(c6.Color.WHITE, 0.001)
    sees(ann, clocks=lambda clocks: clocks[1] > 1, result="None")
    ann.app.friends.close()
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
        sees(player, status=saying("ran out of time"), clocks=[0.3, 0])


def test_a_game_that_is_put_aside_stops_the_clocks_and_goes_on(meet, qtbot):
    ann, bo = players = meet(TimeControl(600))
    play(players, "J10 K11 K9")
    with ann.user.answering("Put it aside", "finish it later"):
        ann.user.new_game()
    sees(bo, presence="Ann has another game on the board. The clocks wait.")
    left = ann.friend.game.time_left()
    qtbot.wait(100)
    assert (ann.friend.game.time_left(), bo.app.session.clock.running) == (left, None)
    assert ann.app.session.options.computer and not ann.app.friend_panel.isVisible()
    assert [record.game for record in kept(ann.app)] == [c6.Game("J10 K11 K9")]
    ann.user.menu("Play a friend")
    assert ann.app.lobby.roster.list.currentItem().text().endswith("\nYour turn")
    ann.user.press("Play on")
    assert 500 < sees(ann, together=True)["clocks"][0] <= left / 1000
    play(players, "H8")

    ann.app.session.new_game()
    ann.app.autosave.open(*ann.app.archive.read().game_ids)
    sees(ann, together=True, stones="J10 K11 K9 H8")


def test_the_panel_names_the_server_that_carries_the_turns(meet, relay_line, monkeypatch):
    monkeypatch.setenv("CONNECT6_RELAY", relay_line.url.replace("127.0.0.1", "localhost"))
    ann, _ = meet()
    assert ann.app.friend_panel.footer.text().endswith("through localhost")


def test_a_full_disk_is_reported_and_a_game_that_fell_behind_is_refused(meet, open_player):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")

    @contextlib.contextmanager
    def full():
        raise OSError(28, "No space left on device")
        yield

    ann.app.database.transaction = full
    play(players, "H8")
    assert "cannot be saved automatically (No space" in ann.app.notices.notice
    ann.app.close()
    sees(open_player(), problem=saying("remembers this game differently"))
    assert bo.view()["stones"] == "J10 K11 K9 H8"


def test_an_invitation_waits_while_its_player_plays_the_computer(open_player, qtbot):
    ann, bo = open_player(), open_player("far")
    ann.user.menu("Play a friend")
    ann.app.lobby.color.setCurrentText("White")
    ann.user.press("Get a code")
    qtbot.waitUntil(lambda: ann.app.window.focusWidget() is ann.user.button("Copy the code"))
    ann.user.press("Back to the game")
    ann.user.click("J10")
    bo.app.friends.join(ann.view()["code"])
    sees(ann, call="Friend is here, and your game can begin.", stones="J10")
    sees(bo, can_place=True)
    bo.user.click("K11")
    sees(ann, call="It is your turn against Friend.", stones="J10")
    with ann.user.answering("Put it aside"):
        ann.user.press("Go to the game")
    sees(ann, stones="K11", can_place=True, call="")
    assert ann.app.display.stage is Stage.GAME


def test_a_game_on_a_small_board(meet):
    ann, bo = players = meet(size=13)
    ann.user.click("G7")
    sees(bo, stones="G7")
    bo.user.click("M13 A1")
    sees(ann, stones="G7 M13 A1")
    for player in players:
        assert [record.game for record in kept(player.app)] == [c6.Game("G7 M13 A1", size=13)]


def test_what_is_tried_after_the_game_is_kept_as_a_variation(meet, open_app):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    bo.resign()
    sees(ann, result="black", delivered=True)
    navigation.step(ann.app.session, -1)
    ann.user.click("A1 A2")
    ann.app.close()
    (record,) = kept(open_app())
    assert (record.game, record.result) == (c6.Game("J10 K11 K9"), c6.Outcome.BLACK)
    assert record.tree.node_at((0, 1)).game() == c6.Game("J10 A1 A2")
