"""The model of playing a friend: meeting them, finding them again, and keeping the match."""

from __future__ import annotations

import random
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from connect6_core import Color
from connect6_qt.friend import address, connection, troubles
from connect6_qt.friend.connection import (
    Aim,
    Find,
    Invite,
    Join,
    Met,
    News,
    NotMetError,
    Obstacle,
    Waiting,
)
from connect6_qt.friend.exchange import Exchange
from connect6_qt.friend.link import Link
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import (
    LONGEST_NAME,
    Act,
    Breach,
    BreachError,
    Hello,
    Invitation,
    Ping,
    plain_line,
)
from connect6_qt.friend.remote import RemoteGame
from connect6_qt.friend.saved import Saved
from connect6_qt.friend.shelf import Shelf
from connect6_qt.model import Display, Notices, Session, Settings, Stage, TimeControl
from connect6_qt.model.remote import RemoteBoard

_NAME, _SERVER = "friend/name", "friend/server"


class _Held(NamedTuple):
    """The match on the board."""

    saved: Saved
    game: RemoteGame


class Friend(QObject):
    """Makes no connection until the player invites, joins, or goes on with a match.

    An act is sent only once it is on disk, so after a kill the friend never has more of the
    player's acts than the player.
    """

    changed = Signal()
    code_given = Signal(str)
    failed = Signal(str)

    def __init__(
        self,
        session: Session,
        board: RemoteBoard,
        display: Display,
        settings: Settings,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._session, self._display, self._settings = session, display, settings
        self._board = board
        timing = connection.TIMING
        self._shelf = Shelf(settings, notices, self)
        self._link = Link(timing, self)
        self._link.heard.connect(self._hear)
        self._link.ended.connect(self._end)
        self._pings = QTimer(self, interval=round(1000 * timing.ping))
        self._pings.timeout.connect(self._keep_in_touch)
        self._aim: Aim | None = None
        self._invitation: Invitation | None = None
        self._exchange: Exchange | None = None
        self._held: _Held | None = None
        self._stored = dict.fromkeys(Side, 0)
        self._secret, self._code, self._problem = b"", "", ""
        session.game_replaced.connect(self._follow_session)
        display.stage_changed.connect(self.cancel)

    @property
    def name(self) -> str:
        """The player's name for new matches; perhaps empty."""
        return plain_line(self._settings.get(_NAME, ""), LONGEST_NAME)

    @property
    def clock(self) -> TimeControl | None:
        """The clocks that the player chose last, for any game."""
        return self._settings.options().clock

    @property
    def server(self) -> str:
        """The mailbox server for a new match."""
        return address.server_in_use(self._settings.get(_SERVER, ""))

    @property
    def server_in_use(self) -> str:
        """The server of the match on the board, or else that for a new one."""
        return address.server_in_use(self._held.saved.server) if self._held else self.server

    @property
    def game(self) -> RemoteGame | None:
        """The match on the board."""
        return self._held.game if self._held else None

    @property
    def aim(self) -> Aim | None:
        """What the connection is for; None if there is none, nor a search for one."""
        return self._aim

    @property
    def code(self) -> str:
        """The invitation's code, once the server has given it."""
        return self._code

    @property
    def problem(self) -> str:
        """Why the friend is not there, if something is wrong."""
        return self._problem

    def waiting(self) -> list[Saved]:
        """The matches that can go on, and that no window shows."""
        return self._shelf.waiting()

    def set_name(self, name: str) -> None:
        """Remembers the player's name."""
        self._settings.set(_NAME, name)

    def set_server(self, server: str) -> None:
        """Remembers a server; with none, the public one."""
        self._settings.set(_SERVER, server.strip())
        self.changed.emit()

    def invite(self, color: Color | None, clock: TimeControl | None) -> None:
        """Gets a code. The match replaces the session's game when the friend comes.

        With no `color`, the player's is drawn by lot.
        """
        times = (round(1000 * clock.seconds), round(1000 * clock.increment)) if clock else ()
        self._seek(Invite(), Invitation(color or random.choice(list(Color)), *times))

    def join(self, typed: str) -> None:
        """Looks for the giver of a code. The match replaces the session's game when they meet."""
        if code := address.read_code(typed):
            self._seek(Join(code), None)
        else:
            self._clear_board()
            self._end(NotMetError(Obstacle.BAD_CODE))

    def cancel(self) -> None:
        """Stops inviting or joining."""
        if self._held is None:
            self._hang_up()

    def resume(self, saved: Saved | None = None) -> bool:
        """Goes on with a waiting match, or with the one that was on the board at the last end."""
        self._clear_board()
        found = self._shelf.take(lambda other: _same(other, saved) if saved else other.shown)
        if found is not None:
            self._hang_up()
            self._hold(found)
            self.reconnect()
        return found is not None

    def reopen(self, friend_id: str, game_id: str) -> bool:
        """Goes on with the waiting match in which that game is being played, if there is one."""
        saved = next((saved for saved in self.waiting() if saved.game_id == game_id), None)
        return saved is not None and self.resume(saved)

    def forget(self, saved: Saved) -> None:
        """Deletes a waiting match."""
        self._shelf.delete(partial(_same, saved))
        self.changed.emit()

    def reconnect(self) -> None:
        """Looks for the friend of the match on the board."""
        if self._held is not None:
            self._open(Find(self._held.saved.secret))

    def close(self) -> None:
        """Says goodbye, and leaves the match for the next start."""
        self._put_back(shown=True)
        self._link.close()
        self._shelf.close()

    # Meeting

    def _seek(self, aim: Aim, invitation: Invitation | None) -> None:
        self._clear_board()
        self._display.show_stage(Stage.FRIEND)
        self._invitation = invitation
        self._open(aim)

    def _open(self, aim: Aim) -> None:
        self._hang_up()
        if address.host_of(self.server_in_use) is None:
            self._end(NotMetError(Obstacle.BAD_SERVER, self.server_in_use))
        else:
            self._aim = aim
            self._link.open(self.server_in_use, aim)
            self.changed.emit()

    def _hang_up(self, problem: str = "") -> None:
        self._link.drop()
        self._pings.stop()
        self._aim, self._exchange, self._code, self._problem = None, None, "", problem
        if self._held is not None:
            self._held.game.set_connected(False)
        self.changed.emit()

    def _end(self, error: BaseException | None) -> None:
        if error is None and self._held is not None:
            self.reconnect()
            self._store()
        else:
            self._hang_up(troubles.explain(error or NotMetError(Obstacle.LOST), self.server_in_use))
            self.failed.emit(self._problem)

    def _hear(self, news: News) -> None:
        match news:
            case Waiting():
                self._code, self._problem = news.code, ""
                if news.code:
                    self.code_given.emit(news.code)
            case NotMetError():
                self._problem = troubles.explain(news, self.server_in_use)
            case Met():
                self._secret, self._exchange = news.secret, Exchange(news.send)
                saved = self._held.saved if self._held else None
                name, match = (saved.name, saved.match) if saved else (self.name, None)
                self._exchange.greet(name, match, self._invitation)
            case _ if self._exchange is not None:
                try:
                    self._read(self._exchange, news)
                except (BreachError, NotMetError) as error:
                    self._end(error)
        self.changed.emit()

    def _read(self, exchange: Exchange, message: object) -> None:
        if isinstance(message, Hello):
            saved, game = self._held or self._begin(message)
            exchange.accept(message, saved.match)
            self._problem = ""
            game.set_connected(True)
            self._pings.start()
            self._store()
            return
        if self._held is None or not exchange.greeted:
            raise BreachError(Breach.ILLEGAL, "no hello")
        saved, game = self._held
        if isinstance(message, Act):
            game.receive(message)
        elif isinstance(message, Ping):
            saved.delivered = min(message.have, len(saved.match.acts(game.me)))
            game.correct_clock(message.left)

    def _begin(self, hello: Hello) -> _Held:
        invitation = self._invitation or hello.invitation
        if invitation is None:
            # Two people have typed the same code.
            raise NotMetError(Obstacle.NOBODY)
        match = Match(invitation, Side.INVITER if self._invitation else Side.JOINER)
        saved = Saved(match, self._secret, self.server, self.name, hello.name, left=invitation.time)
        return self._hold(saved)

    # Saving

    def _hold(self, saved: Saved) -> _Held:
        game = RemoteGame(saved, self._board)
        self._held = held = _Held(saved, game)
        self._stored, self._code = dict.fromkeys(Side, 0), ""
        saved.shown = True
        game.put_on_board()
        game.acted.connect(self._store)
        game.next_game.connect(self._display.show_game)
        self._display.set_studying(False)
        self._store()
        return held

    def _store(self) -> None:
        if (held := self._held) is None:
            return
        saved, game = held
        saved.left = game.time_left()
        counts = {side: len(saved.match.acts(side)) for side in Side}

        def send() -> None:
            if self._held is held:
                self._stored = counts
                # At the end, the friend waits to hear that all has arrived.
                self._send(ping=game.over)

        self._shelf.write(saved, send)
        self.changed.emit()

    def _send(self, ping: bool) -> None:
        if self._held is not None and self._exchange is not None and self._exchange.greeted:
            saved, game = self._held
            self._exchange.send_acts(saved.match, self._stored[game.me])
            if ping:
                self._exchange.ping(self._stored[game.me.other], game.time_left())

    def _keep_in_touch(self) -> None:
        self._send(ping=True)
        if self._held is not None and self._held.saved.left != self._held.game.time_left():
            self._store()

    def _clear_board(self) -> None:
        if self._held is not None:
            self._put_back(shown=False)
            self._session.new_game(self._settings.options())

    def _follow_session(self) -> None:
        if self._board.remote is not self.game:
            self._put_back(shown=False)

    def _put_back(self, shown: bool) -> None:
        held, self._held = self._held, None
        if held is not None:
            saved, game = held
            saved.shown = shown
            if self._board.remote is game:
                saved.left = game.time_left()
            self._shelf.put_back(None if saved.settled else saved)
        self._hang_up()


def _same(one: Saved, other: Saved) -> bool:
    """Both friends may use one data folder."""
    return (one.secret, one.match.me) == (other.secret, other.match.me)
