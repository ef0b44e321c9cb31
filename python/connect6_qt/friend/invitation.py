"""The first meeting of two friends, by a code."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from connect6_qt.friend import address
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import Invite, Join, Met, NotMetError, Obstacle
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.link import Link
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import Breach, BreachError, Hello, Message, Terms
from connect6_qt.friend.saved import Saved


class Invitation(QObject):
    """Invites or joins, one at a time, whatever the player does meanwhile."""

    changed = Signal()
    code_given = Signal(str)
    failed = Signal(str)
    accepted = Signal(object, object, object, object)
    """The new friend's Saved, the Link to them, its Met, and their Hello."""
    replaced = Signal(object)
    """The Friend who has turned out to be the one just accepted."""

    def __init__(
        self, name: Callable[[], str], known: Callable[[], Sequence[Friend]], parent: QObject
    ) -> None:
        """`name` gives the player's, and `known` the friends whom a new one may replace."""
        super().__init__(parent)
        self._name, self._known, self._code = name, known, ""
        self._tokens: dict[str, Friend] = {}
        self._terms: Terms | None = None
        self._met: Met | None = None
        self._new_link()

    @property
    def link(self) -> Link:
        """How the invitation stands, to read from."""
        return self._link

    def invite(self, terms: Terms, servers: Servers) -> None:
        """Gets a code, and waits for whoever types it."""
        self._terms = terms
        self._link.open(servers, Invite())

    def join(self, typed: str, servers: Servers) -> None:
        """Looks for the giver of a code."""
        self._terms = None
        if code := address.read_code(typed):
            self._link.open(servers, Join(code))
        else:
            self._link.fail(NotMetError(Obstacle.BAD_CODE))

    def cancel(self) -> None:
        """Stops inviting or joining."""
        self._link.drop()
        self._follow()

    def _new_link(self) -> None:
        self._link = link = Link(self)
        self._connections = [
            link.met.connect(self._greet),
            link.heard.connect(self._hear),
            link.ended.connect(self._end),
            link.changed.connect(self._follow),
        ]

    def _follow(self) -> None:
        known, self._code = self._code, self._link.code
        self.changed.emit()
        if self._code and self._code != known:
            self.code_given.emit(self._code)

    def _greet(self, met: Met) -> None:
        self._met = met
        self._tokens = {friend.saved.token(met.secret): friend for friend in self._known()}
        met.send(Hello(self._name(), 0, 0, self._terms, tuple(self._tokens)))

    def _hear(self, hello: Message) -> None:
        link, met = self._link, self._met
        if met is None or not isinstance(hello, Hello):
            return link.fail(BreachError(Breach.ILLEGAL, "no hello"))
        terms = self._terms or hello.terms
        if terms is None:
            # Two people have typed the same code.
            return link.fail(NotMetError(Obstacle.NOBODY))
        if self._terms and hello.terms:
            # The server has given the number again, while this invitation was offline.
            return link.fail(NotMetError(Obstacle.CODE_TAKEN))
        # People who know each other may use a code all the same. Their score then goes on.
        old = next((self._tokens[token] for token in hello.known if token in self._tokens), None)
        score = old.game.state.score(old.game.me) if old else None
        saved = Saved(
            secret=met.secret,
            servers=link.servers,
            name=self._name(),
            friend=hello.name,
            met=int(time.time()),
            left=terms.time,
            log=Match.new(terms, Side.INVITER if self._terms else Side.JOINER, score).log,
        )
        for connection in self._connections:
            QObject.disconnect(connection)
        self._new_link()
        self.accepted.emit(saved, link, met, hello)
        if old is not None:
            self.replaced.emit(old)
        self._follow()

    def _end(self, error: BaseException | None) -> None:
        if error is None:
            self._link.fail(NotMetError(Obstacle.LOST))
        else:
            self.failed.emit(self._link.problem)
