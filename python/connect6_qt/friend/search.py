"""Finds a friend at the mailbox server, and asks as little of that server as it can.

Waiting at a place costs the server one row and one idle connection. Each try lasts twice as long
as the one before, and after `Timing.patience` the search ends.
"""

from __future__ import annotations

import contextlib
import hmac
import threading
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from twisted.internet import defer, task, threads

from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import (
    Aim,
    Find,
    Invite,
    Join,
    News,
    NotMetError,
    Obstacle,
    Timing,
    Waiting,
)
from connect6_qt.friend.hole import Hole, reactor

_GUESSES_AT_A_CODE = 3
_TRIES_AT_JOINING = 3
_TRIES_AT_A_CROWDED_CODE = 8
_PLACES = 100
_FINAL = (Obstacle.GUESSED_AT, Obstacle.CODE_TAKEN, Obstacle.NEWER)


def meeting_place(secret: bytes, number: int) -> str:
    """The wormhole code of one of the places where the holders of `secret` look for each other."""
    digest = hmac.digest(secret, str(number).encode(), "sha256")
    return f"{int.from_bytes(digest[:8])}-{digest[8:].hex()}"


def converse(
    servers: Servers,
    aim: Aim,
    timing: Timing,
    report: Callable[[News], object],
    end: threading.Event,
) -> None:
    """Reports what happens until the friend is gone or `end` is set, which this then does too.

    Raises NotMetError or BreachError.
    """
    search = _Search(servers, timing, report)
    in_reactor: Callable[[Callable[[], Any]], Any] = partial(
        threads.blockingCallFromThread, reactor
    )

    async def talk() -> None:
        try:
            hole = await defer.ensureDeferred(search.meet(aim)).addTimeout(timing.patience, reactor)
            await hole.talk()
        except defer.TimeoutError:
            raise NotMetError(Obstacle.GAVE_UP) from None
        finally:
            end.set()

    async def finish(talking: defer.Deferred[None]) -> None:
        talking.cancel()
        try:
            with contextlib.suppress(defer.CancelledError):
                await talking
        finally:
            await search.leave()

    # Wrapped in a list, since `in_reactor` would wait for a bare Deferred to end.
    (talking,) = in_reactor(lambda: [defer.ensureDeferred(talk())])
    end.wait()
    in_reactor(lambda: defer.ensureDeferred(finish(talking)))


class _Search:
    """Holds one wormhole at a time. All of it runs on Twisted's thread."""

    def __init__(self, servers: Servers, timing: Timing, report: Callable[[News], object]) -> None:
        self._servers, self._timing, self._report = servers, timing, report
        self._hole: Hole | None = None
        self._code = ""
        self._guesses = self._crowded = 0
        self._handshake = timing.handshake

    async def meet(self, aim: Aim) -> Hole:
        """A wormhole with the friend at its other end."""
        match aim:
            case Invite():
                # Without a code there is nothing to wait for, so a failure here is final.
                await self._open(None)
                return await self._persist(self._wait_for_guest)
            case Join():
                return await self._join(aim.code)
            case Find():
                await task.deferLater(reactor, aim.pause)
                return await self._persist(partial(self._wait_at_first_free, aim.secret))

    async def leave(self) -> None:
        """Closes the wormhole, if there is one."""
        hole, self._hole = self._hole, None
        if hole is not None:
            await hole.close()

    async def _open(self, code: str | None) -> Hole:
        await self.leave()
        self._hole = hole = Hole(self._servers, self._timing, self._report)
        self._code = await hole.open(code)
        return hole

    async def _persist(self, attempt: Callable[[float], Awaitable[Hole | None]]) -> Hole:
        """Repeats an attempt, which waits for so many seconds and gives None if nobody came."""
        timing = self._timing
        stay, pause = timing.first_stay, timing.retry
        while True:
            try:
                if hole := await attempt(stay):
                    return hole
                await self.leave()
                stay, pause = min(2 * stay, timing.longest_stay), timing.retry
            except NotMetError as error:
                if error.obstacle in _FINAL:
                    raise
                await self.leave()
                if error.obstacle not in (Obstacle.NOBODY, Obstacle.WRONG_CODE):
                    self._report(error)
                free = error.obstacle is Obstacle.UNREACHABLE
                pause = min(pause, timing.longest_retry if free else timing.longest_stay)
                await task.deferLater(reactor, pause)
                stay, pause = timing.first_stay, 2 * pause

    async def _join(self, code: str) -> Hole:
        """The host opens a new wormhole after each stay and each failure.

        A guest who comes just then finds the old one deserted or crowded, and so tries again.
        """
        timing = self._timing
        for attempt in range(_TRIES_AT_JOINING):
            await self.leave()
            await task.deferLater(reactor, attempt * timing.handshake)
            try:
                hole = await self._open(code)
                if not await hole.somebody_came(timing.silence):
                    break
                if await hole.confirm(timing.silence) and await hole.dilate():
                    return hole
            except NotMetError as error:
                if error.obstacle is not Obstacle.CROWDED:
                    raise
        raise NotMetError(Obstacle.NOBODY)

    async def _wait_for_guest(self, seconds: float) -> Hole | None:
        """Waits for a friend to type the code. The third wrong try ends the invitation."""
        hole = self._hole or await self._open(self._code)
        self._report(Waiting(self._code))
        try:
            came = await hole.wait_for_friend(seconds)
            self._crowded = 0
            if came and not await hole.confirm(self._timing.silence):
                # Count it as a guess: a peer can test a code on our key message, and leave.
                raise NotMetError(Obstacle.WRONG_CODE)
        except NotMetError as error:
            self._guesses += error.obstacle is Obstacle.WRONG_CODE
            self._crowded += error.obstacle is Obstacle.CROWDED
            if self._guesses == _GUESSES_AT_A_CODE:
                raise NotMetError(Obstacle.GUESSED_AT) from None
            if self._crowded == _TRIES_AT_A_CROWDED_CODE:
                raise NotMetError(Obstacle.CODE_TAKEN) from None
            raise
        return hole if came and await hole.dilate() else None

    async def _wait_at_first_free(self, secret: bytes, seconds: float) -> Hole | None:
        """The server keeps a killed app's claim on a place for ten minutes or more.

        Whoever comes next gets no answer there, and after that the place is too crowded for both
        friends alike.
        """
        for number in range(_PLACES):
            hole = await self._open(meeting_place(secret, number))
            self._report(Waiting())
            try:
                if not await hole.wait_for_friend(seconds):
                    return None
            except NotMetError as error:
                if error.obstacle is Obstacle.CROWDED:
                    continue
                raise
            if await hole.confirm(self._handshake) and await hole.dilate():
                return hole
            # No answer may also mean a slow line, so the next try waits longer.
            self._handshake = min(2 * self._handshake, self._timing.silence)
            raise NotMetError(Obstacle.NOBODY)
        raise NotMetError(Obstacle.REFUSED, "crowded")
