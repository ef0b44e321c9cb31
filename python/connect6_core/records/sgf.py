"""Reading SGF in all its dialects: Little Golem's, pente.org's and MiniZero's among them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial

from connect6_core.game import Game
from connect6_core.point import POINTS, Point, points_of
from connect6_core.records import limits, notation
from connect6_core.records.draft import TOO_MANY_STONES, Draft, Reading, Source
from connect6_core.records.notation import BY_NUMBER, LETTER, SKIP_I, WITH_I, not_a_point, quote
from connect6_core.records.sgf_syntax import TOKEN, VALUE, find_games, unescape

#: The text fields of a Record, by property.
FIELDS = {"PB": "black", "PW": "white", "DT": "date", "EV": "event", "PC": "place"}
#: What we write in the first node ourselves.
HEADER = ("FF", "GM", "SZ", "CA", "RE", *FIELDS)
SETUP = ("AB", "AW", "AE", "PL")
#: What is about the whole game wherever it stands: FF[4]'s game-info properties, AP and ST.
_GAME_INFO = frozenset(
    (*FIELDS, "RE", "AN", "BR", "BT", "CP", "GC", "GN", "ON", "OT", "RO", "RU", "SO", "TM", "US",
     "WR", "WT", "AP", "ST")
)  # fmt: skip
_UNKNOWN = ("",), ("?",), ("null",)
_OTHER_GAMES = {"2": "Othello", "3": "chess", "4": "Gomoku", "6": "backgammon", "11": "Hex"}
_GO_RULES = ("japanese", "chinese", "korean", "aga", "goe", "nz", "ing")
#: pente.org's values of GM. Its first player has the B stones, but is called White.
_PENTE = ("113", "114")
_SWAPPED = {"PB": "PW", "PW": "PB", "BR": "WR", "WR": "BR"}
_WINNER = re.compile(r"^\s*([BbWw])(?!\w)")
_MINIZERO = "connect6"
_MINIZERO_RESULTS = {"1": "B+R", "-1": "W+R", "1.0": "B+", "-1.0": "W+", "0.0": "0", "-0.0": "0"}

_POINT = re.compile(r"[a-z]?[0-9]+|[a-z]{2}|[^\s,;@\[\]]")
_UPPER_CASE = re.compile(r"[A-S]\d\d?\]")
_SWALLOWED = re.compile(r"(?:;\s*[BW]|(?<![A-Z])(?:P[BWC]|RE|DT|EV|A[BW]))\[[^\]\[]*+\Z")


def scan(source: Source) -> Iterator[Reading]:
    """Each game of the text."""
    return source.games(partial(_Sgf, source), find_games(source.text))


class _Sgf(Draft):
    """The game between two places, read to the end. Raises RecordError."""

    def __init__(self, source: Source, start: int, stop: int) -> None:
        super().__init__(source)
        self._board: dict[Point, str] = {}
        self._named = 0
        self._player = self._resigned = ""
        self._late_info = False
        tokens = TOKEN.findall(source.text, start, stop)
        self._look_ahead(tokens, start)
        self._read(tokens, start, stop)
        self.end()
        self._take_header(start)

    def _read(self, tokens: list[tuple[str, ...]], at: int, stop: int) -> None:
        """Reads the tokens of one game. A game's first variation goes on with the current line."""
        text, stones, sides, places = self.source.text, self.stones, self.sides, self.places
        bare = text[at] != "("
        forks = [0] * bare
        #: The fork whose variation has just closed, after which no node may come.
        closed: int | None = None
        #: What a variation says before its first stone is about that stone: this is its number.
        ahead = 0
        over = False
        for token, name, value, values, other in tokens:
            at += len(token)
            if name and closed is None:
                if name != "B" and name != "W" and (name := _name(name)) not in ("B", "W"):
                    texts = self._texts(name, values, at) if values else (value,)
                    self._take(name, texts, max(ahead, len(stones)), at)
                    continue
                stone = self._points.get(value)
                turn = (stone,) if stone else self._turn(value or values.strip()[1:-1], at)
                if over or len(stones) > TOO_MANY_STONES:
                    self._end_line(at)
                    self.end()
                    self.fail(f"{name} plays after the end of the game", len(stones), at)
                for stone in turn:
                    stones.append(stone)
                    sides.append(name)
                    places.append(at)
                if over := not turn:
                    self._resigned = name if self.on_main_line else self._resigned
            elif other == "(" and (forks or closed is None):
                if closed is not None:
                    self._end_line(at)
                    self.back_to(closed)
                    closed, over = None, False
                ahead = len(stones) + 1 if forks else 0
                forks.append(len(stones))
                if len(forks) > limits.MAX_NESTING:
                    self.source.fail(limits.TOO_DEEP, at)
            elif other == ")" and forks:
                closed = forks.pop()
            elif name or other:
                self.source.fail(_out_of_place(token.strip(), forks), at - len(token.lstrip()))
        if len(forks) > bare:
            self.doubt("a closing ')' is missing, so the game may be cut off", stop - 1)
        self._end_line(stop - 1)

    def _look_ahead(self, tokens: list[tuple[str, ...]], place: int) -> None:
        """Takes what tells the game and its letters, wherever it stands."""
        named = [(_name(it[1]), it[2] or it[3]) for it in tokens if len(it[1]) > 1]
        first = {name: text.strip("[] \t\n").lower() for name, text in reversed(named)}
        self._number = first.get("GM", "")
        if other := _other_game(self._number, first.get("RU", ""), "HA" in first):
            # Turns of two stones count for more than what the file says.
            turns = (_name(it[1]) * len(_POINT.findall((it[2] + it[3]).lower())) for it in tokens)
            if not re.match(r".{,2}(BB|WW)", "".join(t for t in turns if not t.strip("BW"))):
                self.source.fail(f"this is a record of {other}, not of Connect6", place)
        size = " ".join(text for name, text in named if name == "SZ").strip("[] \n")
        if size not in ("", "19"):
            self.set_size(size, place)
        self._lettering = self.source.lettering or (SKIP_I if self._number in _PENTE else None)
        spelling = _MINIZERO if self._number == _MINIZERO else self._lettering or WITH_I
        self._points = _spellings(spelling, self.size)

    def _turn(self, values: str, place: int) -> list[Point]:
        """The points in the values of B or W; none for a resignation."""
        if values.strip().lower() in ("resign", "resigns", "resigned"):
            return []
        if (turn := _POINT.findall(values.lower())) and self._points.keys() >= {*turn}:
            return [*map(self._points.__getitem__, turn)]
        passes = "a player passes, as in Go; Connect6 has no passes"
        reason = not_a_point(values, self.size) if turn and values.lower() != "tt" else passes
        self.fail(reason, len(self.stones), place)

    def _texts(self, name: str, values: str, place: int) -> tuple[str, ...]:
        texts = []
        for text, rest in VALUE.findall(values):
            if rest:
                self.doubt(f"a ']' in {name} is not written '\\]', and was taken as text", place)
            elif "[" in text and _SWALLOWED.search(text):
                self.doubt(f"{name} seems to lack its ']', and to run over what follows", place)
            texts.append(unescape(text + rest))
        return tuple(texts)

    def _take(self, name: str, texts: tuple[str, ...], count: int, place: int) -> None:
        """A property other than a stone: a set-up, or a note after `count` stones."""
        if name in SETUP:
            self._set_up(name, texts, place)
            return
        if self._number in _PENTE:
            name = _SWAPPED.get(name, name)
            if name == "RE":
                texts = tuple(_WINNER.sub(lambda m: "BW"[m[1] in "Bb"], text) for text in texts)
        self._late_info |= count > 0 and name in _GAME_INFO
        self.notes.setdefault(count, []).append((name, texts))

    def _set_up(self, name: str, texts: tuple[str, ...], place: int) -> None:
        # As FF[4] advises, a set-up in the first stone's node comes before that stone.
        since = self.places[0] if self.places else place
        late = not self.on_main_line or self.source.text.find(";", since, place) >= 0
        if name == "PL":
            self._player = self._player if late else texts[0].strip().upper()
            return
        if late:
            self.source.fail("stones are set up in mid-game; only the start can be set up", place)
        for text in filter(str.strip, texts):
            area = self._turn(text.replace(":", " "), place)
            if ":" in text:
                if len(area) != 2:
                    self.source.fail(f"{quote(text)} is not a rectangle by two corners", place)
                left, right = sorted(corner.column for corner in area)
                low, high = sorted(corner.row for corner in area)
                area = [p for p in POINTS if left <= p.column <= right and low <= p.row <= high]
            self._named += len(area)
            if self._named > limits.MAX_SET_UP_POINTS:
                self.source.fail(limits.TOO_LARGE_SET_UP, place)
            for point in area:
                if {self._board.get(point), name} == {"AB", "AW"}:
                    self.doubt(f"the set-up names {point} twice", place)
                self._board[point] = name

    def _end_line(self, place: int) -> None:
        """Before a line is checked: the set-up, and the lettering that the stones show."""
        if not self.on_main_line:
            return
        if self._board:
            black, white = ([p for p in self._board if self._board[p] == n] for n in ("AB", "AW"))
            try:
                self.game = Game.from_position(black, white, size=self.size)
            except ValueError as error:
                self.source.fail(f"the set-up is not a Connect6 position: {error}", place)
        side = self.game.to_move
        if self._player == LETTER[side.opponent] and self.game.outcome is None:
            self.source.fail(f"PL says {self._player}, but by the stones {side} plays", place)
        # Little Golem, whose lettering is known, writes lower case.
        first = self.places[0] if self.places else 0
        if not self._lettering and _UPPER_CASE.search(self.source.text, first - 5, first):
            lettering = self.take_points([str(stone).lower() for stone in self.stones], None)
            self._points = _spellings(lettering, self.size)

    def _take_header(self, place: int) -> None:
        """Moves what is said of the whole game to the root, and from there to the details.

        If variations have such properties too, the tree is several games, and each keeps its own.
        """
        tree, root = self.tree, self.tree.root.properties
        noted = [
            (node, properties, name)
            for node in (tree.root.walk() if self._late_info else ())
            for properties in (node.first_properties, node.properties)
            for name in properties
            if node.parent and name in _GAME_INFO
        ]
        if noted and {node for node, _, _ in noted}.issubset(tree.main_line()):
            for _, properties, name in noted:
                if name not in root or (name in HEADER and root[name] in _UNKNOWN):
                    root[name] = properties.pop(name)
        header = {name: root.pop(name) for name in HEADER if name in root}
        self.may_be_ours = "FF" in header
        for name in FIELDS.keys() & header:
            self.details[FIELDS[name]] = " ".join(filter(None, header[name]))
        if not self._number and self.details.get("event") == "null":
            del self.details["event"]
        for text in header.get("RE", ()):
            if self._number == _MINIZERO:
                text = _MINIZERO_RESULTS.get(re.sub(r"\.0+$", ".0", text.strip()), text)
            self.results.append((text, place))
        if self._resigned and tree.outcome is None:
            self.results.append((f"{self._resigned} resigns", place))


