"""One wormhole: a meeting at the mailbox server, and then a channel through the relay.

Importing this takes a second and starts Twisted's thread, on which all of it runs.
"""

from __future__ import annotations

import json
import os
import threading
import time
from collections.abc import Callable
from typing import Any

import certifi
import wormhole
from twisted.internet import defer
from twisted.internet import reactor as installed_reactor
from twisted.internet.protocol import Factory
from twisted.logger import globalLogBeginner
from twisted.protocols.basic import Int32StringReceiver
from twisted.python.failure import Failure
from wormhole import _status as status
from wormhole import errors

from connect6_qt.friend import protocol
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import (
    BURST,
    RATE,
    Allowance,
    Met,
    Motd,
    News,
    NotMetError,
    Obstacle,
    Timing,
)
from connect6_qt.friend.protocol import Breach, BreachError, Message

APP_ID = "connect6/friend"
_CLOSING_SECONDS = 2.0
_LONGEST_FROM_SERVER = 500
"""Characters of a server's own words that are shown."""

# OpenSSL has no trust roots of its own on Windows and macOS. The folder is Linux's own store.
os.environ.setdefault("SSL_CERT_FILE", certifi.where())
os.environ.setdefault("SSL_CERT_DIR", "/etc/ssl/certs")
# Without a log of its own, Twisted prints the traceback of each broken connection.
globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)
reactor: Any = installed_reactor
# Twisted's timers follow the system clock, and would all stall when that is set back.
reactor.seconds = time.monotonic
threading.Thread(
    target=reactor.run, kwargs={"installSignalHandlers": False}, name="wormhole", daemon=True
).start()


