"""Games in plain text, `J10 K11 K9` or `1.j10 2.k11k9`: where each ends, and what it says."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from connect6_core.game import dealt
from connect6_core.records import layout, limits
from connect6_core.records.draft import TOO_MANY_STONES, Draft, Reading, Source
from connect6_core.records.notation import LETTERINGS, ONCE, SKIP_I, WITH_I, lettering_of, quote
from connect6_core.records.plain_syntax import POINT, Item, items, tokens
from connect6_core.records.record import RESIGNATION, Record

_PLAY = frozenset(("stones", "number", "first", "side", "aside", "end", "bad"))
_RESULTS = frozenset(("result", "end", "outcome", "winner"))
#: A text or a header with nothing else holds no game.
_NO_GAME = frozenset(("blank", "title", "heading", "other", "note"))
_HARMLESS = frozenset((*_PLAY, *_RESULTS, "blank", "comment"))
#: The line break, number and side in what stands before a stone. A file has few such gaps.
_read_gap = lru_cache(2048)(re.compile(r"\A[^\w\n]*+(\n?)[\W_]*+(\d*)[\W_]*+([bw黑白]?)").findall)
_REFUSED = re.compile(r"(?i)fen:|(?:game|variant): .*(?:pente|gomoku|renju|chess|othello|hex|go$)")


def scan(source: Source, respell: Callable[[str, int], str] | None = None) -> Iterator[Reading]:
    """Each game of the text. A size that one states holds for those after it."""
    size: list[Item] = []
    if found := re.search(r"(?i)#(?<![^\n]#)#*+ *(?:black|white|result): ", source.text):
        source.warn(f"{quote(found[0])} is a remark, and is not read as a field", found.start())
    for game in split(items(source.text, respell), source):
        if not (own := [item for item in game if item[0] == "size"]) and size:
            source.warn(f"the size {quote(size[0][1])} was taken for later games too", size[0][2])
        size = [item for item in own or size if "19" not in item[1]]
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
        if kind == "tag" and "tag" in seen and not started and seen.isdisjoint(("blank", "result")):
            continue  # One is enough for a header.
        if kind not in _PLAY:
            twice = kind in ONCE and kind in seen and (started or kind != "size")
            ends = (started or "result" in seen) and kind in ("tag", "heading")
            if kind == "title" and not started and {"title", "result"} <= seen:
                ends = game[-1][0] == "blank"
            ends |= twice and not (started and kind in _RESULTS)
        elif ends := started and (tail < len(game) or kind != "stones" or "end" in seen):
            between = {kind for kind, _, _ in game[tail:]} - {"blank", "comment"}
            ends = bool(between & _RESULTS) or {"black", "white"} <= between
            ends |= "end" in seen and kind not in ("end", "aside", "bad")
            if kind in ("number", "first") and int(text) <= 1:
                # A number 1 may also be White's half of `1. ... 1. ...`, or follow a 0.
                ends |= bool(between) or stones != 1 or (kind == "first" and number != 0)
                if ends and number < 0 and stones < 3:
                    game[tail - 1] = "bad", layout.MAYBE_A_TITLE, game[tail - 1][2]
        if ends:
            cut = _start_of_next(game, tail) if started and kind != "tag" else len(game)
            if not started and twice:  # What follows the last empty line goes with the new header.
                marks = [at for at, it in enumerate(game) if it[0] in ("blank", kind)]
                cut = marks[-1] if game[marks[-1]][0] == "blank" else cut
            yield game[:cut]
            game, tail, stones, number = game[cut:], 0, 0, -1
            seen = {kind for kind, _, _ in game}
        game.append(item)
        seen.add(kind)
        if kind in _PLAY:
            tail = len(game)
            number = int(text) if kind in ("number", "first") else number
            stones += len(POINT.findall(text, 0, 30)) if kind in ("stones", "aside") else 0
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
        play = (text for kind, text, _ in game if kind in ("stones", "aside", "number", "first"))
        self._either_way = "aside" in self._kinds and layout.could_be_played(" ".join(play))
        self._side = "?"
        #: Words after some stones, which are harmless unless more stones follow.
        self._words: Item | None = None
        for at, item in enumerate(game):
            for kind, text, place in self._aside(game, at) if item[0] == "aside" else [item]:
                self._take(kind, text, place)
        if self._side != "?":
            self.doubt("a side is named last, with no stones and no word of a result", place)
        others = self._other_fields(game)
        self._close(game)
        self.tree.root.properties = {name: (text,) for name, text in others.items() if text}

    def _aside(self, game: list[Item], at: int) -> Iterable[Item]:
        """Stones in brackets or after a semicolon: played, or a variation, or else refused."""
        _, text, place = game[at]
        bare = " ".join(text[:30] for kind, text, _ in game[:99] if kind == "stones")
        announced = at > 0 and game[at - 1][0] in ("number", "first", "side")
        if text[0] != ";" and (announced or len(POINT.findall(bare)) < 2):
            return ((*part, place) for part in tokens(re.sub(r"[()\[\]]", " ", text)))
        if text[0] != ";" or "tag" not in self._kinds:  # In PGN, a semicolon leaves no doubt.
            again = self._numbers and re.match(rf"\W+{self._numbers[-1][0]}\.", text)
            if not again and (self._either_way or not self._numbers):
                reason = "write them bare if they were played, or else in {braces}"
                self.source.fail(f"{quote(text)} holds stones; {reason}", place)
            self.doubt(f"{quote(text)} is not played, but kept as a comment", place)
        return [("comment", text, place)]

    def _take_stones(self, text: str, place: int) -> None:
        if words := self._words:
            self.fail(f"{quote(words[1])} stands among the stones", len(self._names), words[2])
        side, self._side = self._side, "?"
        parts = re.split(r"([a-z]\d++)", text.lower(), maxsplit=TOO_MANY_STONES)
        self._names += parts[1::2]
        for ((new_line, number, letter),) in map(_read_gap, parts[:-1:2]):
            if new_line or number or letter:
                place = self.source.text.find("\n", place) + 1 if new_line else place
                side = "BW"[letter in "w白"] if letter else "?"
                if number:
                    self._numbers.append((int(number), len(self.sides), place))
            self.sides.append(side)
            self.places.append(place)

    def _take(self, kind: str, text: str, place: int) -> None:
        if self._names and kind not in _HARMLESS:
            self._words = self._words or (kind, text, place)
        if kind == "stones":
            self._take_stones(text, place)
        elif kind in ("number", "first"):
            self._numbers.append((int(text), len(self._names), place))
        elif kind == "side":
            self._side = text
        elif kind == "comment":
            comment = text[1 : None if text[0] == ";" else -1].strip()
            self.notes.setdefault(len(self._names), []).append(("C", (comment,)))
        elif kind == "bad" or (kind == "unclear" and (self._names or "first" not in self._kinds)):
            self.fail(text, len(self._names), place)
        elif kind == "doubt":
            self.doubt(text, place)
        elif kind in _RESULTS:
            self.results.append((text, place))
        elif kind == "lettering" and text in LETTERINGS:
            self._lettering = self.source.lettering or text
        elif kind == "lettering" or (kind in ("other", "note") and _REFUSED.match(text)):
            self.source.fail(f"{quote(text)} cannot be read as a part of a Connect6 game", place)
        elif kind in ONCE and kind != "size" and text.strip("?.-"):
            self.details.setdefault(kind, text)

    def _other_fields(self, game: list[Item]) -> dict[str, str]:
        """The fields that SGF must keep. It reports those that may say what the game lacks."""
        others, named = [], "black" in self.details and "white" in self.details
        for kind, text, place in game:
            if kind == "point" and not named:
                self.source.fail(f"{quote(text)} may be a name or a stone; name both sides", place)
            if kind in ("other", "note") and (value := text.partition(": ")[2].strip("?.- ")):
                others.append(text)
                lacks = not (self.results if self.understand(value) else named or value.isdigit())
                if kind == "other" and (lacks or text.lower().startswith("board:")):
                    self.source.warn(f"the field {quote(text.split(': ')[0])} is not known", place)
        return {"GN": self.details.pop("id", ""), "GC": "\n".join(others)}

    def _close(self, game: list[Item]) -> None:
        """Settles what only the whole game can tell."""
        braced = any(POINT.search(text) for kind, text, _ in game if kind == "comment")
        is_walkover = ("tag" in self._kinds or (self.results and self.details)) and not braced
        if not (self._names or self._numbers or is_walkover):
            place = next((place for kind, _, place in game if kind not in _NO_GAME), 0)
            self.source.fail("the game has no stones, such as J10 K11 K9", place)
        if "size" in self._kinds:
            sizes = {text: place for kind, text, place in game if kind == "size"}
            self.set_size(" ".join(sizes), min(sizes.values()))
        self.take_points(self._names, self._lettering)
        if wrong := layout.misfit(self._numbers, len(self.stones)):
            reason = f"the number {wrong[0]} stands after {wrong[1]} stones, which fits no way of"
            self.source.fail(f"{reason} counting; a stone is missing, or is one too many", wrong[2])
        if "?" in self.sides:
            play = (text for kind, text, _ in game if kind == "stones")
            layout.check_gaps(self, "\n".join(play), numbered=len(self._numbers) > 1)
        self.end()
        # A resignation that names no side is the loser's, or else that of the side to move.
        stated = [self.understand(text) for text, _ in self.results]
        if (None, RESIGNATION) in stated and not any(result and result[0] for result in stated):
            place = self.results.pop(stated.index((None, RESIGNATION)))[1]
            if self.game.outcome is None:
                self.results.append((f"{self.game.to_move} resigns", place))


def write(record: Record, numbered: bool, sized: bool) -> str:
    """One line of points. Turn numbers let several games, or an empty one, be told apart."""
    game = dealt(record.game)
    header = f"Size: {game.size}\n" * sized
    if lettering_of([str(stone).lower() for stone in game.stones], game.size)[0] == SKIP_I:
        header += f"Lettering: {WITH_I}\n"
    turns = (f"{f'{n}. ' * numbered}{' '.join(map(str, t))}" for n, t in enumerate(game.turns, 1))
    return f"{header}{' '.join(turns) or '1.'}\n"
