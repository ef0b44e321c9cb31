"""The window's autosave: refused as damaged or newer, or a game that can be saved again."""

import json

from connect6_core.records import format_games
from connect6_qt.model.history import finished
from connect6_qt.storage import snapshot
from connect6_qt.storage.slot import NewerVersionError
from targets import json_words

_OPTIONS = {
    "computer": "white",
    "level": 2,
    "seconds": 3.0,
    "engine": "",
    "clock": 60.0,
    "increment": 1.0,
    "protocol": "sau",
    "ponder": True,
}
_FIELDS = {
    "version": 1,
    "sgf": "(;GM[511];B[jj](;W[ki];W[kk])(;W[aa]))",
    "stones": ["J10", "K11"],
    "leads": True,
    "ending": {"loser": "white", "reason": "time"},
    "terms": _OPTIONS,
    "times": {"black": 50.0, "white": 0.0},
    "id": "a-1",
    "assisted": False,
    "name": "game",
    "path": "game.sgf",
    "fingerprint": "",
    "unsaved": True,
}
SEEDS = [json.dumps(_FIELDS).encode()]
WORDS = json_words([*_FIELDS, *_OPTIONS, "loser", "reason", "black"])


def check(data: bytes) -> bool:
    try:
        found = snapshot.decode(data)
    except (ValueError, NewerVersionError):
        return False
    history = found.history
    assert format_games(finished(history.record, history.tip.address, history.tip_ending))
    return True
