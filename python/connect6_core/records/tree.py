"""The game played, which is the main line, and the variations around it."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, pairwise
from typing import Any, NamedTuple

from connect6_core.game import Game, Turn, mid_turn, same_turn
from connect6_core.point import Color, Outcome, Point, indices_of

Properties = dict[str, tuple[str, ...]]
"""SGF properties by name. The values are plain text, without SGF's escapes."""
Notes = list[tuple[str, tuple[str, ...]]]
"""SGF properties as a file has them, where one may come several times. C is a comment."""


class PendingLine(NamedTuple):
    """Legal stones that are no nodes yet, with notes by the number of them played."""

    stones: tuple[Point, ...]
    notes: Mapping[int, Notes]


@dataclass(slots=True, eq=False)
class Node:
    """A turn and the position after it. The root has no stones and stands for the start.

    Nodes are made by their tree, and compare and hash by identity. Change `comment` and the
    properties freely; change the shape of the tree only through the methods, which keep every
    line legal.
    """

    tree: GameTree
    parent: Node | None = None
    #: The turn's stones, in the order first played.
    stones: Turn = ()
    #: Who played them; None at the root.
    color: Color | None = None
    #: Whether the turn still lacks its second stone. Such a node has no children.
    half_played: bool = False
    comment: str = ""
    #: SGF properties that this library does not interpret, as they stood on the last stone.
    properties: Properties = field(default_factory=dict)
    #: The same for the first of two stones.
    first_properties: Properties = field(default_factory=dict)
    #: The children; or at a root, until they are asked for, the one line that follows.
    #: Most games of a collection are never opened, and nodes cost twenty times the memory.
    _next: list[Node] | PendingLine = field(default_factory=list)

    def __repr__(self) -> str:
        return f"<Node {' '.join(map(str, self.stones)) or 'root'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self.tree).node_at, (self.tree, self.address)

    # Looking around

    @property
    def children(self) -> list[Node]:
        """The turns tried from here: `main_child` first, if there is one, then the variations."""
        line = self._next
        if isinstance(line, list):
            return line
        # Built aside, so that another thread sees all of the line or none of it.
        top = node = Node(self.tree)
        count = 0
        for turn, color, half_played in turns_of(self.tree._after(line.stones)):
            node = add_child(node, turn, color, half_played)
            count += len(turn)
            if line.notes:
                take_notes(node, line.notes.get(count - 1, []) * (len(turn) - 1), first=True)
                take_notes(node, line.notes.get(count, []), first=False)
        top.children[0].parent = self
        if self._next is line:
            self._next = top.children
        return self.children

    @property
    def main_child(self) -> Node | None:
        """The next turn of this line. Where the game played ends there is none, only variations."""
        return None if self is self.tree._end or not self.children else self.children[0]

    @property
    def in_main_line(self) -> bool:
        """Whether this is the root, or a turn of the game played."""
        return all(parent.main_child is node for parent, node in self._steps())

    def path(self) -> list[Node]:
        """The turns that lead here, this one last. The root is not among them."""
        nodes, node = [], self
        while node.parent is not None:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    def continuation(self) -> list[Node]:
        """The turns after this one, always taking the `main_child`."""
        nodes, node = [], self
        while following := node.main_child:
            nodes.append(node := following)
        return nodes

    def end(self) -> Node:
        """The last node of the continuation, or this one if nothing follows."""
        return (self.continuation() or [self])[-1]

    def walk(self) -> Iterator[Node]:
        """This node and all below it: parents before children, main lines before variations."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    @property
    def address(self) -> tuple[int, ...]:
        """Which child to take at each step from the root; see `GameTree.node_at`."""
        return tuple(parent.children.index(node) for parent, node in self._steps())

    def game(self) -> Game:
        """A new Game at this node."""
        return self.tree._after(stone for node in self.path() for stone in node.stones)

    # Editing

    def place(self, point: Point | str, *, variation: bool = False) -> Node:
        """Place one stone, and return the node of the position reached.

        A first stone makes a half-played child. A second stone completes this node; if the
        tree already has that turn, this node is dropped and the old one is returned.
        At the end of the main line the stone prolongs the game played, unless `variation` is true.
        An illegal stone raises as in `Game.place`, and changes nothing.
        """
        game = self.game()
        game.place(point)
        if not self.half_played or self.parent is None:
            return self._attach(game, variation)
        stones, ends_game = game.last_turn, self.in_main_line
        if ends_game and variation:
            return self.parent._attach(game, variation)
        if known := self.parent._child(stones):
            notes = [("C", (self.comment,)), *self.properties.items()]
            take_notes(known, notes, first=known.stones == stones)
            self.remove()
            if ends_game:
                known.end_game_here()
            return known
        self.stones, self.half_played = stones, False
        self.first_properties, self.properties = self.properties, {}
        return self

    def play(self, *points: Point | str, variation: bool = False) -> Node:
        """Play the rest of the turn, all or nothing as in `Game.play`, and return its node.

        With `variation`, the game played stays as it is, even at its end.
        """
        game = self.game()
        game.play(*points)
        if self.half_played:
            return self.place(game.stones[-1], variation=variation)
        return self._attach(game, variation)

    def remove(self) -> Node:
        """Delete this turn and all that follows it, and return the parent.

        The next variation, if there is one, takes its place in the line.
        """
        if self.parent is None:
            raise ValueError("the start of a game cannot be removed")
        self.parent.children.remove(self)
        if self.tree._end is not None and self in self.tree._end.path():
            self.tree._end = None
        return self.parent

    def promote(self) -> None:
        """Make the line through this node the main line, as far as that line goes."""
        if self.in_main_line:
            return
        self.tree._end = None
        for parent, node in self._steps():
            parent.children.remove(node)
            parent.children.insert(0, node)

    def end_game_here(self) -> None:
        """Make the turns up to this one the game played. All that follows stays, as variations."""
        self.promote()
        self.tree._end = self

    def _child(self, stones: Turn) -> Node | None:
        return next((child for child in self.children if same_turn(child.stones, stones)), None)

    def _attach(self, game: Game, variation: bool) -> Node:
        """The child for the last turn of `game`, which is added unless it is there."""
        turn, ends_game = game.last_turn, self.main_child is None and self.in_main_line
        child = self._child(turn) or add_child(self, turn, game[turn[0]], mid_turn(game))
        if ends_game:
            self.tree._end = self
            if not variation:
                child.end_game_here()
        return child

    def _steps(self) -> Iterator[tuple[Node, Node]]:
        return pairwise([self.tree.root, *self.path()])


def turns_of(game: Game, start: int = 0) -> Iterator[tuple[Turn, Color | None, bool]]:
    """The turns from number `start` on: each with its side, and whether it is half played."""
    turns = game.turns
    for turn in turns[start:]:
        yield turn, game[turn[0]], turn is turns[-1] and mid_turn(game)


def bare_line(tree: GameTree) -> tuple[Point, ...]:
    """The stones after the root, if they are all that follows it and have no nodes yet."""
    line = tree.root._next
    return () if isinstance(line, list) or line.notes or tree._end else line.stones


def add_child(parent: Node, stones: Turn, color: Color | None, half_played: bool) -> Node:
    """A new last child, for callers that know the turn to be legal and new."""
    child = Node(parent.tree, parent, stones, color, half_played)
    parent.children.append(child)
    return child


def take_notes(node: Node, notes: Notes, first: bool) -> None:
    """Add notes to the first or the last stone of `node`. What is said twice is kept once."""
    properties = node.first_properties if first else node.properties
    values: dict[str, dict[tuple[str, ...], None]] = {}
    for name, texts in (*properties.items(), *notes):
        values.setdefault(name, {})[texts] = None
    comments = chain([node.comment], *values.pop("C", ()))
    node.comment = "\n".join(filter(None, dict.fromkeys(comments)))
    properties.update((name, tuple(chain(*lists))) for name, lists in values.items())


class GameTree:
    """Every line tried in one game: a tree of turns below `root`.

    The main line is the game played. Variations may leave it anywhere, also after its last turn.

    >>> tree = GameTree(Game("J10 K11 K9"))
    >>> opening = tree.root.children[0]
    >>> opening.play("K9", "K11") is opening.children[0]
    True
    >>> opening.play("I9", "I11").comment = "The same, mirrored."

    Trees compare by content, copy and pickle, however deep they are.
    """

    __slots__ = ("_end", "root", "setup", "size")

    def __init__(self, game: Game | None = None) -> None:
        """A tree whose only line is `game`, with its size and set-up. `game` is not kept."""
        game = Game() if game is None else game
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        #: The black and the white points that stand on the board at the root, each sorted.
        self.setup = game.setup
        #: The points along each side of the board.
        self.size = game.size
        #: The node of the starting position. Its comment is about the game as a whole.
        self.root = Node(self)
        #: The main line's last node. If None, the line follows first children as far as they go.
        self._end: Node | None = None
        if stones := game.stones:
            self.root._next = PendingLine(stones, {})

    @property
    def stones(self) -> tuple[Point, ...]:
        """The stones of the main line, after the set-up."""
        if isinstance(line := self.root._next, PendingLine) and self._end is None:
            return line.stones
        return tuple(stone for node in self.main_line() for stone in node.stones)

    @property
    def outcome(self) -> Outcome | None:
        """How the main line ends on the board, if it does."""
        return self.game().outcome

    def main_line(self) -> list[Node]:
        """The turns of the main line. The root is not among them."""
        return self.root.continuation()

    def game(self) -> Game:
        """A new Game at the end of the main line."""
        return self._after(self.stones)

    def node_at(self, address: Iterable[int]) -> Node:
        """The node with this `Node.address`. Raises ValueError if there is none."""
        node = self.root
        for index in address:
            if not 0 <= index < len(node.children):
                raise ValueError("the game has no such variation")
            node = node.children[index]
        return node

    def add(self, game: Game, *, variation: bool = False) -> Node:
        """Add the turns of `game` that are new, and return the node where it ends.

        With `variation`, the game played stays as it is, even if `game` goes on from its end.
        """
        if game.size != self.size:
            raise ValueError(f"the game's board has size {game.size}, not {self.size}")
        if game.setup != self.setup:
            raise ValueError("the game starts from another position")
        node = self.root
        for stone in game.stones:
            node = node.place(stone, variation=variation)
        return node

    def copy(self) -> GameTree:
        """An independent tree with the same content."""
        return copy.copy(self)  # By way of the state, which shares nothing that can change.

    def __repr__(self) -> str:
        return f"<GameTree of {len(self.stones)} stones>"

    def __eq__(self, other: object) -> bool:
        return _content(self) == _content(other) if isinstance(other, GameTree) else NotImplemented

    def __getstate__(self) -> tuple[Any, ...]:
        line = bare_line(self)
        nodes = [self.root] if line else [*self.root.walk()]
        numbers: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}
        turns = [(numbers[n.parent], n.stones, n.color, n.half_played) for n in nodes[1:]]
        texts = [(n.comment, dict(n.properties), dict(n.first_properties)) for n in nodes]
        return self.size, self.setup, line, turns, texts, numbers.get(self._end)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.size, self.setup, line, turns, texts, end = state
        nodes = [Node(self, _next=PendingLine(line, {}) if line else [])]
        for parent, *turn in turns:
            nodes.append(add_child(nodes[parent], *turn))
        for node, text in zip(nodes, texts, strict=True):
            node.comment, node.properties, node.first_properties = text
        self.root, self._end = nodes[0], None if end is None else nodes[end]

    def _after(self, stones: Iterable[Point]) -> Game:
        """A new Game with `stones` played from the starting position."""
        game = Game.from_position(*self.setup, size=self.size)
        game._rules.extend(indices_of(stones))
        return game


def _content(tree: GameTree) -> tuple[object, ...]:
    nodes = [*tree.root.walk()]
    turns = [(len(node.children), node.main_child is None, set(node.stones)) for node in nodes]
    texts = [(node.comment, node.properties, node.first_properties) for node in nodes]
    return tree.size, tree.setup, turns, texts
