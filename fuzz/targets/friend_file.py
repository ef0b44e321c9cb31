"""The file of a game with a friend: refused as damaged or newer, or one that can be saved again."""

from pathlib import Path

from connect6_qt.friend import saved
from connect6_qt.storage.slot import NewerVersionError
from targets import json_words

SEEDS = [(Path(__file__).parents[2] / "tests/compatibility/samples/friend/match.json").read_bytes()]
_KEYS = "version secret server name friend id date left delivered shown inviter invitation acts"
WORDS = json_words(_KEYS.split())


def check(data: bytes) -> bool:
    try:
        found = saved.decode(data)
    except (ValueError, NewerVersionError):
        return False
    written = saved.encode(found)
    assert saved.encode(saved.decode(written)) == written
    return True
