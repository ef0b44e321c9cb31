"""The warning before a stone that lets the opponent make six."""

from __future__ import annotations

from PySide6.QtCore import QObject, Signal

from connect6_core import Game, Point
from connect6_core.analysis.threats import leaves_six_open
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings

_SETTING = "learn/warn"


class SixWarning(QObject):
    """Holds back such a stone until the player insists on it, or plays another."""

    changed = Signal()

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self._session, self._settings = session, settings
        self._held: Point | None = None
        self._insisting = False
        session.add_guard(self._allows)
        session.stakes.add_aid(lambda: self.enabled)
        session.position_changed.connect(self.dismiss)

    @property
    def enabled(self) -> bool:
        """Whether the player wants to be warned."""
        return self._settings.get(_SETTING, False)

    @property
    def held(self) -> Point | None:
        """The stone that is being asked about."""
        return self._held

    def set_enabled(self, enabled: bool) -> None:
        """Turns the warning on or off, also for later games. It is help."""
        self._settings.set(_SETTING, enabled and self._session.stakes.allow_aid())
        self._session.refresh()
        self.dismiss()

    def dismiss(self) -> None:
        """Drops the stone that was held back."""
        self._held = None
        self.changed.emit()

    def insist(self) -> None:
        """Places the stone that was held back."""
        if self._held is not None:
            self._insisting = True
            try:
                self._session.place(self._held)
            finally:
                self._insisting = False

    def _allows(self, game: Game, point: Point) -> bool:
        silent = self._insisting or self._session.stakes.at_risk
        wanted = self.enabled or self._session.options.has_coach
        if silent or not (wanted and leaves_six_open(game, point)):
            return True
        self._held = point
        self.changed.emit()
        return False
