"""What is stored of a friend: refused as damaged or newer, or fit to be stored again."""

from pathlib import Path

from connect6_qt.friend import protocol, saved
from targets import json_words

SEEDS = [(Path(__file__).parents[2] / "tests/compatibility/samples/friend/saved.json").read_bytes()]
_KEYS = "version secret servers name friend met game_id date left delivered shown log me start acts"
WORDS = json_words([*_KEYS.split(), "terms", "number", "wins", "counts", "checks"])


def check(data: bytes) -> bool:
    try:
        found, match = saved.decode(data)
    except ValueError:
        return False
    match.state.score(match.me)
    assert saved.decode(protocol.encode(found))[0] == found
    return True
