"""Brings a data folder of an earlier release up to date. Nothing else knows the old formats."""

from __future__ import annotations

from connect6_qt.migrations import games
from connect6_qt.model import Settings


def migrate(settings: Settings) -> None:
    """Does what is still to be done, and deletes nothing. Raises OSError."""
    games.migrate(settings)
