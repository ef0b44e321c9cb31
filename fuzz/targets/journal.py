"""The journal of a match: refused with a ValueError, or resumed with a report that prints."""

import json

from connect6_core.arena.journal import Journal
from connect6_core.arena.results import MatchResult
from targets import json_words, scratch_file

_HEADER = {"format": "connect6 match", "version": 1, "settings": {"seed": 0}}
_GAME = {
    "stones": "J10 K11 K9",
    "opening_stones": 3,
    "outcome": "black",
    "ending": "forfeit",
    "reason": "exited",
    "seconds": [0.5, 1.5],
    "turns": [1, 0],
    "date": "2025-01-02",
}
_LINES = (_HEADER, {"number": 1, **_GAME}, {"number": 2, **_GAME})
SEEDS = ["".join(f"{json.dumps(line)}\n" for line in _LINES).encode()]
WORDS = json_words([*_HEADER, "number", *_GAME])


def check(data: bytes) -> bool:
    scratch_file("match.sgf.journal", data)
    try:
        journal = Journal(scratch_file("match.sgf", b""), ("A", "B"), {"seed": 0}, resume=True)
    except ValueError as error:
        assert "match.sgf" in str(error)
        return False
    if journal.games:
        games = sorted(journal.games, key=lambda game: game.number)
        assert str(MatchResult(("A", "B"), tuple(games), (0.0, 5.0)))
    return True
