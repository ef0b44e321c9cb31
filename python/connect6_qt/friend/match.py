"""What the acts of two friends come to: a game, its rematches, and the score.

Neither app is the referee. Each keeps both players' acts and plays them in one fixed order, so
both reach the same state even when two acts crossed on the way. An act has to be legal in what its
player had seen. If one that crossed it comes first and makes it illegal, it has no effect.
"""

from __future__ import annotations

import enum
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from connect6_core import Color, Game, Outcome
from connect6_core.game import mid_turn
from connect6_core.point import on_board
from connect6_core.records.record import RESIGNATION, TIME
from connect6_qt.friend.protocol import (
    Act,
    Answer,
    AnyAct,
    Breach,
    BreachError,
    Chat,
    Count,
    Lift,
    Offer,
    Resign,
    Stone,
    Terms,
    Timeout,
    Wish,
    encode,
)
from connect6_qt.model.game_options import AGREED_DRAW, Ending

MOST_ACTS = 5000
"""Of one side in one game."""
_ACTS_TO_FINISH = 500
"""Chat stops this far before the limit, so that the game can end and the next begin."""
_GAMES_KEPT = 3
"""The acts of earlier games are dropped, so that a long friendship costs no more than a new one."""


class Side(enum.IntEnum):
    """A player, whatever their colour."""

    INVITER = 0
    JOINER = 1

    @property
    def other(self) -> Side:
        """The other player."""
        return Side(1 - self)


class Said(NamedTuple):
    """A line of chat, or the answer to an offer."""

    side: Side
    text: str = ""
    wish: Wish | None = None
    yes: bool = False
    number: int = 0
    """Of the act that was the line of chat."""


class Start(Struct, frozen=True):
    """How things stood as a game began. Each pair is the inviter's and the joiner's."""

    terms: Terms
    number: Count = 1
    wins: tuple[Count, Count] = (0, 0)
    counts: tuple[Count, Count] = (0, 0)
    checks: tuple[Count, Count] = (0, 0)
    """These two are of the acts until then."""


class Log(Struct):
    """All that is stored of a match: a start, and the inviter's and the joiner's acts since."""

    me: Side
    start: Start
    acts: tuple[list[AnyAct], list[AnyAct]]


class Score(NamedTuple):
    """A player's games against the friend."""

    won: int
    lost: int
    drawn: int


