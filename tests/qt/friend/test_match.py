"""The protocol and the rules of a match, without a network."""

import random
from collections import Counter, deque

import pytest

from connect6_core import Color, Point
from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import (
    MOST_ACTS,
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
)

J10, A1, A2 = map(Point.parse, ("J10", "A1", "A2"))


def pair(time=1000):
    return [Match(Invitation(Color.BLACK, time, 10), side) for side in Side]


def deliver(sender, receiver):
    for act in sender.acts(sender.me)[len(receiver.acts(sender.me)) :]:
        receiver.receive(protocol.decode(protocol.encode(act)))


def standing(match):
    state = match.state
    return state.number, state.game.stones, state.ending, state.left, state.offers, state.talk


def test_names_and_chat_are_one_plain_line():
    data = rb'{"type":"chat","number":1,"seen":0,"text":" a\nb\u202e\u0000\ud800<i>\u2028 ","x":1}'
    assert protocol.decode(data) == Chat(1, 0, "a b  <i>")


def test_the_longest_line_of_chat_fits_in_a_message():
    chat = Chat(MOST_ACTS, MOST_ACTS, "😀" * protocol.LONGEST_CHAT)
    assert protocol.decode(protocol.encode(chat)) == chat


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff",
        b"[" * 2000,
        b'{"type": []}',
        b'{"type": "ping", "have": true, "left": 0}',
        b'{"type": "ping", "have": 0, "left": NaN}',
        b'{"type": "ping", "have": -1, "left": 0}',
        b'{"type": "offer", "number": 1, "seen": 0, "wish": {}}',
        b'{"type": "hello", "protocol": 0, "name": "", "have": 0, "check": 0, "invitation": null}',
        b'{"type": "hello", "protocol": 1, "name": "", "have": 0, "check": 0, "invitation": []}',
    ],
    ids=lambda data: data[:60].decode("ascii", "ignore"),
)
def test_malformed_messages(data):
    with pytest.raises(BreachError) as refused:
        protocol.decode(data)
    assert refused.value.breach is Breach.MALFORMED


@pytest.mark.parametrize(
    ("act", "objection"),
    [
        (Stone(1, 0, A1, 0, 1000), "out of turn"),
        (Stone(1, 1, J10, 1, 1000), "second stone on J10"),
        (Stone(1, 1, A1, 1, 1001), "time added"),
        (Stone(2, 1, A1, 1, 1000), "out of order"),
        (Stone(1, 2, A1, 1, 1000), "out of order"),
        (Lift(1, 1, 1), "lifted after its turn"),
        (Offer(1, 1, Wish.UNDO), "nothing to take back"),
        (Offer(1, 1, Wish.REMATCH), "mid-game"),
        (Answer(1, 1, 1, True), "no offer"),
        (Chat(1, 1, ""), "empty"),
    ],
)
def test_an_illegal_act_changes_nothing(act, objection):
    black, _ = pair()
    black.do(Stone, J10, 0, 1000)
    before = repr(standing(black))
    with pytest.raises(BreachError, match=objection):
        black.receive(act)
    assert (repr(standing(black)), black.acts(Side.JOINER)) == (before, [])


def test_an_offer_outlasts_a_stone_that_crossed_it_but_not_one_placed_in_answer():
    black, white = pair()
    black.do(Stone, J10, 0, 1000)
    deliver(black, white)
    black.do(Offer, Wish.UNDO)
    white.do(Stone, A1, 1, 900)
    deliver(black, white)
    assert white.state.offers[Side.INVITER].wish is Wish.UNDO
    white.do(Stone, A2, 2, 800)
    deliver(white, black)
    assert standing(black) == standing(white)
    assert (black.state.offers, black.state.left) == ({}, {Color.BLACK: 1010, Color.WHITE: 810})


def test_two_offers_of_a_draw_that_cross_are_an_agreement():
    black, white = pair()
    for match in (black, white):
        match.do(Offer, Wish.DRAW)
    deliver(black, white)
    deliver(white, black)
    assert black.state.ending.loser is white.state.ending.loser is None


def test_chat_stops_in_time_for_the_game_to_end():
    black, _ = pair()
    while black.do(Chat, "a"):
        pass
    assert not black.allows(Chat, "a") and black.do(Stone, J10, 0, 0) and black.do(Resign)


def test_both_sides_agree_whatever_crosses_on_the_way():
    seen = Counter()
    for seed in range(20):
        dice, matches, sent = random.Random(seed), pair(), (deque(), deque())
        for _ in range(300):
            match = dice.choice(matches)
            state, inbox = match.state, sent[match.me.other]
            if inbox and dice.random() < 0.5:
                match.receive(protocol.decode(inbox.popleft()))
                continue
            count, offer = len(state.game.stones), state.offers.get(match.me.other)
            stone = Stone, Point(dice.randrange(8), dice.randrange(2)), count, 0
            acts = [stone] * 12 + [(Lift, count), (Chat, "a"), *((Offer, wish) for wish in Wish)]
            acts += [(Answer, offer.number, dice.random() < 0.6)] * 6 if offer else []
            acts += [(Resign,), (Timeout,)] if dice.random() < 0.1 else []
            if match.do(*dice.choice(acts)):
                sent[match.me].append(protocol.encode(match.acts(match.me)[-1]))
                seen["crossed"] += bool(inbox)
        deliver(*matches)
        deliver(*reversed(matches))
        read_again = Match(match.invitation, match.me, [match.acts(side) for side in Side])
        assert standing(matches[0]) == standing(matches[1]) == standing(read_again)
        seen.update((said.wish, said.yes) for said in read_again.state.talk)
    assert seen["crossed"] > 100 and all(seen[wish, yes] for wish in Wish for yes in (True, False))
