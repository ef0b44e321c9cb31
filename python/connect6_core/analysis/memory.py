"""What is known about positions, whether a hint, a review or a proof found it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect6_core.engine import Line
from connect6_core.game import Game, Turn, after, mid_turn, unordered
from connect6_core.opening.lookup import book
from connect6_core.point import Point

ALMOST_PROVED = 0.9999
"""The highest score without a proof."""
SEEN_TO_WIN = 0.9995
"""Higher than the evaluation goes: the search sees a win, though the solver has not proved it."""
SEEMS_DECIDED = 0.98
"""From this score on, a position is worth a look by the prover."""

_BOOK_DEPTH = 3
"""What the book's turns count as, beside those of a search."""
_MOST_POSITIONS = 20_000
_MOST_BOOK_TURNS = 40


@dataclass(frozen=True, slots=True)
class Advice:
    """How a position stands for the side to move, with its best turn or turns."""

    lines: tuple[Line, ...]
    win_in: int | None
    """What is proved of the position. That `best` loses does not prove that every turn does."""
    depth: int
    from_book: bool = False

    @classmethod
    def proved_by(cls, line: Line) -> Advice:
        """For a position whose result is that of this proved line."""
        return cls((line,), line.win_in, 1)

    @property
    def best(self) -> Line:
        """The first of the lines."""
        return self.lines[0]

    @property
    def score(self) -> float:
        """The expected result, from -1 to 1. Only a proof reaches either end."""
        if self.win_in is not None:
            return 1.0 if self.won else -1.0
        return min(max(self.best.score, -ALMOST_PROVED), ALMOST_PROVED)

    @property
    def won(self) -> bool:
        """Whether the side to move is proved to win."""
        return self.win_in is not None and self.win_in > 0

    @property
    def lost(self) -> bool:
        """Whether the side to move is proved to lose."""
        return self.win_in is not None and self.win_in < 0


def wins(line: Line) -> bool:
    """Whether the line's turn is proved to win."""
    return line.win_in is not None and line.win_in > 0


def loses(line: Line) -> bool:
    """Whether the line's turn is proved to lose."""
    return line.win_in is not None and line.win_in < 0


def book_advice(game: Game) -> Advice | None:
    """The opening book's best turns, if it has any to recommend."""
    entries = book(game)[:_MOST_BOOK_TURNS]
    lines = tuple(Line(e.turn, e.score, e.win_in, (e.turn,)) for e in entries)
    # That every listed turn loses says nothing of the others.
    if not lines or loses(lines[0]):
        return None
    return Advice(lines, lines[0].win_in, _BOOK_DEPTH, from_book=True)


def seen_from_before(turn: Turn, reply: Advice) -> Line:
    """The line of `turn`, given how the position after it stands for the opponent."""
    win_in = reply.win_in and (-reply.win_in if reply.won else 1 - reply.win_in)
    return Line(turn, -reply.score, win_in, (turn, *reply.best.pv))


def surest(first: Advice, *others: Advice | None) -> Advice:
    """A proof before an estimate; then the shorter proof, or the deeper search. Else `first`."""

    def rank(advice: Advice) -> tuple[bool, int, int]:
        if advice.win_in is None:
            return False, advice.depth, 0
        return True, -abs(advice.win_in), len(advice.lines)

    return max([first, *filter(None, others)], key=rank)


class Memory:
    """Findings by position, and the turns that were given as hints.

    One thread writes. Others may read at any time, since what is stored never changes.
    """

    def __init__(self) -> None:
        self.looks: dict[int, Advice] = {}
        """The examiners' first looks, by the position's key. Each depends on its position alone,
        so the threads of a review may add them in any order."""
        self._found: dict[int, Advice] = {}
        self._advised: set[tuple[int, frozenset[Point]]] = set()

    def proof(self, game: Game) -> Advice | None:
        """What has been learnt of the position, if that is a proof."""
        found = self._found.get(game.key)
        return found if found is not None and found.win_in is not None else None

    def recall(self, game: Game) -> Advice | None:
        """The surest finding about the position, with what has since been proved of its turns."""
        found = self._surest(game)
        if found is None or found.win_in is not None:
            return found
        lines = sorted((self._updated(game, line) for line in found.lines), key=lambda x: -x.score)
        if wins(lines[0]):
            return Advice.proved_by(lines[0])
        return replace(found, lines=tuple(line for line in lines if not loses(line)) or (lines[0],))

    def learn(self, game: Game, advice: Advice) -> None:
        """Keeps a finding, unless a surer one is known, and all that its proofs imply."""
        self._keep(game, advice)
        for line in advice.lines if advice.won else advice.lines[:1]:
            self.learn_line(game, line)
        if advice.lost and game.last_turn and not mid_turn(game):
            before = game.copy()
            self._keep(before, Advice.proved_by(seen_from_before(before.undo_turn(), advice)))

    def learn_line(self, game: Game, line: Line) -> None:
        """If the line is proved, keeps the result of every position along it."""
        while line.win_in is not None:
            if line.win_in > 0:
                self._keep_win(game, line)
            if len(line.pv) < 2:
                break
            game, pv = after(game, line.turn), line.pv[1:]
            line = Line(pv[0], -line.score, 1 - line.win_in if wins(line) else -line.win_in, pv)
            self._keep(game, Advice.proved_by(line))

    def note_hint(self, game: Game, turn: Turn) -> None:
        """Notes a hint. One for a second stone counts only if the first stone was hinted too."""
        if mid_turn(game):
            start = game.copy()
            first = start.undo()
            if self.was_advised(start, (first,)):
                self._advised.add((start.key, unordered((first, *turn))))
        else:
            parts = (turn, *((point,) for point in turn))
            self._advised.update((game.key, unordered(part)) for part in parts)

    def was_advised(self, game: Game, turn: Turn) -> bool:
        """Whether `turn` was among the hints for `game`."""
        return (game.key, unordered(turn)) in self._advised

    def make_room(self) -> None:
        """Forgets the older half of the positions, if there are too many."""
        for table in (self.looks, self._found):
            if len(table) > _MOST_POSITIONS:
                for key in list(table)[: len(table) // 2]:
                    del table[key]

    def _surest(self, game: Game) -> Advice | None:
        found, look = self._found.get(game.key), self.looks.get(game.key)
        return look if found is None else surest(found, look)

    def _updated(self, game: Game, line: Line) -> Line:
        reply = self._surest(after(game, line.turn))
        return line if reply is None or reply.win_in is None else seen_from_before(line.turn, reply)

    def _keep(self, game: Game, advice: Advice) -> None:
        self._found[game.key] = surest(advice, self._found.get(game.key))

    def _keep_win(self, game: Game, line: Line) -> None:
        """Either stone of a winning turn leaves the other to win with."""
        self._keep(game, Advice.proved_by(line))
        for turn in (line.turn, line.turn[::-1]) if len(line.turn) == 2 else ():
            if (half := after(game, turn[:1])).outcome is None:
                rest = replace(line, turn=turn[1:], pv=(turn[1:], *line.pv[1:]))
                self._keep(half, Advice.proved_by(rest))
