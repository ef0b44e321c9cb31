"""Friends who are not both at the board: what is delivered, what is said, and the next game."""

import shutil
from pathlib import Path

import pytest

import connect6_core as c6
from connect6_core.locks import BusyError
from friend_player import play, saying, sees
from qt_driver import kept

SAMPLES = Path(__file__).resolve().parents[2] / "compatibility" / "samples" / "friend"


def test_what_has_not_arrived_says_so_and_is_delivered_off_the_board(meet, open_player):
    ann, bo = players = meet()
    play(players, "J10 K11 K9")
    bo.app.session.set_comment(bo.app.session.node, "Mine")
    bo.app.session.new_game()
    bo.app.close()
    sees(ann, presence=saying("is not here. Turns and chat get through only while you both have"))
    ann.say("Hello?")
    sees(ann, chat="You (not delivered yet): Hello?", presence=saying("Your message has not"))
    ann.place("H8")
    sees(ann, presence=saying("Your turn has not reached <b>Bo</b> yet"))
    ann.resign()
    sees(ann, presence=saying("Your resignation has not reached"))
    ann.app.session.new_game()

    bo = open_player("far")
    sees(bo, call="You won against Ann. Ann: Hello?", stones="")
    sees(ann, delivered=True)
    (record,) = kept(bo.app)
    assert (record.game, record.result) == (c6.Game("J10 K11 K9 H8"), c6.Outcome.WHITE)
    assert record.tree.main_line()[1].comment == "Mine"
    ann.app.friends.show(ann.friend)
    sees(ann, chat="You: Hello?", presence="")


def test_a_turn_on_a_stalled_line_says_so_before_the_friend_counts_as_away(meet, relay_line):
    ann, _ = meet()
    relay_line.lag = 0.6
    ann.place("J10")
    assert not ann.view()["presence"]
    sees(ann, presence=saying("Your turn has not reached"), connected=True)
    relay_line.lag = 0
    sees(ann, presence="", delivered=True)


def test_friends_play_again_with_no_code_and_keep_the_score(meet, open_player):
    ann, bo = players = meet()
    play(players, "J10")
    bo.resign()
    for player in players:
        sees(player, result="black", delivered=True)
    for player in players:
        player.app.close()
    ann, bo = players = open_player(), open_player("far")
    bo.user.menu("Play a friend")
    sees(bo, connected=True, stones="")
    row = "Ann (online)\nWon 0, lost 1, drawn 0\nYou lost against Ann."
    assert bo.app.lobby.roster.list.currentItem().text() == row
    bo.app.lobby.board_size.setCurrentText("15×15")
    bo.user.press("Play again")
    sees(ann, call=saying("<b>Bo</b> invites you to a new game. You play White on 15×15."))
    ann.user.press("Accept")
    sees(bo, together=True, color="black", footer=saying("Won 0, lost 1"))
    play(players, "H8")
    assert sorted((record.game.size, len(record.game.stones)) for record in kept(ann.app)) == [
        (15, 1),
        (19, 1),
    ]


def test_friends_who_use_a_code_again_are_recognised(meet):
    ann, bo = players = meet()
    bo.resign()
    for player in players:
        sees(player, result="black", delivered=True)
    bo.app.friends.invite(None, None)
    ann.app.friends.join(sees(bo, code=bool)["code"])
    for player, score in zip(players, ("Won 1, lost 0", "Won 0, lost 1"), strict=True):
        sees(player, together=True, result="None", footer=saying(score))
        assert (
            len(player.app.friends.all)
            == len(player.app.database.rows("SELECT * FROM friends"))
            == 1
        )


def test_a_removed_friend_is_gone_and_the_game_stays(meet, open_player):
    ann, bo = players = meet()
    play(players, "J10")
    ann.user.menu("Play a friend")
    with ann.user.answering("Remove"):
        ann.user.press("Remove")
    sees(bo, connected=False)
    ann.app.close()
    again = open_player()
    assert not again.app.friends.all and len(kept(again.app)) == 1


def test_each_friend_belongs_to_one_window(meet, open_player):
    ann, _ = players = meet()
    play(players, "J10")
    ann.app.session.new_game()
    second = open_player()
    with pytest.raises(BusyError):
        second.app.autosave.open(ann.friend.saved.game_id)
    assert (second.app.friends.all, second.app.friends.elsewhere) == ([], 1)
    ann.app.close()
    second.user.menu("Play a friend")
    second.user.press("Play on")
    sees(second, together=True)


def test_a_game_stored_by_1_1_0_goes_on_with_no_new_code(open_player, tmp_path):
    """Two apps of that release wrote these. Bo's last stone had not arrived."""
    for name in ("ann", "bo"):
        (tmp_path / name / "friends").mkdir(parents=True)
        shutil.copy(SAMPLES / "1.1.0" / f"{name}.json", tmp_path / name / "friends")
    ann, bo = players = open_player("ann"), open_player("bo")
    sees(ann, stones="K10 L11 L9 H8", footer=saying("Won 1, lost 0"), color="white")
    sees(bo, chat=saying('Ann: 再见 "Bo"'), clocks=lambda clocks: 540 < clocks[0] <= 600.407)
    play(players, "H9 A1")


def test_two_friends_may_share_a_data_folder(open_player):
    ann, bo = players = open_player(), open_player()
    ann.app.friends.invite(c6.Color.BLACK, None)
    bo.app.friends.join(sees(ann, code=bool)["code"])
    play(players, "J10")
    for player in players:
        player.app.close()
    play((open_player(), open_player()), "K11")
