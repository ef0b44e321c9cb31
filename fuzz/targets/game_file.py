"""A file of the player's games: refused as damaged or newer, or a game that can go on."""

from connect6_core import RecordError
from connect6_core.records import format_games
from connect6_qt.model.history import History
from connect6_qt.storage import game_file
from targets import json_words

SEEDS = [
    b'(;GM[511]GAME[{"version":1,"kind":"here","options":{"computer":"white","level":2,'
    b'"clock":{"seconds":60,"increment":1}},"you":"black","times":{"black":50,"white":0},'
    b'"variation":{"address":[0,1\\],"options":null},"origin":{"name":"a","unsaved":true}}]'
    b";B[jj]BL[61](;W[ki];W[kk])(;W[aa]))"
]
WORDS = json_words([*game_file.State.__struct_fields__, "friend", "study", "engine", "size"])


def check(data: bytes) -> bool:
    try:
        record, _ = game_file.decode(data)
    except RecordError:
        return False
    assert format_games(History(record).record)
    return True
