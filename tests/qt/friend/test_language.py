"""A change of language builds the window anew, and must not cost a friend anything."""

from connect6_core import Color
from friend_player import Player, play, saying, sees
from qt_driver import Driver, change_language


def test_the_invitation_the_game_and_the_chat_are_kept(qtbot, running, open_player):
    ann, bo = Player(running.app), open_player("far")
    ann.app.friends.invite(Color.BLACK, None)
    code = sees(ann, code=bool)["code"]
    user = Driver(qtbot, ann.app)
    ann.app.window.activateWindow()
    with user.answering("Cancel", saying="ends the invitation"):
        user.menu("简体中文")
    bo.app.friends.join(code)
    play((ann, bo), "J10 K11 K9 A1")
    bo.say("Good luck")
    sees(ann, chat=saying("Good luck"))
    qtbot.keyClicks(ann.app.friend_panel.line, "You t")

    ann = Player(change_language(qtbot, running))
    sees(ann, stones="J10 K11 K9 A1", chat=saying("Good luck"))
    assert ann.app.friend_panel.line.text() == "You t"
    play((ann, bo), "A2 B5")
    assert ann.kept() == ["J10 K11 K9 A1 A2 B5"]
