"""How things stand with a friend, in words."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_qt import words
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.match import Side
from connect6_qt.friend.protocol import Chat, Lift, Resign, Stone, Wish
from connect6_qt.friend.remote import RemoteGame, clock_of
from connect6_qt.model.status import clock_name

translate = QCoreApplication.translate


def score(game: RemoteGame) -> str:
    """The player's results against the friend."""
    text = translate("Friend", "Won {won}, lost {lost}, drawn {drawn}")
    return text.format(**game.state.score(game.me)._asdict())


def question(game: RemoteGame) -> tuple[str, str] | None:
    """What the friend has asked and, for a new game, its terms; None if nothing."""
    offer = game.state.offers.get(game.me.other)
    if offer is None:
        return None
    title = {
        Wish.UNDO: translate("Friend", "{name} asks to take a turn back"),
        Wish.DRAW: translate("Friend", "{name} offers a draw"),
        Wish.REMATCH: translate("Friend", "{name} invites you to a new game"),
    }[offer.wish].format(name=game.friend_name)
    if offer.wish is not Wish.REMATCH:
        return title, ""
    terms = game.state.terms_offered(offer)
    color = terms.color if game.me is Side.INVITER else terms.color.opponent
    return title, translate("Friend", "You play {color} on {size}×{size}. {clock}").format(
        color=words.color(color), size=terms.size, clock=clock_name(clock_of(terms))
    )


def request(game: RemoteGame) -> str:
    """What the player has asked; empty if nothing."""
    offer = game.state.offers.get(game.me)
    if offer is None:
        return ""
    return {
        Wish.UNDO: translate("Friend", "You have asked to take your turn back."),
        Wish.DRAW: translate("Friend", "You have offered a draw."),
        Wish.REMATCH: translate("Friend", "You have offered a new game."),
    }[offer.wish]


def undelivered(friend: Friend) -> str:
    """Names the weightiest thing that the friend does not have; empty if they have all."""
    kinds = {type(act) for act in friend.undelivered}
    if not kinds:
        return ""
    if Resign in kinds:
        text = translate("Friend", "Your resignation has not reached {name} yet")
    elif kinds & {Stone, Lift}:
        text = translate("Friend", "Your turn has not reached {name} yet")
    else:
        text = translate("Friend", "Your message has not reached {name} yet")
    return text.format(name=friend.game.friend_name)


def standing(friend: Friend) -> str:
    """One line for the list of friends."""
    game = friend.game
    if asked := question(game):
        return asked[0]
    if game.my_turn:
        return translate("Friend", "Your turn")
    return (
        undelivered(friend)
        or request(game)
        or (_result(game) if game.over else translate("Friend", "Their turn"))
    )


def call(friend: Friend) -> str:
    """Why the player should turn to a game that is out of sight; empty if there is no reason."""
    game, news = friend.game, friend.news
    if news is None:
        return ""
    name = game.friend_name
    if asked := question(game):
        return translate("Friend", "{first}. {second}").format(first=asked[0], second=asked[1])
    lines = [act.text for act in news if isinstance(act, Chat)]
    said = translate("Friend", "{name}: {text}").format(name=name, text=lines[-1]) if lines else ""
    if game.my_turn:
        text = translate("Friend", "It is your turn against {name}.").format(name=name)
    elif game.over and len(news) > len(lines):
        text = _result(game)
    elif friend.connected and not (game.over or game.state.game.stones):
        text = translate("Friend", "{name} is here, and your game can begin.").format(name=name)
    else:
        text = ""
    return f"{text} {said}".strip()


def overruled(game: RemoteGame) -> str:
    """Why the result that the player saw does not hold, and what does."""
    text = translate(
        "Friend", "{name} acted before the end of your game reached them, and that counts. {result}"
    )
    result = _result(game) if game.over else translate("Friend", "The game goes on.")
    return text.format(name=game.friend_name, result=result)


def _result(game: RemoteGame) -> str:
    winner = game.state.outcome.winner if game.state.outcome else None
    if winner is None:
        text = translate("Friend", "Your game with {name} was a draw.")
    elif winner is game.color:
        text = translate("Friend", "You won against {name}.")
    else:
        text = translate("Friend", "You lost against {name}.")
    return text.format(name=game.friend_name)
