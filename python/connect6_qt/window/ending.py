"""The card at the end of a game. It stands beside the board, so that the six stays in sight."""

from __future__ import annotations

from functools import partial

from connect6_core.analysis.summary import Summary
from connect6_qt import words
from connect6_qt.model import Display, Session
from connect6_qt.model.players import people
from connect6_qt.model.status import result
from connect6_qt.panels.card import Card
from connect6_qt.storage.results import Results
from connect6_qt.study import phrases
from connect6_qt.study.mistakes import Mistakes
from connect6_qt.study.post_mortem import PostMortem
from connect6_qt.study.review import Review
from connect6_qt.widgets import button, plain_label
from connect6_qt.window.game_commands import GameCommands

_LOSSES_FOR_THE_COACH = 2


class EndingCard(Card):
    """The result, where it was decided, and what to do next. It gives way to the review."""

    def __init__(
        self,
        session: Session,
        display: Display,
        review: Review,
        post_mortem: PostMortem,
        mistakes: Mistakes,
        results: Results,
        game: GameCommands,
    ) -> None:
        super().__init__(large=True)
        self._session, self._review, self._results = session, review, results
        self._display, self._post_mortem = display, post_mortem
        self._struggling = False
        self.decision = plain_label(wrap=True)
        self.column.insertWidget(2, self.decision)
        self._level: int | None = None
        self._rating = ""
        self._rematch = button(self.tr("Rematch"), game.rematch)
        self._rematch.setDefault(True)
        self._swap = button(self.tr("Swap colours"), partial(game.rematch, swap=True))
        self._start_review = button(
            self.tr("Review"), review.start, self.tr("See where it was won and lost")
        )
        self.add_buttons(self._rematch, self._swap, self._start_review)
        self._next_level = button("", lambda: game.try_level(self._level))
        self._learn = button(self.tr("Learn from your mistakes"), mistakes.begin)
        self._coach = button(self.tr("Play with the coach"), game.play_with_coach)
        for choice in (self._learn, self._coach, self._next_level):
            self.column.addWidget(choice)
        post_mortem.changed.connect(self._refresh)
        session.game_replaced.connect(lambda: self._suggest(None, ""))
        results.changed.connect(self._take_result)
        # The review passes on every change in the session and the display.
        review.changed.connect(self._refresh)
        self._refresh()

    def _take_result(self) -> None:
        game = self._results.latest()
        self._struggling = self._results.losses_in_a_row() >= _LOSSES_FOR_THE_COACH
        if game is None or game.game != self._session.game_id:
            self._suggest(None, "")
        elif game.score is None:
            self._suggest(None, self.tr("A game with help is not rated."))
        elif self._session.stakes.helped:
            self._suggest(None, self.tr("It counts as a loss: it was lost when you took help."))
        else:
            *earlier, before, now = self._results.ratings(last=3)
            rating = self.tr("Your rating: {rating}").format(rating=words.rating(now, now - before))
            if not earlier:
                rating = self.tr("Your first rating: about {rating}").format(rating=round(now, -1))
            level = self._results.suggestion()
            self._suggest(None if level == game.level else level, rating)

    def _suggest(self, level: int | None, rating: str) -> None:
        self._level, self._rating = level, rating
        if level is not None:
            text = (
                self.tr("You are ready for level {number}")
                if level > self._session.options.level
                else self.tr("Try level {number}")
            )
            self._next_level.setText(text.format(number=level))
        self._refresh()

    def _refresh(self) -> None:
        session, review = self._session, self._review
        if not session.history.over:
            # Play goes on in a variation, whose end is not rated.
            self._level, self._rating = None, ""
        reviewed = self._display.studying and review.possible and review.up_to_date
        self.setVisible(session.kind.just_ended and not reviewed)
        if session.kind.just_ended:
            headline, how = result(session)
            self.say(headline or words.result(session.outcome), f"{how}\n{self._rating}".strip())
            self._rematch.setVisible(session.kind.offers_rematch)
            self._swap.setVisible(session.kind.person is not None and session.kind.offers_rematch)
            self._start_review.setVisible(review.possible)
            self._next_level.setVisible(self._level is not None)
            found = self._post_mortem.summary
            self.decision.setText(self._decision(found) if found else "")
            self.decision.setVisible(bool(self.decision.text()))
            erred = found is not None and any(found.reasons[c] for c in people(session.played))
            self._learn.setVisible(erred)
            counted = bool(self._rating)
            self._coach.setVisible(counted and self._struggling and not session.options.coached)

    def _decision(self, found: Summary) -> str:
        session = self._session
        ending, decided = session.history.ending, found.decided
        if ending is not None and decided is None:
            return self.tr("On the board, nothing was decided yet.")
        if ending is not None and decided is not None and decided.color is not ending.loser:
            side = phrases.side(decided.color.opponent, session.kind.person)
            return self.tr("{side} had a won position on the board.").format(side=side)
        return phrases.decision(found, session.kind.person)
