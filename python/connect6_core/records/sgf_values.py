"""What SGF's properties mean in a Connect6 record."""

from __future__ import annotations

import re

from connect6_core.errors import RecordError
from connect6_core.game import Game
from connect6_core.point import Outcome, Point
from connect6_core.records import limits
from connect6_core.records.notation import (
    BY_LETTERS,
    BY_NUMBER,
    not_a_point,
    parse_result,
    quote,
)
from connect6_core.records.record import RESIGNATION, Record
from connect6_core.records.replay import LETTER
from connect6_core.records.tree import GameTree, Properties

#: The text fields of a Record, by property.
FIELDS = {"PB": "black", "PW": "white", "DT": "date", "EV": "event", "PC": "place"}
ABOUT_FILE = ("FF", "GM", "SZ", "CA")
#: What we write in the first node ourselves.
HEADER = (*ABOUT_FILE, "RE", *FIELDS)
#: What is about the whole game wherever it stands: FF[4]'s game-info properties, AP and ST.
GAME_INFO = frozenset(
    (*FIELDS, "RE", "AN", "BR", "BT", "CP", "GC", "GN", "ON", "OT", "RO", "RU", "SO", "TM", "US",
     "WR", "WT", "AP", "ST")
)  # fmt: skip
SETUP = ("AB", "AW", "AE", "PL")
RESIGN = ("resign", "resigns", "resigned")

_OTHER_GAMES = {"2": "Othello", "3": "chess", "4": "Gomoku", "6": "backgammon", "11": "Hex"}
_GO_RULES = ("japanese", "chinese", "korean", "aga", "goe", "nz", "ing")
_TOKEN = re.compile(r"[a-z][0-9]+|[a-z]{2}|[^\s,;@]")


def stones_in(value: str) -> list[Point]:
    """The points in a value of B or W, in either notation."""
    stones = []
    for token in _TOKEN.findall(value.lower()):
        stone = BY_LETTERS.get(token) or BY_NUMBER.get(token)
        if stone is None:
            if token != "tt":
                raise RecordError(not_a_point(value))
            break
        stones.append(stone)
    else:
        if stones:
            return stones
    raise RecordError("a player passes, as in Go; Connect6 has no passes")


def check_board(header: Properties) -> None:
    """Refuse another size of board."""
    size = "".join(header.get("SZ", ("",))[0].split())
    if size not in ("", "19", "19:19"):
        game = _other_game(header)
        aside = f"; this is a record of {game}" if game else ""
        raise RecordError(f"the board's size is {quote(size)}, but Connect6's is 19{aside}")


def check_game(header: Properties) -> None:
    """Refuse a record that says it is of another game. For when its turns do not tell."""
    if game := _other_game(header):
        raise RecordError(f"this is a record of {game}, not of Connect6")


def _other_game(header: Properties) -> str | None:
    number, rules = (header.get(name, ("",))[0].strip().lower() for name in ("GM", "RU"))
    if number == "511" or "connect" in rules:
        return None
    if rules in ("renju", "gomoku"):
        return "Gomoku"
    if number in ("", "1") and (rules in _GO_RULES or "HA" in header):
        return "Go"
    if number in ("", "1", "40"):
        return None
    return _OTHER_GAMES.get(number, f"another game, number {quote(number)} in SGF")


def starting_position(nodes: list[Properties]) -> Game:
    """The position that the nodes before the first stone set up."""
    board: dict[Point, str] = {}
    player = ""
    named = 0
    for node in nodes:
        listed: dict[Point, str] = {}
        for name in ("AE", "AB", "AW"):
            for value in dict.fromkeys(node.get(name, ())):
                area = _area(value)
                if (named := named + len(area)) > limits.MAX_SET_UP_POINTS:
                    raise RecordError(limits.TOO_LARGE_SET_UP)
                for point in area:
                    if listed.setdefault(point, name) != name:
                        raise RecordError(f"the set-up names {point} twice")
        board |= listed
        player = node.get("PL", (player,))[0].strip().upper()
    black, white = ([point for point in board if board[point] == name] for name in ("AB", "AW"))
    try:
        game = Game.from_position(black, white) if black or white else Game()
    except ValueError as error:
        raise RecordError(f"the set-up is not a Connect6 position: {error}") from None
    if player in ("B", "W") and game.outcome is None and player != LETTER[game.to_move]:
        raise RecordError(f"the set-up says PL[{player}], but by its stones {game.to_move} plays")
    return game


def _area(value: str) -> list[Point]:
    """The points of a set-up value, which may be a rectangle given by two corners."""
    if not value.strip():
        return []
    if ":" not in value:
        return stones_in(value)
    corners = [stone for part in value.split(":") if part.strip() for stone in stones_in(part)]
    if len(corners) != 2:
        raise RecordError(f"{quote(value)} is not a rectangle, which has two corners")
    columns, rows = [point.column for point in corners], [point.row for point in corners]
    return [
        Point(column, row)
        for row in range(min(rows), max(rows) + 1)
        for column in range(min(columns), max(columns) + 1)
    ]


def make_record(tree: GameTree, header: Properties, resigned: str | None) -> Record:
    """The record around `tree`. `resigned` is the letter of a side with a `resign` value."""
    record = Record(tree)
    if resigned and tree.outcome is None:
        record.result = Outcome.WHITE if resigned == "B" else Outcome.BLACK
        record.ending = RESIGNATION
    _fill_in(record, header)
    if record.event == "null" and "GM" not in header:
        record.event = ""
    return record


def gather_game_info(record: Record) -> None:
    """Move what later nodes say of the whole game to the record's fields and its root.

    If variations have such properties too, the tree is several games, and each keeps its own.
    """
    tree = record.tree
    noted = [
        (node, properties)
        for node in tree.root.walk()
        for properties in (node.first_properties, node.properties)
        if properties and node.parent and not GAME_INFO.isdisjoint(properties)
    ]
    if not noted or not {node for node, _ in noted}.issubset(tree.main_line()):
        return
    outcome = tree.outcome
    for _, properties in noted:
        for name in [name for name in properties if name in GAME_INFO]:
            if name == "RE":
                if not record.ending and record.result == outcome:
                    _fill_in(record, {name: properties.pop(name)})
            elif name in FIELDS:
                if not getattr(record, FIELDS[name]):
                    _fill_in(record, {name: properties.pop(name)})
            elif name not in tree.root.properties:
                tree.root.properties[name] = properties.pop(name)


def _fill_in(record: Record, header: Properties) -> None:
    for name, field in FIELDS.items():
        if name in header:
            setattr(record, field, " ".join(header[name]).replace("\n", " "))
    if "RE" in header:
        result, ending = parse_result(header["RE"][0].replace("\n", " "))
        if result is not None:
            record.result = result
        record.ending = ending or record.ending
