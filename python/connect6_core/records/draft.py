"""A game while it is being read. Every format's stones, notes and result are checked here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NoReturn
from unicodedata import normalize

from connect6_core.errors import IllegalStoneError, RecordError, RecordWarning
from connect6_core.game import Game, color_of_stone, unordered
from connect6_core.point import POINTS, SIZE, SIZES, Point, indices_of, on_board
from connect6_core.records import limits, notation, tree
from connect6_core.records.notation import BY_NUMBER, LETTER, SKIP_I, WITH_I, parse_result, quote
from connect6_core.records.record import Record
from connect6_core.records.tree import GameTree, Node, Notes, PendingLine

#: Whose each stone is, by the number of stones before it.
SIDES = "".join(LETTER[color_of_stone(count)] for count in range(len(POINTS) + 1))
#: More stones than a board holds, so that a reader can stop there.
TOO_MANY_STONES = len(POINTS) + 2
_Spans = Iterable[tuple[int, int]]
#: Stones in any notation, or a part of an SGF header, where none are expected.
A_GAME = re.compile(
    r"\{[\[{]C6[\]}]|\(\s*+;\s*+[A-Z]{1,2}\[|\b[BW]\([A-S],\d|;[BW]\[|\bblack\W{1,3}[a-s]{2}(?:@@|jj)"
    r"|(?<![a-z])(?-i:P[BW]|RE|A[BW])\["
    r"|(?<![a-z\d])(?:[a-t]\d\d?+[\s,;:]{0,3}+(?>\d++\.\s?)?+){3}",
    re.IGNORECASE,
)


class Source:
    """A text to read, how the user says that it is lettered, and who takes the warnings."""

    def __init__(self, text: str, lettering: str | None, warn: Callable[[RecordWarning], object]):
        self.text, self.lettering, self._warn = text, lettering, warn
        #: Tells the lettering that the text as a whole shows, or "".
        self.shown_lettering: Callable[[], str] = str
        self._offset, self._line = 0, 1
        self._said: set[str] = set()

    def warn(self, reason: str, offset: int) -> None:
        """Reports a doubt about the whole text, once."""
        if reason not in self._said:
            self._said.add(reason)
            self._warn(RecordWarning(reason, None, self.line(offset)))

    def line(self, offset: int) -> int:
        """The line that holds `offset`, in linear time if asked roughly in order."""
        newlines = self.text.count("\n", *sorted((self._offset, offset)))
        self._line += newlines if offset > self._offset else -newlines
        self._offset = offset
        return self._line

    def fail(self, reason: str, offset: int) -> NoReturn:
        """Raises RecordError for the line that holds `offset`."""
        raise RecordError(reason, line=self.line(offset))

    def games(self, read: Callable[[int, int], Draft], spans: _Spans) -> Iterator[Reading]:
        """The games that start and stop at these offsets, and any damaged ones around them."""
        end = 0
        for start, stop in spans:
            yield from self.skip(end, start)
            fits, end = stop - start <= limits.MAX_GAME_CHARACTERS, stop
            yield partial(read, start, stop) if fits else partial(self.fail, limits.TOO_LONG, start)
        yield from self.skip(end, len(self.text))

    def skip(self, start: int, stop: int) -> Iterator[Reading]:
        """Passes over the text between games, which is harmless unless it holds a game too."""
        if stop - start > 5 and (found := A_GAME.search(self.text, start, stop)):
            reason = "this game is in another format than the rest, or damaged; split the file"
            yield partial(self.fail, reason, found.start())
        elif stop - start > 3 and (found := notation.LIKE_A_FIELD.search(self.text, start, stop)):
            self.warn(f"{quote(found[0])} is outside any game, and is not read", found.end())


class Draft:
    """A reader adds to the current line, goes `back_to` a fork for a variation, and calls `end`.

    A place is an offset in the source's text.
    """

    #: All the lines that have ended.
    tree: GameTree
    #: Whether this library could have written the game, whose names then come back exactly.
    may_be_ours = False
    #: Whether a stone was dropped that only filled up a turn that made six.
    had_spare_stone = False
    #: The lettering, if its points show it beyond doubt.
    shown_lettering = ""
    size = SIZE

    def __init__(self, source: Source) -> None:
        self.source = source
        #: The start, which a reader may set up; once the line is checked, its end.
        self.game = Game()
        #: The current line: its stones, each one's side as "B", "W" or "?", and each one's place.
        self.stones: list[Point] = []
        self.sides: list[str] = []
        self.places: list[int] = []
        #: The notes along it, by the number of stones played.
        self.notes: dict[int, Notes] = {}
        #: Text fields of the Record, by name.
        self.details: dict[str, str] = {}
        #: Each statement of the result, with its place.
        self.results: list[tuple[str, int]] = []
        self.doubts: list[RecordWarning] = []
        self.on_main_line = True
        #: The nodes of the current line's whole turns, each with the number of stones played.
        self._path: list[tuple[int, Node]] = []
        self._turns: dict[tuple[Node, frozenset[Point]], Node] = {}
        self._kept: dict[tuple[Node, bool], Notes] = {}
        self._copied = 0

    def doubt(self, reason: str, place: int, option: str | None = None) -> None:
        """Reports something that may have been misread. One game reports only its first few."""
        if len(self.doubts) < 10 and all(reason != known.reason for known in self.doubts):
            self.doubts.append(RecordWarning(reason, None, self.source.line(place), option))

    def fail(self, reason: str, index: int, place: int | None = None) -> NoReturn:
        """Raises RecordError about the stone with this index."""
        place = self.places[index] if place is None else place
        if damage := next((doubt for doubt in self.doubts if not doubt.option), None):
            reason += f"; before that, {damage.reason}"
        self.source.fail(f"stone {index + 1}: {reason}", place)

    def set_size(self, text: str, place: int) -> None:
        """Takes a stated size, such as "15" or "15x15", before any stone is checked."""
        numbers = {int(digits) for digits in re.findall(r"\d{1,9}", text)}
        if len(numbers) != 1 or (size := numbers.pop()) not in SIZES:
            self.source.fail(f"the board's size is {quote(text)}, but must be 6 to 19", place)
        self.size, self.game = size, Game(size=size)

    def take_points(self, names: list[str], lettering: str | None) -> str:
        """Takes points such as "k10" as the stones. Returns the lettering, which they may show."""
        if not lettering:
            lettering, doubt = notation.lettering_of(names, self.size, self.source.shown_lettering)
            if doubt:
                self.doubt(doubt, self.places[0], "lettering")
            self.shown_lettering, lettering = "" if doubt else lettering, lettering or WITH_I
        try:
            self.stones[:] = map(BY_NUMBER[lettering].__getitem__, names)
        except KeyError as error:
            reason = notation.not_a_point(error.args[0], self.size)
            self.fail(reason + " without an I" * (lettering == SKIP_I), names.index(error.args[0]))
        return lettering

    def back_to(self, count: int) -> None:
        """Ends the current line, and starts another after its first `count` stones."""
        self._add_line(last=False)
        self.on_main_line, self.game = False, self.tree.root.game()
        del self.stones[count:], self.sides[count:], self.places[count:]
        while self._path[-1][0] > count:
            self._path.pop()
        self.notes = {at: notes for at, notes in self.notes.items() if at <= count}

    def end(self) -> None:
        """Ends the last line, which completes `tree`. Raises RecordError."""
        self._add_line(last=True)
        for (node, first), notes in self._kept.items():
            tree.take_notes(node, notes, first)

    def record(self) -> Record:
        """The game that has ended, with the details and the result that were declared."""
        record = Record(self.tree)
        for field, text in self.details.items():
            # Some systems store an accent apart from its letter. Such a name must still be found.
            text = text if self.may_be_ours or len(text) > 999 else normalize("NFC", text)
            setattr(record, field, text.replace("\n", " "))
        outcome = self.game.outcome if self.on_main_line else self.tree.outcome
        declared = None
        for lines, place in self.results:
            text = lines.replace("\n", " ")
            if (understood := self.understand(text)) is None:
                self.doubt(f"the result {quote(text)} is not understood", place)
            result, ending = understood or (None, text)
            if result and declared and result != declared:
                self.doubt(f"the result is given as both {declared} and {result}", place)
                continue
            if result and outcome and result != outcome:
                board = f"{outcome} has made six" if outcome.winner else "the board is full"
                self.doubt(f"the result is given as {result}, but {board}", place)
            declared, record.ending = declared or result, record.ending or ending
        if record.ending and (declared or outcome):
            # Unknown words beside a winner must read the same once they are written as SGF.
            record.ending = notation.ending_of(record.ending)
        record._result = None if declared == outcome else declared  # The setter would replay.
        return record

    def understand(self, text: str) -> notation.Result | None:
        """The result that `text` states, where a side may go by its player's name."""
        if known := parse_result(text):
            return known
        names = [(self.details.get(side, ""), side) for side in ("black", "white")]
        named = (text.replace(name, side) for name, side in names if name and name in text)
        results = set(filter(None, map(parse_result, named)))
        return results.pop() if len(results) == 1 else None

    def _add_line(self, last: bool) -> None:
        """Checks the current line, and adds its new turns and notes to the tree."""
        if not self._path:
            self.tree = GameTree(self.game)
            self._path.append((0, self.tree.root))
        count, node = self._path[-1]
        self._check(SIDES[sum(map(len, self.tree.setup)) :])
        stones, notes = self.stones, self.notes
        self._keep(node, False, notes.pop(count, None))
        if last and self.on_main_line and stones and max(notes, default=0) <= len(stones):
            node._next = PendingLine(tuple(stones), notes)
            return
        for turn, color, half_played in tree.turns_of(self.game, len(self._path) - 1):
            key = node, unordered(turn)
            node = self._turns.get(key) or tree.add_child(node, turn, color, half_played)
            self._turns[key] = node
            if (first := notes.get(count + 1)) and (half_played or len(turn) == 2):
                # A first stone's notes are copied to each turn that starts with it, so limit them.
                self._copied += sum(len(text) + 2 for _, texts in first for text in texts)
                if self._copied > limits.MAX_GAME_CHARACTERS:
                    reason = f"{limits.TOO_LONG}, once each turn is written out whole"
                    self.source.fail(reason, self.places[count])
                self._keep(node, not half_played, first)
            count += len(turn)
            if not half_played:
                self._keep(node, False, notes.pop(count, None))
                self._path.append((count, node))
        if self.on_main_line:
            node.end_game_here()
        # What stands after a spare stone, or in a variation without stones.
        for count in (len(stones) + 1, len(stones) + 2):
            self._keep(node, False, notes.pop(count, None))

    def _keep(self, node: Node, first: bool, notes: Notes | None) -> None:
        if notes:
            self._kept.setdefault((node, first), []).extend(notes)

    def _check(self, due: str) -> None:
        """Plays the line by the sides that are `due`, but for a stone that fills up a won turn."""
        stones, sides = self.stones, "".join(self.sides)
        game, end = self.game, len(stones)
        if sides.strip("?") and not due.startswith(sides):
            pairs = enumerate(zip(sides, due, strict=False))
            end = next((i for i, (a, b) in pairs if a not in (b, "?")), end)
        with suppress(IllegalStoneError):  # The stones before an illegal one stay.
            game._rules.extend(indices_of(stones[:end]))
        if (index := len(game._rules.played())) == len(stones):
            return
        stone, side, place = stones[index], self.sides[index], self.places[index]
        if game.outcome is not None:
            fills_turn = index > 0 and due[index] == due[index - 1]
            if not (fills_turn and index + 1 == end == len(stones)):
                self.fail(f"{stone} comes after the end of the game", index)
            del stones[index:], self.sides[index:], self.places[index:]
            self.had_spare_stone = True
        elif not on_board(stone, self.size):
            self.fail(notation.not_a_point(str(stone), self.size), index)
        elif game[stone] is not None:
            opens = stone is stones[0] and side == "?" and place != self.places[index - 1]
            self.fail(f"{stone} is already taken" + "; a new game needs a '1.'" * opens, index)
        else:
            reason = f"{stone} is {game.to_move.opponent}, but {game.to_move} is to play"
            if index == 0 and due == SIDES:
                reason += "; Black's first stone is missing, which is mostly J10"
            elif self.sides[: index + 1] == ["B", "W", "B"]:
                reason += "; turns of one stone look like Go or Gomoku, not Connect6"
            self.fail(reason, index)


Reading = Callable[[], Draft]
"""Reads one game of a text, to its `end`. Raises RecordError."""
