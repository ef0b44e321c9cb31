"""Meets a friend through a magic-wormhole mailbox server, and carries their messages.

Importing this takes a second and starts Twisted's thread, so `Link` does it late, on a worker.
"""

from __future__ import annotations

import contextlib
import hmac
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

import wormhole
from twisted.internet import defer, task, threads
from twisted.internet import reactor as installed_reactor
from twisted.logger import globalLogBeginner
from twisted.python.failure import Failure
from wormhole import errors

from connect6_qt.friend import protocol
from connect6_qt.friend.connection import (
    BURST,
    RATE,
    Aim,
    Allowance,
    Find,
    Invite,
    Join,
    Met,
    News,
    NotMetError,
    Obstacle,
    Timing,
    Waiting,
)
from connect6_qt.friend.protocol import Breach, BreachError, Bye, Message

APP_ID = "connect6/friend"
_TRIES_AT_A_CODE = 3
_PLACES = 100
_LONGEST_PAUSE = 30.0
_CLOSING_SECONDS = 2.0
_LONGEST_REFUSAL = 200

# Without a log of its own, Twisted prints the traceback of each broken connection.
globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)
reactor: Any = installed_reactor
threading.Thread(
    target=reactor.run, kwargs={"installSignalHandlers": False}, name="mailbox", daemon=True
).start()


def meeting_place(secret: bytes, number: int) -> str:
    """The wormhole code of one of the places where the holders of `secret` look for each other."""
    digest = hmac.digest(secret, str(number).encode(), "sha256")
    return f"{int.from_bytes(digest[:8])}-{digest[8:].hex()}"


def converse(
    server: str, aim: Aim, timing: Timing, report: Callable[[News], object], end: threading.Event
) -> None:
    """Reports what happens until the friend is gone or `end` is set, which this then does too.

    Raises NotMetError or BreachError.
    """
    call = _Call(server, timing, report)
    in_reactor: Callable[[Callable[[], Any]], Any] = partial(
        threads.blockingCallFromThread, reactor
    )

    async def talk() -> None:
        try:
            await call.meet(aim)
            await call.listen()
        finally:
            end.set()

    async def finish(talking: defer.Deferred[None]) -> None:
        talking.cancel()
        try:
            with contextlib.suppress(defer.CancelledError):
                await talking
        finally:
            await call.hang_up()

    # Wrapped in a list, since `in_reactor` would wait for a bare Deferred to end.
    (talking,) = in_reactor(lambda: [defer.ensureDeferred(talk())])
    end.wait()
    in_reactor(lambda: defer.ensureDeferred(finish(talking)))


