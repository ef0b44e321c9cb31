"""What the window shows, and which way round."""

from __future__ import annotations

import enum

from PySide6.QtCore import QObject, Signal

from connect6_core.point import combined
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings

_NUMBERS, _APPEARANCE, _LOOK = "view/numbers", "view/appearance", "view/look"
_THREATS = "learn/threats"
_BOARD_SIDE = "view/board_side"
_QUARTER_TURN, _MIRROR = 5, 1
"""Symmetries of `Point.transformed`: clockwise, and left for right."""


class Stage(enum.Enum):
    """What the board and the panel beside it are used for."""

    GAME = enum.auto()
    NEW_GAME = enum.auto()
    SET_UP = enum.auto()
    WIN = enum.auto()
    MISTAKES = enum.auto()
    PRACTICE = enum.auto()
    FRIEND = enum.auto()


class Look(enum.Enum):
    """The styles of board and stones."""

    WOOD = "wood"
    FLAT = "flat"


class Display(QObject):
    """The stage in view, and the user's choices about the board. Away from it, the game waits."""

    changed = Signal()
    stage_changed = Signal()
    board_wanted = Signal()
    """The keys should go to the board."""

    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__()
        self._session, self._settings = session, settings
        self._stage = Stage.GAME
        self._statuses: dict[Stage, str] = {}
        self._studying = self._lines = False
        self._symmetry = 0
        session.game_replaced.connect(self._begin_game)
        session.stakes.add_aid(lambda: settings.get(_THREATS, False))

    @property
    def stage(self) -> Stage:
        """The stage in view."""
        return self._stage

    @property
    def status(self) -> str:
        """What the status bar says on any stage but the game's."""
        return self._statuses.get(self._stage, "")

    @property
    def studying(self) -> bool:
        """Whether the study view stands beside the game."""
        return self._studying

    @property
    def wants_threats(self) -> bool:
        """Whether the player has asked for `threats`, or for the coach."""
        return self._settings.get(_THREATS, False) or self._session.options.has_coach

    @property
    def threats(self) -> bool:
        """Whether fours and their blocks are marked. Never in a rated game that was put aside."""
        session = self._session
        return self.wants_threats and session.kind.allows_help and not session.stakes.at_risk

    @property
    def lines(self) -> bool:
        """Whether the lines through the point under the pointer are drawn."""
        return self._lines and self._session.kind.allows_help

    @property
    def symmetry(self) -> int:
        """A point is drawn where `Point.transformed` takes it with this."""
        return self._symmetry

    @property
    def numbers(self) -> bool:
        """Whether stones carry the numbers of their turns."""
        return self._settings.get(_NUMBERS, False)

    @property
    def appearance(self) -> str:
        """One of "system", "light" and "dark"."""
        return self._settings.get(_APPEARANCE, "system")

    @property
    def look(self) -> Look:
        """The style of board and stones."""
        stored = self._settings.get(_LOOK, "")
        return next((look for look in Look if look.value == stored), Look.WOOD)

    @property
    def board_side(self) -> int:
        """The most pixels that the board may take, or 0 for all that fit."""
        return self._settings.get(_BOARD_SIDE, 0)

    def set_board_side(self, side: int) -> None:
        """Makes the board smaller, for a wider panel; with 0, as large as fits."""
        self._settings.set(_BOARD_SIDE, side)
        self.changed.emit()

    def show_stage(self, stage: Stage, status: str = "") -> None:
        """Brings a stage into view, with a new status or the one that it had."""
        entering, self._stage = stage is not self._stage, stage
        if status:
            self._statuses[stage] = status
        if entering:
            self._session.set_away(stage is not Stage.GAME)
            self.stage_changed.emit()
        self.changed.emit()
        self.focus_board()

    def show_game(self) -> None:
        """Goes back to the game."""
        self.show_stage(Stage.GAME)

    def set_status(self, stage: Stage, status: str) -> None:
        """Sets what the status bar says, while `stage` is in view."""
        self._statuses[stage] = status
        self.changed.emit()

    def focus_board(self) -> None:
        """Hands the keys to the board."""
        self.board_wanted.emit()

    def set_studying(self, studying: bool) -> None:
        """Opens or closes the study view."""
        self._studying = studying and self._session.kind.allows_help
        self.show_game()

    def set_threats(self, shown: bool) -> None:
        """Marks the fours, which is help, or not; also in later games."""
        self._settings.set(_THREATS, shown and self._session.stakes.allow_aid())
        self._session.refresh()
        self.changed.emit()

    def set_lines(self, shown: bool) -> None:
        """Draws the lines through the pointer, or not."""
        self._lines = shown
        self.changed.emit()

    def set_numbers(self, shown: bool) -> None:
        """Numbers the stones, or not."""
        self._settings.set(_NUMBERS, shown)
        self.changed.emit()

    def set_appearance(self, appearance: str) -> None:
        """Chooses light, dark, or the desktop's."""
        self._settings.set(_APPEARANCE, appearance)
        self.changed.emit()

    def set_look(self, look: Look) -> None:
        """Chooses the style of board and stones."""
        self._settings.set(_LOOK, look.value)
        self.changed.emit()

    def orient(self, symmetry: int) -> None:
        """Shows the board under a symmetry; 0 is the usual way up. Points keep their names."""
        self._symmetry = symmetry
        self.changed.emit()

    def turn_board(self) -> None:
        """Turns the board clockwise by a quarter."""
        self.orient(combined(self._symmetry, _QUARTER_TURN))

    def mirror_board(self) -> None:
        """Swaps the left of the screen for the right."""
        self.orient(combined(self._symmetry, _MIRROR))

    def _begin_game(self) -> None:
        self._studying = self._studying and self._session.kind.allows_help
        self.orient(0)
