"""The one value of each position, whether the book, a search or a proof gave it.

Positions are joined by their turns. A turn is worth what the position after it is worth, and a
position what its best turn is worth, so whatever is learnt flows back to earlier positions.
"""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field, replace

from connect6_core.analysis.advice import (
    LINES,
    Advice,
    book_advice,
    in_order,
    loses,
    seen_from_after,
    seen_from_before,
    wins,
)
from connect6_core.analysis.entry import MARGIN
from connect6_core.engine import Line
from connect6_core.game import Game, Turn, after, mid_turn, same_turn, unordered
from connect6_core.point import Point, inverse
from connect6_core.symmetry import key_of

NOISE = 0.1
"""Scores this close, 5 points of winning chances, do not tell two turns apart."""

_BRANCHING = 16
"""A search gives each of its best turns about this fraction of its nodes."""
_MOST_POSITIONS = 50_000


@dataclass(slots=True, eq=False)
class _Edge:
    """A turn from one position to the next."""

    turn: Turn
    child: _Position
    line: Line | None = None
    """What a proof of the turn says, or else the deepest search before it."""
    played: bool = False
    """Whether it was played in a reviewed game."""


@dataclass(slots=True, eq=False)
class _Position:
    edges: dict[frozenset[Point], _Edge] = field(default_factory=dict)
    parents: list[_Position] = field(default_factory=list)
    in_book: bool | None = None
    """None until it has been looked up."""
    search: Advice | None = None
    """The deepest search, or the book's page."""
    proof_nodes: int = 0
    """The most that the prover has been given."""
    lost_in: int | None = None
    defence: Line | None = None
    """The line of the proof that it is lost."""
    settled: bool = False
    """Whether a finished review shows its value, which small changes then leave alone."""
    advice: Advice | None = None
    """All its known turns, best first. It follows from the fields above and from its children."""


