"""Brings a data folder of an earlier release up to date. Nothing else knows the old formats."""

from __future__ import annotations

from connect6_qt.migrations import friends, games, player
from connect6_qt.model import Settings
from connect6_qt.storage.database import Database


def migrate(settings: Settings, database: Database) -> None:
    """Does what is still to be done, and deletes nothing. Raises OSError."""
    try:
        player.migrate(settings.folder, database)
        friends.migrate(settings, database)
    finally:
        games.migrate(settings)
