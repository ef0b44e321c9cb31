"""Game records: the tree of variations, and reading and writing every common format.

The position index for collections is in `explorer`, which is imported apart as it loads NumPy.
"""

from connect6_core.records.decoding import ENCODINGS
from connect6_core.records.notation import LETTERINGS
from connect6_core.records.reading import parse_games, read_bytes, read_games, scan_games
from connect6_core.records.record import Record
from connect6_core.records.tree import GameTree, Node
from connect6_core.records.writing import FORMATS, format_for, format_games, losses, write_games

__all__ = [
    "ENCODINGS",
    "FORMATS",
    "LETTERINGS",
    "GameTree",
    "Node",
    "Record",
    "format_for",
    "format_games",
    "losses",
    "parse_games",
    "read_bytes",
    "read_games",
    "scan_games",
    "write_games",
]