class Memory:
    """Findings by position, and the turns that were given as hints. With `book`, it has the book's.

    One thread writes. Others may call `recall` and `was_advised` at any time.
    """

    def __init__(self, *, book: bool = True) -> None:
        self._has_book = book
        self._positions: dict[int, _Position] = {}
        self._proved: dict[str, tuple[Advice, int]] = {}
        """Each proved finding under its position's key, with the symmetry that gives the key."""
        self._advised: set[tuple[int, frozenset[Point]]] = set()

    def ranked(self, game: Game) -> Advice | None:
        """The position's value, with all its known turns.

        Of turns within `NOISE` of the highest score, the one played leads, or else the one that
        was checked hardest.
        """
        position = self._positions.get(game.key)
        return None if position is None else position.advice

    def recall(self, game: Game) -> Advice | None:
        """The position's value, with the turns that are worth suggesting."""
        advice = self.ranked(game)
        if advice is None:
            return None
        best, others = advice.best, advice.lines[1:]
        if advice.won:
            others = tuple(filter(wins, others))[: LINES - 1]
        elif not advice.from_book:
            sound = (x for x in others if x.score > best.score - MARGIN and not loses(x))
            others = tuple(sound)[: LINES - 1]
        return replace(advice, lines=in_order((best, *others)))

    def line(self, game: Game, turn: Turn) -> Line | None:
        """What a whole `turn` leads to, by what is known of the position after it."""
        position = self._open(game)
        edge = self._edge(position, game, turn)
        line = _line_of(edge, trusts_child=True)
        if line is not None and position.lost_in is not None:
            line = _as_lost(line, position.lost_in)
        return line and replace(line, turn=turn, pv=(turn, *line.pv[1:]))

    def search_of(self, game: Game) -> Advice | None:
        """What the position's deepest search or the book said, ignoring later positions."""
        return self._open(game).search

    def proof_nodes(self, game: Game) -> int:
        """The most that the prover has been given in the position."""
        return self._open(game).proof_nodes

    def nodes_behind(self, game: Game, turn: Turn) -> int:
        """How hard a turn has been checked, in nodes of search."""
        position = self._open(game)
        return _nodes_behind(position, self._edge(position, game, turn))

    def is_settled(self, game: Game) -> bool:
        """Whether a finished review shows the position's value."""
        return self._open(game).settled

    def learn(self, game: Game, advice: Advice) -> None:
        """Keeps a finding's proofs, and its estimates unless a deeper search is known."""
        position = self._open(game)
        self._take(position, game, advice)
        if advice.win_in is not None:
            name, symmetries = key_of(game)
            self._proved[name] = advice, symmetries[0]
        position.settled = False
        self._update(position)
        self.consult_book(game)

    def consult_book(self, game: Game) -> None:
        """Reads the book's pages for the position, the one before it and those after its turns."""
        for edge in list(self._open(game).edges.values()):
            if edge.child.in_book is None:
                self._open(after(game, edge.turn))
        if game.last_turn:
            before = game.copy()
            before.undo_turn()
            self._open(before)

    def learn_line(self, game: Game, line: Line) -> None:
        """If the line is proved, keeps the result of every position along it."""
        self._take_proof(self._open(game), game, line)

    def note_proof_nodes(self, game: Game, nodes: int) -> None:
        """Notes that the prover has been given so many nodes."""
        position = self._open(game)
        position.proof_nodes = max(position.proof_nodes, nodes)

    def note_played(self, game: Game, turn: Turn) -> None:
        """Notes a turn of a game that is to be reviewed, and unsettles its position."""
        position = self._open(game)
        self._edge(position, game, turn).played = True
        position.settled = False
        self._update(position)

    def settle(self, game: Game) -> None:
        """From now on, only a proof or a change of over twice `NOISE` alters the value."""
        self._open(game).settled = True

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
        """Forgets all positions, if there are too many."""
        if len(self._positions) > _MOST_POSITIONS:
            self._positions, self._proved = {}, {}

    def _at(self, game: Game) -> _Position:
        if (position := self._positions.get(game.key)) is None:
            position = self._positions[game.key] = _Position()
        return position

    def _open(self, game: Game) -> _Position:
        """The position, joined to the one before it, and with what the book says of it."""
        position = self._at(game)
        if game.last_turn and not mid_turn(game):
            before = game.copy()
            turn = before.undo_turn()
            self._edge(self._at(before), before, turn)
        if position.in_book is None:
            page = book_advice(game) if self._has_book else None
            position.in_book = page is not None
            for advice in filter(None, (page, self._proved_in_mirror(game))):
                self._take(position, game, advice)
                self._update(position)
        return position

    def _proved_in_mirror(self, game: Game) -> Advice | None:
        """What has been proved of a mirror image of the position."""
        if not self._proved or (key := key_of(game)).name not in self._proved:
            return None
        advice, there = self._proved[key.name]
        back, size = inverse(key.symmetries[0]), game.size
        pv = tuple(
            tuple(point.transformed(there, size).transformed(back, size) for point in turn)
            for turn in advice.best.pv
        )
        return Advice.proved_by(Line(pv[0], advice.score, advice.win_in, pv))

    def _edge(self, position: _Position, game: Game, turn: Turn) -> _Edge:
        if (edge := position.edges.get(unordered(turn))) is None:
            following = after(game, turn)
            edge = position.edges[unordered(turn)] = _Edge(turn, self._at(following))
            edge.child.parents.append(position)
            if following.outcome is not None:
                won = following.outcome.winner is not None
                edge.line = Line(turn, float(won), 1 if won else None, (turn,))
            if edge.line or edge.child.advice:
                self._update(position)
        return edge

    def _take(self, position: _Position, game: Game, advice: Advice) -> None:
        if supersedes(advice.nodes, position.search) and (
            advice.win_in is None or advice.from_book
        ):
            position.search = advice
            for edge in position.edges.values():
                if edge.line and edge.line.win_in is None:
                    edge.line = None
            for line in advice.lines:
                edge = self._edge(position, game, line.turn)
                edge.line = edge.line or line
        if advice.win_in is not None and advice.lost:
            _note_loss(position, -advice.win_in, advice.best)
        # In a lost position all turns lose, but only the first has the proof's line.
        for line in advice.lines[:1] if advice.lost else advice.lines:
            self._take_proof(position, game, line)

    def _take_proof(self, position: _Position, game: Game, line: Line | None) -> None:
        touched = []
        while line is not None and line.win_in is not None:
            edge = self._edge(position, game, line.turn)
            edge.line = _shorter(line, edge.line)
            touched.append(position)
            rest = seen_from_after(line)
            if wins(line):
                touched += self._take_halves(game, line)
            if line.win_in > 1:
                _note_loss(edge.child, line.win_in - 1, rest)
            position, game, line = edge.child, after(game, line.turn), rest
        for each in (position, *reversed(touched)):
            self._update(each)

    def _take_halves(self, game: Game, line: Line) -> list[_Position]:
        """Either stone of a winning turn leaves the other to win with."""
        halves = []
        for turn in (line.turn, line.turn[::-1]) if len(line.turn) == 2 else ():
            if (half := after(game, turn[:1])).outcome is None:
                halves.append(self._at(half))
                edge = self._edge(halves[-1], half, turn[1:])
                rest = Line(turn[1:], 1.0, line.win_in, (turn[1:], *line.pv[1:]))
                edge.line = _shorter(rest, edge.line)
        return halves

    def _update(self, changed: _Position) -> None:
        """Works out a position's value again, and those before it as far as they change."""
        waiting = deque([changed])
        while waiting:
            position = waiting.popleft()
            old, new = position.advice, _value_of(position)
            if position.settled and old and new and not overturns(new, old):
                lines = (_refutation(line, new) or line for line in old.lines[1:])
                position.advice = replace(old, lines=(old.best, *lines))
                continue
            position.advice, position.settled = new, False
            if new != old:
                waiting.extend(position.parents)


