"""The app's logic, free of widgets: the game being played, its opponent, clocks and files."""

from connect6_qt.session.session import Session
from connect6_qt.session.storage import Storage
from connect6_qt.session.terms import Ending, Terms, TimeControl

__all__ = ["Ending", "Session", "Storage", "Terms", "TimeControl"]
