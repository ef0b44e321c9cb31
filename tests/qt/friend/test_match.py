"""The protocol and the rules of a match, without a network."""

import random
from collections import Counter, deque

import pytest

from connect6_core import Color, Point
from connect6_qt.friend import protocol
from connect6_qt.friend.match import MOST_ACTS, Match, Side
from connect6_qt.friend.protocol import (
    Answer,
    Breach,
    BreachError,
    Chat,
    Lift,
    Offer,
    Resign,
    Stone,
    Terms,
    Timeout,
    Wish,
)

J10, A1, A2 = map(Point.parse, ("J10", "A1", "A2"))


def pair(time=1000, size=19):
    return [Match.new(Terms(Color.BLACK, time, 10, size), side) for side in Side]


def deliver(sender, receiver):
    for act in sender.acts_after(sender.me, receiver.count(sender.me)):
        receiver.receive(protocol.decode(protocol.encode(act)))


def standing(match):
    state = match.state
    game = state.number, state.terms, state.game.stones, state.ending
    return game, state.wins, state.left, state.offers, state.talk


def test_names_and_chat_are_one_plain_line():
    data = rb'{"type":"chat","number":1,"seen":0,"text":" a\nb\u202e\u0000<i>\u2028 ","x":1}'
    assert protocol.decode(data) == Chat(1, 0, "a b <i>")


def test_the_longest_line_of_chat_fits_in_a_message():
    chat = Chat(2**32 - 1, 2**32 - 1, "😀" * protocol.LONGEST_CHAT)
    assert protocol.decode(protocol.encode(chat)) == chat


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff",
        b"[" * 2000,
        b'{"type": []}',
        b'{"type": "ping", "have": true, "left": 0, "playing": true}',
        b'{"type": "ping", "have": 0, "left": NaN, "playing": true}',
        b'{"type": "ping", "have": -1, "left": 0, "playing": true}',
        b'{"type": "offer", "number": 1, "seen": 0, "wish": {}}',
        rb'{"type": "chat", "number": 1, "seen": 0, "text": "\ud800"}',
        b'{"type": "stone", "number": 1, "seen": 0, "point": 5, "stones": 0, "left": 0}',
        b'{"type":"hello","name":"","have":0,"check":0,"terms":{"color":"black","size":20}}',
        b'{"type": "hello", "name": "", "have": 0, "check": 0, "terms": []}',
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
        (Stone(1, 1, Point.parse("P1"), 1, 1000), "off the board"),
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
    black, _ = pair(size=15)
    black.do(Stone, J10, 0, 1000)
    before = repr(standing(black))
    with pytest.raises(BreachError, match=objection):
        black.receive(act)
    assert (repr(standing(black)), black.count(Side.JOINER)) == (before, 0)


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
    assert black.count(Side.INVITER) == MOST_ACTS - 500
    assert black.do(Stone, J10, 0, 0) and black.do(Resign) and black.do(Offer, Wish.REMATCH)


def test_offers_of_a_new_game_agree_only_on_the_same_terms():
    black, white = pair()
    black.do(Resign)
    deliver(black, white)
    small = Terms(Color.WHITE, size=13)
    black.do(Offer, Wish.REMATCH, small)
    white.do(Offer, Wish.REMATCH)
    deliver(black, white)
    deliver(white, black)
    assert white.state.number == 1
    black.do(Answer, white.count(white.me), False)
    deliver(black, white)
    white.do(Offer, Wish.REMATCH, small)
    deliver(white, black)
    assert standing(black) == standing(white)
    assert (black.state.number, black.state.game.size) == (2, 13)


def test_a_long_friendship_keeps_its_score_and_only_the_acts_of_three_games():
    black, white = pair()
    for number in range(100):
        if number % 4:
            white.do(Resign)
        else:
            black.do(Resign)
        for _ in range(2):
            for sender, receiver in ((black, white), (white, black)):
                if sender.state.number == number + 1:
                    sender.do(Offer, Wish.REMATCH)
                deliver(sender, receiver)
        black.drop_old_games()
    assert (black.state.score(black.me), white.state.score(white.me)) == ((75, 25, 0), (25, 75, 0))
    assert (black.log.start.number, white.log.start.number) == (99, 1)
    for side in Side:
        assert black.check(side, black.count(side)) == white.check(side, white.count(side))
    assert black.check(Side.INVITER, 0) is None


def test_both_sides_agree_whatever_crosses_on_the_way():
    seen = Counter()
    for seed in range(20):
        dice, matches, sent = random.Random(seed), pair(), (deque(), deque())
        for _ in range(300):
            match = dice.choice(matches)
            state, inbox = match.state, sent[match.me.other]
            if inbox and dice.random() < 0.5:
                match.receive(protocol.decode(inbox.popleft()))
                assert match.state.number >= state.number, "a game that had begun is undone"
                continue
            count, offer = len(state.game.stones), state.offers.get(match.me.other)
            stone = Stone, Point(dice.randrange(8), dice.randrange(2)), count, 0
            acts = [stone] * 12 + [(Lift, count), (Chat, "a"), *((Offer, wish) for wish in Wish)]
            acts += [(Answer, offer.number, dice.random() < 0.6)] * 6 if offer else []
            acts += [(Resign,), (Timeout,)] if dice.random() < 0.3 else []
            acts += [(Offer, Wish.REMATCH, Terms(Color.WHITE, size=dice.choice((13, 15))))]
            if seed % 2 and match.me is Side.JOINER:
                match.drop_old_games()
            if act := match.do(*dice.choice(acts)):
                sent[match.me].append(protocol.encode(act))
                seen["crossed"] += bool(inbox)
        deliver(*matches)
        deliver(*reversed(matches))
        whole, short = map(standing, matches)
        assert standing(Match(matches[1].log)) == short
        assert (
            whole[:-1] == short[:-1] and whole[-1][len(whole[-1]) - len(short[-1]) :] == short[-1]
        )
        seen.update((said.wish, said.yes) for said in whole[-1])
        seen["shortened"] += matches[1].log.start.number > 1
    assert seen["shortened"] > 2
    assert seen["crossed"] > 100 and all(seen[wish, yes] for wish in Wish for yes in (True, False))
