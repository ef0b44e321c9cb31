"""The journal of a tournament: refused with a ValueError, or resumed with reports that print."""

import json

from connect6_core.arena.journal import TOURNAMENT, Journal
from connect6_core.arena.results import MatchResult
from connect6_core.arena.tournament import Standings
from targets import json_words, scratch_file

_HEADER = {"format": "connect6 tournament", "version": 1, "settings": {"seed": 0}}
_GAME = {
    "stones": "J10 K11 K9",
    "opening_stones": 3,
    "outcome": "black",
    "ending": "forfeit",
    "reason": "exited",
    "seconds": [0.5, 1.5],
    "turns": [1, 0],
    "date": "2025-01-02",
    "players": [1, 3],
}
_LINES = (_HEADER, {"number": 1, **_GAME}, {"number": 2, **_GAME})
SEEDS = ["".join(f"{json.dumps(line)}\n" for line in _LINES).encode()]
WORDS = json_words([*_HEADER, "number", *_GAME])


def check(data: bytes) -> bool:
    scratch_file("games.sgf.journal", data)
    records, pairs = scratch_file("games.sgf", b"(;FF[4]" + data[::-1]), [(0, 1), (0, 2)]
    try:
        journal = Journal(records, TOURNAMENT, "ABC", pairs, {"seed": 0, "size": 19}, resume=True)
    except ValueError as error:
        assert "games.sgf" in str(error)
        return False
    journal.sort()
    matches = {
        sides: MatchResult(("A", "B"), tuple(games), (0.0, 5.0))
        for sides, games in journal.games.items()
    }
    assert all(map(str, [*matches.values(), Standings("ABC", matches)]))
    return True
