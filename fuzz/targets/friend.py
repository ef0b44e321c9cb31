"""A friend's messages, a line each: every one is refused by name, or leaves a sound match."""

from connect6_core import Color
from connect6_qt.friend import protocol
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import Act, Answer, BreachError, Invitation, Offer, Stone, Wish
from targets import json_words

SEEDS = [
    b"""{"type":"hello","protocol":1,"name":"Ann","have":0,"check":0,"invitation":\
{"color":"black","time":900,"increment":5}}
{"type":"stone","number":1,"seen":0,"point":"J10","stones":0,"left":900}
{"type":"stone","number":2,"seen":2,"point":"K10","stones":3,"left":800}
{"type":"lift","number":3,"seen":2,"stones":4}
{"type":"offer","number":4,"seen":2,"wish":"undo"}
{"type":"ping","have":2,"left":700}""",
    b"""{"type":"chat","number":1,"seen":0,"text":"hi \\u516d"}
{"type":"resign","number":2,"seen":0}
{"type":"answer","number":3,"seen":1,"offer":1,"yes":true}
{"type":"timeout","number":4,"seen":1}
{"type":"bye"}""",
]
_KEYS = (
    "type protocol name have check invitation color time increment left number seen point stones"
)
WORDS = json_words([*_KEYS.split(), "wish", "offer", "yes", "text"])
WORDS += [wish.value for wish in Wish]


def check(data: bytes) -> bool:
    match, accepted = Match(Invitation(Color.BLACK, 900, 5), Side.JOINER), True
    for line in data.split(b"\n"):
        before = len(match.acts(Side.INVITER)), _standing(match)
        try:
            message = protocol.decode(line)
            assert protocol.decode(protocol.encode(message)) == message
            if isinstance(message, Act):
                match.receive(message)
                _reply(match)
        except BreachError:
            assert before == (len(match.acts(Side.INVITER)), _standing(match))
            accepted = False
    other = Match(match.invitation, Side.INVITER, [match.acts(side) for side in Side])
    assert _standing(other) == _standing(match)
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
