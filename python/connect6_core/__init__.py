"""Connect6: the rules, an engine, a solver, records and matches.

>>> import connect6_core as c6
>>> game = c6.Game("J10 K11 K9")
>>> print(game.to_move, game.stones_left)
black 2
"""

from importlib import import_module
from typing import TYPE_CHECKING

from . import _native
from .errors import IllegalStoneError, PointError, RecordError
from .game import Game, Threats
from .point import Color, Outcome, Point

if TYPE_CHECKING:
    from .analysis import review
    from .arena import match
    from .engine import Engine, Line, SearchResult, Stop
    from .proof import Proof, Verdict, solve
    from .records import Record, parse_games, read_games, write_games

__version__ = _native.VERSION

__all__ = [
    "Color",
    "Engine",
    "Game",
    "IllegalStoneError",
    "Line",
    "Outcome",
    "Point",
    "PointError",
    "Proof",
    "Record",
    "RecordError",
    "SearchResult",
    "Stop",
    "Threats",
    "Verdict",
    "match",
    "parse_games",
    "read_games",
    "review",
    "solve",
    "write_games",
]

# These load on first use, which keeps the import quick.
_LAZY = {
    "Engine": "engine",
    "Line": "engine",
    "SearchResult": "engine",
    "Stop": "engine",
    "Proof": "proof",
    "Verdict": "proof",
    "solve": "proof",
    "Record": "records",
    "parse_games": "records",
    "read_games": "records",
    "write_games": "records",
    "match": "arena",
    "review": "analysis",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f".{_LAZY[name]}", __name__), name)
        return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
