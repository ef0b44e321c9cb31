"""What went wrong between two friends, and what to do about it."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_qt import words
from connect6_qt.friend.address import host_of
from connect6_qt.friend.connection import NotMetError, Obstacle
from connect6_qt.friend.protocol import Breach, BreachError

translate = QCoreApplication.translate


def explain(error: BaseException, server: str) -> str:
    """One or two sentences. A server's own words, and the rule that was broken, stay in English."""
    if isinstance(error, NotMetError):
        return _not_met()[error.obstacle].format(server=host_of(server), detail=error)
    if isinstance(error, BreachError):
        return _breaches()[error.breach].format(detail=error)
    return words.problem(error)


def _not_met() -> dict[Obstacle, str]:
    return {
        Obstacle.BAD_SERVER: translate(
            "Friend", "“{detail}” is no server's address. One looks like ws://example.org:4000/v1."
        ),
        Obstacle.BAD_CODE: translate(
            "Friend", "A code is a number and two words, such as 3-undaunted-glitter."
        ),
        Obstacle.UNREACHABLE: translate(
            "Friend", "The server {server} cannot be reached. Check your connection."
        ),
        Obstacle.REFUSED: translate("Friend", "The server {server} turned you away: {detail}"),
        Obstacle.WRONG_CODE: translate(
            "Friend", "That code is wrong. Check its words, and try again."
        ),
        Obstacle.GUESSED_AT: translate(
            "Friend", "Three tries at your code went wrong. Invite again for a new one."
        ),
        Obstacle.NOBODY: translate(
            "Friend",
            "Nobody is waiting with that code. Check its number, and that you both use the server "
            "{server}.",
        ),
        Obstacle.LOST: translate("Friend", "The connection was lost before the game began."),
    }


def _breaches() -> dict[Breach, str]:
    return {
        Breach.NEWER: translate(
            "Friend", "Your friend has a newer Connect6. Update yours to play."
        ),
        Breach.MALFORMED: translate(
            "Friend", "Your friend's app sent a message that cannot be read ({detail})."
        ),
        Breach.OVERSIZED: translate("Friend", "Your friend's app sent a message that is too long."),
        Breach.FLOOD: translate("Friend", "Your friend's app sent too many messages at once."),
        Breach.ILLEGAL: translate("Friend", "Your friend's app broke the rules ({detail})."),
        Breach.OUT_OF_STEP: translate(
            "Friend", "Your friend's app remembers this game differently, so it cannot go on."
        ),
    }
