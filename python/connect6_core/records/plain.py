"""Games in plain text, `J10 K11 K9` or `1.j10 2.k11k9`: where each ends, and what it says."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from connect6_core.game import Game
from connect6_core.records import layout, limits
from connect6_core.records.draft import TOO_MANY_STONES, Draft, Reading, Source
from connect6_core.records.fields import ONCE
from connect6_core.records.notation import BY_NUMBER, WITH_I, lettering_of, parse_result, quote
from connect6_core.records.plain_syntax import POINT, Item, items, tokens
from connect6_core.records.record import RESIGNATION

_PLAY = frozenset(("stones", "number", "first", "side", "aside", "end", "bad"))
_RESULTS = frozenset(("result", "end", "outcome", "winner"))
#: A text or a header with nothing else holds no game.
_NO_GAME = frozenset(("blank", "title", "heading", "other", "note", "size", "date"))
_OTHER_GAME = re.compile(r"(?i)(?:game|variant): .*(?:pente|gomoku|renju|chess|othello|hex|\bgo\b)")


def scan(source: Source, respell: Callable[[str, int], str] | None = None) -> Iterator[Reading]:
    """Each game of the text. A size that one states holds for those after it."""
    size: list[Item] = []
    for game in split(items(source.text, respell), source):
        if not (own := [item for item in game if item[0] == "size"]) and size:
            source.warn(f"the size {quote(size[0][1])} was taken for later games too", size[0][2])
        size = own or size
        if any(item[0] not in _NO_GAME for item in game):
            yield partial(Plain, source, game if own else size + game)


def split(parts: Iterable[Item], source: Source) -> Iterator[list[Item]]:
    """The items of each game. The number 1 starts a game, and a result or a header ends one."""
    game: list[Item] = []
    seen: set[str] = set()
    # `tail` is where the items after the latest play start.
    tail, stones, number = 0, 0, -1
    for item in parts:
        kind, text, place = item
        started = stones > 0 or number >= 0
        if kind not in _PLAY:
            twice = (field := kind.rstrip("?")) in ONCE and field in seen
            ends = (started or "result" in seen) and kind in ("tag", "heading")
            ends |= twice and not (started and kind in _RESULTS)
        elif ends := started and (tail < len(game) or kind != "stones" or "end" in seen):
            between = {kind.rstrip("?") for kind, _, _ in game[tail:]} - {"blank", "comment"}
            ends = bool(between & _RESULTS) or {"black", "white"} <= between
            ends |= "end" in seen and kind not in ("end", "aside", "bad")
            if kind in ("number", "first") and int(text) <= 1:
                # A number 1 may also be White's half of `1. ... 1. ...`, or follow a 0.
                ends |= bool(between) or stones != 1 or (kind == "first" and number != 0)
                if ends and number < 0 and stones < 3 and "side" not in seen:
                    game.insert(tail, ("bad", layout.MAYBE_A_TITLE, game[tail - 1][2]))
        if ends:
            cut = _start_of_next(game, tail) if started and kind != "tag" else len(game)
            yield game[:cut]
            game, tail, stones, number = game[cut:], 0, 0, -1
            seen = {kind.rstrip("?") for kind, _, _ in game}
        game.append(item)
        seen.add(kind.rstrip("?"))
        if kind in _PLAY:
            tail = len(game)
            number = int(text) if kind in ("number", "first") else number
            stones += (1 + (len(text.strip()) > 3)) * (kind in ("stones", "aside"))
        if len(game) > limits.MAX_GAME_PARTS:
            source.fail(limits.TOO_MANY_PARTS, place)
    yield game


def _start_of_next(game: list[Item], tail: int) -> int:
    """Where the lines after a game's play stop being about it.

    Lines belong to the stones that they touch. If that does not tell, a result is the first
    game's, unless it follows a title or that game has had its own.
    """
    kinds = [kind for kind, _, _ in game] if tail < len(game) else []
    blanks = [index for index in range(tail, len(kinds)) if kinds[index] == "blank"]
    results = [index for index, kind in enumerate(kinds) if kind in _RESULTS]
    for index in range(blanks[0] if blanks else tail, len(kinds)):
        may_end = kinds[index] in ("blank", "comment", *_RESULTS) and index not in results[1:][-1:]
        if not may_end or (blanks and index > blanks[-1]):
            return index
    return len(game)


class Plain(Draft):
    """One game's items, read to the end. Raises RecordError."""

    def __init__(self, source: Source, game: list[Item]) -> None:
        super().__init__(source)
        self._lettering = source.lettering
        #: The points as they are written, since only the whole game tells the lettering.
        self._names: list[str] = []
        self._numbers: list[layout.Number] = []
        self._kinds = {kind for kind, _, _ in game}
        game = list(self._settle_asides(game)) if "aside" in self._kinds else game
        side = "?"
        words: Item | None = None
        for item in game:
            kind, text, place = item
            if kind == "stones" and words:
                self.fail(f"{quote(words[1])} stands among the stones", len(self._names), words[2])
            elif kind == "stones":
                self._take_stones(text, place, side)
            elif kind in ("number", "first"):
                self._numbers.append((int(text), len(self._names), place))
            elif kind == "comment":
                self.notes.setdefault(len(self._names), []).append(
                    ("C", (text[1 : None if text[0] == ";" else -1].strip(),))
                )
            elif kind not in ("blank", "side"):
                self._take_field(kind, text, place)
                words = words or (item if self._names and kind not in _RESULTS else None)
            side = text if kind == "side" else "?" if kind == "stones" else side
        if side != "?":
            self.doubt("a side is named last, with no stones and no word of a result", place)
        self._check_fields(game)
        self._close(game)

    def _settle_asides(self, game: list[Item]) -> Iterator[Item]:
        """Stones in brackets are played if a number or a side announces them, or all turns have
        them. They are a variation if the numbers go on without them.
        """
        bare = len(POINT.findall(" ".join(text for kind, text, _ in game if kind == "stones")))
        numbers = [index for index, item in enumerate(game) if item[0] in ("number", "first")]
        for index, (kind, text, place) in enumerate(game):
            if kind != "aside":
                yield kind, text, place
            elif text[0] != ";" and (
                bare <= 1 or game[index - 1][0] in ("number", "first", "side")
            ):
                yield from tokens(re.sub(r"[()\[\]]", " ", text), place)
            else:
                again = numbers and re.match(rf"\W+{game[numbers[-1]][1]}\.", text)
                if text[0] != ";" or "tag" not in self._kinds:  # In PGN a semicolon is clear.
                    if not (again or (numbers and numbers[0] < index < numbers[-1])):
                        reason = "write them bare if they were played, or else in {braces}"
                        self.source.fail(f"{quote(text)} holds stones; {reason}", place)
                    self.doubt(f"{quote(text)} is not played, but kept as a comment", place)
                yield "comment", text, place

    def _take_stones(self, text: str, place: int, side: str) -> None:
        for line in text.lower().split("\n", TOO_MANY_STONES):
            for name in re.findall(r"[a-z]?\d++", line[: 30 * TOO_MANY_STONES]):
                if name < "a":
                    self._numbers.append((int(name), len(self._names), place))
                    side = "?"
                else:
                    self._names.append(name)
                    self.sides.append(side)
                    self.places.append(place)
            place, side = place + len(line) + 1, "?"

    def _take_field(self, kind: str, text: str, place: int) -> None:
        if kind == "bad" or (kind == "unclear" and (self._names or "first" not in self._kinds)):
            self.fail(text, len(self._names), place)
        elif kind == "doubt":
            self.doubt(text, place)
        elif kind in _RESULTS:
            self.results.append((text, place))
        elif kind == "size":
            self.set_size(text, place)
        elif kind == "lettering" and text in BY_NUMBER:
            self._lettering = self.source.lettering or text
        elif kind == "lettering" or (kind == "other" and text.lower().startswith("fen:")):
            self.source.fail(f"{quote(text)} cannot be read as a lettering or a position", place)
        elif kind in ("other", "note") and _OTHER_GAME.match(text):
            self.source.fail(f"this is a record of another game: {quote(text)}", place)
        elif kind.rstrip("?") in ONCE and text.strip("?.-"):
            self.details.setdefault(kind.rstrip("?"), text)

    def _check_fields(self, game: list[Item]) -> None:
        """Keeps the unknown fields, and reports those that may say what the game lacks."""
        others, named = [], "black" in self.details and "white" in self.details
        for kind, text, place in game:
            if kind[-1] == "?" and not named:
                self.source.fail(f"{quote(text)} may be a name or a stone; name both sides", place)
            if kind in ("other", "note") and (value := text.partition(": ")[2].strip("?.- ")):
                others.append(text)
                lacks = not self.results if parse_result(value) else not (named or value.isdigit())
                if kind == "other" and (lacks or text.lower().startswith("board:")):
                    self.source.warn(f"the field {quote(text.split(': ')[0])} is not known", place)
        kept = {"GN": self.details.pop("id", ""), "GC": "\n".join(others)}
        self.notes.setdefault(0, []).extend((name, (text,)) for name, text in kept.items() if text)

    def _close(self, game: list[Item]) -> None:
        """Settles what only the whole game can tell."""
        is_walkover = "tag" in self._kinds or (self.results and self.details)
        braced = (text for kind, text, _ in game if kind == "comment")
        if not (self._names or self._numbers) and (
            not is_walkover or any(map(POINT.search, braced))
        ):
            place = next((place for kind, _, place in game if kind not in _NO_GAME), 0)
            self.source.fail("the game has no stones, such as J10 K11 K9", place)
        self.take_points(self._names, self._lettering)
        layout.check_numbers(self, self._numbers)
        if set(self.sides) == {"?"}:
            play = (text for kind, text, _ in game if kind == "stones")
            layout.check_gaps(self, "\n".join(play), numbered=len(self._numbers) > 1)
        self.end()
        # A resignation that names no side is the loser's, or else that of the side to move.
        stated = [self.understand(text) for text, _ in self.results]
        if (None, RESIGNATION) in stated and not any(result and result[0] for result in stated):
            place = self.results.pop(stated.index((None, RESIGNATION)))[1]
            if self.game.outcome is None:
                self.results.append((f"{self.game.to_move} resigns", place))


def write(game: Game, numbered: bool, sized: bool) -> str:
    """One line of points. Turn numbers let several games, or an empty one, be told apart."""
    header = f"Size: {game.size}\n" * sized
    if lettering_of([str(stone).lower() for stone in game.stones], game.size)[0] != WITH_I:
        header += f"Lettering: {WITH_I}\n"
    turns = (f"{f'{n}. ' * numbered}{' '.join(map(str, t))}" for n, t in enumerate(game.turns, 1))
    return f"{header}{' '.join(turns) or '1.'}\n"