class _Call:
    """Holds one wormhole at a time. All of it runs on Twisted's thread."""

    def __init__(self, server: str, timing: Timing, report: Callable[[News], object]) -> None:
        self._server, self._timing, self._report = server, timing, report
        self._hole: Any = None
        self._met = False

    async def meet(self, aim: Aim) -> None:
        match aim:
            case Invite():
                await self._invite()
            case Join():
                await self._open(aim.code)
                if not await self._came(self._hole.get_versions(), self._timing.silence):
                    raise NotMetError(Obstacle.NOBODY)
            case Find():
                await self._find(aim.secret)
        self._met = True
        secret = self._hole.derive_key(f"{APP_ID}/secret", 32)
        self._report(Met(secret, lambda message: reactor.callFromThread(self._send, message)))

    async def listen(self) -> None:
        """Passes messages on. A flood or an oversized one ends here, off the window's thread."""
        allowance = Allowance(BURST, RATE)
        with contextlib.suppress(defer.TimeoutError, errors.WormholeError):
            while True:
                data = await self._hole.get_message().addTimeout(self._timing.silence, reactor)
                if not allowance.take():
                    raise BreachError(Breach.FLOOD)
                if isinstance(message := protocol.decode(data), Bye):
                    return
                self._report(message)

    async def hang_up(self) -> None:
        """If the server is down, the wormhole goes on trying to give its place back."""
        if self._met:
            self._send(Bye())
        hole, self._hole = self._hole, None
        if hole is not None:
            # It fails with whatever went wrong earlier, and that has been dealt with.
            closed = hole.close().addTimeout(_CLOSING_SECONDS, reactor)
            await closed.addErrback(_pass_on_cancel)

    async def _invite(self) -> None:
        """A slip of the friend's does not spoil the code. Guesses soon do."""
        code = await self._open(None)
        self._report(Waiting(code))
        for tries_left in reversed(range(_TRIES_AT_A_CODE)):
            try:
                await self._came(self._hole.get_unverified_key(), None)
                if await self._came(self._hole.get_versions(), self._timing.silence):
                    return
            except NotMetError as error:
                if error.obstacle is not Obstacle.WRONG_CODE:
                    raise
            if tries_left:
                await self._open(code)
        raise NotMetError(Obstacle.GUESSED_AT)

    async def _find(self, secret: bytes) -> None:
        """Waits at the first meeting place that has room, and looks again now and then.

        The server keeps a killed app's claim on a place for ten minutes or more. Whoever comes
        next gets no answer there, and after that the place is too crowded for both friends alike.
        """
        handshake, pause = self._timing.handshake, self._timing.retry
        while True:
            try:
                if await self._wait_at_first_free(secret, self._timing.silence + pause):
                    if await self._came(self._hole.get_versions(), handshake):
                        return
                    # No answer may also mean a slow line, so the next try waits longer.
                    handshake = min(2 * handshake, self._timing.silence)
            except NotMetError as error:
                self._report(error)
                await task.deferLater(reactor, pause)
            pause = min(2 * pause, _LONGEST_PAUSE * self._timing.retry)

    async def _wait_at_first_free(self, secret: bytes, seconds: float) -> bool:
        for number in range(_PLACES):
            await self._open(meeting_place(secret, number))
            self._report(Waiting())
            try:
                return await self._came(self._hole.get_unverified_key(), seconds)
            except NotMetError as error:
                if error.obstacle is not Obstacle.NOBODY:
                    raise
        raise NotMetError(Obstacle.REFUSED, "crowded")

    async def _open(self, code: str | None) -> str:
        """Opens a wormhole with `code` or with a new one, and returns that."""
        await self.hang_up()
        self._hole = hole = wormhole.create(APP_ID, self._server, reactor)
        if code is None:
            hole.allocate_code()
        else:
            hole.set_code(code)
        for answer in (hole.get_welcome, hole.get_code):
            if not await self._came(answer(), self._timing.silence):
                raise NotMetError(Obstacle.UNREACHABLE)
        return str(await hole.get_code())

    async def _came(self, event: defer.Deferred[Any], seconds: float | None) -> bool:
        """Whether `event` came in time. The wormhole's failures become NotMetError."""
        try:
            await (event if seconds is None else event.addTimeout(seconds, reactor))
        except defer.TimeoutError:
            return False
        except defer.CancelledError:
            raise
        except errors.WrongPasswordError:
            raise NotMetError(Obstacle.WRONG_CODE) from None
        except (errors.ServerError, errors.WelcomeError) as error:
            said = protocol.plain_line(str(error), _LONGEST_REFUSAL)
            obstacle = Obstacle.NOBODY if said == "crowded" else Obstacle.REFUSED
            raise NotMetError(obstacle, said) from None
        except Exception:
            # Also whatever comes of an answer that is no mailbox server's.
            raise NotMetError(Obstacle.UNREACHABLE) from None
        return True

    def _send(self, message: Message) -> None:
        if self._hole is not None:
            self._hole.send_message(protocol.encode(message))


def _pass_on_cancel(failure: Failure) -> Failure | None:
    return failure if isinstance(failure.value, defer.CancelledError) else None