class MatchState:
    """The games so far. Only `Match` changes it."""

    def __init__(self, start: Start) -> None:
        self.talk: list[Said] = []
        self.number = start.number
        """Of the game in play, from 1."""
        self._earlier_wins = start.wins
        self._set_up(start.terms)

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended, on the board or off it."""
        return self.ending.outcome if self.ending else self.game.outcome

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.outcome is not None

    @property
    def wins(self) -> tuple[int, int]:
        """The inviter's and the joiner's, this game included."""
        winner = self.outcome.winner if self.outcome else None
        first, second = (self._earlier_wins[side] + (self.color(side) is winner) for side in Side)
        return first, second

    def score(self, side: Side) -> Score:
        """A player's results, this game included."""
        wins, ended = self.wins, self.number - 1 + self.over
        return Score(wins[side], wins[side.other], ended - sum(wins))

    def color(self, side: Side) -> Color:
        """A player's colour in this game."""
        return self.terms.color if side is Side.INVITER else self.terms.color.opponent

    def terms_offered(self, offer: Offer) -> Terms:
        """What the next game would be, if this offer of a rematch were accepted."""
        return offer.terms or self.terms.swapped()

    def objection(self, side: Side, act: Act) -> str:
        """Why `act` is not allowed now; empty if it is."""
        game, color = self.game, self.color(side)
        match act:
            case _ if self.acts_in_game[side] >= MOST_ACTS:
                return "too many acts"
            case Chat():
                return "" if act.text else "an empty line"
            case Offer(wish=Wish.REMATCH):
                return "" if self.over else "a rematch in mid-game"
            case Offer() if side in self.offers:
                return "a second offer"
            case Answer():
                offer = self.offers.get(side.other)
                return "" if offer and offer.number == act.offer else "an answer to no offer"
            case _ if self.over:
                return "play after the end"
            case Stone() | Lift() if game.to_move is not color or len(game.stones) != act.stones:
                return "a stone out of turn"
            case Stone() if not on_board(act.point, game.size):
                return "a stone off the board"
            case Stone() if game[act.point] is not None:
                return f"a second stone on {act.point}"
            case Stone() if act.left > self.left[color]:
                return "time added to a clock"
            case Lift() if not mid_turn(game):
                return "a stone lifted after its turn"
            case Offer(wish=Wish.UNDO) if not any(game[stone] is color for stone in game.stones):
                return "nothing to take back"
            case Timeout() if not self.terms.time:
                return "a timeout without clocks"
        return ""

    def apply(self, side: Side, act: Act) -> None:
        """Plays an act to which there is no objection."""
        self.acts_in_game[side] += 1
        match act:
            case Stone():
                self._place(side, act)
            case Lift():
                self.game.undo()
                self._withdraw_undo(side)
            case Offer():
                self._offer(side, act)
            case Answer():
                self._answer(side, act.yes)
            case Resign():
                self._end(Ending(self.color(side), RESIGNATION))
            case Timeout():
                self.left[self.color(side)] = 0
                self._end(Ending(self.color(side), TIME))
            case Chat():
                self.talk.append(Said(side, act.text, number=act.number))

    def _set_up(self, terms: Terms) -> None:
        self.terms = terms
        self.game = Game(size=terms.size)
        self.acts_in_game = dict.fromkeys(Side, 0)
        self.ending: Ending | None = None
        self.offers: dict[Side, Offer] = {}
        self.left = dict.fromkeys(Color, self.terms.time)
        """Each colour's milliseconds, as they stood after its latest stone."""

    def _place(self, side: Side, stone: Stone) -> None:
        self.game.place(stone.point)
        earned = self.terms.time and not mid_turn(self.game)
        self.left[self.color(side)] = stone.left + (self.terms.increment if earned else 0)
        self._withdraw_undo(side)
        # To play on is to say no, but only to an offer that had arrived.
        if (offer := self.offers.get(side.other)) and offer.number <= stone.seen:
            self._answer(side, False)
        if self.over:
            self._end(None)

    def _withdraw_undo(self, side: Side) -> None:
        if side in self.offers and self.offers[side].wish is Wish.UNDO:
            del self.offers[side]

    def _offer(self, side: Side, offer: Offer) -> None:
        theirs = self.offers.get(side.other)
        same = theirs and self.terms_offered(theirs) == self.terms_offered(offer)
        if theirs and same and theirs.wish is offer.wish is not Wish.UNDO:
            self._answer(side, True)
        else:
            self.offers[side] = offer

    def _answer(self, side: Side, yes: bool) -> None:
        offer = self.offers.pop(side.other)
        wish = offer.wish
        self.talk.append(Said(side, wish=wish, yes=yes))
        if yes and wish is Wish.REMATCH:
            self._earlier_wins = self.wins
            self.number += 1
            self._set_up(self.terms_offered(offer))
        elif yes and wish is Wish.DRAW:
            self._end(AGREED_DRAW)
        elif yes:
            self._withdraw_undo(side)
            self.game.undo_turn()
            if self.game.to_move is self.color(side):
                self.game.undo_turn()

    def _end(self, ending: Ending | None) -> None:
        self.ending = ending
        self.offers.clear()


