"""Shows on this board a game that is played on another board too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from connect6_core import Color, Point, Record, RecordError
from connect6_qt.model.game_options import Ending, TimeControl
from connect6_qt.model.history import History
from connect6_qt.model.kinds import Remote, WithFriend
from connect6_qt.model.session import Session


class RemoteBoard:
    """All that a `Remote` may do to the session."""

    def __init__(self, session: Session, take_history: Callable[[str], History | None]) -> None:
        """`take_history` gives the stored game of an id, as `Autosave.take_history` does."""
        self._session, self._take_history = session, take_history
        self._shown: tuple[Remote, WithFriend] | None = None

    @property
    def remote(self) -> Remote | None:
        """What runs the game on the board; None once another game has taken its place."""
        shown = self._shown
        return shown[0] if shown and shown[1].history is self._session.history else None

    def shows(self, game_id: str) -> bool:
        """Whether this game is on the board, even if it was only opened to be studied."""
        return self._session.game_id == game_id

    def show(
        self,
        remote: Remote,
        record: Record,
        *,
        friend: Color,
        friend_id: str = "",
        clock: TimeControl | None,
        game_id: str,
        times: dict[Color, float],
    ) -> str:
        """Puts the stored game `game_id` on the board, or else `record`. Returns its id.

        The id is a new one if none is given, or if that game's file cannot be had.
        """
        session = self._session
        try:
            stored = self._take_history(game_id) if game_id else None
        except (OSError, RecordError):
            stored, game_id = None, ""
        options = replace(session.options, clock=clock)
        kind = WithFriend(stored or History(record), options, friend, friend_id, remote)
        self._shown = remote, kind
        session.load(kind, game_id=game_id, times=times)
        return session.game_id

    def follow(self, stones: Sequence[Point], ending: Ending | None) -> None:
        """Makes these the game's stones and its ending, and shows it."""
        self._session.follow(stones, ending)

    def time_left(self, color: Color) -> float:
        """A side's seconds; 0 in a game without clocks."""
        return self._session.clock.left(color) or 0.0

    def set_time(self, color: Color, seconds: float) -> None:
        """Sets a clock."""
        self._session.clock.set(color, seconds)

    def refresh(self) -> None:
        """Takes up a change in the remote game that leaves the stones as they are."""
        self._session.refresh()
