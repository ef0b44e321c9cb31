"""The app's logic, free of widgets: the game being played, its opponent, clocks and files."""

from connect6_qt.model.session import Session
from connect6_qt.model.settings import Settings
from connect6_qt.model.terms import Ending, Terms, TimeControl

__all__ = ["Ending", "Session", "Settings", "Terms", "TimeControl"]
