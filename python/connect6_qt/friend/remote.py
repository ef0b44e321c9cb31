"""The game with one friend, whether it is on the board or not."""

from __future__ import annotations

import datetime
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from connect6_core import Color, Game, Outcome, Point, Record, RecordError
from connect6_qt.friend import connection
from connect6_qt.friend.match import Match, MatchState, Side
from connect6_qt.friend.own_clock import OwnClock
from connect6_qt.friend.protocol import (
    LONGEST_CHAT,
    Answer,
    AnyAct,
    Chat,
    Lift,
    Offer,
    Resign,
    Stone,
    Terms,
    Timeout,
    Wish,
    plain_line,
)
from connect6_qt.friend.saved import Saved
from connect6_qt.model import Ending, TimeControl
from connect6_qt.model.remote import RemoteBoard
from connect6_qt.model.session import new_game_id
from connect6_qt.storage.archive import Archive


def clock_of(terms: Terms) -> TimeControl | None:
    """The clocks of a game on these terms."""
    return TimeControl(terms.time / 1000, terms.increment / 1000) if terms.time else None


class _Standing(NamedTuple):
    """Which game of a match is the latest, and how it stands."""

    number: int
    terms: Terms
    stones: tuple[Point, ...]
    ending: Ending | None
    outcome: Outcome | None

    @classmethod
    def of(cls, state: MatchState) -> _Standing:
        return cls(state.number, state.terms, state.game.stones, state.ending, state.outcome)


