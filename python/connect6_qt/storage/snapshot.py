"""The format of an autosave: a game with everything needed to go on playing it."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from pathlib import Path

from connect6_core import Color
from connect6_core.records import Node, format_games, parse_games
from connect6_qt.model.game_options import Ending, GameOptions
from connect6_qt.model.history import History
from connect6_qt.model.session import Session
from connect6_qt.model.settings import options_from_fields, options_to_fields
from connect6_qt.storage.document import Document
from connect6_qt.storage.slot import NewerVersionError

_VERSION = 1
_NOBODY = "none"
_LOSERS = {"black": Color.BLACK, "white": Color.WHITE, _NOBODY: None}


@dataclass(frozen=True)
class Snapshot:
    """An autosave that has been read and found whole."""

    history: History
    options: GameOptions
    game_id: str
    assisted: bool
    times: dict[Color, float]
    name: str
    path: Path | None
    fingerprint: str
    unsaved: bool

    def restore(self, session: Session, document: Document) -> None:
        """Puts the game back on the board."""
        session.load(
            self.history,
            self.options,
            assisted=self.assisted,
            opened=bool(self.name),
            edited=True,
            game_id=self.game_id,
            times=self.times,
        )
        document.restore(self.name, self.path, self.fingerprint, self.unsaved)


def encode(session: Session, document: Document, sgf: str | None = None) -> bytes:
    """The state of the game, as JSON around its SGF, which may have been written beforehand."""
    history, ending = session.history, session.history.tip_ending
    times = {str(color): session.clock.left(color) for color in Color}
    fields = {
        "version": _VERSION,
        "sgf": format_games(session.record) if sgf is None else sgf,
        "stones": [str(stone) for node in history.tip.path() for stone in node.stones],
        "leads": history.writes_main_line,
        "ending": {"loser": str(ending.loser or _NOBODY), "reason": ending.reason}
        if ending
        else None,
        "terms": options_to_fields(session.options),
        "times": times if session.options.clock else {},
        "id": session.game_id,
        "assisted": session.assisted,
        "name": document.name,
        "path": str(document.path or ""),
        "fingerprint": document.fingerprint,
        "unsaved": document.unsaved,
    }
    return json.dumps(fields).encode()


def decode(data: bytes) -> Snapshot:
    """Reads what `encode` wrote. Raises ValueError if it is damaged, or NewerVersionError."""
    try:
        fields = json.loads(data)
        if fields["version"] > _VERSION:
            raise NewerVersionError
        (record,) = parse_games(fields["sgf"], on_warning=lambda _: None)
        ended = fields["ending"]
        ending = Ending(_LOSERS[ended["loser"]], str(ended["reason"])) if ended else None
        tip = _follow(record.tree.root, fields["stones"])
        history = History(record, tip, writes_main_line=bool(fields["leads"]), ending=ending)
        options = options_from_fields(fields["terms"])
        times = {color: float(fields["times"][str(color)]) for color in Color if options.clock}
        if not all(0 <= seconds < math.inf for seconds in times.values()):
            raise ValueError("a clock shows an impossible time")
        return Snapshot(
            history,
            options,
            game_id="".join(c for c in fields["id"] if c.isalnum() or c == "-"),
            assisted=bool(fields["assisted"]),
            times=times,
            name=str(fields["name"]),
            path=Path(fields["path"]) if fields["path"] else None,
            fingerprint=str(fields["fingerprint"]),
            unsaved=bool(fields["unsaved"]),
        )
    except (AttributeError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise ValueError(f"a field is missing or wrong: {error}") from error


def _follow(node: Node, stones: list[str]) -> Node:
    """By whole turns, so that a lone first stone in another variation is not taken along."""
    game = node.game()
    for stone in stones:
        game.place(stone)
    for turn in game.turns:
        node = node.place(turn[0]) if len(turn) == 1 else node.play(*turn)
    return node
