"""Points in the order played, `J10 K11 K9` or `1.j10 2.k11k9`, with tags, titles and results."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, pairwise

from connect6_core.game import Game
from connect6_core.records.draft import TOO_MANY_STONES, Draft, Reading, Source
from connect6_core.records.notation import BY_NUMBER, SKIP_I, not_a_point, parse_result, quote
from connect6_core.records.numbering import Number, misfit
from connect6_core.records.plain_syntax import Item, is_title, items, tokens
from connect6_core.records.record import RESIGNATION

_BODY = frozenset(("stones", "number", "first", "side", "brackets", "end", "bad"))
_NAME = re.compile(r"[a-z]?\d++")
_STONE = re.compile(r"[A-Za-z]\d++")
#: In either lettering.
_CENTRES = ("j10", "k10")


def scan(source: Source, respell: Callable[[str, int], str] | None = None) -> Iterator[Reading]:
    """Each game of the text."""
    return (partial(read, source, game) for game in split(items(source.text, respell)))


def split(parts: Iterable[Item]) -> Iterator[list[Item]]:
    """The items of each game. The number 1 starts a game, and a result ends one."""
    game: list[Item] = []
    gap: list[Item] = []
    stones, number, ended = 0, -1, False
    for item in parts:
        kind, text, _ = item
        if kind not in _BODY:
            gap.append(item)
            continue
        is_number = kind == "number" or kind == "first"
        restarts = is_number and int(text) <= 1
        if restarts or gap or ended:
            titled = any(kind != "blank" for kind, _, _ in gap)
            if restarts:
                # A line of words and points was a title after all.
                gap = [("title", *line[1:]) if line[0] == "unclear" else line for line in gap]
                # A number 1 may also be White's half of `1. ... 1. ...`, or follow a 0.
                follows = kind == "number" and (stones == 1 or number < 0)
                restarts = titled or not (follows or (number, stones, text) == (0, 1, "1"))
            starts = restarts or ended or _parts_games(gap)
            if starts and (stones or number in (0, 1)) and kind not in ("end", "brackets", "bad"):
                cut = _first_of_next_game(gap, game)
                yield game + gap[:cut]
                game, gap, stones, number, ended = [], gap[cut:], 0, -1, False
            game += gap
            gap = []
        game.append(item)
        if is_number:
            number = int(text)
        elif kind == "stones" or kind == "brackets":
            stones += 1 + (len(text) > 3)  # It matters only whether there are 0, 1 or more.
        elif kind == "end":
            ended = True
    cut = next((index for index, item in enumerate(gap) if game and item[0] == "tag"), len(gap))
    for last in (game + gap[:cut], gap[cut:]):
        if any(
            kind in ("stones", "number", "first", "bad", "tag", "unclear") for kind, _, _ in last
        ) or (stones and last):
            yield last


def _parts_games(gap: list[Item]) -> bool:
    kinds = {kind for kind, _, _ in gap}
    numbered = any(re.match(r"(?i)game \d", text) for _, text, _ in gap)
    return numbered or "tag" in kinds or "result" in kinds or {"black", "white"} <= kinds


def _first_of_next_game(gap: list[Item], game: list[Item]) -> int:
    """Where the lines between two games stop being about the first.

    Lines belong to the stones that they touch. If that does not tell, a result is the first
    game's, unless it follows a title or that game has had its own.
    """
    kinds = [kind for kind, _, _ in gap]
    if "tag" in kinds:
        return kinds.index("tag")
    blanks = [index for index, kind in enumerate(kinds) if kind == "blank"]
    results = [index for index, kind in enumerate(kinds) if kind == "result"]
    for index in range(blanks[0] if blanks else 0, len(gap)):
        if kinds[index] not in ("blank", "result") or (blanks and index > blanks[-1]):
            return index
        if [index] == results[-1:] and (
            results[1:] or any(i[0] in ("result", "end") for i in game)
        ):
            return index
    return len(gap)


def read(source: Source, game: list[Item]) -> Draft:
    """One game's items as a draft. Raises RecordError."""
    outside = (text for kind, text, _ in game if kind in ("stones", "number", "first"))
    draft = _Plain(
        source, grouped=len(_NAME.findall(" ".join(islice(outside, 2))[:99].lower())) <= 1
    )
    for kind, text, place in game:
        draft.take(kind, text, place)
    draft.close()
    return draft


