"""Decides when a sound is due."""

from __future__ import annotations

import enum

from PySide6.QtCore import QObject, Signal

from connect6_core import Color
from connect6_qt.model.clock import SHORT_OF_TIME
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings

_SETTING = "view/sounds"


class Cue(enum.Enum):
    """The sounds, by the names of their files."""

    STONE = "stone"
    THREAT = "threat"
    LOW_TIME = "low-time"
    WON = "won"
    LOST = "lost"


class Cues(QObject):
    """Play makes sounds, unless they are switched off. Looking around and Undo make none."""

    due = Signal(object)
    """A Cue."""

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self._session, self._settings = session, settings
        self._short: set[Color] = set()
        session.stone_placed.connect(self._hear_stone)
        session.game_ended.connect(self._hear_end)
        session.clock.ticked.connect(self._hear_clock)

    @property
    def enabled(self) -> bool:
        """Whether the player wants sounds."""
        return self._settings.get(_SETTING, True)

    def set_enabled(self, enabled: bool) -> None:
        """Switches the sounds on, with a sample, or off."""
        self._settings.set(_SETTING, enabled)
        self.give(Cue.STONE)

    def give(self, cue: Cue) -> None:
        """Has a sound played."""
        if self.enabled:
            self.due.emit(cue)

    def _hear_stone(self) -> None:
        session, game = self._session, self._session.history.game
        self.give(Cue.STONE)
        turn_over = game.outcome is None and not session.node.half_played
        if turn_over and game.threats(game.to_move.opponent).windows:
            self.give(Cue.THREAT)
        elif session.kind.just_ended and not session.node.in_main_line:
            self._hear_end()

    def _hear_end(self) -> None:
        outcome, you = self._session.outcome, self._session.kind.person
        winner = outcome.winner if outcome else None
        self.give(Cue.WON if winner is not None and you in (None, winner) else Cue.LOST)

    def _hear_clock(self) -> None:
        """Once, as a person's time becomes short."""
        clock, you = self._session.clock, self._session.kind.person
        if (color := clock.running) is None or you not in (None, color):
            return
        if (clock.left(color) or 0.0) > SHORT_OF_TIME:
            self._short.discard(color)
        elif color not in self._short:
            self._short.add(color)
            self.give(Cue.LOW_TIME)
