"""What went wrong between two friends, and what to do about it."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from connect6_qt import words
from connect6_qt.friend.address import Servers, mailbox_host
from connect6_qt.friend.connection import NotMetError, Obstacle
from connect6_qt.friend.protocol import Breach, BreachError

translate = QCoreApplication.translate


def explain(error: BaseException, servers: Servers) -> str:
    """One or two sentences. A server's own words, and the rule that was broken, stay in English."""
    if isinstance(error, NotMetError):
        server = mailbox_host(servers.mailbox)
        return _not_met()[error.obstacle].format(server=server, relay=servers.relay, detail=error)
    if isinstance(error, BreachError):
        return _breaches()[error.breach].format(detail=error)
    return words.problem(error)


def _not_met() -> dict[Obstacle, str]:
    return {
        Obstacle.BAD_MAILBOX: translate(
            "Friend", "“{detail}” is no server's address. One looks like ws://example.org:4000/v1."
        ),
        Obstacle.BAD_RELAY: translate(
            "Friend", "“{detail}” is no relay's address. One looks like tcp:example.org:4001."
        ),
        Obstacle.BAD_CODE: translate(
            "Friend", "A code is a number and two words, such as 3-undaunted-glitter."
        ),
        Obstacle.UNREACHABLE: translate(
            "Friend", "The server {server} cannot be reached. Check your connection."
        ),
        Obstacle.REFUSED: translate("Friend", "The server {server} turned you away: {detail}"),
        Obstacle.UNTRUSTED: translate(
            "Friend", "The server {server} has a certificate that this computer does not trust."
        ),
        Obstacle.NO_RELAY: translate(
            "Friend",
            "Your friend was found, but one of you cannot reach the relay {relay}. A club's "
            "server needs a relay running beside it.",
        ),
        Obstacle.OLDER: translate(
            "Friend", "Your friend has an older Connect6, and has been asked to update it."
        ),
        Obstacle.NEWER: translate(
            "Friend", "Your friend has a newer Connect6. Update yours to play."
        ),
        Obstacle.CROWDED: translate(
            "Friend", "Your code is blocked at the server for the moment. Trying again…"
        ),
        Obstacle.CODE_TAKEN: translate(
            "Friend", "Your code no longer works. Invite again for a new one."
        ),
        Obstacle.GAVE_UP: translate(
            "Friend", "Your friend did not come for hours, so Connect6 has stopped waiting."
        ),
        Obstacle.WRONG_CODE: translate(
            "Friend", "That code is wrong. Check its words, and try again."
        ),
        Obstacle.GUESSED_AT: translate(
            "Friend", "Three tries at your code went wrong. Invite again for a new one."
        ),
        Obstacle.NOBODY: translate(
            "Friend",
            "Nobody is waiting with that code. Check its number, that your friend is online, and "
            "that you both use the server {server}.",
        ),
        Obstacle.LOST: translate("Friend", "The connection was lost before the game began."),
    }


def _breaches() -> dict[Breach, str]:
    return {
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
