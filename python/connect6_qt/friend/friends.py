"""The model of playing friends: who is known, who is looked for, and whose game is on the board."""

from __future__ import annotations

import random
import time
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from connect6_core import Color
from connect6_core.locks import BusyError
from connect6_core.point import SIZE
from connect6_qt import words
from connect6_qt.friend import phrases
from connect6_qt.friend.address import Servers
from connect6_qt.friend.connection import Met
from connect6_qt.friend.friend import Friend
from connect6_qt.friend.invitation import Invitation
from connect6_qt.friend.link import Link, close_all
from connect6_qt.friend.match import Match, Side
from connect6_qt.friend.protocol import LONGEST_NAME, Hello, Terms, Wish, plain_line
from connect6_qt.friend.remote import RemoteGame
from connect6_qt.friend.saved import Saved
from connect6_qt.friend.store import FriendStore
from connect6_qt.model import Display, GameOptions, Notices, Session, Settings, Stage, TimeControl
from connect6_qt.model.remote import RemoteBoard
from connect6_qt.storage.archive import Archive
from connect6_qt.storage.database import Database

_NAME, _MAILBOX, _RELAY = "friend/name", "friend/server", "friend/relay"
_RECENT_SECONDS = 30 * 86_400
"""A friend with whom nothing is open is still looked for, so long after the last meeting."""
_MOST_SOUGHT = 20