class Match:
    """Both players' acts, as the app of the player `me` holds them."""

    def __init__(self, log: Log) -> None:
        """Raises BreachError if an act is wrong."""
        self.me, self._start = log.me, log.start
        self._acts: tuple[list[AnyAct], list[AnyAct]] = ([], [])
        self._state = MatchState(log.start)
        for side, act in _in_order(log.acts):
            self._add(side, act)

    @classmethod
    def new(cls, terms: Terms, me: Side, score: Score | None = None) -> Match:
        """A match in which nothing has happened yet, but for the games that made the `score`."""
        won, lost, drawn = score or (0, 0, 0)
        wins = (won, lost) if me is Side.INVITER else (lost, won)
        return cls(Log(me, Start(terms, won + lost + drawn + 1, wins), ([], [])))

    @property
    def state(self) -> MatchState:
        """What the acts come to, to read from."""
        return self._state

    @property
    def log(self) -> Log:
        """What to store, to read from."""
        return Log(self.me, self._start, self._acts)

    def count(self, side: Side) -> int:
        """How many acts a player has ever done."""
        return self._start.counts[side] + len(self._acts[side])

    def acts_after(self, side: Side, count: int) -> Sequence[AnyAct]:
        """A player's acts but the first `count`, as far as they are kept."""
        return self._acts[side][max(0, count - self._start.counts[side]) :]

    def check(self, side: Side, count: int) -> int | None:
        """A checksum of a player's first acts; None if that many is out of the range kept."""
        if not self._start.counts[side] <= count <= self.count(side):
            return None
        acts = self._acts_until(side, count)
        return zlib.crc32(b"".join(map(encode, acts)), self._start.checks[side])

    def allows(self, kind: type[AnyAct], *values: Any) -> bool:
        """Whether `do` would do anything."""
        if kind is Chat and self._state.acts_in_game[self.me] >= MOST_ACTS - _ACTS_TO_FINISH:
            return False
        if kind is Offer and self.me in self._state.offers:
            # Another offer of a rematch is legal, but it could cross a yes and undo the new game.
            return False
        return not self._state.objection(self.me, self._next_act(kind, values))

    def do(self, kind: type[AnyAct], *values: Any) -> AnyAct | None:
        """Adds an act of this player's, with these fields after `seen`, if it is allowed."""
        if not self.allows(kind, *values):
            return None
        act = self._next_act(kind, values)
        self._add(self.me, act)
        return act

    def receive(self, act: AnyAct) -> None:
        """Adds an act of the other player's, or raises BreachError and changes nothing."""
        self._add(self.me.other, act)

    def drop_old_games(self) -> None:
        """Moves the start forward, to that of a game which no act has crossed or ever can."""
        start, state, counts = self._start, MatchState(self._start), list(self._start.counts)
        for side, act in _in_order(self._acts):
            number, counts[side] = state.number, act.number
            if not state.objection(side, act):
                state.apply(side, act)
            old = number < state.number <= self._state.number - _GAMES_KEPT + 1
            if old and all(self._acted_after(side, counts) for side in Side):
                first, second = (self.check(side, counts[side]) or 0 for side in Side)
                pair = counts[0], counts[1]
                start = Start(state.terms, state.number, state.wins, pair, (first, second))
        inviters, joiners = (list(self.acts_after(side, start.counts[side])) for side in Side)
        self._start, self._acts = start, (inviters, joiners)
        self._state = self._replay(self._acts)

    def _acted_after(self, side: Side, counts: Sequence[int]) -> bool:
        """Whether a player has acted since these counts, and had seen them by then."""
        later = self.acts_after(side, counts[side])
        return bool(later) and later[0].seen >= counts[side.other]

    def _acts_until(self, side: Side, count: int) -> list[AnyAct]:
        return self._acts[side][: count - self._start.counts[side]]

    def _next_act(self, kind: type[AnyAct], values: Iterable[Any]) -> AnyAct:
        return kind(self.count(self.me) + 1, self.count(self.me.other), *values)

    def _add(self, side: Side, act: AnyAct) -> None:
        own, others = self._acts[side], self.count(side.other)
        seen_before = own[-1].seen if own else self._start.counts[side.other]
        if act.number != self.count(side) + 1 or not seen_before <= act.seen <= others:
            raise BreachError(Breach.ILLEGAL, "an act out of order")
        seen, crossed = self._state, act.seen < others
        if crossed:
            seen = self._replay([own if s is side else self._acts_until(s, act.seen) for s in Side])
        if objection := seen.objection(side, act):
            raise BreachError(Breach.ILLEGAL, objection)
        own.append(act)
        if crossed:
            self._state = self._replay(self._acts)
        else:
            self._state.apply(side, act)

    def _replay(self, acts: Sequence[Sequence[AnyAct]]) -> MatchState:
        state = MatchState(self._start)
        for side, act in _in_order(acts):
            if not state.objection(side, act):
                state.apply(side, act)
        return state


def _in_order(acts: Sequence[Sequence[AnyAct]]) -> list[tuple[Side, AnyAct]]:
    """Each act comes after all that its player had seen. The inviter's wins a tie."""
    both = [(Side(side), act) for side, own in enumerate(acts) for act in own]
    return sorted(both, key=lambda pair: (pair[1].number + pair[1].seen, pair[0]))
