"""Connect6: the rules, an engine, a solver, records and matches.

>>> import connect6_core as c6
>>> game = c6.Game("J10 K11 K9")
>>> print(game.to_move, game.stones_left)
black 2
"""

from importlib import import_module
from typing import TYPE_CHECKING

from connect6_core import _native
from connect6_core.errors import (
    IllegalStoneError,
    PointError,
    ProofError,
    RecordError,
    RecordWarning,
)
from connect6_core.game import Game, Threats
from connect6_core.point import Color, Outcome, Point

if TYPE_CHECKING:
    from connect6_core.analysis import Entry, Judgement, Merit, Reason, annotate, review
    from connect6_core.analysis.summary import Summary, summary
    from connect6_core.arena import MatchResult, PlayedGame, Sprt, match
    from connect6_core.engine import Engine, Line, SearchResult, Stop
    from connect6_core.opening.file import BookEntry
    from connect6_core.opening.lookup import book
    from connect6_core.proof import Proof, Verdict, solve, verify
    from connect6_core.records import GameTree, Node, Record, parse_games, read_games, write_games
    from connect6_core.training.reading import SelfPlayGame, read_selfplay

__version__ = _native.VERSION

__all__ = [
    "BookEntry",
    "Color",
    "Engine",
    "Entry",
    "Game",
    "GameTree",
    "IllegalStoneError",
    "Judgement",
    "Line",
    "MatchResult",
    "Merit",
    "Node",
    "Outcome",
    "PlayedGame",
    "Point",
    "PointError",
    "Proof",
    "ProofError",
    "Reason",
    "Record",
    "RecordError",
    "RecordWarning",
    "SearchResult",
    "SelfPlayGame",
    "Sprt",
    "Stop",
    "Summary",
    "Threats",
    "Verdict",
    "annotate",
    "book",
    "match",
    "parse_games",
    "read_games",
    "read_selfplay",
    "review",
    "solve",
    "summary",
    "verify",
    "write_games",
]

# These load on first use, which keeps the import quick.
_LAZY = {
    "analysis": ("Entry", "Judgement", "Merit", "Reason", "annotate", "review"),
    "analysis.summary": ("Summary", "summary"),
    "arena": ("MatchResult", "PlayedGame", "Sprt", "match"),
    "engine": ("Engine", "Line", "SearchResult", "Stop"),
    "opening.file": ("BookEntry",),
    "opening.lookup": ("book",),
    "proof": ("Proof", "Verdict", "solve", "verify"),
    "records": ("GameTree", "Node", "Record", "parse_games", "read_games", "write_games"),
    "training.reading": ("SelfPlayGame", "read_selfplay"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = value = getattr(import_module(f".{module}", __name__), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