class Friends(QObject):
    """Makes no connection until the player has invited or joined somebody."""

    changed = Signal()
    game_ready = Signal(object)
    """The Friend with whom a new game has begun, off the board."""

    def __init__(
        self,
        session: Session,
        board: RemoteBoard,
        archive: Archive,
        database: Database,
        display: Display,
        settings: Settings,
        notices: Notices,
    ) -> None:
        super().__init__()
        self._board, self._archive, self._display = board, archive, display
        self._session, self._settings, self._notices = session, settings, notices
        self._store = FriendStore(database, notices, self)
        self._friends: list[Friend] = []
        self._gone: list[Friend] = []
        self._elsewhere: list[str] = []
        self._closed = False
        self.invitation = Invitation(lambda: self.name, self._at_rest, self)
        self.invitation.accepted.connect(self._befriend)
        self.invitation.replaced.connect(self.forget)
        self.invitation.failed.connect(self._report_failure)
        self.invitation.changed.connect(self.changed)
        session.game_replaced.connect(self._follow_board)
        display.stage_changed.connect(self._mark_read)

    @property
    def name(self) -> str:
        """The player's name; perhaps empty."""
        return plain_line(self._settings.get(_NAME, ""), LONGEST_NAME)

    @property
    def options(self) -> GameOptions:
        """The clocks and the board that the player chose last, for any game."""
        return self._settings.options()

    @property
    def chosen_servers(self) -> Servers:
        """Those of the settings."""
        return Servers(*(self._settings.get(key, "") for key in (_MAILBOX, _RELAY)))

    @property
    def all(self) -> Sequence[Friend]:
        """The friends that this window holds, the one met last first."""
        return sorted(self._friends, key=lambda friend: -friend.saved.met)

    @property
    def elsewhere(self) -> int:
        """How many friends other windows hold."""
        return len(self._elsewhere)

    @property
    def on_board(self) -> Friend | None:
        """The friend whose game the session shows."""
        return next((friend for friend in self._friends if friend.game.on_board), None)

    def set_name(self, name: str) -> None:
        """Remembers the player's name."""
        self._settings.set(_NAME, name)
        for friend in self._friends:
            friend.rename_player(self.name)

    def set_servers(self, servers: Servers) -> None:
        """Remembers servers; an empty one is the default."""
        for key, server in zip((_MAILBOX, _RELAY), servers, strict=True):
            self._settings.set(key, server.strip())
        self.changed.emit()

    def start(self) -> None:
        """Takes up the friends that no other window holds, and looks for the recent ones."""
        self._look(since=time.time() - _RECENT_SECONDS)

    def look_for_all(self) -> None:
        """The same, however long ago they were met."""
        self._look(since=0)

    def restore(self) -> bool:
        """Brings back the game that was on the board at the last end, if it is still open."""
        shown = [friend for friend in self.all if friend.saved.shown and friend.has_business]
        if shown:
            self.show(shown[0])
        return bool(shown)

    def is_live(self, game_id: str) -> bool:
        """Whether a game is still being played with a friend whom this window holds."""
        return any(f.saved.game_id == game_id and not f.game.over for f in self._friends)

    def reopen(self, friend_id: str, game_id: str) -> bool:
        """Puts a game on the board, if it is the latest with a friend.

        Raises BusyError if another window holds that friend.
        """
        self.start()
        if friend_id in self._elsewhere:
            raise BusyError(self.tr("Another window has that game"))
        for friend in self._friends:
            if friend.saved.game_id == game_id:
                self.show(friend)
                return True
        return False

    def show(self, friend: Friend) -> None:
        """Puts the latest game with a friend on the board."""
        if not friend.game.on_board:
            friend.game.put_on_board()
            self._display.set_studying(False)
        self._display.show_game()
        friend.look()
        self._mark_read()

    def invite(self, color: Color | None, clock: TimeControl | None, size: int = SIZE) -> None:
        """Gets a code. With no `color`, the player's is drawn by lot."""
        self._display.show_stage(Stage.FRIEND)
        terms = _terms(color or random.choice(list(Color)), clock, size)
        self.invitation.invite(terms, self.chosen_servers.in_use())

    def join(self, typed: str) -> None:
        """Looks for the giver of a code."""
        self._display.show_stage(Stage.FRIEND)
        self.invitation.join(typed, self.chosen_servers.in_use())

    def challenge(
        self, friend: Friend, color: Color | None, clock: TimeControl | None, size: int = SIZE
    ) -> None:
        """Offers a friend another game. With no `color`, the two swap colours."""
        game = friend.game
        terms = _terms(color or game.color.opponent, clock, size)
        game.offer(Wish.REMATCH, terms if game.me is Side.INVITER else terms.swapped())

    def forget(self, friend: Friend) -> None:
        """Deletes a friend and the score. The games stay among the player's."""
        if friend not in self._friends:
            return
        self._friends.remove(friend)
        self._gone.append(friend)
        friend.close()
        self._store.delete(friend.saved.id)
        self._report_result(friend, overruled=False)
        if friend.game.on_board and not friend.game.over:
            self._session.new_game(self.options)
        self.changed.emit()

    def close(self) -> None:
        """Says goodbye to everybody, and leaves the games for the next start."""
        if not self._closed:
            self._closed = True
            for friend in self._friends:
                friend.close()
            links = [friend.link for friend in (*self._friends, *self._gone)]
            close_all([self.invitation.link, *links])
            self._store.close()

    def _look(self, since: float) -> None:
        if self._closed:
            return
        self._elsewhere = []
        for id in self._store.ids():
            # If both players share this data folder, one window must not take both sides.
            twin = any(id.startswith(friend.saved.pair) for friend in self._friends)
            if twin or not self._store.hold(id):
                self._elsewhere.append(id)
            elif stored := self._store.read(id):
                self._add(*stored, Link())
        sought = [f for f in self.all if f.has_business or f.saved.met >= since]
        for friend in sorted(sought, key=lambda f: not f.has_business)[:_MOST_SOUGHT]:
            friend.look()
        self.changed.emit()

    def _at_rest(self) -> list[Friend]:
        return [friend for friend in self.all if not friend.has_business][:_MOST_SOUGHT]

    def _add(self, saved: Saved, match: Match, link: Link) -> Friend:
        game = RemoteGame(saved, match, self._board, self._archive)
        friend = Friend(saved, match, game, link, self._store, self._servers_for)
        friend.setParent(self)
        friend.changed.connect(self._mark_read)
        game.begun.connect(partial(self._begin_game, friend))
        game.result_changed.connect(partial(self._report_result, friend))
        game.not_stored.connect(self._report_unstored)
        self._friends.append(friend)
        return friend

    def _servers_for(self, first: Servers) -> Servers:
        """Friends keep to the mailbox server at which they met, but its relay may be changed."""
        chosen = self.chosen_servers
        if chosen.relay and chosen.in_use().mailbox == first.in_use().mailbox:
            return chosen.in_use()
        return first.in_use()

    def _befriend(self, saved: Saved, link: Link, met: Met, hello: Hello) -> None:
        self._store.hold(saved.id)
        friend = self._add(saved, Match(saved.log), link)
        friend.take_over(met, hello)
        self.game_ready.emit(friend)

    def _begin_game(self, friend: Friend) -> None:
        if not friend.game.on_board:
            self.game_ready.emit(friend)
        elif self._display.stage is not Stage.PRACTICE:
            self._display.show_game()

    def _report_result(self, friend: Friend, overruled: bool) -> None:
        key = f"result {friend.saved.id}"
        self._notices.set_trouble(key, "")
        if overruled:
            self._notices.set_trouble(key, phrases.overruled(friend.game))

    def _report_failure(self, problem: str) -> None:
        if self._display.stage is not Stage.FRIEND:
            self._notices.show(problem)

    def _report_unstored(self, error: BaseException) -> None:
        text = self.tr("A game with a friend could not be written to Your games ({problem}).")
        self._notices.show(text.format(problem=words.problem(error)))

    def _follow_board(self) -> None:
        if not self._closed:
            for friend in self._friends:
                friend.follow_board()
            self.changed.emit()

    def _mark_read(self) -> None:
        friend = self.on_board
        if friend is not None and self._display.stage is Stage.GAME:
            friend.mark_read()
        self.changed.emit()


def _terms(color: Color, clock: TimeControl | None, size: int) -> Terms:
    seconds, increment = (clock.seconds, clock.increment) if clock else (0, 0)
    return Terms(color, round(1000 * seconds), round(1000 * increment), size)
