"""Whether the game on the board is rated, and the help that ends that."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from connect6_qt.model.kinds import Kind


class Stakes(QObject):
    """Whatever helps the player calls `allow_help` first, so that they are told what it costs."""

    about_to_help = Signal()
    """The player is about to get help in a rated game that they have begun."""
    changed = Signal()

    def __init__(self, played: Callable[[], Kind], parent: QObject) -> None:
        """`played` gives the kind of the game on the board."""
        super().__init__(parent)
        self._played = played
        self._helped = False
        self._aids: list[Callable[[], bool]] = []
        self._confirm: Callable[[], bool] = lambda: True

    @property
    def helped(self) -> bool:
        """Whether the player has had help in this game."""
        return self._helped

    @property
    def rated(self) -> bool:
        """Whether the game is still to end, and its result will count."""
        played = self._played()
        if self._helped or played.history.closed or not played.rateable:
            return False
        return played.in_progress or not (self.aided or played.options.has_coach)

    @property
    def aided(self) -> bool:
        """Whether an aid is on that keeps a new game from being rated."""
        return any(is_on() for is_on in self._aids)

    @property
    def at_risk(self) -> bool:
        """Whether the game is rated, and the player has begun it."""
        return self.rated and self._played().in_progress

    def add_aid(self, is_on: Callable[[], bool]) -> None:
        """A game that begins while the aid is on is not rated. It must not act in a rated one."""
        self._aids.append(is_on)

    def ask_before_help(self, confirm: Callable[[], bool]) -> None:
        """Help in a rated game is given only if `confirm` agrees."""
        self._confirm = confirm

    def reset(self, helped: bool) -> None:
        """Starts over, for another game."""
        self._helped = helped

    def allow_help(self) -> bool:
        """Notes that help is given, unless the player would rather keep the game rated."""
        history = self._played().history
        # While the question is open, a file that was being read may replace the game.
        if self.rated and not (self._confirm() and self._played().history is history):
            return False
        self.note_help()
        return True

    def allow_aid(self) -> bool:
        """Whether an aid may be switched on. Before the player's first stone that is free."""
        return not self.at_risk or self.allow_help()

    def note_help(self) -> None:
        """Notes that the player is helped. After the end of the game that no longer matters."""
        if not (self._helped or self._played().history.closed):
            if self.at_risk:
                self.about_to_help.emit()
            self._helped = True
            self.changed.emit()