class _Plain(Draft):
    def __init__(self, source: Source, grouped: bool) -> None:
        super().__init__(source)
        self._lettering = source.lettering
        #: The points as they are written, since only the whole game tells the lettering.
        self._names: list[str] = []
        self._numbers: list[Number] = []
        #: The stones that stand together: their text, how many, and if an empty line is above.
        self._runs: list[tuple[str, int, bool]] = []
        #: The side that was named for the stones to come, and where.
        self._side, self._place = "?", 0
        self._previous = ""
        #: The first line of words below some stones: harmless unless more stones follow.
        self._remark: tuple[str, int] | None = None
        #: Whether all the turns stand in brackets, but perhaps the first.
        self._grouped = grouped

    def take(self, kind: str, text: str, place: int) -> None:
        names = self._names
        if kind == "stones":
            if self._remark:
                self.fail(self._remark[0], len(names), self._remark[1])
            before, numbered = len(names), len(self._numbers)
            for name in _NAME.findall(text.lower())[: 2 * TOO_MANY_STONES - before]:
                if name < "a":
                    self._numbers.append((int(name), len(names), place))
                else:
                    names.append(name)
            size = len(names) - before
            # A side that was named counts up to the next number.
            named = self._numbers[numbered][1] - before if self._numbers[numbered:] else size
            self.sides += self._side * named + "?" * (size - named)
            self.places += [place] * size
            self._runs.append((text, size, before > 0 and self._previous == "blank"))
            self._side = "?"
        elif kind == "number" or kind == "first":
            self._numbers.append((int(text), len(names), place))
        elif kind == "side":
            self._side, self._place = text, place
        elif kind == "brackets":
            self._brackets(text, place)
        elif kind in ("bad", "unclear"):
            self.fail(text, len(names), place)
        elif kind == "tag":
            name, _, value = text.partition(":")
            self._tag(name, value, place)
        elif kind in ("result", "end"):
            self.results.append((text, place))
        elif kind != "blank":
            if kind == "unread":
                self.doubt(text, place)
            elif kind not in ("title", "cell") and text.strip("?.-"):
                self.details.setdefault(kind, text)
            if names and not self._remark:
                self._remark = text if kind in ("unread", "cell") else not_a_point(text), place
        self._previous = kind

    def _tag(self, name: str, value: str, place: int) -> None:
        """Takes what a tag says of how to read the stones."""
        if name in ("game", "variant") and not re.search(
            r"(?i)connect|六子|standard|^\W*\d*$", value
        ):
            self.source.fail(f"this is a record of {quote(value)}, not of Connect6", place)
        elif name in ("size", "boardsize") and set(re.findall(r"\d+", value)) - {"19"}:
            self.source.fail(f"the board's size is {quote(value)}, but Connect6's is 19", place)
        elif name == "fen":
            self.source.fail("a position in the tag FEN cannot be read; set it up in SGF", place)
        elif name == "player1name":  # Only pente.org has this tag.
            self._lettering = self.source.lettering or SKIP_I

    def _brackets(self, text: str, place: int) -> None:
        """They hold played stones after a number or a side, or where all turns stand in them."""
        content, announced = text[1:-1].strip(), self._previous in ("number", "first", "side")
        parts = list(tokens(content, place)) if len(content) < 4000 else []
        kinds = {kind for kind, _, _ in parts}
        is_line = bool(kinds & {"stones", "brackets"}) and not (
            "bad" in kinds and is_title(content)
        )
        if text[0] == "{":
            # Braces always hold a comment, which is suspect only in a game with no other stones.
            is_line = is_line and self._grouped and "bad" not in kinds
        elif is_line and (announced or self._grouped):
            for part in parts:
                self.take(*part)
            return
        self.notes.setdefault(len(self._names), []).append(("C", (content,)))
        if is_line or len(content) >= 4000:
            self.doubt(f"{quote(text)} is not played, but kept as a comment", place)

    def close(self) -> None:
        """Settles what only the whole game can tell."""
        names = self._names
        lettering = self._lettering or self.tell_lettering(names)
        try:
            self.stones = [*map(BY_NUMBER[lettering].__getitem__, names)]
        except KeyError as error:
            name = error.args[0]
            aside = " without an I" if name[0] == "i" and lettering == SKIP_I else ""
            self.fail(not_a_point(name) + aside, names.index(name))
        if wrong := misfit(self._numbers, len(names)):
            number, count, place = wrong
            reason = f"the number {number} stands after {count} stones, which fits no way of"
            self.source.fail(f"{reason} counting; a stone is missing, or is one too many", place)
        if set(self.sides) == {"?"}:
            self._check_lines()
            self._check_pairs()
        self.end()
        if set(self.sides) == {"?"} and self.game.outcome is None:
            self._check_rows()
        if self._side != "?":
            self.doubt("a side is named last, with no stones and no word of a result", self._place)
        # A resignation that names no side is the loser's, or else that of the side to move.
        stated = [parse_result(text) for text, _ in self.results]
        if (None, RESIGNATION) in stated and not any(result and result[0] for result in stated):
            place = self.results.pop(stated.index((None, RESIGNATION)))[1]
            if self.game.outcome is None:
                self.results.append((f"{self.game.to_move} resigns", place))

    def _check_pairs(self) -> None:
        """Where the stones are written in twos, as in `j10 k11k9` or a turn a line, each is a turn.

        A pair is joined by the shortest gap in the game, which then never comes twice in a row.
        """
        at_centre = self._names[0] in _CENTRES
        if at_centre and len(self._numbers) > 1:
            return  # The numbers would have shown a missing stone.
        text = "\n".join(text for text, _, _ in self._runs)
        gaps = _STONE.split(text, len(self._names))[1:-1]
        kinds = set(gaps)
        if len(kinds) < 2:
            return
        kinds.discard("\n")
        shortest = min(map(len, kinds))
        doubts = []
        for joint in (gap for gap in kinds if len(gap) == shortest):
            pairs = [index for index, gap in enumerate(gaps) if gap == joint]
            if 4 * len(pairs) <= len(gaps) or (joint, joint) in pairwise(gaps):
                continue
            mixed = [index for index in pairs if index % 2 == 0]
            # pente.org pairs the stones from the first, whoever plays them.
            if not mixed or (at_centre and mixed == pairs and mixed[0] == 0):
                return
            doubts.append(mixed[0])
        if doubts:
            index = max(doubts)
            pair = " and ".join(name.upper() for name in self._names[index : index + 2])
            reason = f"{pair} are written as one turn but fall to both sides"
            self.doubt(f"{reason}, so a stone may be missing before them", self.places[index])

    def _check_lines(self) -> None:
        """Line breaks do not count, but some suggest that an unnumbered game has ended."""
        count = 0
        for _, size, apart in () if self._numbers else self._runs:
            if count >= 3 and size and self.stones[count] == self.stones[0]:
                reason = f"{self.stones[0]} is already taken; if a game starts here, put '1.' first"
                self.fail(reason, count)
            if apart and min(size, count) >= 3 and size % 2 == count % 2 == 1:
                reason = "the game was read on past an empty line; start another with '1.'"
                self.doubt(reason, self.places[count])
            count += size

    def _check_rows(self) -> None:
        """Lines that could each be a game are suspect, unless they look like one game wrapped."""
        sizes = [*Counter(self.places).values()]
        if len(sizes) < 2 or any(size < 3 or size % 2 == 0 for size in sizes):
            return
        if len(self.stones) % 2 == 0 or len(set(sizes[:-1])) > 1:
            reason = "the lines were read as one game; if each is a game, start it with '1.'"
            self.doubt(reason, self.places[sizes[0]])


def write(game: Game, numbered: bool) -> str:
    """One line of points. Turn numbers let several games, or an empty one, be told apart."""
    if not game.stones:
        return "1.\n"
    if not numbered:
        return " ".join(map(str, game.stones)) + "\n"
    turns = (f"{number}. {' '.join(map(str, turn))}" for number, turn in enumerate(game.turns, 1))
    return " ".join(turns) + "\n"
