"""Release 1.1.0 kept each game with a friend as a JSON file and a spare copy, under `friends`.

Each becomes a friend in the database, with the same secret and acts, so the two find each other
with no new code. The files are then moved aside unchanged. What cannot be read stays where it is.
"""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Literal

import msgspec

from connect6_qt.friend import protocol
from connect6_qt.friend.address import Servers
from connect6_qt.friend.match import Log, Side, Start
from connect6_qt.friend.protocol import AnyAct, Terms
from connect6_qt.friend.saved import Saved, decode
from connect6_qt.migrations.games import move_aside
from connect6_qt.model import Settings
from connect6_qt.storage.database import Database


class _File(msgspec.Struct):
    version: Literal[1]
    secret: str
    server: str
    name: str
    friend: str
    id: str
    date: str
    left: int
    delivered: int
    shown: bool
    inviter: bool
    invitation: Terms
    acts: tuple[list[AnyAct], list[AnyAct]]


def migrate(settings: Settings, database: Database) -> None:
    """Raises OSError if the database cannot be written."""
    folder = settings.folder / "friends"
    for stem in sorted({file.stem for end in ("*.json", "*.copy") for file in folder.glob(end)}):
        files = [file for end in (".json", ".copy") if (file := folder / f"{stem}{end}").exists()]
        if saved := next(filter(None, map(read, files)), None):
            with database.transaction() as sql:
                row = saved.id, protocol.encode(saved)
                sql.execute("INSERT OR IGNORE INTO friends (id, saved) VALUES (?, ?)", row)
            for file in files:
                # It holds the secret, and leaves a folder that only its owner could read.
                file.chmod(0o600)
                move_aside(file, settings)


def read(file: Path) -> Saved | None:
    """The friend in one such file; None if it is damaged."""
    with contextlib.suppress(OSError, ValueError):
        old = protocol.read(file.read_bytes(), _File)
        saved = Saved(
            secret=bytes.fromhex(old.secret),
            servers=Servers(old.server),
            name=old.name,
            friend=old.friend,
            met=max(0, int(file.stat().st_mtime)),
            game_id=old.id,
            date=old.date,
            left=old.left,
            delivered=old.delivered,
            shown=old.shown,
            log=Log(Side.INVITER if old.inviter else Side.JOINER, Start(old.invitation), old.acts),
        )
        return decode(protocol.encode(saved))[0]
    return None
