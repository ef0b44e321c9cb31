"""The game in play, its players and clocks, the settings, and background work. QtCore only.

A model knows no view, and changes only through its own methods.
"""

from connect6_qt.model.display import Display, Stage
from connect6_qt.model.game_options import Ending, GameOptions, TimeControl
from connect6_qt.model.notices import Notices
from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings

__all__ = [
    "Display",
    "Ending",
    "GameOptions",
    "Notices",
    "Session",
    "Settings",
    "Stage",
    "TimeControl",
]
