"""What the acts of two friends come to: a game, and its rematches.

Neither app is the referee. Each keeps both players' acts and plays them in one fixed order, so
both reach the same state even when two acts crossed on the way. An act has to be legal in what its
player had seen. If one that crossed it comes first and makes it illegal, it has no effect.
"""

from __future__ import annotations

import enum
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from connect6_core import Color, Game
from connect6_core.game import mid_turn
from connect6_core.records.record import RESIGNATION, TIME
from connect6_qt.friend.protocol import (
    MOST_ACTS,
    Act,
    Answer,
    Breach,
    BreachError,
    Chat,
    Invitation,
    Lift,
    Offer,
    Resign,
    Stone,
    Timeout,
    Wish,
    encode,
)
from connect6_qt.model.game_options import AGREED_DRAW, Ending

_ACTS_FOR_A_GAME = 500
"""Chat and rematches stop this far before the limit, so that the game in play can end."""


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


class State:
    """The games so far. Only `Match` changes it."""

    def __init__(self, invitation: Invitation) -> None:
        self._invitation = invitation
        self.talk: list[Said] = []
        self.number = 0
        """Of the game in play, from 1."""
        self._next_game()

    @property
    def over(self) -> bool:
        """Whether the game has ended, on the board or off it."""
        return self.ending is not None or self.game.outcome is not None

    def color(self, side: Side) -> Color:
        """A player's colour in this game."""
        first = self._invitation.color
        return first if (side + self.number) % 2 else first.opponent

    def objection(self, side: Side, act: Act) -> str:
        """Why `act` is not allowed now; empty if it is."""
        game, color = self.game, self.color(side)
        match act:
            case Chat():
                return "" if act.text else "an empty line"
            case Offer() if side in self.offers:
                return "a second offer"
            case Offer(wish=Wish.REMATCH):
                return "" if self.over else "a rematch in mid-game"
            case Answer():
                offer = self.offers.get(side.other)
                return "" if offer and offer.number == act.offer else "an answer to no offer"
            case _ if self.over:
                return "play after the end"
            case Stone() | Lift() if game.to_move is not color or len(game.stones) != act.stones:
                return "a stone out of turn"
            case Stone() if game[act.point] is not None:
                return f"a second stone on {act.point}"
            case Stone() if act.left > self.left[color]:
                return "time added to a clock"
            case Lift() if not mid_turn(game):
                return "a stone lifted after its turn"
            case Offer(wish=Wish.UNDO) if not any(game[stone] is color for stone in game.stones):
                return "nothing to take back"
            case Timeout() if not self._invitation.time:
                return "a timeout without clocks"
        return ""

    def apply(self, side: Side, act: Act) -> None:
        """Plays an act to which there is no objection."""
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
                self.talk.append(Said(side, act.text))

    def _next_game(self) -> None:
        self.number += 1
        self.game = Game()
        self.ending: Ending | None = None
        self.offers: dict[Side, Offer] = {}
        self.left = dict.fromkeys(Color, self._invitation.time)
        """Each colour's milliseconds, as they stood after its latest stone."""

    def _place(self, side: Side, stone: Stone) -> None:
        self.game.place(stone.point)
        earned = self._invitation.time and not mid_turn(self.game)
        self.left[self.color(side)] = stone.left + (self._invitation.increment if earned else 0)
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
        if theirs and theirs.wish is offer.wish and offer.wish is not Wish.UNDO:
            self._answer(side, True)
        else:
            self.offers[side] = offer

    def _answer(self, side: Side, yes: bool) -> None:
        wish = self.offers.pop(side.other).wish
        self.talk.append(Said(side, wish=wish, yes=yes))
        if yes and wish is Wish.REMATCH:
            self._next_game()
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

    def __init__(
        self, invitation: Invitation, me: Side, acts: Sequence[Sequence[Act]] = ()
    ) -> None:
        """`acts` are the inviter's and the joiner's so far. Raises BreachError if one is wrong."""
        self.invitation, self.me = invitation, me
        self._acts: tuple[list[Act], list[Act]] = ([], [])
        self._state = State(invitation)
        for side, act in _in_order(acts):
            self._add(side, act)

    @property
    def state(self) -> State:
        """What the acts come to, to read from."""
        return self._state

    def acts(self, side: Side) -> Sequence[Act]:
        """A player's acts, to read from."""
        return self._acts[side]

    def check(self, side: Side, count: int) -> int:
        """A checksum of a player's first acts."""
        return zlib.crc32(b"".join(map(encode, self._acts[side][:count])))

    def allows(self, kind: type[Act], *values: Any) -> bool:
        """Whether `do` would do anything."""
        act = self._next_act(kind, values)
        can_wait = kind is Chat or Wish.REMATCH in values
        most = MOST_ACTS - _ACTS_FOR_A_GAME if can_wait else MOST_ACTS
        return act.number <= most and not self._state.objection(self.me, act)

    def do(self, kind: type[Act], *values: Any) -> bool:
        """Adds an act of this player's, with these fields after `seen`, if it is allowed."""
        if allowed := self.allows(kind, *values):
            self._add(self.me, self._next_act(kind, values))
        return allowed

    def receive(self, act: Act) -> None:
        """Adds an act of the other player's, or raises BreachError and changes nothing."""
        self._add(self.me.other, act)

    def _next_act(self, kind: type[Act], values: Iterable[Any]) -> Act:
        return kind(len(self._acts[self.me]) + 1, len(self._acts[self.me.other]), *values)

    def _add(self, side: Side, act: Act) -> None:
        own, others = self._acts[side], self._acts[side.other]
        seen_before = own[-1].seen if own else 0
        if act.number != len(own) + 1 or not seen_before <= act.seen <= len(others):
            raise BreachError(Breach.ILLEGAL, "an act out of order")
        crossed = act.seen < len(others)
        seen = self._replay({side: own, side.other: others[: act.seen]}) if crossed else self._state
        if objection := seen.objection(side, act):
            raise BreachError(Breach.ILLEGAL, objection)
        own.append(act)
        if crossed:
            self._state = self._replay({side: own, side.other: others})
        else:
            self._state.apply(side, act)

    def _replay(self, acts: dict[Side, list[Act]]) -> State:
        state = State(self.invitation)
        for side, act in _in_order([acts[side] for side in Side]):
            if not state.objection(side, act):
                state.apply(side, act)
        return state


def _in_order(acts: Sequence[Sequence[Act]]) -> list[tuple[Side, Act]]:
    """Each act comes after all that its player had seen. The inviter's wins a tie."""
    both = [(Side(side), act) for side, own in enumerate(acts) for act in own]
    return sorted(both, key=lambda pair: (pair[1].number + pair[1].seen, pair[0]))