def supersedes(nodes: int, known: Advice | None) -> bool:
    """Whether a search of so many nodes replaces what is known.

    The book's nodes count for more, since its values are backed up from later positions and proofs.
    """
    return known is None or nodes > known.nodes * (_BRANCHING if known.from_book else 1)


def overturns(new: Advice, old: Advice) -> bool:
    """Whether a value differs enough from an earlier one for a verdict to be looked at again."""
    is_proved = old.win_in is None and new.win_in is not None
    is_refuted = not loses(old.best) and _refutation(old.best, new) is not None
    return is_proved or is_refuted or abs(new.score - old.score) > 2 * NOISE


def _refutation(line: Line, advice: Advice) -> Line | None:
    """The same turn among the lines of `advice`, if it is proved to lose there."""
    return next((x for x in advice.lines if loses(x) and same_turn(x.turn, line.turn)), None)


def _note_loss(position: _Position, turns: int, defence: Line | None) -> None:
    if position.lost_in is None or turns < position.lost_in:
        position.lost_in, position.defence = turns, defence
    elif position.defence is None and defence is not None:
        position.defence = _as_lost(defence, position.lost_in)


def _shorter(proved: Line, other: Line | None) -> Line:
    """The line with the shorter proof; of equals, the one known before."""
    if other is not None and other.win_in and abs(other.win_in) <= abs(proved.win_in or 0):
        return other
    return proved


def _as_lost(line: Line, turns: int) -> Line:
    """A turn in a position that is lost in so many `turns`."""
    return line if -turns <= (line.win_in or 0) < 0 else Line(line.turn, -1.0, -turns, (line.turn,))


def _line_of(edge: _Edge, *, trusts_child: bool) -> Line | None:
    """A proof before an estimate. Of estimates, the child's if that is trusted."""
    own, reply = edge.line, edge.child.advice
    if reply is None:
        return own
    seen = seen_from_before(edge.turn, reply)
    if seen.win_in is not None:
        return _shorter(seen, own)
    return own if own is not None and (own.win_in is not None or not trusts_child) else seen


def _nodes_behind(position: _Position, edge: _Edge) -> int:
    own = position.search.nodes // _BRANCHING if position.search and edge.line else 0
    return max(own, edge.child.search.nodes if edge.child.search else 0)


def _value_of(position: _Position) -> Advice | None:
    search = position.search
    known: list[tuple[Line, _Edge]] = []
    for edge in position.edges.values():
        reply = edge.child.advice
        # A far deeper search here says more of a turn than a quick one after it.
        trusted = (
            search is None
            or reply is None
            or search.from_book
            or reply.from_book
            or reply.nodes * _BRANCHING >= search.nodes
        )
        if (line := _line_of(edge, trusts_child=trusted)) is None:
            continue
        if search and not trusted and edge.line is None and line.win_in is None:
            line = replace(line, score=min(line.score, search.lines[-1].score))
        known.append((line, edge))
    # Short wins come first, and long losses before short ones.
    known.sort(key=lambda pair: (-pair[0].score, pair[0].win_in or 0))
    lines = tuple(line for line, _ in known)
    value = replace(search, lines=lines) if search else Advice(lines, None, 1)

    if position.lost_in is not None:
        turns = position.lost_in
        if position.defence is None and search is None:
            return None
        defence = position.defence or Line(lines[0].turn, -1.0, -turns, (lines[0].turn,))
        return replace(value, lines=(defence,), win_in=-turns, from_book=False)
    if lines and wins(lines[0]):
        return replace(value, win_in=lines[0].win_in)
    if search is None:
        return None
    near = [(x, edge) for x, edge in known if x.score >= lines[0].score - NOISE and not loses(x)]
    if near:
        best, _ = max(near, key=lambda pair: (pair[1].played, _nodes_behind(position, pair[1])))
        value = replace(value, lines=(best, *(line for line in lines if line is not best)))
    return value