class Hole:
    """Call `open`, `wait_for_friend`, `confirm`, `dilate` and `talk` in turn, and always `close`.

    Each raises NotMetError if the wormhole has failed.
    """

    def __init__(self, servers: Servers, timing: Timing, report: Callable[[News], object]) -> None:
        self._relay, self._timing, self._report = servers.relay, timing, report
        self._online: bool | None = None
        """None until the server has first been reached."""
        self._leave_at = 0.0
        self._friend_dilates = False
        self._inbox: defer.DeferredQueue[bytes | Breach | None] = defer.DeferredQueue()
        self._channels = Factory.forProtocol(lambda: _Channel(self._inbox))
        self._dilated: Any = None
        self._outgoing: Any = None
        self._wormhole = wormhole.create(
            APP_ID,
            servers.mailbox,
            reactor,
            versions={"protocol": protocol.VERSION},
            dilation=True,
            on_status_update=self._follow_server,
        )

    async def open(self, code: str | None) -> str:
        """Opens the wormhole with `code` or with a new one, and returns that."""
        if code is None:
            self._wormhole.allocate_code()
        else:
            self._wormhole.set_code(code)
        for answer in (self._wormhole.get_welcome, self._wormhole.get_code):
            if not await _came(answer(), self._timing.silence):
                raise NotMetError(Obstacle.UNREACHABLE)
        welcome = await self._wormhole.get_welcome()
        motd = welcome.get("motd") if isinstance(welcome, dict) else None
        self._report(Motd(protocol.plain_line(str(motd or ""), _LONGEST_FROM_SERVER)))
        return str(await self._wormhole.get_code())

    async def somebody_came(self, seconds: float) -> bool:
        """Whether somebody came in time, or had left their half of the key."""
        return await _came(self._wormhole.get_unverified_key(), seconds)

    async def wait_for_friend(self, seconds: float) -> bool:
        """Whether somebody came. The wait does not end while the server cannot be reached.

        A lost connection cuts the wait short once it is back. The server may have forgotten the
        code by then, or closed it to more tries, and the wormhole would notice neither.
        """
        self._leave_at = time.monotonic() + seconds
        while not await self.somebody_came(self._timing.handshake):
            if self._online and time.monotonic() >= self._leave_at:
                return False
        return True

    async def confirm(self, seconds: float) -> bool:
        """Whether the other side showed in time that it has the same code."""
        if not await _came(self._wormhole.get_versions(), seconds):
            return False
        versions = await self._wormhole.get_versions()
        theirs = versions.get("protocol") if isinstance(versions, dict) else None
        if theirs == protocol.VERSION:
            return True
        if isinstance(theirs, int) and theirs > protocol.VERSION:
            raise NotMetError(Obstacle.NEWER)
        # Protocol 1 names no version here. It reads this, and tells its player to upgrade.
        self._wormhole.send_message(json.dumps({"protocol": protocol.VERSION}).encode())
        raise NotMetError(Obstacle.OLDER)

    async def dilate(self) -> bool:
        """Connects through the relay. False if the friend has left meanwhile."""
        self._dilated = self._wormhole.dilate(
            self._relay, no_listen=True, on_status_update=self._follow_friend
        )
        # Give up early on a friend who is gone, so that we are waiting again at their next try.
        half = self._timing.silence / 2
        if not await _came(self._dilated.when_dilated(), half):
            if not self._friend_dilates:
                return False
            if not await _came(self._dilated.when_dilated(), half):
                raise NotMetError(Obstacle.NO_RELAY)
        return True

    async def talk(self) -> None:
        """Passes messages on until the friend is gone. Raises BreachError.

        A flood or an oversized message ends here, off the window's thread.
        """
        self._outgoing = await self._dilated.connector_for(APP_ID).connect(self._channels)
        secret = self._wormhole.derive_key(f"{APP_ID}/secret", 32)
        self._report(Met(secret, lambda message: reactor.callFromThread(self._send, message)))
        await self._dilated.listener_for(APP_ID).listen(self._channels)
        allowance = Allowance(BURST, RATE)
        while True:
            try:
                data = await self._inbox.get().addTimeout(self._timing.silence, reactor)
            except defer.TimeoutError:
                return
            if data is None:
                return
            if isinstance(data, Breach):
                raise BreachError(data)
            if not allowance.take():
                raise BreachError(Breach.FLOOD)
            self._report(protocol.decode(data))

    async def close(self) -> None:
        """Says goodbye, and gives the place back: at once, or when the server can be reached."""
        outgoing, self._outgoing = self._outgoing, None
        self._report = lambda _: None
        if outgoing is not None:
            outgoing.transport.loseConnection()
        last_resort = reactor.callLater(self._timing.longest_stay, self._abandon)
        done: defer.Deferred[None] = defer.Deferred()
        # It fails with whatever went wrong earlier, and that has been dealt with.
        closed = self._wormhole.close().addBoth(lambda _: last_resort.cancel())
        closed.chainDeferred(done)
        await _came(done, _CLOSING_SECONDS)

    def _abandon(self) -> None:
        """A wormhole would call a server that is gone for ever, and has no public way to stop."""
        self._wormhole._boss._RC.stop()
        self._wormhole._boss._D.stop()

    def _send(self, message: Message) -> None:
        if self._outgoing is not None:
            self._outgoing.sendString(protocol.encode(message))

    def _follow_server(self, now: wormhole.WormholeStatus) -> None:
        if isinstance(now.mailbox_connection, status.Connected):
            if self._online is False:
                self._leave_at = time.monotonic() + self._timing.handshake
            self._online = True
        elif isinstance(now.mailbox_connection, status.Connecting) and self._online:
            self._online = False
            if self._dilated is None:
                self._report(NotMetError(Obstacle.UNREACHABLE))

    def _follow_friend(self, now: wormhole.DilationStatus) -> None:
        """Hangs up when the line breaks: Dilation's own retries would flood the mailbox."""
        self._friend_dilates |= isinstance(now.peer_connection, status.ConnectingPeer)
        if isinstance(now.peer_connection, status.ReconnectingPeer):
            reactor.callLater(0, self._inbox.put, None)


class _Channel(Int32StringReceiver):
    """Each side opens one, and writes only to its own."""

    MAX_LENGTH = protocol.LARGEST_MESSAGE

    def __init__(self, inbox: defer.DeferredQueue[bytes | Breach | None]) -> None:
        self._inbox = inbox

    def stringReceived(self, string: bytes) -> None:
        self._inbox.put(string)

    def lengthLimitExceeded(self, length: int) -> None:
        self._inbox.put(Breach.OVERSIZED)

    def connectionLost(self, reason: Failure | None = None) -> None:
        self._inbox.put(None)


async def _came(event: defer.Deferred[Any], seconds: float) -> bool:
    """Whether `event` came in time. The wormhole's failures become NotMetError."""
    try:
        await event.addTimeout(seconds, reactor)
    except defer.TimeoutError:
        return False
    except defer.CancelledError:
        raise
    except errors.WrongPasswordError:
        raise NotMetError(Obstacle.WRONG_CODE) from None
    except (errors.ServerError, errors.WelcomeError) as error:
        said = protocol.plain_line(str(error), _LONGEST_FROM_SERVER)
        obstacle = Obstacle.CROWDED if said == "crowded" else Obstacle.REFUSED
        raise NotMetError(obstacle, said) from None
    except Exception as error:
        # Also whatever comes of an answer that is no mailbox server's.
        untrusted = "certificate" in str(getattr(error, "reason", ""))
        raise NotMetError(Obstacle.UNTRUSTED if untrusted else Obstacle.UNREACHABLE) from None
    return True
