"""Reading SGF in all its dialects, Little Golem's among them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from connect6_core.errors import RecordError
from connect6_core.point import Color, Point
from connect6_core.records import limits, sgf_simple
from connect6_core.records import sgf_values as values
from connect6_core.records.notation import Lines
from connect6_core.records.record import Record
from connect6_core.records.replay import BadStoneError, is_spare, place
from connect6_core.records.sgf_syntax import (
    Branch,
    SgfError,
    find_games,
    node_offset,
    parse,
)
from connect6_core.records.tree import (
    GameTree,
    Node,
    Properties,
    add_child,
    is_mid_turn,
    join_comments,
)


def read(text: str) -> Iterator[Record | RecordError]:
    """Each game in `text`, or what is wrong with it."""
    lines = Lines(text)
    for start, game in find_games(text):
        try:
            if isinstance(game, SgfError):
                raise game
            yield sgf_simple.read(game, read_in_full) or read_in_full(game)
        except SgfError as error:
            yield lines.error(error.reason, start + error.offset)


def read_in_full(text: str) -> Record:
    """The record in one game's text, with all its nodes. Raises SgfError."""
    return _Reader(text).read()


@dataclass(slots=True)
class _Place:
    """How far one line of the tree has been read."""

    node: Node
    stones: int = 0
    #: The first stone of a turn whose second is still to come, and the properties with it.
    first: Point | None = None
    first_notes: tuple[Properties, ...] = ()
    main_line: bool = True
    #: Set by a resignation or by the spare stone after a six: nothing may follow.
    closed: bool = False

    def fork(self, first: bool) -> _Place:
        """The same place, for the first variation or for another."""
        main_line = self.main_line and first
        return _Place(self.node, self.stones, self.first, self.first_notes, main_line, self.closed)


