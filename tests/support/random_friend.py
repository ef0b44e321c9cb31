"""A random user who is also one of two friends."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from connect6_core import Point
from connect6_qt.friend.protocol import Wish
from connect6_qt.model import Stage, TimeControl, navigation
from random_user import LEFT, TEXTS, WEIGHTS, RandomUser, pause, wait_while


class RandomFriend(RandomUser):
    def __init__(self, folder, dice, tally, lines):
        super().__init__(folder, dice, tally)
        self._lines = lines

    def stone(self):
        """Each colour keeps to two rows, so that games end."""
        self.app.display.show_game()
        navigation.back_to_play(self.session)
        board, game = self.app.table.board, self.session.game
        row = self._dice.randrange(2) + 4 * (str(game.to_move) == "white")
        free = [point for column in range(game.size) if not game[point := Point(column, row)]]
        if usable := bool(free) and not self.session.kind.allows_help and self.session.can_place:
            QTest.mouseClick(board.viewport(), LEFT, pos=board.pixel_of(free[0]))
        return usable

    def offer(self):
        friend = self.app.friends.on_board
        game = friend and friend.game
        wishes = [wish for wish in Wish if game and game.can_offer(wish)]
        if wishes:
            game.offer(self._dice.choice(wishes))
        return bool(wishes)

    def reply(self):
        question = self.app.friend_panel.question
        if usable := question.isVisible():
            self._dice.choice(question.buttons).click()
        return usable

    def chat(self):
        line = self.app.friend_panel.line
        if usable := line.isVisible():
            line.insert(self._dice.choice(TEXTS))
            line.returnPressed.emit()
        return usable

    def follow_call(self):
        calls = self.app.calls
        if usable := calls.isVisible():
            self._dice.choice(
                [b for b in calls.findChildren(QAbstractButton) if b.isVisible()]
            ).click()
        return usable

    def play_again(self):
        self.app.display.show_stage(Stage.FRIEND)
        lobby = self.app.lobby
        lobby.board_size.setCurrentIndex(self._dice.randrange(lobby.board_size.count()))
        offered = [button for button in lobby.roster.buttons if button.isVisible()]
        if offered:
            # Remove comes last, and is rare.
            self._dice.choice(offered[:-1] * 5 + offered).click()
        return bool(offered)

    def cut(self):
        self._dice.choice(self._lines).cut()
        return True

    def rest(self):
        pause(0.03)
        return True


FRIEND_WEIGHTS = {name: weight / 2 for name, weight in WEIGHTS.items() if name != "puzzle"}
FRIEND_WEIGHTS |= {"stone": 50, "offer": 6, "reply": 10, "chat": 3, "cut": 0.5, "rest": 25}
FRIEND_WEIGHTS |= {"follow_call": 6, "play_again": 2}


def bring_together(friends, tally):
    """Has both show one match, an old one if they can, and waits until they agree on it."""
    # A file that is still being read would take the match off the board again.
    wait_while(lambda: any(friend.app.reader.busy for friend in friends), "reading")
    models = [friend.app.friends for friend in friends]

    def pairs():
        known = [{friend.saved.pair: friend for friend in model.all} for model in models]
        return [(known[0][pair], known[1][pair]) for pair in known[0] if pair in known[1]]

    for model in models:
        model.start()
    if not pairs():
        tally["matches"] += 1
        models[0].invite(None, [None, TimeControl(5, 1)][tally["matches"] % 2])
        wait_while(lambda: not models[0].invitation.link.code, "inviting")
        models[1].join(models[0].invitation.link.code)
        for friend in friends:
            friend.app.display.show_game()
        wait_while(lambda: not pairs(), "meeting")
    both = pairs()[0]
    for friend, model, other in zip(friends, models, both, strict=True):
        while not (other.game.on_board or friend.app.commands.save.may_replace_game()):
            pass
        model.show(other)

    def standing(friend):
        if friend.game.friend_plays:
            state = friend.game.state
            return state.number, state.game.stones, state.ending, state.offers, state.wins

    wait_while(lambda: not standing(both[0]) or standing(both[0]) != standing(both[1]), "lag")
    tally["times that both boards agreed"] += 1


def check_friend(user):
    app, session = user.app, user.session
    for friend in app.friends.all:
        assert "app" not in friend.link.problem, "a fair player was taken for a cheat"
    if not session.kind.allows_help:
        assert session.history.tip.game() == app.friends.on_board.game.state.game
        assert not (app.display.studying or app.hints.advice or app.review.entries)
        assert app.display.stage not in (Stage.SET_UP, Stage.WIN)