class RemoteGame(QObject):
    """What may not be done at the moment does nothing.

    Each app times its own player, from when a turn arrives, and so lag costs nothing. The friend's
    clock is shown as a guess that their messages correct. Both run only while the two are
    connected, and each has this game on the board.
    """

    acted = Signal(object, object)
    """A Side and its act, by which the match has grown."""
    begun = Signal()
    """A rematch has begun, or a game that had ended goes on."""
    result_changed = Signal(bool)
    """Whether an earlier result is overruled, by an act that crossed the end and came first."""
    not_stored = Signal(object)
    """The exception that kept the game from its SGF file, while it was off the board."""

    def __init__(self, saved: Saved, match: Match, board: RemoteBoard, archive: Archive) -> None:
        super().__init__()
        self._saved, self._match, self._board, self._archive = saved, match, board, archive
        self._clock = OwnClock(saved.left, connection.TIMING.silence)
        self._friend_plays: bool | None = None
        self._followed = _Standing.of(self.state)
        if not saved.game_id:
            self._name_game()
        elif self.state.game.stones and not self.over and not archive.path(saved.game_id).exists():
            self._write_file()

    @property
    def state(self) -> MatchState:
        """How the match stands, to read from."""
        return self._match.state

    @property
    def me(self) -> Side:
        """The player at this board."""
        return self._match.me

    @property
    def color(self) -> Color:
        """The player's, in the latest game."""
        return self.state.color(self.me)

    @property
    def friend_name(self) -> str:
        """Never empty."""
        return self._saved.friend or self.tr("Friend")

    @property
    def on_board(self) -> bool:
        """Whether the session shows this game."""
        return self._board.remote is self

    @property
    def friend_plays(self) -> bool | None:
        """Whether the friend has this game on the board; None while they are not connected."""
        return self._friend_plays

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.state.over

    @property
    def my_turn(self) -> bool:
        """Whether the next stone is the player's."""
        return not self.over and self.state.game.to_move is self.color

    @property
    def wish_of_friend(self) -> Wish | None:
        """What the friend has asked, and the player has yet to answer."""
        offer = self.state.offers.get(self.me.other)
        return offer.wish if offer else None

    @property
    def timed(self) -> Color | None:
        """The colour whose clock runs."""
        game, together = self.state.game, self._friend_plays and self.on_board
        return game.to_move if together and game.stones and not self.over else None

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would do anything."""
        return self._match.allows(Lift, len(self.state.game.stones)) or self.can_offer(Wish.UNDO)

    def can_offer(self, wish: Wish) -> bool:
        """Whether `offer` would do anything."""
        return self._match.allows(Offer, wish)

    def time_left(self) -> int:
        """The player's own milliseconds."""
        return min(self._clock.left(), self.state.left[self.color])

    # The player's acts

    def place(self, point: Point) -> None:
        """Places a stone."""
        self._do(Stone, point, len(self.state.game.stones), self.time_left())

    def undo(self) -> None:
        """Lifts the first stone of a turn, or asks to take the latest turn back."""
        if not self._do(Lift, len(self.state.game.stones)):
            self.offer(Wish.UNDO)

    def resign(self) -> None:
        """Gives up."""
        self._do(Resign)

    def run_out(self, color: Color) -> None:
        """The clock on show is at zero. Only the player's own clock decides anything."""
        if color is self.color and not (self.time_left() == 0 and self._do(Timeout)):
            self.follow_clocks()

    def offer(self, wish: Wish, terms: Terms | None = None) -> None:
        """Asks something of the friend."""
        self._do(Offer, wish, terms)

    def answer(self, yes: bool) -> None:
        """Answers what the friend has asked."""
        if offer := self.state.offers.get(self.me.other):
            self._do(Answer, offer.number, yes)

    def say(self, text: str) -> bool:
        """Adds a line to the chat, and says whether it did."""
        return self._do(Chat, plain_line(text, LONGEST_CHAT))

    # The model's part

    def put_on_board(self) -> None:
        """Has the session show this game."""
        saved, state = self._saved, self.state
        saved.game_id = self._board.show(
            self,
            self._empty_record(),
            friend=self.color.opponent,
            friend_id=saved.id,
            clock=clock_of(state.terms),
            game_id=saved.game_id,
            times={color: left / 1000 for color, left in state.left.items()},
        )
        self._board.follow(state.game.stones, state.ending)
        self.follow_clocks()

    def follow_clocks(self) -> None:
        """Starts or stops the player's clock, as is due, and corrects the one on show."""
        self._clock.run(self.timed is self.color)
        if self.on_board:
            self._board.set_time(self.color, self.time_left() / 1000)
            self._board.refresh()

    def hear_of_friend(self, playing: bool | None, left: int | None = None) -> None:
        """Takes the friend's word for where they are, and for their time."""
        self._friend_plays, color = playing, self.color.opponent
        if left is not None and self.on_board and not self.over:
            self._board.set_time(color, min(left, self.state.left[color]) / 1000)
        self.follow_clocks()

    def receive(self, act: AnyAct) -> None:
        """Takes an act of the friend's, or raises BreachError and changes nothing."""
        self._match.receive(act)
        self._follow(self.me.other, act)

    def _do(self, kind: type[AnyAct], *values: Any) -> bool:
        if act := self._match.do(kind, *values):
            self._follow(self.me, act)
        return act is not None

    def _follow(self, side: Side, act: AnyAct) -> None:
        state, on_board = self.state, self.on_board
        before, now = self._followed, _Standing.of(state)
        self._followed = now
        # If each accepted the other's offer, the terms change and the number does not.
        is_next = (before.number, before.terms) != (now.number, now.terms)
        overruled = not is_next and before.outcome not in (None, now.outcome)
        goes_on = overruled and not self.over
        if is_next or (side is self.me and isinstance(act, Stone)):
            self._clock.set(state.left[self.color])
        if is_next:
            self._match.drop_old_games()
            self._name_game()
            if on_board:
                self.put_on_board()
        elif now != before and self._board.shows(self._saved.game_id):
            if on_board and isinstance(act, Stone | Timeout):
                self._board.set_time(state.color(side), state.left[state.color(side)] / 1000)
            self._board.follow(now.stones, now.ending)
            if goes_on or not (on_board or self.over):
                # Loading it anew ends the review, and any other help.
                self.put_on_board()
        elif now != before:
            self._write_file()
        self.follow_clocks()
        self.acted.emit(side, act)
        if is_next or goes_on:
            self.begun.emit()
        if now.outcome != before.outcome and not is_next:
            self.result_changed.emit(overruled)

    def _name_game(self) -> None:
        self._saved.game_id, self._saved.date = new_game_id(), datetime.date.today().isoformat()

    def _empty_record(self) -> Record:
        names = {self.color: self._saved.name, self.color.opponent: self.friend_name}
        black, white = names[Color.BLACK], names[Color.WHITE]
        start = Game(size=self.state.terms.size)
        return Record(start, black=black, white=white, date=self._saved.date)

    def _write_file(self) -> None:
        saved = self._saved
        try:
            self._archive.follow_friend(
                saved.game_id,
                self._empty_record(),
                self.state.game.stones,
                self.state.ending,
                friend_id=saved.id,
                friend=self.color.opponent,
                clock=clock_of(self.state.terms),
            )
        except (OSError, RecordError) as error:
            self.not_stored.emit(error)