class _Reader:
    """Reads one game, turning SGF's nodes, which may hold any number of stones, into turns."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._node_number = 0
        #: The properties met for each node's first and last stone, each set once, by identity.
        self._notes: dict[Node, tuple[dict[int, Properties], dict[int, Properties]]] = {}
        self._turns: dict[tuple[Node, frozenset[Point]], Node] = {}
        self._copied = 0
        self._resigned: str | None = None
        self._two_stone_turns = False

    def read(self) -> Record:
        top = parse(self._text)
        header, opening = _take_header(top.nodes)
        described = top.nodes[0] | header
        try:
            values.check_board(described)
            try:
                self._game = values.starting_position(opening)
                for node in opening:
                    for name in values.SETUP:
                        node.pop(name, None)
                tree = GameTree(self._game)
                self._walk(top, tree.root)
            finally:
                # That it is another game explains a fault better than the fault itself does.
                if not self._two_stone_turns:
                    values.check_game(described)
        except (RecordError, BadStoneError) as error:
            raise SgfError(error.reason, node_offset(self._text, self._node_number)) from None

        for turn, (first, last) in self._notes.items():
            comments: list[str] = []
            turn.first_properties = _gather(first, comments)
            turn.properties = _gather(last, comments)
            turn.comment = join_comments(comments)
        # These would clash with the record's own fields. Only faulty files have any left.
        root = tree.root.properties
        header = {name: root.pop(name) for name in values.HEADER if name in root} | header
        record = values.make_record(tree, header, self._resigned)
        values.gather_game_info(record)
        return record

    def _walk(self, top: Branch, root: Node) -> None:
        played = count = 0
        pending = [(top, _Place(root))]
        while pending:
            branch, at = pending.pop()
            for _ in range(played - at.stones):
                self._game.undo()
            # What a variation says before its first stone is about that stone.
            waiting: list[Properties] = []
            entering = branch is not top
            for node in branch.nodes:
                self._node_number, count = count, count + 1
                if "B" in node or "W" in node:
                    if not entering:
                        self._note(at, waiting)
                        waiting = []
                    entering = False
                self._play(node, at)
                waiting.append(node)
            self._note(at, waiting)
            played = at.stones
            if not branch.variations and at.first is not None:
                half = self._turn(at.node, (at.first,), self._game.to_move, half_played=True)
                self._keep_first(half, 1, at)
            for number, variation in reversed(list(enumerate(branch.variations))):
                pending.append((variation, at.fork(first=number == 0)))

    def _play(self, node: Properties, at: _Place) -> None:
        """Take the stones out of `node` and play them."""
        if any(name in node for name in ("AB", "AW", "AE")):
            raise RecordError("stones are set up in mid-game; only the start can be set up")
        node.pop("PL", None)
        for letter in [name for name in node if name in ("B", "W")]:
            for value in node.pop(letter):
                if value.strip().lower() in values.RESIGN:
                    at.closed = True
                    if at.main_line:
                        self._resigned = letter
                    continue
                try:
                    stones = values.stones_in(value)
                except RecordError as error:
                    raise BadStoneError(error.reason, at.stones) from None
                for stone in stones:
                    self._place(stone, letter, at)

    def _place(self, stone: Point, letter: str, at: _Place) -> None:
        game = self._game
        if at.closed:
            raise BadStoneError(f"{stone} comes after the end of the game", at.stones)
        if is_spare(game, letter):
            at.closed = True
            return
        color = game.to_move
        place(game, stone, letter, at.stones)
        at.stones += 1
        if is_mid_turn(game, color):
            at.first = stone
        elif at.first is None:
            at.node = self._turn(at.node, (stone,), color)
        else:
            self._two_stone_turns = True
            at.node = self._turn(at.node, (at.first, stone), color)
            self._keep_first(at.node, 0, at)
            at.first, at.first_notes = None, ()

    def _turn(
        self, parent: Node, stones: tuple[Point, ...], color: Color, half_played: bool = False
    ) -> Node:
        """The child with these stones in either order, added if it is new."""
        key = parent, frozenset(stones)
        turn = self._turns.get(key)
        if turn is None:
            turn = self._turns[key] = add_child(parent, stones, color, half_played)
        return turn

    def _note(self, at: _Place, nodes: list[Properties]) -> None:
        notes = tuple(filter(None, nodes))
        if not notes:
            return
        if at.first is None:
            self._keep(at.node, 1, notes)
        else:
            at.first_notes += notes

    def _keep_first(self, node: Node, which: int, at: _Place) -> None:
        """What is said of a first stone goes to each turn that starts with it, so it may swell."""
        for properties in at.first_notes:
            texts = chain.from_iterable(properties.values())
            self._copied += len(";W[aa]") + sum(len(text) + len("[]") for text in texts)
        if self._copied > limits.MAX_GAME_CHARACTERS:
            raise RecordError(f"{limits.TOO_LONG}, once each turn is written out whole")
        self._keep(node, which, at.first_notes)

    def _keep(self, node: Node, which: int, notes: tuple[Properties, ...]) -> None:
        if notes:
            kept = self._notes.setdefault(node, ({}, {}))[which]
            kept.update((id(properties), properties) for properties in notes)


def _take_header(nodes: list[Properties]) -> tuple[Properties, list[Properties]]:
    """Take the header out of the first nodes. Returns it, and the nodes before the first stone."""
    opening: list[Properties] = []
    header: Properties = {}
    for node in nodes:
        has_stones = "B" in node or "W" in node
        names = values.ABOUT_FILE if has_stones and opening else values.HEADER
        header |= {n: node.pop(n) for n in names if n in node and n not in header}
        if has_stones:
            # As FF[4] advises, a set-up in the first stone's node comes before that stone.
            opening.append({n: node.pop(n) for n in ("AB", "AW", "AE") if n in node})
            break
        opening.append(node)
    return header, opening


def _gather(notes: dict[int, Properties], comments: list[str]) -> Properties:
    """Join the properties of several SGF nodes, moving their comments to `comments`."""
    gathered: dict[str, list[tuple[str, ...]]] = {}
    for properties in notes.values():
        for name, texts in properties.items():
            if name == "C":
                comments += texts
            else:
                gathered.setdefault(name, []).append(texts)
    return {name: tuple(chain(*dict.fromkeys(lists))) for name, lists in gathered.items()}
