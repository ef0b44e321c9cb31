"""A random user who is also one of two friends."""

from PySide6.QtTest import QTest

from connect6_core import Point
from connect6_qt.friend.protocol import Wish
from connect6_qt.model import Stage, TimeControl, navigation
from random_user import LEFT, TEXTS, WEIGHTS, RandomUser, pause, wait_while


class RandomFriend(RandomUser):
    def __init__(self, folder, dice, tally, line):
        super().__init__(folder, dice, tally)
        self._line = line

    def stone(self):
        """Each colour keeps to two rows, so that games end."""
        self.app.display.show_game()
        navigation.back_to_play(self.session)
        board, game = self.app.table.board, self.session.game
        row = self._dice.randrange(2) + 4 * (str(game.to_move) == "white")
        free = [point for column in range(19) if not game[point := Point(column, row)]]
        if usable := bool(free) and not self.session.kind.allows_help and self.session.can_place:
            QTest.mouseClick(board.viewport(), LEFT, pos=board.pixel_of(free[0]))
        return usable

    def offer(self):
        game = self.app.friend.game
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

    def cut(self):
        self._line.cut()
        return True

    def rest(self):
        pause(0.03)
        return True


FRIEND_WEIGHTS = {name: weight / 2 for name, weight in WEIGHTS.items() if name != "puzzle"}
FRIEND_WEIGHTS |= {"stone": 50, "offer": 6, "reply": 10, "chat": 3, "cut": 0.5, "rest": 25}


def bring_together(friends, tally):
    """Has both show one match, an old one if they can, and waits until they agree on it."""
    # A file that is still being read would take the match off the board again.
    wait_while(lambda: any(friend.app.reader.busy for friend in friends), "reading")
    models = [friend.app.friend for friend in friends]
    matches = [
        {saved.secret: saved for saved in [*model.waiting(), *(model._held or ())[:1]]}
        for model in models
    ]
    secret = next((secret for secret in matches[0] if secret in matches[1]), None)
    for friend, model, known in zip(friends, models, matches, strict=True):
        if not (model._held and model._held.saved.secret == secret):
            friend.app.display.show_stage(Stage.FRIEND)
            while not friend.app.commands.save.may_replace_game():
                pass
            assert secret is None or model.resume(known[secret])
    if secret is None:
        tally["matches"] += 1
        models[0].invite(None, [None, TimeControl(5, 1)][tally["matches"] % 2])
        wait_while(lambda: not models[0].code, "inviting")
        models[1].join(models[0].code)

    def standing(model):
        if model.game and model.game.connected:
            state = model.game.state
            return state.number, state.game.stones, state.ending, state.offers, state.talk

    wait_while(lambda: not standing(models[0]) or standing(models[0]) != standing(models[1]), "lag")
    tally["times that both boards agreed"] += 1