def _other_game(number: str, rules: str, handicap: bool) -> str | None:
    """The game that GM, RU and HA speak of, unless it may be Connect6."""
    if number in ("511", _MINIZERO, *_PENTE) or "connect" in rules:
        return None
    if rules in ("renju", "gomoku"):
        return "Gomoku"
    if number in ("", "1", "40"):
        return "Go" if number != "40" and (rules in _GO_RULES or handicap) else None
    return _OTHER_GAMES.get(number, f"another game, number {quote(number)} in SGF")


@cache
def _spellings(lettering: str, size: int) -> dict[str, Point]:
    """The points by their names in either case. MiniZero gives each a number."""
    names = {name: point for point, name in notation.lettered(size).items()}
    names |= BY_NUMBER.get(lettering) or {str(n): p for n, p in enumerate(points_of(size))}
    return names | {name.upper(): point for name, point in names.items()}


@lru_cache(maxsize=256)
def _name(name: str) -> str:
    """Reads `b` and `Pb` as B and PB, but the old long form `AddBlack` as AB."""
    if name.isupper() or name.islower() or len(name) <= 2:
        return name.upper()
    return "".join(filter(str.isupper, name))


def _out_of_place(text: str, forks: list[int]) -> str:
    if "]" not in text and forks and re.match(r"[\s;]*+(?:\w*+\s*+\[|\w++\Z)", text):
        return "the game is cut off: a closing ']' is missing"
    where = "is out of place" if forks else "follows the game's end"
    advice = "; a ']' in text must be written '\\]'" if "]" in text.partition("[")[0] else ""
    return f"this is not valid SGF: {quote(text)} {where}{advice}"
