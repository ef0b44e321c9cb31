"""A friend's messages, a line each: every one is refused by name, or leaves a sound match."""

from connect6_core import Color
from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import Act, Answer, BreachError, Offer, Stone, Terms, Wish
from targets import json_words

SEEDS = [
    b"""{"type":"hello","name":"Ann","have":0,"check":0,"terms":\
{"color":"black","time":900,"increment":5,"size":19}}
{"type":"stone","number":1,"seen":0,"point":"J10","stones":0,"left":900}
{"type":"stone","number":2,"seen":2,"point":"K10","stones":3,"left":800}
{"type":"lift","number":3,"seen":2,"stones":4}
{"type":"offer","number":4,"seen":2,"wish":"undo"}
{"type":"ping","have":2,"left":700,"playing":true}""",
    b"""{"type":"chat","number":1,"seen":0,"text":"hi \\u516d"}
{"type":"resign","number":2,"seen":0}
{"type":"answer","number":3,"seen":1,"offer":1,"yes":true}
{"type":"timeout","number":4,"seen":1}
{"type":"offer","number":5,"seen":2,"wish":"rematch","terms":{"color":"white","size":13}}""",
]
_KEYS = "type name have check terms color time increment size left playing number seen point"
WORDS = json_words([*_KEYS.split(), "stones", "wish", "offer", "yes", "text"])
WORDS += [wish.value for wish in Wish]


def check(data: bytes) -> bool:
    match, accepted = Match.new(Terms(Color.BLACK, 900, 5), Side.JOINER), True
    for line in data.split(b"\n"):
        before = match.count(Side.INVITER), _standing(match)
        try:
            message = protocol.decode(line)
            assert protocol.decode(protocol.encode(message)) == message
            if isinstance(message, Act):
                match.receive(message)
                _reply(match)
        except BreachError:
            assert before == (match.count(Side.INVITER), _standing(match))
            accepted = False
    assert _standing(Match(match.log)) == _standing(match)
    score = match.state.score(match.me)
    match.drop_old_games()
    assert Match(match.log).state.score(match.me) == score
    return accepted


def _reply(match: Match) -> None:
    """Agrees to everything and plays on, so that later acts have something to cross."""
    if offer := match.state.offers.get(Side.INVITER):
        match.do(Answer, offer.number, True)
    match.do(Offer, Wish.REMATCH)
    while (game := match.state.game).outcome is None:
        if not match.do(Stone, game.empty_points()[0], len(game.stones), 0):
            break


def _standing(match: Match) -> str:
    state = match.state
    offers = [state.offers.get(side) for side in Side]
    return repr((state.number, state.game.stones, state.ending, state.left, offers, state.talk))
